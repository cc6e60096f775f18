//! The points that black may not play.

use beepcade::Rng;
use beepcade::gomoku::{Ban, Board, Level, Outcome, Probe, Rule, Spot, Stone};

use crate::common;
use crate::positions::{drawn, in_a_legal_order, think};
use crate::reference::{Plain, at};

/// Black crowds the middle while white mostly keeps away, which makes bans within bans common.
fn crowded(rng: &mut Rng) -> Board {
    let mut board = Board::new(15, Rule::Renju).unwrap();
    for _ in 0..30 + rng.below(30) {
        let (first, span) = if board.turn() == Stone::Black { (3, 8) } else { (0, 15) };
        let spot = Spot::new((first + rng.below(span)) as u8, (first + rng.below(span)) as u8);
        if board.place(spot).is_ok() && board.outcome().is_some() {
            board.undo();
        }
    }
    board
}

#[test]
fn forbidden_points_agree_with_a_plain_reference_in_the_rules_and_in_the_search() {
    let (mut false_threes, mut deepest, mut workspace) = (0, 0, vec![0; beepcade::WORKSPACE_WORDS]);
    for seed in 0..common::cases(1000).cases.max(1000) {
        let mut board = crowded(&mut Rng::new(seed.into()));
        if board.turn() == Stone::White {
            board.undo();
        }
        // The search reaches the position by its own moves, as it does in its tree.
        let mut root = board.clone();
        let latest = [root.undo().unwrap(), root.undo().unwrap()];
        let mut plain = Plain::new(&board);
        Probe::with(&root, &mut workspace, |probe| {
            assert!(probe.make(latest[1]) && probe.make(latest[0]));
            for spot in board.spots().filter(|&spot| board.get(spot).is_none()) {
                let ban = plain.ban(at(spot));
                assert_eq!(board.ban(spot), ban, "seed {seed}, {spot:?}");
                assert_eq!(probe.make(spot), ban.is_none(), "seed {seed}, {spot:?}");
                if ban.is_none() {
                    probe.unmake();
                    let is_five = plain.makes_five(at(spot), Stone::Black);
                    false_threes += usize::from(!is_five && plain.looks_like_double_three(at(spot)));
                }
            }
        })
        .unwrap();
        deepest = deepest.max(plain.deepest);
    }
    assert!(false_threes >= 100 && deepest >= 3, "too easy: {false_threes} false threes, depth {deepest}");
}

#[test]
fn each_kind_of_ban_and_each_exception() {
    for (name, picture, expected) in [
        ("overline", "XXX*XX", Some(Ban::Overline)),
        ("two fours", "XXX* ...X ...X ...X", Some(Ban::DoubleFour)),
        ("two fours in one line", "X.X*X.X", Some(Ban::DoubleFour)),
        ("an open four is one four", ".XX*X.", None),
        ("two threes", ". . ..XX* ....X ....X", Some(Ban::DoubleThree)),
        ("a four and a three", ". . OXXX* ....X ....X", None),
        ("a blocked three", ". . .OXX* ....X ....X", None),
        ("a three that could only become an overline", ". . X..XX*..X .....X .....X", None),
        ("five beats an overline", "XXX*XX ...X ...X ...X ...X", None),
        ("five beats two fours", "XXXX* ...XX ..X.X .X..X", None),
        ("a three whose only open four is two fours", ". . ..XX.* ....XX ....XX ....X", None),
    ] {
        let (board, spot) = drawn(Rule::Renju, picture);
        assert_eq!(board.ban(spot), expected, "{name}");
        assert_eq!(drawn(Rule::ExactlyFive, picture).0.ban(spot), None, "{name}");
    }
}

#[test]
fn white_may_play_what_black_may_not_and_wins_with_an_overline() {
    let (mut board, spot) = drawn(Rule::Renju, "OOO*OO");
    board.place(Spot::new(7, 5)).unwrap();
    board.place(spot).unwrap();
    assert_eq!(board.outcome(), Some(Outcome::Win(Stone::White)));
}

#[test]
fn when_the_only_block_is_forbidden_every_level_plays_on() {
    let (board, block) = drawn(Rule::Renju, "XXX*XX ...O ...O ...O ...O ...X");
    for &level in Level::ALL {
        let spot = think(&board, level, 1).0;
        assert!(spot != block && board.check(spot).is_ok(), "{level:?}");
    }
}

#[test]
fn the_game_is_drawn_when_black_has_only_forbidden_points_left() {
    let rows = ["XXX.XXO", "OOXOOXO", "XOOXXOO", "OXXOOXX", "XOOXXOO", "OXXOOXX", "XOOXXOO"];
    let stones = |mark| {
        let spots = Board::new(7, Rule::Renju).unwrap().spots();
        spots
            .filter(|spot| rows[usize::from(spot.y)].as_bytes()[usize::from(spot.x)] == mark)
            .collect::<Vec<_>>()
    };
    let board = in_a_legal_order(7, Rule::Renju, stones(b'X'), &stones(b'O'));
    assert_eq!((board.moves().len(), board.ban(Spot::new(3, 0))), (48, Some(Ban::Overline)));
    assert_eq!(board.outcome(), Some(Outcome::Draw));
}
