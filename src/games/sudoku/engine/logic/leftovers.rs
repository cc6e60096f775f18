//! A hard step that only jigsaws have: the law of leftovers.
//!
//! The first k rows hold each digit k times, and so do any k regions. Take away the cells that both have, and
//! what is left over of each holds the same digits. It says most for the k regions that fit the rows best.

use super::Elimination;
use super::board::Board;
use super::units::{COLUMNS, REGIONS, ROWS, unit_numbered};
use crate::games::sudoku::engine::digits::count;
use crate::games::sudoku::engine::grid::SIDE;

impl Board {
    /// For the first k rows, and columns, finds k regions that each have more cells there than any other has.
    pub(super) fn match_regions_to_lines(&mut self) {
        self.agenda.leftover_lines = 0;
        for first in [ROWS, COLUMNS] {
            let mut cells_within = [0; SIDE];
            for lines in 1..self.size() {
                let line = first + lines - 1;
                self.members(line).for_each(|cell| cells_within[self.region_of(cell)] += 1);
                let mut with_cells = [0u16; SIDE + 1];
                (0..self.size()).for_each(|region| with_cells[cells_within[region]] |= 1 << region);
                let mut best = 0;
                for regions in with_cells.into_iter().rev() {
                    best |= regions;
                    if count(best.into()) as usize == lines {
                        self.regions_within[line] = best;
                        self.agenda.leftover_lines |= 1 << line;
                        break;
                    }
                }
            }
        }
    }

    /// Rules out, on each side of the border after `last_line`, the digits that the other side cannot have.
    pub(super) fn compare_leftovers(&mut self, last_line: usize) -> Option<Elimination> {
        let kind = usize::from(last_line >= COLUMNS);
        let matching = self.regions_within[last_line];
        // Side 0 sticks out of the lines, and side 1 reaches in.
        let side_of = |board: &Self, cell| {
            let units = board.units_of(cell);
            let (in_lines, in_regions) =
                (units[kind] <= last_line, matching >> (units[2] - REGIONS) & 1 != 0);
            (in_lines != in_regions).then_some(usize::from(in_lines))
        };
        let mut possible = [0; 2];
        for cell in self.every_cell() {
            if let Some(side) = side_of(self, cell) {
                possible[side] |= self.candidates(cell) | self.filling(cell);
            }
        }
        self.work += 3 * (self.size() * self.size()) as u32;
        let impossible = possible[0] ^ possible[1];
        if impossible == 0 {
            return None;
        }
        let mut struck = false;
        for cell in self.every_cell() {
            if side_of(self, cell).is_some() {
                struck |= self.strike(cell, impossible);
                if self.filling(cell) & impossible != 0 {
                    self.give_up_on(last_line);
                    struck = true;
                }
            }
        }
        struck.then_some(Elimination::Leftovers { last_line: unit_numbered(last_line) })
    }
}
