//! A save under a good checksum is refused, or else plays, paints, and saves and restores again.
//!
//! Any real save is a seed. The four bytes of its checksum choose the board and the presses.

#![no_main]

use beepcade::Button::{A, B, Down, Left, Right, Select, Start, Up};
use beepcade::{AllGames, Arcade, Buttons, Core, Rng, SAVE_BYTES, State, WORKSPACE_WORDS};
use beepcade_fuzz::{Rig, SCREENS, rig, seal};

const GAMES: [&str; 5] = ["slide", "sudoku", "gomoku", "blocks", "runner"];
const WORKSPACES: [usize; 4] = [WORKSPACE_WORDS, WORKSPACE_WORDS, WORKSPACE_WORDS / 4, 0];
const PRESSES: usize = 8;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((unsealed, &[board, opening, seed @ ..])) = input.split_last_chunk::<4>() else { return };
    let mut unsealed = unsealed.to_vec();
    if board >= 0x80 {
        stretch_first_section(&mut unsealed);
    }
    let save = seal(&unsealed);
    let (screen, words) = (SCREENS[usize::from(board % 4)], WORKSPACES[usize::from(board / 4 % 4)]);
    let mut workspace = vec![0xDEAD_BEEF; words];
    // Most saves are refused, and a bare core finds that out without painting.
    let mut core = Core::new(Arcade::new(&mut workspace, 1), screen, Buttons::GAMEPAD).unwrap();
    if core.restore(&save).is_err() {
        return assert_eq!(core.state(), State::Menu);
    }

    let mut arcade = Arcade::new(&mut workspace, 1);
    if let Some(game) = GAMES.get(usize::from(opening % 16)) {
        arcade = arcade.opening_on(game);
    }
    let mut rig = rig(arcade, screen);
    rig.console_mut().core_mut().restore(&save).unwrap();
    check_round_trip(&mut rig, words);

    let mut rng = Rng::new(u16::from_le_bytes(seed).into());
    rig.tap(B).unwrap();
    for _ in 0..PRESSES {
        let buttons = [Up, Down, Left, Right, A, B, B, B, Select, Start];
        rig.hold(buttons[rng.below(buttons.len() as u32) as usize], 20).unwrap();
        rig.wait(20).unwrap();
    }
    rig.check_picture().unwrap();
    check_round_trip(&mut rig, words);
});

/// Gives the first section all the bytes, so that a mutation may add or drop some and still reach the game.
fn stretch_first_section(unsealed: &mut [u8]) {
    let Some(&id_length) = unsealed.get(8) else { return };
    let rest = unsealed.get_mut(9 + usize::from(id_length)..).unwrap_or_default();
    if let Some((length, body)) = rest.split_first_chunk_mut() {
        *length = (body.len() as u16).to_le_bytes();
    }
}

fn check_round_trip(rig: &mut Rig<'_, AllGames>, workspace_words: usize) {
    let (mut first, mut second) = ([0; SAVE_BYTES], [0; SAVE_BYTES]);
    let save = rig.console_mut().core_mut().save(&mut first).unwrap();
    let mut workspace = vec![0; workspace_words];
    let arcade = Arcade::new(&mut workspace, 2);
    let mut core = Core::new(arcade, rig.core().screen(), Buttons::GAMEPAD).unwrap();
    assert_eq!(core.restore(save), Ok(()), "{save:?}");
    assert_eq!(core.save(&mut second), Ok(save));
}
