//! The hash table: what earlier visits found out about a position, in six bytes.

use bytemuck::{Pod, Zeroable};

use super::point::Point;
use super::position::Summary;
use super::score::{PROVEN, Score};
use super::tree::PLY;

/// The true score is at least the stored one.
pub(super) const LOWER: u8 = 1;
/// The true score is at most the stored one.
pub(super) const UPPER: u8 = 2;

const DEPTH_STEP: i32 = PLY / 2;
const MAX_STEPS: i32 = 63;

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
        self.depth + DEPTH_STEP > depth || self.score.abs() >= PROVEN
    }

    /// Whether the true score is known to lie on the same side of `threshold` as the stored one.
    pub(super) fn settles(&self, threshold: Score) -> bool {
        self.bounds & if self.score >= threshold { LOWER } else { UPPER } != 0
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Entry {
    check: u16,
    score_and_bounds: i16,
    depth_and_point: u16,
}

impl Entry {
    fn depth_steps(self) -> i32 {
        i32::from(self.depth_and_point >> Point::BITS)
    }

    fn point(self) -> Point {
        Point::from_bits(self.depth_and_point.into())
    }

    fn is_about(self, position: &Summary) -> bool {
        self.check == position.check && self.score_and_bounds != 0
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
    fn place(&self, position: &Summary) -> usize {
        ((u64::from(position.key) * u64::from(self.0.len() as u32)) >> 32) as usize
    }

    pub(super) fn find(&self, position: &Summary, ply: usize) -> Finding {
        let entry = self.0[self.place(position)].0.iter().find(|entry| entry.is_about(position));
        entry.map_or(Finding::NONE, |entry| Finding {
            best: entry.point(),
            score: shift_win(Score::from(entry.score_and_bounds >> 2), -(ply as i32)),
            bounds: entry.score_and_bounds as u8 & (LOWER | UPPER),
            depth: entry.depth_steps() * DEPTH_STEP,
        })
    }

    pub(super) fn store(&mut self, position: &Summary, ply: usize, finding: Finding) {
        let [deepest, latest] = &mut self.0[self.place(position)].0;
        let known = [*deepest, *latest].into_iter().find(|entry| entry.is_about(position));
        let best = known.filter(|_| finding.best == Point::NONE).map_or(finding.best, Entry::point);
        let steps = (finding.depth / DEPTH_STEP).clamp(0, MAX_STEPS);
        let entry = Entry {
            check: position.check,
            score_and_bounds: (shift_win(finding.score, ply as i32) << 2) as i16 | i16::from(finding.bounds),
            depth_and_point: (steps << Point::BITS) as u16 | best.index() as u16,
        };
        if deepest.is_about(position) {
            *deepest = entry;
        } else if steps >= deepest.depth_steps() {
            (*deepest, *latest) = (entry, *deepest);
        } else {
            *latest = entry;
        }
    }
}
