//! What an engine is asked, and what it finds.

use std::time::Duration;

use anyhow::Result;
use beepcade::gomoku::{Limits, PlaceError, Search, Spot};

use crate::position::Position;
use crate::timer::Timer;

pub(crate) trait Engine {
    /// `None` if it has no move but the excluded ones.
    fn search(&mut self, question: &Question<'_>, timer: &mut Timer<'_>) -> Result<Option<Finding>>;
}

#[derive(Clone, Copy)]
pub(crate) struct Question<'a> {
    pub(crate) position: &'a Position,
    pub(crate) max_nodes: u32,
    pub(crate) seed: u64,
    pub(crate) excluded: &'a [Spot],
    pub(crate) threads: u16,
}

impl Question<'_> {
    pub(crate) fn search(&self, limits: Limits) -> Result<Search, PlaceError> {
        let Self { position, max_nodes, seed, .. } = *self;
        Search::with_stones(
            &position.empty,
            position.stones(),
            position.turn(),
            limits.with_nodes(max_nodes),
            seed,
        )
    }
}

pub(crate) struct Finding {
    pub(crate) spot: Spot,
    /// The best play of both sides after it, as far as that is known.
    pub(crate) sequel: Vec<Spot>,
    pub(crate) depth: u8,
    pub(crate) score: i16,
    pub(crate) nodes: u64,
}

impl Finding {
    /// A line of the protocol, with its end.
    pub(crate) fn message(&self, elapsed: Duration) -> String {
        let (Self { spot, sequel, depth, score, nodes }, micros) = (self, elapsed.as_micros());
        let sequel: String = sequel.iter().map(|spot| format!(" {spot}")).collect();
        format!("MESSAGE depth {depth} score {score} nodes {nodes} microseconds {micros} pv {spot}{sequel}\n")
    }
}
