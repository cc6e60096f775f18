//! The network's first layer and the list of windows, brought up to date only when a position is judged.
//!
//! It compares the stones with those that it saw last, so the search makes and unmakes moves without it.

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::super::class::FIRST_TWO;
use super::super::lines::{PADDING, locate};
use super::super::point::{Point, STRIDE};
use super::super::position::Position;
use super::inputs::{self, CELLS, LOW_BITS, Window, cell};
use super::layout::{FINE_BITS, MAX_POINT, ROWS, Row, UNIT_BITS};
use super::vectors::{Lanes, Vector, activate, load};
use crate::games::gomoku::engine::grid::MAX_SIZE;
use crate::games::gomoku::engine::rules::Stone;

/// The largest board has 1,152 places for a five.
const MAX_WINDOWS: usize = 2048;

/// All zeros has seen a board with no points at all.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Field {
    /// For black and for white. Zero unless the point is counted.
    pub(super) points: [[Lanes; 2]; CELLS],
    pub(super) sums: [Lanes; 2],
    windows: [[Window; MAX_WINDOWS]; 2],
    /// The board's rows, inverted.
    seen: [u64; MAX_SIZE],
    /// A bit for each empty point where either colour would make a two or more.
    pub(super) counted: [u32; MAX_SIZE],
    window_counts: [u64; 2],
}

/// The numbers of the bits that are set, lowest first.
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

impl Field {
    #[inline(always)]
    pub(super) fn windows(&self, stone: Stone) -> &[Window] {
        &self.windows[stone as usize][..self.window_counts[stone as usize] as usize % MAX_WINDOWS]
    }

    #[inline(always)]
    pub(super) fn update<S: Simd>(&mut self, simd: S, rows: &[Row; ROWS], position: &Position<'_>) {
        // Rows and bits are padded, so that a star near the edge needs no care.
        let (mut stale_points, mut stale_lines) = ([0_u32; MAX_SIZE + 2 * PADDING], [0_u64; 2]);
        let reach = position.shapes.reach();
        let mut changed_rows = 0;
        for (y, &seen) in self.seen.iter().enumerate() {
            changed_rows |= u64::from(seen != !position.cells.lines.whole(y)) << y;
        }
        let mut stale_rows = 0;
        for y in ones(changed_rows) {
            let now = !position.cells.lines.whole(y);
            let flipped = (core::mem::replace(&mut self.seen[y], now) ^ now) >> (2 * PADDING);
            for x in ones((flipped | flipped >> 1) & LOW_BITS).map(|bit| bit / 2) {
                let (centre, bit) = (y + PADDING, 1 << (x + PADDING));
                stale_points[centre] |= (bit << (reach + 1)) - (bit >> reach);
                for distance in 1..=reach {
                    let star = bit | bit << distance | bit >> distance;
                    stale_points[centre - distance] |= star;
                    stale_points[centre + distance] |= star;
                }
                for direction in 0..4 {
                    let (line, _) = locate(Point::new(x, y), direction);
                    stale_lines[line / 64] |= 1 << (line % 64);
                }
            }
            stale_rows |= ((2 << (2 * reach)) - 1) << y >> reach;
        }
        for y in ones(stale_rows & ((1 << position.root.grid.size()) - 1)) {
            self.update_row(simd, rows, position, y, stale_points[y + PADDING] >> PADDING);
        }
        self.update_windows(position, stale_lines, Stone::Black);
        self.update_windows(position, stale_lines, Stone::White);
    }

    #[inline(always)]
    fn update_row<S: Simd>(
        &mut self,
        simd: S,
        rows: &[Row; ROWS],
        position: &Position<'_>,
        y: usize,
        stale: u32,
    ) {
        let [black, white] = &position.cells.classes;
        let strongest = u8x32::from_slice(simd, &black[y * STRIDE..][..STRIDE])
            .max(u8x32::from_slice(simd, &white[y * STRIDE..][..STRIDE]));
        let counted = strongest.simd_ge(FIRST_TWO).to_bitmask() as u32;
        let dropped = core::mem::replace(&mut self.counted[y], counted) & !counted;
        let mut sums = [self.sums[0].get(simd), self.sums[1].get(simd)];
        for x in ones((stale & counted | dropped).into()) {
            let point = Point::new(x, y);
            let (indices, most) =
                (inputs::point_rows(position, point), MAX_POINT * (counted >> x & 1) as i16);
            for (side, kept) in self.points[cell(point)].iter_mut().enumerate() {
                let mut sum = Vector::splat(simd, 0);
                for index in &indices {
                    sum += load(simd, &rows[index[side]]);
                }
                let new = activate(sum, FINE_BITS - UNIT_BITS, most);
                sums[side] += new - kept.get(simd);
                kept.set(new);
            }
        }
        self.sums[0].set(sums[0]);
        self.sums[1].set(sums[1]);
    }

    #[inline(always)]
    fn update_windows(&mut self, position: &Position<'_>, stale_lines: [u64; 2], stone: Stone) {
        let (old_count, mut count) = (self.windows(stone).len(), 0);
        let windows = &mut self.windows[stone as usize];
        for index in 0..old_count {
            let window = windows[index];
            windows[count % MAX_WINDOWS] = window;
            count += (!stale_lines[usize::from(window.line) / 64 % 2] >> (window.line % 64) & 1) as usize;
        }
        for (half, lines) in stale_lines.into_iter().enumerate() {
            for line in ones(lines) {
                inputs::for_each_window(position, 64 * half + line, stone, |window| {
                    windows[count % MAX_WINDOWS] = window;
                    count += 1;
                });
            }
        }
        self.window_counts[stone as usize] = count as u64;
    }
}
