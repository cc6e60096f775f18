//! The user's own files, read before anything opens.

use std::path::Path;

use anyhow::Result;
use beepcade::audio::Song;

use crate::common::files;
use crate::handheld::content::{self, Content};
use crate::handheld::setup::Setup;
use crate::picture;

impl Content {
    pub(crate) fn load(setup: &Setup) -> Result<Self> {
        let mut content = Self::built_in(setup);
        #[cfg(feature = "gomoku-large")]
        content.add_legend::<beepcade::gomoku::Network>(setup);
        if let Some(path) = &setup.song {
            files::load_text(path, Song::MAX_TEXT_BYTES, |text| content.use_song(text, setup))?;
        }
        if let Some(path) = &setup.picture {
            content.use_picture(load_picture(path, setup)?)?;
        }
        if let Some(path) = &setup.puzzle {
            files::load_text(path, files::MAX_TEXT_BYTES, |text| content.use_puzzles(text))?;
        }
        Ok(content)
    }
}

/// The picture as firmware for the board would hold it.
pub(crate) fn load_picture(path: &Path, setup: &Setup) -> Result<Vec<u8>> {
    let side = content::picture_side(setup.screen());
    files::load(path, picture::MAX_FILE_BYTES, |file| picture::to_firmware_bmp(&file, side))
}
