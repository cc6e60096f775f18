//! A cursor on a square grid.

use crate::codec::{Invalid, Reader, Writer};
use crate::hal::Direction;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct GridCursor {
    pub(crate) column: u8,
    pub(crate) row: u8,
}

impl GridCursor {
    #[cfg(feature = "gomoku")]
    pub(crate) const fn centered(size: u8) -> Self {
        Self { column: size / 2, row: size / 2 }
    }

    /// Moves one cell, unless that would leave the grid. Returns whether it moved.
    pub(crate) fn step(&mut self, direction: Direction, size: u8) -> bool {
        let (dx, dy) = direction.offset();
        let moved = |from: u8, by: i32| from.checked_add_signed(by as i8).filter(|&to| to < size);
        let (Some(column), Some(row)) = (moved(self.column, dx), moved(self.row, dy)) else {
            return false;
        };
        *self = Self { column, row };
        true
    }

    pub(crate) fn save(self, writer: &mut Writer<'_>) {
        writer.bytes(&[self.column, self.row]);
    }

    pub(crate) fn restore(reader: &mut Reader<'_>, size: u8) -> Result<Self, Invalid> {
        Ok(Self { column: reader.below(size)?, row: reader.below(size)? })
    }
}
