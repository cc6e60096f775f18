//! How each firmware's board is wired.

use beepcade::{Button, Buttons, Screen};

use super::panel::{Panel, Ssd1306, St7789};
use crate::firmware::Firmware;

/// A real stick rests off the middle of its range, and stops short of the ends.
const STICK_LOW: u16 = 40;
const STICK_REST: u16 = 2190;
const STICK_HIGH: u16 = 4050;

pub(super) struct Board {
    pub(super) screen: Screen,
    /// Each button and its GPIO.
    switches: &'static [(Button, u8)],
    /// The directions at the low and the high end of each axis, and its GPIO.
    axes: &'static [(Button, Button, u8)],
}

impl Board {
    pub(super) fn of(firmware: Firmware) -> Self {
        use Button::{A, B, Down, Left, Right, Select, Start, Up};
        let oled = Screen::mono(128, 64);
        match firmware {
            Firmware::Gamekit => Self {
                screen: Screen::color(240, 240),
                switches: &[(B, 5), (A, 6), (Start, 7), (Select, 8)],
                axes: &[(Left, Right, 29), (Up, Down, 28)],
            },
            Firmware::Oled => {
                Self { screen: oled, switches: &[(A, 6), (B, 7)], axes: &[(Left, Right, 2), (Up, Down, 3)] }
            }
            Firmware::Runner | Firmware::Baseline => {
                Self { screen: oled, switches: &[], axes: &[(Left, Right, 2)] }
            }
        }
    }

    pub(super) fn buttons(&self) -> Buttons {
        let directions = self.axes.iter().flat_map(|&(low, high, _)| [low, high]);
        self.switches.iter().map(|&(button, _)| button).chain(directions).collect()
    }

    pub(super) fn new_panel(&self) -> Box<dyn Panel> {
        if self.screen.is_mono() { Box::new(Ssd1306::new()) } else { Box::new(St7789::new()) }
    }

    /// The emulator commands that hold exactly `held`.
    pub(super) fn levels(&self, held: Buttons) -> impl Iterator<Item = String> {
        let switches = self
            .switches
            .iter()
            .map(move |&(button, pin)| format!("switch {pin} {}", u8::from(held.contains(button))));
        switches.chain(self.axes.iter().map(move |&(low, high, pin)| {
            let value = match (held.contains(low), held.contains(high)) {
                (true, _) => STICK_LOW,
                (_, true) => STICK_HIGH,
                _ => STICK_REST,
            };
            format!("analog {pin} {value}")
        }))
    }
}
