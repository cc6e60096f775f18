//! The tuned numbers. `cargo xtask tune` writes them as little-endian `i16`s, in the order given here.

use super::network::{HIDDEN, LANES};
use super::policy;

const FILE: &[u8; 2 * COUNT] = include_bytes!("weights.bin");

/// [`LANES`] numbers for each of 256 classes.
pub(super) const CLASS_VECTORS: usize = 0;
/// For each hidden unit, a weight for each lane of the player to move, then of the opponent.
pub(super) const HIDDEN_WEIGHTS: usize = CLASS_VECTORS + 256 * LANES;
pub(super) const HIDDEN_BIASES: usize = HIDDEN_WEIGHTS + HIDDEN * 2 * LANES;
pub(super) const OUTPUT_WEIGHTS: usize = HIDDEN_BIASES + HIDDEN;
pub(super) const OUTPUT_BIAS: usize = OUTPUT_WEIGHTS + HIDDEN;
/// [`policy::FEATURES`] numbers for each context.
pub(super) const POLICY: usize = OUTPUT_BIAS + 1;
const COUNT: usize = POLICY + policy::CONTEXTS * policy::FEATURES;

/// Only for building tables at compile time: the file itself stays out of the firmware.
pub(super) const fn get(index: usize) -> i16 {
    i16::from_le_bytes([FILE[2 * index], FILE[2 * index + 1]])
}
