//! Debouncing, and the queue that holds each change until its step.

use super::has_reached;
use crate::hal::Buttons;

/// How long a button's level is not believed after it changed. Switches bounce for up to 10 ms.
const SETTLE_MILLIS: u8 = 15;

/// What happened to the buttons since the step before. Releases came before presses.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Changes {
    pub(super) released: Buttons,
    pub(super) pressed: Buttons,
    pub(super) held: Buttons,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sampler {
    debounced: Buttons,
    settling: [u8; 8],
    /// Each new set of held buttons, with its time.
    queue: heapless::Deque<(u32, Buttons), 12>,
    delivered: Buttons,
}

impl Sampler {
    /// Takes the raw levels, `elapsed` milliseconds after the last ones. The first edge counts at once.
    pub(crate) fn sample(&mut self, now: u32, elapsed: u8, raw: Buttons) {
        let before = self.debounced;
        for (button, settling) in Buttons::GAMEPAD.iter().zip(&mut self.settling) {
            *settling = settling.saturating_sub(elapsed);
            if *settling == 0 && raw.contains(button) != before.contains(button) {
                self.debounced = (self.debounced - button) | (raw & button);
                *settling = SETTLE_MILLIS;
            }
        }
        if self.debounced != before {
            // Only a stalled display fills the queue. The newest levels must get through, or a button would stick.
            if self.queue.is_full() {
                self.queue.pop_back();
            }
            self.queue.push_back((now, self.debounced)).ok();
        }
    }

    /// The changes up to `time`, stopping after the first press so that presses keep their order.
    pub(crate) fn take_until(&mut self, time: u32) -> Changes {
        let mut changes = Changes::default();
        while let Some(&(at, held)) = self.queue.front()
            && has_reached(time, at)
            && changes.pressed.is_empty()
        {
            self.queue.pop_front();
            changes.released |= self.delivered - held;
            changes.pressed = held - self.delivered;
            self.delivered = held;
        }
        Changes { held: self.delivered, ..changes }
    }

    /// Whether a button is down, or a change waits for its step.
    pub(crate) fn is_active(&self) -> bool {
        !self.debounced.is_empty() || !self.queue.is_empty()
    }

    /// Whether a press now could be taken for a bounce.
    pub(crate) fn is_settling(&self) -> bool {
        self.settling != [0; 8]
    }
}
