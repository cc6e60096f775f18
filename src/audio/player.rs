//! Music with effects over it, as one tone at a time.

use super::{Effect, Song, Span, notes};
use crate::hal::Tone;

/// Says what the buzzer should sound as time passes.
///
/// It keeps only how far in the song and the effect are, and looks the note up from that, so no error
/// builds up however time is cut into calls, and one call looks at a song once at most.
#[derive(Clone, Debug)]
pub(crate) struct Player {
    song: Option<Song<'static>>,
    music: Voice,
    is_held: bool,
    effect_notes: &'static [(u16, u16)],
    effect: Voice,
}

#[derive(Clone, Copy, Debug)]
struct Voice {
    /// Milliseconds from the start of the tune.
    time: u32,
    span: Span,
}

impl Voice {
    const OVER: Self = Self { time: 0, span: Span::OVER };
    /// At the start, with its first span still to be looked up.
    const STARTING: Self = Self { time: 0, span: Span { hertz: 0, until: 0 } };

    const fn is_over(&self) -> bool {
        self.span.until == Span::OVER.until
    }

    const fn millis_left(&self) -> u32 {
        self.span.until - self.time
    }
}

impl Player {
    /// A silent player.
    pub(crate) const fn new() -> Self {
        Self { song: None, music: Voice::OVER, is_held: false, effect_notes: &[], effect: Voice::OVER }
    }

    /// Loops `song` from its start, or stops the music.
    pub(crate) fn set_music(&mut self, song: Option<Song<'static>>) {
        self.song = song.filter(|song| song.millis() > 0);
        self.music = if self.song.is_some() { Voice::STARTING } else { Voice::OVER };
        self.advance_music(0);
    }

    /// While held, the music is silent and stays where it is. Effects still play.
    pub(crate) fn hold_music(&mut self, is_held: bool) {
        self.is_held = is_held;
    }

    /// Plays `effect` in place of any other. The music keeps time beneath it.
    pub(crate) fn play(&mut self, effect: Effect) {
        self.effect_notes = effect.notes;
        self.effect = Voice::STARTING;
        self.advance_effect(0);
    }

    /// Lets time pass.
    pub(crate) fn advance(&mut self, milliseconds: u32) {
        self.advance_effect(milliseconds);
        if !self.is_held {
            self.advance_music(milliseconds);
        }
    }

    /// What sounds now.
    pub(crate) fn tone(&self) -> Option<Tone> {
        Tone::from_hertz(self.audible()?.span.hertz)
    }

    /// How long the tone is sure to stay as it is (at least 1), or `None` if it will for ever.
    pub(crate) fn millis_to_change(&self) -> Option<u32> {
        self.audible().map(Voice::millis_left)
    }

    fn audible(&self) -> Option<&Voice> {
        if !self.effect.is_over() {
            Some(&self.effect)
        } else if self.is_held || self.music.is_over() {
            None
        } else {
            Some(&self.music)
        }
    }

    fn advance_effect(&mut self, milliseconds: u32) {
        let effect = &mut self.effect;
        effect.time = effect.time.saturating_add(milliseconds);
        if effect.time >= effect.span.until {
            effect.span = notes::span_at(self.effect_notes.iter().copied(), 0, effect.time);
        }
    }

    fn advance_music(&mut self, milliseconds: u32) {
        let Some(song) = &self.song else { return };
        let music = &mut self.music;
        if milliseconds < music.millis_left() {
            music.time += milliseconds;
            return;
        }
        music.time = match milliseconds.checked_sub(song.millis() - music.time) {
            Some(past_the_end) => past_the_end.checked_rem(song.millis()).unwrap_or(0),
            None => music.time + milliseconds,
        };
        music.span = song.span_at(music.time);
    }
}
