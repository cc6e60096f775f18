use std::ops::RangeInclusive;

use beepcade::Button::{Down, Left, Right, Up};
use beepcade::adapters::Stick;
use beepcade::{Buttons, Input};
use proptest::prelude::*;

use crate::common;

type Mock<const AXES: usize> = Stick<Box<dyn FnMut() -> Result<[i32; AXES], ()>>, AXES>;

/// A stick that gives these readings and then fails.
fn stick<const AXES: usize>(range: RangeInclusive<i32>, readings: &[[i32; AXES]]) -> Mock<AXES> {
    let mut readings = Vec::from(readings).into_iter();
    Stick::new(range, Box::new(move || readings.next().ok_or(())))
}

/// One letter for each read, and `.` for none.
fn trace(mut stick: impl Input) -> String {
    let letter = |held: Buttons| {
        assert!(held.iter().count() <= 1, "{held:?}");
        held.iter().next().map_or('.', |button| format!("{button:?}").remove(0))
    };
    std::iter::from_fn(|| stick.read().ok()).map(letter).collect()
}

const COMPASS: [[i32; 2]; 6] = [[0, 0], [-100, 0], [100, 0], [0, -100], [0, 100], [0, 0]];

#[test]
fn axes_can_be_swapped_and_inverted() {
    let compass = || stick(-100..=100, &COMPASS);
    assert_eq!(trace(compass()), ".LRUD.");
    assert_eq!(trace(compass().invert_x()), ".RLUD.");
    assert_eq!(trace(compass().invert_y()), ".LRDU.");
    assert_eq!(trace(compass().swap_axes()), ".UDLR.");
    assert_eq!(trace(compass().swap_axes().invert_x()), ".UDRL.");
}

#[test]
fn one_axis_offers_two_directions() {
    assert_eq!(stick::<1>(0..=9, &[]).available(), Left | Right);
    assert_eq!(stick::<1>(0..=9, &[]).swap_axes().available(), Up | Down);
    assert_eq!(stick::<2>(0..=9, &[]).available(), Buttons::DIRECTIONS);
}

#[test]
fn noise_at_the_edge_of_the_dead_zone_is_one_press() {
    let readings = [0, 48, 52, 47, 53, 37, 52, 33, 48].map(|x| [x]);
    assert_eq!(trace(stick(-100..=100, &readings)), "..RRRRR..");
    assert_eq!(trace(stick(-100..=100, &[[0], [18], [22], [16], [12]]).with_dead_zone(20)), "..RR.");
}

#[test]
fn the_stronger_axis_wins_and_a_diagonal_does_not_chatter() {
    assert_eq!(trace(stick(-100..=100, &[[0, 0], [90, -60], [0, 0], [60, -90]])), ".R.U");
    assert_eq!(
        trace(stick(-100..=100, &[[0, 0], [72, 70], [68, 74], [70, 70], [60, 80], [74, 68]])),
        ".RRRDD"
    );
}

#[test]
fn a_stick_held_at_power_on_is_a_press_and_not_the_centre() {
    assert_eq!(trace(stick(0..=4095, &[[4095], [4095], [2048], [0], [2048]])), "RR.L.");
}

#[test]
fn an_offset_centre_gives_equal_shares_of_each_side() {
    // From 20, the ends are 80 and 120 away, so half way is at 60 and at -40.
    assert_eq!(trace(stick(-100..=100, &[[20], [57], [63], [20], [-37], [-43]])), "..R..L");
}

#[test]
fn the_centre_follows_a_drift() {
    let mut readings = vec![[0]];
    readings.extend([[20]; 500]);
    readings.extend([[57], [63]]);
    assert!(trace(stick(-100..=100, &readings)).ends_with("..R"));
}

#[test]
fn a_range_of_one_value_presses_nothing() {
    assert_eq!(trace(stick(7..=7, &[[7], [i32::MIN], [i32::MAX]])), "...");
}

proptest! {
    #![proptest_config(common::cases(500))]

    #[test]
    fn any_range_works_alike(low: i32, high: i32) {
        prop_assume!(low.abs_diff(high) >= 8);
        let (low, high, middle) = (low.min(high), low.max(high), low.midpoint(high));
        let readings = [middle, low, high, middle, i32::MIN, i32::MAX].map(|x| [x]);
        prop_assert_eq!(trace(stick(low..=high, &readings)), ".LR.LR");
    }

    #[test]
    fn a_stick_let_go_comes_to_rest_whatever_came_before(
        dead_zone in 5..=95_i32,
        offset in -100..=100_i32,
        before in prop::collection::vec((-1000..=1000_i32, 1..600_usize), 0..4),
    ) {
        let rest = offset * dead_zone / 21;
        let mut readings: Vec<_> = before.iter().flat_map(|&(x, reads)| vec![[x]; reads]).collect();
        readings.extend([[rest]; 300]);
        let trace = trace(stick(-1000..=1000, &readings).with_dead_zone(dead_zone as u8));
        prop_assert!(trace.ends_with('.'));
    }
}
