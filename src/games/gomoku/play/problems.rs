//! A problem: the player has so many moves to make five, and the computer holds out as long as it can.

use core::task::Poll;

use bytemuck::{Pod, Zeroable};

use super::{Play, Refusal, Thought, Warning};
use crate::codec::{Reader, Writer};
use crate::game::{Outcome, Step};
use crate::games::gomoku::engine::{Inquiry, Level, Opponent, Problem, Resistance, Spot, Stone};
use crate::games::gomoku::{offers, words};

/// What outlasts a game, as it is saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(in super::super) struct Achievements {
    /// One more than the option of the strongest opponent that was beaten. Any other value is none.
    beaten: u8,
    solved: [u8; Problem::COUNT.div_ceil(8) as usize],
}

impl Achievements {
    /// Until there is something to tell, a save has no section for them.
    pub(in super::super) fn save(&self, writer: &mut Writer<'_>) {
        if *self != Self::default() {
            writer.bytes(bytemuck::bytes_of(self));
        }
    }

    pub(in super::super) fn restore(&mut self, reader: &mut Reader<'_>) {
        *self = bytemuck::cast(reader.array::<{ size_of::<Self>() }>().unwrap_or_default());
    }

    /// It is still saved, or the old section would be carried over.
    pub(in super::super) fn clear(&mut self) {
        *self = Self { beaten: if *self == Self::default() { 0 } else { u8::MAX }, ..Self::default() };
    }

    pub(in super::super) fn has_solved(&self, problem: Problem) -> bool {
        let index = usize::from(problem.number() - 1);
        self.solved[index / 8] >> (index % 8) & 1 == 1
    }

    pub(super) fn note_solved(&mut self, problem: Problem) {
        let index = usize::from(problem.number() - 1);
        self.solved[index / 8] |= 1 << (index % 8);
    }

    /// Legend counts as the top rung here, so that no lesser win takes its place.
    pub(in super::super) fn highest_beaten(&self) -> Option<Opponent> {
        let top = offers::LADDER[offers::RUNGS - 1];
        offers::opponent(if self.has_beaten_legend() { top } else { self.beaten.wrapping_sub(1) })
    }

    pub(in super::super) fn has_beaten_legend(&self) -> bool {
        self.beaten == offers::LEGEND + 1
    }

    #[cfg(feature = "gomoku-large")]
    pub(super) fn note_legend_beaten(&mut self) {
        self.beaten = offers::LEGEND + 1;
    }

    pub(super) fn note_beaten(&mut self, option: u8) {
        if offers::opponent(option) > self.highest_beaten() {
            self.beaten = option + 1;
        }
    }
}

impl Play {
    pub(in super::super) fn problem(&self) -> Option<Problem> {
        Problem::from_number(self.options.problem)
    }

    /// Lays a problem's stones, unless a restored game begins with them.
    pub(in super::super) fn arrange_problem(&mut self) {
        let Some(problem) = self.problem() else { return };
        let count = problem.stones().len();
        if !self.board.moves().take(count).eq(problem.stones()) {
            self.start(self.options, self.seed);
            problem.stones().for_each(|spot| _ = self.board.place(spot));
            // In the middle of the stones, a small screen shows them all.
            let middle = |coordinate: fn(Spot) -> u8| {
                let values = || problem.stones().map(coordinate);
                values().min().unwrap_or(0).midpoint(values().max().unwrap_or(0) + 1)
            };
            self.point_at(Spot::new(middle(|spot| spot.x), middle(|spot| spot.y)));
        }
        self.options.computer = Some(if count.is_multiple_of(2) { Stone::White } else { Stone::Black });
        if self.is_computers_turn() {
            self.begin_turn();
        }
    }

    /// The player's stones in a problem.
    fn moves_used(&self) -> usize {
        self.problem()
            .map_or(0, |problem| self.board.moves().len().saturating_sub(problem.stones().len()).div_ceil(2))
    }

    pub(in super::super) fn moves_left(&self) -> u8 {
        usize::from(self.problem().map_or(0, Problem::moves)).saturating_sub(self.moves_used()) as u8
    }

    /// Older firmware lets two players go on from a problem for as long as they like.
    pub(super) fn has_overrun(&self) -> bool {
        self.problem().is_some_and(|problem| self.moves_used() > problem.moves().into())
    }

    /// It stops at the problem's own stones. It is no more of an aid than starting again.
    pub(super) fn undo_in_problem(&mut self, step: &mut Step<'_>) {
        let was_aided = self.is_aided;
        if self.moves_used() == 0 || self.undo(step).is_err() {
            self.refuse(Refusal::NothingToUndo, step);
        }
        self.is_aided = was_aided;
    }

    pub(super) fn ponder_problem(&mut self) {
        self.thought = if self.is_computers_turn() {
            Thought::Defending(Resistance::new(self.moves_left()))
        } else {
            Thought::Solving(Inquiry::NEW)
        };
    }

    pub(super) fn think_about_problem(&mut self, workspace: &mut [u32]) {
        let (board, question) = (&self.board, (self.board.turn(), self.moves_left()));
        let mut is_indifferent = false;
        let answer = self.answers.think(|| match &mut self.thought {
            Thought::Defending(resistance) => {
                let Poll::Ready(spot) = resistance.think(board, workspace) else { return None };
                is_indifferent = spot.is_none();
                spot
            }
            // A recording notes a hint that found nothing as a point that is taken.
            Thought::Solving(inquiry) => match inquiry.win(board, question, workspace) {
                Poll::Ready(spot) => spot.or(board.last_move()),
                Poll::Pending => None,
            },
            _ => None,
        });
        match answer {
            Some(spot) if self.board.check(spot).is_ok() => self.thought = Thought::Found(spot),
            Some(_) if !self.is_computers_turn() => self.thought = Thought::Watched(Some(Warning::NoWin)),
            // Then any move that looks sensible will do.
            _ if is_indifferent => self.search(Level::Four),
            _ => {}
        }
    }

    pub(super) fn outcome_of_problem(&self) -> Option<Outcome> {
        if self.has_player_won() {
            return Some(Outcome::won(if self.is_aided { words::FOUND_WITH_HINT } else { words::SOLVED }));
        }
        let is_out_of_moves = self.moves_left() == 0 && !self.is_computers_turn();
        (self.is_over() || is_out_of_moves).then_some(Outcome::lost(words::NOT_SOLVED))
    }
}
