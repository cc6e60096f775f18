//! How deep a search goes.

use super::score::Score;
use super::tuned::Tuned;

/// Depths count in fractions of a ply.
pub(super) const PLY: i32 = 16;

/// How far above beta a score must stand for a search of `depth` to be unlikely to bring it down.
#[inline(always)]
pub(super) fn safe_lead(depth: i32, tuned: &Tuned) -> Score {
    if depth > 0 { tuned.lead_slope * depth / PLY } else { 0 }
}
