//! The core, run through the three traits.

use core::fmt;

use super::shell::Opening;
use super::{AllGames, Arcade, Core, Error, Games, Idle, SetupError};
use crate::gfx::Damage;
use crate::hal::{Buzzer, Display, Input, Tone};

/// Four rows of a 240-pixel panel, or one of the widest screen.
const DEFAULT_BAND_BYTES: usize = 1920;
/// One-bit panels hang on slow buses: this much takes under 7 ms over I2C at 400 kHz.
const MONO_BAND_BYTES: usize = 256;

type BoardError<I, D, B> = Error<<I as Input>::Error, <D as Display>::Error, <B as Buzzer>::Error>;

/// An [`Arcade`] bound to a board's buttons, screen and buzzer, each owned or lent as `&mut`.
///
/// ```
/// # use beepcade::{Arcade, Buzzer, Console, Display, Input, SetupError, WORKSPACE_WORDS};
/// # fn now_millis() -> u32 { 0 }
/// # fn sleep(_: u32) {}
/// # fn run(input: impl Input, display: impl Display, buzzer: impl Buzzer, seed: u64) -> Result<(), SetupError> {
/// let mut workspace = [0; WORKSPACE_WORDS];
/// let mut console = Console::new(Arcade::new(&mut workspace, seed), input, display, buzzer)?;
/// loop {
///     if let Ok(idle) = console.poll(now_millis()) {
///         sleep(idle.millis());
///     }
/// }
/// # }
/// ```
pub struct Console<'w, I, D, B, G: Games = AllGames, Buffer = [u8; DEFAULT_BAND_BYTES]> {
    core: Core<'w, G>,
    input: I,
    display: D,
    buzzer: B,
    band: Buffer,
    /// What the buzzer was last set to; `None` while that is not known.
    sounding: Option<Option<Tone>>,
}

impl<'w, I: Input, D: Display, B: Buzzer, G: Games> Console<'w, I, D, B, G> {
    /// A console with a band buffer of 1,920 bytes inside it. Nothing is sent until the first poll.
    ///
    /// # Errors
    ///
    /// A [`SetupError`] says what about the board or the arcade rules play out.
    #[inline(always)]
    pub fn new(arcade: Arcade<'w, G>, input: I, display: D, buzzer: B) -> Result<Self, SetupError> {
        Self::with_band(arcade, input, display, buzzer, [0; DEFAULT_BAND_BYTES])
    }
}

impl<'w, I: Input, D: Display, B: Buzzer, G: Games, Buffer: AsMut<[u8]>> Console<'w, I, D, B, G, Buffer> {
    /// A console that paints into `band`, an array or a lent slice. One write is never longer than
    /// it; a 128-pixel one-bit screen uses at most 256 bytes of it.
    ///
    /// # Errors
    ///
    /// As [`Console::new`], and [`SetupError::BandTooSmall`].
    #[inline(always)]
    pub fn with_band(
        arcade: Arcade<'w, G>,
        input: I,
        display: D,
        buzzer: B,
        mut band: Buffer,
    ) -> Result<Self, SetupError> {
        let opening = Opening::of(&arcade, display.screen(), input.available())?;
        if band.as_mut().len() < Damage::smallest_band(opening.screen()) {
            return Err(SetupError::BandTooSmall);
        }
        Ok(Self { core: Core::assemble(arcade, opening), input, display, buzzer, band, sounding: None })
    }

    /// Reads the buttons, advances the game, sets the buzzer and sends at most one band.
    /// It never waits, and says how long the caller may.
    ///
    /// `now_millis` may start anywhere, wrap or stall.
    ///
    /// # Errors
    ///
    /// Whatever one of the three returned. The game is unharmed and the buzzer is silenced; the
    /// next poll sends what was lost.
    pub fn poll(&mut self, now_millis: u32) -> Result<Idle, BoardError<I, D, B>> {
        self.exchange(now_millis).inspect_err(|_| {
            // The caller may never poll again, and hears of the first error only.
            self.silence().ok();
        })
    }

    fn exchange(&mut self, now_millis: u32) -> Result<Idle, BoardError<I, D, B>> {
        self.core.update(now_millis, self.input.read().map_err(Error::Input)?);
        self.sound(self.core.tone()).map_err(Error::Buzzer)?;
        self.send_band().map_err(Error::Display)?;
        Ok(self.core.idle())
    }

    fn sound(&mut self, tone: Option<Tone>) -> Result<(), B::Error> {
        if self.sounding.take() != Some(tone) {
            self.buzzer.set_tone(tone)?;
        }
        self.sounding = Some(tone);
        Ok(())
    }

    fn send_band(&mut self) -> Result<(), D::Error> {
        let (screen, buffer) = (self.core.screen(), self.band.as_mut());
        let most =
            if screen.is_mono() { MONO_BAND_BYTES.max(Damage::smallest_band(screen)) } else { usize::MAX };
        let length = buffer.len().min(most);
        let Ok(Some(band)) = self.core.next_band(&mut buffer[..length]) else {
            return Ok(());
        };
        self.display
            .write(band.area(), band.pixels())
            .inspect_err(|_| self.core.repaint_area(band.area()))?;
        if band.ends_frame() {
            // There is no telling how much of a driver's own buffer arrived.
            self.display.flush().inspect_err(|_| self.core.repaint())?;
        }
        Ok(())
    }

    /// Silences the buzzer until the next poll. Call it before a long wait, or before the console is dropped.
    ///
    /// # Errors
    ///
    /// Whatever the buzzer returned.
    pub fn silence(&mut self) -> Result<(), B::Error> {
        self.sound(None)
    }

    /// If a save is due, silences the buzzer and returns the core to save.
    #[cfg(feature = "flash")]
    pub(super) fn hush_for_save(&mut self) -> Option<&mut Core<'w, G>> {
        self.core.is_save_due().then(|| {
            // A buzzer that fails must not cost the player their game. The next poll reports it.
            self.silence().ok();
            &mut self.core
        })
    }

    /// The state of the games.
    pub fn core(&self) -> &Core<'w, G> {
        &self.core
    }

    /// The core, to pause it, ask for a repaint, or learn that the player left.
    pub fn core_mut(&mut self) -> &mut Core<'w, G> {
        &mut self.core
    }

    /// The buttons.
    pub fn input(&self) -> &I {
        &self.input
    }

    /// The buttons, to set them up again.
    pub fn input_mut(&mut self) -> &mut I {
        &mut self.input
    }

    /// The display.
    pub fn display(&self) -> &D {
        &self.display
    }

    /// The display, to reset it or power it down. Follow that with [`Core::repaint`].
    pub fn display_mut(&mut self) -> &mut D {
        &mut self.display
    }

    /// The buzzer.
    pub fn buzzer(&self) -> &B {
        &self.buzzer
    }

    /// The buzzer, for a sound of your own. The next poll takes it back.
    pub fn buzzer_mut(&mut self) -> &mut B {
        self.sounding = None;
        &mut self.buzzer
    }

    /// Silences the buzzer if it can, and gives the three back.
    pub fn release(mut self) -> (I, D, B) {
        self.silence().ok();
        (self.input, self.display, self.buzzer)
    }
}

impl<I, D, B, G: Games, Buffer> fmt::Debug for Console<'_, I, D, B, G, Buffer> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Console").field("core", &self.core).finish_non_exhaustive()
    }
}
