//! The sets of controls that a board can have in place of its own.

use std::fmt;

use beepcade::{Button, Buttons, Controls};
use clap::ValueEnum;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum ControlSet {
    Gamepad,
    Dpad,
    FiveWay,
    ThreeButtons,
    TwoButtons,
    Encoder,
    Touch,
}

impl ControlSet {
    pub(crate) const NAMES: &str = "gamepad|dpad|five-way|three-buttons|two-buttons|encoder|touch";

    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        Self::from_str(text, true).map_err(|_| format!("expected one of {}", Self::NAMES.replace('|', ", ")))
    }

    pub(crate) fn controls(self) -> Controls {
        match self {
            Self::Gamepad => Buttons::GAMEPAD.into(),
            Self::Dpad => (Buttons::FIVE_WAY | Button::A).into(),
            Self::FiveWay => Buttons::FIVE_WAY.into(),
            Self::ThreeButtons => (Button::Left | Button::Right | Button::B).into(),
            Self::TwoButtons => (Button::A | Button::B).into(),
            Self::Encoder => Controls::from(Button::B).with_encoder(),
            Self::Touch => Controls::TOUCH,
        }
    }
}

impl fmt::Display for ControlSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_possible_value().map_or(Ok(()), |value| f.write_str(value.get_name()))
    }
}
