//! Every entry of the kick tables, and the walls.

use beepcade::blocks::{Facing, Mode, Shape, Side, Turn};

use crate::position::{Position, piece_cells};
use crate::reference::{self, Cell};

/// A well packed solid but for the given cells and a shaft at the far right.
fn cave(open: &[Cell]) -> String {
    let row = |y| (0..10).map(move |x| if x == 9 || open.contains(&(x, y)) { '.' } else { '#' }).chain([' ']);
    (0..14).rev().flat_map(row).collect()
}

#[test]
fn every_turn_takes_the_first_kick_that_fits_whichever_are_open() {
    const CORNER: Cell = (2, 5);
    let mut taken = std::collections::HashSet::new();
    for (shape, from) in Shape::ALL.into_iter().flat_map(|shape| (0..4).map(move |from| (shape, from))) {
        for (turn, to) in [(Turn::Clockwise, (from + 1) % 4), (Turn::Counterclockwise, (from + 3) % 4)] {
            let start = reference::cells(shape, from, CORNER);
            let kicked = |(x, y): Cell| reference::cells(shape, to, (CORNER.0 + x, CORNER.1 + y));
            let ends: Vec<_> = reference::kicks(shape, from, to).into_iter().map(kicked).collect();
            for chosen in 0..1 << ends.len() {
                let mut open = start.clone();
                open.extend(
                    (0..ends.len()).filter(|kick| chosen >> kick & 1 == 1).flat_map(|kick| &ends[kick]),
                );
                let expected = ends.iter().position(|end| end.iter().all(|cell| open.contains(cell)));

                let mut round = Position::new(&cave(&open), shape, Facing::ALL[from], CORNER).round();
                assert_eq!(round.turn(turn), expected.is_some(), "{shape:?} {from} to {to}");
                assert_eq!(
                    &piece_cells(&round),
                    expected.map_or(&start, |kick| &ends[kick]),
                    "{shape:?} {from} to {to}"
                );
                taken.extend(expected.map(|kick| (shape, from, to, kick)));
            }
        }
    }
    // A T can never take four of its kicks, since an earlier one fits wherever they do.
    assert_eq!(taken.len(), 6 * 8 * 5 + 8 - 4);
}

#[test]
fn a_floor_kick_goes_up_not_down() {
    let mut round = Position::new("", Shape::T, Facing::Up, (4, -1)).round();
    assert!(round.turn(Turn::Clockwise));
    assert_eq!(piece_cells(&round), [(4, 0), (4, 1), (4, 2), (5, 1)]);
}

#[test]
fn the_walls_go_on_above_the_top() {
    for (side, facing, kicked_to) in [(Side::Left, Facing::Right, 0), (Side::Right, Facing::Left, 6)] {
        let mut round = Position::new("", Shape::I, facing, (3, 21)).round();
        assert!((0..10).any(|_| !round.shift(side)));
        assert_eq!(piece_cells(&round)[0], (if side == Side::Left { 0 } else { 9 }, 21));
        assert!(round.turn(Turn::Clockwise));
        assert_eq!(piece_cells(&round)[0].0, kicked_to);
    }
}

#[test]
fn classic_refuses_a_blocked_turn() {
    let position = Position { mode: Mode::Classic, ..Position::new("", Shape::T, Facing::Right, (-1, 5)) };
    let mut round = position.round();
    assert!(!round.turn(Turn::Clockwise) && !round.turn(Turn::Counterclockwise));
    assert_eq!(round, position.round());
}
