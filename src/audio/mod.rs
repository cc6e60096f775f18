//! Songs and sound effects for one buzzer.
//!
//! A [`Song`] is a tune that loops, written as RTTTL or as sequencer text. [`song!`](crate::song) reads it
//! while the firmware is compiled. An [`Effect`] is a few notes that play once, over the music.

mod effect;
mod error;
mod notes;
mod player;
mod records;
mod rtttl;
mod scanner;
mod sequence;
mod song;

pub use effect::Effect;
pub use error::{SongError, SongErrorKind};
pub(crate) use player::Player;
pub use song::Song;

/// What sounds at some moment, and for how long it is sure to stay so.
#[derive(Clone, Copy, Debug)]
struct Span {
    /// 0 for silence.
    hertz: u16,
    /// Milliseconds from the start of the tune. Always later than the moment asked about.
    until: u32,
}

impl Span {
    /// Silence that never ends.
    const OVER: Self = Self { hertz: 0, until: u32::MAX };

    /// The span at `time` of a note from `start` to `end` that the same pitch follows.
    ///
    /// A buzzer has no attack, so only a short silence tells two such notes from one long one.
    fn detached(hertz: u16, start: u32, end: u32, time: u32) -> Self {
        const GAP_MILLIS: u32 = 15;
        let release = end - GAP_MILLIS.min((end - start) / 4);
        if time < release { Self { hertz, until: release } } else { Self { hertz: 0, until: end } }
    }
}
