//! Where the tiles lie on a screen, and how they are painted.

use super::marks::{self, face};
use super::scene::{Content, Look, PARTS, Scene};
use crate::game::{Hud, Stage};
use crate::games::slide::picture::Frame;
use crate::games::slide::{Picture, Size};
use crate::gfx::{Canvas, Color, theme};
use crate::hal::{Point, Rect, Screen};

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

/// The width of the border of a tray in `area`, and the side of the square inside it.
fn rim_and_room(screen: Screen, area: Rect) -> (i32, i32) {
    let rim = if screen.is_mono() { 0 } else { theme::unit(screen) };
    (rim, area.width().min(area.height()) - 2 * rim)
}

pub(in super::super) fn picture_side(screen: Screen) -> u16 {
    rim_and_room(screen, Hud::board_on(screen)).1.max(1) as u16
}

impl<'a> Tray<'a> {
    /// The largest tray that fits in the middle of `area`.
    pub(super) fn new(picture: &'a Picture<'a>, size: Size, stage: &Stage, area: Rect) -> Self {
        let (rim, room) = rim_and_room(stage.screen(), area);
        let frame = Frame::new(picture, stage.screen(), room);
        let (side, columns, rows) =
            (frame.side().min(room), i32::from(size.columns()), i32::from(size.rows()));
        let (width, height) = (side / columns, side / rows);
        let corner = area.centered(width * columns, height * rows).origin();
        // A subject is more often above the middle than below it.
        let crop = Point::new((frame.side() - width * columns) / 2, (frame.side() - height * rows) / 4);
        Self { frame, size, first: Rect::new(corner.x, corner.y, width, height), crop, rim }
    }

    pub(super) fn cell(&self, cell: usize) -> Rect {
        let (column, row) = self.size.place(cell);
        self.first.moved(i32::from(column) * self.first.width(), i32::from(row) * self.first.height())
    }

    /// Paints the border, and returns the area of all the cells.
    fn paint_rim(&self, canvas: &mut Canvas<'_>) -> Rect {
        let all = self.first.union(self.cell(self.size.cell_count() - 1));
        if self.rim > 0 {
            canvas.outline(all.inset(-self.rim, -self.rim), 1, Color::RULE);
        }
        all
    }

    /// The picture in one piece.
    pub(super) fn paint_uncut(&self, canvas: &mut Canvas<'_>) {
        self.paint_picture(0, self.paint_rim(canvas), canvas);
    }

    pub(super) fn paint(&self, scene: &Scene, canvas: &mut Canvas<'_>) {
        self.paint_rim(canvas);
        let columns = usize::from(self.size.columns());
        for row in 0..self.size.rows() {
            let (start, mut area) =
                (usize::from(row) * columns, self.first.moved(0, i32::from(row) * self.first.height()));
            if area.top() >= canvas.visible().bottom() || area.bottom() <= canvas.visible().top() {
                continue;
            }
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
            Content::Gap => marks::paint_gap(face(area), canvas),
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
                marks::paint_gap(face(area), canvas);
                canvas.fill(tile, Color::BACKGROUND);
                self.paint_tile(home, tile, look.has_number, canvas);
            }
            Content::Growing { parts } => {
                marks::paint_gap(face(area), canvas);
                let grown = area.centered(share(area.width(), parts), share(area.height(), parts));
                self.paint_picture(cell, area, &mut canvas.clipped(grown));
            }
        }
        if look.is_hinted {
            marks::paint_highlight(face(area), canvas);
        }
        if let Some(push) = look.arrow {
            marks::paint_push(push, face(area), canvas);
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
        marks::paint_edges(face, canvas);
        if has_number {
            marks::paint_number(home as u32 + 1, face, canvas);
        }
    }
}
