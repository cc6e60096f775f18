//! The stones, as rows, columns and diagonals at two bits a point.

use bytemuck::{Pod, Zeroable};

use super::point::Point;
use crate::games::gomoku::engine::grid::MAX_SIZE;
use crate::games::gomoku::engine::rules::Stone;

/// The two bits of a point that is off the board. Empty is 0, black 1 and white 2.
pub(super) const WALL: u32 = 3;
/// Points of wall before the first point of a line, so that every point has five neighbours a side.
pub(super) const PADDING: usize = 5;

/// Stored inverted, so that cleared memory is all wall.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Lines([[u32; 2]; 128]);

/// The line through `point` in `direction`, and the point's place along it.
#[inline(always)]
pub(super) fn locate(point: Point, direction: usize) -> (usize, usize) {
    let (x, y) = (point.x(), point.y());
    let (line, place) = match direction {
        0 => (y, x),
        1 => (MAX_SIZE + x, y),
        2 => (3 * MAX_SIZE + x - y, y),
        _ => (4 * MAX_SIZE + x + y, y),
    };
    (line % 128, place)
}

/// Whether the middle of the eleven points in the low bits of `window` is empty.
#[inline(always)]
pub(super) const fn is_centre_empty(window: u32) -> bool {
    window >> 10 & 3 == 0
}

impl Lines {
    /// Turns a point of wall into a point of the board.
    pub(super) fn lay(&mut self, point: Point, stone: Option<Stone>) {
        self.flip(point, WALL ^ stone.map_or(0, |stone| stone as u32 + 1));
    }

    /// Puts a stone on an empty point, or takes it off again.
    #[inline(always)]
    pub(super) fn toggle(&mut self, point: Point, stone: Stone) {
        self.flip(point, stone as u32 + 1);
    }

    fn flip(&mut self, point: Point, bits: u32) {
        self.flip_in_line(point, 0, bits);
        self.flip_in_line(point, 1, bits);
        self.flip_in_line(point, 2, bits);
        self.flip_in_line(point, 3, bits);
    }

    #[inline(always)]
    fn flip_in_line(&mut self, point: Point, direction: usize, bits: u32) {
        let (line, place) = locate(point, direction);
        let shift = 2 * (PADDING + place);
        self.0[line][shift / 32 % 2] ^= bits << (shift % 32);
    }

    /// Sixteen points of a line, of which the sixth lies `steps` from `point`.
    #[inline(always)]
    pub(super) fn window(&self, point: Point, direction: usize, steps: i32) -> u32 {
        let (line, place) = locate(point, direction);
        let (shift, words) = ((2 * (place as i32 + steps)) as u32, &self.0[line]);
        // A rotation of both words, spelt out because a 32-bit chip would call a routine for it.
        let (low, high) = (words[shift as usize / 32 % 2], words[!shift as usize / 32 % 2]);
        !(low >> (shift % 32) | high << 1 << (31 - shift % 32))
    }

    /// A whole line, with the wall before and after it.
    #[cfg(feature = "gomoku-large")]
    #[inline(always)]
    pub(super) fn whole(&self, line: usize) -> u64 {
        let [low, high] = self.0[line % 128];
        !(u64::from(high) << 32 | u64::from(low))
    }

    /// The number of the colour whose stone is on `point`, a point of the board.
    pub(super) fn colour(&self, point: Point) -> Option<u32> {
        (self.window(point, 0, 0) >> (2 * PADDING) & WALL).checked_sub(1)
    }

    /// The four lines around `point`.
    #[inline(always)]
    pub(super) fn around(&self, point: Point) -> [u32; 4] {
        [
            self.window(point, 0, 0),
            self.window(point, 1, 0),
            self.window(point, 2, 0),
            self.window(point, 3, 0),
        ]
    }
}
