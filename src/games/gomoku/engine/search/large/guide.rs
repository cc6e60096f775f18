//! The guide of the large engine. The network is slow beside the rest of a node, so its opinions are kept.

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i32x16};

use super::super::guide::Guide;
use super::super::memory::{MAX_PLIES, words};
use super::super::moves::{Batch, Move, Moves};
use super::super::point::Point;
use super::super::position::{Position, Root};
use super::super::score::Score;
use super::super::table::{Finding, Key};
use super::super::tuned::Tuned;
use super::judge::{Candidates, Judge, MAX_PROMISE};
use super::network::Network;
use super::shared::{Findings, SharedTable};
use crate::games::gomoku::engine::grid::MAX_SIZE;

/// The moves of an opinion. Few nodes try more.
const FAVOURITES: usize = 14;
/// More opinions than 2 MB hold would take longer to fetch than to form again.
const MAX_OPINIONS: usize = 1 << 15;
/// The promise of a point that the network does not count, which is below that of any other.
const LONE_PROMISE: i32 = -MAX_PROMISE - 1;

/// The moves of both sides, up to the first [`Point::NONE`].
pub(super) type Line = [Point; 32];
/// A bit for each point, row by row.
pub(super) type Excluded = [u32; MAX_SIZE];

/// What the network makes of one position.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Opinion {
    check: u32,
    estimate: i16,
    has_estimate: u8,
    has_favourites: u8,
    favourites: [Move; FAVOURITES],
}

/// The best line from each ply. The first is not used: the root's outlives the workspace.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Lines([Line; MAX_PLIES]);

pub(super) struct Large<'a> {
    network: Network<'a>,
    tuned: Tuned,
    judge: &'a mut Judge,
    opinions: &'a mut [Opinion],
    findings: Findings<'a>,
    lines: &'a mut Lines,
    root_line: &'a mut Line,
    excluded: &'a Excluded,
}

const FIXED_WORDS: usize = words::<Judge>() + words::<Lines>() + words::<Opinion>();

impl<'a> Large<'a> {
    /// How many of the words that are `left` are worth clearing for a search of `nodes`.
    pub(super) fn wants(left: usize, nodes: u32, has_table: bool) -> usize {
        let nodes = (nodes as usize).max(64);
        let table = if has_table { 0 } else { nodes.saturating_mul(words::<[u64; 2]>()) };
        left.min(table.saturating_add(FIXED_WORDS + nodes.min(MAX_OPINIONS) * words::<Opinion>()))
    }

    pub(super) fn new(
        memory: &'a mut [u32],
        (network, table): (Network<'a>, Option<&'a dyn SharedTable>),
        root: &Root,
        (root_line, excluded): (&'a mut Line, &'a Excluded),
    ) -> Self {
        // The count must not depend on how much the alignment takes.
        let count = (memory.len() - FIXED_WORDS) / words::<Opinion>();
        let blocks = bytemuck::pod_align_to_mut::<_, Opinion>(memory).1;
        let (judge, rest) = blocks.split_at_mut(size_of::<Judge>() / size_of::<Opinion>());
        let (lines, rest) = rest.split_at_mut(size_of::<Lines>() / size_of::<Opinion>());
        let kept = if table.is_some() { count } else { count / 4 * 3 };
        let (opinions, own) = rest[..count].split_at_mut(kept.min(MAX_OPINIONS));
        Self {
            network,
            tuned: network.tuned(),
            judge: &mut bytemuck::cast_slice_mut(judge)[0],
            opinions,
            findings: Findings::new(table, bytemuck::cast_slice_mut(own), root),
            lines: &mut bytemuck::cast_slice_mut(lines)[0],
            root_line,
            excluded,
        }
    }

    /// The place of the position's opinion, which is empty if it held another's.
    fn recall(&mut self, position: &Position<'_>) -> usize {
        let key = position.summary().key;
        let place = key.place_among(self.opinions.len());
        let opinion = &mut self.opinions[place];
        if opinion.check != key.check {
            (opinion.check, opinion.has_estimate, opinion.has_favourites) = (key.check, 0, 0);
        }
        place
    }

    /// The best moves below the `ceiling`, best first.
    #[inline(always)]
    fn favourites<S: Simd>(
        &mut self,
        simd: S,
        position: &Position<'_>,
        moves: &Moves,
        ceiling: Move,
    ) -> [Move; FAVOURITES] {
        let (rows, mut candidates) = (self.network.rows, Candidates::new());
        self.judge.field.update(simd, rows, position);
        self.judge.list(position, moves, &mut candidates);
        self.judge.consider(simd, rows, position, &candidates);
        // An insertion sort with no branch: each lane takes the newcomer or its neighbour's, if that is better.
        let mut best = i32x16::splat(simd, bytemuck::cast(Move::WORST));
        for &point in &candidates {
            let offered = Move::new(point, self.judge.promise(simd, point));
            let offered =
                i32x16::splat(simd, bytemuck::cast(if offered < ceiling { offered } else { Move::WORST }));
            best = best.max(offered.slide::<15>(best).min(offered));
        }
        let best: [Move; 16] = bytemuck::cast(<[i32; 16]>::from(best));
        core::array::from_fn(|index| best[index])
    }

    fn offer_lone_points(&self, position: &Position<'_>, batch: &mut Batch) {
        for point in position.summary().area.points() {
            if position.is_empty(point) && self.judge.field.counted[point.y()] >> point.x() & 1 == 0 {
                batch.offer(Move::new(point, LONE_PROMISE));
            }
        }
    }
}

impl Guide for Large<'_> {
    fn tuned(&self) -> &Tuned {
        &self.tuned
    }

    fn estimate(&mut self, position: &Position<'_>) -> Score {
        let place = self.recall(position);
        let (opinion, judge, rows) = (&mut self.opinions[place], &mut *self.judge, self.network.rows);
        if opinion.has_estimate == 0 {
            let score = dispatch!(self.network.instructions, simd => {
                judge.field.update(simd, rows, position);
                judge.score(simd, rows, position)
            });
            (opinion.estimate, opinion.has_estimate) = (score as i16, 1);
        }
        opinion.estimate.into()
    }

    fn offer(&mut self, position: &Position<'_>, moves: &Moves, batch: &mut Batch) {
        let (place, instructions) = (self.recall(position), self.network.instructions);
        let rate = |large: &mut Self, ceiling| dispatch!(instructions, simd => large.favourites(simd, position, moves, ceiling));
        if self.opinions[place].has_favourites == 0 {
            (self.opinions[place].favourites, self.opinions[place].has_favourites) =
                (rate(self, Move::BEST), 1);
        }
        let favourites = self.opinions[place].favourites;
        for favourite in favourites.into_iter().take_while(|&favourite| favourite != Move::WORST) {
            let bonus = if favourite.point() == moves.killer { self.tuned.killer_promise } else { 0 };
            batch.offer(Move::new(favourite.point(), favourite.promise() + bonus));
        }
        let last = favourites[FAVOURITES - 1];
        if !batch.is_full() && (last != Move::WORST || moves.are_quiet()) {
            rate(self, last.min(moves.last_of_batch())).into_iter().for_each(|next| batch.offer(next));
            if !batch.is_full() && moves.are_quiet() {
                self.offer_lone_points(position, batch);
            }
        }
    }

    fn find(&self, key: Key, ply: usize) -> Finding {
        // The opinion is wanted next. Reading it now lets both waits for memory overlap.
        core::hint::black_box(self.opinions[key.place_among(self.opinions.len())].check);
        self.findings.find(key, ply)
    }

    fn store(&mut self, key: Key, ply: usize, finding: Finding) {
        // The best of the remaining moves says nothing of the position.
        if ply > 0 || *self.excluded == [0; MAX_SIZE] {
            self.findings.store(key, ply, finding);
        }
    }

    fn admits(&self, position: &Position<'_>, point: Point) -> bool {
        position.is_legal(point) && (position.ply > 0 || self.excluded[point.y()] >> point.x() & 1 == 0)
    }

    fn begin_line(&mut self, ply: usize) {
        self.lines.0[ply][0] = Point::NONE;
    }

    fn extend_line(&mut self, ply: usize, point: Point) {
        let later = self.lines.0[ply + 1];
        let line = if ply == 0 { &mut *self.root_line } else { &mut self.lines.0[ply] };
        line[0] = point;
        line[1..].copy_from_slice(&later[..later.len() - 1]);
    }
}
