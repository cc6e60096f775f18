//! Level 1's one-move scorer.

use std::collections::HashSet;

use beepcade::gomoku::{Board, Level, Search, Spot, Stone};
use proptest::prelude::*;

use crate::common;
use crate::positions::{any_game, think};
use crate::reference::{At, DIRECTIONS, Plain, along, at};

/// The worth of one colour's neighbours in one line, from the line written out as text.
fn line_worth(plain: &Plain, point: At, direction: At, stone: Stone, is_own: bool) -> u32 {
    let (mut neighbours, mut blocked, mut has_gap) = (0, 0, false);
    for sign in [-1, 1] {
        let letter = |point| {
            if plain.holds(point, stone) {
                'X'
            } else if plain.is_empty(point) {
                '.'
            } else {
                '#'
            }
        };
        let side: String = (1..=5).map(|steps| letter(along(point, direction, sign * steps))).collect();
        let mut rest = side.trim_start_matches('X');
        if rest.starts_with(".X") {
            (rest, has_gap) = (rest[1..].trim_start_matches('X'), true);
        }
        neighbours += side[..side.len() - rest.len()].matches('X').count();
        blocked += usize::from(!rest.starts_with('.'));
    }
    let (own, other) = match (neighbours, blocked) {
        (4.., _) => (10_000, 9_000),
        (3, 0) => (1_000, 900),
        (3, 1) | (2, 0) => (100, 90),
        (2, 1) | (1, 0 | 1) => (10, 9),
        _ => (0, 0),
    };
    (if is_own { own } else { other }) / if has_gap { 2 } else { 1 }
}

fn worth(plain: &Plain, spot: Spot, turn: Stone) -> (u8, u32) {
    let both = |direction| {
        line_worth(plain, at(spot), direction, turn, true)
            + line_worth(plain, at(spot), direction, turn.opponent(), false)
    };
    match [turn, turn.opponent()].map(|stone| plain.makes_five(at(spot), stone)) {
        [true, _] => (2, 0),
        [_, true] => (1, 0),
        _ => (0, DIRECTIONS.into_iter().map(both).sum()),
    }
}

proptest! {
    #![proptest_config(common::cases(300))]

    #[test]
    fn it_plays_a_legal_point_of_the_highest_worth(board in any_game(), seed: u64) {
        let plain = Plain::new(&board);
        let highest = board.spots().filter(|&spot| board.check(spot).is_ok()).map(|spot| worth(&plain, spot, board.turn())).max();
        let spot = Search::new(&board, Level::One, seed).run(&mut [], u32::MAX).unwrap().unwrap();
        prop_assert_eq!(board.check(spot), Ok(()));
        prop_assert_eq!(Some(worth(&plain, spot, board.turn())), highest);
    }
}

#[test]
fn ties_fall_at_random() {
    let mut board = Board::default();
    board.place(Spot::new(7, 7)).unwrap();
    let replies: HashSet<Spot> = (0..100).map(|seed| think(&board, Level::One, seed).0).collect();
    assert_eq!(replies.len(), 8);
}
