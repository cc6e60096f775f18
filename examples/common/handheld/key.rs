//! What a computer's key does on a board, which may lack the button that the key stands for.

use beepcade::{Button, Buttons, Controls, Reading};

use super::keypad::{KeyAction, Keypad};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Button(Button),
    Enter,
    Digit(u8),
}

impl Key {
    pub(crate) fn work(self, action: KeyAction, controls: Controls, keypad: &mut Keypad) {
        let is_press = action != KeyAction::Up;
        let has = |buttons: Buttons| controls.buttons().contains(buttons);
        // In a game Enter is Start itself where it can be held, so that holding it restarts.
        let is_start = has(Button::Start.into()) && action == KeyAction::Down && keypad.is_idle_in_game();
        let button = match self {
            Self::Digit(digit) if is_press => return keypad.strike(Reading::NONE.with_digit(digit)),
            Self::Digit(_) => return,
            Self::Enter if is_press && !is_start => return keypad.strike(Reading::NONE.with_enter(true)),
            Self::Enter => Button::Start,
            Self::Button(button) => button,
        };
        match button {
            _ if has(button.into()) => keypad.push(button.into(), action),
            _ if !is_press => {}
            Button::Start => keypad.strike(Reading::NONE.with_enter(true)),
            // A terminal cannot tell of two keys together.
            Button::Select if has(Button::A | Button::B) => {
                keypad.push(Button::A | Button::B, KeyAction::Tap)
            }
            Button::Select if !has(Button::Up.into()) => {
                keypad.push(Button::Left | Button::Right, KeyAction::Tap)
            }
            Button::Up | Button::Left if controls.has_encoder() => keypad.turn(-1),
            Button::Down | Button::Right if controls.has_encoder() => keypad.turn(1),
            _ => {}
        }
    }
}
