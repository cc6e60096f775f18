//! The simulated clock, made to follow the real one.

use std::time::{Duration, Instant};

use anyhow::Result;
use beepcade::State;

use crate::handheld::keypad::Keypad;
use crate::session::Session;
use crate::sound::Speaker;

const TICK: Duration = Duration::from_millis(1);
/// How often keys are read and the picture is looked at.
const TURN: Duration = Duration::from_millis(4);
/// After a longer stall, the game goes on from where it was.
const MOST_CATCH_UP: Duration = Duration::from_millis(100);

pub(super) struct Pacer {
    pub(super) keypad: Keypad,
    speaker: Option<Speaker>,
    played_to: Instant,
}

impl Pacer {
    pub(super) fn new(speaker: Option<Speaker>) -> Self {
        Self { keypad: Keypad::default(), speaker, played_to: Instant::now() }
    }

    /// Plays up to the present, and says when to do so again.
    pub(super) fn catch_up(&mut self, session: &mut Session) -> Result<Instant> {
        let now = Instant::now();
        if now - self.played_to > MOST_CATCH_UP {
            self.played_to = now - MOST_CATCH_UP;
        }
        while self.played_to + TICK <= now {
            session.tick(self.keypad.tick())?;
            if let Some(speaker) = &mut self.speaker {
                speaker.push(session.voice());
            }
            self.played_to += TICK;
        }
        self.keypad.is_in_game = session.core().state() == State::Playing;
        if let Some(speaker) = &mut self.speaker {
            speaker.flush();
        }
        Ok(now + TURN)
    }
}
