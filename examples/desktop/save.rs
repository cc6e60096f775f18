//! The player's progress, kept in a file.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use beepcade::{Core, Games, RestoreError};
use clap::Args;

use crate::common::{self, files};
use crate::handheld::setup::MAX_SAVE_BYTES;
use crate::handheld::stored;
use crate::output::{self, Place};

#[derive(Args, Clone, Debug, Default)]
pub(crate) struct SaveOptions {
    /// Where progress is kept [default: in your data folder, but nowhere for a script]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Use no save file
    #[arg(long, conflicts_with = "save")]
    no_save: bool,
}

impl SaveOptions {
    /// The file that `--save` names, if any.
    pub(crate) fn named(&self) -> Option<&Path> {
        self.save.as_deref()
    }

    /// The file for live play. By default it is in a folder of our own, which this makes in `data_folder`.
    pub(crate) fn named_or_in(&self, data_folder: Option<PathBuf>) -> Result<Option<PathBuf>> {
        if self.no_save || self.save.is_some() {
            return Ok(self.save.clone());
        }
        let folder =
            data_folder.context("there is no data folder: give --save or --no-save")?.join("beepcade");
        fs::create_dir_all(&folder)
            .with_context(|| format!("cannot make {} (try --save or --no-save)", files::name(&folder)))?;
        Ok(Some(folder.join("progress.sav")))
    }
}

/// Keeps a file up to date with a console.
pub(crate) struct Saver {
    /// The path as the user gave it.
    name: String,
    file: PathBuf,
    found: Option<Vec<u8>>,
    /// It starts with the last save, from which the console carries over the games that it lacks.
    buffer: Vec<u8>,
    /// A save equal to this need not be written.
    stored: Vec<u8>,
    is_failing: bool,
}

impl Saver {
    /// Reads the file, which need not exist.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let name = files::name(path);
        let Place::File(file) = Place::of(path)? else {
            bail!("a save needs an ordinary file (try --no-save)")
        };
        let mut bytes = Vec::new();
        if let Some(found) = output::if_found(File::open(&file))? {
            found.take(MAX_SAVE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        }
        let found = (!bytes.is_empty()).then(|| stored::for_console(&bytes).to_vec());
        Ok(Self { name, file, found, buffer: vec![0; MAX_SAVE_BYTES], stored: Vec::new(), is_failing: false })
    }

    /// What the file gives the console to start from.
    pub(crate) fn found(&self) -> Option<&[u8]> {
        self.found.as_deref()
    }

    /// Begins with a `core` that was just given `bytes`, with that `verdict`. Gives a note for the player.
    pub(crate) fn begin(
        &mut self,
        core: &mut Core<'_, impl Games>,
        bytes: &[u8],
        verdict: Result<(), RestoreError>,
    ) -> Result<Option<String>> {
        if verdict.is_ok() {
            self.buffer[..bytes.len()].copy_from_slice(bytes);
        }
        // A script's own save is not in the file yet.
        if self.found().unwrap_or_default() == bytes {
            self.stored = core.save(&mut self.buffer).unwrap_or_default().to_vec();
        }
        let (Err(cause), Some(_)) = (verdict, &self.found) else { return Ok(None) };
        let problem = format!("{}: {cause}", self.name);
        let kept =
            output::set_aside(&self.file).with_context(|| format!("{problem}, and cannot be set aside"))?;
        Ok(Some(format!("{problem}; it is now {}", files::name(&kept))))
    }

    /// The console tries a failed save again, and only the first of a row of failures gives a note.
    pub(crate) fn save_if_due(&mut self, core: &mut Core<'_, impl Games>) -> Option<String> {
        if !core.is_save_due() {
            return None;
        }
        let failure = self.save(core).err();
        let was_failing = std::mem::replace(&mut self.is_failing, failure.is_some());
        let failure = failure?;
        core.retry_save();
        (!was_failing).then(|| common::one_line(&failure))
    }

    pub(crate) fn save(&mut self, core: &mut Core<'_, impl Games>) -> Result<()> {
        let context = || format!("cannot save to {}", self.name);
        let bytes = core.save(&mut self.buffer).with_context(context)?;
        if bytes != self.stored {
            output::replace(&self.file, bytes).with_context(context)?;
            self.stored = bytes.to_vec();
        }
        Ok(())
    }
}
