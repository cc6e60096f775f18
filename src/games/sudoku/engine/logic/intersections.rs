//! The medium step: a digit confined to where a line crosses a region.

use super::Elimination;
use super::board::Board;
use super::units::{REGIONS, unit_numbered};
use crate::games::sudoku::engine::digits::{Tally, lowest_bit, lowest_digit};
use crate::games::sudoku::engine::grid::SIDE;

impl Board {
    /// Applies one intersection whose source is `unit`.
    pub(super) fn intersect(&mut self, unit: usize) -> Option<Elimination> {
        // Places in `units_of`: a region is crossed by rows and columns, and a line by regions.
        if unit < REGIONS {
            self.intersect_with(unit, 2)
        } else {
            self.intersect_with(unit, 0).or_else(|| self.intersect_with(unit, 1))
        }
    }

    fn intersect_with(&mut self, source: usize, kind: usize) -> Option<Elimination> {
        let first_target = kind * SIDE;
        let mut in_crossing = [0; SIDE];
        for &cell in self.members(source) {
            let cell = usize::from(cell);
            in_crossing[usize::from(self.units[cell][kind]) - first_target] |= self.candidates(cell);
        }
        self.work += 3 * self.size() as u32;
        let mut confined =
            Tally::of(&in_crossing[..self.size()]).exactly_once() & !u32::from(self.intersected[source]);
        while confined != 0 {
            let digit = lowest_bit(confined);
            confined ^= digit;
            self.intersected[source] |= digit as u16;
            let target = first_target + in_crossing.iter().position(|digits| digits & digit != 0)?;
            if self.strike_outside(target, source, digit) {
                // Other digits may be confined here too.
                self.agenda.changed |= 1 << source;
                let (source, target) = (unit_numbered(source), unit_numbered(target));
                return Some(Elimination::Intersection { digit: lowest_digit(digit), source, target });
            }
        }
        None
    }

    fn strike_outside(&mut self, target: usize, source: usize, digit: u32) -> bool {
        self.work += 2 * self.size() as u32;
        let mut struck = false;
        for place in 0..self.size() {
            let cell = self.member(target, place);
            struck |= self.unit_bits[cell] & 1 << source == 0 && self.strike(cell, digit);
        }
        struck
    }
}
