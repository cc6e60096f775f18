//! The sliding picture puzzle.

mod engine;

pub use engine::{Board, BoardError, Moves, Planner, Size};
