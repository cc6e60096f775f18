//! The large engine: the same search, guided by a network of 356,000 weights.
//!
//! From the bottom up:
//!
//! - `layout` and `network` are the weights, and `vectors` the arithmetic.
//! - `inputs` says what the network sees, `field` keeps that up to date, and `judge` draws conclusions.
//! - `guide` hands those to the search, with a table that can be `shared`.
//! - `probe` shows the inside to the tuner.

mod field;
mod guide;
mod inputs;
mod judge;
mod layout;
mod network;
mod probe;
mod shared;
mod vectors;

pub use network::{Network, NetworkError};
pub use probe::LargeProbe;
pub use shared::SharedTable;

use self::guide::{Excluded, Large, Line};
use super::budget::Budget;
use super::deepening::Deepening;
use super::point::Point;
use super::position::Root;
use super::{Player, Search, SearchError, full};
use crate::games::gomoku::engine::rules::{Spot, Stone};

/// A [`Search`] that a [`Network`] guides: far stronger, for a PC, a browser or a large chip.
///
/// It is as patient as any search: it allocates nothing and stops between any two nodes. Without a
/// [`SharedTable`], the move depends only on what a search's does and on the network, whatever the processor.
/// Unless its depth is limited, the last tenth of its nodes goes to a [`Solver`](super::Solver) by threats.
///
/// ```
/// use beepcade::gomoku::{Board, LargeSearch, Limits, Network, Search};
///
/// let mut board = Board::default();
/// for spot in ["h8", "i9", "g9"] {
///     board.place(spot.parse()?)?;
/// }
/// let mut workspace = vec![0; LargeSearch::WORKSPACE_WORDS];
/// let search = Search::new(&board, Limits::NONE.with_nodes(10_000), 7);
/// let mut search = LargeSearch::new(search, Network::built_in());
/// let spot = search.finish(&mut workspace)?;
/// assert_eq!(search.line().next(), Some(spot));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct LargeSearch<'a> {
    search: Search,
    network: Network<'a>,
    line: Line,
    excluded: Excluded,
}

impl<'a> LargeSearch<'a> {
    /// The least workspace, in words: 256 KB.
    pub const MIN_WORKSPACE_WORDS: usize = 64 * 1024;
    /// The workspace that is enough for a second of a PC's thought, or for any time beside a [`SharedTable`]: 4 MB.
    pub const WORKSPACE_WORDS: usize = 1024 * 1024;

    /// Takes over the position, the limits and the seed of `search`, and starts from the beginning.
    pub fn new(search: Search, network: Network<'a>) -> Self {
        let mut large = Self::resuming(search, network);
        large.restart();
        large
    }

    fn resuming(search: Search, network: Network<'a>) -> Self {
        Self { search, network, line: [Point::NONE; _], excluded: [0; _] }
    }

    fn restart(&mut self) {
        if let Player::Deepening(deepening) = &mut self.search.player {
            *deepening = deepening.afresh();
        }
        self.line[0] = Point::NONE;
    }

    /// Starts again, to find the best move but `spot` and those excluded before.
    ///
    /// The best few moves come from excluding each one found. A first stone, a five, the block of one and an open
    /// four have no alternative, and the solver is left out.
    pub fn exclude(&mut self, spot: Spot) {
        if self.search.root.grid.contains(spot) {
            self.excluded[usize::from(spot.y)] |= 1 << spot.x;
        }
        self.restart();
    }

    /// Does all the work that is left. With [`Limits::NONE`](super::Limits::NONE) that can take hours.
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    pub fn finish(&mut self, workspace: &mut [u32]) -> Result<Spot, SearchError> {
        loop {
            if let Some(spot) = self.run(workspace, u32::MAX)? {
                return Ok(spot);
            }
        }
    }

    /// Thinks for about `nodes` more nodes, as [`Search::run`] does, with a hash table in the workspace.
    ///
    /// # Errors
    /// If the game is over, the workspace is too small, or no move is left that is not excluded.
    pub fn run(&mut self, workspace: &mut [u32], nodes: u32) -> Result<Option<Spot>, SearchError> {
        self.run_with(workspace, None, nodes)
    }

    /// The same with a `table` that outlasts the search. Lend that one to every call.
    ///
    /// To use more cores, give each a search of the same position, a workspace of its own and this table.
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    pub fn run_sharing(
        &mut self,
        workspace: &mut [u32],
        table: &dyn SharedTable,
        nodes: u32,
    ) -> Result<Option<Spot>, SearchError> {
        self.run_with(workspace, Some(table).filter(|table| table.slots() >= 2), nodes)
    }

    fn run_with(
        &mut self,
        workspace: &mut [u32],
        table: Option<&dyn SharedTable>,
        nodes: u32,
    ) -> Result<Option<Spot>, SearchError> {
        let Player::Deepening(deepening) = &mut self.search.player else {
            let chosen = self.search.run(workspace, nodes)?;
            return chosen.map(|_| self.best().ok_or(SearchError::NoMoveLeft)).transpose();
        };
        if workspace.len() < Self::MIN_WORKSPACE_WORDS {
            return Err(SearchError::WorkspaceTooSmallForNetwork);
        }
        // The network's part of the workspace is aligned to a line of the cache.
        let arrangement = workspace.as_ptr().addr() % 64 + 1 + usize::from(table.is_some());
        let (root, budget, network) = (&self.search.root, self.search.limits.budget, self.network);
        let (line, excluded, mut solved) = (&mut self.line, &self.excluded, None);
        let mut deepen =
            |deepening: &mut Deepening, root: &Root, budget: Budget, workspace: &mut [u32], steps| {
                let wants = |left| Large::wants(left, budget.nodes, table.is_some());
                deepening.run_with((root, budget), workspace, steps, (wants, arrangement), |memory| {
                    Large::new(memory, (network, table), root, (line, excluded))
                })
            };
        let is_chosen = if budget.depth == u8::MAX && *excluded == [0; _] {
            let note_line = |win: &[Point]| {
                solved = Some(core::array::from_fn(|ply| win.get(ply).copied().unwrap_or(Point::NONE)));
            };
            full::run_with(deepening, (root, budget), workspace, nodes, deepen, note_line)
        } else {
            deepen(deepening, root, budget, workspace, nodes)
        };
        self.line = solved.unwrap_or(self.line);
        let error =
            if self.search.best().is_some() { SearchError::NoMoveLeft } else { SearchError::GameOver };
        if is_chosen { self.best().map(Some).ok_or(error) } else { Ok(None) }
    }

    /// See [`Search::wrap_up`].
    pub fn wrap_up(&mut self) {
        self.search.wrap_up();
    }

    /// The best legal move so far that is not excluded, for a caller that stops by the clock.
    pub fn best(&self) -> Option<Spot> {
        self.search.best().filter(|spot| self.excluded[usize::from(spot.y)] >> spot.x & 1 == 0)
    }

    /// The principal variation: the [best](Self::best) move, and up to 31 that it expects to follow.
    pub fn line(&self) -> impl Iterator<Item = Spot> {
        let best = self.best();
        let later = if best.map(Point::from) == Some(self.line[0]) { &self.line[1..] } else { &[] };
        best.into_iter()
            .chain(later.iter().take_while(|&&point| point != Point::NONE).map(|&point| point.into()))
    }

    /// See [`Search::nodes`].
    pub fn nodes(&self) -> u32 {
        self.search.nodes()
    }

    /// See [`Search::depth`].
    pub fn depth(&self) -> u8 {
        self.search.depth()
    }

    /// See [`Search::score`].
    pub fn score(&self) -> i16 {
        self.search.score()
    }

    /// See [`Search::winner`]. That all but the excluded moves lose proves nothing.
    pub fn winner(&self) -> Option<Stone> {
        self.search.winner().filter(|&winner| winner == self.search.root.turn || self.excluded == [0; _])
    }
}

impl Search {
    /// Runs it as a [`LargeSearch`], for an owner that has no room for one and no use for its line.
    pub(crate) fn run_guided(
        &mut self,
        network: Network<'_>,
        workspace: &mut [u32],
        nodes: u32,
    ) -> Result<Option<Spot>, SearchError> {
        let mut large = LargeSearch::resuming(self.clone(), network);
        let chosen = large.run(workspace, nodes);
        *self = large.search;
        chosen
    }
}
