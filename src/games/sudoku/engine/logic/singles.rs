//! The easy steps: a cell with one candidate, and a digit with one place.

use super::board::{Board, FILLED};
use super::units::number_of;
use crate::games::sudoku::engine::digits::{Tally, count, lowest_bit};
use crate::games::sudoku::engine::regions::Unit;

impl Board {
    /// Fills singles until there are no more, the goal is reached, or something breaks.
    pub(super) fn fill_singles(&mut self) {
        while !self.is_contradictory() && !self.is_finished() {
            if let Some(cell) = self.next_lone_cell() {
                if self.candidates(cell) != 0 {
                    self.fill(cell, self.candidates(cell));
                }
            } else if let Some(unit) = self.agenda.next_for_singles() {
                self.fill_only_places(unit);
            } else {
                break;
            }
        }
    }

    fn tally(&self, unit: usize) -> Tally {
        Tally::of(self.members(unit).map(|cell| self.cells[cell]))
    }

    fn fill_only_places(&mut self, unit: usize) {
        let tally = self.tally(unit);
        self.work += self.size() as u32 + 4;
        if (tally.seen | tally.seen >> FILLED) & self.all_digits() != self.all_digits() {
            self.give_up_on(unit);
        } else if tally.exactly_once() != 0 {
            for place in 0..self.size() {
                let cell = self.member(unit, place);
                let digit = lowest_bit(self.cells[cell] & tally.exactly_once());
                if digit != 0 {
                    self.fill(cell, digit);
                }
            }
        }
    }

    /// The digits that have one place left in `unit`.
    pub(in super::super) fn with_one_place(&self, unit: Unit) -> u32 {
        self.tally(number_of(unit)).exactly_once()
    }

    /// Whether the open `cell` can be filled at a glance.
    pub(in super::super) fn is_single(&self, cell: usize) -> bool {
        let has_only_place = |unit| self.tally(unit).exactly_once() & self.cells[cell] != 0;
        count(self.cells[cell]) == 1 || self.units_of(cell).into_iter().any(has_only_place)
    }
}
