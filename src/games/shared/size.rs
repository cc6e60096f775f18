//! Refusing a board that is too small or too large.

use core::fmt;

/// A board's side is shorter or longer than its game allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct SizeError {
    pub(crate) min: u8,
    pub(crate) max: u8,
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the board size must be from {} to {}", self.min, self.max)
    }
}

impl core::error::Error for SizeError {}
