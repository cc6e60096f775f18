//! How much of a match's clock a move deserves, by how its search is going.

use std::time::Duration;

use beepcade::gomoku::Spot;

/// The share, in percent of an ordinary move's, for a choice that has stood from the start.
const SETTLED: u32 = 60;
/// A score that has fallen this far since the last move doubles the share.
const ALARMING_FALL: i32 = 200;

#[derive(Default)]
pub(crate) struct Doubt {
    /// At the engine's move before this one.
    last_score: Option<i16>,
    best: Option<Spot>,
    /// When `best` took over.
    changed_at: Duration,
}

impl Doubt {
    pub(crate) fn new(last_score: Option<i16>) -> Self {
        Self { last_score, ..Self::default() }
    }

    /// The percent of the `ordinary` time that a search deserves which stands so after `elapsed`.
    pub(crate) fn weigh(
        &mut self,
        (best, score): (Option<Spot>, i16),
        elapsed: Duration,
        ordinary: Duration,
    ) -> u32 {
        if best != self.best {
            (self.best, self.changed_at) = (best, elapsed);
        }
        // A new choice gets as long again as it took to find.
        let unsettled = (200 * self.changed_at.as_micros() / ordinary.as_micros().max(1)).min(1000) as u32;
        let fall =
            self.last_score.map_or(0, |last| (i32::from(last) - i32::from(score)).clamp(0, ALARMING_FALL));
        SETTLED.max(unsettled) * (ALARMING_FALL + fall) as u32 / ALARMING_FALL as u32
    }
}
