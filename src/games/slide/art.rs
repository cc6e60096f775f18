//! The icon, the colours and the built-in pictures, which `cargo xtask pictures` paints.

use super::Picture;
use crate::gfx::{Color, Sprite};
use crate::{include_picture, sprite};

/// The built-in pictures, each with a one-bit drawing of its own.
pub static PICTURES: &[Picture<'static>] = &[
    include_picture!("pictures/balloons.bmp").with_one_bit(include_picture!("pictures/balloons-1bit.bmp")),
    include_picture!("pictures/reef.bmp").with_one_bit(include_picture!("pictures/reef-1bit.bmp")),
    include_picture!("pictures/rocket.bmp").with_one_bit(include_picture!("pictures/rocket-1bit.bmp")),
];

pub(super) const PICTURE_NAMES: [&str; 3] = ["Balloons", "Reef", "Rocket"];

pub(super) const ICON: Sprite = sprite![
    "#######..#######",
    "###o###..##ooo##",
    "##oo###..####o##",
    "###o###..##ooo##",
    "###o###..##o####",
    "##ooo##..##ooo##",
    "#######..#######",
    "................",
    "................",
    "......+++++++...",
    ".####.++ooo++...",
    "......++++o++...",
    "..###.+++oo++...",
    "......++++o++...",
    ".####.++ooo++...",
    "......+++++++...",
];

pub(super) const ICON_INKS: [Color; 3] = [Color::light(0x4A_C3_FF), Color::GOLD, Color::BACKGROUND];

/// The bottom of the tray, seen through the gap.
pub(super) const WELL: Color = Color::dark(0x05_06_10);
pub(super) const HIGHLIGHT: Color = Color::light(0xFF_FF_FF);
