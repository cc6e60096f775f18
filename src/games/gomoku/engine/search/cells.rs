//! The shapes and classes of all empty points, and the loops that keep them up to date.
//!
//! These loops take most of the search's time. Each is a function of its own so that it fits the registers of
//! a Cortex-M0+. Their parts are `#[inline(always)]` functions, since a build for size would call a closure.

use bytemuck::{Pod, Zeroable};

use super::class::{self, Class, Threats};
use super::lines::{self, Lines};
use super::network::Sums;
use super::point::{POINTS, Point};
use super::shape::Shapes;

/// With one, doing a little needless work costs less than a branch round it. The results are the same.
const HAS_VECTOR_UNIT: bool = cfg!(any(target_feature = "sse2", target_feature = "neon"));

/// All zeros is a board with no points at all.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Cells {
    /// For each point a byte a direction: black's shape and, above it, white's. Stale under a stone.
    shapes: [u32; POINTS],
    pub(super) classes: [[Class; POINTS]; 2],
    pub(super) lines: Lines,
}

/// What one colour's classes add up to.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Totals {
    pub(super) sums: Sums,
    pub(super) threats: Threats,
    /// A bit for each row that has, or has had, a fork or a four.
    pub(super) threat_rows: u32,
}

impl Totals {
    #[cfg_attr(any(target_feature = "sse2", target_feature = "neon"), inline(always))]
    #[cfg_attr(not(any(target_feature = "sse2", target_feature = "neon")), inline(never))]
    fn replace(&mut self, old: usize, new: usize, index: usize) {
        if old >= class::DOUBLE_THREE.into() || new >= class::DOUBLE_THREE.into() {
            self.threats.replace(old as Class, new as Class);
            self.threat_rows |= 1 << Point::from_bits(index as u32).y();
        }
        self.sums.replace(old as Class, new as Class);
    }
}

/// What a move did to one line of one point, so that it can be undone.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Change {
    /// The index of the byte of shapes.
    slot: u16,
    /// Its bits that flipped.
    flipped: u16,
    old_classes: [Class; 2],
}

/// Room for all the changes of one move, rounded up so that a mask keeps an index in range.
pub(super) type Changes = [Change; 64];

impl Change {
    pub(super) fn point(self) -> Point {
        Point::from_bits(u32::from(self.slot) / 4)
    }
}

impl Cells {
    /// The bytes of `point`, the first direction lowest.
    pub(super) fn shapes(&self, point: Point) -> u32 {
        u32::from_le(self.shapes[point.index()])
    }

    pub(super) fn set_shapes(&mut self, point: Point, shapes: u32) {
        self.shapes[point.index()] = shapes.to_le();
    }

    /// Returns the class that was there.
    pub(super) fn set_class(
        &mut self,
        point: Point,
        side: usize,
        class: Class,
        totals: &mut Totals,
    ) -> Class {
        let old = core::mem::replace(&mut self.classes[side][point.index()], class);
        totals.replace(old.into(), class.into(), point.index());
        old
    }

    /// Updates the shapes around the move just `played`. Returns how many changed.
    #[inline(always)]
    pub(super) fn reshape(&mut self, played: Point, shapes: Shapes, changes: &mut Changes) -> usize {
        let count = self.reshape_line::<0>(played, shapes, changes, 0);
        let count = self.reshape_line::<1>(played, shapes, changes, count);
        let count = self.reshape_line::<2>(played, shapes, changes, count);
        self.reshape_line::<3>(played, shapes, changes, count)
    }

    #[inline(always)]
    fn reshape_line<const DIRECTION: usize>(
        &mut self,
        played: Point,
        shapes: Shapes,
        changes: &mut Changes,
        count: usize,
    ) -> usize {
        let (reach, step) = (shapes.reach() as i32, 4 * i32::from(Point::step(DIRECTION)));
        let centre = (4 * played.index() + DIRECTION) as i32;
        let (before, after) =
            (self.lines.window(played, DIRECTION, -reach), self.lines.window(played, DIRECTION, 1));
        let count = self.reshape_side(before, (centre - reach * step, step), shapes, changes, count);
        self.reshape_side(after, (centre + step, step), shapes, changes, count)
    }

    #[cfg_attr(any(target_feature = "sse2", target_feature = "neon"), inline(always))]
    #[cfg_attr(not(any(target_feature = "sse2", target_feature = "neon")), inline(never))]
    fn reshape_side(
        &mut self,
        mut window: u32,
        (mut slot, step): (i32, i32),
        shapes: Shapes,
        changes: &mut Changes,
        mut count: usize,
    ) -> usize {
        let bytes = bytemuck::bytes_of_mut(&mut self.shapes);
        let end = slot + shapes.reach() as i32 * step;
        while slot != end {
            if lines::is_centre_empty(window) {
                let new = shapes.at_centre(window);
                let flipped = new ^ core::mem::replace(&mut bytes[slot as usize], new);
                if HAS_VECTOR_UNIT || flipped != 0 {
                    let change = &mut changes[count % 64];
                    (change.slot, change.flipped) = (slot as u16, flipped.into());
                    count += usize::from(flipped != 0);
                }
            }
            (window, slot) = (window >> 2, slot + step);
        }
        count
    }

    /// Updates the classes and totals where shapes have changed.
    #[inline(never)]
    pub(super) fn reclassify<const IS_RENJU: bool>(
        &mut self,
        changes: &mut [Change],
        totals: &mut [Totals; 2],
    ) {
        for change in changes {
            let index = usize::from(change.slot) / 4;
            let shapes = u32::from_le(self.shapes[index]);
            self.reclassify_side::<0, IS_RENJU>(change, (index, shapes), totals);
            self.reclassify_side::<1, false>(change, (index, shapes), totals);
        }
    }

    #[inline(always)]
    fn reclassify_side<const SIDE: usize, const HAS_BANS: bool>(
        &mut self,
        change: &mut Change,
        (index, shapes): (usize, u32),
        totals: &mut [Totals; 2],
    ) {
        let old = self.classes[SIDE][index];
        change.old_classes[SIDE] = old;
        if HAS_VECTOR_UNIT || change.flipped >> (4 * SIDE) & 15 != 0 {
            let new = class::of(shapes >> (4 * SIDE), HAS_BANS);
            self.classes[SIDE][index] = new;
            if HAS_VECTOR_UNIT || old != new && (old >= class::FIRST_TWO || new >= class::FIRST_TWO) {
                totals[SIDE].replace(old.into(), new.into(), index);
            }
        }
    }

    #[inline(never)]
    pub(super) fn restore(&mut self, changes: &[Change]) {
        for change in changes {
            let slot = usize::from(change.slot);
            bytemuck::bytes_of_mut(&mut self.shapes)[slot] ^= change.flipped as u8;
            [self.classes[0][slot / 4], self.classes[1][slot / 4]] = change.old_classes;
        }
    }
}
