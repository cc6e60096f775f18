//! The files that a run leaves behind: a script, a screenshot, a GIF and a WAV.

mod animation;
mod recording;
mod screenshot;
mod wave;

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use beepcade::{Buttons, Tone};
use clap::Args;

use crate::common::files;
use crate::frame::Frame;
use crate::setup::Setup;

#[derive(Args, Clone, Debug, Default)]
pub(crate) struct Outputs {
    /// Write what is played as a script that replays it
    #[arg(long, value_name = "FILE")]
    pub(crate) record: Option<PathBuf>,

    /// Write the last frame, one pixel per panel pixel
    #[arg(long, value_name = "FILE.png")]
    pub(crate) screenshot: Option<PathBuf>,

    /// Write the whole run's picture
    #[arg(long, value_name = "FILE")]
    pub(crate) gif: Option<PathBuf>,

    /// Write the whole run's sound
    #[arg(long, value_name = "FILE")]
    pub(crate) wav: Option<PathBuf>,
}

impl Outputs {
    pub(crate) fn files(&self) -> impl Iterator<Item = &Path> {
        [&self.record, &self.screenshot, &self.gif, &self.wav].into_iter().filter_map(Option::as_deref)
    }
}

/// One millisecond of a run.
pub(crate) struct Tick<'a> {
    pub(crate) buttons: Buttons,
    pub(crate) tone: Option<Tone>,
    pub(crate) frame: &'a Frame,
}

type Writer = BufWriter<File>;

pub(crate) fn create(path: &Path) -> Result<Writer> {
    ensure!(!files::is_standard_input(path), "`-` is standard input, which cannot be written: name a file");
    Ok(BufWriter::new(File::create(path).with_context(|| files::name(path))?))
}

/// One kind of file, written as the run goes on.
trait Capture {
    fn push(&mut self, tick: &Tick<'_>) -> Result<()>;
    fn finish(self: Box<Self>, last_frame: &Frame) -> Result<()>;
}

/// Every file that was asked for.
pub(crate) struct Captures(Vec<(PathBuf, Box<dyn Capture>)>);

impl Captures {
    /// Creates the files now, so that a bad path is reported before the game and not after it.
    pub(crate) fn create(outputs: &Outputs, setup: &Setup, frame: &Frame) -> Result<Self> {
        let mut captures = Self(Vec::new());
        captures.add(outputs.screenshot.as_deref(), |file| Ok(screenshot::Screenshot(file)))?;
        captures.add(outputs.gif.as_deref(), |file| animation::Animation::new(file, frame))?;
        captures.add(outputs.wav.as_deref(), wave::Wave::new)?;
        captures.add(outputs.record.as_deref(), |file| recording::Recording::new(file, setup))?;
        Ok(captures)
    }

    fn add<C: Capture + 'static>(
        &mut self,
        path: Option<&Path>,
        start: impl FnOnce(Writer) -> Result<C>,
    ) -> Result<()> {
        if let Some(path) = path {
            let capture = start(create(path)?).with_context(|| files::name(path))?;
            self.0.push((path.into(), Box::new(capture)));
        }
        Ok(())
    }

    pub(crate) fn push(&mut self, tick: &Tick<'_>) -> Result<()> {
        self.0
            .iter_mut()
            .try_for_each(|(path, capture)| capture.push(tick).with_context(|| files::name(path)))
    }

    /// Finishes every file, even after one has failed.
    pub(crate) fn finish(self, last_frame: &Frame) -> Result<()> {
        let mut outcome = Ok(());
        for (path, capture) in self.0 {
            outcome = outcome.and(capture.finish(last_frame).with_context(|| files::name(&path)));
        }
        outcome
    }
}
