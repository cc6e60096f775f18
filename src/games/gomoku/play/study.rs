//! Play as a game that is not bare has it: against the ladder or in a problem, with warnings and a review.

use super::{Play, REVIEW, Thought, UNDO};
use crate::game::{Outcome, Sequel, Stage, Step};
use crate::games::gomoku::engine::{self, Opponent};
use crate::games::gomoku::{offers, words};

impl Play {
    pub(in super::super) fn step_further(&mut self, step: &mut Step<'_>) {
        let was_over = self.is_over();
        match step.action() {
            _ if self.review().is_some() => return self.step_review(step),
            Some(REVIEW) if was_over => return self.begin_review(step.stage()),
            Some(UNDO) if self.problem().is_some() => self.undo_in_problem(step),
            Some(UNDO) if was_over => _ = self.undo(step),
            _ => self.step(step),
        }
        if !was_over && self.has_player_won() && !self.is_aided {
            match (self.problem(), self.opponent()) {
                (Some(problem), _) => self.achievements.note_solved(problem),
                (None, Some(_)) => self.achievements.note_beaten(self.options.rung),
                (None, None) => {}
            }
        }
        self.keep_watch(step.stage());
    }

    /// The computer, unless it only defends a problem.
    pub(in super::super) fn opponent(&self) -> Option<Opponent> {
        self.options.computer.filter(|_| self.problem().is_none()).and(offers::opponent(self.options.rung))
    }

    /// Against the computer, and in a problem in time.
    pub(in super::super) fn has_player_won(&self) -> bool {
        let win = self.options.computer.map(|computer| engine::Outcome::Win(computer.opponent()));
        win.is_some() && self.board.outcome() == win && !self.has_overrun()
    }

    pub(in super::super) fn ponder_further(&mut self) {
        if self.problem().is_some() {
            return self.ponder_problem();
        }
        // A hint is worth having on any rung, and never weaker than the opponent.
        let player =
            if self.is_computers_turn() { self.opponent() } else { self.opponent().max(offers::expert()) };
        if let Some(player) = player {
            self.thought = Thought::Searching(player.search(&self.board, self.seed_of_move()));
        }
    }

    pub(in super::super) fn think_further(&mut self, workspace: &mut [u32]) {
        match self.thought {
            Thought::Defending(_) | Thought::Solving(_) => self.think_about_problem(workspace),
            Thought::Watching(..) => self.watch(workspace),
            Thought::Reviewing(..) => self.hold_inquest(workspace),
            _ => self.think(workspace),
        }
    }

    pub(in super::super) fn further_outcome(&self) -> Option<Outcome> {
        match self.problem() {
            Some(_) => self.outcome_of_problem(),
            None => self.outcome().filter(|_| self.review().is_none()),
        }
    }

    /// What the result offers, the likeliest first.
    pub(in super::super) fn sequels(&self, stage: &Stage) -> [Option<Sequel>; 3] {
        let has_won = self.has_player_won();
        [
            offers::next(stage).filter(|_| has_won),
            self.problem().is_none().then_some(Sequel::with_action(words::REVIEW, REVIEW)),
            (!has_won).then_some(Sequel::with_action(words::UNDO, UNDO)),
        ]
    }
}
