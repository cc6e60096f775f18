//! The time for a move, on a clock that the tests set.

use std::time::{Duration, Instant};

use beepcade::gomoku::Spot;

use crate::allowance::Allowance;
use crate::command;
use crate::doubt::Doubt;
use crate::ending::Ending;
use crate::session::Response;
use crate::timer::{Signal, Timer};

const MILLISECOND: Duration = Duration::from_millis(1);

fn each_move(millis: u32) -> Allowance {
    Allowance { turn_time: millis * MILLISECOND, ..Allowance::DEFAULT }
}

/// The first of `looks`, in milliseconds, at which a search must answer whose best column and score are as given.
fn answered_at(
    allowance: &mut Allowance,
    mut looks: impl Iterator<Item = u32>,
    standing: impl Fn(u32) -> (u8, i16),
) -> u32 {
    let (ending, asked) = (Ending::default(), Instant::now());
    let mut timer = Timer::new(allowance, &ending, asked, Doubt::new(Some(0)));
    let must_answer = |&millis: &u32| {
        let (column, score) = standing(millis);
        timer.look(asked + millis * MILLISECOND, (Some(Spot::new(column, 0)), score)).unwrap()
            == Signal::Answer
    };
    looks.find(must_answer).unwrap()
}

#[test]
fn a_limit_for_each_move_is_nearly_all_used_however_the_search_goes() {
    assert_eq!(answered_at(&mut each_move(100), 0.., |_| (0, 0)), 93);
    assert_eq!(answered_at(&mut each_move(100), 0.., |millis| (millis as u8, -900)), 93);
    assert_eq!(answered_at(&mut each_move(1000), 0.., |_| (0, 0)), 984);
}

#[test]
fn a_stall_widens_the_margin_at_once_and_is_slowly_forgotten() {
    let mut allowance = each_move(100);
    assert_eq!(answered_at(&mut allowance, (0..=10).chain(25..), |_| (0, 0)), 67);
    allowance.spend(MILLISECOND);
    assert_eq!(answered_at(&mut allowance, 0.., |_| (0, 0)), 68);
    (0..300).for_each(|_| allowance.spend(MILLISECOND));
    assert_eq!(answered_at(&mut allowance, 0.., |_| (0, 0)), 95);
    allowance.note_delay(90 * MILLISECOND);
    assert_eq!(answered_at(&mut allowance, 0.., |_| (0, 0)), 50);
}

#[test]
fn time_that_the_manager_charges_beyond_the_engines_count_widens_the_margin() {
    let mut allowance = each_move(100);
    allowance.set_time_left(60_000 * MILLISECOND);
    allowance.spend(90 * MILLISECOND);
    allowance.set_time_left(59_900 * MILLISECOND);
    assert_eq!(allowance.time(), 77 * MILLISECOND);
}

#[test]
fn a_match_clock_goes_to_late_changes_and_falling_scores() {
    let taken = |standing: fn(u32) -> (u8, i16)| {
        // An ordinary move gets a second.
        let mut allowance = Allowance { match_time: Some(Some(16_308 * MILLISECOND)), ..each_move(30_000) };
        answered_at(&mut allowance, 0.., standing)
    };
    assert_eq!([taken(|_| (0, 0)), taken(|_| (0, 500))], [600, 600]);
    assert_eq!(taken(|millis| ((millis >= 500).into(), 0)), 1000);
    assert_eq!([taken(|_| (0, -100)), taken(|_| (0, -5000))], [900, 1200]);
    assert_eq!(taken(|millis| (millis as u8, -5000)), 3000);
}

#[test]
fn a_move_counts_from_when_it_was_asked_for() {
    let (mut session, long_ago) = (super::session(""), Instant::now() - Duration::from_secs(6));
    let lines = ["INFO max_node 5000", "START 15", "TURN 7,7"];
    let [.., Response::Text(text)] =
        lines.map(|line| session.respond(command::parse(line.as_bytes()), long_ago))
    else {
        panic!("no move");
    };
    assert!(super::figure(&text, "nodes") < 1000, "{text}");
}

#[test]
fn a_new_game_gets_the_whole_match_time_again() {
    let minute = Duration::from_secs(60);
    let mut allowance = Allowance { match_time: Some(Some(minute)), ..Allowance::DEFAULT };
    allowance.set_time_left(minute / 2);
    allowance.spend(minute / 4);
    assert_eq!(allowance.time_left(), Some(minute / 4));
    allowance.start_game();
    assert_eq!(allowance.time_left(), Some(minute));
}

#[test]
fn a_whole_board_of_moves_in_doubt_fits_the_match_time() {
    let mut allowance = Allowance { match_time: Some(Some(2000 * MILLISECOND)), ..each_move(100) };
    (0..200).for_each(|_| allowance.spend(allowance.time_for(1000) + MILLISECOND));
    assert!(allowance.time_left() > Some(100 * MILLISECOND));
    allowance.match_time = Some(None);
    allowance.set_time_left(Duration::ZERO);
    assert_eq!(allowance.time().as_millis(), 96, "with no match limit, the time left means nothing");
}
