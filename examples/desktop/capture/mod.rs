//! The files that a run leaves behind: a script, a screenshot, a GIF and a WAV.

mod animation;
mod recording;
mod screenshot;
mod wave;

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use beepcade::Reading;
use clap::Args;

use crate::common::files;
use crate::handheld::frame::Frame;
use crate::handheld::script::Answer;
use crate::handheld::setup::Setup;
use crate::handheld::voice::Voice;
use crate::output::{Draft, Flagged};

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
    pub(crate) fn files(&self) -> impl Iterator<Item = Flagged<'_>> {
        [("record", &self.record), ("screenshot", &self.screenshot), ("gif", &self.gif), ("wav", &self.wav)]
            .into_iter()
            .filter_map(|(flag, path)| Some((flag, path.as_deref()?)))
    }
}

/// One millisecond of a run.
pub(crate) struct Tick<'a> {
    pub(crate) reading: Reading,
    pub(crate) voice: Voice,
    pub(crate) answer: Option<Answer>,
    pub(crate) frame: &'a Frame,
}

type Writer = BufWriter<File>;

/// One kind of file, written as the run goes on.
trait Capture {
    fn push(&mut self, tick: &Tick<'_>) -> Result<()>;
    fn finish(self: Box<Self>, last_frame: &Frame) -> Result<()>;
}

/// Every file that was asked for, by its name. None is touched before [`Self::finish`].
pub(crate) struct Captures(Vec<(String, Box<dyn Capture>, Draft)>);

impl Captures {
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
        let Some(path) = path else { return Ok(()) };
        let name = files::name(path);
        let draft = Draft::create(path).context(name.clone())?;
        let capture = draft.writer().map_err(Into::into).map(BufWriter::new).and_then(start);
        self.0.push((name.clone(), Box::new(capture.context(name)?), draft));
        Ok(())
    }

    /// A file that fails is given up, since it can no longer be whole.
    pub(crate) fn push(&mut self, tick: &Tick<'_>) -> Result<()> {
        let mut outcome = Ok(());
        self.0.retain_mut(|(name, capture, _)| {
            capture.push(tick).map_err(|error| outcome = Err(error.context(name.clone()))).is_ok()
        });
        outcome
    }

    /// Finishes every file, even after one has failed.
    pub(crate) fn finish(self, last_frame: &Frame) -> Result<()> {
        let mut outcome = Ok(());
        for (name, capture, draft) in self.0 {
            let finished = capture.finish(last_frame).and_then(|()| Ok(draft.publish()?));
            outcome = outcome.and(finished.context(name));
        }
        outcome
    }
}
