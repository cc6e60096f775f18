//! A seat at the console: choosing options, playing points and setting up positions.

use beepcade::Button::{B, Down, Left, Right, Start, Up};
use beepcade::game::Game;
use beepcade::gomoku::{Board, Gomoku, Level, Search, Spot};
use beepcade::languages::BUILT_IN;
use beepcade::{Arcade, Button, Buttons, Games, Screen, State, WORKSPACE_WORDS};
use proptest::prelude::*;

#[cfg(feature = "golden")]
use crate::common::screenshot;
use crate::common::{BOARDS, Rig, arcade, rig, rig_of, tap};

pub(crate) type Table = Rig<Gomoku>;

/// Presses on the title screen, each group beginning and ending on its first row.
pub(crate) type Choice = &'static [Button];
pub(crate) const AS_WHITE: Choice = &[Right];
pub(crate) const TWO_PLAYERS: Choice = &[Left];
pub(crate) const PROBLEMS: Choice = &[Left, Left];
pub(crate) const FIRST_RUNG: Choice = &[Down, Left, Left, Left, Left, Left, Left, Up];
pub(crate) const LEVEL_1: Choice = &[Down, Left, Left, Up];
pub(crate) const LEVEL_5: Choice = &[Down, Left, Left, Left, Left, Left, Left, Left, Up];
pub(crate) const SMALL_BOARD: Choice = &[Down, Down, Down, Down, Up, Up, Right, Up, Up];
pub(crate) const EXACTLY_FIVE: Choice = &[Down, Down, Down, Down, Up, Right, Up, Up, Up];
pub(crate) const RENJU: Choice = &[Down, Down, Down, Down, Up, Left, Up, Up, Up];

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

/// Plays what `choose` says until the result shows and listens.
pub(crate) fn play_out(table: &mut Table, mut choose: impl FnMut(&Board) -> Spot) {
    while table.core().state() == State::Playing {
        exchange(table, choose(board(table)));
    }
    table.wait(2_100).unwrap();
}

pub(crate) fn strong(board: &Board) -> Spot {
    Search::new(board, Level::Four, 1).finish(&mut vec![0; WORKSPACE_WORDS]).unwrap()
}

/// Opens the list after a result, and takes the choice in this `row`.
pub(crate) fn follow(table: &mut Table, row: usize) {
    assert_eq!(table.core().state(), State::Over);
    tap(table, &[&[B][..], &[Down].repeat(row), &[B]].concat());
    assert_eq!(table.core().state(), State::Playing);
}

/// Waits until the game has nothing more to think about.
pub(crate) fn settle(table: &mut Table) {
    assert!((0..2_000).any(|_| table.wait(50).is_ok() && !table.core().games().is_thinking()));
    table.wait(50).unwrap();
}

/// Whether a line on the screen holds `words`. All the text must show whole.
#[cfg(feature = "golden")]
pub(crate) fn says(table: &Table, words: &str) -> bool {
    table.read_text().unwrap().join(" ").contains(words)
}

/// Runs `visit` on the title screen of each board and of some unusual screens, in each language.
pub(crate) fn everywhere(visit: impl FnMut(&mut Table)) {
    everywhere_with(|| arcade(Gomoku::new(), 1), visit);
}

pub(crate) fn everywhere_with(
    arcade: impl Fn() -> Arcade<'static, Gomoku>,
    mut visit: impl FnMut(&mut Table),
) {
    let unusual = [
        Screen::color(240, 240).round(),
        Screen::color(96, 64),
        Screen::color(160, 80),
        Screen::mono(128, 128),
    ];
    for (screen, language) in
        BOARDS.into_iter().chain(unusual).flat_map(|screen| BUILT_IN.iter().map(move |it| (screen, it)))
    {
        let mut table = rig_of(arcade().with_languages(BUILT_IN), screen, Buttons::GAMEPAD);
        assert!(table.console_mut().core_mut().set_language(language.code()));
        visit(&mut table);
    }
}

/// Proofreads the screen, and checks that it is as a full repaint would leave it.
#[cfg(feature = "golden")]
pub(crate) fn look(table: &mut Table, name: &str) {
    table.wait(200).unwrap();
    let shape = if table.core().screen().is_round() { "-round" } else { "" };
    screenshot(table, &format!("gomoku-{name}-{}{shape}", table.core().preferences().language().code()));
    table.read_text().unwrap();
    table.check_picture().unwrap();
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
