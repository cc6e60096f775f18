//! What more than one game needs.

#[cfg(any(feature = "sudoku", feature = "gomoku"))]
mod cursor;

#[cfg(any(feature = "sudoku", feature = "gomoku"))]
pub(super) use cursor::GridCursor;
