//! A hard step: some cells of a unit that have only as many candidates between them.
//!
//! Trying every group of open cells covers hidden subsets too: they are what a naked subset leaves over.

use super::Elimination;
use super::board::Board;
use super::units::unit_numbered;
use crate::games::sudoku::engine::digits::{Digits, count};
use crate::games::sudoku::engine::grid::SIDE;

/// Groups are looked up in two halves, to keep the tables small.
const HALF: usize = SIDE.div_ceil(2);

impl Board {
    /// Applies one subset in `unit`.
    pub(super) fn find_subset(&mut self, unit: usize) -> Option<Elimination> {
        let open: heapless::Vec<usize, SIDE> =
            self.members(unit).filter(|&cell| self.candidates(cell) != 0).collect();
        self.work += 2 * self.size() as u32;
        // A subset of one cell, or of all but one, is a single.
        let sizes = 2..=(open.len() as u32).checked_sub(2).filter(|&largest| largest >= 2)?;
        self.work += 40 + (1 << open.len());
        let (front, back) = open.split_at(HALF.min(open.len()));
        let (in_front, in_back) = (self.candidates_of_groups(front), self.candidates_of_groups(back));
        let candidates_of = |group: usize| u32::from(in_front[group % (1 << HALF)] | in_back[group >> HALF]);
        let everyone = (1 << open.len()) - 1;
        let group = (3..everyone).find(|&group| {
            let (digits, cells) = (candidates_of(group), count(group as u32));
            count(digits) == cells && sizes.contains(&cells) && digits & candidates_of(everyone ^ group) != 0
        })?;

        let digits = candidates_of(group);
        for (place, &cell) in open.iter().enumerate() {
            if group >> place & 1 == 0 {
                self.strike(cell, digits);
            }
        }
        let others = candidates_of(everyone) & !digits;
        let fewer = if count(others) < count(digits) { others } else { digits };
        Some(Elimination::Subset { unit: unit_numbered(unit), digits: Digits::from_mask(fewer) })
    }

    /// The candidates of every group of `cells`, indexed by a bit for each cell.
    fn candidates_of_groups(&self, cells: &[usize]) -> [u16; 1 << HALF] {
        let mut groups = [0; 1 << HALF];
        for (place, &cell) in cells.iter().enumerate() {
            for group in 0..1 << place {
                groups[group | 1 << place] = groups[group] | self.candidates(cell) as u16;
            }
        }
        groups
    }
}
