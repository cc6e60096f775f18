//! A frame as character cells: half blocks where there is room, and else braille dots or a shrunken picture.

use beepcade::{Display, Screen};

use crate::handheld::board::Board;
use crate::handheld::frame::{Color, Frame};

const BLACK: Color = [0; 3];

/// Columns and rows.
pub(crate) type Size = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub(crate) glyph: char,
    pub(crate) ink: Color,
    pub(crate) paper: Color,
}

/// The cells that show `screen` with a half block for each pixel.
pub(crate) fn half_block_size(screen: Screen) -> Size {
    (screen.width() as usize, (screen.height() as usize).div_ceil(2))
}

/// The fewest cells that show every pixel of `screen`.
pub(crate) fn exact_size(screen: Screen) -> Size {
    let (columns, rows) = half_block_size(screen);
    if screen.is_mono() { (columns.div_ceil(2), rows.div_ceil(2)) } else { (columns, rows) }
}

pub(crate) fn fits(size: Size, room: Size) -> bool {
    size.0 <= room.0 && size.1 <= room.1
}

/// The largest board whose every pixel can be shown in `room`, since a shrunken one cannot be read.
pub(crate) fn best_board(room: Size) -> Board {
    let is_exact = |board: &Board| fits(exact_size(board.screen()), room);
    [Board::GameKit, Board::Arcade].into_iter().find(is_exact).unwrap_or(Board::Oled)
}

/// Rows of cells that fit in `room`.
pub(crate) fn render(frame: &Frame, room: Size) -> Vec<Vec<Cell>> {
    let screen = frame.screen();
    if !fits(half_block_size(screen), room) && fits(exact_size(screen), room) {
        return grid(exact_size(screen), |column, row| braille(frame, column, row));
    }
    let (full_width, full_height) = (frame.width(), frame.height());
    let width = full_width.min(room.0).min(room.1 * 2 * full_width / full_height);
    let height = (width * full_height).div_ceil(full_width).min(room.1 * 2);
    let pixel = |x: usize, y: usize| {
        if y == height {
            return BLACK;
        }
        let columns = x * full_width / width..(x + 1) * full_width / width;
        let rows = y * full_height / height..(y + 1) * full_height / height;
        mean(rows.flat_map(|y| columns.clone().map(move |x| frame.pixel(x, y))))
    };
    grid((width, height.div_ceil(2)), |x, row| half_block(pixel(x, row * 2), pixel(x, row * 2 + 1)))
}

fn grid((columns, rows): Size, cell: impl Fn(usize, usize) -> Cell) -> Vec<Vec<Cell>> {
    (0..rows).map(|row| (0..columns).map(|column| cell(column, row)).collect()).collect()
}

/// The brighter half is the ink, so that the picture is still there in a terminal with no colours.
fn half_block(top: Color, bottom: Color) -> Cell {
    let brightness = |color: Color| color.into_iter().map(u32::from).sum::<u32>();
    match (top == bottom, brightness(top) > brightness(bottom)) {
        (true, _) => Cell { glyph: if brightness(top) > 382 { '█' } else { ' ' }, ink: top, paper: top },
        (false, true) => Cell { glyph: '▀', ink: top, paper: bottom },
        (false, false) => Cell { glyph: '▄', ink: bottom, paper: top },
    }
}

fn braille(frame: &Frame, column: usize, row: usize) -> Cell {
    /// Where in the cell each bit of a braille character is.
    const DOTS: [(usize, usize); 8] = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)];
    let is_lit = |x: usize, y: usize| x < frame.width() && y < frame.height() && frame.pixel(x, y) != BLACK;
    let bits: u32 =
        (0..).zip(DOTS).map(|(bit, (x, y))| u32::from(is_lit(column * 2 + x, row * 4 + y)) << bit).sum();
    Cell { glyph: char::from_u32(0x2800 + bits).unwrap_or(' '), ink: [255; 3], paper: BLACK }
}

fn mean(colors: impl Iterator<Item = Color>) -> Color {
    let (mut sums, mut count) = ([0u32; 3], 0);
    for color in colors {
        sums = std::array::from_fn(|channel| sums[channel] + u32::from(color[channel]));
        count += 1;
    }
    sums.map(|sum| (sum / count.max(1)) as u8)
}

/// The nearest of xterm's 256 colours, leaving out the first 16, which themes change.
pub(crate) fn nearest_of_256(color: Color) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let level = |value: u8| (0..6).min_by_key(|&index| LEVELS[index].abs_diff(value)).unwrap_or(0);
    let distance =
        |other: Color| (0..3).map(|it| u32::from(color[it].abs_diff(other[it])).pow(2)).sum::<u32>();
    let cube = color.map(level);
    let grey = (color.into_iter().map(usize::from).sum::<usize>() / 3).saturating_sub(3).min(239) / 10;
    let is_grey = distance([8 + 10 * grey as u8; 3]) < distance(cube.map(|index| LEVELS[index]));
    (if is_grey { 232 + grey } else { 16 + 36 * cube[0] + 6 * cube[1] + cube[2] }) as u8
}
