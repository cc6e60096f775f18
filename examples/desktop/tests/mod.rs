//! The program from its command line inwards. Only the real window and terminal are left out.

mod cells;
mod keypad;
mod picture;
#[cfg(all(feature = "slide", feature = "sudoku", feature = "gomoku"))]
mod runs;
mod script;

#[path = "../../../tests/common/mod.rs"]
mod shared;
