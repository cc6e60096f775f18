//! A board whose input, display or buzzer fails.

use beepcade::Button::{B, Down, Left, Right, Start};
use beepcade::mock::Error as Fault;
use beepcade::{Buttons, Error, Screen};

use crate::common::{ARCADE, OLED, Rig, rig};
use crate::probe::Probe;

#[derive(Clone, Copy, Debug)]
enum Part {
    Input,
    Display,
    Buzzer,
}

/// Plays the same presses by the millisecond, polling on through errors. Returns the rig and those errors.
fn play(screen: Screen, failure: Option<(Part, u32)>) -> (Rig<Probe>, Vec<Error<Fault, Fault, Fault>>) {
    let mut rig = rig(Probe::puzzle(), screen, Buttons::GAMEPAD, 1);
    let console = rig.console_mut();
    match failure {
        Some((Part::Input, calls)) => console.input_mut().fail_after(calls),
        Some((Part::Display, calls)) => console.display_mut().fail_after(calls),
        Some((Part::Buzzer, calls)) => console.buzzer_mut().fail_after(calls),
        None => {}
    }
    let mut errors = Vec::new();
    let presses = [B, Right, Left, Start, Down, Start];
    for now in 0..1200 {
        let button = presses.get(now as usize / 100).filter(|_| now % 100 < 50);
        console.input_mut().hold(button.map_or(Buttons::NONE, |&button| button.into()));
        loop {
            match console.poll(now) {
                Ok(idle) if idle.millis() > 0 => break,
                Ok(_) => {}
                Err(error) => {
                    assert_eq!(console.buzzer().tone(), None, "left sounding after {error}");
                    errors.push(error);
                }
            }
        }
        assert_eq!(console.buzzer().tone(), console.core().tone());
    }
    (rig, errors)
}

#[test]
fn any_one_call_may_fail_and_the_game_the_picture_and_the_sound_come_out_right() {
    for screen in [OLED, ARCADE] {
        let (unharmed, _) = play(screen, None);
        let parts = [
            (Part::Input, Error::Input(Fault::Injected), 7),
            (Part::Display, Error::Display(Fault::Injected), 1),
            (Part::Buzzer, Error::Buzzer(Fault::Injected), 1),
        ];
        for (part, expected, stride) in parts {
            let mut failures = 0;
            for calls in (0..).step_by(stride) {
                let (rig, errors) = play(screen, Some((part, calls)));
                if errors.is_empty() {
                    break;
                }
                failures += 1;
                assert_eq!(errors, [expected]);
                assert_eq!(format!("{:?}", rig.core().games()), format!("{:?}", unharmed.core().games()));
                rig.check_picture().unwrap();
            }
            assert!(failures >= 10, "{part:?} was called only {failures} times");
        }
    }
}
