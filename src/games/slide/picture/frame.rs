//! A picture cropped, scaled and, on a one-bit screen, dithered.

use super::format::Sweep;
use super::{Bitmap, Picture};
use crate::gfx::Canvas;
use crate::hal::{Point, Rect, Screen};

/// An ordered dither. It depends only on the place in the picture, so a tile keeps its dots as it moves.
const THRESHOLDS: [[u8; 4]; 4] =
    [[8, 136, 40, 168], [200, 72, 232, 104], [56, 184, 24, 152], [248, 120, 216, 88]];

/// The square in the middle of a picture, as it shows on one screen.
pub(in super::super) struct Frame<'a> {
    bitmap: &'a Bitmap<'a>,
    side: i32,
    /// The bitmap's pixels for one of the screen's, and the middle of the first. All in 65,536ths.
    step: u32,
    left: u32,
    top: u32,
    /// The brightnesses that are dithered as wholly dark and wholly lit.
    levels: (u32, u32),
}

impl<'a> Frame<'a> {
    /// The frame for a square of `room` pixels a side. A one-bit drawing is only ever scaled by a
    /// whole number, so its [`side`](Self::side) may be less, or more if it is larger to begin with.
    pub(in super::super) fn new(picture: &'a Picture<'a>, screen: Screen, room: i32) -> Self {
        let room = room.max(1) as u32;
        let drawing =
            picture.one_bit.as_ref().filter(|drawing| screen.is_mono() && drawing.side() <= 2 * room);
        let (bitmap, side) = match drawing {
            Some(drawing) => (drawing, drawing.side() * (room / drawing.side()).max(1)),
            None => (&picture.color, room),
        };
        let step = (bitmap.side() << 16) / side;
        let start = |length: u16| (((u32::from(length) - bitmap.side()) / 2) << 16) + step / 2;
        let levels = if screen.is_mono() && drawing.is_none() { levels(bitmap) } else { (0, 255) };
        Self { bitmap, side: side as i32, step, left: start(bitmap.width), top: start(bitmap.height), levels }
    }

    pub(in super::super) fn side(&self) -> i32 {
        self.side
    }

    /// Paints `area` with the part of the frame whose top left corner is `from`.
    pub(in super::super) fn paint(&self, canvas: &mut Canvas<'_>, area: Rect, from: Point) {
        let visible = area.intersection(canvas.visible());
        if visible.is_empty() {
            return;
        }
        let x = (from.x + visible.left() - area.left()) as u32;
        for row in visible.top()..visible.bottom() {
            let y = (from.y + row - area.top()) as u32;
            if canvas.screen().is_mono() {
                self.dither(x, y, canvas.page_row(visible, row), 1 << (row & 7));
            } else {
                self.read(x, y, canvas.color_row(visible, row));
            }
        }
    }

    fn read(&self, x: u32, y: u32, out: &mut [[u8; 2]]) {
        let sweep = Sweep { x: self.left + x * self.step, step: self.step };
        self.bitmap.read(sweep, (self.top + y * self.step) >> 16, out);
    }

    fn dither(&self, mut x: u32, y: u32, columns: &mut [u8], bit: u8) {
        let (dark, lit) = self.levels;
        let thresholds =
            THRESHOLDS[y as usize % 4].map(|share| dark + (((lit - dark) * u32::from(share)) >> 8));
        let mut colors = [[0; 2]; 32];
        for columns in columns.chunks_mut(colors.len()) {
            self.read(x, y, &mut colors[..columns.len()]);
            for (column, &color) in columns.iter_mut().zip(&colors) {
                let is_lit = brightness(u16::from_be_bytes(color)) > thresholds[x as usize % 4];
                *column = if is_lit { *column | bit } else { *column & !bit };
                x += 1;
            }
        }
    }
}

/// From 0 to 255, with the weights of television.
fn brightness(color: u16) -> u32 {
    let color = u32::from(color);
    ((color >> 11) * 630 + (color >> 5 & 63) * 608 + (color & 31) * 241) >> 8
}

/// The range of brightness in a grid of samples, so that a dim or pale photograph still has contrast.
fn levels(bitmap: &Bitmap<'_>) -> (u32, u32) {
    /// A picture flatter than this is left as it is.
    const LEAST_RANGE: u32 = 32;
    let side = bitmap.side();
    let place = |length: u16, eighth: u32| (u32::from(length) - side) / 2 + side * (2 * eighth + 1) / 16;
    let samples =
        (0..64).map(|n| brightness(bitmap.pixel(place(bitmap.width, n % 8), place(bitmap.height, n / 8))));
    let (dark, lit) = samples.fold((255, 0), |(dark, lit), sample| (sample.min(dark), sample.max(lit)));
    if lit - dark < LEAST_RANGE { (0, 255) } else { (dark, lit) }
}
