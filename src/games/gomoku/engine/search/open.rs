//! The first look at a node, which settles most of them without trying a move.

use core::ops::ControlFlow;

use super::depth::{PLY, safe_lead};
use super::fours::{self, Win};
use super::frame::expect;
use super::guide::Guide;
use super::moves::Moves;
use super::point::Point;
use super::score::{INFINITE, LIKELY_WIN, Score, win_at};
use super::table::{Finding, LOWER, UPPER};
use super::tree::Tree;
use crate::games::gomoku::engine::rules::Stone;

impl<G: Guide> Tree<'_, G> {
    /// Returns the node's score, or readies its frame for trying moves.
    #[inline(never)]
    pub(super) fn open(&mut self) -> Option<Score> {
        let ply = self.position.ply;
        let frame = &mut self.frames[ply];
        (frame.tried, frame.best_move, frame.best_score) = (0, Point::NONE, -INFINITE as i16);
        (frame.is_open, frame.is_forced) = (1, u8::from(self.position.threats().1.fives() > 0));
        let estimate = if ply == 0 {
            self.frames[0].estimate = self.estimate() as i16;
            self.frames[0].estimate.into()
        } else {
            match self.look() {
                ControlFlow::Break(settled) => return settled,
                ControlFlow::Continue(estimate) => estimate,
            }
        };
        let frame = &mut self.frames[ply];
        frame.moves = Moves::all(&self.position, estimate, frame.killer);
        None
    }

    /// Breaks with the node's score, or with none if its move is forced. Else gives the estimate.
    fn look(&mut self) -> ControlFlow<Option<Score>, Score> {
        let settle = |score| ControlFlow::Break(Some(score));
        let ply = self.position.ply;
        let (frame, before) = (&self.frames[ply], -self.frames[ply - 1].estimate);
        let ((alpha, beta), depth) = (frame.window(), i32::from(frame.depth));
        let is_principal = frame.expectation == expect::SCORE;
        if let Some(score) = self.position.decided_score() {
            return settle(if score > 0 { self.remember(score, Point::NONE) } else { score });
        }
        if !self.position.has_room() {
            return settle(self.estimate());
        }
        if frame.is_forced != 0 {
            self.frames[ply].estimate = before;
            return ControlFlow::Break(None);
        }
        // The quickest win that the threats do not decide takes five plies.
        if alpha >= win_at(ply + 5) {
            return settle(alpha);
        }
        let finding = self.guide.find(self.position.summary().key, ply);
        if !is_principal && finding.is_as_deep_as(depth) && finding.settles(beta) {
            return settle(finding.score);
        }
        let estimate = self.estimate();
        self.frames[ply].estimate = estimate as i16;
        // Leaning a little on the estimate before the last move evens out the network's errors.
        let estimate = estimate + (Score::from(before) - estimate) * self.guide.tuned().parent_share / 16;
        let guess = if finding.settles(estimate) { finding.score } else { estimate };

        let faces_three = self.position.threats().1.has_winning_four();
        let is_leaf = depth <= if faces_three { -self.guide.tuned().three_horizon } else { 0 };
        let may_prune = !is_principal && beta.abs() < LIKELY_WIN;
        let lead = guess
            - beta
            - safe_lead(depth, self.guide.tuned())
            - Score::from(faces_three && !is_leaf) * self.guide.tuned().three_lead;
        let mut standing = guess;
        if lead >= 0 && (is_leaf || may_prune && guess < LIKELY_WIN) {
            if lead >= self.guide.tuned().threat_penalty || !self.is_threatened_with_fours() {
                let is_known = finding.bounds != 0;
                return settle(if is_known { guess } else { self.remember(guess, Point::NONE) });
            }
            standing -= self.guide.tuned().threat_penalty;
        }
        let has_been_searched = finding.best != Point::NONE || finding.bounds & UPPER != 0;
        if !has_been_searched && let Some(Win { first_move, plies }) = self.win_by_fours(self.position.turn())
        {
            return settle(self.remember(win_at(ply + plies), first_move));
        }
        let hopeless_below = alpha
            - self.guide.tuned().deficit_base
            - self.guide.tuned().deficit_slope * depth * depth / (PLY * PLY);
        if is_leaf && finding.bounds == 0 && standing <= alpha {
            self.guide.store(
                self.position.summary().key,
                ply,
                Finding { score: standing, bounds: UPPER, ..Finding::NONE },
            );
        }
        if is_leaf || may_prune && guess < hopeless_below {
            return settle(standing);
        }
        let frame = &mut self.frames[ply];
        frame.first_move = finding.best;
        if finding.best == Point::NONE && depth > 3 * PLY {
            frame.depth -= self.guide.tuned().unknown_reduction as i16;
        }
        ControlFlow::Continue(estimate)
    }

    fn estimate(&mut self) -> Score {
        let error = (self.position.summary().key.place ^ self.salt).wrapping_mul(0x9e37_79b1) as i32 >> 16;
        self.guide.estimate(&self.position) + ((error * self.noise) >> 15)
    }

    /// Stores that the node is worth at least `score`, and returns that.
    fn remember(&mut self, score: Score, best: Point) -> Score {
        let finding = Finding { best, score, bounds: LOWER, depth: 0 };
        self.guide.store(self.position.summary().key, self.position.ply, finding);
        score
    }

    fn win_by_fours(&mut self, attacker: Stone) -> Option<Win> {
        let has_four = self.position.summary().totals[attacker as usize].threats.has_four();
        let start = self.nodes;
        let win =
            if has_four { fours::find_win(&mut self.position, attacker, &mut self.nodes) } else { None };
        self.effort = self.effort.saturating_add((self.nodes - start) * fours::EFFORT);
        win
    }

    /// The network sees a three or a fork coming, but not a longer line of fours.
    fn is_threatened_with_fours(&mut self) -> bool {
        let other = self.position.threats().1;
        !other.has_winning_four()
            && !other.has_fork()
            && self.win_by_fours(self.position.turn().opponent()).is_some()
    }
}
