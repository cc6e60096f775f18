//! The kinds of pixel that a board's screen can have.

use std::fmt;
use std::str::FromStr;

use beepcade::{PixelFormat, Screen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Panel {
    Color,
    Grey,
    Mono,
}

impl Panel {
    pub(crate) fn of(screen: Screen) -> Self {
        match screen.format() {
            PixelFormat::Grey4 => Self::Grey,
            _ if screen.is_mono() => Self::Mono,
            _ => Self::Color,
        }
    }

    pub(crate) fn sized_as(self, screen: Screen) -> Screen {
        let of_size = match self {
            Self::Color => Screen::color,
            Self::Grey => Screen::grey,
            Self::Mono => Screen::mono,
        };
        of_size(screen.width() as u16, screen.height() as u16)
    }
}

/// Whether release 1's console takes `screen`.
pub(crate) fn is_first_edition(screen: Screen) -> bool {
    screen.width() >= 128
        && screen.height() >= 64
        && !screen.is_round()
        && screen.format() != PixelFormat::Grey4
}

impl FromStr for Panel {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.to_ascii_lowercase().as_str() {
            "color" | "colour" => Ok(Self::Color),
            "grey" | "gray" => Ok(Self::Grey),
            "mono" => Ok(Self::Mono),
            _ => Err("expected color, grey or mono".into()),
        }
    }
}

impl fmt::Display for Panel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Color => "color",
            Self::Grey => "grey",
            Self::Mono => "mono",
        })
    }
}
