//! The layers above the points: windows, pools, the score, and the promise of each move.
//!
//! A window mixes its empty points, which is how the network sees one threat lead to the next. The pools say
//! how the whole game stands. From them come the score and a *query*, which each move is measured against.

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;

use super::super::moves::Moves;
use super::super::point::Point;
use super::super::policy;
use super::super::position::Position;
use super::super::score::{MAX_ESTIMATE, Score};
use super::field::{Field, ones};
use super::inputs::{CELLS, cell, role};
use super::layout::{
    self, DENSE_BITS, FINE_BITS, LANES, ROWS, ROWS_PER_WINDOW, Row, UNIT_BITS, WEIGHT_BITS, WINDOW_KINDS,
};
use super::vectors::{Lanes, Vector, activate, dense, load};
use crate::games::gomoku::engine::rules::Stone;

/// A score counts in 1/256ths.
const SCORE_BITS: u32 = 8;
pub(super) const MAX_PROMISE: i32 = 1 << 14;

pub(super) type Candidates = heapless::Vec<Point, CELLS>;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Judge {
    pub(super) field: Field,
    /// Each candidate's own vector and what its windows say of it, for black and for white.
    gathered: [[Lanes; 2]; CELLS],
    queries: [Lanes; 2],
}

impl Judge {
    /// The field must be up to date, here and below.
    #[inline(always)]
    pub(super) fn score<S: Simd>(&mut self, simd: S, rows: &[Row; ROWS], position: &Position<'_>) -> Score {
        let hidden = self.hidden::<S, false>(simd, rows, position);
        let second = dense(simd, &[hidden], &rows[layout::SECOND..], &rows[layout::SECOND_BIAS]).max(0);
        let total = second.pairwise_dot_product(load(simd, &rows[layout::OUTPUT])).reduce_sum();
        (total >> (2 * DENSE_BITS - SCORE_BITS)).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// Readies the [`promise`](Self::promise) of the `candidates`.
    #[inline(always)]
    pub(super) fn consider<S: Simd>(
        &mut self,
        simd: S,
        rows: &[Row; ROWS],
        position: &Position<'_>,
        candidates: &[Point],
    ) {
        for &candidate in candidates {
            let cell = cell(candidate);
            for (gathered, point) in self.gathered[cell].iter_mut().zip(&self.field.points[cell]) {
                gathered.set(point.get(simd) << (FINE_BITS - UNIT_BITS));
            }
        }
        let hidden = self.hidden::<S, true>(simd, rows, position);
        for (order, stone) in [position.turn(), position.turn().opponent()].into_iter().enumerate() {
            let (weights, bias) =
                (&rows[layout::QUERIES + order * LANES..], &rows[layout::QUERY_BIASES + order]);
            self.queries[stone as usize].set(dense(simd, &[hidden], weights, bias));
        }
    }

    #[inline(always)]
    pub(super) fn promise<S: Simd>(&self, simd: S, point: Point) -> i32 {
        let [black, white] = &self.gathered[cell(point)];
        let products = black.get(simd).max(0).pairwise_dot_product(self.queries[0].get(simd))
            + white.get(simd).max(0).pairwise_dot_product(self.queries[1].get(simd));
        (products.reduce_sum() >> (FINE_BITS + DENSE_BITS - policy::UNIT.ilog2()))
            .clamp(-MAX_PROMISE, MAX_PROMISE)
    }

    #[inline(always)]
    fn hidden<S: Simd, const GATHERS: bool>(
        &mut self,
        simd: S,
        rows: &[Row; ROWS],
        position: &Position<'_>,
    ) -> Vector<S> {
        let turn = position.turn();
        let pools =
            [self.pool::<S, GATHERS>(simd, rows, turn), self.pool::<S, GATHERS>(simd, rows, turn.opponent())];
        let bias = &rows[layout::HIDDEN_BIASES + role(position.root.rule, turn)];
        dense(simd, pools.as_flattened(), &rows[layout::HIDDEN..], bias).max(0)
    }

    #[inline(always)]
    fn pool<S: Simd, const GATHERS: bool>(
        &mut self,
        simd: S,
        rows: &[Row; ROWS],
        stone: Stone,
    ) -> [Vector<S>; 3] {
        let (side, mut sum, mut most) = (stone as usize, Vector::splat(simd, 0), Vector::splat(simd, 0));
        for &window in self.field.windows(stone) {
            let first = layout::WINDOWS + usize::from(window.kind) % WINDOW_KINDS * ROWS_PER_WINDOW;
            let mut mixed = Vector::splat(simd, 0);
            for place in 0..5 {
                mixed += self.field.points[window.cell(place)][side].get(simd)
                    * load(simd, &rows[first + 1 + place]);
            }
            let mixed =
                activate(mixed.saturating_add(load(simd, &rows[first])), WEIGHT_BITS, layout::MAX_WINDOW);
            (sum, most) = (sum.saturating_add(mixed), most.max(mixed));
            for place in 0..if GATHERS { 5 } else { 0 } {
                let said =
                    (mixed * load(simd, &rows[first + 6 + place])) >> (UNIT_BITS + WEIGHT_BITS - FINE_BITS);
                let gathered = &mut self.gathered[window.cell(place)][side];
                gathered.set(gathered.get(simd) + said);
            }
        }
        [self.field.sums[side].get(simd), sum, most << (DENSE_BITS - UNIT_BITS)]
    }

    /// The points that have a promise: the answers to a threat, or else all that are counted and near the stones.
    #[inline(always)]
    pub(super) fn list(&self, position: &Position<'_>, moves: &Moves, candidates: &mut Candidates) {
        if !moves.are_quiet() {
            return moves.for_each_answer(position, |point| _ = candidates.push(point));
        }
        let area = position.summary().area;
        for y in area.rows() {
            let near = (1 << area.columns().end) - (1 << area.columns().start);
            ones((self.field.counted[y] & near).into()).for_each(|x| _ = candidates.push(Point::new(x, y)));
        }
    }
}
