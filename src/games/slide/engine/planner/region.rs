//! The part of a board that is left to solve, in the form that the searches like.

use crate::games::slide::engine::{Board, Size};
use crate::hal::Direction;

/// A cell is `row * STRIDE + column` whatever the width, so that nothing needs dividing.
pub(super) const STRIDE: u8 = 8;

/// The home of a cell that is not in the region.
const OUTSIDE: u8 = u8::MAX;

/// What a step adds to a cell, wrapping, in the order of [`Direction::ALL`].
const STEPS: [u8; 4] = [STRIDE.wrapping_neg(), STRIDE, u8::MAX, 1];

pub(super) const fn step(cell: u8, direction: Direction) -> u8 {
    cell.wrapping_add(STEPS[direction as usize]) % (STRIDE * STRIDE)
}

/// The steps between two cells.
pub(super) fn distance(from: u8, to: u8) -> u32 {
    let (from, to, stride) = (u32::from(from), u32::from(to), u32::from(STRIDE));
    (from % stride).abs_diff(to % stride) + (from / stride).abs_diff(to / stride)
}

/// A board without its finished top rows and left columns.
///
/// It is mirrored in its diagonal if need be, so that it is never wider than high. The line to
/// finish next is then always the top row.
#[derive(Clone, Debug)]
pub(super) struct Region {
    /// For each cell, where the tile in it belongs.
    pub(super) homes: [u8; 64],
    pub(super) gap: u8,
    pub(super) shape: Shape,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub(super) width: u8,
    pub(super) height: u8,
    mirrored: bool,
}

impl Region {
    /// Leaves out finished lines until there are no more, or until no side is longer than `side`.
    pub(super) fn unsolved(board: &Board, side: u8) -> Self {
        let size = board.size();
        let (columns, rows) = (size.columns(), size.rows());
        // A bit for each row, and each column, that has a tile out of place.
        let (mut unsolved_rows, mut unsolved_columns) = (0_u32, 0_u32);
        for cell in (0..size.cell_count()).filter(|&cell| board.home(cell) != cell) {
            let (column, row) = size.place(cell);
            unsolved_rows |= 1 << row;
            unsolved_columns |= 1 << column;
        }
        let (mut left, mut top) = (0, 0);
        loop {
            let (width, height) = (columns - left, rows - top);
            let row_done = height > Size::MIN_SIDE && unsolved_rows & 1 << top == 0;
            let column_done = width > Size::MIN_SIDE && unsolved_columns & 1 << left == 0;
            match (row_done, column_done) {
                _ if width.max(height) <= side => break,
                (true, _) if height >= width || !column_done => top += 1,
                (_, true) => left += 1,
                _ => break,
            }
        }

        let (width, height) = (columns - left, rows - top);
        let mirrored = width > height;
        let local = |cell: usize| {
            let (column, row) = size.place(cell);
            let (x, y) = (column - left, row - top);
            if mirrored { x * STRIDE + y } else { y * STRIDE + x }
        };
        let mut homes = [OUTSIDE; 64];
        for row in top..rows {
            for column in left..columns {
                let cell = usize::from(row * columns + column);
                homes[usize::from(local(cell))] = local(board.home(cell));
            }
        }
        let shape = Shape { width: width.min(height), height: width.max(height), mirrored };
        Self { homes, gap: local(board.gap()), shape }
    }

    pub(super) fn fits(&self, side: u8) -> bool {
        self.shape.height <= side
    }

    pub(super) fn cell_count(&self) -> u8 {
        self.shape.width * self.shape.height
    }

    /// Where the tile in `cell` belongs, if there is one.
    pub(super) fn home(&self, cell: u8) -> Option<u8> {
        self.homes.get(usize::from(cell)).copied().filter(|&home| home != OUTSIDE && cell != self.gap)
    }

    /// Where the tile that belongs in `home` is.
    pub(super) fn find(&self, home: u8) -> u8 {
        self.homes.iter().take_while(|&&other| other != home).count() as u8
    }
}

impl Shape {
    /// Whether a step from `cell` stays inside.
    pub(super) fn allows(self, cell: u8, direction: Direction) -> bool {
        match direction {
            Direction::Up => cell >= STRIDE,
            Direction::Down => cell / STRIDE + 1 < self.height,
            Direction::Left => !cell.is_multiple_of(STRIDE),
            Direction::Right => cell % STRIDE + 1 < self.width,
        }
    }

    /// A move in the region as a move on the board.
    pub(super) fn on_board(self, direction: Direction) -> Direction {
        const MIRRORED: [Direction; 4] = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];
        if self.mirrored { MIRRORED[direction as usize] } else { direction }
    }
}
