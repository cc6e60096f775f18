//! The mouse as a finger, and its wheel as an encoder.

use beepcade::Point;
use winit::event::MouseScrollDelta;

use crate::handheld::keypad::Keypad;

/// How far a touchpad scrolls for one detent, in window pixels.
const DETENT: f64 = 40.0;

#[derive(Default)]
pub(crate) struct Mouse {
    at: Point,
    is_down: bool,
    /// The part of a detent that has been scrolled.
    scrolled: f64,
    expects_echo: bool,
}

impl Mouse {
    /// `at` is a pixel of the panel.
    pub(crate) fn move_to(&mut self, at: Point, keypad: &mut Keypad) {
        if std::mem::replace(&mut self.at, at) != at && self.is_down {
            keypad.touch(Some(at));
        }
    }

    pub(crate) fn set_button(&mut self, is_down: bool, keypad: &mut Keypad) {
        self.is_down = is_down;
        keypad.touch(is_down.then_some(self.at));
    }

    /// On X11 a wheel without smooth scrolling, as over VNC, is buttons 4 and 5, and winit scrolls again as they come up.
    pub(crate) fn note_raw_button(&mut self, button: u32, is_down: bool) {
        self.expects_echo = cfg!(target_os = "linux") && matches!(button, 4 | 5) && !is_down;
    }

    /// Scrolling down is clockwise, so that it moves down a list.
    pub(crate) fn scroll(&mut self, delta: MouseScrollDelta, keypad: &mut Keypad) {
        if std::mem::take(&mut self.expects_echo) {
            return;
        }
        self.scrolled -= match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines.into(),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / DETENT,
        };
        keypad.turn(self.scrolled.trunc() as i8);
        self.scrolled = self.scrolled.fract();
    }
}
