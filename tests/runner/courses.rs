//! Every course can be run without a hit, and is no easier than that needs.

use std::collections::BTreeSet;

use beepcade::Rng;
use beepcade::runner::{Mode, ObstacleKind, Run, SIGHT};
use proptest::prelude::*;

use crate::common;
use crate::model::{Barrier, Body, in_pixels};
use crate::player::{LATEST_HAND, Player};

/// The obstacles that come up while the player runs on for `count` of them, unhurt.
fn clear(mut run: Run, hand_seed: u64, count: usize) -> Vec<Barrier> {
    let mut player = Player::new(&run, hand_seed);
    let mut course = vec![];
    while course.len() < count {
        let newest = Barrier::newest(&run);
        course.extend(newest.filter(|barrier| course.last() != Some(barrier)));
        run.step(player.act(newest).unwrap_or_else(|| panic!("no way through {run:?}")));
        assert_eq!(run.hearts(), 3, "{run:?}");
    }
    course
}

fn gaps(course: &[Barrier]) -> Vec<f64> {
    course.windows(2).map(|pair| pair[1].place - pair[0].end()).collect()
}

/// Classic's gaps before any is widened.
fn drawn_gaps(seed: u64) -> impl Iterator<Item = f64> {
    (0..).map(move |index| f64::from(40 + Rng::stream(seed, index).below(81)))
}

proptest! {
    #![proptest_config(common::cases(24))]

    #[test]
    fn classic_can_be_cleared_at_every_speed(seed: u64, hand_seed: u64, units in 0..10u32) {
        for tens in 0..=14 {
            clear(Run::new(Mode::Classic, seed ^ u64::from(tens)).with_first_score(10 * tens + units), hand_seed, 20);
        }
    }

    #[test]
    fn modern_can_be_cleared_at_every_speed(seed: u64, hand_seed: u64, units in 0..50u32) {
        for level in 0..=33 {
            clear(Run::new(Mode::Modern, seed ^ u64::from(level)).with_first_score(50 * level + units), hand_seed, 12);
        }
    }

    #[test]
    fn a_whole_run_can_be_cleared_up_to_top_speed_and_on(seed: u64, hand_seed: u64) {
        clear(Run::new(Mode::Classic, seed), hand_seed, 300);
        clear(Run::new(Mode::Modern, seed), hand_seed, 250);
    }

    #[test]
    fn slow_classic_gaps_are_never_widened(seed: u64) {
        let gaps = gaps(&clear(Run::new(Mode::Classic, seed), 0, 20));
        prop_assert_eq!(&gaps, &drawn_gaps(seed).take(19).collect::<Vec<_>>());
    }

    #[test]
    fn a_classic_gap_is_widened_only_to_fit_a_jump(seed: u64, score in 0..140u32) {
        let longest_jump = f64::from(9 * (3 + (score + 20) / 10).min(16));
        let gaps = gaps(&clear(Run::new(Mode::Classic, seed).with_first_score(score), 0, 20));
        for (gap, drawn) in gaps.into_iter().zip(drawn_gaps(seed)) {
            prop_assert!(gap == drawn || (drawn < gap && gap + 4.0 <= longest_jump + 1.0), "{drawn} became {gap}");
        }
    }
}

/// Whether the player gets through posts with these gaps between them.
fn survives(score: u32, gaps: &[f64], late: u32) -> bool {
    let run = Run::new(Mode::Classic, 0).with_first_score(score);
    let (mut player, mut body) = (Player::with_lateness(&run, move || late), Body::at_start_of(&run));
    let mut posts = vec![Barrier { place: body.chest + 150.0, kind: ObstacleKind::Post }];
    for gap in gaps {
        posts.push(Barrier { place: posts[posts.len() - 1].end() + gap, kind: ObstacleKind::Post });
    }
    while !body.has_passed(posts[gaps.len()]) {
        let newest = posts.iter().rfind(|post| post.place - body.chest < in_pixels(SIGHT));
        let Some(action) = player.act(newest.copied()) else { return false };
        body.step(action);
        if posts.iter().any(|&post| body.touches(post)) {
            return false;
        }
    }
    true
}

#[test]
fn runs_of_gaps_that_force_a_hit_are_the_ones_widened() {
    // The generator leaves 8 steps to time a jump in and the player needs 7, so it may be two steps too kind.
    const MARGIN: f64 = 8.0;
    let mut widened = 0;
    for (score, seed) in (30..=130).step_by(10).flat_map(|score| (0..20).map(move |seed| (score, seed))) {
        let is_fair = |gaps: &[f64]| (0..=LATEST_HAND).all(|late| survives(score, gaps, late));
        let laid = gaps(&clear(Run::new(Mode::Classic, seed).with_first_score(score), 0, 6));
        assert!(is_fair(&laid), "{laid:?} at {score}");
        for (index, drawn) in drawn_gaps(seed).enumerate().take(laid.len()) {
            if laid[index] > drawn {
                let is_fair_with = |gap| is_fair(&[&laid[..index], &[gap]].concat());
                let near_drawn = [drawn, drawn - MARGIN, drawn + MARGIN];
                assert!(!near_drawn.into_iter().all(is_fair_with), "{drawn} in {laid:?} at {score}");
                widened += 1;
            }
        }
    }
    assert!(widened > 300, "{widened}");
}

#[test]
fn classic_gaps_span_40_to_120_and_short_ones_survive_at_top_speed() {
    let all = |score| {
        (0..60)
            .flat_map(move |seed| gaps(&clear(Run::new(Mode::Classic, seed).with_first_score(score), 0, 20)))
    };
    assert_eq!(all(0).map(|gap| gap as u32).collect::<BTreeSet<_>>(), (40..=120).collect());
    assert!(all(130).any(|gap| gap == 40.0));
}

#[test]
fn modern_opens_with_cacti_and_brings_in_eight_kinds() {
    let kinds = |score, count| -> BTreeSet<_> {
        let course = |seed| clear(Run::new(Mode::Modern, seed).with_first_score(score), 0, count);
        (0..20).flat_map(course).map(|barrier| format!("{:?}", barrier.kind)).collect()
    };
    assert!(kinds(0, 4).iter().eq(["Barrel", "Pear", "Saguaro"]));
    assert!(
        kinds(250, 8).iter().eq(["Barrel", "Bird", "Flock", "Grove", "LowBird", "Pair", "Pear", "Saguaro"])
    );
}
