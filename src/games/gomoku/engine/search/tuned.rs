//! The search's margins and reductions, tuned together in self-play.
//!
//! Depths count in 16ths of a ply, promise in [`policy::UNIT`](super::policy::UNIT)s, and the rest in points
//! of score. A `_BASE` and its `_SLOPE` make a limit that grows with each ply of depth.

/// Half the window around the last iteration's score.
pub(super) const WINDOW: i32 = 42;
/// The 16ths by which an estimate leans on the one before the last move.
pub(super) const PARENT_SHARE: i32 = 4;
/// Taken off a score if the opponent threatens to win by fours.
pub(super) const THREAT_PENALTY: i32 = 76;
/// The most nodes that one look for a win by fours may take.
pub(super) const FOURS_BUDGET: i32 = 28;

/// A node this far above beta for each ply of its depth is not searched.
pub(super) const LEAD_SLOPE: i32 = 78;
/// More, where there is an open three to answer.
pub(super) const THREE_LEAD: i32 = 68;
/// More, where the score comes from the table and the move has not been made.
pub(super) const KNOWN_LEAD: i32 = 30;
/// A node this far below alpha tries only fours. This limit grows with the square of the depth.
pub(super) const DEFICIT_BASE: i32 = 67;
pub(super) const DEFICIT_SLOPE: i32 = 85;

/// The moves that a node tries, in 16ths.
pub(super) const MOVES_BASE: i32 = 50;
pub(super) const MOVES_SLOPE: i32 = 26;
/// More whole moves, at the root and where all so far lose.
pub(super) const ROOT_MOVES: i32 = 5;
pub(super) const DESPERATE_MOVES: i32 = 6;
/// A move that promises this much less than the best is not tried.
pub(super) const GAP_BASE: i32 = 37;
pub(super) const GAP_SLOPE: i32 = 10;
/// A move is dull unless its classes promise this much more than those of a lone point.
pub(super) const DULL_MARGIN: i32 = 22;
/// Added for a move that refuted another node of its ply.
pub(super) const KILLER_PROMISE: i32 = 15;

/// The depth that a four and its block use up, and an answer to a three or to a fork.
pub(super) const FOUR_COST: i32 = 14;
pub(super) const THREE_ANSWER_COST: i32 = 10;
pub(super) const FORK_ANSWER_COST: i32 = 15;
/// An open three is still answered this far past the horizon.
pub(super) const THREE_HORIZON: i32 = 8;

/// Times the logarithms of the depth and of the move's number.
pub(super) const LATE_REDUCTION: i32 = 9;
/// For each unit of promise that a move lacks.
pub(super) const GAP_REDUCTION: i32 = 7;
/// For a four that is not the first move.
pub(super) const FOUR_REDUCTION: i32 = 8;
/// For later moves, where the first should have refuted the node.
pub(super) const CUT_REDUCTION: i32 = 17;
/// Taken off again on the principal variation.
pub(super) const PRINCIPAL_RELIEF: i32 = 15;
/// For the first move of a node that stands above beta.
pub(super) const LEAD_REDUCTION: i32 = 3;
/// For a deep node of which the table knows no move.
pub(super) const UNKNOWN_REDUCTION: i32 = 3;
/// For the moves after one that raised alpha.
pub(super) const IMPROVED_REDUCTION: i32 = 10;
