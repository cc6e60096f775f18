//! The rules of jigsaw sudoku, and how to read, solve, grade, explain and make puzzles.

mod digits;
mod error;
mod generate;
mod grid;
mod hint;
mod logic;
mod patterns;
mod puzzle;
mod read;
mod regions;
mod search;
mod sheet;
mod solve;
mod specimen;
mod workspace;

pub use digits::Digits;
pub use error::SearchError;
pub use generate::{Generated, Generator};
pub(super) use grid::{CELLS, MAX_SIZE, MIN_SIZE};
pub use grid::{Cell, Grid, SetError};
pub use hint::{Hint, HintSearch, Reason};
pub use logic::{Elimination, Grade};
pub(super) use puzzle::Census;
pub use puzzle::{Puzzle, PuzzleError};
pub use read::{Puzzles, ReadError, ReadErrorKind};
pub use regions::{Regions, Unit};
pub(super) use sheet::Sheet;
pub use solve::{Solutions, Solver};
pub(super) use specimen::{Disguise, Specimen};
pub use workspace::WORKSPACE_WORDS;
