//! Where everything goes, worked out from the size of the screen.

use crate::game::Stage;
use crate::games::blocks::engine::{Mode, Well};
use crate::gfx::theme::Bars;
use crate::hal::{Rect, Screen};

/// The well on the screen. It shows one row above the rim, so that a new piece is seen whole.
#[derive(Clone, Debug, Default)]
pub(super) struct Grid {
    screen: Option<Screen>,
    /// All the cells.
    pub(super) area: Rect,
    size: u8,
    wall: u8,
    columns: u8,
    rows: u8,
}

impl Grid {
    /// The largest that fits in the middle of `room`.
    pub(super) fn within(room: Rect, mode: Mode, stage: &Stage) -> Self {
        let (columns, rows) = mode.well_size();
        let (width, height, wall) = (i32::from(columns), i32::from(rows) + 1, stage.unit());
        let size = ((room.width() - 2 * wall) / width).min((room.height() - wall) / height).clamp(1, 255);
        let area = room.centered(width * size, height * size + wall).split_bottom(wall).0;
        Self {
            screen: Some(stage.screen()),
            area,
            size: size as u8,
            wall: wall as u8,
            columns,
            rows: rows + 1,
        }
    }

    pub(super) fn is_for(&self, well: &Well, stage: &Stage) -> bool {
        self.screen == Some(stage.screen()) && self.columns() == well.width()
    }

    /// The side of a cell.
    pub(super) fn size(&self) -> i32 {
        self.size.into()
    }

    pub(super) fn columns(&self) -> i32 {
        self.columns.into()
    }

    pub(super) fn rows(&self) -> i32 {
        self.rows.into()
    }

    pub(super) fn cell(&self, column: i32, row: i32) -> Rect {
        let size = self.size();
        Rect::new(self.area.left() + column * size, self.area.bottom() - (row + 1) * size, size, size)
    }

    /// The cells with the walls and the floor.
    pub(super) fn frame(&self) -> Rect {
        let (area, wall) = (self.area, i32::from(self.wall));
        Rect::from_edges(area.left() - wall, area.top(), area.right() + wall, area.bottom() + wall)
    }

    /// The two walls, up to the rim, and the floor.
    pub(super) fn walls(&self) -> [Rect; 3] {
        let (frame, wall) = (self.frame().split_top(self.size()).1, self.wall.into());
        [frame.split_left(wall).0, frame.split_right(wall).1, frame.split_bottom(wall).1]
    }
}

/// Widths in units: any score in the tiny font, a caption, and the least that the console needs for a result.
const FIGURES_WIDTH: i32 = 39;
const CAPTION_WIDTH: i32 = 27;
const RESULT_WIDTH: i32 = 48;
/// The widest that a column beside the well gets.
const COLUMN_WIDTH: i32 = 56;
/// The height of a caption, and of the number below one.
pub(super) const LINE: i32 = 9;
/// The height of a card above its first shape.
pub(super) const CARD_HEADING: i32 = LINE + 2;

/// What stands around a Modern well.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    /// Each of these is a caption and what lies below it.
    pub(super) hold: Rect,
    pub(super) next: Rect,
    pub(super) figures: [Rect; 3],
    pub(super) message: Rect,
    pub(super) result: Rect,
    /// The side of a cell in the hold and the preview, and the height of one shape there.
    pub(super) shape_size: i32,
    pub(super) slot_height: i32,
    pub(super) has_footer: bool,
}

impl Layout {
    pub(super) fn around(grid: &Grid, footer: Option<Rect>, stage: &Stage) -> Self {
        let (frame, unit) = (grid.frame(), stage.unit());
        let is_short = frame.height() < 90 * unit;
        let top = if is_short { frame.top() } else { frame.top() + grid.size() };
        let beside = Rect::from_edges(0, top, stage.screen().width(), frame.bottom());
        let left = beside.split_left(frame.left()).0.split_right(COLUMN_WIDTH * unit).1;
        let right = beside.split_left(frame.right()).1.split_left(COLUMN_WIDTH * unit).0;
        let padding = if footer.is_some() { 2 * unit } else { (right.width() - RESULT_WIDTH * unit) / 2 };
        let right = right.inset(padding.min(2 * unit), 0);

        let shape_size = if is_short { 4 * unit } else { (grid.size() - unit).clamp(4 * unit, 5 * unit) };
        let slot_height = 2 * shape_size + 3 * unit;
        let card = |column: Rect, slots| column.split_top((CARD_HEADING + 1) * unit + slots * slot_height).0;
        let (hold, next, figures, result) = if is_short {
            // The left column is full with the figures, so the hold stands beside the preview.
            let width = (right.width() - 2 * unit) / 2;
            (card(right.split_right(width).1, 1), card(right.split_left(width).0, 2), left, right)
        } else {
            let slots = if footer.is_some() || frame.height() >= 110 * unit { 5 } else { 3 };
            let (hold, next) = (card(left.inset(2 * unit, 0), 1), card(right, slots));
            (hold, next, left.split_top(hold.height() + unit).1, next)
        };

        let pitch = (figures.height() / 3).min(26 * unit);
        let first_figure = figures.split_top(pitch).0.centered(figures.width(), 2 * LINE * unit);
        Self {
            hold,
            next,
            figures: [first_figure, first_figure.moved(0, pitch), first_figure.moved(0, 2 * pitch)],
            message: footer.unwrap_or(right.split_top(next.height()).1),
            result: footer.unwrap_or(result),
            shape_size,
            slot_height,
            has_footer: footer.is_some(),
        }
    }
}

/// The message and the result go in a footer if that leaves a larger well than a wide right column would.
pub(super) fn place_well(stage: &Stage) -> (Grid, Option<Rect>) {
    let (screen, unit) = (stage.screen().bounds(), stage.unit());
    let footer = Bars::of(stage.screen()).footer;
    let leaving = |room: Rect, right_width: i32| {
        let room = room.split_left(FIGURES_WIDTH * unit).1.split_right(right_width * unit).0;
        Grid::within(room, Mode::Modern, stage)
    };
    let wide = leaving(screen, RESULT_WIDTH);
    let tall = leaving(screen.split_bottom(footer.height()).0, CAPTION_WIDTH);
    let (mut grid, footer, right_width) =
        if tall.size > wide.size { (tall, Some(footer), CAPTION_WIDTH) } else { (wide, None, COLUMN_WIDTH) };

    // As near the middle as both columns allow.
    let frame = grid.frame();
    let spare = screen.width() - frame.width();
    let left_width = (spare / 2).min(spare - right_width * unit).max(FIGURES_WIDTH * unit);
    grid.area = grid.area.moved(left_width - frame.left(), 0);
    (grid, footer)
}
