//! Jigsaw sudoku.
