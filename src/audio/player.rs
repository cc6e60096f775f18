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

#[cfg(test)]
mod tests {
    use super::*;

    const CHORDS: Song<'static> = crate::song!("1 E5 1 0;0 C5 3 0;1.5 G5 .33 0;3 C5 1 0");
    const SONGS: [Song<'static>; 4] = [
        Song::from_notes(&[(440, 100), (440, 0), (0, 30), (660, 70), (440, 1)]),
        crate::song!("ring:d=16,b=133:c,c,8e.,p,g"),
        CHORDS,
        CHORDS.with_arpeggio_millis(25),
    ];
    const BLIP: Effect = Effect::new(&[(1000, 20), (0, 10), (2000, 20)]);

    fn playing(song: Song<'static>) -> Player {
        let mut player = Player::new();
        player.set_music(Some(song));
        player
    }

    #[test]
    fn music_keeps_time_however_time_is_cut() {
        for song in SONGS {
            let (mut player, mut time) = (playing(song), 0);
            for milliseconds in (0..3000).map(|turn| turn * turn % 97).chain([4_000_000_000]) {
                player.advance(milliseconds);
                time += milliseconds;
                assert_eq!(player.tone(), song.tone_at(time));
            }
        }
    }

    #[test]
    fn a_caller_that_sleeps_until_each_change_misses_none() {
        for song in SONGS {
            let (mut player, mut time) = (playing(song), 0);
            while time < 3 * song.millis() {
                let sleep = player.millis_to_change().unwrap();
                assert!(sleep > 0 && (time..time + sleep).all(|time| song.tone_at(time) == player.tone()));
                player.advance(sleep);
                time += sleep;
            }
        }
    }

    #[test]
    fn an_effect_covers_the_music_which_keeps_time_beneath_it() {
        let mut player = playing(SONGS[0]);
        player.advance(90);
        player.play(BLIP);
        for (hertz, millis) in [(1000, 20), (0, 10), (2000, 20), (660, 60)] {
            assert_eq!((player.tone(), player.millis_to_change()), (Tone::from_hertz(hertz), Some(millis)));
            player.advance(millis);
        }
    }

    #[test]
    fn held_music_is_silent_and_goes_on_from_where_it_was() {
        let mut player = playing(SONGS[0]);
        player.advance(150);
        player.hold_music(true);
        player.play(BLIP);
        assert_eq!(player.tone(), Tone::from_hertz(1000));
        player.advance(u32::MAX);
        player.advance(u32::MAX);
        assert_eq!((player.tone(), player.millis_to_change()), (None, None));
        player.hold_music(false);
        assert_eq!((player.tone(), player.millis_to_change()), (Tone::from_hertz(660), Some(50)));
    }

    #[test]
    fn empty_songs_and_effects_leave_nothing_to_wait_for() {
        let mut player = playing(Song::from_notes(&[(440, 0)]));
        player.play(Effect::new(&[]));
        player.advance(5);
        assert_eq!((player.tone(), player.millis_to_change()), (None, None));
    }
}
