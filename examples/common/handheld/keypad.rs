//! Key events, which come in bursts, as the reading of each millisecond. So do those of the mouse.

use std::collections::VecDeque;

use beepcade::{Buttons, Point, Reading};

/// A button keeps each level at least this long, so that debouncing never swallows a quick tap.
const SETTLE_MILLIS: u64 = 25;
const TAP_MILLIS: u64 = 40;
/// Long enough for the highest jump, or for a hold that is not the one that leaves.
const LONG_TAP_MILLIS: u64 = 500;
/// Events of one key that come this far apart are the keyboard's own repeat: a burst is faster, and a
/// finger slower.
const REPEAT_MILLIS: std::ops::RangeInclusive<u64> = 8..=95;
const REPEAT_HOLD_MILLIS: u64 = *REPEAT_MILLIS.end() + 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeyAction {
    Down,
    Up,
    /// A press whose release will not be reported.
    Tap,
    /// The same, to be held for half a second.
    LongTap,
}

#[derive(Clone, Copy)]
enum Change {
    Press,
    Release,
    PressFor(u64),
    KeepPressed,
}

#[derive(Clone, Copy)]
enum Event {
    Buttons(Buttons, Change),
    /// A digit or Enter.
    Strike(Reading),
    Touch(Option<Point>),
    Turn(i8),
}

#[derive(Clone, Copy)]
struct TimedPress {
    buttons: Buttons,
    since: u64,
    until: u64,
}

#[derive(Default)]
pub(crate) struct Keypad {
    now: u64,
    held: Buttons,
    touch: Option<Point>,
    /// The digit or Enter that was struck last, and when.
    struck: Option<(Reading, u64)>,
    waiting: VecDeque<Event>,
    /// The changes of the last `SETTLE_MILLIS`, with their times.
    recent: Vec<(Buttons, u64)>,
    timed: Option<TimedPress>,
    last_tap: (Buttons, u64),
    repeats: u32,
    pub(crate) is_in_game: bool,
}

impl Keypad {
    pub(crate) fn push(&mut self, buttons: Buttons, action: KeyAction) {
        let change = match action {
            KeyAction::Down => Change::Press,
            KeyAction::Up => Change::Release,
            KeyAction::Tap | KeyAction::LongTap if self.is_repeating(buttons) => Change::KeepPressed,
            KeyAction::Tap => Change::PressFor(TAP_MILLIS),
            KeyAction::LongTap => Change::PressFor(LONG_TAP_MILLIS),
        };
        self.waiting.push_back(Event::Buttons(buttons, change));
    }

    pub(crate) fn strike(&mut self, key: Reading) {
        self.waiting.push_back(Event::Strike(key));
    }

    pub(crate) fn touch(&mut self, at: Option<Point>) {
        self.waiting.push_back(Event::Touch(at));
    }

    pub(crate) fn turn(&mut self, detents: i8) {
        self.waiting.push_back(Event::Turn(detents));
    }

    /// Whether a key pressed now is sure to reach a game.
    pub(super) fn is_idle_in_game(&self) -> bool {
        self.is_in_game && self.waiting.is_empty() && self.struck.is_none()
    }

    /// One quick repeat may be a double tap. From the second on, the key is being held.
    fn is_repeating(&mut self, buttons: Buttons) -> bool {
        let (last_buttons, last_time) = std::mem::replace(&mut self.last_tap, (buttons, self.now));
        let gap = self.now - last_time;
        if buttons != last_buttons || gap > *REPEAT_MILLIS.end() {
            self.repeats = 0;
        } else if REPEAT_MILLIS.contains(&gap) {
            self.repeats = self.repeats.saturating_add(1);
        }
        self.repeats >= 2
    }

    /// The reading of the next millisecond.
    pub(crate) fn tick(&mut self) -> Reading {
        self.now += 1;
        self.recent.retain(|(_, time)| self.now - time < SETTLE_MILLIS);
        if let Some(timed) = self.timed.take_if(|timed| self.now >= timed.until) {
            self.hold(self.held - timed.buttons);
        }
        self.struck.take_if(|&mut (_, time)| self.now - time >= 2 * SETTLE_MILLIS);
        let detents = self.take_events();
        let key = self.struck.filter(|&(_, time)| self.now - time < SETTLE_MILLIS).map(|(key, _)| key);
        Reading::from(self.held)
            .with_touch(self.touch)
            .with_detents(detents.into())
            .and(key.unwrap_or_default())
    }

    /// Takes the events that need not wait, up to one of the mouse. Returns its detents.
    fn take_events(&mut self) -> i8 {
        // The console must act on a button before it sees a key that came after it, and the other way round.
        while let Some(&event) = self.waiting.front().filter(|_| self.struck.is_none()) {
            let is_settled = self.recent.is_empty() && self.timed.is_none();
            match event {
                Event::Buttons(buttons, change) if !self.apply(buttons, change) => break,
                Event::Strike(_) | Event::Turn(_) if !is_settled => break,
                _ => self.waiting.pop_front(),
            };
            match event {
                Event::Buttons(..) => {}
                Event::Strike(key) => self.struck = Some((key, self.now)),
                Event::Touch(at) => {
                    self.touch = at;
                    break;
                }
                Event::Turn(detents) => return detents,
            }
        }
        0
    }

    /// Makes the change, unless it has to wait.
    fn apply(&mut self, buttons: Buttons, change: Change) -> bool {
        if let Some(timed) = &mut self.timed {
            // A terminal tells of one key at a time, so any other event ends a timed press.
            let is_kept = matches!(change, Change::KeepPressed) && timed.buttons == buttons;
            timed.until = if is_kept { self.now + REPEAT_HOLD_MILLIS } else { timed.since + TAP_MILLIS };
            return is_kept;
        }
        if self.recent.iter().any(|(changed, _)| changed.intersects(buttons)) {
            return false;
        }
        let millis = match change {
            Change::Press | Change::Release => None,
            Change::PressFor(millis) => Some(millis),
            Change::KeepPressed => Some(REPEAT_HOLD_MILLIS),
        };
        self.timed = millis.map(|millis| TimedPress { buttons, since: self.now, until: self.now + millis });
        self.hold(if matches!(change, Change::Release) { self.held - buttons } else { self.held | buttons });
        true
    }

    fn hold(&mut self, buttons: Buttons) {
        self.recent.push(((self.held - buttons) | (buttons - self.held), self.now));
        self.held = buttons;
    }
}
