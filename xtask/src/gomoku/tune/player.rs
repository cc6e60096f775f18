//! Either engine, with its memory, for games against itself.

use std::cell::Cell;

use anyhow::Result;
use beepcade::gomoku::{Board, LargeSearch, Limits, Network, Search, Spot, Stone};

/// Enough for the few thousand nodes of such games.
const TABLE_SLOTS: usize = 1 << 16;

pub(super) struct Player<'a> {
    /// The small engine has none.
    network: Option<Network<'a>>,
    workspace: Vec<u32>,
    table: Vec<Cell<u64>>,
}

/// What a search found.
pub(super) struct Thought {
    pub(super) best: Spot,
    /// The block of a five is played without a search, and so has none.
    pub(super) score: Option<i16>,
    pub(super) winner: Option<Stone>,
}

impl<'a> Player<'a> {
    pub(super) fn new(network: Option<Network<'a>>) -> Self {
        let words = if network.is_some() { LargeSearch::WORKSPACE_WORDS } else { beepcade::WORKSPACE_WORDS };
        Self { network, workspace: vec![0; words], table: vec![Cell::new(0); TABLE_SLOTS] }
    }

    pub(super) fn forget(&mut self) {
        self.table.fill(Cell::new(0));
    }

    /// A search with a `seed` other than 0 is a careless one, and leaves nothing in the table.
    pub(super) fn think(&mut self, board: &Board, limits: Limits, seed: u64) -> Result<Thought> {
        let mut search = Search::new(board, limits, seed);
        let (best, nodes, score, winner) = match self.network {
            None => (search.finish(&mut self.workspace)?, search.nodes(), search.score(), search.winner()),
            Some(network) => {
                let mut search = LargeSearch::new(search, network);
                let table = if seed == 0 { &self.table[..] } else { &[] };
                let best = loop {
                    if let Some(best) = search.run_sharing(&mut self.workspace, &table, u32::MAX)? {
                        break best;
                    }
                };
                (best, search.nodes(), search.score(), search.winner())
            }
        };
        Ok(Thought { best, score: (nodes > 0 || winner.is_some()).then_some(score), winner })
    }
}
