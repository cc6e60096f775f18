//! The user's own files, read and checked before anything opens.

use std::num::NonZeroU16;

use anyhow::Result;
use beepcade::AllGames;
use beepcade::audio::Song;

use crate::files;
use crate::setup::Setup;

/// The games and the music that the console is given.
///
/// Firmware keeps such things in flash, so the console wants them to last for ever. Here they are leaked.
pub(crate) struct Content {
    pub(crate) games: AllGames,
    pub(crate) song: Option<Song<'static>>,
}

impl Content {
    pub(crate) fn load(setup: &Setup) -> Result<Self> {
        Ok(Self { games: AllGames::default(), song: load_song(setup)? })
    }
}

fn load_song(setup: &Setup) -> Result<Option<Song<'static>>> {
    let Some(path) = &setup.song else { return Ok(None) };
    let song = files::load_text(path, Song::MAX_TEXT_BYTES, |text| Ok(Song::parse(text.leak())?))?;
    let song = setup.song_step.map_or(song, |millis| song.with_step_millis(millis.get()));
    Ok(Some(song.with_arpeggio_millis(setup.arpeggio.map_or(0, NonZeroU16::get))))
}
