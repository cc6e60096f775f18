//! Saves that cannot be trusted.

use beepcade::Button::{A, B, Down, Start};
use beepcade::{AllGames, Buttons, RestoreError, State};
use proptest::prelude::*;

use crate::common::{BOARDS, GAMES, OLED, any_holds, cases, pixels, rig, screenshot, tap};
use crate::{playing, save_of, with_every_game_in_progress};

/// Makes the length and the checksum right again, by the documented method and with no help from the library.
fn reseal(save: &mut [u8]) {
    let length = save.len() as u16;
    save[5..7].copy_from_slice(&length.to_le_bytes());
    let (covered, checksum) = save.split_last_chunk_mut::<4>().unwrap();
    let crc = covered.iter().fold(!0_u32, |crc, &byte| {
        (0..8).fold(crc ^ u32::from(byte), |crc, _| (crc >> 1) ^ (0xEDB8_8320 * (crc & 1)))
    });
    *checksum = (!crc).to_le_bytes();
}

#[test]
fn every_flipped_bit_and_every_cut_is_noticed() {
    let save = save_of(&mut with_every_game_in_progress(OLED));
    let mut rig = rig(AllGames::default(), OLED, Buttons::GAMEPAD, 1);
    let core = rig.console_mut().core_mut();
    for bit in 0..8 * save.len() {
        let mut flipped = save.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(core.restore(&flipped), Err(RestoreError::Damaged), "bit {bit}");
    }
    assert!((1..save.len()).all(|length| core.restore(&save[..length]) == Err(RestoreError::Damaged)));
    assert_eq!(core.restore(&[&save[..], b"what follows in an EEPROM"].concat()), Ok(()));
    assert!([&[][..], &[0; 64], &[0xFF; 64]].iter().all(|blank| core.restore(blank).is_ok()));
}

#[test]
fn the_player_is_told_and_the_console_starts_clean() {
    let good = save_of(&mut with_every_game_in_progress(OLED));
    let mut newer = good.clone();
    newer[4] = 2;
    reseal(&mut newer);
    // The last section has bytes to spare under a good checksum. By then the first four have been read.
    let mut illegal = good.clone();
    let status = illegal.windows(6).position(|id| id == b"runner").unwrap() + 8;
    illegal[status] = 0;
    reseal(&mut illegal);

    for screen in BOARDS {
        let mut clean = rig(AllGames::default(), screen, Buttons::GAMEPAD, 1);
        let mut pictures = vec![pixels(&clean)];
        for (save, error) in [(&newer, RestoreError::NewerVersion), (&illegal, RestoreError::Damaged)] {
            let mut rig = rig(AllGames::default(), screen, Buttons::GAMEPAD, 1);
            assert_eq!(rig.console_mut().core_mut().restore(save), Err(error));
            rig.wait(10_000).unwrap();
            screenshot(&rig, &format!("notice-{error:?}"));
            assert!(!pictures.contains(&pixels(&rig)), "each error has a notice of its own");
            pictures.push(pixels(&rig));
            assert!(!rig.core().is_save_due(), "nothing is overwritten before the player plays");
            assert_eq!(save_of(&mut rig), save_of(&mut clean));
            tap(&mut rig, &[B, A]);
            assert!(pixels(&rig) == pictures[0]);
        }
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn any_bytes_under_a_good_checksum_are_refused_or_playable(
        game in prop::sample::select(&GAMES[..]),
        screen in prop::sample::select(&BOARDS[..]),
        before in any_holds(12),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![any::<u8>(), 0..4_u8, Just(255)], 1..5_usize), 1..4),
        after in any_holds(12),
    ) {
        let mut rig = playing(game, OLED, 3);
        for (held, millis) in before {
            rig.hold(held, millis)?;
        }
        let mut save = save_of(&mut rig);
        for (place, byte, run) in edits {
            let start = place.index(save.len());
            save.iter_mut().skip(start).take(run).for_each(|old| *old = byte);
        }
        reseal(&mut save);

        let mut rig = crate::common::rig(AllGames::default(), screen, Buttons::GAMEPAD, 1);
        if rig.console_mut().core_mut().restore(&save).is_ok() {
            let again = save_of(&mut rig);
            prop_assert_eq!(rig.console_mut().core_mut().restore(&again), Ok(()));
        } else {
            prop_assert_eq!(rig.core().state(), State::Menu);
        }
        tap(&mut rig, &[Down, Start]);
        for (held, millis) in after {
            rig.hold(held, millis)?;
        }
        rig.check_picture()?;
    }
}
