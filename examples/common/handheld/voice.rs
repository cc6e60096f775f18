//! The buzzer, for a sound card to follow.

use std::convert::Infallible;

use beepcade::{Buzzer, Tone, Volume};

/// What the buzzer is to sound just now.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Voice {
    pub(crate) tone: Option<Tone>,
    pub(crate) volume: Volume,
}

impl Buzzer for Voice {
    type Error = Infallible;

    fn set_tone(&mut self, tone: Option<Tone>) -> Result<(), Infallible> {
        self.tone = tone;
        Ok(())
    }

    fn has_volume(&self) -> bool {
        true
    }

    fn set_volume(&mut self, volume: Volume) -> Result<(), Infallible> {
        self.volume = volume;
        Ok(())
    }
}
