//! The rung above Master.

use std::cell::Cell;

use beepcade::Button::{A, B, Down, Left, Right, Select, Start, Up};
use beepcade::gomoku::{Answer, Gomoku, LargeSearch, Network, NetworkSource, Spot};
use beepcade::{Arcade, Buttons, SAVE_BYTES, State, WORKSPACE_WORDS};

use crate::common::{OLED, rig, rig_of, tap};
use crate::table::*;

/// On a ladder with one more rung, the presses for Master go round to that one.
const LEGEND: Choice = LEVEL_5;
const MASTER: Choice = &[Down, Left, Left, Left, Left, Left, Left, Left, Left, Up];
const ENOUGH: usize = LargeSearch::MIN_WORKSPACE_WORDS;

thread_local! {
    static IS_ASKED: Cell<bool> = const { Cell::new(false) };
    static HAS_COME: Cell<bool> = const { Cell::new(false) };
}

struct Late;

impl NetworkSource for Late {
    fn network() -> Option<Network<'static>> {
        IS_ASKED.set(true);
        HAS_COME.get().then(Network::built_in)
    }
}

/// Its answers are dictated along the top edge, so it loses to any five moves in a row.
fn pushover() -> Gomoku {
    Gomoku::new().with_answers((0..8).map(|x| Answer::new(Spot::new(2 * x, 0), 0)).collect::<Vec<_>>().leak())
}

fn arcade_of(game: Gomoku, words: usize) -> Arcade<'static, Gomoku> {
    Arcade::with_games(game.with_legend::<Late>(), vec![0; words].leak(), 1)
}

fn table_of(game: Gomoku, words: usize) -> Table {
    rig_of(arcade_of(game, words), OLED, Buttons::GAMEPAD)
}

fn win(table: &mut Table) {
    let mut row = (7..).map(|x| Spot::new(x, 9));
    play_out(table, |_| row.next().unwrap());
    assert!(table.core().outcome().is_some_and(|outcome| outcome.is_win()));
}

fn save(table: &mut Table) -> Vec<u8> {
    table.console_mut().core_mut().save(&mut [0; SAVE_BYTES]).unwrap().to_vec()
}

fn restored(mut table: Table, save: &[u8]) -> Table {
    table.console_mut().core_mut().restore(save).unwrap();
    table.wait(100).unwrap();
    table
}

/// From a result.
fn open_progress(table: &mut Table) {
    tap(table, &[B, Down, Down, Down, Down, B]);
}

#[test]
fn it_is_offered_only_in_a_workspace_that_is_large_enough() {
    for (words, top) in [(ENOUGH, "17 Legend"), (ENOUGH - 1, "16 Master")] {
        let mut table = table_of(Gomoku::new(), words);
        tap(&mut table, LEGEND);
        assert!(says(&table, top), "{:?}", table.read_text());
    }
}

#[test]
fn the_other_rungs_play_as_they_do_without_it_and_ask_for_no_network() {
    let game = |mut table: Table, master| {
        begin(&mut table, &[master]);
        let searches = [(9, 9), (12, 12), (6, 12)].map(|(x, y)| {
            exchange(&mut table, Spot::new(x, y));
            table.core().games().latest_answer()
        });
        (searches, table.core().challenge())
    };
    let usual = game(table_of(Gomoku::new(), WORKSPACE_WORDS), LEVEL_5);
    assert_eq!(game(rig(Gomoku::new(), OLED, Buttons::GAMEPAD, 1), LEVEL_5), usual);
    assert_eq!(game(table_of(Gomoku::new(), ENOUGH), MASTER), usual);
    assert!(usual.1.is_some() && !IS_ASKED.get());
    let unbounded =
        rig_of(Arcade::with_games(Gomoku::new(), vec![0; ENOUGH].leak(), 1), OLED, Buttons::GAMEPAD);
    assert_ne!(game(unbounded, LEVEL_5).0, usual.0, "these moves must be ones that the workspace changes");
}

#[test]
fn it_waits_for_a_late_network_and_then_answers_in_about_300_slices() {
    let mut table = table_of(Gomoku::new(), ENOUGH);
    tap(&mut table, LEGEND);
    assert!(!IS_ASKED.get());
    begin(&mut table, &[]);
    assert!(IS_ASKED.get() && table.core().challenge().is_none());
    play(&mut table, &[(9, 9)]);
    table.wait(5_000).unwrap();
    assert!(says(&table, "Loading") && moves(&table).len() == 1);
    HAS_COME.set(true);
    table.wait(500).unwrap();
    assert!(says(&table, "Thinking"));
    table.wait(2_000).unwrap();
    let reply = moves(&table)[1];
    assert!(reply.x.abs_diff(9).max(reply.y.abs_diff(9)) <= 3, "{reply}");
}

#[test]
fn the_player_can_undo_or_leave_if_the_network_never_comes() {
    let mut table = table_of(Gomoku::new(), ENOUGH);
    begin(&mut table, &[LEGEND]);
    tap(&mut table, &[B, Select]);
    assert!(moves(&table).is_empty() && !says(&table, "Loading"));
    tap(&mut table, &[B, Start]);
    assert_eq!(table.core().state(), State::Paused);
}

#[test]
fn a_win_over_master_leads_to_it_and_one_over_it_tops_the_progress() {
    let mut table = table_of(pushover(), ENOUGH);
    begin(&mut table, &[MASTER]);
    win(&mut table);
    follow(&mut table, 0);
    assert!(says(&table, "17 Legend"), "{:?}", table.read_text());
    win(&mut table);
    open_progress(&mut table);
    assert!(says(&table, "17/17"), "{:?}", table.read_text());
}

#[test]
fn each_colour_and_rule_has_a_record_under_its_documented_number() {
    for (choices, number) in
        [(&[LEGEND][..], 54), (&[LEGEND, EXACTLY_FIVE], 55), (&[LEGEND, RENJU, AS_WHITE], 59)]
    {
        let mut table = table_of(pushover(), ENOUGH);
        begin(&mut table, choices);
        await_stones(&mut table, usize::from(number > 56));
        win(&mut table);
        let save = save(&mut table);
        let body = save.windows(7).position(|id| id == b"\xfegomoku").unwrap() + 9;
        assert_eq!(save[body..][..5], [0x80, 0x80, 0x80, 1 << (number - 32 - 21), 5]);
    }
}

#[test]
fn a_console_without_it_plays_on_as_master_and_loses_nothing() {
    let mut table = table_of(pushover(), ENOUGH);
    begin(&mut table, &[LEGEND]);
    win(&mut table);
    tap(&mut table, &[A, B]);
    exchange(&mut table, Spot::new(7, 9));
    let begun = save(&mut table);
    for game in [Gomoku::new(), Gomoku::bare()] {
        let mut plain = restored(rig(game, OLED, Buttons::GAMEPAD, 2), &begun);
        tap(&mut plain, &[B]);
        exchange(&mut plain, Spot::new(8, 9));
        // Only Master's 20,000 nodes take so many.
        assert!(plain.core().games().latest_answer().unwrap().slices > 400 && moves(&plain).len() == 4);

        let carried = plain
            .console_mut()
            .core_mut()
            .save(&mut [&begun[..], &[0; SAVE_BYTES]].concat())
            .unwrap()
            .to_vec();
        let mut table = restored(table_of(Gomoku::new(), ENOUGH), &carried);
        assert_eq!(moves(&table), moves(&plain));
        tap(&mut table, &[B]);
        play(&mut table, &[(0, 9)]);
        assert!(says(&table, "Loading"), "{:?}", table.read_text());
        tap(&mut table, &[Start, Up, B]);
        assert!(says(&table, "★ 5 moves"), "{:?}", table.read_text());
    }
}

#[test]
fn a_lesser_win_on_a_console_without_it_does_not_undo_having_beaten_it() {
    let mut table = table_of(pushover(), ENOUGH);
    begin(&mut table, &[LEGEND]);
    win(&mut table);
    tap(&mut table, &[A]);
    let mut plain = restored(rig(pushover(), OLED, Buttons::GAMEPAD, 2), &save(&mut table));
    begin(&mut plain, &[&[Down, Right, Up]]);
    win(&mut plain);
    let mut table = restored(table_of(pushover(), ENOUGH), &save(&mut plain));
    begin(&mut table, &[]);
    win(&mut table);
    open_progress(&mut table);
    assert!(says(&table, "17/17"), "{:?}", table.read_text());
}

#[test]
fn its_pages_show_whole() {
    everywhere_with(
        || arcade_of(Gomoku::new(), ENOUGH),
        |table| {
            tap(table, &LEGEND[..LEGEND.len() - 1]);
            look(table, "legend-title");
            tap(table, &[B]);
            look(table, "legend-start");
            tap(table, &[B]);
            look(table, "legend-loading");
        },
    );
}
