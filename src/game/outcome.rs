//! How a game ended.

/// The end of a game, as the result screen tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Outcome {
    headline: &'static str,
    is_win: bool,
    score: Option<u32>,
}

impl Outcome {
    /// An end to cheer. The `headline` should be at most 12 characters.
    pub const fn won(headline: &'static str) -> Self {
        Self { headline, is_win: true, score: None }
    }

    /// Any other end.
    pub const fn lost(headline: &'static str) -> Self {
        Self { headline, is_win: false, score: None }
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
        self.is_win
    }

    /// The score entered for the record.
    pub const fn score(&self) -> Option<u32> {
        self.score
    }
}
