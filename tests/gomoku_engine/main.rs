//! The gomoku engine, against plain references.

#![cfg(feature = "gomoku")]

mod bounded;
#[path = "../common/mod.rs"]
mod common;
mod exhaustive;
#[cfg(feature = "gomoku-large")]
mod large;
mod novice;
mod opponents;
mod positions;
mod reference;
mod renju;
mod rules;
mod search;
mod solver;
mod strength;
