//! Placing, winning, drawing and undoing.

use beepcade::Rng;
use beepcade::gomoku::{Board, Outcome, PlaceError, Rule, Spot, Stone};
use proptest::prelude::*;

use crate::common;
use crate::positions::{any_game, clustered_move, drawn, in_a_legal_order};
use crate::reference::Plain;

proptest! {
    #![proptest_config(common::cases(6))]

    #[test]
    fn the_outcome_agrees_with_a_scan_at_every_size_and_undo_restores_each_position(seed: u64) {
        let mut rng = Rng::new(seed);
        for (size, rule) in (5..=20).flat_map(|size| Rule::ALL.iter().map(move |&rule| (size, rule))) {
            let (mut board, mut earlier) = (Board::new(size, rule).unwrap(), Vec::new());
            while board.outcome().is_none() {
                let spot = clustered_move(&board, &mut rng);
                earlier.push((board.clone(), spot));
                board.place(spot).unwrap();
                let winner = Plain::new(&board).winner();
                prop_assert_eq!(board.outcome().filter(|&outcome| outcome != Outcome::Draw), winner.map(Outcome::Win));
                prop_assert_eq!(board.winning_line().is_some(), winner.is_some());
            }
            if let Some(line) = board.winning_line() {
                prop_assert!(line.spots().len() >= 5 && line.contains(board.last_move().unwrap()));
                prop_assert!(line.spots().all(|spot| board.get(spot) == Some(board.turn().opponent())));
            }
            prop_assert!(board.moves().eq(earlier.iter().map(|&(_, spot)| spot)));
            for (before, spot) in earlier.into_iter().rev() {
                prop_assert_eq!(board.undo(), Some(spot));
                prop_assert_eq!(&board, &before);
            }
            prop_assert_eq!(board.undo(), None);
        }
    }
}

proptest! {
    #![proptest_config(common::cases(200))]

    #[test]
    fn a_refused_move_changes_nothing(board in any_game(), x in prop_oneof![0..22_u8, any::<u8>()], y in 0..22_u8) {
        let (spot, mut after) = (Spot::new(x, y), board.clone());
        let expected = match Plain::new(&board).ban((x.into(), y.into())) {
            _ if x.max(y) >= board.size() => Err(PlaceError::OffBoard),
            _ if board.moves().any(|played| played == spot) => Err(PlaceError::Occupied),
            Some(ban) if board.turn() == Stone::Black => Err(PlaceError::Forbidden(ban)),
            _ => Ok(()),
        };
        prop_assert_eq!(after.place(spot), expected);
        prop_assert_eq!(after == board, expected.is_err());
    }
}

#[test]
fn only_sizes_from_5_to_20_are_made() {
    assert!((0..=255).filter(|&size| Board::new(size, Rule::Freestyle).is_ok()).eq(5..=20));
}

#[test]
fn a_line_does_not_wrap_round_the_edge() {
    let across = "............XXX X*";
    let slanting = "............X .............X ..............X X .*";
    for picture in [across, slanting] {
        let (mut board, spot) = drawn(Rule::Freestyle, picture);
        board.place(spot).unwrap();
        assert_eq!(board.outcome(), None);
    }
}

#[test]
fn an_overline_wins_only_freestyle_and_ends_the_game() {
    let (mut exact, spot) = drawn(Rule::ExactlyFive, "XXX*XX");
    exact.place(spot).unwrap();
    assert_eq!(exact.outcome(), None);
    let (mut free, spot) = drawn(Rule::Freestyle, "XXX*XX");
    free.place(spot).unwrap();
    assert_eq!(free.winning_line().unwrap().ends(), (Spot::new(0, 0), Spot::new(5, 0)));
    assert_eq!(free.place(Spot::new(7, 7)), Err(PlaceError::GameOver));
}

#[test]
fn a_full_board_is_a_draw() {
    // Pairs of stones, shifted each row, never make three in a line.
    let spots = Board::new(20, Rule::Freestyle).unwrap().spots();
    let (black, white): (Vec<_>, Vec<_>) = spots.partition(|spot| (spot.x / 2 + spot.y) % 2 == 0);
    let mut board = in_a_legal_order(20, Rule::Freestyle, black, &white);
    assert_eq!((board.outcome(), board.moves().len()), (Some(Outcome::Draw), 400));
    board.undo();
    assert_eq!(board.outcome(), None);
}
