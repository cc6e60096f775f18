//! Five in a row.

mod engine;

pub use engine::{
    Ban, Board, Five, Level, Limits, Outcome, PlaceError, Rule, Search, SearchError, SizeError, Spot, Stone,
};
