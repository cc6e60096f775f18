//! Why there is no answer.

use core::fmt;

/// Why a [`Search`](super::Search) or a [`Solver`](super::Solver) cannot give an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SearchError {
    /// The game has ended.
    GameOver,
    /// The workspace is shorter than [`Search::MIN_WORKSPACE_WORDS`](super::Search::MIN_WORKSPACE_WORDS).
    /// Level 1 needs none.
    WorkspaceTooSmall,
    /// The workspace is shorter than the 256 KB that the large engine needs.
    WorkspaceTooSmallForNetwork,
    /// Every move that is worth playing was excluded.
    NoMoveLeft,
}

impl fmt::Display for SearchError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::GameOver => "the game is over",
            Self::WorkspaceTooSmall => "the search needs a workspace of at least 12 KB",
            Self::WorkspaceTooSmallForNetwork => "the large engine needs a workspace of at least 256 KB",
            Self::NoMoveLeft => "every move worth playing is excluded",
        })
    }
}

impl core::error::Error for SearchError {}
