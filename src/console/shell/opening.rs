//! Whether an arcade can run on a board, and what it shows first.

use super::Page;
use crate::console::pages::{Menu, Title};
use crate::console::{Arcade, Games, SetupError};
use crate::game::{Game, Stage};
use crate::hal::{Button, Buttons, Screen};
use crate::lean::{HAS_FIXED_SCREEN, IS_MINI};

pub(in crate::console) struct Opening {
    pub(super) game: usize,
    pub(super) page: Page,
    pub(super) stage: Stage,
}

impl Opening {
    #[inline(always)]
    pub(in crate::console) fn of<G: Games>(
        arcade: &Arcade<'_, G>,
        screen: Screen,
        buttons: Buttons,
    ) -> Result<Self, SetupError> {
        if (HAS_FIXED_SCREEN && screen != Screen::FIXED) || (IS_MINI && buttons != Stage::MINI_BUTTONS) {
            return Err(SetupError::BuiltForAnotherBoard);
        }
        if screen.width() < 128 || screen.height() < 64 {
            return Err(SetupError::ScreenTooSmall);
        }
        if screen.width().max(screen.height()) > 960 {
            return Err(SetupError::ScreenTooLarge);
        }
        if !buttons.intersects(Button::B | Button::Right) {
            return Err(SetupError::NoStartingButton);
        }
        if G::COUNT == 0 {
            return Err(SetupError::NoGames);
        }
        let slots = &G::NEW_SLOTS;
        let id_of = |index| arcade.games.entry(slots, index).0.info().id();
        let is_taken = |index| (0..index).any(|earlier| id_of(earlier) == id_of(index));
        if (0..G::COUNT).any(|index| id_of(index).len() > u8::MAX.into() || is_taken(index)) {
            return Err(SetupError::BadGameId);
        }
        let workspace_words = arcade.workspace.len();
        let mut stage = Stage { screen, buttons, workspace_words, options: [0; 8], seconds: 0, best: None };
        let index = match arcade.opening_game {
            Some(id) => (0..G::COUNT).find(|&index| id_of(index) == id).ok_or(SetupError::UnknownGame)?,
            None if G::COUNT > 1 => return Ok(Self { game: 0, page: Page::Menu(Menu::default()), stage }),
            None => 0,
        };
        let (game, slot) = arcade.games.entry(slots, index);
        slot.stage_new(game, &mut stage);
        Ok(Self { game: index, page: Page::Title(Title::new(slot)), stage })
    }

    pub(in crate::console) fn screen(&self) -> Screen {
        self.stage.screen
    }
}
