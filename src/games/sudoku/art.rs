//! The icon, the colours, and digits for the smallest cells.

use crate::gfx::{Color, Sprite};
use crate::sprite;

pub(super) const ICON: Sprite = sprite![
    "##########.+++++",
    "###ooo####.+++++",
    "#####o####.++o++",
    "###ooo####.+oo++",
    "#####o####.++o++",
    "###ooo####.++o++",
    "##########.+ooo+",
    "#####......+++++",
    "#####.++++++++++",
    "#####.++++++++++",
    "#ooo#......+++++",
    "###o######.+++++",
    "#ooo######.+++++",
    "#o########.+++++",
    "#ooo######.+++++",
    "##########.+++++",
];

pub(super) const ICON_INKS: [Color; 3] =
    [Color::light(0xB8_9C_FF), Color::light(0x8C_E6_C0), Color::BACKGROUND];

/// The paper of each region, ordered so that neighbours differ most. A one-bit screen leaves it dark.
pub(super) const PAPERS: [Color; 9] = [
    Color::dark(0xCF_C0_FF),
    Color::dark(0xA8_EC_CC),
    Color::dark(0xFF_D0_A8),
    Color::dark(0xA8_D8_FF),
    Color::dark(0xFF_C4_DC),
    Color::dark(0xE4_EC_A0),
    Color::dark(0xA0_E8_EC),
    Color::dark(0xE8_DC_CC),
    Color::dark(0xC8_D0_E8),
];

pub(super) const WALL: Color = Color::light(0x10_14_29);
pub(super) const GIVEN_INK: Color = Color::light(0x10_14_29);
pub(super) const PEN_INK: Color = Color::light(0x18_48_D8);
pub(super) const PENCIL_INK: Color = Color::light(0x38_40_68);
pub(super) const CONFLICT_INK: Color = Color::light(0xD8_10_30);
pub(super) const SHINE: Color = Color::light(0xFF_FF_FF);
/// The cursor's cell, which a one-bit screen inverts.
pub(super) const CURSOR_GROUND: Color = Color::light(0x21_28_4A);

/// The digits 1 to 9 at 4x6, for cells too low for the small font.
#[rustfmt::skip]
pub(super) const LOW_DIGITS: [Sprite; 9] = [
    sprite!["..#.", ".##.", "..#.", "..#.", "..#.", ".###"],
    sprite![".##.", "#..#", "...#", "..#.", ".#..", "####"],
    sprite!["###.", "...#", ".##.", "...#", "...#", "###."],
    sprite!["#..#", "#..#", "#..#", "####", "...#", "...#"],
    sprite!["####", "#...", "###.", "...#", "...#", "###."],
    sprite![".##.", "#...", "###.", "#..#", "#..#", ".##."],
    sprite!["####", "...#", "..#.", "..#.", ".#..", ".#.."],
    sprite![".##.", "#..#", ".##.", "#..#", "#..#", ".##."],
    sprite![".##.", "#..#", "#..#", ".###", "...#", ".##."],
];

/// Loose pieces that lie around the puzzle on the title screen, a pixel for each cell.
pub(super) const LOOSE_PIECES: [Sprite; 4] = [
    sprite![".##", "##.", ".#."],
    sprite!["#..", "###", "..#"],
    sprite!["##.", ".##", "..#"],
    sprite![".#.", ".#.", "###"],
];
