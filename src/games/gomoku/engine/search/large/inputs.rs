//! What the network sees of a position: the patterns through each empty point, and the windows.
//!
//! A *window* is five points in a line that hold stones of one colour only, so it may yet become a five.

use bytemuck::{Pod, Zeroable};

use super::super::class::triangle;
use super::super::lines::{PADDING, WALL, locate};
use super::super::point::Point;
use super::super::position::Position;
use super::layout::{CLASSES, PATTERNS, SIDES};
use crate::games::gomoku::engine::grid::MAX_SIZE;
use crate::games::gomoku::engine::rules::{Rule, Stone};

/// The low bit of each point of a line.
pub(super) const LOW_BITS: u64 = 0x5555_5555_5555_5555;
/// Points are numbered densely here: a stride of 32 would put whole columns in one set of the cache.
pub(super) const CELLS: usize = (MAX_SIZE * MAX_SIZE).next_power_of_two();

/// For four points before the centre and four after it: the side as black sees it, and above it as white does.
static SIDE_OF_POINTS: [[u32; 256]; 2] = tabulate!(2, |is_after| {
    tabulate!(256, |points| side(points, is_after == 1, Stone::Black)
        | side(points, is_after == 1, Stone::White) << 16)
});
/// A pattern and its mirror image share a row.
static ROW_OF_SIDES: [u16; SIDES * SIDES] = tabulate!(SIDES * SIDES, |pair| {
    let (a, b) = (pair / SIDES, pair % SIDES);
    (PATTERNS + if a > b { triangle(a, b) } else { triangle(b, a) }) as u16
});

/// The points up to the wall, nearest first, as a number with the digits 1 (empty), 2 (own) and 3.
const fn side(points: usize, nearest_is_lowest: bool, stone: Stone) -> u32 {
    let (mut side, mut distance) = (0, 0);
    while distance < 4 {
        let digit = match points as u32 >> (2 * if nearest_is_lowest { distance } else { 3 - distance }) & 3 {
            WALL => break,
            0 => 1,
            point => 2 + (point != stone as u32 + 1) as u32,
        };
        (side, distance) = (3 * side + digit, distance + 1);
    }
    side
}

pub(super) const fn cell(point: Point) -> usize {
    (point.y() * MAX_SIZE + point.x()) % CELLS
}

pub(super) const fn role(rule: Rule, stone: Stone) -> usize {
    match rule {
        Rule::Freestyle => 0,
        Rule::ExactlyFive => 1,
        Rule::Renju => 2 + stone as usize,
    }
}

/// The row of the pattern in the eleven points in the low bits of `line`, for black and for white.
#[inline(always)]
pub(super) fn pattern_rows(line: u32) -> [usize; 2] {
    let (before, after) = (usize::from((line >> 2) as u8), usize::from((line >> 12) as u8));
    let pairs = SIDE_OF_POINTS[0][before] * SIDES as u32 + SIDE_OF_POINTS[1][after];
    [ROW_OF_SIDES[pairs as usize & 0xffff].into(), ROW_OF_SIDES[(pairs >> 16) as usize].into()]
}

/// The six rows that add up to the empty `point`, each for black and for white.
#[inline(always)]
pub(super) fn point_rows(position: &Position<'_>, point: Point) -> [[usize; 2]; 6] {
    let pattern = |direction| {
        let (line, place) = locate(point, direction);
        (position.cells.lines.whole(line) >> (2 * place)) as u32
    };
    let first = |stone| CLASSES + role(position.root.rule, stone) * 2 * 256;
    let class = |stone| usize::from(position.class(point, stone));
    let (black, white) = (first(Stone::Black), first(Stone::White));
    [
        pattern_rows(pattern(0)),
        pattern_rows(pattern(1)),
        pattern_rows(pattern(2)),
        pattern_rows(pattern(3)),
        [black + class(Stone::Black), white + class(Stone::White)],
        [black + 256 + class(Stone::White), white + 256 + class(Stone::Black)],
    ]
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(4))]
pub(super) struct Window {
    /// The first point's cell, and above it the step to the next.
    first_and_step: u16,
    pub(super) line: u8,
    /// The stones are in bits 2, 4, 6, 1 and 3, and the blocked ends in bits 0 and 5.
    pub(super) kind: u8,
}

impl Window {
    #[inline(always)]
    pub(super) fn cell(self, place: usize) -> usize {
        let packed = usize::from(self.first_and_step);
        (packed + place * (packed / CELLS)) % CELLS
    }
}

/// Visits the windows of `stone` in the line of this `number`.
#[inline(always)]
pub(super) fn for_each_window(
    position: &Position<'_>,
    number: usize,
    stone: Stone,
    mut visit: impl FnMut(Window),
) {
    // The cell at the line's place 0, which may be off the board.
    let (origin, step) = match number / MAX_SIZE {
        0 => (number * MAX_SIZE, 1),
        1 => (number - MAX_SIZE, MAX_SIZE),
        2 | 3 => (number + CELLS - 3 * MAX_SIZE, MAX_SIZE + 1),
        _ => (number - 4 * MAX_SIZE, MAX_SIZE - 1),
    };
    // Each window is now at the bit of the point before it.
    let line = position.cells.lines.whole(number) >> (2 * (PADDING - 1));
    let (own, blocked) = (line >> stone as u32 & LOW_BITS, line >> stone.opponent() as u32 & LOW_BITS);
    let any_of_five = |points: u64| points >> 2 | points >> 4 | points >> 6 | points >> 8 | points >> 10;
    let mut starts = any_of_five(own) & !any_of_five(blocked);
    while starts != 0 {
        let shift = starts.trailing_zeros();
        starts &= starts - 1;
        let bits = own >> shift & 0x554 | blocked >> shift & 0x1001;
        let first = (origin + shift as usize / 2 * step) % CELLS;
        visit(Window {
            first_and_step: (step * CELLS + first) as u16,
            line: number as u8,
            kind: (bits | bits >> 7) as u8 & 127,
        });
    }
}
