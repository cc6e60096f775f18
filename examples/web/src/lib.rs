//! beepcade for a web page: the desktop's console, with the page as its board. See `docs/web.md`.

#[path = "../../common/mod.rs"]
mod common;
#[path = "../../common/handheld/mod.rs"]
mod handheld;
mod live;
mod network;
mod plan;
#[cfg(feature = "large")]
mod replay;
mod run;
mod rust_lines;

use wasm_bindgen::JsError;

/// The line that the desktop would print, as an exception.
fn thrown(error: impl Into<anyhow::Error>) -> JsError {
    JsError::new(&common::one_line(&error.into()))
}
