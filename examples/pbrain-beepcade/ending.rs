//! What `END` does to a search, which it may overtake.

use std::fmt;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

/// An `END` this soon after a search began was sent with it, by a script that still wants the move.
const SAME_BREATH: Duration = Duration::from_millis(50);
/// For all the moves that such a script has asked for. Managers wait about a second for an engine to end.
const GRACE: Duration = Duration::from_millis(200);

/// Nobody waits for the move any more.
#[derive(Debug)]
pub(crate) struct Abandoned;

impl fmt::Display for Abandoned {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("END stopped the search")
    }
}

impl std::error::Error for Abandoned {}

/// When `END` arrived. The thread that reads commands shares it with the one that thinks.
#[derive(Clone, Default)]
pub(crate) struct Ending(Arc<OnceLock<Instant>>);

impl Ending {
    pub(crate) fn announce(&self, time: Instant) {
        self.0.get_or_init(|| time);
    }

    /// What is left of the `time` for a search that began at `start`.
    pub(crate) fn cut(&self, start: Instant, time: Duration) -> Result<Duration, Abandoned> {
        let Some(&end) = self.0.get() else { return Ok(time) };
        (end <= start + SAME_BREATH)
            .then(|| time.min((end + GRACE).saturating_duration_since(start)))
            .ok_or(Abandoned)
    }
}
