use beepcade::{Button, Reading};

use crate::handheld::keypad::KeyAction::{self, Down, LongTap, Tap, Up};
use crate::handheld::keypad::Keypad;
use crate::handheld::step::Step;

/// Two seconds of what is held after events at these times, as script steps less the last.
fn held(events: impl IntoIterator<Item = (u64, Button, KeyAction)>) -> String {
    let (mut keypad, mut events) = (Keypad::default(), events.into_iter().peekable());
    let tick = |now| {
        while let Some((_, button, action)) = events.next_if(|event| event.0 == now) {
            keypad.push(button.into(), action);
        }
        keypad.tick()
    };
    let levels: Vec<Reading> = (0..2000).map(tick).collect();
    let mut steps: Vec<Step> = levels
        .chunk_by(|a, b| a == b)
        .map(|run| Step { reading: run[0], millis: run.len() as u64 })
        .collect();
    assert_eq!(steps.pop().map(|last| last.reading), Some(Reading::NONE), "a button is stuck");
    steps.iter().map(Step::to_string).collect::<Vec<_>>().join(", ")
}

#[test]
fn presses_and_releases_pass_at_once() {
    let events =
        [(0, Button::Left, Down), (3, Button::A, Down), (100, Button::Left, Up), (200, Button::A, Up)];
    assert_eq!(held(events), "left 3, left+a 97, a 100");
}

#[test]
fn taps_that_come_in_one_burst_all_count() {
    assert_eq!(held([Down, Up, Down, Up].map(|action| (0, Button::B, action))), "b 25, none 25, b 25");
    assert_eq!(held([(0, Button::B, Tap); 4]), ["b 40"; 4].join(", none 25, "));
}

#[test]
fn a_key_that_the_keyboard_repeats_is_held_until_the_repeats_stop() {
    let times = [0].into_iter().chain((500..=1400).step_by(30));
    let expected = "down 40, none 460, down 40, none 25, down 940";
    assert_eq!(held(times.map(|time| (time, Button::Down, Tap))), expected);
}

#[test]
fn a_fast_finger_is_not_taken_for_a_held_key() {
    assert_eq!(
        held([0, 120, 240, 360].map(|time| (time, Button::Up, Tap))),
        ["up 40"; 4].join(", none 80, ")
    );
}

#[test]
fn a_long_tap_lasts_half_a_second_or_until_another_key() {
    assert_eq!(held([(0, Button::B, LongTap)]), "b 500");
    assert_eq!(held([(0, Button::B, LongTap), (200, Button::Down, Tap)]), "b 201, down 40");
}
