//! The title screen's art: a piece of a board on which white has just won.

use crate::games::gomoku::art::{self, Brush};
use crate::games::gomoku::engine::Stone;
use crate::gfx::Canvas;
use crate::hal::{Point, Rect};

const COLUMNS: i32 = 11;
const ROWS: i32 = 5;
/// A narrow area shows only the middle columns. `*` is a white stone of the winning line.
const POSITION: [&[u8; COLUMNS as usize]; ROWS as usize] = [
    b"....x..*...", //
    b"..o.xx*..x.",
    b".x.ox*xo...",
    b"..xo*xx.o..",
    b"...*.o..x..",
];

pub(in crate::games::gomoku) fn paint_title(area: Rect, canvas: &mut Canvas<'_>) {
    let is_mono = canvas.screen().is_mono();
    let area = area.inset(area.width() / 32, area.height() / 16);
    let pitch = (area.width().min(area.height()) / ROWS).max(6);
    let columns = (((area.width() / pitch) - 1) | 1).min(COLUMNS);
    let lines = area.centered((columns - 1) * pitch + 1, (ROWS - 1) * pitch + 1);
    let face = lines.inset(-pitch * 5 / 8, -pitch * 5 / 8);
    canvas.rounded(face, pitch / 3, art::WOOD);
    let (x_of, y_of) = (|column| lines.left() + column * pitch, |row| lines.top() + row * pitch);
    art::grid(face, (0..columns).map(x_of), (0..ROWS).map(y_of), canvas);

    let brush = Brush::new(pitch, is_mono);
    for (row, symbols) in (0..).zip(POSITION) {
        for (column, symbol) in (0..columns).zip(&symbols[(COLUMNS - columns) as usize / 2..]) {
            let center = Point::new(x_of(column), y_of(row));
            if *symbol == b'.' || !canvas.sees(brush.reach(center)) {
                continue;
            }
            if *symbol == b'*' && !is_mono {
                brush.halo(center, canvas);
            }
            brush.stone(center, if *symbol == b'x' { Stone::Black } else { Stone::White }, 0, canvas);
        }
    }
}
