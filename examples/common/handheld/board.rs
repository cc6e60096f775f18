//! The handhelds that a computer can stand in for.

use std::fmt;
use std::str::FromStr;

use beepcade::{Arcade, Button, Buttons, Core, Screen};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Board {
    #[default]
    GameKit,
    Oled,
    Arcade,
    Color {
        width: u16,
        height: u16,
    },
}

impl Board {
    pub(crate) fn screen(self) -> Screen {
        match self {
            Self::GameKit => Screen::color(240, 240),
            Self::Oled => Screen::mono(128, 64),
            Self::Arcade => Screen::color(160, 128),
            Self::Color { width, height } => Screen::color(width, height),
        }
    }

    pub(crate) fn buttons(self) -> Buttons {
        match self {
            Self::Oled | Self::Arcade => Buttons::DIRECTIONS | Button::A | Button::B,
            Self::GameKit | Self::Color { .. } => Buttons::GAMEPAD,
        }
    }
}

impl FromStr for Board {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.to_ascii_lowercase();
        if let Some(board) =
            [Self::GameKit, Self::Oled, Self::Arcade].iter().find(|it| it.to_string() == text)
        {
            return Ok(*board);
        }
        let side = |text: &str| text.trim().parse::<u64>().ok().map(|side| side.min(u16::MAX.into()) as u16);
        let size = text.split_once(['x', '×']).and_then(|(width, height)| side(width).zip(side(height)));
        let (width, height) = size.ok_or("expected gamekit, oled, arcade or a size such as 320x240")?;
        let board = Self::Color { width, height };
        // The console knows which sizes it can lay out.
        Core::new(Arcade::new(&mut [], 0), board.screen(), board.buttons())
            .map_err(|error| error.to_string())?;
        Ok(board)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameKit => f.write_str("gamekit"),
            Self::Oled => f.write_str("oled"),
            Self::Arcade => f.write_str("arcade"),
            Self::Color { width, height } => write!(f, "{width}x{height}"),
        }
    }
}
