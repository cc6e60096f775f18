//! The console without its I/O.

use core::fmt;

use super::clock::Clock;
use super::shell::{Opening, Shell, State};
use super::{
    AllGames, Arcade, Band, Challenge, ChallengeError, Games, Idle, RestoreError, SaveError, SavePart,
    SetupError, screens,
};
use crate::game::{Info, Outcome};
use crate::gfx::{Canvas, Damage, OVERFLOW, Preferences, Ticker, grey};
use crate::hal::{Buttons, Controls, Reading, Rect, Screen, Tone};
use crate::input::{Sampler, has_reached};

/// The slices of thought that follow each step of a game that is thinking.
const SLICES_PER_STEP: u8 = 5;
/// Buttons read this often lose no tap.
pub(super) const SAMPLE_MILLIS: u32 = 4;
/// Long text stops scrolling after this long with no press, so that the board can sleep.
const READING_MILLIS: u32 = 30_000;

/// The whole console as a state machine that does no I/O, for async drivers, DMA and shared buses.
///
/// Give it the time and the buttons; take the tone and the pixels. [`Console`](crate::Console) does
/// that over the three traits, blocking or async. A whole loop of your own is:
///
/// ```
/// # use beepcade::{Arcade, Band, Buttons, Core, SAVE_BYTES, Screen, SetupError, Tone};
/// # fn now_millis() -> u32 { 0 }
/// # fn read_buttons() -> Buttons { Buttons::NONE }
/// # fn set_buzzer(_: Option<Tone>) {}
/// # async fn send(_: Band<'_>) -> Result<(), ()> { Ok(()) }
/// # async fn load(_: &mut [u8]) {}
/// # async fn store(_: &[u8]) -> Result<(), ()> { Ok(()) }
/// # async fn sleep(_: u32) {}
/// # async fn run(arcade: Arcade<'_>) -> Result<(), SetupError> {
/// let mut core = Core::new(arcade, Screen::color(320, 240), Buttons::GAMEPAD)?;
/// let (mut pixels, mut saved, mut sounding) = ([0; 2560], [0; SAVE_BYTES], None);
/// load(&mut saved).await;
/// core.restore(&saved).ok(); // If the save is unusable, the player is told.
/// loop {
///     core.update(now_millis(), read_buttons());
///     // A write may stall the chip, so it is made in silence.
///     let tone = core.tone().filter(|_| !core.is_save_due());
///     if tone != sounding {
///         set_buzzer(tone);
///         sounding = tone;
///     }
///     if core.is_save_due()
///         && let Ok(bytes) = core.save(&mut saved)
///         && store(bytes).await.is_err()
///     {
///         core.retry_save();
///     }
///     if let Some(band) = core.next_band(&mut pixels)?
///         && send(band).await.is_err()
///     {
///         core.repaint_area(band.area());
///     }
///     sleep(core.idle().millis()).await;
/// }
/// # }
/// ```
#[repr(C)] // Small fields first, as in the shell.
pub struct Core<'w, G: Games = AllGames> {
    workspace: &'w mut [u32],
    clock: Clock,
    sampler: Sampler,
    damage: Damage,
    ticker: Ticker,
    slices_owed: u8,
    mixes_first_press: bool,
    /// Whether a restored game may take the place of the first screen.
    opens_on_save: bool,
    shell: Shell<G>,
}

impl<'w, G: Games> Core<'w, G> {
    /// A console for a board with this `screen` and these `buttons`.
    ///
    /// # Errors
    ///
    /// A [`SetupError`] says what about the board or the arcade rules play out.
    #[inline(always)]
    pub fn new(arcade: Arcade<'w, G>, screen: Screen, buttons: Buttons) -> Result<Self, SetupError> {
        Self::with_controls(arcade, screen, buttons.into())
    }

    /// The same for a board with touch, an encoder or a keypad. Give it their readings by [`update_with`](Self::update_with).
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new).
    #[inline(always)]
    pub fn with_controls(
        arcade: Arcade<'w, G>,
        screen: Screen,
        controls: Controls,
    ) -> Result<Self, SetupError> {
        let opening = Opening::of(&arcade, screen, controls)?;
        Ok(Self::assemble(arcade, opening))
    }

    /// One expression that cannot fail, so that the compiler builds it in place. A local that is
    /// changed or returned in a `Result` is copied, and each copy costs kilobytes of stack.
    #[inline(always)]
    pub(super) fn assemble(arcade: Arcade<'w, G>, opening: Opening) -> Self {
        Self {
            damage: Damage::everything(opening.screen()),
            shell: Shell::new(arcade.games, arcade.seed, arcade.song, arcade.languages, opening),
            workspace: arcade.workspace,
            clock: Clock::default(),
            sampler: Sampler::default(),
            ticker: Ticker::STILL,
            slices_owed: 0,
            mixes_first_press: arcade.mixes_first_press,
            opens_on_save: arcade.opening_game.is_none(),
        }
    }

    /// Takes the time and the raw button levels, and does a bounded slice of work.
    ///
    /// `now_millis` may start anywhere, wrap, stall or jump: at most 250 ms are made up for at once.
    /// The game stands still until [`next_band`](Self::next_band) has given out the whole frame.
    pub fn update(&mut self, now_millis: u32, held: Buttons) {
        self.advance(now_millis, held, None);
    }

    /// The same with all that the board's [controls](Self::with_controls) say. `update` leaves a finger where it was.
    #[inline(always)]
    pub fn update_with(&mut self, now_millis: u32, reading: Reading) {
        self.advance(now_millis, reading.buttons(), Some(&reading).filter(|_| Shell::<G>::CAN_REMAP));
    }

    fn advance(&mut self, now_millis: u32, held: Buttons, reading: Option<&Reading>) {
        let was_resting = self.is_resting();
        let elapsed = self.clock.set(now_millis);
        let stage = self.shell.stage();
        let held = held & if Shell::<G>::CAN_REMAP { stage.board_buttons() } else { stage.buttons() };
        self.sampler.sample(self.clock.now(), Clock::credited(elapsed), held);
        let is_handled = reading.is_some_and(|&reading| self.shell.sense(self.clock.now(), reading));
        let is_pressing = is_handled || !held.is_empty();
        self.shell.pass_time(elapsed, is_pressing);
        if self.mixes_first_press && is_pressing {
            self.mixes_first_press = false;
            self.shell.mix_into_seed(now_millis);
        }
        if was_resting {
            self.clock.restart_steps(self.clock.now());
        }
        if !self.damage.is_empty() {
            return;
        }
        if self.has_ticker() {
            let quiet = self.shell.millis_since_press();
            let most = if quiet < READING_MILLIS || self.shell.is_animated() { quiet } else { 0 };
            self.damage.add(self.ticker.follow(self.clock.now(), most));
        }
        let was_over = self.has_ticker() && self.state() == State::Over;
        if self.slices_owed > 0 {
            self.think()
        } else {
            self.run_due_steps()
        }
        // A result comes with no press, and must still start at its headline.
        if self.has_ticker() && !was_over && self.state() == State::Over {
            self.damage.add(self.ticker.follow(self.clock.now(), 0));
        }
    }

    #[inline(always)]
    fn has_ticker(&self) -> bool {
        screens::has_compact::<G>() && self.shell.stage().frame().is_some()
    }

    fn think(&mut self) {
        let wants_more = self.shell.think(self.workspace);
        self.slices_owed = if wants_more { self.slices_owed - 1 } else { 0 };
        if self.slices_owed == 0 {
            // A slow chip stretches its steps: catching up would only queue more thought.
            self.clock.forgive_debt(0);
            self.shell.find_damage(&mut self.damage);
        }
    }

    fn run_due_steps(&mut self) {
        let mut has_stepped = false;
        while self.slices_owed == 0
            && !self.is_resting()
            && let Some(time) = self.clock.take_step(self.sampler.doubt_millis())
        {
            self.shell.step(time, self.sampler.take_until(time), &mut self.damage);
            self.slices_owed = if self.shell.is_thinking() { SLICES_PER_STEP } else { 0 };
            has_stepped = true;
            // The page came to rest in a step that had to wait, and a press has come since.
            if let Some(at) = self.sampler.end_of_rest()
                && !self.shell.is_animated()
                && !has_reached(time, at)
            {
                self.clock.restart_steps(at);
            }
        }
        if has_stepped {
            self.shell.find_damage(&mut self.damage);
        }
    }

    fn is_resting(&self) -> bool {
        !self.shell.is_animated() && !self.sampler.is_active() && !self.shell.is_being_handled()
    }

    /// Paints the next part of the frame into `buffer`, or returns `None` if the screen is up to date.
    ///
    /// A larger buffer means fewer, longer calls; four to eight rows suit most panels.
    ///
    /// # Errors
    ///
    /// [`SetupError::BandTooSmall`] if `buffer` cannot hold one row of the screen.
    pub fn next_band<'b>(&mut self, buffer: &'b mut [u8]) -> Result<Option<Band<'b>>, SetupError> {
        if buffer.len() < Damage::smallest_band(self.screen()) {
            return Err(SetupError::BandTooSmall);
        }
        let Some(area) = self.damage.take_band(buffer.len()) else {
            return Ok(None);
        };
        let mut ticker = self.ticker;
        let pixels = self.paint_with(&mut ticker, area, buffer);
        self.ticker = ticker;
        Ok(Some(Band { area, pixels, ends_frame: self.damage.is_empty() }))
    }

    pub(crate) fn paint<'b>(&self, area: Rect, buffer: &'b mut [u8]) -> &'b [u8] {
        self.paint_with(&mut { self.ticker }, area, buffer)
    }

    #[inline(always)]
    fn paint_with<'b>(&self, ticker: &mut Ticker, area: Rect, buffer: &'b mut [u8]) -> &'b [u8] {
        let pixels = &mut buffer[..Canvas::bytes_for(self.screen(), area)];
        self.paint_on(Canvas::new(self.shell.stage().screen(), self.preferences(), area, pixels), ticker);
        if screens::is_grey::<G>(self.screen()) { grey::pack(area, pixels) } else { pixels }
    }

    #[inline(always)]
    fn paint_on<'a>(&self, mut canvas: Canvas<'a>, ticker: &'a mut Ticker) {
        if self.has_ticker() {
            canvas.set_ticker(ticker, &OVERFLOW);
        }
        self.shell.paint(&mut canvas);
    }

    #[cfg(all(feature = "golden", not(target_os = "none")))]
    pub(crate) fn paint_proof(&self, buffer: &mut [u8], proof: &mut crate::gfx::Proof) {
        let canvas =
            Canvas::new(self.shell.stage().screen(), self.preferences(), self.screen().bounds(), buffer);
        self.paint_on(canvas.with_proof(proof), &mut { self.ticker });
    }

    /// What the buzzer should sound now.
    pub fn tone(&self) -> Option<Tone> {
        self.shell.sound().tone()
    }

    /// The player's language and palette, and how loud the tone should be.
    pub fn preferences(&self) -> &Preferences {
        self.shell.stage().preferences()
    }

    /// Whether the vibration motor should run now.
    pub fn is_rumbling(&self) -> bool {
        self.shell.is_rumbling()
    }

    /// Says that you follow the [volume](Preferences::volume), so that Settings offers its steps.
    /// A [`Console`](crate::Console) asks its buzzer instead.
    pub fn offer_volume(&mut self) {
        self.shell.sound_mut().has_volume = true;
    }

    /// The same for [`is_rumbling`](Self::is_rumbling) and its switch.
    pub fn offer_rumble(&mut self) {
        self.shell.sound_mut().has_rumble = true;
    }

    /// Chooses the language with this [code](crate::languages::Language::code), as the player would in Settings.
    /// Returns whether it is among the arcade's [languages](Arcade::with_languages).
    pub fn set_language(&mut self, code: &str) -> bool {
        self.shell.set_language(code, &mut self.damage)
    }

    /// How long the caller may sleep before the next [`update`](Self::update).
    pub fn idle(&self) -> Idle {
        if !self.damage.is_empty() || self.slices_owed > 0 {
            return Idle { millis: 0, until_press: false };
        }
        let to_certainty = self.sampler.doubt_millis().min(1);
        let to_step = (!self.is_resting()).then(|| self.clock.millis_to_step().max(to_certainty));
        let to_sound = self.shell.sound().millis_to_change();
        Idle {
            millis: SAMPLE_MILLIS.min(to_step.unwrap_or(u32::MAX)).min(to_sound.unwrap_or(u32::MAX).max(1)),
            until_press: to_step.is_none()
                && to_sound.is_none()
                && !self.sampler.is_settling()
                && !self.shell.is_save_coming()
                && !(self.has_ticker()
                    && self.ticker.is_moving()
                    && self.millis_since_press() < READING_MILLIS),
        }
    }

    #[cfg(feature = "async")]
    pub(super) fn millis_since_update(&self, now_millis: u32) -> u32 {
        self.clock.millis_since_set(now_millis)
    }

    /// Pauses the game, if one is being played. A frame that is going out then starts again.
    pub fn pause(&mut self) {
        self.shell.pause(&mut self.damage);
    }

    /// Has the whole screen sent again, as after the panel was powered down.
    pub fn repaint(&mut self) {
        self.damage.add_all();
    }

    /// Has `area` sent again, as after a [`Band`] failed to reach the panel.
    pub fn repaint_area(&mut self, area: Rect) {
        self.damage.add(area);
    }

    /// The time since a button was last down, for dimming the panel or switching off.
    pub fn millis_since_press(&self) -> u32 {
        self.shell.millis_since_press()
    }

    /// Whether the player has left since the last call: by Leave in the pause menu of a single
    /// game, or by going back from the first screen. The buzzer is silent by then.
    pub fn take_exit(&mut self) -> bool {
        self.shell.take_exit()
    }

    /// Which kind of screen is showing.
    pub fn state(&self) -> State {
        self.shell.state()
    }

    /// Whether the game is busy with a move, a puzzle or a hint, so that a faster clock would pay.
    pub fn is_thinking(&self) -> bool {
        self.shell.is_thinking()
    }

    /// The game that is showing, or `None` in the menu.
    pub fn game(&self) -> Option<&'static Info> {
        (self.state() != State::Menu).then(|| self.shell.info())
    }

    /// The games in this board's menu: those that it can show, play and leave.
    pub fn offered(&self) -> impl Iterator<Item = &'static Info> {
        self.shell.offered()
    }

    /// How the game ended, while its result is showing.
    pub fn outcome(&self) -> Option<Outcome> {
        self.shell.outcome()
    }

    /// The latest game's challenge, for the game that is showing. There is none if it would
    /// [differ](crate::game::Game::is_portable) on another board, or if older firmware began it.
    pub fn challenge(&self) -> Option<Challenge> {
        self.shell.challenge()
    }

    /// Shows `challenge` ready to start, so that no game in progress is lost until the player agrees. Call it after
    /// any [`restore`](Self::restore). One that names no game is for the game that is showing.
    ///
    /// # Errors
    ///
    /// A [`ChallengeError`] says why this board cannot play it, and nothing has changed.
    pub fn open_challenge(&mut self, challenge: &Challenge) -> Result<(), ChallengeError> {
        self.shell.open_challenge(challenge, &mut self.damage).inspect(|()| self.slices_owed = 0)
    }

    /// The games, to look at their positions.
    pub fn games(&self) -> &G {
        self.shell.games()
    }

    pub(crate) fn focus(&self) -> Rect {
        self.shell.focus().area
    }

    /// The screen that this console draws for.
    pub fn screen(&self) -> Screen {
        self.damage.screen()
    }
}

/// Saves. They are optional: a firmware that never calls these loses only the memory of its games.
impl<G: Games> Core<'_, G> {
    /// Takes up a save: settings, options, records and every game in progress. The game that
    /// was being played comes up paused, unless the arcade [opens on](Arcade::opening_on) a title.
    ///
    /// Bytes after the end of the save are ignored, and blank storage (nothing but `0xFF`, or nothing
    /// but zeros) is a clean start.
    ///
    /// # Errors
    ///
    /// If the bytes cannot be trusted, the console starts clean and tells the player why.
    pub fn restore(&mut self, bytes: &[u8]) -> Result<(), RestoreError> {
        self.slices_owed = 0;
        self.shell.restore(bytes, self.opens_on_save, &mut self.damage)
    }

    /// Whether [`restore`](Self::restore) left out a game in progress, which needs an option that is not offered here.
    /// The next save will not hold it. Ask before the console is polled.
    pub fn has_dropped_a_game(&self) -> bool {
        self.shell.has_dropped_a_game()
    }

    /// Starts clean and tells the player, for storage that is too broken to yield any bytes.
    #[cfg(feature = "flash")]
    pub(super) fn give_up_restoring(&mut self, error: RestoreError) {
        self.slices_owed = 0;
        self.shell.start_clean(Some(error), &mut self.damage);
    }

    /// Whether something has changed and this is a good moment to stall for a write: on pause, on
    /// leaving, at the end of a game, or three seconds after a move or an option changed. It is
    /// never true in the middle of action or of a frame.
    pub fn is_save_due(&self) -> bool {
        self.damage.is_empty() && self.shell.is_save_due()
    }

    /// Writes the save into `buffer`, at any moment, and returns the part to store. No save is due
    /// again until something changes.
    ///
    /// If `buffer` starts with an earlier save, what that holds for games that this firmware lacks is
    /// carried over. So keep using the buffer that you [restored](Self::restore) from.
    ///
    /// # Errors
    ///
    /// [`SaveError::BufferTooSmall`], which leaves `buffer` as it was. [`SAVE_BYTES`](crate::SAVE_BYTES) always holds the five games.
    pub fn save<'b>(&mut self, buffer: &'b mut [u8]) -> Result<&'b [u8], SaveError> {
        self.shell.save(buffer, &mut self.damage)
    }

    /// What the last [save](Self::save) had no room for. It lasts until power-off, and each save tries it again.
    /// The menu and the pause menu tell the player.
    pub fn left_out(&self) -> impl Iterator<Item = SavePart> + use<G> {
        self.shell.left_out().iter()
    }

    /// Says that the last save could not be stored. It falls due again in three seconds.
    pub fn retry_save(&mut self) {
        self.shell.retry_save();
    }
}

impl<G: Games> fmt::Debug for Core<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.game().map(Info::id);
        f.debug_struct("Core").field("game", &game).field("state", &self.state()).finish_non_exhaustive()
    }
}
