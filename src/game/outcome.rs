//! How a game ended.

use crate::audio::Effect;

/// The end of a game, as the result screen tells it.
///
/// ```
/// use beepcade::game::Outcome;
///
/// let outcome = Outcome::lost("Game over").with_score(120);
/// assert_eq!((outcome.is_win(), outcome.score()), (false, Some(120)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Outcome {
    headline: &'static str,
    kind: Kind,
    score: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Kind {
    Win,
    Draw,
    Loss,
}

impl Outcome {
    /// An end to cheer. The `headline` should be at most 12 characters.
    pub const fn won(headline: &'static str) -> Self {
        Self { headline, kind: Kind::Win, score: None }
    }

    /// An end that is neither won nor lost.
    pub const fn drawn(headline: &'static str) -> Self {
        Self { headline, kind: Kind::Draw, score: None }
    }

    /// An end to mourn, unless its score is a record.
    pub const fn lost(headline: &'static str) -> Self {
        Self { headline, kind: Kind::Loss, score: None }
    }

    /// Enters `score` for the record. A score of 0 sets none.
    #[must_use]
    pub const fn with_score(self, score: u32) -> Self {
        Self { score: Some(score), ..self }
    }

    /// What the result screen says.
    pub const fn headline(&self) -> &'static str {
        self.headline
    }

    /// Whether it was made by [`won`](Self::won).
    pub const fn is_win(&self) -> bool {
        matches!(self.kind, Kind::Win)
    }

    pub(crate) const fn jingle(&self) -> Effect {
        match self.kind {
            Kind::Win => Effect::WIN,
            Kind::Draw => Effect::BACK,
            Kind::Loss => Effect::LOSE,
        }
    }

    /// The score entered for the record.
    pub const fn score(&self) -> Option<u32> {
        self.score
    }
}
