//! The gomoku engine, against plain references.

#![cfg(feature = "gomoku")]

#[path = "../common/mod.rs"]
mod common;
mod novice;
mod positions;
mod reference;
mod renju;
mod rules;
mod search;
mod strength;
