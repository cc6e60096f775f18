//! Whole games, their results and the records.

use beepcade::Button::{A, Select, Start};
use beepcade::gomoku::{Gomoku, Outcome, Spot, Stone};
use beepcade::{Buttons, State};

use crate::common::{BOARDS, OLED, pixels, rig, screenshot, tap};
use crate::table::*;

fn result(table: &Table) -> (&'static str, bool, Option<u32>) {
    let outcome = table.core().outcome().expect("the game is over");
    (outcome.headline(), outcome.is_win(), outcome.score())
}

/// Plays level 1's own moves against it, for as long as the game lasts.
fn play_out(table: &mut Table) {
    while board(table).outcome().is_none() {
        let spot = sensible(table);
        exchange(table, spot);
    }
}

/// A seed with which [`play_out`] wins as black.
fn winning_seed() -> u64 {
    let wins = |&seed: &u64| {
        let mut table = seated(OLED, &[LEVEL_1], seed);
        play_out(&mut table);
        board(&table).outcome() == Some(Outcome::Win(Stone::Black))
    };
    (0..20).find(wins).unwrap()
}

#[test]
fn a_win_names_the_winner_and_enters_its_moves_for_the_record() {
    let seed = winning_seed();
    for screen in BOARDS {
        let mut table = seated(screen, &[LEVEL_1], seed);
        play_out(&mut table);
        assert_eq!(result(&table), ("Black wins", true, Some(moves(&table).len().div_ceil(2) as u32)));
        table.wait(1_000).unwrap();
        screenshot(&table, "win");
        table.check_picture().unwrap();
        tap(&mut table, &[A]);
        screenshot(&table, "record");
    }
}

#[test]
fn a_record_shows_for_its_own_colour_rule_and_level_on_either_board() {
    let seed = winning_seed();
    let others = [(&[][..], true), (SMALL_BOARD, true), (AS_WHITE, false), (RENJU, false), (LEVEL_1, false)];
    for (choice, shows_record) in others {
        let mut fresh = rig(Gomoku::default(), OLED, Buttons::GAMEPAD, seed);
        tap(&mut fresh, &[LEVEL_1, choice].concat());
        let mut table = seated(OLED, &[LEVEL_1], seed);
        play_out(&mut table);
        table.wait(700).unwrap();
        tap(&mut table, &[&[A], choice].concat());
        assert_eq!(pixels(&table) != pixels(&fresh), shows_record, "{choice:?}");
    }
}

#[test]
fn a_win_after_an_undo_or_a_hint_sets_no_record() {
    let seed = winning_seed();
    for aid in [&[Select], ASK_FOR_HINT] {
        let mut table = seated(OLED, &[LEVEL_1], seed);
        let spot = sensible(&table);
        exchange(&mut table, spot);
        tap(&mut table, aid);
        table.wait(4_000).unwrap();
        play_out(&mut table);
        assert_eq!(result(&table), ("Black wins", true, None));
    }
}

#[test]
fn every_level_beats_a_player_who_does_not_defend_and_start_then_restarts() {
    for (choice, winner) in
        [(LEVEL_1, "White wins"), (&[], "White wins"), (LEVEL_5, "White wins"), (AS_WHITE, "Black wins")]
    {
        let mut table = seated(OLED, &[choice], 1);
        await_stones(&mut table, usize::from(choice == AS_WHITE));
        while board(&table).outcome().is_none() {
            let is_apart = |spot: &Spot| spot.x.is_multiple_of(3) && spot.y.is_multiple_of(3);
            let spot = board(&table).spots().filter(is_apart).find(|&spot| board(&table).get(spot).is_none());
            exchange(&mut table, spot.unwrap());
        }
        assert_eq!(result(&table), (winner, false, None));
        table.wait(700).unwrap();
        tap(&mut table, &[Start]);
        assert!(table.core().state() == State::Playing && moves(&table).len() <= 1);
    }
}

#[test]
fn a_full_board_is_a_draw() {
    for screen in BOARDS {
        let mut table = seated(screen, &[TWO_PLAYERS, SMALL_BOARD], 1);
        play(&mut table, &drawn_game(15));
        assert_eq!((result(&table), moves(&table).len()), (("Draw", false, None), 225));
        table.wait(1_000).unwrap();
        screenshot(&table, "draw");
        table.check_picture().unwrap();
    }
}

/// Black plays `points` while white plays far apart. Returns whether black won.
fn black_wins(rule: Choice, points: &[(u8, u8)]) -> bool {
    let mut table = seated(OLED, &[TWO_PLAYERS, SMALL_BOARD, rule], 1);
    for (&point, turn) in points.iter().zip(0..) {
        if turn > 0 {
            play(&mut table, &[(turn, 11 + turn % 2)]);
        }
        play(&mut table, &[point]);
    }
    assert_eq!(moves(&table).len(), 2 * points.len() - 1);
    table
        .core()
        .outcome()
        .is_some_and(|outcome| (outcome.headline(), outcome.score()) == ("Black wins", None))
}

#[test]
fn a_line_wins_along_an_edge_and_does_not_wrap_round_it() {
    assert!(black_wins(&[], &[(14, 0), (14, 1), (14, 2), (14, 3), (14, 4)]));
    assert!(!black_wins(&[], &[(12, 0), (13, 0), (14, 0), (0, 1), (1, 1)]));
}

#[test]
fn six_in_a_row_wins_only_in_freestyle() {
    let six = [(0, 0), (1, 0), (2, 0), (4, 0), (5, 0), (3, 0)];
    assert!(black_wins(&[], &six) && !black_wins(EXACTLY_FIVE, &six));
}

#[test]
fn in_renju_a_five_beats_a_ban() {
    let threes = [(6, 4), (6, 3), (7, 4), (8, 3)];
    let five = [(2, 5), (3, 5), (4, 5), (5, 5), (6, 5)];
    assert!(black_wins(RENJU, &[&threes[..], &five[..]].concat()));
}
