//! The computer player.
//!
//! From the bottom up:
//!
//! - `shape` and `class` say what a stone would make at a point.
//! - `lines`, `cells` and `position` keep that up to date, in the workspace that `memory` shares out.
//! - `network` scores a position and `policy` rates a move, both from the fitted `weights`.
//! - `threats` and `moves` list what is worth trying, and `fours` follows forced lines cheaply.
//! - `open`, `frame` and `tree` are the alpha-beta search, with its hash `table` and `tuned` margins.
//! - A `guide` judges for it: the `small` one by the parts above, and the `large` one by a network of its own.
//! - `deepening` runs the whole in slices, within the `budget` of its `limits`.
//! - `solver` proves wins exactly on the same position, and `full` strength ends with it.

/// An array built at compile time from a formula for its entries.
macro_rules! tabulate {
    ($length:expr, |$index:ident| $entry:expr) => {{
        let $index: usize = 0;
        let mut table = [$entry; $length];
        let mut $index = 1;
        while $index < $length {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}

mod budget;
mod cells;
mod class;
mod deepening;
mod depth;
mod error;
mod fours;
mod frame;
mod full;
mod guide;
#[cfg(feature = "gomoku-large")]
mod large;
mod limits;
mod lines;
mod memory;
mod moves;
mod network;
mod open;
mod point;
mod policy;
mod position;
mod probe;
mod score;
mod shape;
mod small;
mod solver;
mod table;
mod threats;
mod tree;
mod tuned;
mod weights;

pub use error::SearchError;
#[cfg(feature = "gomoku-large")]
pub use large::{LargeProbe, LargeSearch, Network, NetworkError, SharedTable};
pub use limits::Limits;
pub use probe::Probe;
pub use solver::{Attack, Solver, Verdict};
pub(crate) use solver::{Blunder, Inquest, Inquiry, Resistance};

use self::deepening::Deepening;
use self::point::Point;
use self::position::Root;
use super::board::Board;
use super::level::{Level, MIN_WORKSPACE_WORDS};
use super::novice::Novice;
use super::rules::{PlaceError, Spot, Stone};
use crate::rng::Rng;

/// The nodes that a 125 MHz Cortex-M0+ searches in about 3 ms.
const SLICE_NODES: u32 = 48;

/// Scrambles the bits of a number.
const fn mix(number: u32) -> u32 {
    let number = number.wrapping_mul(0x9e37_79b1);
    let number = (number ^ number >> 15).wrapping_mul(0x2c1b_3c6d);
    number ^ number >> 14
}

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
///     if let Some(spot) = search.think(&mut workspace)? {
///         break spot;
///     }
///     // Read the buttons and play the music here.
/// };
/// board.place(spot)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    root: Root,
    limits: Limits,
    player: Player,
}

#[derive(Clone, Debug)]
enum Player {
    Nobody,
    Novice(Novice),
    Deepening(Deepening),
}

const _: () = assert!(size_of::<Search>() <= 240);

impl Search {
    /// The least workspace for levels 2 to 5, in words: 12 KB. All beyond that makes the hash table larger.
    pub const MIN_WORKSPACE_WORDS: usize = MIN_WORKSPACE_WORDS;

    /// Prepares to find a move for the player to move on `board`. The `seed` varies the play.
    pub fn new(board: &Board, limits: impl Into<Limits>, seed: u64) -> Self {
        Self::from_root(Root::new(board), board.outcome().is_some(), limits.into(), seed)
    }

    /// Prepares to find a move for `turn` in a composed position: `board` with more `stones` of any colours.
    ///
    /// # Errors
    /// If a stone is off the board or on another.
    pub fn with_stones(
        board: &Board,
        stones: impl IntoIterator<Item = (Spot, Stone)>,
        turn: Stone,
        limits: impl Into<Limits>,
        seed: u64,
    ) -> Result<Self, PlaceError> {
        let root = Root::composed(board, stones, turn)?;
        Ok(Self::from_root(root, board.outcome().is_some(), limits.into(), seed))
    }

    fn from_root(root: Root, is_over: bool, limits: Limits, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let player = match limits.budget.depth {
            _ if is_over => Player::Nobody,
            0 => Player::Novice(Novice::new(rng)),
            _ => Player::Deepening(Deepening::new(rng.next_u32(), &root, limits.budget)),
        };
        Self { root, limits, player }
    }

    /// Level 1, seeing threes and less only in those of the four `lines` whose bits are set.
    pub(super) fn blinkered(board: &Board, lines: u8, seed: u64) -> Self {
        let mut search = Self::new(board, Level::One, seed);
        if let Player::Novice(novice) = &mut search.player {
            novice.lines = lines;
        }
        search
    }

    /// [Runs](Self::run) for about 3 ms of a 125 MHz Cortex-M0+, and returns the move once it is chosen.
    ///
    /// # Errors
    /// If the game is over or the workspace is too small.
    pub fn think(&mut self, workspace: &mut [u32]) -> Result<Option<Spot>, SearchError> {
        self.run(workspace, SLICE_NODES)
    }

    /// Does all the work that is left. With [`Limits::NONE`] that can take hours.
    ///
    /// # Errors
    /// If the game is over or the workspace is too small.
    pub fn finish(&mut self, workspace: &mut [u32]) -> Result<Spot, SearchError> {
        loop {
            if let Some(spot) = self.run(workspace, u32::MAX)? {
                return Ok(spot);
            }
        }
    }

    /// Thinks for about `nodes` more nodes, or fewer where they are slow ones.
    ///
    /// Returns the move, which is always legal, once it is chosen.
    ///
    /// The `workspace` may hold anything at first. Lend the same one, untouched, to every later call: a search
    /// that finds another's work in it starts again.
    ///
    /// # Errors
    /// If the game is over or the workspace is too small.
    pub fn run(&mut self, workspace: &mut [u32], nodes: u32) -> Result<Option<Spot>, SearchError> {
        let Root { grid, rule, turn } = &self.root;
        let is_chosen = match &mut self.player {
            Player::Nobody => return Err(SearchError::GameOver),
            Player::Novice(novice) => novice.run(grid, *rule, *turn, nodes),
            Player::Deepening(_) if workspace.len() < Self::MIN_WORKSPACE_WORDS => {
                return Err(SearchError::WorkspaceTooSmall);
            }
            Player::Deepening(deepening) => {
                (self.limits.run)(deepening, &self.root, self.limits.budget, workspace, nodes)
            }
        };
        if is_chosen { self.best().map(Some).ok_or(SearchError::GameOver) } else { Ok(None) }
    }

    /// Ends the search for the best move. At full strength, what is run after this goes to a [`Solver`], which
    /// changes the move only to one that wins by force.
    ///
    /// A caller that stops by the clock calls it when a tenth of the time is left. Before a node is counted it
    /// does nothing.
    pub fn wrap_up(&mut self) {
        if let Player::Deepening(deepening) = &mut self.player {
            deepening.stop();
        }
    }

    /// The best legal move so far, for a caller that stops by the clock. There is one once a node is counted.
    pub fn best(&self) -> Option<Spot> {
        match &self.player {
            Player::Nobody => None,
            Player::Novice(novice) => novice.best(),
            Player::Deepening(deepening) => (deepening.best != Point::NONE).then(|| deepening.best.into()),
        }
    }

    /// The positions visited so far. Set-up and level 1 visit none.
    pub fn nodes(&self) -> u32 {
        self.deepening().map_or(0, |deepening| deepening.nodes)
    }

    /// The deepest iteration that is complete. Forcing lines go much deeper, and unlikely ones less deep.
    pub fn depth(&self) -> u8 {
        self.deepening().map_or(0, |deepening| deepening.depth)
    }

    /// How the game stands for the player to move: 0 is level, and each 256 multiplies the odds by about e.
    pub fn score(&self) -> i16 {
        self.deepening().map_or(0, |deepening| deepening.score)
    }

    /// The player who has been shown to win by force.
    pub fn winner(&self) -> Option<Stone> {
        let (score, turn) = (self.score(), self.root.turn);
        (i32::from(score.abs()) >= score::PROVEN).then_some(if score > 0 { turn } else { turn.opponent() })
    }

    fn deepening(&self) -> Option<&Deepening> {
        if let Player::Deepening(deepening) = &self.player { Some(deepening) } else { None }
    }
}
