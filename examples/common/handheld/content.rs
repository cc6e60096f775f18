//! The games, with the user's own picture, sudokus and song, checked before anything opens.

use std::num::NonZeroU16;

use anyhow::Result;
use beepcade::audio::Song;
use beepcade::{AllGames, Screen};

use super::script::Answer;
use super::setup::Setup;

/// The games and the music that the console is given.
///
/// Firmware keeps such things in flash, so the console wants them to last for ever. Here they are leaked.
pub(crate) struct Content {
    pub(crate) games: AllGames,
    pub(crate) song: Option<Song<'static>>,
    pub(crate) workspace_words: usize,
}

impl Content {
    /// The games as they come.
    pub(crate) fn built_in(setup: &Setup) -> Self {
        Self {
            games: if setup.is_first_edition { AllGames::bare() } else { every_game_in_full() },
            song: None,
            workspace_words: beepcade::WORKSPACE_WORDS,
        }
    }

    /// Adds gomoku's Legend, unless the console is release 1's.
    #[cfg(feature = "gomoku-large")]
    pub(crate) fn add_legend<S: beepcade::gomoku::NetworkSource>(&mut self, setup: &Setup) {
        if !setup.is_first_edition {
            self.games.gomoku = self.games.gomoku.clone().with_legend::<S>();
            self.workspace_words = beepcade::gomoku::LargeSearch::WORKSPACE_WORDS;
        }
    }

    pub(crate) fn use_song(&mut self, text: String, setup: &Setup) -> Result<()> {
        let song = Song::parse(text.leak())?;
        let song = setup.song_step.map_or(song, |millis| song.with_step_millis(millis.get()));
        self.song = Some(song.with_arpeggio_millis(setup.arpeggio.map_or(0, NonZeroU16::get)));
        Ok(())
    }

    #[cfg(feature = "gomoku")]
    pub(crate) fn dictate(&mut self, answers: &[Answer]) {
        use beepcade::gomoku::{self, Spot};
        let answers =
            answers.iter().map(|answer| gomoku::Answer::new(Spot::new(answer.x, answer.y), answer.slices));
        self.games.gomoku = self.games.gomoku.clone().with_answers(answers.collect::<Vec<_>>().leak());
    }

    #[cfg(not(feature = "gomoku"))]
    pub(crate) fn dictate(&mut self, _: &[Answer]) {}

    #[cfg(feature = "slide")]
    pub(crate) fn use_picture(&mut self, bmp: Vec<u8>) -> Result<()> {
        use beepcade::slide::Picture;
        self.games.slide =
            self.games.slide.clone().with_pictures(vec![Picture::from_bmp(bmp.leak())?].leak());
        Ok(())
    }

    #[cfg(not(feature = "slide"))]
    pub(crate) fn use_picture(&mut self, _: Vec<u8>) -> Result<()> {
        anyhow::bail!("--picture needs the cargo feature `slide`")
    }

    #[cfg(feature = "sudoku")]
    pub(crate) fn use_puzzles(&mut self, text: String) -> Result<()> {
        use beepcade::sudoku::{Puzzles, Solutions, WORKSPACE_WORDS};
        let text: &str = text.leak();
        self.games.sudoku = self.games.sudoku.clone().with_puzzles(text)?;
        // The game would find this out only when the puzzle is chosen, and could not name its line.
        let mut puzzles = Puzzles::new(text);
        while let Some(puzzle) = puzzles.next().transpose()? {
            let count = match puzzle.solve(&mut [0; WORKSPACE_WORDS])? {
                Solutions::Unique(_) => continue,
                Solutions::None => "no solution",
                Solutions::Multiple => "more than one solution",
            };
            anyhow::bail!("line {}: the puzzle has {count}", puzzles.line());
        }
        Ok(())
    }

    #[cfg(not(feature = "sudoku"))]
    pub(crate) fn use_puzzles(&mut self, _: String) -> Result<()> {
        anyhow::bail!("--puzzle needs the cargo feature `sudoku`")
    }
}

/// A computer has room for what firmware must ask for.
fn every_game_in_full() -> AllGames {
    #[allow(unused_mut, reason = "some games have no more to ask for")]
    let mut games = AllGames::default();
    #[cfg(feature = "slide")]
    {
        games.slide = games.slide.with_all_pictures();
    }
    games
}

/// A picture of any other size would be scaled again by the game, which drops whole rows and columns.
pub(crate) fn picture_side(screen: Screen) -> u32 {
    #[cfg(feature = "slide")]
    return beepcade::slide::Slide::picture_side(screen).into();
    #[cfg(not(feature = "slide"))]
    return screen.width().min(screen.height()) as u32;
}
