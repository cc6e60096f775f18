//! When a save falls due.

/// The quiet after a move that is taken for a break.
const SOON_MILLIS: u32 = 3_000;
/// The longest that a player who never takes a break goes unsaved.
const PATIENCE_MILLIS: u32 = 60_000;

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::console) struct Schedule {
    has_changes: bool,
    /// The time left until a save is wanted.
    countdown: Option<u32>,
    /// How long the countdown has been running, restarts included.
    waited: u32,
}

impl Schedule {
    /// Something changed that can wait for a pause, such as the clock.
    pub(in crate::console) fn note_change(&mut self) {
        self.has_changes = true;
    }

    pub(in crate::console) fn save_soon(&mut self) {
        self.has_changes = true;
        self.countdown = Some(SOON_MILLIS.min(PATIENCE_MILLIS.saturating_sub(self.waited)));
    }

    pub(in crate::console) fn save_now(&mut self) {
        self.has_changes = true;
        self.save_changes_now();
    }

    pub(in crate::console) fn save_changes_now(&mut self) {
        self.countdown = self.has_changes.then_some(0);
    }

    pub(in crate::console) fn pass_time(&mut self, elapsed: u32) {
        if let Some(countdown) = &mut self.countdown {
            *countdown = countdown.saturating_sub(elapsed);
            self.waited = self.waited.saturating_add(elapsed);
        }
    }

    pub(in crate::console) fn is_wanted(&self) -> bool {
        self.countdown == Some(0)
    }

    pub(in crate::console) fn is_counting(&self) -> bool {
        self.countdown.is_some_and(|millis| millis > 0)
    }
}
