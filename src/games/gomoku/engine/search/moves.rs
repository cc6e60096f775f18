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
use super::{shape, tuned};
use crate::games::gomoku::engine::grid::MAX_SIZE;
use crate::games::gomoku::engine::rules::Stone;

const BATCH: usize = 6;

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
    /// Before the first batch, its last entry is the best of all moves.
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
        match winning_fork(position) {
            Some(fork) => Self::with_context(policy::FACING_FORK, fork, killer),
            None => Self::with_context(policy::quiet_context(estimate), Point::NONE, killer),
        }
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
        let mut batch = Batch { moves: [Move::WORST; BATCH], ceiling: self.batch[BATCH - 1] };
        match self.context {
            policy::FACING_THREE => self.offer_answers_to_three(position, &mut batch),
            policy::FACING_FORK => self.offer_answers_to_fork(position, &mut batch),
            _ => self.offer_all(position, &mut batch),
        }
        (self.batch, self.taken) = (batch.moves, 0);
        self.top_promise = batch.moves[0].promise().max(self.top_promise.into()) as i16;
    }

    fn offer(&self, point: Point, position: &Position<'_>, policy: &Policy, batch: &mut Batch) {
        let turn = position.turn();
        let promise =
            policy.promise(point, position.class(point, turn), position.class(point, turn.opponent()));
        batch.offer(Move::new(point, promise + if point == self.killer { tuned::KILLER_PROMISE } else { 0 }));
    }

    /// One's own fours, and the blocks that leave the opponent no winning four.
    fn offer_answers_to_three(&self, position: &Position<'_>, batch: &mut Batch) {
        let (turn, policy) = (position.turn(), Policy::new(position, self.context));
        let other = turn.opponent();
        // Heeding only some of the threats lets through a block that fails, which the search then finds out.
        let mut threats = heapless::Vec::<Point, 6>::new();
        for_each_from(class::DOUBLE_FOUR, position, other, &mut |point| _ = threats.push(point));
        // A block lies in a five with three of the opponent's stones, so it is a four of theirs.
        for_each_from(class::FIRST_FOUR, position, other, &mut |block| {
            let is_stopped = |&threat: &Point| {
                let is_spoilt = |line| position.class_if_blocked(threat, line, other) < class::DOUBLE_FOUR;
                threat == block || threat.line_to(block).is_some_and(is_spoilt)
            };
            if position.class(block, turn) < class::FIRST_FOUR && threats.iter().all(is_stopped) {
                self.offer(block, position, &policy, batch);
            }
        });
        if position.threats().0.has_four() {
            for_each_from(class::FIRST_FOUR, position, turn, &mut |four| {
                self.offer(four, position, &policy, batch)
            });
        }
    }

    /// One's own threes and fours, which may come to interrupt the fork, and the points of its lines.
    fn offer_answers_to_fork(&self, position: &Position<'_>, batch: &mut Batch) {
        let (turn, policy) = (position.turn(), Policy::new(position, self.context));
        let mut offer = |point| self.offer(point, position, &policy, batch);
        for_each_from(class::FIRST_THREE, position, turn, &mut offer);
        let lines =
            (0..4).filter(|&line| position.shape(self.fork, line, turn.opponent()) >= shape::OPEN_THREE);
        let blocks = lines.flat_map(|line| neighbours_from(shape::THREE, position, self.fork, line));
        blocks
            .chain([self.fork])
            .filter(|&point| position.class(point, turn) < class::FIRST_THREE)
            .for_each(offer);
    }

    #[inline(never)]
    fn offer_all(&self, position: &Position<'_>, batch: &mut Batch) {
        /// Moves whose classes promise little come after all others, so the first batches can skip them.
        const DEMOTION: i32 = 1 << 12;
        let (turn, policy) = (position.turn(), Policy::new(position, self.context));
        let (own, other, area) =
            (position.classes(turn), position.classes(turn.opponent()), position.summary().area);
        let dull = policy.rough_promise(class::LONE, class::LONE) + tuned::DULL_MARGIN;
        for (wanted, demotion) in [(dull..256, 0), (-256..dull, DEMOTION)] {
            for y in area.rows() {
                let row = y * STRIDE + area.columns().start..y * STRIDE + area.columns().end;
                let mut columns = [0; STRIDE];
                let count =
                    sift(&policy, &own[row.clone()], &other[row.clone()], wanted.clone(), &mut columns);
                for &column in &columns[..count] {
                    let index = row.start + usize::from(column);
                    let point = Point::from_bits(index as u32);
                    let bonus = if point == self.killer { tuned::KILLER_PROMISE } else { 0 };
                    batch.offer(Move::new(
                        point,
                        policy.promise(point, own[index], other[index]) + bonus - demotion,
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
        count += usize::from(
            ((policy.rough_promise(own, other) - wanted.start) as u32) < (wanted.end - wanted.start) as u32,
        );
    }
    count
}

/// A fork of the opponent's that wins if it is ignored.
fn winning_fork(position: &Position<'_>) -> Option<Point> {
    let (turn, (own, other)) = (position.turn(), position.threats());
    // Black's three may be false in renju.
    if !other.has_fork() || position.root.rule.has_bans(turn.opponent()) {
        return None;
    }
    let mut found = None;
    for_each_from(class::DOUBLE_THREE, position, turn.opponent(), &mut |fork| {
        let class = position.class(fork, turn.opponent());
        let cannot_be_blocked_with_a_four = || {
            let lines = (0..4).filter(|&line| position.shape(fork, line, turn.opponent()) == shape::FOUR);
            let mut blocks = lines.flat_map(|line| neighbours_from(shape::FOUR, position, fork, line));
            blocks.all(|block| position.class(block, turn) < class::FIRST_FOUR)
        };
        if class >= class::FOUR_THREE && (!own.has_four() || cannot_be_blocked_with_a_four())
            || class == class::DOUBLE_THREE && !own.has_four() && found.is_none()
        {
            found = Some(fork);
        }
    });
    found
}

/// The empty points near `centre` in one line where the opponent would make at least `weakest` in that line.
fn neighbours_from(
    weakest: shape::Shape,
    position: &Position<'_>,
    centre: Point,
    direction: usize,
) -> impl Iterator<Item = Point> {
    let other = position.turn().opponent();
    let points = [-4, -3, -2, -1, 1, 2, 3, 4]
        .into_iter()
        .map(move |steps| centre.offset(steps * Point::step(direction)));
    points
        .filter(move |&point| position.is_empty(point) && position.shape(point, direction, other) >= weakest)
}

/// Visits the points where `stone` has a class of at least `weakest`, testing four at a time.
#[inline(never)]
pub(super) fn for_each_from(
    weakest: Class,
    position: &Position<'_>,
    stone: Stone,
    visit: &mut dyn FnMut(Point),
) {
    const EACH_BYTE: u32 = 0x0101_0101;
    const TOP_BITS: u32 = 0x80 * EACH_BYTE;
    let (summary, words) = (position.summary(), bytemuck::cast_slice::<Class, u32>(position.classes(stone)));
    let mut rows =
        if weakest >= class::DOUBLE_THREE { summary.threat_rows[stone as usize] } else { u32::MAX };
    let (lift, top_bit_suffices) =
        ((0x80 - u32::from(weakest & 0x7f)) * EACH_BYTE, if weakest < 0x80 { TOP_BITS } else { 0 });
    for (y, row) in words.as_chunks::<{ STRIDE / 4 }>().0.iter().enumerate() {
        if rows & 1 != 0 {
            for (column, word) in row[..MAX_SIZE / 4].iter().enumerate() {
                let word = u32::from_le(*word);
                let mut hits = TOP_BITS & ((word & !TOP_BITS) + lift) & (word | top_bit_suffices)
                    | word & top_bit_suffices;
                while hits != 0 {
                    let lowest = hits & hits.wrapping_neg();
                    hits ^= lowest;
                    // The product's top byte is the number of the byte that `lowest` is in.
                    let byte = (lowest >> 7).wrapping_mul(0x0001_0203) >> 24;
                    visit(Point::new(4 * column + byte as usize, y));
                }
            }
        }
        rows >>= 1;
        if rows == 0 {
            break;
        }
    }
}
