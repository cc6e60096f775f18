//! Finds the threats that [`Threats`](super::class::Threats) only counts, and the points that stop them.

use heapless::Vec;

use super::class::{self, Class};
use super::point::{Point, STRIDE};
use super::position::Position;
use super::shape::{self, Shape};
use crate::games::gomoku::engine::grid::MAX_SIZE;
use crate::games::gomoku::engine::rules::Stone;

/// The top bit of each byte of `word` that is at least `least`.
#[inline(always)]
fn bytes_from(least: u8, word: u32) -> u32 {
    const TOP_BITS: u32 = 0x8080_8080;
    // Lifts the low seven bits of each byte so that they carry into the top one if they are high enough.
    let lifted = (word & !TOP_BITS) + (0x80 - u32::from(least & 0x7f)) * 0x0101_0101;
    TOP_BITS & if least < 0x80 { lifted | word } else { lifted & word }
}

/// Visits the points where `stone` has a class of at least `weakest`, testing four at a time.
#[inline(never)]
pub(super) fn for_each_from(
    weakest: Class,
    position: &Position<'_>,
    stone: Stone,
    visit: &mut dyn FnMut(Point),
) {
    let threat_rows = position.summary().totals[stone as usize].threat_rows;
    let mut rows = if weakest >= class::DOUBLE_THREE { threat_rows } else { u32::MAX };
    let words: &[u32] = bytemuck::cast_slice(position.classes(stone));
    for (y, row) in words.as_chunks::<{ STRIDE / 4 }>().0.iter().enumerate() {
        if rows & 1 != 0 {
            for (column, word) in row[..MAX_SIZE / 4].iter().enumerate() {
                let mut hits = bytes_from(weakest, u32::from_le(*word));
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

/// Visits the points that leave the opponent no winning four.
pub(super) fn for_each_block_of_three(position: &Position<'_>, mut visit: impl FnMut(Point)) {
    let other = position.turn().opponent();
    // Heeding only some of the threats lets through a block that fails, which the search then finds out.
    let mut threats = Vec::<Point, 6>::new();
    for_each_from(class::DOUBLE_FOUR, position, other, &mut |point| _ = threats.push(point));
    // A block lies in a five with three of the opponent's stones, so it is a four of theirs.
    for_each_from(class::FIRST_FOUR, position, other, &mut |block| {
        let is_stopped = |&threat: &Point| {
            let is_spoilt = |line| position.class_if_blocked(threat, line, other) < class::DOUBLE_FOUR;
            threat == block || threat.line_to(block).is_some_and(is_spoilt)
        };
        if threats.iter().all(is_stopped) {
            visit(block);
        }
    });
}

/// A fork of the opponent's that wins if it is ignored.
pub(super) fn winning_fork(position: &Position<'_>) -> Option<Point> {
    let (turn, (own, other)) = (position.turn(), position.threats());
    // Black's three may be false in renju.
    if !other.has_fork() || position.root.rule.has_bans(turn.opponent()) {
        return None;
    }
    let mut found = None;
    for_each_from(class::DOUBLE_THREE, position, turn.opponent(), &mut |fork| {
        let is_block_a_four = || {
            let mut blocks = in_lines_of(fork, position, shape::FOUR, shape::FOUR);
            blocks.any(|block| position.class(block, turn) >= class::FIRST_FOUR)
        };
        match position.class(fork, turn.opponent()) {
            class::FOUR_THREE.. if !own.has_four() || !is_block_a_four() => found = Some(fork),
            class::DOUBLE_THREE if !own.has_four() => found = found.or(Some(fork)),
            _ => {}
        }
    });
    found
}

/// The points that may spoil the opponent's `fork`.
pub(super) fn blocks_of_fork(position: &Position<'_>, fork: Point) -> impl Iterator<Item = Point> {
    in_lines_of(fork, position, shape::OPEN_THREE, shape::THREE).chain([fork])
}

/// In each line where the opponent has at least `at_fork`, the points near `fork` with at least `nearby`.
fn in_lines_of(
    fork: Point,
    position: &Position<'_>,
    at_fork: Shape,
    nearby: Shape,
) -> impl Iterator<Item = Point> {
    let shape = |point, direction| position.shape(point, direction, position.turn().opponent());
    (0..4).filter(move |&direction| shape(fork, direction) >= at_fork).flat_map(move |direction| {
        let points =
            [-4, -3, -2, -1, 1, 2, 3, 4].iter().map(move |steps| fork.offset(steps * Point::step(direction)));
        points.filter(move |&point| position.is_empty(point) && shape(point, direction) >= nearby)
    })
}
