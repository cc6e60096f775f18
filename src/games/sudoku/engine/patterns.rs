//! Ruling out candidates that belong to no complete pattern of their digit.
//!
//! A pattern is one cell in every row, column and region. In a nearly empty jigsaw a digit may have few or none,
//! which trial and error over all digits at once is very slow to find out.

use bytemuck::{Pod, Zeroable};

use super::digits::{bit, lowest_bit, lowest_digit};
use super::grid::{Cell, SIDE};
use super::logic::Board;

/// Cells tried in one call of [`Patterns::advance`].
const TRIES: u32 = 200;

/// One row of the pattern being built. Columns and regions are bit sets.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Row {
    /// Where the digit may go.
    allowed: u16,
    /// The regions that have no allowed cell below this row.
    last_chance: u16,
    untried: u16,
    /// What the rows above have taken.
    columns_taken: u16,
    regions_taken: u16,
    /// The cells that are known to be in some pattern.
    settled: u16,
}

/// Looks for a pattern through each candidate of each digit in turn.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Patterns {
    /// Counts down; 0 when there is nothing to do.
    digit: u8,
    /// The cell that the pattern must pass through.
    row: u8,
    column: u8,
    /// How many rows are being tried; 0 between two candidates.
    depth: u8,
    rows: [Row; SIDE + 1],
}

impl Patterns {
    pub(super) fn start(&mut self, board: &Board) {
        *self = Self { digit: board.size() as u8, ..Self::zeroed() };
    }

    pub(super) fn stop(&mut self) {
        self.digit = 0;
    }

    pub(super) fn is_running(&self) -> bool {
        self.digit != 0
    }

    pub(super) fn advance(&mut self, board: &mut Board) {
        if board.is_contradictory() {
            self.stop();
        } else if self.depth > 0 {
            self.extend(board);
        } else if let Some(cell) = self.next_candidate(board) {
            self.aim_at(cell, board);
        } else {
            *self = Self { digit: self.digit - 1, ..Self::zeroed() };
        }
    }

    fn next_candidate(&self, board: &mut Board) -> Option<Cell> {
        let size = board.size() as u8;
        board.work += 40;
        Cell::all(size).find(|cell| {
            let is_settled = self.rows[usize::from(cell.row)].settled >> cell.column & 1 != 0;
            !is_settled && board.candidates(cell.index()) & bit(self.digit) != 0
        })
    }

    fn aim_at(&mut self, target: Cell, board: &mut Board) {
        let size = board.size() as u8;
        let target_region = region_bit(board, target);
        let mut regions_below = 0;
        for row in (0..size).rev() {
            let state = &mut self.rows[usize::from(row)];
            (state.allowed, state.last_chance) = (0, board.all_digits() as u16 & !regions_below);
            for cell in (0..size).map(|column| Cell::new(column, row)) {
                let region = region_bit(board, cell);
                let is_clear = row != target.row && cell.column != target.column && region != target_region;
                let can_hold =
                    (board.candidates(cell.index()) | board.filling(cell.index())) & bit(self.digit);
                if can_hold != 0 && (is_clear || cell == target) {
                    state.allowed |= 1 << cell.column;
                    regions_below |= region;
                }
            }
        }
        board.work += 2 * u32::from(size * size);
        (self.row, self.column, self.depth) = (target.row, target.column, 1);
        self.rows[0].untried = self.rows[0].allowed;
    }

    fn extend(&mut self, board: &mut Board) {
        for _ in 0..TRIES {
            board.work += 2;
            let depth = usize::from(self.depth);
            if depth > board.size() {
                for row in 0..board.size() {
                    self.rows[row].settled |= self.rows[row].columns_taken ^ self.rows[row + 1].columns_taken;
                }
                self.depth = 0;
                return;
            }
            let row = &mut self.rows[depth - 1];
            if row.untried == 0 {
                self.depth -= 1;
                if self.depth == 0 {
                    board.strike(Cell::new(self.column, self.row).index(), bit(self.digit));
                    return;
                }
                continue;
            }
            // Cells not yet settled come first, so that one pattern settles many.
            let fresh = row.untried & !row.settled;
            let column = lowest_bit(if fresh == 0 { row.untried } else { fresh }.into());
            row.untried ^= column as u16;
            let region = region_bit(board, Cell::new(lowest_digit(column) - 1, self.depth - 1));
            let (columns, regions) = (row.columns_taken | column as u16, row.regions_taken ^ region);
            if regions & region != 0 && row.last_chance & !regions == 0 {
                let next = &mut self.rows[depth];
                (next.untried, next.columns_taken, next.regions_taken) =
                    (next.allowed & !columns, columns, regions);
                self.depth += 1;
            }
        }
    }
}

fn region_bit(board: &Board, cell: Cell) -> u16 {
    1 << board.region_of(cell.index())
}

#[cfg(test)]
mod tests {
    use super::super::workspace::Scratch;
    use super::super::{Generator, Grade, WORKSPACE_WORDS};
    use super::{Board, Cell, bit};

    fn has_pattern(board: &Board, digit: u8, through: Cell, row: u8, columns: u32, regions: u32) -> bool {
        row == 6
            || (0..6).map(|column| Cell::new(column, row)).any(|cell| {
                let (column, region) = (1 << cell.column, 1 << board.region_of(cell.index()));
                (board.candidates(cell.index()) | board.filling(cell.index())) & bit(digit) != 0
                    && (row != through.row || cell == through)
                    && columns & column == 0
                    && regions & region == 0
                    && has_pattern(board, digit, through, row + 1, columns | column, regions | region)
            })
    }

    #[test]
    fn exactly_the_candidates_in_some_pattern_remain() {
        let workspace = &mut [0; WORKSPACE_WORDS];
        for seed in 0..30 {
            let puzzle = Generator::new(6, Grade::Medium, seed).unwrap().finish(workspace).unwrap().puzzle;
            let Scratch { board, patterns, .. } = Scratch::within(workspace).unwrap();
            board.load(puzzle.givens());
            let before = *board;
            patterns.start(board);
            while patterns.is_running() {
                patterns.advance(board);
            }
            for cell in Cell::all(6).filter(|&cell| puzzle.givens().get(cell) == 0) {
                let expected = (1..=6).filter(|&digit| has_pattern(&before, digit, cell, 0, 0, 0));
                assert_eq!(board.candidates(cell.index()), expected.map(bit).sum(), "{puzzle} at {cell}");
            }
        }
    }
}
