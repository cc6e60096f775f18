//! The rules of gomoku and the computer player.

mod board;
mod grid;
mod level;
mod novice;
mod opponent;
mod problem;
mod renju;
mod rules;
mod search;

pub use board::Board;
pub use level::Level;
pub use opponent::Opponent;
pub use problem::Problem;
pub use rules::{Ban, Five, Outcome, PlaceError, Rule, Spot, Stone};
pub use search::{Attack, Limits, Probe, Search, SearchError, Solver, Verdict};
pub(super) use search::{Blunder, Inquest, Inquiry, Resistance};
#[cfg(feature = "gomoku-large")]
pub use search::{LargeProbe, LargeSearch, Network, NetworkError, SharedTable};
