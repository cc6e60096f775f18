//! Steps on a grid.

use crate::hal::Direction;

/// The column and row next to a place, unless that is off a grid of so many columns and rows.
pub(crate) fn neighbor(
    (column, row): (u8, u8),
    direction: Direction,
    (columns, rows): (u8, u8),
) -> Option<(u8, u8)> {
    let (right, down) = direction.offset();
    let (column, row) = (column.wrapping_add_signed(right as i8), row.wrapping_add_signed(down as i8));
    (column < columns && row < rows).then_some((column, row))
}
