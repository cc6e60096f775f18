//! Principal-variation search on an explicit stack, so that it can stop between any two nodes.
//!
//! A node is opened, descends into one move after another and records each score, and is closed.

use super::depth::{PLY, safe_lead};
use super::frame::{Choice, Frame, expect};
use super::guide::Guide;
use super::point::Point;
use super::policy;
use super::position::Position;
use super::score::{LIKELY_WIN, PROVEN, Score, win_at};
use super::table::{Finding, LOWER, UPPER};

/// The effort of making a move, looking at the position and taking the move back.
const NODE_EFFORT: u32 = 10;

/// A view of the workspace as a search in progress.
pub(super) struct Tree<'a, G> {
    pub(super) position: Position<'a>,
    pub(super) frames: &'a mut [Frame],
    pub(super) guide: G,
    /// Estimates are off by up to this much, in a way that `salt` decides.
    pub(super) noise: i32,
    pub(super) salt: u32,
    /// The positions visited so far.
    pub(super) nodes: u32,
    /// Roughly the thousands of cycles that this view has cost a Cortex-M0+. It only decides where slices end.
    pub(super) effort: u32,
}

impl<G: Guide> Tree<'_, G> {
    /// Makes the root the next node to open.
    pub(super) fn start(&mut self, depth: i32, window: (Score, Score), first_move: Point) {
        self.prepare(depth, window, expect::SCORE);
        (self.frames[0].first_move, self.frames[0].best_move) = (first_move, Point::NONE);
    }

    /// Goes on to the next node. Returns the root's score if there is none.
    #[inline]
    pub(super) fn step(&mut self) -> Option<Score> {
        let mut settled = None;
        if self.frames[self.position.ply].is_open == 0 {
            (self.nodes, self.effort) = (self.nodes + 1, self.effort.saturating_add(NODE_EFFORT));
            settled = self.open();
        }
        loop {
            let score = match settled {
                Some(score) => score,
                None => self.descend()?,
            };
            if self.position.ply == 0 {
                return Some(score);
            }
            if self.needs_second_look(-score) {
                return None;
            }
            let point = self.position.summary().last_move;
            self.position.unmake();
            settled = self.record(point, -score);
        }
    }

    /// The root's best move and score so far in this iteration.
    pub(super) fn root_best(&self) -> Option<(Point, Score)> {
        let root = &self.frames[0];
        (root.best_move != Point::NONE).then_some((root.best_move, root.best_score.into()))
    }

    fn prepare(&mut self, depth: i32, (alpha, beta): (Score, Score), expectation: u8) {
        let frame = &mut self.frames[self.position.ply];
        (frame.depth, frame.alpha, frame.beta) = (depth as i16, alpha as i16, beta as i16);
        (frame.expectation, frame.is_open) = (expectation, 0);
        self.guide.begin_line(self.position.ply);
    }

    /// Takes up the next move worth trying, or returns the node's score if there is none.
    #[inline(never)]
    fn descend(&mut self) -> Option<Score> {
        let (position, ply) = (&self.position, self.position.ply);
        let frame = &mut self.frames[ply];
        let Choice { point, cost, reduction } = if frame.is_forced != 0 {
            match position.new_five().filter(|&block| position.is_legal(block)) {
                Some(point) => Choice { point, cost: 0, reduction: 0 },
                None => return Some(-win_at(ply + 2)),
            }
        } else {
            let last_of_batch = frame.moves.last_of_batch();
            let choice = frame.choose(position, &mut self.guide);
            if frame.moves.last_of_batch() != last_of_batch {
                self.effort = self.effort.saturating_add(frame.moves.effort(position));
            }
            match choice {
                Some(choice) => choice,
                None => return Some(self.close()),
            }
        };
        let ((alpha, beta), full_depth) = (frame.window(), i32::from(frame.depth) - cost);
        let depth = (full_depth - reduction).max(full_depth.min(1));
        frame.tried += 1;
        (frame.full_child_depth, frame.is_reduced) = (full_depth as i16, u8::from(depth < full_depth));
        let (window, expectation) = match (frame.expectation, frame.tried) {
            (expect::SCORE, 1) => ((-beta, -alpha), expect::SCORE),
            (expect::FAIL_HIGH, 1) => ((-beta, -alpha), expect::FAIL_LOW),
            _ => ((-alpha - 1, -alpha), expect::FAIL_HIGH),
        };
        if expectation != expect::SCORE
            && let Some(score) = self.known_score(point, (depth, full_depth), alpha)
        {
            (self.nodes, self.effort) = (self.nodes + 1, self.effort.saturating_add(2));
            return self.record(point, score);
        }
        self.position.make(point);
        self.prepare(depth, window, expectation);
        None
    }

    /// The score of a move if the table settles on which side of `alpha` it lies, which saves making it.
    fn known_score(&self, point: Point, (depth, full_depth): (i32, i32), alpha: Score) -> Option<Score> {
        let key = self.position.summary().key.with(point, self.position.turn());
        let finding = self.guide.find(key, self.position.ply + 1);
        let lead = finding.score + alpha;
        let is_known = if lead < 0 {
            // A good move on the principal variation needs its exact score.
            self.frames[self.position.ply].expectation != expect::SCORE && finding.is_as_deep_as(full_depth)
        } else {
            let may_prune = alpha.abs() < LIKELY_WIN && finding.score < LIKELY_WIN;
            may_prune && lead >= safe_lead(depth, self.guide.tuned()) + self.guide.tuned().known_lead
                || finding.is_as_deep_as(depth)
        };
        (is_known && finding.settles(-alpha)).then_some(-finding.score)
    }

    /// Sets up another search of the current move if its `score` came from a cheaper one and looks good.
    fn needs_second_look(&mut self, score: Score) -> bool {
        let ply = self.position.ply;
        let is_exact = self.frames[ply].expectation == expect::SCORE;
        let parent = &mut self.frames[ply - 1];
        let ((alpha, beta), depth) = (parent.window(), i32::from(parent.full_child_depth));
        if score <= alpha || score >= beta.max(PROVEN) {
            return false;
        }
        if core::mem::take(&mut parent.is_reduced) != 0 {
            self.prepare(depth, (-alpha - 1, -alpha), expect::FAIL_LOW);
        } else if score < beta && !is_exact {
            self.prepare(depth, (-beta, -alpha), expect::SCORE);
        } else {
            return false;
        }
        true
    }

    /// Notes the `score` of a move, and returns the node's if that settles it.
    fn record(&mut self, point: Point, score: Score) -> Option<Score> {
        let frame = &mut self.frames[self.position.ply];
        if frame.expectation == expect::SCORE && (frame.is_forced != 0 || score > frame.alpha.into()) {
            self.guide.extend_line(self.position.ply, point);
        }
        if frame.is_forced != 0 {
            return Some(score);
        }
        frame.best_score = frame.best_score.max(score as i16);
        if score <= frame.alpha.into() {
            return None;
        }
        frame.best_move = point;
        if score >= frame.beta.into() {
            return Some(self.close());
        }
        frame.alpha = score as i16;
        // With one good move in hand, the rest are less likely to matter.
        if self.position.ply > 0 && i32::from(frame.depth) > 2 * PLY && score.abs() < LIKELY_WIN {
            frame.depth -= self.guide.tuned().improved_reduction as i16;
        }
        None
    }

    fn close(&mut self) -> Score {
        let (ply, frame) = (self.position.ply, &mut self.frames[self.position.ply]);
        let score = match (frame.tried, frame.moves.context, Score::from(frame.best_score)) {
            (0, policy::FACING_THREE, _) => -win_at(ply + 4),
            (0, policy::FACING_FORK, _) => -win_at(ply + 6),
            (0, _, _) => 0,
            // A loss is proved only when every move has been tried.
            (_, _, best) if best <= -PROVEN && frame.has_tried_enough(ply == 0, &self.guide) => -LIKELY_WIN,
            (_, _, best) => best,
        };
        let bounds = match frame.best_move {
            _ if score >= frame.beta.into() => LOWER,
            Point::NONE => UPPER,
            _ => LOWER | UPPER,
        };
        if bounds == LOWER && frame.moves.context != policy::FACING_THREE {
            frame.killer = frame.best_move;
        }
        let finding = Finding { best: frame.best_move, score, bounds, depth: frame.depth.into() };
        self.guide.store(self.position.summary().key, ply, finding);
        score
    }
}
