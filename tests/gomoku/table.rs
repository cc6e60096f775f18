//! A seat at the console: choosing options, playing points and setting up positions.

use beepcade::Button::{B, Down, Left, Right, Start, Up};
use beepcade::gomoku::{Board, Gomoku, Level, Search, Spot};
use beepcade::{Button, Buttons, Games, Screen, State};
use proptest::prelude::*;

use crate::common::{Rig, rig, tap};

pub(crate) type Table = Rig<Gomoku>;

/// Presses on the title screen, each group beginning and ending on its first row.
pub(crate) type Choice = &'static [Button];
pub(crate) const AS_WHITE: Choice = &[Right];
pub(crate) const TWO_PLAYERS: Choice = &[Left];
pub(crate) const LEVEL_1: Choice = &[Down, Left, Up];
pub(crate) const LEVEL_5: Choice = &[Down, Left, Left, Up];
pub(crate) const SMALL_BOARD: Choice = &[Down, Down, Down, Up, Right, Up, Up];
pub(crate) const EXACTLY_FIVE: Choice = &[Down, Down, Down, Right, Up, Up, Up];
pub(crate) const RENJU: Choice = &[Down, Down, Down, Left, Up, Up, Up];

pub(crate) const ASK_FOR_HINT: &[Button] = &[Start, Down, Down, Down, B];

pub(crate) fn begin<G: Games>(rig: &mut Rig<G>, choices: &[Choice]) {
    choices.iter().for_each(|choice| tap(rig, choice));
    tap(rig, &[B]);
    assert_eq!(rig.core().state(), State::Playing);
}

pub(crate) fn seated(screen: Screen, choices: &[Choice], seed: u64) -> Table {
    let mut table = rig(Gomoku::default(), screen, Buttons::GAMEPAD, seed);
    begin(&mut table, choices);
    table
}

pub(crate) fn board(table: &Table) -> &Board {
    table.core().games().board()
}

pub(crate) fn moves(table: &Table) -> Vec<Spot> {
    board(table).moves().collect()
}

pub(crate) fn cursor(table: &Table) -> Spot {
    table.core().games().cursor()
}

pub(crate) fn go_to(table: &mut Table, spot: Spot) {
    let from = cursor(table);
    let way = [(Left, from.x, spot.x), (Right, spot.x, from.x), (Up, from.y, spot.y), (Down, spot.y, from.y)];
    for (button, larger, smaller) in way {
        tap(table, &[button].repeat(larger.saturating_sub(smaller).into()));
    }
    assert_eq!(cursor(table), spot);
}

/// Presses B on each of `points` in turn.
pub(crate) fn play(table: &mut Table, points: &[(u8, u8)]) {
    for &(x, y) in points {
        go_to(table, Spot::new(x, y));
        tap(table, &[B]);
    }
}

/// Waits until the board holds `count` stones or the game is over.
pub(crate) fn await_stones(table: &mut Table, count: usize) {
    for _ in 0..2_000 {
        if board(table).moves().len() >= count || board(table).outcome().is_some() {
            return;
        }
        table.wait(10).unwrap();
    }
    panic!("the computer never moved");
}

/// Plays `spot` and waits for the computer's answer.
pub(crate) fn exchange(table: &mut Table, spot: Spot) {
    let count = board(table).moves().len();
    play(table, &[(spot.x, spot.y)]);
    assert_eq!(moves(table).get(count), Some(&spot));
    await_stones(table, count + 2);
}

/// Black to move, with a double three at 9, 9 and the start of a game around it.
pub(crate) const DOUBLE_THREE: [(u8, u8); 14] = [
    (7, 9),
    (8, 8),
    (8, 9),
    (10, 10),
    (9, 7),
    (7, 7),
    (9, 8),
    (10, 7),
    (6, 6),
    (7, 10),
    (11, 11),
    (8, 11),
    (6, 11),
    (11, 6),
];

/// What level 1 would play for the side to move.
pub(crate) fn sensible(table: &Table) -> Spot {
    Search::new(board(table), Level::One, 1).run(&mut [], u32::MAX).unwrap().unwrap()
}

/// Moves that fill a board of odd `size` with no five.
pub(crate) fn drawn_game(size: u8) -> Vec<(u8, u8)> {
    let points = (0..size).flat_map(|y| (0..size).map(move |x| (x, y)));
    let (black, white): (Vec<_>, Vec<_>) = points.partition(|(x, y)| (x + 2 * y) % 4 < 2);
    assert_eq!(black.len(), white.len() + 1);
    (0..black.len()).flat_map(|turn| [black.get(turn), white.get(turn)]).flatten().copied().collect()
}

pub(crate) fn any_choices() -> impl Strategy<Value = Vec<Choice>> {
    let side = prop::sample::select(&[LEVEL_1, AS_WHITE, TWO_PLAYERS][..]);
    (side, prop::sample::subsequence(&[SMALL_BOARD, RENJU][..], 0..=2))
        .prop_map(|(side, others)| [vec![side], others].concat())
}
