//! Jigsaw sudoku.

mod engine;

pub use engine::*;
