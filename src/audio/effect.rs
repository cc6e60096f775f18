//! Short sounds that play once.

/// A few notes that play once, over the music.
///
/// ```
/// use beepcade::audio::Effect;
///
/// const COIN: Effect = Effect::new(&[(1175, 40), (0, 10), (1568, 120)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Effect {
    pub(super) notes: &'static [(u16, u16)],
}

impl Effect {
    /// A tick, for a cursor or a piece that moves.
    pub const MOVE: Self = Self::new(&[(1319, 12)]);
    /// A step up, for a choice made.
    pub const CONFIRM: Self = Self::new(&[(1047, 35), (1568, 55)]);
    /// A step down, for going back or undoing.
    pub const BACK: Self = Self::new(&[(1047, 35), (784, 55)]);
    /// A low double buzz, for a move that is not allowed.
    pub const REFUSE: Self = Self::new(&[(233, 50), (0, 20), (208, 70)]);
    /// A rising fanfare.
    pub const WIN: Self =
        Self::new(&[(784, 80), (1047, 80), (1175, 80), (1319, 160), (1175, 80), (1568, 120), (2093, 320)]);
    /// A falling phrase.
    pub const LOSE: Self = Self::new(&[(659, 140), (523, 140), (587, 140), (415, 180), (330, 380)]);

    /// The effect that plays `notes`, each a pitch in hertz (0 for a rest) and a length in milliseconds.
    pub const fn new(notes: &'static [(u16, u16)]) -> Self {
        Self { notes }
    }
}
