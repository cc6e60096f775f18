//! Sections: those of games that are not there, and those that release 1 does not know.

use beepcade::Button::{A, B, Down, Right, Start, Up};
use beepcade::codec::{Invalid, Reader, Writer};
use beepcade::game::{Game, Info, Outcome, Pace, Setting, Stage, Step};
use beepcade::gfx::{Canvas, Color, Damage};
use beepcade::runner::Runner;
use beepcade::sudoku::Sudoku;
use beepcade::{Arcade, Buttons, Games, SAVE_BYTES, SaveError, State, additions, sprite};

use crate::common::{GAMEKIT, Rig, arcade, rig, rig_of, tap};
use crate::{playing, restored, save_of, with_every_game_in_progress};

fn restore<G: Games>(mut rig: Rig<G>, save: &[u8]) -> Rig<G> {
    rig.console_mut().core_mut().restore(save).unwrap();
    rig.wait(0).unwrap();
    rig
}

fn in_buffer(save: &[u8]) -> Vec<u8> {
    [save, &[0; SAVE_BYTES]].concat()
}

fn save_over<G: Games>(rig: &mut Rig<G>, earlier: &[u8]) -> Vec<u8> {
    rig.console_mut().core_mut().save(&mut in_buffer(earlier)).unwrap().to_vec()
}

#[test]
fn a_buffer_that_is_too_small_keeps_what_it_carries() {
    refuses_each_short_buffer_after(&[B, Start]);
}

#[test]
fn so_does_one_that_would_hold_all_but_that() {
    refuses_each_short_buffer_after(&[]);
}

fn refuses_each_short_buffer_after(presses: &[beepcade::Button]) {
    // With no later sections, which would give way.
    let mut gomoku = rig_of(Arcade::bare(&mut [], 1).opening_on("gomoku"), GAMEKIT, Buttons::GAMEPAD);
    tap(&mut gomoku, &[B]);
    let (old, runner) = (save_of(&mut gomoku), arcade(Runner::bare(), 1).only::<{ additions::NONE }>());
    let mut runner = restore(rig_of(runner, GAMEKIT, Buttons::GAMEPAD), &old);
    tap(&mut runner, presses);
    let whole = save_over(&mut runner, &old);
    for length in 4..whole.len() {
        let mut buffer = in_buffer(&old);
        assert_eq!(
            runner.console_mut().core_mut().save(&mut buffer[..length]),
            Err(SaveError::BufferTooSmall)
        );
        assert_eq!(buffer, in_buffer(&old), "{length}");
    }
    assert_eq!(runner.console_mut().core_mut().save(&mut in_buffer(&old)[..whole.len()]).unwrap(), whole);
}

#[test]
fn a_save_reopens_on_what_was_last_on_the_screen() {
    let due_save = |rig: &mut Rig| {
        rig.wait(3100).unwrap();
        assert!(rig.core().is_save_due());
        restored(&save_of(rig), GAMEKIT).core().game().map(Info::id)
    };
    let mut rig = with_every_game_in_progress(GAMEKIT);
    tap(&mut rig, &[Up, Up, Up, B, B, Start]);
    assert_eq!(due_save(&mut rig), Some("gomoku"));
    tap(&mut rig, &[Start]);
    tap(&mut rig, &[Start]);
    save_of(&mut rig);
    tap(&mut rig, &[Up]);
    tap(&mut rig, &[B]);
    assert_eq!(due_save(&mut rig), None);
    tap(&mut rig, &[Up, B, B]);
    assert_eq!(due_save(&mut rig), Some("sudoku"));
}

#[test]
fn a_game_that_was_only_carried_is_no_longer_on_the_screen() {
    let old = save_of(&mut playing("runner", GAMEKIT, 1));
    let mut sudoku = restore(rig(Sudoku::new(), GAMEKIT, Buttons::GAMEPAD, 1), &old);
    tap(&mut sudoku, &[B]);
    let all = restored(&save_over(&mut sudoku, &old), GAMEKIT);
    assert_eq!(all.core().game().map(Info::id), Some("sudoku"));
    assert!(all.core().games().runner.run().distance() > 0, "the run is still there");
}

#[test]
fn a_game_begun_with_options_that_are_gone_sets_no_record() {
    let own = Sudoku::new().with_puzzles("1234341221434.21 AABBAABBCCDDCCDD").unwrap();
    let mut first = rig(own, GAMEKIT, Buttons::GAMEPAD, 1);
    tap(&mut first, &[B, Down, Down, Down, Right]);
    let mut save = save_of(&mut first);
    // Twice, since the second save must not pass it off as one of this firmware's.
    for _ in 0..2 {
        save = save_of(&mut restored(&save, GAMEKIT));
    }
    let mut rig = restored(&save, GAMEKIT);
    tap(&mut rig, &[A, B, Up, Up, Up, B]);
    assert_eq!(rig.core().state(), State::Over);
    let header_and_checksum = 12;
    let mut bare = restore(rig_of(Arcade::bare(&mut [], 1), GAMEKIT, Buttons::GAMEPAD), &save_of(&mut rig));
    assert_eq!(save_of(&mut bare).len(), header_and_checksum, "there is no record to save");
}

/// Wins at once, with a record for each of its 64 levels.
#[derive(Default)]
struct Ladder {
    best: Option<u32>,
}

impl Game for Ladder {
    fn info(&self) -> &'static Info {
        const { &Info::new("ladder", "Ladder", Pace::Action, sprite!["#"], [Color::TEXT; 3]) }
    }

    fn setting(&self, index: usize, _: &Stage) -> Option<Setting> {
        (index == 0).then_some(Setting::number("Level", 0, 63))
    }

    fn record_index(&self, stage: &Stage) -> Option<usize> {
        Some(stage.setting(0).into())
    }

    fn start(&mut self, stage: &Stage, _: u64) {
        self.best = stage.best();
    }

    fn outcome(&self, stage: &Stage) -> Option<Outcome> {
        Some(Outcome::won("Won").with_score(100 + u32::from(stage.setting(0))))
    }

    fn step(&mut self, _: &mut Step<'_>) {}

    fn damage(&mut self, _: &Stage, _: &mut Damage) {}

    fn paint(&self, _: &Stage, _: &mut Canvas<'_>) {}
}

fn climb<G: Games>(rig: &mut Rig<G>, ladder: impl Fn(&G) -> &Ladder) -> Vec<Option<u32>> {
    let rung = |_| {
        tap(rig, &[B]);
        rig.wait(800).unwrap();
        tap(rig, &[A, Right]);
        ladder(rig.core().games()).best
    };
    (0..64).map(rung).collect()
}

#[test]
fn later_records_have_a_section_that_a_bare_console_carries() {
    let ladder = || arcade(Ladder::default(), 1);
    let records: Vec<_> = (100..164).map(Some).collect();
    let mut first = rig_of(ladder(), GAMEKIT, Buttons::GAMEPAD);
    assert_eq!(climb(&mut first, |game| game), [None; 64]);
    let save = save_of(&mut first);

    let mut bare = restore(rig_of(ladder().only::<{ additions::NONE }>(), GAMEKIT, Buttons::GAMEPAD), &save);
    assert_eq!(climb(&mut bare, |game| game), [&records[..32], &[None; 32]].concat());
    let mut again = restore(rig_of(ladder(), GAMEKIT, Buttons::GAMEPAD), &save_over(&mut bare, &save));
    assert_eq!(climb(&mut again, |game| game), records);
}

/// Counts its games for ever, and its presses in this one. Only its second section has them.
#[derive(Debug, Default, PartialEq)]
struct Tally {
    games: u8,
    presses: u8,
}

impl Game for Tally {
    fn info(&self) -> &'static Info {
        const { &Info::new("tally", "Tally", Pace::Action, sprite!["#"], [Color::TEXT; 3]) }
    }

    fn start(&mut self, _: &Stage, _: u64) {
        *self = Self { games: self.games + 1, presses: 0 };
    }

    fn step(&mut self, step: &mut Step<'_>) {
        self.presses += u8::from(step.pressed(B));
    }

    fn save(&self, writer: &mut Writer<'_>) {
        writer.u8(0);
    }

    fn restore(&mut self, _: &Stage, reader: &mut Reader<'_>) -> Result<(), Invalid> {
        reader.u8().map(drop)
    }

    fn save_more(&self, writer: &mut Writer<'_>) {
        writer.bytes(&[self.games, self.presses]);
    }

    fn restore_more(
        &mut self,
        _: &Stage,
        reader: &mut Reader<'_>,
        is_same_game: bool,
    ) -> Result<(), Invalid> {
        *self = Self { games: reader.u8()?, presses: reader.u8()? * u8::from(is_same_game) };
        Ok(())
    }

    fn outcome(&self, _: &Stage) -> Option<Outcome> {
        None
    }

    fn damage(&mut self, _: &Stage, _: &mut Damage) {}

    fn paint(&self, _: &Stage, _: &mut Canvas<'_>) {}
}

#[test]
fn a_second_section_outlasts_older_firmware_and_knows_when_that_played_on() {
    let tally = || rig(Tally::default(), GAMEKIT, Buttons::GAMEPAD, 1);
    let mut first = tally();
    tap(&mut first, &[B, B, B]);
    let older = arcade(Tally::default(), 1).only::<{ additions::NONE }>();
    let save = save_of(&mut first);
    let mut older = restore(rig_of(older, GAMEKIT, Buttons::GAMEPAD), &save);
    assert_eq!(
        restore(tally(), &save_over(&mut older, &save)).core().games(),
        &Tally { games: 1, presses: 2 }
    );
    tap(&mut older, &[A]);
    assert_eq!(
        restore(tally(), &save_over(&mut older, &save)).core().games(),
        &Tally { games: 1, presses: 0 }
    );
}

#[test]
fn a_console_says_when_it_has_dropped_a_game_that_it_cannot_show() {
    let mut large = restored(&[], GAMEKIT);
    large.console_mut().core_mut().open_challenge(&"slide-73519-8-8".parse().unwrap()).unwrap();
    tap(&mut large, &[B]);
    let save = save_of(&mut large);
    let has_dropped = |save, screen| restored(save, screen).core().has_dropped_a_game();
    let tiny = beepcade::Screen::mono(64, 32);
    assert_eq!(
        [(&save[..], tiny), (&save, GAMEKIT), (&[], tiny)].map(|(save, screen)| has_dropped(save, screen)),
        [true, false, false]
    );
}
