//! A hard step: some cells of a unit that have only as many candidates between them.
//!
//! Trying every group of open cells covers hidden subsets too: they are what a naked subset leaves over.

use super::Elimination;
use super::board::Board;
use super::units::unit_numbered;
use crate::games::sudoku::engine::digits::{Digits, count, lowest_place};
use crate::games::sudoku::engine::grid::SIDE;

impl Board {
    /// Applies one subset in `unit`.
    pub(super) fn find_subset(&mut self, unit: usize) -> Option<Elimination> {
        let (mut open, mut length, mut all_digits) = ([(0, 0); SIDE], 0, 0);
        for &cell in self.members(unit) {
            let candidates = self.candidates(cell.into());
            open[length] = (cell, candidates as u16);
            length += usize::from(candidates != 0);
            all_digits |= candidates;
        }
        self.work += 2 * self.size() as u32;
        // A subset of one cell, or of all but one, is a single.
        if length < 4 {
            return None;
        }
        self.work += 40 + (1 << length);
        // A group is a bit for each open cell. Without its lowest bit, it is the latest group that had one
        // cell fewer, so the candidates of that one are all that need be kept.
        let mut last_with_cells = [0; SIDE + 1];
        for group in 1..1 << length {
            let cells = count(group) as usize;
            last_with_cells[cells] = last_with_cells[cells - 1] | open[lowest_place(group)].1;
            let digits = last_with_cells[cells].into();
            if count(digits) as usize == cells && cells >= 2 && cells + 2 <= length {
                let mut struck = false;
                for (place, &(cell, _)) in open[..length].iter().enumerate() {
                    struck |= group >> place & 1 == 0 && self.strike(cell.into(), digits);
                }
                if struck {
                    let others = all_digits & !digits;
                    let fewer = if count(others) < count(digits) { others } else { digits };
                    return Some(Elimination::Subset {
                        unit: unit_numbered(unit),
                        digits: Digits::from_mask(fewer),
                    });
                }
            }
        }
        None
    }
}
