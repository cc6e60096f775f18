//! The two consoles that a run can have: today's, and release 1's for the scripts that were made on it.

use beepcade::{AllGames, Arcade, Games, Only, additions};

use super::script::Answer;

pub(crate) trait Edition: Games + Sized {
    fn of(arcade: Arcade<'_>) -> Arcade<'_, Self>;

    /// What a recording notes of gomoku's computer. Release 1's recordings rest on its engine instead.
    fn latest_answer(&self) -> Option<Answer> {
        None
    }
}

/// It takes controls that release 1 did not, which changes nothing for those that it did.
pub(crate) type First = Only<AllGames, { additions::NONE }, 1>;

impl Edition for First {
    fn of(arcade: Arcade<'_>) -> Arcade<'_, Self> {
        arcade.only().with_any_controls()
    }
}

impl Edition for AllGames {
    fn of(arcade: Arcade<'_>) -> Arcade<'_> {
        arcade
    }

    #[cfg(feature = "gomoku")]
    fn latest_answer(&self) -> Option<Answer> {
        self.gomoku.latest_answer().map(|answer| Answer {
            x: answer.spot.x,
            y: answer.spot.y,
            slices: answer.slices,
        })
    }
}
