//! The five games. Each folder holds an `engine` (the rules), `play` (presses become moves) and `view`.

#[cfg(feature = "blocks")]
pub mod blocks;
#[cfg(feature = "gomoku")]
pub mod gomoku;
#[cfg(feature = "runner")]
pub mod runner;
mod shared;
#[cfg(feature = "slide")]
pub mod slide;
#[cfg(feature = "sudoku")]
pub mod sudoku;
