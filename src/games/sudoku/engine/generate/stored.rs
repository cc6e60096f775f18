//! What a generator turns to when luck is against it.

use crate::games::sudoku::engine::grid::{Cell, Grid, SIDE};
use crate::games::sudoku::engine::puzzle::Puzzle;
use crate::games::sudoku::engine::regions::Regions;
use crate::games::sudoku::engine::specimen::Specimen;
use crate::rng::Rng;

/// Turns or mirrors a puzzle and exchanges its digits, none of which changes its grade.
pub(super) fn disguise(specimen: &Specimen, rng: &mut Rng) -> (Puzzle, Grid) {
    let size = specimen.size;
    let mut digit_for: [u8; SIDE + 1] = core::array::from_fn(|digit| digit as u8);
    rng.shuffle(&mut digit_for[1..=usize::from(size)]);
    let turn = rng.below(8);
    let origin = |Cell { row, column }| {
        let row = if turn & 1 == 0 { row } else { size - 1 - row };
        let column = if turn & 2 == 0 { column } else { size - 1 - column };
        if turn & 4 == 0 { Cell::new(column, row) } else { Cell::new(row, column) }
    };
    let moved = |digit_at: fn(&Specimen, Cell) -> u8| {
        Grid::from_fn(size, &mut |cell| digit_for[usize::from(digit_at(specimen, origin(cell)))])
    };
    let regions = Regions::numbered(size, &|cell| specimen.region(origin(cell)));
    (Puzzle { givens: moved(Specimen::given), regions }, moved(Specimen::answer))
}
