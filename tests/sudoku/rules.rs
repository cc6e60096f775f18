//! What counts as a puzzle, and as its solution.

use beepcade::Rng;
use beepcade::sudoku::{Cell, Grid, Puzzle, PuzzleError, Regions, SetError};
use proptest::prelude::*;

use crate::common;
use crate::reference::{Plain, digits_of};
use crate::samples::{CLASSIC, CLASSIC_SOLUTION, any_generated, grid, random_cell};

proptest! {
    #![proptest_config(common::cases(300))]

    #[test]
    fn a_grid_wins_exactly_when_every_unit_is_a_permutation(made in any_generated(), seed: u64, has_givens: bool) {
        let (size, rng) = (made.puzzle.size(), &mut Rng::new(seed));
        let blank = Puzzle::new(Grid::new(size).unwrap(), *made.puzzle.regions()).unwrap();
        let puzzle = if has_givens { made.puzzle } else { blank };
        let (mut grid, old) = (made.solution, made.solution);
        let (a, b) = (random_cell(size, rng), random_cell(size, rng));
        let trade = |value, x, y| if value == x { y } else if value == y { x } else { value };
        let (change, digit) = (rng.below(5), rng.below(u32::from(size) + 1) as u8);
        // Each kind of change keeps some kinds of unit whole, so that every kind is seen to count.
        for cell in old.cells() {
            grid.set(cell, match change {
                0 => old.get(Cell::new(cell.column, trade(cell.row, a.row, b.row))),
                1 => trade(old.get(cell), old.get(a), old.get(b)),
                2 if cell.row == a.row => old.get(Cell::new(trade(cell.column, a.column, b.column), cell.row)),
                3 if cell.column == a.column => old.get(Cell::new(cell.column, trade(cell.row, a.row, b.row))),
                4 if cell == a => digit,
                _ => old.get(cell),
            }).unwrap();
        }
        let (plain, digits) = (Plain::of(&puzzle), digits_of(&grid));
        prop_assert_eq!(puzzle.is_solved_by(&grid), plain.is_won(&digits));
        let in_conflict = grid.cells().enumerate().filter(|&(index, _)| plain.is_in_conflict(&digits, index));
        prop_assert!(puzzle.conflicts(&grid).eq(in_conflict.map(|(_, cell)| cell)));
    }
}

#[test]
fn right_sums_with_wrong_digits_do_not_win() {
    let puzzle: Puzzle = CLASSIC.parse().unwrap();
    assert!(!puzzle.is_solved_by(&grid("4334114523521254144215234")));
    assert!(puzzle.is_solved_by(&grid(CLASSIC_SOLUTION)));
    let blank = Puzzle::new(Grid::new(5).unwrap(), *puzzle.regions()).unwrap();
    assert!(!blank.is_solved_by(&grid(&"3".repeat(25))));
}

#[test]
fn sizes_cells_and_digits_out_of_range_are_refused() {
    assert_eq!((Grid::new(3).ok(), Grid::new(10).ok()), (None, None));
    assert_eq!(Regions::new(200, |cell| cell.row), Err(PuzzleError::Size));
    assert_eq!(Puzzle::new(Grid::new(5).unwrap(), Regions::boxes(4).unwrap()), Err(PuzzleError::Size));
    let mut small = Grid::new(4).unwrap();
    assert_eq!(small.set(Cell::new(0, 4), 1), Err(SetError::OffGrid));
    assert_eq!(small.set(Cell::new(255, 255), 1), Err(SetError::OffGrid));
    assert_eq!(small.set(Cell::new(0, 0), 5), Err(SetError::NoSuchDigit));
    assert_eq!((small.get(Cell::new(0, 255)), Ok(small)), (0, Grid::new(4)));
    let puzzle: Puzzle = CLASSIC.parse().unwrap();
    assert!(!puzzle.is_solved_by(&grid("1234341221434321")) && !puzzle.is_solved_by(&Grid::new(9).unwrap()));
}

#[test]
fn regions_are_made_of_the_labels_that_were_checked() {
    let mut asked = 0;
    let fickle = |cell: Cell| {
        asked += 1;
        if asked <= 16 { cell.row } else { 0 }
    };
    assert_eq!(Regions::new(4, fickle).unwrap().to_string(), "AAAABBBBCCCCDDDD");
}
