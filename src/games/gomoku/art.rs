//! The icon, and everything that stands on a point of the board.
//!
//! On a one-bit screen the board is dark: a white stone is a disc, and a black one a ring.

use super::engine::Stone;
use crate::gfx::{Canvas, Color, Sprite};
use crate::hal::{Point, Rect};
use crate::sprite;

pub(super) const WOOD: Color = Color::dark(0xD6_9E_52);
const LINE: Color = Color::light(0x94_65_29);
pub(super) const EDGE: Color = Color::light(0x5A_38_10);
const SLATE: Color = Color::dark(0x10_10_18);
const SLATE_SHINE: Color = Color::dark(0x6B_71_84);
const SHELL: Color = Color::light(0xFF_FF_FF);
const SHELL_RIM: Color = Color::light(0xD6_D3_CE);
/// The console's gold would be lost on wood.
const CURSOR: Color = Color::light(0x08_45_F7);
const CRIMSON: Color = Color::light(0xD6_10_21);
const HINT: Color = Color::light(0x00_86_42);

pub(super) const ICON_INKS: [Color; 3] = [Color::light(0xE7_AE_5A), SHELL, SLATE];
pub(super) const ICON: Sprite = sprite![
    ".##############.",
    "##+++#####ooo###",
    "#+++++###ooooo##",
    "#+++++oooooooo##",
    "#+++++###ooooo##",
    "##+++#####ooo###",
    "###o#######o####",
    "###o#######o####",
    "###o#######o####",
    "##ooo#####+++###",
    "#ooooo###+++++##",
    "#oooooooo+++++##",
    "#ooooo###+++++##",
    "##ooo#####+++###",
    "################",
    ".##############.",
];

/// The square around `center` that reaches `radius` pixels each way.
pub(super) const fn square(center: Point, radius: i32) -> Rect {
    Rect::new(center.x - radius, center.y - radius, 2 * radius + 1, 2 * radius + 1)
}

/// Lines across `area` at these pixel `columns` and `rows`.
pub(super) fn grid(
    area: Rect,
    columns: impl Iterator<Item = i32> + Clone,
    rows: impl Iterator<Item = i32>,
    canvas: &mut Canvas<'_>,
) {
    if canvas.screen().is_mono() {
        // Lines as bright as the stones would hide them, so one bit shows only where they cross.
        rows.for_each(|y| columns.clone().for_each(|x| canvas.fill(Rect::new(x, y, 1, 1), LINE)));
    } else {
        rows.for_each(|y| canvas.fill(Rect::new(area.left(), y, area.width(), 1), LINE));
        columns.for_each(|x| canvas.fill(Rect::new(x, area.top(), 1, area.height()), LINE));
    }
}

/// Paints stones and marks at the size that suits one spacing of the lines.
#[derive(Clone, Copy, Debug)]
pub(super) struct Brush {
    radius: i32,
    stroke: i32,
    is_mono: bool,
}

impl Brush {
    /// How far a stone can be raised.
    pub(super) const MAX_LIFT: u8 = 2;

    pub(super) const fn new(pitch: i32, is_mono: bool) -> Self {
        // Stones may touch in colour; with one bit they would run together.
        Self { radius: (pitch - 1 - is_mono as i32) / 2, stroke: (pitch + 4) / 7, is_mono }
    }

    /// All that may be painted for the point at `center`.
    pub(super) const fn reach(self, center: Point) -> Rect {
        square(center, self.radius + Self::MAX_LIFT as i32 * self.stroke)
    }

    pub(super) fn star(self, center: Point, canvas: &mut Canvas<'_>) {
        if self.radius < 4 {
            canvas.fill(square(center, 1).inset(1, 0), EDGE);
            canvas.fill(square(center, 1).inset(0, 1), EDGE);
        } else {
            canvas.disc(square(center, (self.radius + 2) / 3), EDGE);
        }
    }

    /// A stone that is raised by `lift` looks larger.
    pub(super) fn stone(self, center: Point, stone: Stone, lift: u8, canvas: &mut Canvas<'_>) {
        let radius = self.radius + i32::from(lift) * self.stroke;
        let area = square(center, radius);
        let towards_light = |by: i32| Point::new(center.x - by, center.y - by);
        match stone {
            Stone::Black if self.is_mono => {
                canvas.disc(area, SHELL);
                canvas.disc(area.inset(1, 1), SLATE);
                canvas.fill(square(center, 1), SLATE);
            }
            Stone::Black => {
                canvas.disc(area, SLATE);
                if radius >= 3 {
                    canvas.disc(square(towards_light((radius + 1) / 3), radius / 4), SLATE_SHINE);
                }
            }
            Stone::White if self.is_mono || radius < 4 => canvas.disc(area, SHELL),
            Stone::White => {
                let shadow = 1 + radius / 6;
                canvas.disc(area, SHELL_RIM);
                canvas.disc(square(towards_light(radius / 6 + 1), radius - shadow), SHELL);
            }
        }
    }

    /// The dot on the latest stone.
    pub(super) fn latest(self, center: Point, stone: Stone, canvas: &mut Canvas<'_>) {
        let color = if stone == Stone::Black { Color::RED } else { Color::dark(0xD6_10_21) };
        let radius = if self.is_mono { self.radius / 3 } else { (self.radius + 1) / 3 };
        canvas.disc(square(center, radius), color);
    }

    /// The cross on a point that renju forbids.
    pub(super) fn ban(self, center: Point, canvas: &mut Canvas<'_>) {
        let arm = (self.radius - self.stroke).max(2);
        canvas.fill(square(center, arm), WOOD);
        for along in -arm..=arm {
            for y in [center.y + along, center.y - along] {
                let x = center.x + along - (self.stroke - 1);
                canvas.fill(Rect::new(x, y, 2 * self.stroke - 1, 1), CRIMSON);
            }
        }
    }

    /// The diamond on the point that the computer suggests.
    pub(super) fn hint(self, center: Point, canvas: &mut Canvas<'_>) {
        for rise in -self.radius..=self.radius {
            let half = self.radius - rise.abs();
            canvas.fill(Rect::new(center.x - half, center.y + rise, 2 * half + 1, 1), HINT);
        }
    }

    /// Four corners round a point. While the computer thinks, the `missing` one goes round and round.
    pub(super) fn cursor(self, center: Point, missing: Option<u8>, canvas: &mut Canvas<'_>) {
        let frame = square(center, self.radius + self.stroke);
        let arm = self.radius + self.stroke - self.radius / 3;
        let (left, right) = (frame.split_left(arm).0, frame.split_right(arm).1);
        let clockwise = [
            left.split_top(arm).0,
            right.split_top(arm).0,
            right.split_bottom(arm).1,
            left.split_bottom(arm).1,
        ];
        for (number, corner) in (0..).zip(clockwise) {
            if missing != Some(number) {
                canvas.clipped(corner).outline(frame, self.stroke, CURSOR);
            }
        }
    }

    /// What stands behind each stone of the winning line.
    pub(super) fn halo(self, center: Point, canvas: &mut Canvas<'_>) {
        let area = square(center, self.radius + self.stroke);
        if self.is_mono { canvas.outline(area, self.stroke, SHELL) } else { canvas.disc(area, CRIMSON) }
    }
}
