//! Fits the small engine's weights. Levels 2 to 5 rest on the present ones.

mod network;
mod policy;

use anyhow::Result;

use super::game::Game;

/// The bytes of a `weights.bin`.
pub(super) fn fit(training: &[Game], held_out: &[Game], epochs: u32) -> Result<Vec<u8>> {
    let mut weights = network::fit(training, held_out, epochs)?;
    weights.extend(policy::fit(training, held_out, epochs.div_ceil(5))?);
    Ok(weights.into_iter().flat_map(i16::to_le_bytes).collect())
}
