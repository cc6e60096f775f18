//! The network of gomoku's Legend, which the page fetches once a game asks for it.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use beepcade::gomoku::{Network, NetworkSource};
use wasm_bindgen::prelude::*;

static IS_WANTED: AtomicBool = AtomicBool::new(false);
static SUPPLIED: OnceLock<Network> = OnceLock::new();

pub(crate) struct Download;

impl NetworkSource for Download {
    /// The first build offers Legend too, but never has a network, and so links none of its engine.
    #[inline(always)]
    fn network() -> Option<Network<'static>> {
        IS_WANTED.store(true, Ordering::Relaxed);
        if cfg!(feature = "large") { SUPPLIED.get().copied() } else { None }
    }
}

/// Whether a game against Legend has been on the screen since the last call.
#[wasm_bindgen(js_name = wasNetworkWanted)]
pub fn was_network_wanted() -> bool {
    IS_WANTED.swap(false, Ordering::Relaxed)
}

/// Takes the network's file, or says what is wrong with it.
#[cfg(feature = "large")]
#[wasm_bindgen(js_name = supplyNetwork)]
pub fn supply_network(file: Vec<u8>) -> Result<(), JsError> {
    let network = Network::from_bytes(file.leak()).map_err(crate::thrown)?;
    SUPPLIED.get_or_init(|| network);
    Ok(())
}
