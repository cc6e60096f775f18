//! A window's key events, on any layout, as the keys that [`keys`] knows.

use std::collections::HashMap;
use std::ops::ControlFlow;

use beepcade::{Buttons, Controls};
use crossterm::event::KeyCode;
use winit::keyboard::{Key, KeyCode as Position, NamedKey, PhysicalKey};

use super::keys;
use crate::handheld::keypad::{KeyAction, Keypad};

const DIGITS: [[Position; 2]; 10] = [
    [Position::Digit0, Position::Numpad0],
    [Position::Digit1, Position::Numpad1],
    [Position::Digit2, Position::Numpad2],
    [Position::Digit3, Position::Numpad3],
    [Position::Digit4, Position::Numpad4],
    [Position::Digit5, Position::Numpad5],
    [Position::Digit6, Position::Numpad6],
    [Position::Digit7, Position::Numpad7],
    [Position::Digit8, Position::Numpad8],
    [Position::Digit9, Position::Numpad9],
];

pub(crate) struct Keyboard {
    controls: Controls,
    /// What each key meant when it went down, since the layout may change before it comes up.
    held: HashMap<PhysicalKey, KeyCode>,
}

impl Keyboard {
    pub(crate) fn new(controls: Controls) -> Self {
        Self { controls, held: HashMap::new() }
    }

    /// Breaks if the key means quit.
    pub(crate) fn press(
        &mut self,
        position: PhysicalKey,
        label: &Key,
        keypad: &mut Keypad,
    ) -> ControlFlow<()> {
        let key = by_label(label).filter(|&key| keys::has_meaning(key)).or(by_position(position));
        // The keyboard's own repeat sends more presses; the console does its own.
        let Some(key) = key.filter(|_| !self.held.contains_key(&position)) else {
            return ControlFlow::Continue(());
        };
        self.held.insert(position, key);
        keys::handle(key, KeyAction::Down, self.controls, keypad)
    }

    pub(crate) fn release(&mut self, position: PhysicalKey, keypad: &mut Keypad) {
        if let Some(key) = self.held.remove(&position) {
            // No release means quit.
            let _ = keys::handle(key, KeyAction::Up, self.controls, keypad);
        }
    }

    /// Another window will get the releases.
    pub(crate) fn lose_focus(&mut self, keypad: &mut Keypad) {
        self.held.clear();
        keypad.push(Buttons::GAMEPAD, KeyAction::Up);
    }
}

fn by_label(label: &Key) -> Option<KeyCode> {
    Some(match label {
        Key::Named(NamedKey::ArrowUp) => KeyCode::Up,
        Key::Named(NamedKey::ArrowDown) => KeyCode::Down,
        Key::Named(NamedKey::ArrowLeft) => KeyCode::Left,
        Key::Named(NamedKey::ArrowRight) => KeyCode::Right,
        Key::Named(NamedKey::Enter) => KeyCode::Enter,
        Key::Named(NamedKey::Backspace) => KeyCode::Backspace,
        Key::Named(NamedKey::Delete) => KeyCode::Delete,
        Key::Named(NamedKey::Tab) => KeyCode::Tab,
        Key::Named(NamedKey::Escape) => KeyCode::Esc,
        Key::Named(NamedKey::Space) => KeyCode::Char(' '),
        Key::Character(text) => KeyCode::Char(text.parse().ok()?),
        _ => return None,
    })
}

/// A and B stay side by side under the left hand, even on a layout with no Latin letters. Digits are where
/// they are printed, even on a layout that needs Shift for them.
fn by_position(position: PhysicalKey) -> Option<KeyCode> {
    match position {
        PhysicalKey::Code(Position::KeyZ) => Some(KeyCode::Char('z')),
        PhysicalKey::Code(Position::KeyX) => Some(KeyCode::Char('x')),
        PhysicalKey::Code(position) => DIGITS
            .iter()
            .zip('0'..)
            .find(|(keys, _)| keys.contains(&position))
            .map(|(_, digit)| KeyCode::Char(digit)),
        PhysicalKey::Unidentified(_) => None,
    }
}
