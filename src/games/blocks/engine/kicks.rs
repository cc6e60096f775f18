//! The Super Rotation System: where else a blocked turn may put the piece.

use super::{Piece, Shape, Turn};

/// Columns right and rows up, for the clockwise turn out of each facing.
type Table = [[(i8, i8); 5]; 4];

static THREE_WIDE: Table = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];

static FOUR_WIDE: Table = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

/// The place of the last kick among [`offsets`].
pub(super) const LAST: usize = 4;

/// The offsets to try in order, starting with none. An O turns onto itself, so it needs no other.
pub(super) fn offsets(piece: Piece, turn: Turn) -> impl Iterator<Item = (i32, i32)> {
    let table = if piece.shape() == Shape::I { &FOUR_WIDE } else { &THREE_WIDE };
    // An anticlockwise turn undoes the clockwise turn that ends where it starts.
    let (facing, sign) = match turn {
        Turn::Clockwise => (piece.facing(), 1),
        Turn::Counterclockwise => (piece.facing().after(turn), -1),
    };
    table[facing as usize].iter().map(move |&(right, up)| (sign * i32::from(right), sign * i32::from(up)))
}
