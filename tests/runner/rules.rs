//! Jumps, hearts and scores, against the plain model and the numbers of the rules.

use beepcade::runner::{Action, Daylight, Event, Mode, ObstacleKind, Run};
use proptest::prelude::*;

use crate::common;
use crate::model::{Barrier, Body, in_pixels};

pub(crate) fn any_run() -> impl Strategy<Value = Run> {
    let start = prop_oneof![
        (Just(Mode::Classic), 0..150u32),
        (Just(Mode::Modern), 0..1700u32),
        (prop::sample::select(&[Mode::Classic, Mode::Modern][..]), 99_990..100_000u32),
    ];
    (start, any::<u64>()).prop_map(|((mode, score), seed)| Run::new(mode, seed).with_first_score(score))
}

pub(crate) fn any_actions() -> impl Strategy<Value = Vec<Action>> {
    let push = (prop::sample::select(&[Action::Run, Action::Jump, Action::Duck][..]), 1..30usize);
    prop::collection::vec(push, 0..80)
        .prop_map(|pushes| pushes.into_iter().flat_map(|(action, steps)| vec![action; steps]).collect())
}

proptest! {
    #![proptest_config(common::cases(400))]

    #[test]
    fn a_heart_goes_exactly_when_a_new_obstacle_is_touched(mut run in any_run(), actions in any_actions()) {
        let mut body = Body::at_start_of(&run);
        let (mut untouched, mut newest) = (vec![], None);
        let (mut hearts, mut safe_until) = (3, 0);
        for (step, action) in actions.into_iter().enumerate() {
            let event = run.step(action);
            body.step(action);
            if Barrier::newest(&run) != newest {
                newest = Barrier::newest(&run);
                untouched.extend(newest);
            }
            let hit = untouched.extract_if(.., |barrier| body.touches(*barrier)).count() > 0 && step >= safe_until;
            if hit {
                hearts -= 1;
                match run.mode() {
                    Mode::Classic => body.score = body.score.saturating_sub(1),
                    _ => safe_until = step + 90,
                }
            }
            let dinosaur = run.dinosaur();
            prop_assert_eq!((in_pixels(dinosaur.bottom()), dinosaur.is_ducking()), (body.feet, body.ducking));
            prop_assert_eq!((run.hearts(), run.score(), event == Some(Event::Hit)), (hearts, body.score, hit));
            if hearts == 0 {
                let last = run.clone();
                prop_assert_eq!((run.is_over(), run.step(action), run), (true, None, last));
                break;
            }
        }
    }
}

#[test]
fn standing_still_costs_one_heart_for_each_post_at_every_speed() {
    for (score, seed) in (0..=200).flat_map(|score| (0..8).map(move |seed| (score, seed))) {
        let mut run = Run::new(Mode::Classic, seed).with_first_score(score);
        while !run.is_over() {
            run.step(Action::Run);
            let reached = run.obstacles().filter(|obstacle| obstacle.distance() < 0).count();
            assert_eq!(usize::from(3 - run.hearts()), reached, "{run:?}");
        }
        assert_eq!(run.score(), score.saturating_sub(3), "a hit takes a point, but never below zero");
    }
}

#[test]
fn no_modern_obstacle_is_passed_through_or_costs_two_hearts_at_any_speed() {
    for (score, seed) in (0..=1700).step_by(25).flat_map(|score| (0..16).map(move |seed| (score, seed))) {
        let mut run = Run::new(Mode::Modern, seed).with_first_score(score);
        while !run.is_over() {
            run.step(Action::Run);
            assert!(
                run.obstacles().all(|obstacle| obstacle.is_touched() == (obstacle.distance() < 0)),
                "{run:?}"
            );
            let reached = run.obstacles().filter(|obstacle| obstacle.distance() < 0).count();
            assert!((reached.min(1)..=reached).contains(&usize::from(3 - run.hearts())), "{run:?}");
        }
    }
}

/// The height in pixels at each step of a jump that is held for `held` steps and followed by `then`.
fn arc(mode: Mode, held: usize, then: Action) -> Vec<f64> {
    let mut run = Run::new(mode, 0);
    let heights = (0..).map(|step| {
        run.step(if step < held { Action::Jump } else { then });
        in_pixels(run.dinosaur().bottom())
    });
    heights.take_while(|&height| height > 0.0).collect()
}

#[test]
fn a_classic_jump_is_one_free_fall_arc_40_pixels_high() {
    let parabola: Vec<_> = (1..36).map(|step| f64::from(step * (36 - step)) / 8.0).collect();
    assert_eq!(parabola[17].floor(), 40.0);
    for (held, then) in [(1, Action::Run), (1, Action::Duck), (30, Action::Run)] {
        assert_eq!(arc(Mode::Classic, held, then), parabola);
    }
}

#[test]
fn a_modern_jump_is_higher_while_held_and_a_dive_shortens_it() {
    let peak = |held| arc(Mode::Modern, held, Action::Run).into_iter().fold(0.0, f64::max);
    assert!((4..11).all(|held| peak(held) < peak(held + 1)));
    assert_eq!((peak(1).floor(), peak(30).floor()), (22.0, 40.0));
    assert!(arc(Mode::Modern, 12, Action::Duck).len() + 10 < arc(Mode::Modern, 12, Action::Run).len());
}

#[test]
fn classic_ground_moves_by_the_formula_during_a_jump_and_a_held_stick_jumps_again() {
    for score in 0..140 {
        let mut run = Run::new(Mode::Classic, 0).with_first_score(score);
        let start = run.distance();
        let events: Vec<_> = (0..36).filter_map(|_| run.step(Action::Jump)).collect();
        assert_eq!(in_pixels((run.distance() - start) as i32), f64::from(9 * (3 + score / 10)));
        assert_eq!(events, [Event::Jumped, if score % 10 == 9 { Event::Milestone } else { Event::Landed }]);
        assert_eq!(run.score(), score + 1);
        assert_eq!(run.step(Action::Jump), Some(Event::Jumped));
    }
    assert_eq!((in_pixels(ObstacleKind::Post.width()), in_pixels(ObstacleKind::Post.top())), (4.0, 8.0));
}

#[test]
fn the_score_stops_at_five_digits() {
    for mode in [Mode::Modern, Mode::Classic] {
        let mut run = Run::new(mode, 0).with_first_score(u32::MAX);
        for _ in 0..36 {
            run.step(Action::Jump);
        }
        assert_eq!(run.score(), 99_999);
    }
}

#[test]
fn only_modern_has_a_night() {
    use Daylight::{Dawn, Day, Dusk, Night};
    let daylight = |mode| {
        [0, 199, 200, 300, 499, 500, 600].map(|score| Run::new(mode, 0).with_first_score(score).daylight())
    };
    assert_eq!(daylight(Mode::Modern), [Day, Day, Dusk, Night, Night, Dawn, Day]);
    assert_eq!(daylight(Mode::Classic), [Day; 7]);
}
