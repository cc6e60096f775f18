//! One voice of square wave.

use core::convert::Infallible;
use core::num::NonZeroU16;

/// Something that sounds one pitch at a time.
///
/// ```
/// use beepcade::{Buzzer, Tone};
/// use core::convert::Infallible;
/// # fn toggle_every_micros(_: u32) {}
/// # fn stop_timer() {}
///
/// struct Piezo;
///
/// impl Buzzer for Piezo {
///     type Error = Infallible;
///
///     fn set_tone(&mut self, tone: Option<Tone>) -> Result<(), Infallible> {
///         match tone {
///             Some(tone) => toggle_every_micros(500_000 / tone.hertz()),
///             None => stop_timer(),
///         }
///         Ok(())
///     }
/// }
/// ```
pub trait Buzzer {
    /// What can go wrong.
    type Error;

    /// Sounds `tone` until the next call, or falls silent for `None`. Must not wait.
    ///
    /// The console calls this only when the tone changes.
    fn set_tone(&mut self, tone: Option<Tone>) -> Result<(), Self::Error>;
}

impl<T: Buzzer + ?Sized> Buzzer for &mut T {
    type Error = T::Error;

    fn set_tone(&mut self, tone: Option<Tone>) -> Result<(), Self::Error> {
        T::set_tone(self, tone)
    }
}

/// A pitch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Tone(NonZeroU16);

impl Tone {
    /// The tone of that frequency, or `None` (silence) for 0.
    pub const fn from_hertz(hertz: u16) -> Option<Self> {
        match NonZeroU16::new(hertz) {
            Some(hertz) => Some(Self(hertz)),
            None => None,
        }
    }

    /// The frequency, never 0.
    pub const fn hertz(self) -> u32 {
        self.0.get() as u32
    }
}

/// The [`Buzzer`] of a board that has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Silent;

impl Buzzer for Silent {
    type Error = Infallible;

    fn set_tone(&mut self, _: Option<Tone>) -> Result<(), Infallible> {
        Ok(())
    }
}
