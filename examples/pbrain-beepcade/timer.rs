//! The clock of one answer, which may take several searches.

use std::time::{Duration, Instant};

use beepcade::gomoku::Spot;

use crate::allowance::Allowance;
use crate::doubt::Doubt;
use crate::ending::{Abandoned, Ending};

/// Nodes between two looks at the clock: about a tenth of a millisecond.
pub(crate) const NODES_PER_LOOK: u32 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Signal {
    Think,
    /// The last tenth, which is the solver's.
    WrapUp,
    Answer,
}

pub(crate) struct Timer<'a> {
    allowance: &'a mut Allowance,
    ending: &'a Ending,
    /// When the manager asked. The other times count from here.
    asked: Instant,
    doubt: Doubt,
    /// Of an ordinary move's time.
    percent: u32,
    looked: Duration,
    /// When this search began, and how many share the time from then on.
    search: (Duration, u32),
    is_wrapping_up: bool,
    pub(crate) is_spent: bool,
}

impl<'a> Timer<'a> {
    pub(crate) fn new(
        allowance: &'a mut Allowance,
        ending: &'a Ending,
        asked: Instant,
        doubt: Doubt,
    ) -> Self {
        let (looked, search) = (Duration::ZERO, (Duration::ZERO, 1));
        Self {
            allowance,
            ending,
            asked,
            doubt,
            percent: 100,
            looked,
            search,
            is_wrapping_up: false,
            is_spent: false,
        }
    }

    /// Gives the next search one of so many `parts` of the time that is left.
    pub(crate) fn share_out(&mut self, parts: u32) {
        (self.search, self.is_wrapping_up) = ((self.looked, parts.max(1)), false);
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.asked.elapsed()
    }

    pub(crate) fn allowance(&self) -> &Allowance {
        self.allowance
    }

    /// What a search should do whose best move and score are as `standing`.
    pub(crate) fn look(&mut self, now: Instant, standing: (Option<Spot>, i16)) -> Result<Signal, Abandoned> {
        let elapsed = now.saturating_duration_since(self.asked);
        // A gap between two looks is how late the answer would be, had it fallen on the deadline.
        self.allowance.note_delay(elapsed.saturating_sub(self.looked));
        self.looked = elapsed;
        let (began, parts) = self.search;
        if began.is_zero() && parts == 1 && !self.is_wrapping_up {
            self.percent = self.doubt.weigh(standing, elapsed, self.allowance.time());
        }
        let whole = self.ending.cut(self.asked, self.allowance.time_for(self.percent))?;
        self.is_spent = elapsed >= whole;
        let (time, used) = (whole.saturating_sub(began) / parts, elapsed.saturating_sub(began));
        self.is_wrapping_up |= used >= time - time / 10;
        Ok(match (used >= time, self.is_wrapping_up) {
            (true, _) => Signal::Answer,
            (false, true) => Signal::WrapUp,
            (false, false) => Signal::Think,
        })
    }
}
