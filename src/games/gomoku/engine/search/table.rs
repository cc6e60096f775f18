//! The hash table: what earlier visits found out about a position, in six bytes.

use bytemuck::{Pod, Zeroable};

use super::depth::PLY;
use super::point::Point;
use super::score::{PROVEN, Score};
use crate::games::gomoku::engine::rules::Stone;

/// The true score is at least the stored one.
pub(super) const LOWER: u8 = 1;
/// The true score is at most the stored one.
pub(super) const UPPER: u8 = 2;

const DEPTH_STEP: i32 = PLY / 2;
const MAX_STEPS: i32 = 63;

/// A position's fingerprint: the exclusive or of a random number for each stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Key {
    /// Picks the place in the table.
    pub(super) place: u32,
    /// Tells apart the positions that share a place.
    pub(super) check: u32,
}

impl Key {
    #[inline(always)]
    pub(super) fn with(self, point: Point, stone: Stone) -> Self {
        let random = super::mix(2 * point.index() as u32 + stone as u32 + 1);
        Self { place: self.place ^ random, check: self.check ^ super::mix(random) }
    }

    pub(super) fn place_among(self, places: usize) -> usize {
        ((u64::from(self.place) * u64::from(places as u32)) >> 32) as usize
    }
}

#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub(super) best: Point,
    pub(super) score: Score,
    pub(super) bounds: u8,
    pub(super) depth: i32,
}

impl Finding {
    pub(super) const NONE: Self = Self { best: Point::NONE, score: 0, bounds: 0, depth: 0 };

    pub(super) fn is_as_deep_as(&self, depth: i32) -> bool {
        self.depth + self.depth.min(DEPTH_STEP - 1) >= depth || self.score.abs() >= PROVEN
    }

    /// Whether the true score is known to lie on the same side of `threshold` as the stored one.
    pub(super) fn settles(&self, threshold: Score) -> bool {
        self.bounds & if self.score >= threshold { LOWER } else { UPPER } != 0
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Entry {
    check: u16,
    score_and_bounds: i16,
    depth_and_point: u16,
}

impl Entry {
    #[inline(always)]
    pub(super) fn new(key: Key, ply: usize, finding: Finding) -> Self {
        let steps = (finding.depth / DEPTH_STEP).clamp(0, MAX_STEPS);
        Self {
            check: key.check as u16,
            score_and_bounds: (shift_win(finding.score, ply as i32) << 2) as i16 | i16::from(finding.bounds),
            depth_and_point: (steps << Point::BITS) as u16 | finding.best.index() as u16,
        }
    }

    #[inline(always)]
    pub(super) fn finding(self, ply: usize) -> Finding {
        Finding {
            best: self.point(),
            score: shift_win(Score::from(self.score_and_bounds >> 2), -(ply as i32)),
            bounds: self.score_and_bounds as u8 & (LOWER | UPPER),
            depth: self.depth_steps() * DEPTH_STEP,
        }
    }

    fn depth_steps(self) -> i32 {
        i32::from(self.depth_and_point >> Point::BITS)
    }

    fn point(self) -> Point {
        Point::from_bits(self.depth_and_point.into())
    }

    pub(super) fn is_about(self, key: Key) -> bool {
        self.check == key.check as u16 && self.score_and_bounds != 0
    }
}

/// The deepest finding for its place, and the latest.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(4))]
pub(super) struct Bucket([Entry; 2]);

pub(super) struct Table<'a>(pub(super) &'a mut [Bucket]);

/// Wins are stored by their distance from the position, not from the root.
fn shift_win(score: Score, plies: i32) -> Score {
    if score.abs() >= PROVEN { score + score.signum() * plies } else { score }
}

impl Table<'_> {
    pub(super) fn find(&self, key: Key, ply: usize) -> Finding {
        let entry = self.0[key.place_among(self.0.len())].0.iter().find(|entry| entry.is_about(key));
        entry.map_or(Finding::NONE, |entry| entry.finding(ply))
    }

    pub(super) fn store(&mut self, key: Key, ply: usize, finding: Finding) {
        let [deepest, latest] = &mut self.0[key.place_among(self.0.len())].0;
        let known = [*deepest, *latest].into_iter().find(|entry| entry.is_about(key));
        let best = known.filter(|_| finding.best == Point::NONE).map_or(finding.best, Entry::point);
        let entry = Entry::new(key, ply, Finding { best, ..finding });
        if deepest.is_about(key) {
            *deepest = entry;
        } else if entry.depth_steps() >= deepest.depth_steps() {
            (*deepest, *latest) = (entry, *deepest);
        } else {
            *latest = entry;
        }
    }
}
