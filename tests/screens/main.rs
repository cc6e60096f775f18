//! Small, round and grey screens, and the manual's pictures.

#![cfg(all(feature = "default", feature = "golden"))]

#[path = "../common/mod.rs"]
mod common;
mod fit;
mod offers;
mod pictures;
mod scenes;

use beepcade::languages::BUILT_IN;
use beepcade::{AllGames, Button, Buttons, Screen, State};
use common::{Rig, arcade, rig_of, tap};

fn offered(screen: Screen) -> Vec<&'static str> {
    common::rig(AllGames::default(), screen, Buttons::GAMEPAD, 1)
        .core()
        .offered()
        .map(|info| info.id())
        .collect()
}

/// On the title of `game`, or with no game on the menu.
fn opened(game: Option<&'static str>, screen: Screen, language: &str) -> Rig {
    let arcade = arcade(AllGames::default(), 1).with_languages(BUILT_IN);
    let mut rig = rig_of(
        if let Some(game) = game { arcade.opening_on(game) } else { arcade },
        screen,
        Buttons::GAMEPAD,
    );
    assert!(rig.console_mut().core_mut().set_language(language));
    rig.wait(0).unwrap();
    rig
}

/// From its title, a few moves into `game`.
fn begin(game: &str, rig: &mut Rig) {
    use Button::{B, Down, Left, Right, Select, Start, Up};

    tap(rig, &[Start]);
    let turns: &[&[Button]] = match game {
        "slide" => &[&[Up, Left, Down]],
        "sudoku" => &[&[], &[Right, B, Up, B, Down]],
        "gomoku" => &[&[B], &[Left, Left, B], &[Down, B], &[Right]],
        "blocks" => &[&[Select, Left, Left, Left, Up, Right, Right, Right, Up, Up, B, Left, Up, Down, Down]],
        _ => &[&[], &[]],
    };
    for presses in turns {
        tap(rig, presses);
        rig.wait(if game == "runner" { 650 } else { 1000 }).unwrap();
        while rig.core().is_thinking() {
            rig.wait(1000).unwrap();
        }
    }
    assert_eq!(rig.core().state(), State::Playing);
}
