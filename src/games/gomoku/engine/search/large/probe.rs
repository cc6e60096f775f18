//! The large network's inner workings, for this project's tuner and tests. Not a stable interface.

use bytemuck::Zeroable;
use fearless_simd::dispatch;

use super::super::class::FIRST_TWO;
use super::super::moves::Moves;
use super::super::point::Point;
use super::super::probe::Probe;
use super::super::shape::Shapes;
use super::super::tuned::{self, Tuned};
use super::inputs::{self, cell};
use super::judge::{Candidates, Judge};
use super::layout;
use super::network::{CHECKSUM, FORMAT, Network};
use crate::games::gomoku::engine::rules::{Rule, Spot, Stone};

macro_rules! show {
    ($($name:ident: $kind:ty),*) => { $(pub const $name: $kind = layout::$name;)* };
}

/// The large network's sizes and places, as `layout.rs` explains them, and its view of a position.
#[derive(Clone, Copy)]
#[allow(missing_debug_implementations, reason = "a hidden view of the workspace")]
pub struct LargeProbe(Judge);

#[allow(missing_docs, reason = "the constants are documented where they come from")]
impl LargeProbe {
    show!(LANES: usize, POOLS: usize, ROWS_PER_WINDOW: usize, CLASSES: usize, WINDOWS: usize, HIDDEN_BIASES: usize);
    show!(SECOND_BIAS: usize, QUERY_BIASES: usize, OUTPUT: usize, HIDDEN: usize, SECOND: usize, QUERIES: usize);
    show!(MARGINS: usize, UNIT_BITS: u32, FINE_BITS: u32, WEIGHT_BITS: u32, DENSE_BITS: u32);
    show!(MAX_WEIGHT: i16, MAX_POINT: i16, MAX_WINDOW: i16);
    pub const CELLS: usize = inputs::CELLS;
    pub const SMALL_MARGINS: [i32; size_of::<Tuned>() / 4] = bytemuck::must_cast(tuned::SMALL);

    /// One that has seen no position.
    pub fn empty() -> Self {
        Self(Judge::zeroed())
    }

    /// The last row of a file, given all those before it.
    pub fn trailer(rows: &[u8]) -> [u8; 2 * layout::LANES] {
        let (mut trailer, mut digest) = ([0; 2 * layout::LANES], CHECKSUM.digest());
        let (name, checksum) = trailer.split_at_mut(2 * layout::LANES - 4);
        name[..FORMAT.len()].copy_from_slice(FORMAT);
        digest.update(rows);
        digest.update(name);
        checksum.copy_from_slice(&digest.finalize().to_le_bytes());
        trailer
    }

    /// Black's row for the four points on each side, at two bits each, and what both colours would make there.
    pub fn pattern(before: u8, after: u8) -> (usize, u8) {
        let line = u32::from(before) << 2 | u32::from(after) << 12;
        (inputs::pattern_rows(line)[0], Shapes::new(Rule::Freestyle).at_centre(line))
    }

    pub fn cell(spot: Spot) -> usize {
        cell(spot.into())
    }

    pub fn role(probe: &Probe<'_>) -> usize {
        inputs::role(probe.0.root.rule, probe.0.turn())
    }

    /// Visits each counted point with its six rows, each for black and for white.
    pub fn for_each_point(probe: &Probe<'_>, mut visit: impl FnMut(Spot, [[usize; 2]; 6])) {
        for spot in probe.0.root.grid.spots() {
            let class = |stone| probe.0.class(spot.into(), stone);
            if class(Stone::Black).max(class(Stone::White)) >= FIRST_TWO {
                visit(spot, inputs::point_rows(&probe.0, spot.into()));
            }
        }
    }

    /// Visits each window of `stone` with its kind and its cells.
    pub fn for_each_window(probe: &Probe<'_>, stone: Stone, mut visit: impl FnMut(u8, [usize; 5])) {
        for line in 0..128 {
            inputs::for_each_window(&probe.0, line, stone, |window| {
                visit(window.kind, [0, 1, 2, 3, 4].map(|place| window.cell(place)));
            });
        }
    }

    /// Visits the moves that a search would rate, among which may be points that are not counted.
    pub fn for_each_move(probe: &Probe<'_>, mut visit: impl FnMut(Spot)) {
        probe.for_each_point_to_try(&Moves::all(&probe.0, 0, Point::NONE), |point| visit(point.into()));
    }

    /// Follows the `probe` to its position, visits each move with its promise, and gives the score.
    pub fn judge(
        &mut self,
        network: Network<'_>,
        probe: &Probe<'_>,
        mut visit: impl FnMut(Spot, i32),
    ) -> i32 {
        let (judge, position, mut candidates) = (&mut self.0, &probe.0, Candidates::new());
        dispatch!(network.instructions, simd => {
            judge.field.update(simd, network.rows, position);
            judge.list(position, &Moves::all(position, 0, Point::NONE), &mut candidates);
            judge.consider(simd, network.rows, position, &candidates);
            candidates.iter().for_each(|&point| visit(point.into(), judge.promise(simd, point)));
            judge.score(simd, network.rows, position)
        })
    }
}
