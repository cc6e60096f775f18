//! The console's own screens. Each turns a [`Nav`] into a [`Command`] for the shell, and paints a [`Scene`].

mod help;
mod list;
mod menu;
mod nav;
pub(super) mod notice;
mod pause;
mod title;
mod verdict;

pub(super) use help::Help;
pub(super) use menu::Menu;
pub(super) use nav::Nav;
pub(super) use pause::Pause;
pub(super) use title::Title;
pub(super) use verdict::Verdict;

use super::Games;
use super::slot::Slot;
use super::sound::Sound;
use crate::audio::Effect;
use crate::game::{Game, Stage};
use crate::gfx::theme::{self, Bars};
use crate::gfx::{Align, Canvas, Color, Label};
use crate::hal::{Button, Screen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// A cursor moved.
    Moved,
    /// Show the title of the game in this place.
    Open(usize),
    Choose {
        option: usize,
        value: u8,
    },
    /// The title switched between the game in progress and a new one.
    Restage,
    Start,
    Restart,
    /// Go back to the game in progress from its title.
    Continue,
    /// Close the pause menu, and hand the game this action.
    Resume(Option<usize>),
    ToggleSound,
    ToggleMusic,
    ShowHelp,
    CloseHelp,
    /// Step the game's closing animation.
    Animate,
    ShowTitle,
    Leave,
}

impl Command {
    pub(super) fn effect(self) -> Option<Effect> {
        match self {
            Self::Animate => None,
            Self::Moved | Self::Choose { .. } | Self::Restage => Some(Effect::MOVE),
            Self::CloseHelp | Self::ShowTitle | Self::Leave => Some(Effect::BACK),
            _ => Some(Effect::CONFIRM),
        }
    }
}

/// All that a page may look at.
pub(super) struct Scene<'a, G: Games + 'a> {
    pub(super) game: &'a G::Entry<'a>,
    slot: &'a Slot,
    stage: &'a Stage,
    sound: &'a Sound,
}

impl<'a, G: Games> Scene<'a, G> {
    pub(super) fn new(game: &'a G::Entry<'a>, slot: &'a Slot, stage: &'a Stage, sound: &'a Sound) -> Self {
        Self { game, slot, stage, sound }
    }

    fn has_menu(&self) -> bool {
        G::COUNT > 1
    }

    fn screen(&self) -> Screen {
        self.stage.screen()
    }

    fn accent(&self) -> Color {
        self.game.info().accent()
    }

    fn confirm_prompt(&self, meaning: &str) -> Label {
        Label::from(if self.stage.buttons().contains(Button::B) { "Ⓑ " } else { "→ " }).text(meaning)
    }

    /// Empty on a board with no way back.
    fn back_prompt(&self) -> &'static str {
        let buttons = self.stage.buttons();
        if buttons.contains(Button::A) {
            "Ⓐ Back"
        } else if Nav::goes_back_by_holding(buttons) {
            "Hold Ⓑ Back"
        } else {
            ""
        }
    }

    /// Paints the header, with a heading and a note, and the footer, with its two prompts.
    fn paint_bars(&self, header: [(&str, Color); 2], confirm: &str, back: &str, canvas: &mut Canvas<'_>) {
        let (screen, font) = (self.screen(), self.stage.font());
        let bars = Bars::of(screen);
        if bars.body.covers(canvas.visible()) {
            return;
        }
        bars.paint(canvas);
        let [(heading, heading_color), (note, note_color)] = header;
        let top = theme::padded(screen, bars.header).moved(0, -i32::from(screen.is_mono()));
        canvas.text_in(top, Align::Left, heading, font, heading_color);
        canvas.text_in(top, Align::Right, note, font, note_color);

        let bottom = theme::padded(screen, bars.footer).moved(0, screen.is_mono().into());
        canvas.text_in(bottom, Align::Left, back, font, Color::MUTED);
        if !confirm.is_empty() {
            canvas.text_in(bottom, Align::Right, &self.confirm_prompt(confirm), font, Color::TEXT);
        }
    }
}
