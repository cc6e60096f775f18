//! Rows, columns and regions by number, and which of them are worth another look.

use bytemuck::{Pod, Zeroable};

use crate::games::sudoku::engine::digits::{ANY_DIGIT, lowest_digit};
use crate::games::sudoku::engine::grid::SIDE;
use crate::games::sudoku::engine::regions::Unit;

/// Units are numbered: rows from here, then columns, then regions.
pub(super) const ROWS: usize = 0;
pub(super) const COLUMNS: usize = SIDE;
pub(super) const REGIONS: usize = 2 * SIDE;
pub(in super::super) const UNITS: usize = 3 * SIDE;

pub(super) const fn unit_numbered(number: usize) -> Unit {
    match number {
        ROWS..COLUMNS => Unit::Row(number as u8),
        COLUMNS..REGIONS => Unit::Column((number - COLUMNS) as u8),
        _ => Unit::Region((number - REGIONS) as u8),
    }
}

pub(super) const fn number_of(unit: Unit) -> usize {
    match unit {
        Unit::Row(row) => ROWS + row as usize,
        Unit::Column(column) => COLUMNS + column as usize,
        Unit::Region(region) => REGIONS + region as usize,
    }
}

/// For each technique, a bit for every unit that has changed since the technique last looked there.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Agenda {
    /// Changes not yet copied to the sets below, so that striking out a candidate costs one write.
    pub(super) changed: u32,
    singles: u32,
    intersections: u32,
    subsets: u32,
    leftovers: u32,
    /// The lines at which the leftovers rule applies. Any change concerns them all.
    pub(super) leftover_lines: u32,
}

impl Agenda {
    pub(super) fn clear(&mut self) {
        *self = Self { leftover_lines: self.leftover_lines, ..Self::zeroed() };
    }

    fn share_changes(&mut self) {
        let changed = core::mem::take(&mut self.changed);
        if changed != 0 {
            self.singles |= changed;
            self.intersections |= changed;
            self.subsets |= changed;
            self.leftovers = self.leftover_lines;
        }
    }

    pub(super) fn next_for_singles(&mut self) -> Option<usize> {
        // Finishing one round before starting the next lets changes to a unit pile up.
        if self.singles == 0 {
            self.share_changes();
        }
        take_one(&mut self.singles)
    }

    pub(super) fn next_for_intersections(&mut self) -> Option<usize> {
        self.share_changes();
        take_one(&mut self.intersections)
    }

    pub(super) fn next_for_subsets(&mut self) -> Option<usize> {
        take_one(&mut self.subsets)
    }

    pub(super) fn next_for_leftovers(&mut self) -> Option<usize> {
        take_one(&mut self.leftovers)
    }
}

/// Regions come first: that is where people look first.
fn take_one(units: &mut u32) -> Option<usize> {
    let first = [REGIONS, ROWS, COLUMNS].into_iter().find(|first| *units >> first & ANY_DIGIT != 0)?;
    let unit = first + usize::from(lowest_digit(*units >> first & ANY_DIGIT)) - 1;
    *units ^= 1 << unit;
    Some(unit)
}
