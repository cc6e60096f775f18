//! Gravity and the lock delay.

use beepcade::blocks::{Facing, Mode, Round, Shape};
use proptest::prelude::*;

use crate::common::cases;
use crate::player::{ANTICLOCKWISE, CLOCKWISE, LEFT, Move, RIGHT};
use crate::position::{Position, piece_cells};
use crate::properties::rounds;

/// Checks each tick of a fall of 15 rows against the exact time for a row.
fn assert_falls(position: Position, seconds_per_row: f64) {
    let mut round = position.round();
    for tick in 1..=(15.0 * 60.0 * seconds_per_row).ceil() as u32 {
        round.step();
        let (fallen, exact) =
            (f64::from(15 - piece_cells(&round)[0].1), f64::from(tick) / 60.0 / seconds_per_row);
        let rows = |error: f64| (exact + error).floor().min(15.0);
        assert!((rows(-0.002)..=rows(0.002)).contains(&fallen), "{fallen} rows by tick {tick}: {position:?}");
    }
}

fn high_up() -> Position {
    Position::new("", Shape::O, Facing::Up, (4, 15))
}

#[test]
fn modern_gravity_follows_its_formula_with_a_level_every_ten_rows_up_to_twenty() {
    for rows in (0..250).flat_map(|tens| [tens * 10, tens * 10 + 9]).take(50) {
        let level = f64::from((1 + rows / 10_u32).min(20));
        assert_eq!(f64::from(Position { rows, ..high_up() }.round().level()), level);
        assert_falls(Position { rows, ..high_up() }, (0.8 - 0.007 * (level - 1.0)).powf(level - 1.0));
    }
}

#[test]
fn classic_gravity_loses_ten_milliseconds_a_row_down_to_a_hundred() {
    for (rows, seconds) in
        [(0, 0.5), (1, 0.49), (17, 0.33), (39, 0.11), (40, 0.1), (41, 0.1), (u32::MAX, 0.1)]
    {
        assert_falls(Position { mode: Mode::Classic, rows, ..high_up() }, seconds);
    }
}

/// The ticks until the piece locks, with the moves that `before_tick` gives made before each.
fn ticks_to_lock(round: &mut Round, mut before_tick: impl FnMut(usize) -> Vec<Move>) -> usize {
    let locks = |&tick: &usize| {
        before_tick(tick).iter().for_each(|step| _ = step.make(round));
        round.step().is_some()
    };
    (1..20_000).find(locks).expect("the piece stalls")
}

fn on_the_floor() -> Round {
    Position::new("", Shape::O, Facing::Up, (4, 0)).round()
}

fn wiggle(count: usize) -> Vec<Move> {
    [LEFT, RIGHT].into_iter().cycle().take(count).collect()
}

#[test]
fn a_piece_locks_after_half_a_second_even_if_pressed_down() {
    assert_eq!(ticks_to_lock(&mut on_the_floor(), |_| vec![]), 30);
    assert_eq!(ticks_to_lock(&mut on_the_floor(), |_| vec![Move::SoftDrop]), 30);
}

#[test]
fn fifteen_shifts_or_turns_reset_the_delay_and_the_sixteenth_does_not() {
    for steps in [[LEFT, RIGHT], [CLOCKWISE, ANTICLOCKWISE]] {
        let every_tenth = |tick| if tick % 10 == 1 && tick > 1 { vec![steps[tick / 10 % 2]] } else { vec![] };
        assert_eq!(ticks_to_lock(&mut on_the_floor(), every_tenth), 15 * 10 + 30);
    }
}

#[test]
fn a_refused_move_resets_nothing() {
    let mut round = Position::new("", Shape::O, Facing::Up, (0, 0)).round();
    assert_eq!(ticks_to_lock(&mut round, |_| vec![LEFT]), 30);
}

#[test]
fn a_new_lowest_row_refills_the_resets_and_free_fall_spends_none() {
    let on_a_ledge = Position::new("####......", Shape::O, Facing::Up, (3, 1));
    for position in [on_a_ledge, Position::new("", Shape::O, Facing::Up, (5, 1))] {
        let mut round = position.round();
        wiggle(20)
            .iter()
            .chain(&[RIGHT, RIGHT, Move::SoftDrop])
            .for_each(|step| assert!(step.make(&mut round).0));
        let moves = |tick| if tick % 20 == 0 { vec![[LEFT, RIGHT][tick / 20 % 2]] } else { vec![] };
        assert_eq!(ticks_to_lock(&mut round, moves), 15 * 20 - 1 + 30);
    }
}

#[test]
fn a_classic_piece_locks_when_it_cannot_fall_or_is_pressed_down() {
    let landed = Position { mode: Mode::Classic, corner: (4, 0), ..high_up() };
    assert_eq!(ticks_to_lock(&mut landed.round(), |_| wiggle(2)), 30);
    assert_eq!(ticks_to_lock(&mut landed.round(), |_| vec![Move::SoftDrop]), 1);
}

#[test]
fn a_piece_kicked_into_the_air_with_no_resets_left_still_locks_on_time() {
    let mut round = Position::new("", Shape::T, Facing::Up, (4, -1)).round();
    wiggle(16).iter().chain(&[CLOCKWISE, ANTICLOCKWISE]).for_each(|step| assert!(step.make(&mut round).0));
    assert_eq!(piece_cells(&round)[0].1, 1);
    assert_eq!(ticks_to_lock(&mut round, |_| vec![]), 30);
    assert_eq!(round.well().stack_height(), 2);
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn no_piece_stalls_for_ever(
        mut round in rounds(),
        routine in prop::collection::vec(
            prop::sample::select(&[LEFT, RIGHT, CLOCKWISE, ANTICLOCKWISE, Move::TakeBack][..]), 1..9),
        period in 1..30_usize,
        all_at_once: bool,
    ) {
        let ticks = ticks_to_lock(&mut round, |tick| match tick % period {
            0 if all_at_once => routine.clone(),
            0 => vec![routine[tick / period % routine.len()]],
            _ => vec![],
        });
        // Twenty rows, each with a second to fall and sixteen lock delays.
        prop_assert!(ticks <= 20 * (60 + 16 * 30));
    }
}
