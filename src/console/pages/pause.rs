//! The pause menu. It hides the game, so that a puzzle cannot be studied while its clock stands.

use super::list::{Cursor, List, TextRow};
use super::{Command, Nav, Scene};
use crate::console::Games;
use crate::game::Game;
use crate::gfx::theme::Bars;
use crate::gfx::{Canvas, Color, Damage};

const BEFORE_ACTIONS: [(&str, Command); 2] =
    [("Resume", Command::Resume(None)), ("Restart", Command::Restart)];
const AFTER_ACTIONS: [(&str, Command); 4] = [
    ("Sound", Command::ToggleSound),
    ("Music", Command::ToggleMusic),
    ("Controls", Command::ShowHelp),
    ("Leave", Command::Leave),
];

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::console) struct Pause {
    cursor: Cursor,
}

impl Pause {
    /// With the cursor where it was when the help was opened.
    pub(in crate::console) fn on_help(scene: &Scene<'_, impl Games>) -> Self {
        Self { cursor: list(scene).cursor_on(count(scene) - 2, Cursor::default()) }
    }

    pub(in crate::console) fn press(
        &mut self,
        nav: Nav,
        scene: &Scene<'_, impl Games>,
        damage: &mut Damage,
    ) -> Option<Command> {
        let command = item(scene, self.cursor.focus()).1;
        let is_switch = matches!(command, Command::ToggleSound | Command::ToggleMusic);
        match nav {
            Nav::Back | Nav::Start => Some(Command::Resume(None)),
            Nav::Confirm | Nav::Left | Nav::Right if is_switch => {
                damage.add(list(scene).focused_row(self.cursor));
                Some(command)
            }
            Nav::Confirm => Some(command),
            _ => list(scene).steer(&mut self.cursor, nav, damage),
        }
    }

    pub(in crate::console) fn paint(self, scene: &Scene<'_, impl Games>, canvas: &mut Canvas<'_>) {
        let header = [("Paused", Color::TEXT), (scene.game.info().name(), scene.accent())];
        scene.paint_bars(header, "Choose", scene.back_prompt(), canvas);
        list(scene).paint(self.cursor, canvas, &|index, area, canvas| {
            let (name, command) = item(scene, index);
            let on_or_off = |is_on| if is_on { "On" } else { "Off" };
            let value = match command {
                Command::ToggleSound => on_or_off(scene.sound.is_on),
                Command::ToggleMusic => on_or_off(scene.sound.is_music_on),
                _ => "",
            };
            let highlight = (index == self.cursor.focus()).then(|| scene.accent());
            TextRow { name, value, highlight }.paint(area, canvas);
        });
    }
}

fn count(scene: &Scene<'_, impl Games>) -> usize {
    BEFORE_ACTIONS.len() + scene.game.actions(scene.stage).len() + AFTER_ACTIONS.len()
}

fn item(scene: &Scene<'_, impl Games>, index: usize) -> (&'static str, Command) {
    let actions = scene.game.actions(scene.stage);
    let Some(action) = index.checked_sub(BEFORE_ACTIONS.len()) else {
        return BEFORE_ACTIONS[index];
    };
    match actions.get(action) {
        Some(name) => (name, Command::Resume(Some(action))),
        None => AFTER_ACTIONS[(action - actions.len()).min(AFTER_ACTIONS.len() - 1)],
    }
}

fn list(scene: &Scene<'_, impl Games>) -> List {
    List::of_text(scene.screen(), Bars::of(scene.screen()).body, count(scene))
}
