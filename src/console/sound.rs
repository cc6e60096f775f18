//! The player's two switches over the sound.

use crate::audio::{Effect, Player, Song};
use crate::hal::Tone;
use crate::lean::IS_MINI;

#[derive(Clone, Debug)]
pub(super) struct Sound {
    /// Off, it mutes the music too.
    pub(super) is_on: bool,
    pub(super) is_music_on: bool,
    /// The firmware's own tune, which replaces every game's.
    song: Option<Song<'static>>,
    player: Player,
}

impl Sound {
    pub(super) fn new(song: Option<Song<'static>>) -> Self {
        Self { is_on: true, is_music_on: false, song, player: Player::new() }
    }

    pub(super) fn play(&mut self, effect: Effect) {
        if !IS_MINI {
            self.player.play(effect);
        }
    }

    /// Takes the music back to its start.
    pub(super) fn cue_music(&mut self, games_tune: Option<Song<'static>>) {
        if !IS_MINI {
            self.player.set_music(self.song.or(games_tune).filter(|_| self.is_music_on));
        }
    }

    pub(super) fn toggle_music(&mut self, games_tune: Option<Song<'static>>) {
        self.is_music_on ^= true;
        self.cue_music(games_tune);
    }

    /// Music belongs to play: on every other page it waits, so that the board can sleep.
    pub(super) fn hold_music(&mut self, is_held: bool) {
        self.player.hold_music(is_held);
    }

    pub(super) fn stop(&mut self) {
        self.player = Player::new();
    }

    pub(super) fn advance(&mut self, millis: u32) {
        if !IS_MINI {
            self.player.advance(millis);
        }
    }

    pub(super) fn tone(&self) -> Option<Tone> {
        self.player.tone().filter(|_| self.is_on && !IS_MINI)
    }

    pub(super) fn millis_to_change(&self) -> Option<u32> {
        self.player.millis_to_change().filter(|_| !IS_MINI)
    }
}
