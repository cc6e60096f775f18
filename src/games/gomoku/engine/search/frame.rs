//! One node's state, and its rules for how many moves to try and how deeply.

use bytemuck::{Pod, Zeroable};

use super::depth::PLY;
use super::guide::Guide;
use super::moves::{Move, Moves};
use super::point::Point;
use super::position::Position;
use super::score::{LIKELY_WIN, Score};
use super::{class, policy};

/// What a parent expects of a node.
pub(super) mod expect {
    /// An exact score: the node is on the principal variation.
    pub(in super::super) const SCORE: u8 = 0;
    pub(in super::super) const FAIL_HIGH: u8 = 1;
    pub(in super::super) const FAIL_LOW: u8 = 2;
}

/// Flags are bytes because the workspace may hold any bits.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Frame {
    pub(super) moves: Moves,
    pub(super) alpha: i16,
    pub(super) beta: i16,
    pub(super) depth: i16,
    pub(super) estimate: i16,
    pub(super) best_score: i16,
    /// The depth that the current move gets if a reduced search says it is good.
    pub(super) full_child_depth: i16,
    pub(super) best_move: Point,
    /// Tried before any moves are generated.
    pub(super) first_move: Point,
    /// The last quiet move that refuted a node of this ply.
    pub(super) killer: Point,
    pub(super) tried: u16,
    pub(super) expectation: u8,
    /// The node has been opened, and goes on with its next move.
    pub(super) is_open: u8,
    /// It blocks a five, so there is nothing to choose or to remember.
    pub(super) is_forced: u8,
    /// The current move is being searched less deeply than `full_child_depth`.
    pub(super) is_reduced: u8,
}

/// A move to search.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) point: Point,
    /// The depth that the move uses up.
    pub(super) cost: i32,
    /// How much more its first search leaves out.
    pub(super) reduction: i32,
}

/// Sixteen times the natural logarithm.
fn log(number: i32) -> i32 {
    const LOGS: [u8; 32] = [
        0, 0, 11, 18, 22, 26, 29, 31, 33, 35, 37, 38, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 49, 50, 51, 52,
        52, 53, 53, 54, 54, 55,
    ];
    LOGS[number.clamp(0, 31) as usize].into()
}

impl Frame {
    pub(super) fn window(&self) -> (Score, Score) {
        (self.alpha.into(), self.beta.into())
    }

    /// The next legal move that is worth trying.
    pub(super) fn choose(&mut self, position: &Position<'_>, guide: &mut impl Guide) -> Option<Choice> {
        let is_root = position.ply == 0;
        if self.tried == 0 && guide.admits(position, self.first_move) {
            let cost = self.cost(position, self.first_move, guide);
            return Some(Choice { point: self.first_move, cost, reduction: 0 });
        }
        while !self.has_tried_enough(is_root, guide) {
            let next = self.moves.next(|moves, batch| guide.offer(position, moves, batch))?;
            if !is_root && self.is_too_unlikely(next, guide) {
                break;
            }
            let point = next.point();
            if point != self.first_move && guide.admits(position, point) {
                return Some(Choice {
                    point,
                    cost: self.cost(position, point, guide),
                    reduction: self.reduction(position, next, guide),
                });
            }
        }
        None
    }

    fn is_losing(&self) -> bool {
        Score::from(self.best_score) <= -LIKELY_WIN
    }

    /// A node whose moves all lose tries more of them, and all of them where that can prove the loss cheaply.
    pub(super) fn has_tried_enough(&self, is_root: bool, guide: &impl Guide) -> bool {
        let usual = (guide.tuned().moves_base + guide.tuned().moves_slope * i32::from(self.depth) / PLY) / 16;
        let limit = match (self.is_losing(), is_root) {
            (true, _) if is_root || !self.moves.are_quiet() => return false,
            (true, _) => 2 * usual + guide.tuned().desperate_moves,
            (false, true) => usual + usual / 2 + guide.tuned().root_moves,
            (false, false) => usual,
        };
        i32::from(self.tried) >= limit
    }

    /// How much less the move promises than the node's best.
    fn gap(&self, next: Move) -> i32 {
        (i32::from(self.moves.top_promise) - next.promise()).min(8 * policy::UNIT)
    }

    fn is_too_unlikely(&self, next: Move, guide: &impl Guide) -> bool {
        !self.is_losing()
            && self.gap(next) > guide.tuned().gap_base + guide.tuned().gap_slope * i32::from(self.depth) / PLY
    }

    /// Forcing moves and their answers cost less depth, since there are few of them.
    fn cost(&self, position: &Position<'_>, point: Point, guide: &impl Guide) -> i32 {
        match (position.class(point, position.turn()), self.moves.context) {
            (class::FIRST_FOUR.., _) => guide.tuned().four_cost,
            (_, policy::FACING_THREE) => guide.tuned().three_answer_cost,
            (_, policy::FACING_FORK) => guide.tuned().fork_answer_cost,
            _ => PLY,
        }
    }

    fn reduction(&self, position: &Position<'_>, next: Move, guide: &impl Guide) -> i32 {
        if self.tried == 0 {
            let is_ahead = self.expectation == expect::FAIL_HIGH && self.estimate > self.beta;
            return if is_ahead { guide.tuned().lead_reduction } else { 0 };
        }
        let lateness = log(i32::from(self.depth) / PLY + 1) * log(i32::from(self.tried) + 1);
        let is_four = position.class(next.point(), position.turn()) >= class::FIRST_FOUR;
        let by_expectation = match self.expectation {
            expect::SCORE => -guide.tuned().principal_relief,
            expect::FAIL_HIGH => guide.tuned().cut_reduction,
            _ => 0,
        };
        let reduction = lateness * guide.tuned().late_reduction / 256
            + self.gap(next) * guide.tuned().gap_reduction / policy::UNIT
            + i32::from(is_four) * guide.tuned().four_reduction
            + by_expectation;
        reduction.max(0)
    }
}
