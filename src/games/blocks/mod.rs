//! Falling blocks.

mod engine;

pub use engine::{Facing, Lock, Mode, Piece, Round, Shape, Side, Spin, Turn, Well};
