//! The presses as a script.

use std::io::Write;

use anyhow::Result;

use super::{Capture, Tick, Writer};
use crate::handheld::frame::Frame;
use crate::handheld::script::Answer;
use crate::handheld::setup::Setup;
use crate::handheld::step::Step;

pub(super) struct Recording {
    file: Writer,
    step: Step,
    answer: Option<Answer>,
}

impl Recording {
    pub(super) fn new(mut file: Writer, setup: &Setup) -> Result<Self> {
        write!(file, "# A beepcade recording. Replay it with --script.\n{setup}\n")?;
        Ok(Self { file, step: Step::default(), answer: None })
    }

    /// Flushes too: the draft that a crash leaves should replay up to it.
    fn write_step(&mut self) -> Result<()> {
        if self.step.millis > 0 {
            writeln!(self.file, "{}", self.step)?;
        }
        Ok(self.file.flush()?)
    }
}

impl Capture for Recording {
    fn push(&mut self, tick: &Tick<'_>) -> Result<()> {
        if tick.reading != self.step.reading || tick.reading.detents() != 0 {
            self.write_step()?;
            self.step = Step { reading: tick.reading, millis: 0 };
        }
        self.step.millis += 1;
        if let Some(answer) = tick.answer
            && self.answer.replace(answer) != Some(answer)
        {
            writeln!(self.file, "{answer}")?;
        }
        Ok(())
    }

    fn finish(mut self: Box<Self>, _: &Frame) -> Result<()> {
        self.write_step()
    }
}
