//! Reading puzzles as people type them.

mod block;
mod error;
mod lines;

use core::iter::FusedIterator;
use core::str::FromStr;

use block::Block;
pub use error::{ReadError, ReadErrorKind};
use lines::{Line, Lines, size_of_line, size_of_row};

use super::grid::{Grid, SIDE};
use super::puzzle::Puzzle;
use super::regions::Regions;

/// The puzzles in a text, read one at a time with no copy. The first fault ends the reading.
///
/// A puzzle is its givens, then its regions, then perhaps its solution, which is passed over. They stand on one
/// line, on a line each, or as one grid below another. `0`, `.`, `_` and `-` are empty cells, and letters or
/// digits name regions. Sizes 4, 6 and 9 with no regions get ordinary boxes. Spaces, commas, ruled lines,
/// titles and `#` comments are passed over.
///
/// ```
/// use beepcade::sudoku::Puzzles;
///
/// let text = "Two puzzles
///     .3...14.....12..........4 AACEEACCCEAACDEBBBDEBBDDD
///     1 . . .
///     . . 2 .
///     . 3 . .
///     . 3 . 4";
/// let mut puzzles = Puzzles::new(text);
/// assert_eq!(puzzles.next().unwrap().unwrap().size(), 5);
/// assert_eq!(
///     puzzles.next().unwrap().unwrap_err().to_string(),
///     "line 6: givens clash: 3 is twice in one column, at row 3, column 2 and at row 4, column 2",
/// );
/// ```
#[derive(Clone, Debug)]
pub struct Puzzles<'a> {
    lines: Lines<'a>,
    line: u32,
}

impl<'a> Puzzles<'a> {
    /// A reader at the start of `text`.
    pub const fn new(text: &'a str) -> Self {
        Self { lines: Lines::new(text), line: 1 }
    }

    /// The line on which the puzzle last read starts, counted from 1.
    pub const fn line(&self) -> u32 {
        self.line
    }

    fn read(&mut self, first: Line<'a>) -> Result<Puzzle, ReadError> {
        let (size, block, second_field) = match (size_of_row(first.length()), size_of_line(first.length())) {
            (Some(size), _) => (size, Block::in_rows(size, first, &mut self.lines)?, None),
            (_, Some((size, grids))) => {
                (size, Block::on_line(size, first, 0), (grids > 1).then(|| Block::on_line(size, first, 1)))
            }
            _ => return Err(length_fault(first).on(first.number)),
        };
        let givens = block.givens()?;
        let regions = match second_field {
            Some(second) if second.looks_like_solution_to(&givens) => None,
            Some(second) => Some(second.regions()?),
            None => self.regions_below(&givens)?,
        };
        let regions =
            regions.or(Regions::boxes(size)).ok_or(ReadErrorKind::NoRegions(size).on(first.number))?;
        Puzzle::new(givens, regions).map_err(|error| block.locate(error))
    }

    /// Takes the regions and the solution if they come next. Anything else is left for the next puzzle.
    fn regions_below(&mut self, givens: &Grid) -> Result<Option<Regions>, ReadError> {
        let size = givens.size();
        let mut regions = None;
        let mut ahead = self.lines.clone();
        match next_block(size, &mut ahead) {
            Some(Ok(block)) if block.looks_like_regions() => {
                regions = Some(block.regions()?);
                self.lines = ahead;
            }
            Some(Err(error)) => return Err(error),
            _ => {}
        }
        let mut ahead = self.lines.clone();
        if let Some(Ok(block)) = next_block(size, &mut ahead)
            && block.looks_like_solution_to(givens)
        {
            self.lines = ahead;
        }
        Ok(regions)
    }
}

/// The next square, if it is of `size`. Letters can only be regions, so their length must be right.
fn next_block(size: u8, lines: &mut Lines<'_>) -> Option<Result<Block, ReadError>> {
    let (row, square) = (usize::from(size), usize::from(size * size));
    let first = lines.find(|line| {
        let is_regions = line.is_plainly_regions(row) || line.is_plainly_regions(square);
        is_regions || !(line.is_title() || line.is_rule(|length| length == row || length == square))
    })?;
    match first.length() {
        length if length == row => Some(Block::in_rows(size, first, lines)),
        length if length == square => Some(Ok(Block::on_line(size, first, 0))),
        found if first.symbols().all(|symbol| symbol.is_ascii_alphabetic()) => {
            let expected = if 2 * found < row + square { row } else { square };
            Some(Err(ReadErrorKind::Cells { found, expected }.on(first.number)))
        }
        _ => None,
    }
}

/// Says which part of a line has the wrong length, where its words tell.
fn length_fault(line: Line<'_>) -> ReadErrorKind {
    let mut words = line.word_lengths();
    match words.next() {
        Some(expected) if matches!(size_of_line(expected), Some((_, 1))) => {
            let found = words.find(|&length| length != expected);
            found.map_or(ReadErrorKind::Length(line.length()), |found| ReadErrorKind::Cells {
                found,
                expected,
            })
        }
        Some(length) if length > SIDE => ReadErrorKind::Length(length),
        _ if line.has_blank_fields() => ReadErrorKind::BlankCells,
        _ => ReadErrorKind::Length(line.length()),
    }
}

impl Iterator for Puzzles<'_> {
    type Item = Result<Puzzle, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let starts_puzzle = |length| size_of_row(length).is_some() || size_of_line(length).is_some();
        let first = self.lines.find(|line| !line.is_title() && !line.is_rule(starts_puzzle))?;
        self.line = first.number;
        Some(self.read(first).inspect_err(|_| self.lines = Lines::new("")))
    }
}

impl FusedIterator for Puzzles<'_> {}

impl FromStr for Puzzle {
    type Err = ReadError;

    /// Reads a text that holds exactly one puzzle, in any form that [`Puzzles`] takes.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut puzzles = Puzzles::new(text);
        let puzzle = puzzles.next().ok_or(ReadErrorKind::NoPuzzle.on(1))??;
        match puzzles.next().transpose()? {
            Some(_) => Err(ReadErrorKind::SecondPuzzle.on(puzzles.line)),
            None => Ok(puzzle),
        }
    }
}
