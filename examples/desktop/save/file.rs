//! A file that is only ever replaced whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::common::files;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// The path is no symbolic link, since a rename would replace the link and not its file.
pub(super) struct SaveFile(PathBuf);

impl SaveFile {
    /// Checks all that can be checked before the first write. The file need not exist.
    pub(super) fn open(path: &Path, other_files: &[&Path]) -> Result<Self> {
        ensure!(!files::is_standard_input(path), "a save must be written too: name a file");
        let file = Self(follow_links(path)?);
        if let Some(metadata) = if_found(fs::metadata(&file.0))? {
            ensure!(!metadata.is_dir(), "this is a folder: name a file for the save");
            ensure!(metadata.is_file(), "a save needs an ordinary file (try --no-save)");
            ensure!(!metadata.permissions().readonly(), "the save is read-only");
        }
        let is_shared =
            other_files.iter().any(|other| follow_links(other).is_ok_and(|other| other == file.0));
        ensure!(!is_shared, "the save needs a file of its own, but another flag names this one");
        file.create_draft().and_then(|_| fs::remove_file(file.draft())).context("cannot save here")?;
        Ok(file)
    }

    /// Its first `max_bytes`, or nothing if it does not exist.
    pub(super) fn read(&self, max_bytes: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        if let Some(file) = if_found(File::open(&self.0))? {
            file.take(max_bytes as u64).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }

    /// Whenever the program or the power stops, the file holds its old bytes or these.
    pub(super) fn replace(&self, bytes: &[u8]) -> io::Result<()> {
        self.write_draft(bytes).and_then(|()| fs::rename(self.draft(), &self.0)).inspect_err(|_| {
            // The first error is the one to report.
            let _ = fs::remove_file(self.draft());
        })?;
        // This only hastens the rename to the disk, and not every system can do it.
        let _ = self.0.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }

    /// Gives it a name that no file has, and returns that.
    pub(super) fn set_aside(&self) -> io::Result<PathBuf> {
        let mut number: u64 = 1;
        loop {
            let name = self.with_suffix(&format!(".unused-{number}"));
            // A rename overwrites, so the name is claimed first.
            match File::create_new(&name).map(drop) {
                Ok(()) => return fs::rename(&self.0, &name).map(|()| name),
                Err(_) if name.symlink_metadata().is_ok() => number += 1,
                Err(error) => return Err(error),
            }
        }
    }

    /// Beside the file, since a rename cannot cross file systems.
    fn draft(&self) -> PathBuf {
        self.with_suffix(&format!(".{}.tmp", std::process::id()))
    }

    fn create_draft(&self) -> io::Result<File> {
        // A run that was killed may have had our process id.
        if_found(fs::remove_file(self.draft()))?;
        File::create_new(self.draft())
    }

    fn write_draft(&self, bytes: &[u8]) -> io::Result<()> {
        let mut draft = self.create_draft()?;
        // Some file systems have no permissions to keep.
        let _ = fs::metadata(&self.0).and_then(|old| draft.set_permissions(old.permissions()));
        draft.write_all(bytes)?;
        draft.sync_all()
    }

    fn with_suffix(&self, suffix: &str) -> PathBuf {
        let mut path = self.0.clone().into_os_string();
        path.push(suffix);
        path.into()
    }
}

/// Unlike [`fs::canonicalize`], this also follows a link to a file that is still to be made.
fn follow_links(path: &Path) -> Result<PathBuf> {
    let mut path = path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(fs::canonicalize(&path).unwrap_or(path)) };
        path = path.with_file_name(target);
    }
    anyhow::bail!("its symbolic links go round in a circle")
}

fn if_found<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
