//! The search's inner workings, for this project's tuner, benchmarks and tests. Not a stable interface.

use super::class::{self, Class};
use super::memory::Layout;
use super::moves::Moves;
use super::point::Point;
use super::policy::{self, Policy};
use super::position::{Position, Root};
use super::{Search, network, weights};
use crate::games::gomoku::engine::board::Board;
use crate::games::gomoku::engine::rules::{Spot, Stone};

/// A position as the search sees it.
#[allow(missing_debug_implementations, reason = "a hidden view of the workspace")]
pub struct Probe<'a>(pub(super) Position<'a>);

impl Probe<'_> {
    /// The length of a class's vector.
    pub const LANES: usize = weights::LANES;
    /// The number of hidden units.
    pub const HIDDEN: usize = weights::HIDDEN;
    /// What 1 is stored as in class vectors and hidden biases.
    pub const UNIT: i32 = 1 << network::UNIT_BITS;
    /// What 1 is stored as in the weights of both layers, and in a score.
    pub const WEIGHT_UNIT: i32 = 1 << network::WEIGHT_BITS;
    /// Where sums are clipped.
    pub const MAX_INPUT: i16 = network::MAX_INPUT;
    /// The number of the policy's contexts.
    pub const CONTEXTS: usize = policy::CONTEXTS;
    /// The number of the policy's weights in each context. The first 512 belong to classes.
    pub const FEATURES: usize = policy::FEATURES;
    /// What 1 is stored as in the policy's weights.
    pub const POLICY_UNIT: i32 = policy::UNIT;

    /// Sets up `board` and lends it to `inspect`; `None` if the workspace is too small.
    pub fn with<T>(
        board: &Board,
        workspace: &mut [u32],
        inspect: impl FnOnce(&mut Probe<'_>) -> T,
    ) -> Option<T> {
        let root = Root::new(board);
        let layout =
            (workspace.len() >= Search::MIN_WORKSPACE_WORDS).then(|| Layout::new(workspace.len(), |_| 0))?;
        workspace[..layout.length()].fill(0);
        let mut position = layout.view(workspace, &root, 0, |_| ()).position;
        position.begin();
        board.spots().for_each(|spot| position.lay(spot.into()));
        board.spots().filter(|&spot| root.grid.is_free(spot)).for_each(|spot| position.classify(spot.into()));
        Some(inspect(&mut Probe(position)))
    }

    /// The class that shares its two strongest shapes with `class` and has nothing else.
    pub fn family(class: u8) -> u8 {
        class::family(class)
    }

    /// Whether `class` has a vector. Those with no two have none, or the board's size would sway the score.
    pub fn is_counted(class: u8) -> bool {
        class >= class::FIRST_TWO
    }

    /// Plays `spot` if it is legal and there is room, and says whether it did.
    pub fn make(&mut self, spot: Spot) -> bool {
        let position = &mut self.0;
        let is_possible =
            position.root.grid.contains(spot) && position.is_legal(spot.into()) && position.has_room();
        if is_possible {
            position.make(spot.into());
        }
        is_possible
    }

    /// Takes back the latest move made here, if there is one.
    pub fn unmake(&mut self) {
        if self.0.ply > 0 {
            self.0.unmake();
        }
    }

    /// The score that the threats on the board decide without search.
    pub fn decided_score(&self) -> Option<i32> {
        self.0.decided_score()
    }

    /// Whether the player to move must block a five.
    pub fn is_forced(&self) -> bool {
        self.0.threats().1.fives() > 0
    }

    /// The network's score.
    pub fn estimate(&self) -> i32 {
        self.0.estimate()
    }

    /// The classes whose vectors make up the sum of `stone`.
    pub fn classes(&self, stone: Stone) -> impl Iterator<Item = Class> {
        let counted = self.0.classes(stone).iter().copied().filter(|&class| Self::is_counted(class));
        counted.chain([network::starting_class(self.0.root.rule, stone)])
    }

    /// Whether all that is kept up to date move by move is the same in both.
    pub fn agrees_with(&self, other: &Probe<'_>) -> bool {
        let totals = |position: &Position<'_>| {
            let summary = position.summary();
            (summary.totals.map(|totals| (totals.sums, totals.threats)), summary.area, summary.key)
        };
        let at = |position: &Position<'_>, point, stone| {
            let shapes = [0, 1, 2, 3].map(|direction| position.shape(point, direction, stone));
            (position.class(point, stone), position.is_empty(point).then_some(shapes))
        };
        let (own, other) = (&self.0, &other.0);
        let agree = |spot: Spot, stone| at(own, spot.into(), stone) == at(other, spot.into(), stone);
        totals(own) == totals(other)
            && own.root.grid.spots().all(|spot| agree(spot, Stone::Black) && agree(spot, Stone::White))
    }

    /// Visits the moves that the search would consider, with the index of each of their policy weights.
    pub fn for_each_move(&self, mut visit: impl FnMut(Spot, [usize; 5])) {
        let (position, turn) = (&self.0, self.0.turn());
        let moves = Moves::all(position, self.estimate(), Point::NONE);
        let (context, policy) = (usize::from(moves.context), Policy::new(position, moves.context));
        self.for_each_point_to_try(&moves, |point| {
            let features =
                policy.features(point, position.class(point, turn), position.class(point, turn.opponent()));
            visit(point.into(), features.map(|feature| context * policy::FEATURES + feature));
        });
    }

    pub(super) fn for_each_point_to_try(&self, moves: &Moves, visit: impl FnMut(Point)) {
        if moves.are_quiet() {
            self.0.summary().area.points().filter(|&point| self.0.is_empty(point)).for_each(visit);
        } else {
            moves.for_each_answer(&self.0, visit);
        }
    }
}
