//! Random buttons on an unruly clock. The test profile has overflow checks on.

#![cfg(all(
    feature = "slide",
    feature = "sudoku",
    feature = "gomoku",
    feature = "blocks",
    feature = "runner"
))]

use std::collections::HashSet;

use beepcade::{AllGames, Button, Buttons, Rng, SAVE_BYTES, Screen, State};

use crate::common::{ARCADE, GAMEKIT, GAMES, OLED, Rig, TWO_BUTTONS, rig};

fn random_buttons(rng: &mut Rng, state: State) -> Buttons {
    let all: Vec<Button> = Buttons::GAMEPAD.iter().collect();
    match rng.below(40) {
        0 => all.into_iter().filter(|_| rng.below(2) == 0).collect(),
        1 => all[rng.below(8) as usize].into(),
        2..12 if state == State::Paused => Button::Down.into(),
        2..18 => all[rng.below(4) as usize].into(),
        18..23 => Button::B.into(),
        23..25 => Button::A.into(),
        _ => Buttons::NONE,
    }
}

/// From wherever it is, B and the pause gesture must lead to a game in play and then to a pause menu.
fn assert_not_stuck(rig: &mut Rig) {
    for _ in 0..8 {
        rig.wait(800).unwrap();
        match rig.core().state() {
            State::Playing => rig.hold(Button::A | Button::B, 450).unwrap(),
            State::Paused => rig.tap(Button::A).unwrap(),
            _ => rig.tap(Button::B).unwrap(),
        }
        rig.check_picture().unwrap();
        if rig.core().state() == State::Paused {
            return;
        }
    }
    panic!("stuck in {:?}", rig.core());
}

/// Returns each game and state that was seen.
fn soak(screen: Screen, buttons: Buttons, polls: u32) -> HashSet<(&'static str, State)> {
    const ROUND: u32 = 20_000;
    let mut rng = Rng::new(polls.into());
    let mut rig = rig(AllGames::default(), screen, buttons, 6);
    let mut seen = HashSet::new();
    let mut save = [0; SAVE_BYTES];
    for _ in 0..polls / ROUND {
        // Each round runs into the wrap of the clock.
        let mut now = rng.below(30_000).wrapping_neg();
        let console = rig.console_mut();
        let mut busy_polls = 0;
        for _ in 0..ROUND {
            if rng.below(8) == 0 {
                let held = random_buttons(&mut rng, console.core().state());
                console.input_mut().hold(held);
            }
            now = now.wrapping_add(if rng.below(2000) == 0 {
                rng.next_u32() >> rng.below(24)
            } else {
                rng.below(14)
            });
            let frames = console.display().frames();
            let idle = console.poll(now).unwrap();
            let has_progressed = idle.millis() > 0 || console.display().frames() > frames;
            busy_polls = if has_progressed { 0 } else { busy_polls + 1 };
            assert!(busy_polls < 3000, "no frame and no rest in {:?}", console.core());
            // Random holds are too short for the chord, and only the pause menu leads to the other games.
            if has_progressed && rng.below(1000) == 0 {
                console.core_mut().pause();
            }
            if console.core().is_save_due() {
                console.core_mut().save(&mut save).unwrap();
            }
            seen.extend(console.core().game().map(|game| (game.id(), console.core().state())));
        }
        assert_not_stuck(&mut rig);
        rig.console_mut().core_mut().save(&mut save).unwrap();
        rig.console_mut().core_mut().restore(&save).unwrap();
    }
    seen
}

const BOARDS: [(Screen, Buttons); 3] =
    [(GAMEKIT, Buttons::GAMEPAD), (ARCADE, TWO_BUTTONS), (OLED, TWO_BUTTONS)];

#[test]
fn random_buttons_neither_panic_nor_stick() {
    let seen: HashSet<_> =
        BOARDS.into_iter().flat_map(|(screen, buttons)| soak(screen, buttons, 100_000)).collect();
    assert!(GAMES.iter().filter(|&&game| seen.contains(&(game, State::Playing))).count() >= 3, "{seen:?}");
}

#[test]
#[ignore = "takes minutes"]
fn ten_million_polls_on_each_board() {
    for (screen, buttons) in BOARDS {
        let seen = soak(screen, buttons, 10_000_000);
        for game in GAMES {
            for state in [State::Title, State::Playing, State::Paused] {
                assert!(seen.contains(&(game, state)), "{screen:?} never had {game} in {state:?}: {seen:?}");
            }
        }
        println!("{screen:?}: {} pairs of game and state", seen.len());
    }
}
