//! Why slow work cannot be done.

use core::fmt;

use super::grid::{MAX_SIZE, MIN_SIZE};
use super::logic::Grade;

/// Why a [`Generator`](super::Generator), a [`Solver`](super::Solver) or a
/// [`HintSearch`](super::HintSearch) cannot give an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SearchError {
    /// There are no puzzles of this size and grade: see [`Grade::offered`].
    NotOffered {
        /// The size asked for.
        size: u8,
        /// The grade asked for.
        grade: Grade,
    },
    /// The grid that was given as the puzzle's solution does not solve it.
    WrongSolution,
    /// The workspace is shorter than [`WORKSPACE_WORDS`](super::WORKSPACE_WORDS).
    WorkspaceTooSmall,
}

impl fmt::Display for SearchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NotOffered { size, grade } => match Grade::offered(size).last() {
                Some(hardest) => write!(f, "a {size}x{size} puzzle cannot be {grade}, at most {hardest}"),
                None => write!(f, "the size must be from {MIN_SIZE} to {MAX_SIZE}, not {size}"),
            },
            Self::WrongSolution => f.write_str("the solution does not solve the puzzle"),
            Self::WorkspaceTooSmall => f.write_str("sudoku needs a workspace of at least 4 KB"),
        }
    }
}

impl core::error::Error for SearchError {}
