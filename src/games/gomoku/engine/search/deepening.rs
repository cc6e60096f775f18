//! A whole search: set-up in small steps, then deeper and deeper iterations.

use super::budget::Budget;
use super::class;
use super::depth::PLY;
use super::guide::Guide;
use super::memory::{CLEARED_PER_STEP, Layout, words};
use super::mix;
use super::point::Point;
use super::policy::{self, Policy};
use super::position::{Position, Root};
use super::score::{INFINITE, LIKELY_WIN, PROVEN, Score, WIN};
use super::small::Small;
use super::table::{Bucket, Table};
use super::tree::Tree;
use crate::games::gomoku::engine::rules::Spot;
use crate::workspace::Seal;

/// Setting up this many points takes no longer than a node.
const POINTS_PER_STEP: usize = 10;
/// A slice ends early if its nodes take more effort than this on average.
const EFFORT_PER_STEP: u32 = 7;
const MAX_DEPTH: u8 = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    Clearing,
    Laying,
    Classifying,
    Searching,
    Done,
    /// Only at full strength do these two follow.
    Solving,
    Solved,
}

/// The part of a search that lives outside the workspace.
#[derive(Clone, Debug)]
pub(super) struct Deepening {
    pub(super) stage: Stage,
    /// How far the stage has come: in words, in points, or as the ply of the next node. While solving, the
    /// nodes that came before.
    pub(super) cursor: u32,
    salt: u32,
    pub(super) seal: Seal,
    pub(super) nodes: u32,
    pub(super) best: Point,
    pub(super) score: i16,
    /// The deepest iteration that is complete.
    pub(super) depth: u8,
    window: (i16, i16),
}

impl Deepening {
    pub(super) fn new(random: u32, root: &Root, budget: Budget) -> Self {
        // The salt also tells this search's signature from that of any other.
        let rest =
            [root.rule as u32, root.turn as u32, budget.nodes, budget.depth.into(), budget.noise.into()];
        Self::from_the_start(root.grid.words().chain(rest).fold(random, |salt, word| mix(salt ^ word)))
    }

    const fn from_the_start(salt: u32) -> Self {
        let (stage, best) = (Stage::Clearing, Point::NONE);
        Self { stage, cursor: 0, salt, seal: Seal::NONE, nodes: 0, best, score: 0, depth: 0, window: (0, 0) }
    }

    /// The same search from its start, under a signature that this one never had.
    #[cfg(feature = "gomoku-large")]
    pub(super) const fn afresh(&self) -> Self {
        Self::from_the_start(mix(!self.salt))
    }

    /// Takes up to `steps` steps of the small engine, and says whether the move is chosen.
    pub(super) fn run(&mut self, root: &Root, budget: Budget, workspace: &mut [u32], steps: u32) -> bool {
        // A table larger than the nodes can fill would only take longer to clear.
        let wants =
            |rest: usize| (rest / words::<Bucket>()).min(budget.nodes.max(1) as usize) * words::<Bucket>();
        self.run_with((root, budget), workspace, steps, (wants, 0), |rest| {
            Small(Table(bytemuck::cast_slice_mut(rest)))
        })
    }

    /// The same under any `guide`, which gets as many words as it `wants`, cleared at first.
    ///
    /// The search starts again if the `arrangement`, under 64, by which the guide shares those out has changed.
    #[inline(always)]
    pub(super) fn run_with<'a, G: Guide>(
        &mut self,
        (root, budget): (&'a Root, Budget),
        workspace: &'a mut [u32],
        mut steps: u32,
        (wants, arrangement): (impl FnOnce(usize) -> usize, usize),
        guide: impl FnOnce(&'a mut [u32]) -> G,
    ) -> bool {
        let Some((signature, memory)) = workspace.split_first_mut() else {
            return false;
        };
        let length = memory.len() ^ arrangement << 26;
        if self.seal != Seal::signed(*signature, length) && self.stage != Stage::Done {
            *self = Self::from_the_start(self.salt);
        }
        let layout = Layout::new(memory.len(), wants);
        while self.stage == Stage::Clearing && steps > 0 {
            let start = self.cursor as usize * CLEARED_PER_STEP;
            let end = layout.length().min(start + CLEARED_PER_STEP);
            memory[start..end].fill(0);
            self.advance(end == layout.length(), Stage::Laying);
            steps -= 1;
        }
        let mut tree = layout.view(
            memory,
            root,
            if self.stage == Stage::Searching { self.cursor as usize } else { 0 },
            guide,
        );
        (tree.noise, tree.salt, tree.nodes) = (budget.noise.into(), self.salt, self.nodes);
        while matches!(self.stage, Stage::Laying | Stage::Classifying) && steps > 0 {
            self.set_up(&mut tree);
            steps -= 1;
        }
        if self.stage == Stage::Searching {
            self.search(&mut tree, budget, steps);
        }
        // No other search signs alike, nor does a copy of this one that has come further.
        *signature = mix(mix(self.salt ^ self.nodes) ^ self.cursor << 3 ^ self.stage as u32);
        self.seal = Seal::signed(*signature, length);
        self.stage == Stage::Done
    }

    /// Ends the search with the best move so far, if it has one.
    pub(super) fn stop(&mut self) {
        if self.stage == Stage::Searching && self.nodes > 0 {
            self.stage = Stage::Done;
        }
    }

    fn advance(&mut self, is_finished: bool, next: Stage) {
        (self.stage, self.cursor) = if is_finished { (next, 0) } else { (self.stage, self.cursor + 1) };
    }

    fn set_up(&mut self, tree: &mut Tree<'_, impl Guide>) {
        let (position, cursor) = (&mut tree.position, self.cursor as usize);
        let size = usize::from(position.root.grid.size());
        let (y, left) = (cursor / 2, cursor % 2 * POINTS_PER_STEP);
        let points = (left..size.min(left + POINTS_PER_STEP)).map(|x| Point::new(x, y));
        let is_last = cursor + 1 == 2 * size;
        if self.stage == Stage::Laying {
            if cursor == 0 {
                position.begin();
            }
            points.for_each(|point| position.lay(point));
            return self.advance(is_last, Stage::Classifying);
        }
        let root = position.root;
        for point in points.filter(|&point| root.grid.is_free(point.into())) {
            position.classify(point);
            let is_better =
                self.best == Point::NONE || urgency(position, point) > urgency(position, self.best);
            if is_better && position.is_legal(point) {
                self.best = point;
            }
        }
        self.advance(is_last, Stage::Searching);
        if is_last {
            self.begin_search(tree);
        }
    }

    /// The most urgent point stands unless the search finds better. Often there is nothing to search for.
    fn begin_search(&mut self, tree: &mut Tree<'_, impl Guide>) {
        let (position, (own, other)) = (&tree.position, tree.position.threats());
        if position.summary().area.rows().is_empty() {
            let middle = position.root.grid.size() / 2;
            (self.best, self.stage) = (Spot::new(middle, middle).into(), Stage::Done);
        } else if self.best == Point::NONE {
            self.stage = Stage::Done;
        } else if own.fives() > 0 {
            (self.score, self.stage) = ((WIN - 1) as i16, Stage::Done);
        } else if other.fives() > 0 {
            self.stage = Stage::Done;
        } else if own.has_winning_four() {
            (self.score, self.stage) = ((WIN - 3) as i16, Stage::Done);
        } else {
            self.start_iteration(tree, (-INFINITE, INFINITE));
        }
    }

    fn start_iteration(&mut self, tree: &mut Tree<'_, impl Guide>, (alpha, beta): (Score, Score)) {
        let unbounded_if_won = |bound: Score, limit| if bound.abs() >= LIKELY_WIN { limit } else { bound };
        let window = (unbounded_if_won(alpha, -INFINITE), unbounded_if_won(beta, INFINITE));
        self.window = (window.0 as i16, window.1 as i16);
        tree.start(
            PLY * (i32::from(self.depth) + 1),
            window,
            if self.nodes > 0 { self.best } else { Point::NONE },
        );
    }

    fn search(&mut self, tree: &mut Tree<'_, impl Guide>, budget: Budget, steps: u32) {
        let end = budget.nodes.min(self.nodes.saturating_add(steps));
        let effort = steps.saturating_mul(EFFORT_PER_STEP);
        while self.nodes < end && self.stage == Stage::Searching {
            let finished = tree.step();
            self.nodes = tree.nodes;
            // A move that has beaten the previous best counts, even if its iteration is never finished.
            if let Some((best, score)) = tree.root_best() {
                // But that the moves so far all lose is no proof that the rest do.
                (self.best, self.score) = (best, score.max(-LIKELY_WIN) as i16);
            }
            if let Some(score) = finished {
                self.finish_iteration(tree, budget, score);
            }
            if tree.effort >= effort && steps != u32::MAX {
                break;
            }
        }
        self.cursor = tree.position.ply as u32;
        if self.nodes >= budget.nodes {
            self.stage = Stage::Done;
        }
    }

    fn finish_iteration(&mut self, tree: &mut Tree<'_, impl Guide>, budget: Budget, score: Score) {
        let (alpha, beta) = (Score::from(self.window.0), Score::from(self.window.1));
        self.score = score as i16;
        if score <= alpha {
            return self.start_iteration(tree, (score - (beta - alpha), beta));
        }
        if score >= beta && score < PROVEN {
            return self.start_iteration(tree, (alpha, score + (beta - alpha)));
        }
        self.depth += 1;
        if score.abs() >= PROVEN || self.depth >= budget.depth.min(MAX_DEPTH) {
            self.stage = Stage::Done;
        } else {
            let margin = tree.guide.tuned().window + score.abs() / 8;
            self.start_iteration(tree, (score - margin, score + margin));
        }
    }
}

/// Ranks a point without searching: fives and winning fours first, one's own before the opponent's.
fn urgency(position: &Position<'_>, point: Point) -> (u8, i32) {
    let (own, other) =
        (position.class(point, position.turn()), position.class(point, position.turn().opponent()));
    let rank = match (own, other) {
        (class::FIVE, _) => 4,
        (_, class::FIVE) => 3,
        (class::DOUBLE_FOUR.., _) => 2,
        (_, class::DOUBLE_FOUR..) => 1,
        _ => 0,
    };
    (rank, Policy::new(position, policy::quiet_context(0)).rough_promise(own, other))
}
