//! Which moves are worth trying, best first.
//!
//! A node keeps only a small batch of its best untried moves and looks for more when those run out. Most
//! nodes never do, and the memory of a ply does not grow with the board.

use bytemuck::{Pod, Zeroable};

use super::class;
use super::point::Point;
use super::policy;
use super::position::Position;
use super::score::Score;
use super::threats::{self, for_each_from};

const BATCH: usize = 6;
/// Puts the moves whose classes promise little after all others, so that the first batches can skip them.
pub(super) const DULL_DEMOTION: i32 = 1 << 12;

/// A move under its promise, so that comparing numbers compares moves and no two are equal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Move(i32);

impl Move {
    pub(super) const WORST: Self = Self(i32::MIN);
    pub(super) const BEST: Self = Self(i32::MAX);

    pub(super) const fn new(point: Point, promise: i32) -> Self {
        Self(promise << Point::BITS | point.index() as i32)
    }

    pub(super) const fn point(self) -> Point {
        Point::from_bits(self.0 as u32)
    }

    pub(super) const fn promise(self) -> i32 {
        self.0 >> Point::BITS
    }
}

/// The best few moves below a ceiling.
pub(super) struct Batch {
    moves: [Move; BATCH],
    ceiling: Move,
}

impl Batch {
    #[inline(always)]
    pub(super) fn offer(&mut self, mut offered: Move) {
        if offered > self.moves[BATCH - 1] && offered < self.ceiling {
            for kept in &mut self.moves {
                (*kept, offered) = (offered.max(*kept), offered.min(*kept));
            }
        }
    }

    #[inline(always)]
    pub(super) fn is_full(&self) -> bool {
        self.moves[BATCH - 1] != Move::WORST
    }
}

/// The untried moves of one node.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Moves {
    batch: [Move; BATCH],
    /// The opponent's fork that must be answered, in that context.
    fork: Point,
    /// A move that refuted a sibling.
    pub(super) killer: Point,
    pub(super) top_promise: i16,
    taken: u8,
    pub(super) context: u8,
}

impl Moves {
    const fn with_context(context: u8, fork: Point, killer: Point) -> Self {
        Self { batch: [Move::BEST; BATCH], fork, killer, top_promise: i16::MIN, taken: BATCH as u8, context }
    }

    /// Every move that does not lose at once to a threat on the board. No five may be threatened.
    pub(super) fn all(position: &Position<'_>, estimate: Score, killer: Point) -> Self {
        if position.threats().1.has_winning_four() {
            return Self::with_context(policy::FACING_THREE, Point::NONE, killer);
        }
        match threats::winning_fork(position) {
            Some(fork) => Self::with_context(policy::FACING_FORK, fork, killer),
            None => Self::with_context(policy::quiet_context(estimate), Point::NONE, killer),
        }
    }

    /// There is no threat to answer, so every point is a candidate.
    pub(super) const fn are_quiet(&self) -> bool {
        self.context < policy::FACING_FORK
    }

    /// The ceiling of the next batch.
    pub(super) const fn last_of_batch(&self) -> Move {
        self.batch[BATCH - 1]
    }

    /// Roughly the thousands of cycles that a Cortex-M0+ took to find this batch.
    pub(super) fn effort(&self, position: &Position<'_>) -> u32 {
        let area = position.summary().area;
        let passes = if self.last_of_batch().promise() < -DULL_DEMOTION / 2 { 2 } else { 1 };
        3 + if self.are_quiet() { (passes * area.rows().len() * area.columns().len() / 20) as u32 } else { 0 }
    }

    /// The best untried move. It is empty, but renju may forbid it.
    #[inline(always)]
    pub(super) fn next(&mut self, offer: impl FnOnce(&Self, &mut Batch)) -> Option<Move> {
        if usize::from(self.taken) >= BATCH {
            self.refill(offer);
        }
        let next = self.batch[usize::from(self.taken)];
        self.taken += u8::from(next != Move::WORST);
        (next != Move::WORST).then_some(next)
    }

    #[inline(never)]
    fn refill(&mut self, offer: impl FnOnce(&Self, &mut Batch)) {
        let mut batch = Batch { moves: [Move::WORST; BATCH], ceiling: self.last_of_batch() };
        offer(self, &mut batch);
        (self.batch, self.taken) = (batch.moves, 0);
        self.top_promise = batch.moves[0].promise().max(self.top_promise.into()) as i16;
    }

    /// One's own moves that may come first, and the blocks. Against a fork a three will do, as it brings fours.
    #[inline(always)]
    pub(super) fn for_each_answer(&self, position: &Position<'_>, mut visit: impl FnMut(Point)) {
        let turn = position.turn();
        let counter =
            if self.context == policy::FACING_FORK { class::FIRST_THREE } else { class::FIRST_FOUR };
        for_each_from(counter, position, turn, &mut visit);
        let visit_block = |point| {
            if position.class(point, turn) < counter {
                visit(point);
            }
        };
        if self.context == policy::FACING_FORK {
            threats::blocks_of_fork(position, self.fork).for_each(visit_block);
        } else {
            threats::for_each_block_of_three(position, visit_block);
        }
    }
}
