//! The pictures that the manual's pages open with. Each names words that it must show, so that renewing it cannot
//! change its subject unnoticed.

use beepcade::Button::{A, B, Down, Left, Right, Select, Start};
use beepcade::{Button, State};

use crate::common::{GAMEKIT, Rig, tap};
use crate::pictures::{Picture, check_sheet, picture};
use crate::{begin, opened};

fn check_row(name: &str, row: impl Into<Vec<Picture>>) {
    check_sheet(&[row.into()], GAMEKIT, 1, &format!("docs/gallery/{name}.png"));
}

fn title(game: &'static str) -> Rig {
    opened(Some(game), GAMEKIT, "en")
}

/// Just after the start of the challenge with that `code`.
fn started(code: &str) -> Rig {
    let mut rig = opened(None, GAMEKIT, "en");
    rig.console_mut().core_mut().open_challenge(&code.parse().unwrap()).unwrap();
    press(&mut rig, &[B]);
    assert_eq!(rig.core().state(), State::Playing);
    rig
}

fn press(rig: &mut Rig, buttons: &[Button]) {
    tap(rig, buttons);
    rig.wait(200).unwrap();
    while rig.core().is_thinking() {
        rig.wait(100).unwrap();
    }
}

#[track_caller]
fn after(rig: &mut Rig, buttons: &[Button], words: &str) -> Picture {
    press(rig, buttons);
    let lines = rig.read_text().unwrap();
    assert!(lines.iter().any(|line| line.contains(words)), "{words:?} is not in {lines:?}");
    picture(rig)
}

#[test]
fn the_console() {
    let rig = &mut opened(None, GAMEKIT, "en");
    let menu = after(rig, &[], "Slide");
    let title = after(rig, &[B], "Columns");
    check_row("playing", [menu, title, after(rig, &[B, Start], "Restart")]);
}

#[test]
fn the_more_page() {
    let rig = &mut started("runner-00007-0");
    while rig.core().state() == State::Playing {
        rig.wait(100).unwrap();
    }
    rig.wait(750).unwrap();
    let more = after(rig, &[A, Down, B], "Challenge");
    let progress = after(rig, &[B], "Progress");
    check_row("more", [more, progress, after(rig, &[A, Down, B], "Change")]);
}

#[test]
fn settings() {
    let page = |language, words| {
        after(&mut opened(None, GAMEKIT, language), &[Down, Down, Down, Down, Down, B], words)
    };
    let sudoku = &mut opened(Some("sudoku"), GAMEKIT, "zh");
    press(sudoku, &[Start]);
    check_row("settings", [page("en", "Volume"), page("zh", "音量"), after(sudoku, &[Select], "看")]);
}

#[test]
fn slide() {
    let rig = &mut started("slide-00150-4-4");
    let (par, hint) = (after(rig, &[], "Par"), after(rig, &[Select], "Hint"));
    check_row("slide", [par, hint, after(rig, &[B], "Done")]);
}

#[test]
fn sudoku() {
    let classic = after(&mut started("sudoku-00001-0"), &[], "Edit");
    let hint = after(&mut started("sudoku-00001-3-0-7-0"), &[Select, B, B], "this column");
    let boxes = &mut started("sudoku-00001-5-0-9-1");
    check_row("sudoku", [classic, hint, after(boxes, &[Start, Down, Down, Down, Down, Down, B], "Expert")]);
}

#[test]
fn gomoku() {
    let first = after(&mut title("gomoku"), &[], "Casual");
    let game = &mut title("gomoku");
    begin("gomoku", game);
    let problem = after(&mut title("gomoku"), &[Left, Left, B], "Win in");
    check_row("gomoku", [first, after(game, &[Start, Down, Down, Down, B], "Try here"), problem]);
}

#[test]
fn blocks() {
    let modern = &mut title("blocks");
    begin("blocks", modern);
    let classic = &mut started("blocks-00001-1");
    for shifts in [[Left; 6], [Right; 6], [Left, Left, A, Down, Down, Down]] {
        tap(classic, &shifts);
        classic.hold(Down, 1000).unwrap();
    }
    let dig = after(&mut started("blocks-00001-4"), &[Down, Down], "Time");
    check_row("blocks", [after(modern, &[], "Hold"), after(classic, &[Down; 4], "ms a row"), dig]);
}

#[test]
fn runner() {
    let first = after(&mut title("runner"), &[], "Dino Run");
    let [modern, classic] = [("runner-00001-0", 1050), ("runner-00001-1", 1500)].map(|(code, millis)| {
        let rig = &mut started(code);
        rig.wait(millis).unwrap();
        after(rig, &[B], "Jump")
    });
    check_row("runner", [first, modern, classic]);
}
