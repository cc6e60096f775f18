//! Raw button levels become presses, repeats and chords.
//!
//! The [`Sampler`] runs at every poll and the [`Keypad`] at every 60 Hz step. Times are
//! milliseconds on a clock that may wrap.

mod keypad;
mod sampler;

pub(crate) use keypad::{Firing, Gesture, Keypad, Presses};
pub(crate) use sampler::{Changes, Sampler};

/// Whether `now` is `deadline` or later.
pub(crate) fn has_reached(now: u32, deadline: u32) -> bool {
    now.wrapping_sub(deadline) as i32 >= 0
}
