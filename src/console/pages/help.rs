//! What each button does. Only the buttons that the board has are listed.

use super::list::{Cursor, List, TextRow};
use super::{Command, Nav, Scene};
use crate::console::Games;
use crate::game::{Control, Game};
use crate::gfx::theme::Bars;
use crate::gfx::{Canvas, Color, Damage, Label};
use crate::hal::Button;
use crate::input::Keypad;

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::console) struct Help {
    cursor: Cursor,
}

impl Help {
    pub(in crate::console) fn press(
        &mut self,
        nav: Nav,
        scene: &Scene<'_, impl Games>,
        damage: &mut Damage,
    ) -> Option<Command> {
        match nav {
            Nav::Start => Some(Command::Resume(None)),
            Nav::Confirm | Nav::Back => Some(Command::CloseHelp),
            _ => list(scene).steer(&mut self.cursor, nav, damage),
        }
    }

    pub(in crate::console) fn paint(self, scene: &Scene<'_, impl Games>, canvas: &mut Canvas<'_>) {
        let header = [("Controls", Color::TEXT), (scene.game.info().name(), scene.accent())];
        scene.paint_bars(header, "Done", "", canvas);
        list(scene).paint(self.cursor, canvas, &|index, area, canvas| {
            let Some((manner, control)) = line(scene, index) else { return };
            let buttons = control.name_buttons(Label::from(manner), scene.stage.buttons());
            let highlight = (index == self.cursor.focus()).then(|| scene.accent());
            TextRow { name: control.meaning, value: &buttons, highlight }.paint(area, canvas);
        });
    }
}

/// The control on that line, and the words before its buttons.
fn line(scene: &Scene<'_, impl Games>, mut index: usize) -> Option<(&'static str, Control)> {
    let available = scene.stage.buttons();
    let action = scene.game.actions(scene.stage).first().copied().unwrap_or("");
    let by_holding = Keypad::pause_buttons(available).contains(Button::B);
    let consoles = [
        ("", Control::any(if action.is_empty() { &[] } else { &[Button::Select] }, action)),
        if available.contains(Button::Start) || !by_holding {
            ("", Control::any(&[Button::Start], "Pause"))
        } else if available.contains(Button::A) {
            ("Hold ", Control::chord(&[Button::A, Button::B], "Pause"))
        } else {
            ("Hold ", Control::any(&[Button::B], "Pause"))
        },
        ("Hold ", Control::any(&[Button::Start], "Restart")),
    ];
    let games = scene.game.controls(scene.stage);
    for place in 0..games.len() + consoles.len() {
        let line = games.get(place).map_or_else(|| consoles[place - games.len()], |&control| ("", control));
        if line.1.is_on(available) {
            let Some(further) = index.checked_sub(1) else { return Some(line) };
            index = further;
        }
    }
    None
}

fn list(scene: &Scene<'_, impl Games>) -> List {
    let count = (0..).take_while(|&index| line(scene, index).is_some()).count();
    List::of_text(scene.screen(), Bars::of(scene.screen()).body, count)
}
