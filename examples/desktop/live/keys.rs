//! Which key is which button, the same in the window and in the terminal.

use std::ops::ControlFlow;

use beepcade::{Button, Buttons, Controls};
use crossterm::event::KeyCode;

use crate::handheld::key::Key;
use crate::handheld::keypad::{KeyAction, Keypad};

/// One line that names the keys.
pub(crate) fn legend(controls: Controls) -> String {
    let has = |buttons: Buttons| controls.buttons().intersects(buttons);
    let parts = [
        (has(Buttons::DIRECTIONS), "Arrows"),
        (!has(Buttons::DIRECTIONS) && controls.has_encoder(), "Dial: wheel/arrows"),
        (!has(Buttons::GAMEPAD), "Touch: mouse"),
        (has(Button::B.into()), "B: X/Space"),
        (has(Button::A.into()), "A: Z"),
        (true, "OK, pause: Enter"),
        (has(Button::Select.into()), "Select: Tab"),
        (true, "Quit: Esc"),
    ];
    parts.iter().filter(|part| part.0).map(|part| part.1).collect::<Vec<_>>().join("  ")
}

fn button(key: KeyCode) -> Option<Button> {
    Some(match key {
        KeyCode::Up => Button::Up,
        KeyCode::Down => Button::Down,
        KeyCode::Left => Button::Left,
        KeyCode::Right => Button::Right,
        KeyCode::Char('z' | 'Z' | 'a' | 'A') | KeyCode::Backspace => Button::A,
        KeyCode::Char('x' | 'X' | 'b' | 'B' | ' ') => Button::B,
        KeyCode::Char('p' | 'P') => Button::Start,
        KeyCode::Tab => Button::Select,
        _ => return None,
    })
}

fn digit(key: KeyCode) -> Option<u8> {
    match key {
        KeyCode::Char(character) => character.to_digit(10).map(|digit| digit as u8),
        KeyCode::Delete => Some(0),
        _ => None,
    }
}

fn meaning(key: KeyCode) -> Option<Key> {
    let enter = (key == KeyCode::Enter).then_some(Key::Enter);
    enter.or(button(key).map(Key::Button)).or(digit(key).map(Key::Digit))
}

fn is_quit(key: KeyCode) -> bool {
    matches!(key, KeyCode::Char('q' | 'Q') | KeyCode::Esc)
}

pub(super) fn has_meaning(key: KeyCode) -> bool {
    is_quit(key) || meaning(key).is_some()
}

/// Passes a key on to the keypad, or breaks if it means quit.
pub(crate) fn handle(
    key: KeyCode,
    action: KeyAction,
    controls: Controls,
    keypad: &mut Keypad,
) -> ControlFlow<()> {
    if is_quit(key) && action != KeyAction::Up {
        return ControlFlow::Break(());
    }
    if let Some(key) = meaning(key) {
        key.work(action, controls, keypad);
    }
    ControlFlow::Continue(())
}
