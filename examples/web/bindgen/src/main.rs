//! `bindgen FILE.wasm FOLDER NAME`: the one use of wasm-bindgen's command that the page needs, and far quicker to build.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, wasm, folder, name] = &std::env::args().collect::<Vec<_>>()[..] else {
        bail!("expected a WebAssembly file, a folder and a name")
    };
    Bindgen::new()
        .input_path(wasm)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    // To the page, the WebAssembly is an address and not a module with types.
    Ok(fs::remove_file(Path::new(folder).join(format!("{name}_bg.wasm.d.ts")))?)
}
