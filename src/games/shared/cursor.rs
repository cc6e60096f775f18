//! A cursor on a square grid.

use super::neighbor;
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
        let next = neighbor((self.column, self.row), direction, (size, size));
        next.map(|(column, row)| *self = Self { column, row }).is_some()
    }

    pub(crate) fn save(self, writer: &mut Writer<'_>) {
        writer.bytes(&[self.column, self.row]);
    }

    pub(crate) fn restore(reader: &mut Reader<'_>, size: u8) -> Result<Self, Invalid> {
        Ok(Self { column: reader.below(size)?, row: reader.below(size)? })
    }
}
