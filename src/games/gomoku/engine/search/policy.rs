//! How promising a move looks, as the logarithm of its odds of being the best.
//!
//! This orders the moves, and decides which are searched less deeply or not at all.

use super::class::{self, Class, TIERS};
use super::point::Point;
use super::position::Position;
use super::score::Score;
use super::weights;

/// Promise counts in 1/16ths of a factor of e.
pub(super) const UNIT: i32 = 16;

/// Each context has weights of its own: behind, level, ahead, facing a fork, facing an open three.
pub(super) const CONTEXTS: usize = 5;
pub(super) const FACING_FORK: u8 = 3;
pub(super) const FACING_THREE: u8 = 4;

const FAR: u8 = 6;
/// The ways a point can lie from another, up to symmetry, and one for a move that is not known.
const BEARINGS: usize = class::pair(FAR + 1, 0) as usize + 1;

const OWN_CLASS: usize = 0;
const OCCUPIED: usize = OWN_CLASS + class::OCCUPIED as usize;
const OTHER_CLASS: usize = OWN_CLASS + 256;
const BOTH_TIERS: usize = OTHER_CLASS + 256;
const FROM_OWN_MOVE: usize = BOTH_TIERS + TIERS * TIERS;
const FROM_OTHER_MOVE: usize = FROM_OWN_MOVE + TIERS * BEARINGS;
pub(super) const FEATURES: usize = FROM_OTHER_MOVE + TIERS * BEARINGS;

static WEIGHTS: [[i16; FEATURES]; CONTEXTS] = tabulate!(CONTEXTS, |context| {
    tabulate!(FEATURES, |feature| match feature {
        // No sum with this in it is taken for a move.
        OCCUPIED => -1024,
        _ => weights::get(weights::POLICY + context * FEATURES + feature),
    })
});

/// The context of a position with no threat to answer.
pub(super) fn quiet_context(estimate: Score) -> u8 {
    const CLEAR_LEAD: Score = 150;
    u8::from(estimate > -CLEAR_LEAD) + u8::from(estimate > CLEAR_LEAD)
}

/// Rates the moves of one position.
pub(super) struct Policy {
    weights: &'static [i16; FEATURES],
    own_move: Point,
    other_move: Point,
}

impl Policy {
    pub(super) fn new(position: &Position<'_>, context: u8) -> Self {
        let weights = &WEIGHTS[usize::from(context)];
        Self { weights, own_move: position.earlier_move(1), other_move: position.earlier_move(0) }
    }

    /// The part of the promise that the two classes give, which is quick to find and mostly decides.
    #[inline(always)]
    pub(super) fn rough_promise(&self, own: Class, other: Class) -> i32 {
        i32::from(self.weights[OWN_CLASS + usize::from(own)])
            + i32::from(self.weights[OTHER_CLASS + usize::from(other)])
    }

    #[inline(always)]
    pub(super) fn promise(&self, point: Point, own: Class, other: Class) -> i32 {
        let [_, _, tiers, from_own, from_other] = self.features(point, own, other);
        let weight = |feature: usize| i32::from(self.weights[feature]);
        self.rough_promise(own, other) + weight(tiers) + weight(from_own) + weight(from_other)
    }

    #[inline(always)]
    pub(super) fn features(&self, point: Point, own: Class, other: Class) -> [usize; 5] {
        let (own_tier, other_tier) = (class::tier(own), class::tier(other));
        [
            OWN_CLASS + usize::from(own),
            OTHER_CLASS + usize::from(other),
            BOTH_TIERS + own_tier * TIERS + other_tier,
            FROM_OWN_MOVE + own_tier * BEARINGS + bearing(self.own_move, point),
            FROM_OTHER_MOVE + other_tier * BEARINGS + bearing(self.other_move, point),
        ]
    }
}

#[inline(always)]
fn bearing(from: Point, to: Point) -> usize {
    static BEARING: [u8; 64] = tabulate!(64, |index| {
        let (across, down) = (index as u8 % 8, index as u8 / 8);
        let (far, near) = if across > down { (across, down) } else { (down, across) };
        if far > FAR { BEARINGS as u8 - 1 } else { class::pair(far, near) }
    });
    if from == Point::NONE {
        return BEARINGS - 1;
    }
    let distance = |a: usize, b: usize| a.abs_diff(b).min(FAR.into());
    BEARING[8 * distance(from.y(), to.y()) + distance(from.x(), to.x())].into()
}
