//! How much time and memory one move may take under the manager's limits.

use std::time::Duration;

/// Kept back from each move for the pipe, with a hundredth of the move's time and twice the longest delay.
const TURN_MARGIN: Duration = Duration::from_millis(2);
/// A longer delay was a machine asleep or a clock reset, which no margin would meet.
const MAX_DELAY: Duration = Duration::from_millis(250);
/// Each move forgets this fraction of the longest delay. Rare ones matter, since one loses the game.
const FORGETTING: u32 = 64;
/// Kept back from the whole game, for the moves that are made once the rest has run out.
const MATCH_MARGIN: Duration = Duration::from_millis(300);
/// A move gets this fraction of the time left, since most games are decided in about as many.
const MOVES_TO_GO: u32 = 16;
/// A move in doubt gets up to so many such shares.
const MOST_SHARES: u32 = 3;
/// Room for the program itself, where the memory limit is one for a whole process.
pub(crate) const PROGRAM_BYTES: u64 = 8 << 20;
/// A larger hash table would not fill up in the time, and would take long to clear.
const BYTES_PER_MILLISECOND: u64 = 32 << 10;

pub(crate) struct Allowance {
    pub(crate) turn_time: Duration,
    /// `Some(None)` once the manager has said that the game has no limit, whatever time left it reports.
    pub(crate) match_time: Option<Option<Duration>>,
    /// The time left as the manager last told it.
    pub(crate) told: Option<Duration>,
    /// On the moves made since then, or since the game began. `None` before the first.
    pub(crate) spent: Option<Duration>,
    pub(crate) max_bytes: Option<u64>,
    /// The longest that the engine has lately been kept waiting, by the scheduler or the manager.
    pub(crate) delay: Duration,
}

impl Allowance {
    /// Until the manager says otherwise.
    pub(crate) const DEFAULT: Self = Self {
        turn_time: Duration::from_secs(5),
        match_time: None,
        told: None,
        spent: None,
        max_bytes: None,
        delay: Duration::from_millis(2),
    };

    pub(crate) fn set_time_left(&mut self, time: Duration) {
        // What the manager charged beyond the engine's own count was lost on the way.
        if let (Some(_), Some(expected)) = (self.spent, self.time_left()) {
            self.note_delay(expected.saturating_sub(time));
        }
        (self.told, self.spent) = (Some(time), None);
    }

    pub(crate) fn note_delay(&mut self, delay: Duration) {
        self.delay = self.delay.max(delay.min(MAX_DELAY));
    }

    /// A time left that no move has drawn on was meant for this game, since `INFO` may come before `START`.
    pub(crate) fn start_game(&mut self) {
        if self.spent.take().is_some() {
            self.told = None;
        }
    }

    pub(crate) fn time_left(&self) -> Option<Duration> {
        let budget = match self.match_time {
            Some(None) => None,
            match_time => self.told.or(match_time.flatten()),
        };
        budget.map(|budget| budget.saturating_sub(self.spent.unwrap_or_default()))
    }

    /// The time for an ordinary move.
    pub(crate) fn time(&self) -> Duration {
        self.time_for(100)
    }

    /// The time for a move that deserves `percent` of an ordinary one. Only a match clock makes them differ.
    pub(crate) fn time_for(&self, percent: u32) -> Duration {
        let margin = TURN_MARGIN + self.turn_time / 100 + 2 * self.delay;
        let for_turn = self.turn_time - margin.min(self.turn_time / 2);
        self.time_left().map_or(for_turn, |left| {
            let share = left.saturating_sub(MATCH_MARGIN + 4 * self.delay) / MOVES_TO_GO;
            for_turn.min(share / 100 * percent.min(100 * MOST_SHARES))
        })
    }

    /// Roughly, and whatever has happened since.
    pub(crate) fn first_move_time(&self) -> Duration {
        self.match_time.flatten().map_or(self.turn_time, |time| self.turn_time.min(time / MOVES_TO_GO))
    }

    /// How many of the `available` words of workspace to use.
    pub(crate) fn words(&self, available: usize) -> usize {
        let usual = 4 * beepcade::WORKSPACE_WORDS as u64;
        let allowed = self
            .max_bytes
            .map_or(u64::MAX, |bytes| bytes.saturating_sub(PROGRAM_BYTES).max(bytes.min(usual)));
        let useful = (self.time().as_millis() as u64).saturating_mul(BYTES_PER_MILLISECOND).max(usual);
        (allowed.min(useful) / 4).min(available as u64) as usize
    }

    /// Not every manager tells the time left before each move.
    pub(crate) fn spend(&mut self, taken: Duration) {
        self.spent = Some(self.spent.unwrap_or_default() + taken);
        self.delay -= self.delay / FORGETTING;
    }
}
