//! Saving and restoring, at any moment and from any bytes.

use beepcade::Button::{A, B, Down, Left, Right, Select, Start};
use beepcade::codec::Invalid;
use beepcade::game::Outcome;
use beepcade::gomoku::{Board, Gomoku, Spot};
use beepcade::{Buttons, SAVE_BYTES, State};
use proptest::prelude::*;

use crate::common::restored::{Restored, saved};
use crate::common::{OLED, Rig, any_holds, any_screen, cases, rig, tap};
use crate::table::*;

fn restored(choices: &[Choice], bytes: &[u8]) -> Rig<Restored<Gomoku>> {
    let game = Restored::new(Gomoku::new(), bytes);
    let mut rig = rig(game, OLED, Buttons::GAMEPAD, 0);
    choices.iter().for_each(|choice| tap(&mut rig, choice));
    tap(&mut rig, &[B]);
    rig
}

/// A save as `docs/formats.md` describes it, with the cursor at 1, 2.
fn documented(size: u8, points: &[(u8, u8)], is_aided: bool, hint: &[u8]) -> Vec<u8> {
    let mut bytes = vec![8, 7, 6, 5, 4, 3, 2, 1, 1, 2, is_aided.into(), 255];
    bytes.extend((points.len() as u16).to_le_bytes());
    for group in points.chunks(8) {
        let numbers = group.iter().map(|&(x, y)| u16::from(y) * u16::from(size) + u16::from(x));
        bytes.extend(numbers.clone().map(|number| number as u8));
        bytes.push(numbers.rev().fold(0, |bits, number| bits << 1 | (number >> 8) as u8));
    }
    [&bytes, hint].concat()
}

#[test]
fn the_longest_save_is_as_documented() {
    let points = &drawn_game(19)[..360];
    let bytes = documented(19, points, true, &[2, drawn_game(19)[360].0, drawn_game(19)[360].1]);
    let rig = restored(&[TWO_PLAYERS], &bytes);
    let game = &rig.core().games().game;
    assert!(game.board().moves().eq(points.iter().map(|&(x, y)| Spot::new(x, y))));
    assert_eq!((game.cursor(), bytes.len()), (Spot::new(1, 2), 422));
    assert_eq!(saved(game), bytes);
}

#[test]
fn an_illegal_or_cut_save_is_refused_and_leaves_an_empty_board() {
    let five = [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0), (2, 1), (3, 0), (3, 1), (4, 0), (4, 1)];
    let whole = documented(19, &DOUBLE_THREE, true, &[2, 0, 0]);
    assert_eq!(restored(&[RENJU], &whole).core().games().result, Ok(0));
    let illegal = [
        documented(19, &[(3, 3), (3, 3)], false, &[0]),
        documented(19, &[(0, 19)], false, &[0]),
        documented(19, &five, false, &[0]),
        documented(19, &[&DOUBLE_THREE[..], &[(9, 9)]].concat(), false, &[0]),
        documented(19, &DOUBLE_THREE, true, &[2, 9, 9]),
        documented(19, &DOUBLE_THREE, false, &[1]),
        documented(19, &[(3, 3)], true, &[1]),
        documented(19, &[], true, &[3]),
    ];
    for bytes in illegal.iter().map(Vec::as_slice).chain((0..whole.len()).map(|length| &whole[..length])) {
        let rig = restored(&[RENJU], bytes);
        let games = rig.core().games();
        assert_eq!((games.result, games.game.board().moves().len()), (Err(Invalid), 0), "{bytes:?}");
    }
}

#[test]
fn the_computer_fills_the_last_point_for_a_draw() {
    let bytes = documented(19, &drawn_game(19)[..360], false, &[0]);
    for level in [LEVEL_1, LEVEL_5] {
        let mut rig = restored(&[AS_WHITE, level], &bytes);
        rig.wait(4_000).unwrap();
        assert_eq!(rig.core().outcome(), Some(Outcome::drawn("Draw")));
    }
}

#[test]
fn the_computer_plays_on_when_its_only_block_is_forbidden() {
    let black = [(7, 9), (8, 9), (9, 7), (9, 8), (4, 4)];
    let white = [(5, 5), (6, 6), (7, 7), (8, 8), (18, 18)];
    let points: Vec<_> = black.into_iter().zip(white).flat_map(<[_; 2]>::from).collect();
    for level in [LEVEL_1, LEVEL_5] {
        let mut rig = restored(&[AS_WHITE, level, RENJU], &documented(19, &points, false, &[0]));
        rig.wait(4_000).unwrap();
        let board = rig.core().games().game.board();
        assert_eq!((board.moves().len(), board.get(Spot::new(9, 9))), (11, None));
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn a_game_restored_on_any_screen_goes_on_as_the_saved_one(
        choices in any_choices(), before in any_holds(60), asks_for_hint: bool, screen in any_screen(),
        after in prop::collection::vec(prop::sample::select(&[B, B, Left, Down, Right, Select][..]), 0..12), seed: u64,
    ) {
        let mut table = seated(OLED, &choices, seed);
        for (buttons, millis) in before {
            table.hold(buttons - (Start | A), millis).unwrap();
        }
        table.wait(50).unwrap();
        if asks_for_hint {
            tap(&mut table, ASK_FOR_HINT);
        }
        prop_assume!(table.core().state() == State::Playing);
        let mut buffer = [0; SAVE_BYTES];
        let bytes = table.console_mut().core_mut().save(&mut buffer).unwrap();
        let mut copy = rig(Gomoku::default(), screen, Buttons::GAMEPAD, 0);
        copy.console_mut().core_mut().restore(bytes).unwrap();
        tap(&mut copy, &[Start]);

        // A search begins again after a restore, so the two are compared at rest.
        for table in [&mut table, &mut copy] {
            table.wait(5_000).unwrap();
            for &button in &after {
                if table.core().state() == State::Playing {
                    tap(table, &[button]);
                    table.wait(600).unwrap();
                }
            }
        }
        prop_assert_eq!(saved(copy.core().games()), saved(table.core().games()));
        copy.check_picture().unwrap();
    }
}

fn any_bytes() -> impl Strategy<Value = Vec<u8>> {
    let changes = prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 0..3);
    let points = prop::collection::vec((0..19_u8, 0..19_u8), 0..30);
    let nearly_right = (points, [0..3_u8, 0..20, 0..20], changes).prop_map(|(points, hint, changes)| {
        let mut bytes = documented(19, &points, true, &hint);
        changes.into_iter().for_each(|(index, byte)| *index.get_mut(&mut bytes) = byte);
        bytes
    });
    prop_oneof![1 => prop::collection::vec(any::<u8>(), 0..450), 4 => nearly_right]
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn no_bytes_panic_or_give_an_illegal_position(choices in any_choices(), bytes in any_bytes(), holds in any_holds(6)) {
        let mut rig = restored(&choices, &bytes);
        let game = &rig.core().games().game;
        let mut replayed = Board::new(game.board().size(), game.board().rule()).unwrap();
        prop_assert!(game.board().moves().all(|spot| replayed.place(spot).is_ok()));
        prop_assert_eq!(&replayed, game.board());
        prop_assert!(game.cursor().x.max(game.cursor().y) < replayed.size());
        holds.into_iter().for_each(|(buttons, millis)| rig.hold(buttons, millis).unwrap());
        rig.check_picture().unwrap();
    }
}
