//! Where the tiles lie on a screen, and how they are painted.

use super::super::picture::Frame;
use super::super::{Picture, Size, art};
use super::arrow;
use super::scene::{Content, Look, PARTS, Scene};
use crate::game::Stage;
use crate::gfx::{Align, Canvas, Color, Font, Label};
use crate::hal::{Point, Rect};

pub(super) struct Tray<'a> {
    frame: Frame<'a>,
    size: Size,
    /// The top left cell.
    first: Rect,
    /// Where that cell starts in the frame. Tiles are all one size, so a few pixels may be trimmed.
    crop: Point,
    /// The width of the border.
    rim: i32,
}

impl<'a> Tray<'a> {
    /// The largest tray that fits in the middle of `area`.
    pub(super) fn new(picture: &'a Picture<'a>, size: Size, stage: &Stage, area: Rect) -> Self {
        let rim = if stage.screen().is_mono() { 0 } else { stage.unit() };
        let room = area.width().min(area.height()) - 2 * rim;
        let frame = Frame::new(picture, stage.screen(), room);
        let (side, columns, rows) =
            (frame.side().min(room), i32::from(size.columns()), i32::from(size.rows()));
        let (width, height) = (side / columns, side / rows);
        let corner = area.centered(width * columns, height * rows).origin();
        let crop =
            Rect::new(0, 0, frame.side(), frame.side()).centered(width * columns, height * rows).origin();
        Self { frame, size, first: Rect::new(corner.x, corner.y, width, height), crop, rim }
    }

    pub(super) fn cell(&self, cell: usize) -> Rect {
        let (column, row) = self.size.place(cell);
        self.first.moved(i32::from(column) * self.first.width(), i32::from(row) * self.first.height())
    }

    pub(super) fn paint(&self, scene: &Scene, canvas: &mut Canvas<'_>) {
        let all = self.first.union(self.cell(self.size.cells() - 1));
        if self.rim > 0 {
            canvas.outline(all.inset(-self.rim, -self.rim), 1, Color::RULE);
        }
        let columns = usize::from(self.size.columns());
        for start in (0..self.size.cells()).step_by(columns) {
            let mut area = self.cell(start);
            for cell in start..start + columns {
                if canvas.sees(area) {
                    self.paint_cell(cell, area, scene.look(cell), &mut canvas.clipped(area));
                }
                area = area.moved(area.width(), 0);
            }
        }
    }

    fn paint_cell(&self, cell: usize, area: Rect, look: Look, canvas: &mut Canvas<'_>) {
        let share = |length: i32, parts: u8| length * i32::from(parts) / i32::from(PARTS);
        match look.content {
            Content::Whole => self.paint_picture(cell, area, canvas),
            Content::Gap => paint_gap(area, canvas),
            Content::Tile { home } => self.paint_tile(home, area, look.has_number, canvas),
            Content::Sliding { home, direction, parts } => {
                // Measured from the same end in both cells, so that the two halves meet.
                let away = |length: i32, sign: i32| match sign {
                    1 => share(length, parts),
                    -1 => share(length, PARTS - parts) - length,
                    _ => 0,
                };
                let (right, down) = direction.offset();
                let tile = area.moved(away(area.width(), right), away(area.height(), down));
                paint_gap(area, canvas);
                canvas.fill(tile, Color::BACKGROUND);
                self.paint_tile(home, tile, look.has_number, canvas);
            }
            Content::Growing { parts } => {
                paint_gap(area, canvas);
                let grown = area.centered(share(area.width(), parts), share(area.height(), parts));
                self.paint_picture(cell, area, &mut canvas.clipped(grown));
            }
        }
        if look.is_hinted {
            paint_highlight(face(area), canvas);
        }
        if let Some(push) = look.arrow {
            paint_arrow(arrow(push), face(area), canvas);
        }
    }

    /// Paints in `area` the part of the picture that belongs in cell `home`.
    fn paint_picture(&self, home: usize, area: Rect, canvas: &mut Canvas<'_>) {
        let from = self.cell(home).moved(self.crop.x - self.first.left(), self.crop.y - self.first.top());
        self.frame.paint(canvas, area, from.origin());
    }

    fn paint_tile(&self, home: usize, area: Rect, has_number: bool, canvas: &mut Canvas<'_>) {
        let face = face(area);
        self.paint_picture(home, face, canvas);
        if canvas.screen().is_mono() {
            paint_seams(area, canvas);
        } else {
            canvas.blend(face.split_top(1).0, art::HIGHLIGHT, 6);
            canvas.blend(face.split_left(1).0, art::HIGHLIGHT, 4);
            if face.width().min(face.height()) >= 20 {
                canvas.blend(face.split_bottom(1).1, art::WELL, 5);
                canvas.blend(face.split_right(1).1, art::WELL, 4);
            }
        }
        if has_number {
            paint_number(home as u32 + 1, face, canvas);
        }
    }
}

/// A cell without the seams at its right and bottom.
fn face(cell: Rect) -> Rect {
    Rect::from_edges(cell.left(), cell.top(), cell.right() - 1, cell.bottom() - 1)
}

/// One-bit pictures are dark in places, where a dark seam would not show.
fn paint_seams(cell: Rect, canvas: &mut Canvas<'_>) {
    canvas.shade(cell.split_right(1).1, Color::RULE);
    canvas.shade(cell.split_bottom(1).1, Color::RULE);
}

fn paint_gap(cell: Rect, canvas: &mut Canvas<'_>) {
    if canvas.screen().is_mono() {
        canvas.shade(cell, Color::RULE);
    } else {
        canvas.fill(face(cell), art::WELL);
    }
}

fn paint_number(number: u32, face: Rect, canvas: &mut Canvas<'_>) {
    let (font, margin) = match face.width().min(face.height()) {
        ..20 => (Font::Tiny, 1),
        20..30 => (Font::Small, 1),
        30..45 => (Font::Small, 2),
        _ => (Font::Medium, 2),
    };
    if !canvas.sees(face.split_top(font.height() + 2 * margin).0) {
        return;
    }
    let text = Label::new().number(number);
    let (width, height) = (font.width(&text), font.height());
    // In the narrowest tiles the digits take the whole face.
    let indent = margin.min(face.width() - width);
    let badge = Rect::new(face.left(), face.top(), width + indent + margin, height + 2 * margin);
    let mut canvas = canvas.clipped(face);
    canvas.fill(badge, Color::BACKGROUND);
    canvas.text(Point::new(face.left() + indent, face.top() + margin), &text, font, Color::TEXT);
}

fn paint_highlight(face: Rect, canvas: &mut Canvas<'_>) {
    let thickness = (face.width().min(face.height()) / 14).clamp(1, 3);
    canvas.outline(face, thickness + 1, Color::BACKGROUND);
    canvas.outline(face, thickness, Color::GOLD);
}

fn paint_arrow(arrow: &str, face: Rect, canvas: &mut Canvas<'_>) {
    let side = face.width().min(face.height());
    let font = if side >= 30 { Font::Medium } else { Font::Small };
    let diameter = (13 * font.scale()).min(side);
    let disc = face.centered(diameter, diameter);
    if side < 11 {
        canvas.fill(face, Color::GOLD);
    } else {
        canvas.clipped(face).disc(disc.inset(-1, -1), Color::BACKGROUND);
        canvas.disc(disc, Color::GOLD);
    }
    canvas.text_in(disc, Align::Center, arrow, font, Color::BACKGROUND);
}
