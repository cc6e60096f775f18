//! The dinosaur run.

mod engine;

pub use engine::{Action, Daylight, Dinosaur, Event, Kind, Mode, Obstacle, Run, SIGHT, UNITS_PER_PIXEL};
