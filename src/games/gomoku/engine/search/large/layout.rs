//! The network's file: rows of 32 little-endian `i16`s, in the order given here.

use super::super::class::triangle;

pub(super) const LANES: usize = 32;
pub(super) type Row = [u8; 2 * LANES];

/// The ways that the four points on one side of a point can be, up to the wall.
pub(super) const SIDES: usize = 121;
/// Freestyle, exactly five, and renju for black and for white.
pub(super) const ROLES: usize = 4;
/// Which of a window's five points hold a stone, and which of its two ends are blocked.
pub(super) const WINDOW_KINDS: usize = 128;
/// A window's bias, its weight for each of its points, and each point's weight for it.
pub(super) const ROWS_PER_WINDOW: usize = 11;
/// For each colour: the sum of its points, the sum of its windows, and their maximum.
pub(super) const POOLS: usize = 6;

/// A row for each pair of sides.
pub(super) const PATTERNS: usize = 0;
/// For each role, a row for each class that a point has for the colour itself, and then for the opponent.
pub(super) const CLASSES: usize = PATTERNS + triangle(SIDES, 0);
pub(super) const WINDOWS: usize = CLASSES + ROLES * 2 * 256;
/// A row for each role.
pub(super) const HIDDEN_BIASES: usize = WINDOWS + WINDOW_KINDS * ROWS_PER_WINDOW;
pub(super) const SECOND_BIAS: usize = HIDDEN_BIASES + ROLES;
/// For the player to move, and for the opponent.
pub(super) const QUERY_BIASES: usize = SECOND_BIAS + 1;
pub(super) const OUTPUT: usize = QUERY_BIASES + 2;
/// From here on, the rows of two inputs are interleaved, so that one instruction takes both.
pub(super) const HIDDEN: usize = OUTPUT + 1;
pub(super) const SECOND: usize = HIDDEN + POOLS * LANES;
pub(super) const QUERIES: usize = SECOND + LANES;
/// The search's margins, in the order of their fields.
pub(super) const MARGINS: usize = QUERIES + 2 * LANES;
/// The format's name, and in the last four bytes a checksum of all before them.
pub(super) const TRAILER: usize = MARGINS + 1;
pub(super) const ROWS: usize = TRAILER + 1;

/// Points and windows count in 1/64ths.
pub(super) const UNIT_BITS: u32 = 6;
/// The rows of patterns and classes count in 1/256ths, as does what the policy gathers at a point.
pub(super) const FINE_BITS: u32 = 8;
/// A window's weights count in 1/32nds. With these limits, four products fit 16 bits.
pub(super) const WEIGHT_BITS: u32 = 5;
pub(super) const MAX_WEIGHT: i16 = 64;
pub(super) const MAX_POINT: i16 = 127;
pub(super) const MAX_WINDOW: i16 = 255;
/// Everything after the pools counts in 1/1024ths, so a sum enters at a sixteenth of its size.
pub(super) const DENSE_BITS: u32 = 10;
