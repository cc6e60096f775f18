//! Other programs, and the pinned packages that they need under `target/emulators/`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the project")
}

/// A folder in `target/`, made if it is missing.
pub(crate) fn output_folder(name: &str) -> Result<PathBuf> {
    let folder = root().join("target").join(name);
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(folder)
}

pub(crate) fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().to_string_lossy().into_owned();
    let status = command.status().with_context(|| format!("cannot start {program}; is it installed?"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}

/// Node.js, in a folder with the emulator scripts and rp2040js.
pub(crate) fn node() -> Result<Command> {
    let folder = scripts()?;
    install_if_changed(&folder, "package.json", || {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        run(Command::new(npm).args(["install", "--omit=dev", "--loglevel=error"]).current_dir(&folder))
    })?;
    let mut node = Command::new("node");
    node.current_dir(folder);
    Ok(node)
}

/// Python, in a folder with the emulator scripts, and with Unicorn and esptool.
pub(crate) fn python() -> Result<Command> {
    let folder = scripts()?;
    let (system, own) =
        if cfg!(windows) { ("python", "venv/Scripts/python") } else { ("python3", "venv/bin/python") };
    let python = || {
        let mut python = Command::new(folder.join(own));
        python.current_dir(&folder);
        python
    };
    install_if_changed(&folder, "requirements.txt", || {
        run(Command::new(system).args(["-m", "venv", "venv"]).current_dir(&folder))?;
        run(python().args([
            "-m",
            "pip",
            "install",
            "-q",
            "--disable-pip-version-check",
            "-r",
            "requirements.txt",
        ]))
    })?;
    Ok(python())
}

/// Copies the scripts next to their packages, which is the only place where Node.js finds them.
fn scripts() -> Result<PathBuf> {
    let folder = output_folder("emulators")?;
    for entry in fs::read_dir(root().join("xtask/emulators"))? {
        let entry = entry?;
        let copy = folder.join(entry.file_name());
        // An emulator may be reading the copy, so it is left alone unless it is out of date.
        if entry.file_type()?.is_file() && fs::read(&copy).ok() != Some(fs::read(entry.path())?) {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(folder)
}

fn install_if_changed(folder: &Path, list: &str, install: impl FnOnce() -> Result<()>) -> Result<()> {
    let (wanted, stamp) = (fs::read(folder.join(list))?, folder.join(format!("{list}.installed")));
    if fs::read(&stamp).ok().as_ref() != Some(&wanted) {
        eprintln!("Installing {list} in {}", folder.display());
        install()?;
        fs::write(stamp, wanted)?;
    }
    Ok(())
}
