//! Which moves are worth trying, best first.
//!
//! A node keeps only a small batch of its best untried moves and looks for more when those run out. Most
//! nodes never do, and the memory of a ply does not grow with the board.

use core::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::class::{self, Class};
use super::point::{Point, STRIDE};
use super::policy::{self, Policy};
use super::position::Position;
use super::score::Score;
use super::threats::{self, for_each_from};
use super::tuned;

const BATCH: usize = 6;
/// Puts the moves whose classes promise little after all others, so that the first batches can skip them.
const DULL_DEMOTION: i32 = 1 << 12;

/// A move under its promise, so that comparing numbers compares moves and no two are equal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Move(i32);

impl Move {
    const WORST: Self = Self(i32::MIN);
    const BEST: Self = Self(i32::MAX);

    const fn new(point: Point, promise: i32) -> Self {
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
struct Batch {
    moves: [Move; BATCH],
    ceiling: Move,
}

impl Batch {
    #[inline(always)]
    fn offer(&mut self, mut offered: Move) {
        if offered > self.moves[BATCH - 1] && offered < self.ceiling {
            for kept in &mut self.moves {
                (*kept, offered) = (offered.max(*kept), offered.min(*kept));
            }
        }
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
    killer: Point,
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
    pub(super) fn next(&mut self, position: &Position<'_>) -> Option<Move> {
        if usize::from(self.taken) >= BATCH {
            self.refill(position);
        }
        let next = self.batch[usize::from(self.taken)];
        self.taken += u8::from(next != Move::WORST);
        (next != Move::WORST).then_some(next)
    }

    #[inline(never)]
    fn refill(&mut self, position: &Position<'_>) {
        let mut batch = Batch { moves: [Move::WORST; BATCH], ceiling: self.last_of_batch() };
        if self.are_quiet() {
            self.offer_all(position, &mut batch);
        } else {
            self.offer_answers(position, &mut batch);
        }
        (self.batch, self.taken) = (batch.moves, 0);
        self.top_promise = batch.moves[0].promise().max(self.top_promise.into()) as i16;
    }

    #[inline(always)]
    fn rate(&self, policy: &Policy, point: Point, own: Class, other: Class) -> i32 {
        policy.promise(point, own, other) + if point == self.killer { tuned::KILLER_PROMISE } else { 0 }
    }

    /// One's own moves that may come first, and the blocks. Against a fork a three will do, as it brings fours.
    fn offer_answers(&self, position: &Position<'_>, batch: &mut Batch) {
        let (turn, policy) = (position.turn(), Policy::new(position, self.context));
        let mut offer = |point| {
            let (own, other) = (position.class(point, turn), position.class(point, turn.opponent()));
            batch.offer(Move::new(point, self.rate(&policy, point, own, other)));
        };
        let counter =
            if self.context == policy::FACING_FORK { class::FIRST_THREE } else { class::FIRST_FOUR };
        for_each_from(counter, position, turn, &mut offer);
        let offer_block = |point| {
            if position.class(point, turn) < counter {
                offer(point);
            }
        };
        if self.context == policy::FACING_FORK {
            threats::blocks_of_fork(position, self.fork).for_each(offer_block);
        } else {
            threats::for_each_block_of_three(position, offer_block);
        }
    }

    #[inline(never)]
    fn offer_all(&self, position: &Position<'_>, batch: &mut Batch) {
        let (turn, policy) = (position.turn(), Policy::new(position, self.context));
        let (own, other, area) =
            (position.classes(turn), position.classes(turn.opponent()), position.summary().area);
        let dull = policy.rough_promise(class::LONE, class::LONE) + tuned::DULL_MARGIN;
        let mut columns = [0; STRIDE];
        for (wanted, demotion) in [(dull..256, 0), (policy::OCCUPIED_PROMISE + 1..dull, DULL_DEMOTION)] {
            for y in area.rows() {
                let row = y * STRIDE + area.columns().start..y * STRIDE + area.columns().end;
                let count =
                    sift(&policy, &own[row.clone()], &other[row.clone()], wanted.clone(), &mut columns);
                for &column in &columns[..count] {
                    let index = row.start + usize::from(column);
                    let point = Point::from_bits(index as u32);
                    batch.offer(Move::new(
                        point,
                        self.rate(&policy, point, own[index], other[index]) - demotion,
                    ));
                }
            }
            if batch.moves[BATCH - 1] != Move::WORST {
                break;
            }
        }
    }
}

/// Lists the empty points of a row whose rough promise is `wanted`, and returns how many there are.
#[inline(never)]
fn sift(
    policy: &Policy,
    own: &[Class],
    other: &[Class],
    wanted: Range<i32>,
    columns: &mut [u8; STRIDE],
) -> usize {
    let mut count = 0;
    for (column, (&own, &other)) in own.iter().zip(other).enumerate() {
        columns[count % STRIDE] = column as u8;
        count += usize::from(wanted.contains(&policy.rough_promise(own, other)));
    }
    count
}
