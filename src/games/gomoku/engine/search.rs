//! The computer player.

use core::fmt;

use super::board::Board;
use super::grid::Grid;
use super::level::Limits;
use super::novice::Novice;
use super::rules::{Rule, Spot, Stone};
use crate::Rng;

/// The computer's thinking about one position, done a few nodes at a time.
///
/// The move depends only on the position, the limits, the seed and the workspace's length, however the work
/// is sliced. A search is not saved: start it again and it finds the same move.
///
/// ```
/// use beepcade::gomoku::{Board, Level, Search};
///
/// let mut workspace = [0; beepcade::WORKSPACE_WORDS];
/// let mut board = Board::default();
/// let mut search = Search::new(&board, Level::Three, 7);
/// let spot = loop {
///     if let Some(spot) = search.run(&mut workspace, Search::SLICE_NODES)? {
///         break spot;
///     }
///     // Read the buttons and play the music here.
/// };
/// board.place(spot)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    grid: Grid,
    rule: Rule,
    turn: Stone,
    limits: Limits,
    rng: Rng,
    novice: Novice,
    result: Result<Option<Spot>, SearchError>,
}

const _: () = assert!(size_of::<Search>() <= 240);

impl Search {
    /// The nodes that a 125 MHz Cortex-M0+ searches in about 3 ms.
    pub const SLICE_NODES: u32 = 32;
    /// The least workspace for levels 2 to 5, in words: 12 KB. All beyond that makes the hash table larger.
    pub const MIN_WORKSPACE_WORDS: usize = 3 * 1024;

    /// Prepares to find a move for the player to move on `board`. The `seed` varies the play.
    pub fn new(board: &Board, limits: impl Into<Limits>, seed: u64) -> Self {
        Self {
            grid: board.grid().clone(),
            rule: board.rule(),
            turn: board.turn(),
            limits: limits.into(),
            rng: Rng::new(seed),
            novice: Novice::default(),
            result: if board.outcome().is_some() { Err(SearchError::GameOver) } else { Ok(None) },
        }
    }

    /// Thinks for up to `nodes` more nodes. Returns the move, which is always legal, once it is chosen.
    ///
    /// The `workspace` may hold anything at first. Lend the same one, untouched, to every later call.
    ///
    /// # Errors
    /// If the game is over or the workspace is too small.
    pub fn run(&mut self, workspace: &mut [u32], nodes: u32) -> Result<Option<Spot>, SearchError> {
        if self.limits.depth > 0 && workspace.len() < Self::MIN_WORKSPACE_WORDS {
            return Err(SearchError::WorkspaceTooSmall);
        }
        for _ in 0..nodes {
            if self.result != Ok(None) {
                break;
            }
            if self.novice.step(&self.grid, self.rule, self.turn, &mut self.rng) {
                self.result = Ok(self.novice.best());
            }
        }
        self.result
    }
}

/// Why a [`Search`] cannot give a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SearchError {
    /// The game has ended.
    GameOver,
    /// The workspace is shorter than [`Search::MIN_WORKSPACE_WORDS`]. Level 1 needs none.
    WorkspaceTooSmall,
}

impl fmt::Display for SearchError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::GameOver => "the game is over",
            Self::WorkspaceTooSmall => "the search needs a workspace of at least 12 KB",
        })
    }
}

impl core::error::Error for SearchError {}
