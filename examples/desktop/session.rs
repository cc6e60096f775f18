//! The console on a simulated clock, which scripts and live play both drive a millisecond at a time.
//!
//! All work, thinking included, is finished before the clock moves on. What happens therefore depends
//! only on the setup and on what the hands do in each millisecond, and a recording holds both.

use anyhow::{Result, ensure};
use beepcade::languages::BUILT_IN;
use beepcade::{AllGames, Core, Reading};

use crate::capture::{Captures, Outputs, Tick};
use crate::handheld::content::Content;
use crate::handheld::edition::Edition;
use crate::handheld::frame::Frame;
use crate::handheld::setup::Setup;
use crate::handheld::start::{self, Handheld};
use crate::handheld::step::Step;
use crate::handheld::summary;
use crate::handheld::voice::Voice;
use crate::save::Saver;
use crate::stop;

pub(crate) struct Session<G: Edition = AllGames> {
    console: Handheld<'static, G>,
    captures: Captures,
    saver: Option<Saver>,
    notes: Vec<String>,
    millis: u64,
}

impl<G: Edition> Session<G> {
    /// Restores the setup's save, paints the first screen and begins the files of `outputs`.
    pub(crate) fn start(
        setup: &Setup,
        content: Content,
        outputs: &Outputs,
        mut saver: Option<Saver>,
    ) -> Result<Self> {
        let workspace = vec![0; content.workspace_words].leak();
        let mut console = start::handheld(setup, content, workspace, BUILT_IN)?;
        let mut notes = Vec::new();
        let bytes = setup.save_bytes.as_deref().unwrap_or_default();
        let verdict = console.core_mut().restore(bytes);
        start::open_challenge(console.core_mut(), setup)?;
        let captures = Captures::create(outputs, setup, console.display())?;
        if let Some(saver) = &mut saver {
            notes.extend(saver.begin(console.core_mut(), bytes, verdict)?);
        }
        if let Some(code) = setup.language {
            console.core_mut().set_language(code);
        }
        let mut session = Self { console, captures, saver, notes, millis: 0 };
        session.poll_until_idle()?;
        Ok(session)
    }

    fn poll_until_idle(&mut self) -> Result<()> {
        // The console allows its clock to wrap.
        while self.console.poll(self.millis as u32)?.millis() == 0 {}
        Ok(())
    }

    /// Gives `reading` for one millisecond.
    pub(crate) fn tick(&mut self, reading: Reading) -> Result<()> {
        self.console.input_mut().set(reading);
        self.poll_until_idle()?;
        if let Some(saver) = &mut self.saver {
            self.notes.extend(saver.save_if_due(self.console.core_mut()));
        }
        self.millis += 1;
        self.captures.push(&Tick {
            reading,
            voice: self.voice(),
            answer: self.core().games().latest_answer(),
            frame: self.console.display(),
        })
    }

    pub(crate) fn play(&mut self, steps: &[Step]) -> Result<()> {
        for reading in steps.iter().flat_map(|step| step.readings()) {
            ensure!(!stop::is_asked(), "the script was stopped after {} ms", self.millis);
            self.tick(reading)?;
        }
        Ok(())
    }

    /// What went wrong since the last call without ending the run, a line each.
    pub(crate) fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notes)
    }

    pub(crate) fn core(&self) -> &Core<'static, G> {
        self.console.core()
    }

    pub(crate) fn frame(&self) -> &Frame {
        self.console.display()
    }

    pub(crate) fn voice(&self) -> Voice {
        *self.console.buzzer()
    }

    /// Where the run stands, as one line of JSON.
    pub(crate) fn summary(&self) -> String {
        let core = self.core();
        let (game, state) = summary::game_and_state(core);
        let (pixels_sent, millis) = (self.frame().pixels_sent(), self.millis);
        let offered = core.offered().map(|info| format!("\"{}\"", info.id())).collect::<Vec<_>>().join(",");
        format!(
            r#"{{"game":"{game}","state":"{state}","pixels_sent":{pixels_sent},"millis":{millis},"offered":[{offered}]}}"#
        )
    }

    /// Saves, and completes the files even if that fails.
    pub(crate) fn finish(mut self) -> Result<()> {
        let saved = self.save();
        saved.and(self.captures.finish(self.console.display()))
    }

    /// Saves, and leaves the other files as they were before the run.
    pub(crate) fn abandon(mut self) -> Result<()> {
        self.save()
    }

    fn save(&mut self) -> Result<()> {
        self.saver.as_mut().map_or(Ok(()), |saver| saver.save(self.console.core_mut()))
    }
}
