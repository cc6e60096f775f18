//! The search's margins and reductions, tuned together in self-play.
//!
//! Depths count in 16ths of a ply, promise in [`policy::UNIT`](super::policy::UNIT)s, and the rest in points
//! of score. A `_base` and its `_slope` make a limit that grows with each ply of depth.

use bytemuck::{Pod, Zeroable};

/// Each engine has its own, since they depend on how good its network is.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Tuned {
    /// Half the window around the last iteration's score.
    pub(super) window: i32,
    /// The 16ths by which an estimate leans on the one before the last move.
    pub(super) parent_share: i32,
    /// Taken off a score if the opponent threatens to win by fours.
    pub(super) threat_penalty: i32,

    /// A node this far above beta for each ply of its depth is not searched.
    pub(super) lead_slope: i32,
    /// More, where there is an open three to answer.
    pub(super) three_lead: i32,
    /// More, where the score comes from the table and the move has not been made.
    pub(super) known_lead: i32,
    /// A node this far below alpha tries only fours. This limit grows with the square of the depth.
    pub(super) deficit_base: i32,
    pub(super) deficit_slope: i32,

    /// The moves that a node tries, in 16ths.
    pub(super) moves_base: i32,
    pub(super) moves_slope: i32,
    /// More whole moves, at the root and where all so far lose.
    pub(super) root_moves: i32,
    pub(super) desperate_moves: i32,
    /// A move that promises this much less than the best is not tried.
    pub(super) gap_base: i32,
    pub(super) gap_slope: i32,
    /// Added for a move that refuted another node of its ply.
    pub(super) killer_promise: i32,

    /// The depth that a four and its block use up, and an answer to a three or to a fork.
    pub(super) four_cost: i32,
    pub(super) three_answer_cost: i32,
    pub(super) fork_answer_cost: i32,
    /// An open three is still answered this far past the horizon.
    pub(super) three_horizon: i32,

    /// Times the logarithms of the depth and of the move's number.
    pub(super) late_reduction: i32,
    /// For each unit of promise that a move lacks.
    pub(super) gap_reduction: i32,
    /// For a four that is not the first move.
    pub(super) four_reduction: i32,
    /// For later moves, where the first should have refuted the node.
    pub(super) cut_reduction: i32,
    /// Taken off again on the principal variation.
    pub(super) principal_relief: i32,
    /// For the first move of a node that stands above beta.
    pub(super) lead_reduction: i32,
    /// For a deep node of which the table knows no move.
    pub(super) unknown_reduction: i32,
    /// For the moves after one that raised alpha.
    pub(super) improved_reduction: i32,
}

/// The small engine's. Levels 2 to 5 rest on them.
pub(super) const SMALL: Tuned = Tuned {
    window: 42,
    parent_share: 4,
    threat_penalty: 76,
    lead_slope: 78,
    three_lead: 68,
    known_lead: 30,
    deficit_base: 67,
    deficit_slope: 85,
    moves_base: 50,
    moves_slope: 26,
    root_moves: 5,
    desperate_moves: 6,
    gap_base: 37,
    gap_slope: 10,
    killer_promise: 15,
    four_cost: 14,
    three_answer_cost: 10,
    fork_answer_cost: 15,
    three_horizon: 8,
    late_reduction: 9,
    gap_reduction: 7,
    four_reduction: 8,
    cut_reduction: 17,
    principal_relief: 15,
    lead_reduction: 3,
    unknown_reduction: 3,
    improved_reduction: 10,
};
