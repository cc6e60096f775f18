//! Saving at any moment, and restoring from any bytes.

use beepcade::codec::Reader;

use beepcade::runner::{Action, Mode, Run, SIGHT, UNITS_PER_PIXEL};
use proptest::prelude::*;

use crate::common::restored::{bytes_of, saved};
use crate::common::{self, OLED, ONE_AXIS, pixels_in};
use crate::rules::{any_actions, any_run};
use crate::staged::{Staged, saved_game};

fn restore(bytes: &[u8]) -> Option<Run> {
    Run::restore(&mut Reader::new(bytes)).ok()
}

/// A save from the middle of a run, with a few bytes changed.
fn any_damaged_save() -> impl Strategy<Value = (Mode, Vec<u8>)> {
    let changes = prop::collection::vec((0..68_usize, any::<u8>()), 1..4);
    (any_run(), any_actions(), changes).prop_map(|(mut run, actions, changes)| {
        for action in actions.into_iter().take(300) {
            run.step(action);
        }
        let mut bytes = saved_game(&run);
        changes.into_iter().for_each(|(place, value)| bytes[place] = value);
        (run.mode(), bytes)
    })
}

fn assert_legal(run: &Run) {
    assert!(run.hearts() <= 3 && run.score() <= 99_999, "{run:?}");
    assert!(run.dinosaur().bottom() < 41 * UNITS_PER_PIXEL, "{run:?}");
    let places: Vec<_> = run.obstacles().map(|obstacle| obstacle.distance()).collect();
    assert!(places.iter().all(|&place| place < SIGHT), "{run:?}");
    assert!(places.windows(2).all(|pair| pair[0] - pair[1] >= 44 * UNITS_PER_PIXEL), "{run:?}");
    assert_eq!(restore(&bytes_of(|writer| run.save(writer))).as_ref(), Some(run));
}

proptest! {
    #![proptest_config(common::cases(60))]

    #[test]
    fn a_run_restores_exactly_at_every_step(mut run in any_run(), actions in any_actions()) {
        for action in actions {
            run.step(action);
            assert_legal(&run);
        }
    }

    #[test]
    fn a_game_reloaded_before_every_step_looks_and_sounds_the_same(run in any_run(), holds in common::any_holds(80)) {
        let [mut plain, mut reloaded] =
            [Staged::at(&run), Staged::at(&run).reloading()].map(|game| game.play(OLED, ONE_AXIS));
        for (buttons, millis) in holds {
            let [plain, reloaded] = [&mut plain, &mut reloaded].map(|rig| {
                rig.hold(buttons, millis).unwrap();
                let save = saved(&rig.core().games().game);
                (save, rig.speaker().tone(), pixels_in(rig, OLED.bounds()))
            });
            prop_assert!(plain == reloaded);
        }
    }

    #[test]
    fn a_damaged_save_is_refused_or_plays_and_paints((mode, bytes) in any_damaged_save(), screen in common::any_screen()) {
        let mut rig = Staged::in_mode(mode, bytes).play(screen, ONE_AXIS);
        rig.wait(700).unwrap();
        rig.check_picture().unwrap();
        assert_legal(rig.core().games().game.run());
    }
}

proptest! {
    #![proptest_config(common::cases(3000))]

    #[test]
    fn whatever_restores_is_legal_and_stays_so(
        bytes in prop_oneof![9 => any_damaged_save().prop_map(|save| save.1), 1 => any::<Vec<u8>>()],
    ) {
        if let Some(mut run) = restore(&bytes) {
            for _ in 0..150 {
                assert_legal(&run);
                run.step(Action::Jump);
            }
        }
    }
}

#[test]
fn a_save_that_is_cut_short_or_of_the_other_mode_is_refused() {
    let bytes = saved_game(&Run::new(Mode::Classic, 1));
    let is_taken = |mode, bytes: &[u8]| {
        Staged::in_mode(mode, bytes.to_vec()).play(OLED, ONE_AXIS).core().games().result.is_ok()
    };
    assert!(is_taken(Mode::Classic, &bytes) && !is_taken(Mode::Modern, &bytes));
    assert!((0..bytes.len()).all(|length| !is_taken(Mode::Classic, &bytes[..length])));
}

#[test]
fn the_bytes_are_as_documented() {
    let mut run = Run::new(Mode::Classic, 0x0807_0605_0403_0201).with_first_score(20);
    run.step(Action::Jump);
    let expected = [
        &[1, 3, 0][..],
        &20_u32.to_le_bytes(),
        &(20 * 256 + 20_u32).to_le_bytes(),
        &[70, 0, 66, 0],
        &[1, 2, 3, 4, 5, 6, 7, 8, 0, 0, 0, 0],
        &[150 * 16 - 20, 6400, 6400].map(u16::to_le_bytes).concat(),
        &[0, 0x80, 0, 0].repeat(8),
    ];
    assert_eq!(bytes_of(|writer| run.save(writer)), expected.concat());
}
