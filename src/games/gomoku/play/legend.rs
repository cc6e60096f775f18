//! Play on a console that has Legend.

use super::{Play, Thought};
use crate::games::gomoku::engine::{LargeSearch, Limits, Network, Search};
use crate::games::gomoku::offers::LEGEND;
use crate::workspace::WORKSPACE_WORDS;

/// About 2 ms of a PC, so that the five slices of a step leave time to paint.
const SLICE_NODES: u32 = 2_400;
/// A second has 300 slices. The noise costs little, and keeps one win from being played again and again.
const LIMITS: Limits = Limits::NONE.with_nodes(300 * SLICE_NODES).with_noise(16);

impl Play {
    pub(in super::super) fn is_against_legend(&self) -> bool {
        self.options.rung == LEGEND
    }

    pub(in super::super) fn note_win_over_legend(&mut self) {
        if self.has_player_won() && !self.is_aided {
            self.achievements.note_legend_beaten();
        }
    }

    /// Legend gives the hints too.
    pub(in super::super) fn ponder_with_legend(&mut self) {
        if self.is_against_legend() {
            self.thought = Thought::Searching(Search::new(&self.board, LIMITS, self.seed_of_move()));
        } else {
            self.ponder_further();
        }
    }

    pub(in super::super) fn think_with_legend(
        &mut self,
        network: fn() -> Option<Network<'static>>,
        workspace: &mut [u32],
    ) {
        let is_large = self.is_against_legend() && workspace.len() >= LargeSearch::MIN_WORKSPACE_WORDS;
        let (Thought::Searching(search), true) = (&mut self.thought, is_large) else {
            // In any more, the other rungs would not make the moves that they make elsewhere.
            let usual = workspace.len().min(WORKSPACE_WORDS);
            return self.think_further(&mut workspace[..usual]);
        };
        // Slices spent waiting count too, so that a recording keeps its time.
        let answer = self.answers.think(|| search.run_guided(network()?, workspace, SLICE_NODES).ok()?);
        if let Some(spot) = answer.filter(|&spot| self.board.check(spot).is_ok()) {
            self.thought = Thought::Found(spot);
        }
    }
}
