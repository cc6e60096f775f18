//! The page, bundled with the WebAssembly into `target/web/`.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::project::{output_folder, root, run};

/// Each file's bytes, by its name.
pub(super) type Site = BTreeMap<String, Vec<u8>>;

pub(super) fn build() -> Result<Site> {
    let folder = output_folder("web")?;
    // Some names hold a hash, so an earlier build's files would pile up.
    fs::remove_dir_all(&folder).with_context(|| format!("cannot empty {}", folder.display()))?;
    install_packages()?;
    run(bundle(&folder)
        .args(["page/main.ts", "page/main.css", "page/index.html", "page/icon.svg", "--format=esm"])
        .args(["--loader:.html=copy", "--loader:.svg=copy", "--loader:.wasm=file", "--loader:.bin=file"]))?;

    let page = read(&folder)?;
    let version = BuildHasherDefault::<DefaultHasher>::new().hash_one(&page);
    run(bundle(&folder)
        .arg("worker/offline.ts")
        .arg(format!("--define:SITE_FILES={:?}", kept_offline(&page)))
        .arg(format!("--define:SITE_VERSION=\"{version:x}\"")))?;
    eprintln!("Wrote {}", folder.display());
    read(&folder)
}

/// All but the large build and the gomoku network, which the page fetches and keeps when it needs them.
fn kept_offline(page: &Site) -> Vec<&str> {
    page.keys()
        .map(String::as_str)
        .filter(|name| !name.starts_with("large") && !name.starts_with("network"))
        .collect()
}

fn npm() -> Command {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.arg("--loglevel=error").current_dir(root().join("examples/web"));
    npm
}

/// With the packages in place this needs no network.
fn install_packages() -> Result<()> {
    run(npm()
        .args(["install", "--no-save", "--no-audit", "--no-fund", "--prefer-offline"])
        .stdout(std::io::stderr()))
}

fn bundle(folder: &Path) -> Command {
    let mut npm = npm();
    npm.args(["exec", "--", "esbuild", "--bundle", "--minify", "--target=es2022", "--charset=utf8"]);
    npm.args(["--log-level=warning", &format!("--outdir={}", folder.display())]);
    npm
}

fn read(folder: &Path) -> Result<Site> {
    let mut site = Site::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        site.insert(entry.file_name().to_string_lossy().into_owned(), fs::read(entry.path())?);
    }
    Ok(site)
}
