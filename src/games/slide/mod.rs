//! The sliding picture puzzle.
