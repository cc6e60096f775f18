//! The console as WebAssembly, with its JavaScript and types, in `examples/web/generated/`.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::project::{output_folder, root, run};

const TARGET: &str = "wasm32-unknown-unknown";

/// Each one's name and package. The page comes with the first, and fetches the other when it must.
const BUILDS: [(&str, &str); 2] = [("core", "beepcade-web"), ("large", "beepcade-web-large")];

pub(super) fn build() -> Result<()> {
    install_target().with_context(|| format!("cannot install Rust's target {TARGET}"))?;
    let (source, output) = (root().join("examples/web"), output_folder("web-build")?);
    let cargo = |verb: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([verb, "--locked", "--target-dir"]).arg(&output).current_dir(&source);
        cargo
    };
    // The large gomoku network is evaluated in vectors.
    let simd = format!("target.{TARGET}.rustflags = ['-Ctarget-feature=+simd128']");
    for (name, package) in BUILDS {
        run(cargo("build").args(["--release", "--package", package, "--target", TARGET, "--config", &simd]))?;
        let wasm = output.join(TARGET).join(format!("release/{}.wasm", package.replace('-', "_")));
        run(cargo("run").args(["--quiet", "--package", "bindgen"]).arg(wasm).args(["generated", name]))?;
    }
    Ok(())
}

fn install_target() -> Result<()> {
    let folder =
        Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output()?.stdout;
    if Path::new(String::from_utf8(folder)?.trim()).is_dir() {
        return Ok(());
    }
    eprintln!("Installing Rust's target {TARGET}");
    if cfg!(unix) {
        run(Command::new(root().join(".ci/targets")).arg(TARGET))
    } else {
        run(Command::new("rustup").args(["target", "add", TARGET]))
    }
}
