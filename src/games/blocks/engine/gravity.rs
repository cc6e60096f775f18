//! How long a piece takes to fall one row.
//!
//! Times are in thirds of a microsecond, in which a sixtieth of a second is a whole number.

use super::score::LAST_LEVEL;

const MICROSECOND: u32 = 3;
pub(super) const MILLISECOND: u32 = 1_000 * MICROSECOND;

/// One step.
pub(super) const STEP: u32 = SLOWEST / 60;
/// A second, which is the most that any row takes.
pub(super) const SLOWEST: u32 = 1_000 * MILLISECOND;

/// (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds.
static MICROSECONDS_PER_ROW: [u32; LAST_LEVEL as usize] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218,
    18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];

/// The time for a row at `level`, which runs from 1 to [`LAST_LEVEL`].
pub(super) fn modern(level: u8) -> u32 {
    MICROSECONDS_PER_ROW[usize::from(level - 1)] * MICROSECOND
}

/// The time for a row once `rows` have been cleared.
pub(super) fn classic(rows: u32) -> u32 {
    (500 - 10 * rows.min(40)) * MILLISECOND
}
