//! Principal-variation search on an explicit stack, so that it can stop between any two nodes.
//!
//! A node is [opened](Tree::open), then [descends](Tree::descend) into one move after another and
//! [records](Tree::record) each score, and is [closed](Tree::close). Each of the first three may settle it.

use bytemuck::{Pod, Zeroable};

use super::class;
use super::fours;
use super::moves::{Move, Moves};
use super::network;
use super::point::Point;
use super::policy;
use super::position::Position;
use super::score::{INFINITE, LIKELY_WIN, PROVEN, Score, win_at};
use super::table::{Finding, LOWER, Table, UPPER};
use super::tuned;

/// Depths count in fractions of a ply.
pub(super) const PLY: i32 = 16;

/// What the parent expects of a node.
const PRINCIPAL: u8 = 0;
const FAILS_HIGH: u8 = 1;
const FAILS_LOW: u8 = 2;

/// A node that is being searched.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Frame {
    moves: Moves,
    alpha: i16,
    beta: i16,
    depth: i16,
    estimate: i16,
    best_score: i16,
    /// The depth that the current move gets if a reduced search says it is good.
    full_child_depth: i16,
    pub(super) best_move: Point,
    /// Tried before any moves are generated.
    first_move: Point,
    killer: Point,
    tried: u16,
    expectation: u8,
    /// Blocks a five, so there is nothing to choose or to remember.
    is_forced: u8,
    /// The current move is being searched less deeply than it would deserve.
    is_reduced: u8,
    padding: u8,
}

/// A view of the workspace as a search in progress.
pub(super) struct Tree<'a> {
    pub(super) position: Position<'a>,
    pub(super) frames: &'a mut [Frame],
    pub(super) table: Table<'a>,
    /// Estimates are off by up to this much, in a way that `salt` decides.
    pub(super) noise: i32,
    pub(super) salt: u32,
    /// The positions visited so far.
    pub(super) nodes: u32,
}

impl Tree<'_> {
    /// Makes the root the next node to open.
    pub(super) fn start(&mut self, depth: i32, (alpha, beta): (Score, Score), first_move: Point) {
        self.prepare(depth, (alpha, beta), PRINCIPAL);
        (self.frames[0].first_move, self.frames[0].best_move) = (first_move, Point::NONE);
    }

    /// Opens one node and goes on to just before the next. Returns the root's score if there is none.
    #[inline]
    pub(super) fn step(&mut self) -> Option<Score> {
        self.nodes += 1;
        let mut settled = self.open();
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
        frame.expectation = expectation;
    }

    /// The result that the threats on the board decide, whatever else there is.
    pub(super) fn decided_score(&self) -> Option<Score> {
        let (position, ply) = (&self.position, self.position.ply);
        let (own, other) = position.threats();
        if own.fives() > 0 {
            Some(win_at(ply + 1))
        } else if other.fives() > 0 {
            (other.fives() > 1).then(|| -win_at(ply + 2))
        } else if own.has_winning_four() {
            Some(win_at(ply + 3))
        } else if own.has_fork() && !other.has_four() && !position.root.rule.has_bans(position.turn()) {
            Some(win_at(ply + 5))
        } else {
            None
        }
    }

    fn estimate(&self) -> Score {
        let summary = self.position.summary();
        let error = (summary.key ^ self.salt).wrapping_mul(0x9e37_79b1) as i32 >> 16;
        network::estimate(&summary.sums, self.position.turn()) + ((error * self.noise) >> 15)
    }

    #[inline(never)]
    fn open(&mut self) -> Option<Score> {
        let ply = self.position.ply;
        if ply > 0 {
            if let Some(score) = self.decided_score() {
                return Some(score);
            }
            if !self.position.has_room() {
                return Some(self.estimate());
            }
        }
        let is_forced = self.position.threats().1.fives() > 0;
        let frame = &mut self.frames[ply];
        (frame.tried, frame.best_move, frame.best_score) = (0, Point::NONE, -INFINITE as i16);
        frame.is_forced = is_forced.into();
        if is_forced {
            self.frames[ply].estimate = -self.frames[ply - 1].estimate;
            return None;
        }
        let (alpha, beta, mut depth) =
            (Score::from(frame.alpha), Score::from(frame.beta), i32::from(frame.depth));
        let expectation = frame.expectation;
        // The quickest win that was not seen above takes five plies.
        if ply > 0 && alpha >= win_at(ply + 5) {
            return Some(alpha);
        }
        let finding = self.table.find(self.position.summary(), ply);
        if expectation != PRINCIPAL && finding.is_as_deep_as(depth) && finding.settles(beta) {
            return Some(finding.score);
        }
        let estimate = self.estimate();
        let previous = if ply > 0 { -Score::from(self.frames[ply - 1].estimate) } else { estimate };
        self.frames[ply].estimate = estimate as i16;
        let faces_three = self.position.threats().1.has_winning_four();
        let estimate = estimate + (previous - estimate) * tuned::PARENT_SHARE / 16;
        let guess = if finding.settles(estimate) { finding.score } else { estimate };
        if depth <= if faces_three { -tuned::THREE_HORIZON } else { 0 } {
            return Some(self.leaf_score(guess, alpha, beta));
        }
        if expectation != PRINCIPAL && beta.abs() < LIKELY_WIN {
            if guess
                - tuned::FUTILITY_BASE
                - i32::from(faces_three) * tuned::THREAT_FUTILITY
                - tuned::FUTILITY_SLOPE * depth / PLY
                >= beta
                && guess < LIKELY_WIN
            {
                return Some(guess);
            }
            if guess + tuned::RAZOR_BASE + tuned::RAZOR_SLOPE * depth * depth / (PLY * PLY) < alpha {
                return Some(self.leaf_score(guess, alpha, beta));
            }
        }
        if ply > 0
            && finding.bounds == 0
            && depth < tuned::INNER_FOURS_DEPTH
            && let Some(score) = self.win_by_fours()
        {
            return Some(score);
        }
        if ply > 0 && finding.best == Point::NONE && depth > 3 * PLY {
            depth -= tuned::UNKNOWN_REDUCTION;
        }
        let frame = &mut self.frames[ply];
        frame.moves = Moves::all(&self.position, estimate, frame.killer);
        frame.depth = depth as i16;
        if ply > 0 {
            frame.first_move = finding.best;
        }
        None
    }

    /// Past the horizon only a win by fours counts for more than the position as it stands.
    fn leaf_score(&mut self, standing: Score, alpha: Score, beta: Score) -> Score {
        let (turn, other) = (self.position.turn(), self.position.threats().1);
        if standing >= beta {
            if tuned::THREAT_PENALTY > 0
                && standing - tuned::THREAT_PENALTY < beta
                && other.has_four()
                && !other.has_winning_four()
                && !other.has_fork()
                && fours::find_win(
                    &mut self.position,
                    turn.opponent(),
                    tuned::FOURS_BUDGET as u32,
                    &mut self.nodes,
                )
                .is_some()
            {
                return standing - tuned::THREAT_PENALTY;
            }
            return standing;
        }
        if standing + tuned::FOURS_MARGIN < alpha {
            standing
        } else {
            self.win_by_fours().unwrap_or(standing)
        }
    }

    fn win_by_fours(&mut self) -> Option<Score> {
        let (turn, ply) = (self.position.turn(), self.position.ply);
        if !self.position.threats().0.has_four() {
            return None;
        }
        let win = fours::find_win(&mut self.position, turn, tuned::FOURS_BUDGET as u32, &mut self.nodes)?;
        let finding =
            Finding { best: win.first_move, score: win_at(ply + win.plies), bounds: LOWER, depth: 0 };
        self.table.store(self.position.summary(), ply, finding);
        Some(finding.score)
    }

    /// Plays the next move worth trying, or returns the node's score if there is none.
    #[inline(never)]
    fn descend(&mut self) -> Option<Score> {
        let ply = self.position.ply;
        let (point, cost, reduction) = if self.frames[ply].is_forced != 0 {
            let other = self.position.turn().opponent();
            let block = self
                .position
                .changed_points(0)
                .find(|&point| self.position.class(point, other) == class::FIVE);
            match block.filter(|&block| self.position.is_legal(block)) {
                Some(block) => (block, 0, 0),
                None => return Some(-win_at(ply + 2)),
            }
        } else {
            let Some(choice) = self.choose() else {
                return Some(self.close());
            };
            choice
        };
        let frame = &mut self.frames[ply];
        let (alpha, beta, depth) =
            (Score::from(frame.alpha), Score::from(frame.beta), i32::from(frame.depth) - cost);
        frame.tried += 1;
        let reduced_depth = (depth - reduction).max(depth.min(1));
        (frame.full_child_depth, frame.is_reduced) = (depth as i16, u8::from(reduced_depth < depth));
        let (window, expectation) = match (frame.expectation, frame.tried) {
            (PRINCIPAL, 1) => ((-beta, -alpha), PRINCIPAL),
            (FAILS_HIGH, 1) => ((-beta, -alpha), FAILS_LOW),
            _ => ((-alpha - 1, -alpha), FAILS_HIGH),
        };
        self.position.make(point);
        self.prepare(reduced_depth, window, expectation);
        None
    }

    /// The next move, the depth that it costs, and how much more its first search leaves out.
    fn choose(&mut self) -> Option<(Point, i32, i32)> {
        let (position, frame) = (&self.position, &mut self.frames[self.position.ply]);
        if frame.tried == 0 && position.is_legal(frame.first_move) {
            return Some((
                frame.first_move,
                frame.cost(position, frame.first_move) - tuned::HASH_MOVE_RELIEF,
                0,
            ));
        }
        loop {
            if frame.has_tried_enough(position.ply == 0) {
                return None;
            }
            let next = frame.moves.next(position)?;
            if frame.is_too_unlikely(next, position.ply == 0) {
                return None;
            }
            if next.point() != frame.first_move && position.is_legal(next.point()) {
                return Some((
                    next.point(),
                    frame.cost(position, next.point()),
                    frame.reduction(next)
                        + if frame.tried > 0
                            && position.class(next.point(), position.turn()) >= class::FIRST_FOUR
                        {
                            tuned::FOUR_REDUCTION
                        } else {
                            0
                        },
                ));
            }
        }
    }

    /// Sets up another search of the current move if its `score` came from a cheaper one and looks good.
    fn needs_second_look(&mut self, score: Score) -> bool {
        let (parent, child) = (&self.frames[self.position.ply - 1], &self.frames[self.position.ply]);
        let (alpha, beta) = (Score::from(parent.alpha), Score::from(parent.beta));
        let depth = i32::from(parent.full_child_depth);
        if score <= alpha || score >= PROVEN && score >= beta {
            false
        } else if parent.is_reduced != 0 {
            self.frames[self.position.ply - 1].is_reduced = 0;
            self.prepare(depth, (-alpha - 1, -alpha), FAILS_LOW);
            true
        } else if score < beta && child.expectation != PRINCIPAL {
            self.prepare(depth, (-beta, -alpha), PRINCIPAL);
            true
        } else {
            false
        }
    }

    fn record(&mut self, point: Point, score: Score) -> Option<Score> {
        let frame = &mut self.frames[self.position.ply];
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
        if self.position.ply > 0 && i32::from(frame.depth) > 2 * PLY && score.abs() < LIKELY_WIN {
            frame.depth -= tuned::IMPROVED_REDUCTION as i16;
        }
        None
    }

    fn close(&mut self) -> Score {
        let (ply, frame) = (self.position.ply, &mut self.frames[self.position.ply]);
        let mut score = Score::from(frame.best_score);
        if frame.tried == 0 {
            score = match frame.moves.context {
                policy::FACING_THREE => -win_at(ply + 4),
                policy::FACING_FORK => -win_at(ply + 6),
                _ => 0,
            };
        } else if score <= -PROVEN && frame.has_tried_enough(ply == 0) {
            score = -LIKELY_WIN;
        }
        let bounds = if score >= frame.beta.into() {
            if frame.moves.context < policy::FACING_THREE {
                frame.killer = frame.best_move;
            }
            LOWER
        } else if frame.best_move == Point::NONE {
            UPPER
        } else {
            LOWER | UPPER
        };
        let finding = Finding { best: frame.best_move, score, bounds, depth: frame.depth.into() };
        self.table.store(self.position.summary(), ply, finding);
        score
    }
}

impl Frame {
    fn is_losing(&self) -> bool {
        Score::from(self.best_score) <= -LIKELY_WIN
    }

    fn has_tried_enough(&self, is_root: bool) -> bool {
        let depth = i32::from(self.depth);
        let usual = (tuned::MOVES_BASE + tuned::MOVES_SLOPE * depth / PLY) / 16;
        let limit = match (self.is_losing(), is_root) {
            (true, true) => return false,
            (true, false) if self.moves.context >= policy::FACING_FORK => return false,
            (true, false) => 2 * usual + tuned::DESPERATE_MOVES,
            (false, true) => usual + usual / 2 + tuned::ROOT_MOVES,
            (false, false) => usual,
        };
        i32::from(self.tried) >= limit
    }

    fn gap(&self, next: Move) -> i32 {
        (i32::from(self.moves.top_promise) - next.promise()).min(8 * policy::UNIT)
    }

    fn is_too_unlikely(&self, next: Move, is_root: bool) -> bool {
        let widest = tuned::GAP_BASE + tuned::GAP_SLOPE * i32::from(self.depth) / PLY;
        !is_root && !self.is_losing() && self.gap(next) > widest
    }

    /// Forcing moves and their answers cost less depth, since there are few of them.
    fn cost(&self, position: &Position<'_>, point: Point) -> i32 {
        match self.moves.context {
            _ if position.class(point, position.turn()) >= class::FIRST_FOUR => tuned::FOUR_COST,
            policy::FACING_THREE => tuned::THREE_ANSWER_COST,
            policy::FACING_FORK => tuned::FORK_ANSWER_COST,
            _ if position.class(point, position.turn()) >= class::FIRST_OPEN_THREE => tuned::THREE_COST,
            _ => PLY,
        }
    }

    fn reduction(&self, next: Move) -> i32 {
        /// Sixteen times the natural logarithm.
        const LOG: [u8; 32] = [
            0, 0, 11, 18, 22, 26, 29, 31, 33, 35, 37, 38, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 49, 50, 51,
            52, 52, 53, 53, 54, 54, 55,
        ];
        let log = |number: i32| i32::from(LOG[number.clamp(0, 31) as usize]);
        if self.tried == 0 {
            let lead = i32::from(self.estimate) - i32::from(self.beta);
            return if self.expectation == FAILS_HIGH && lead > 0 { tuned::LEAD_REDUCTION } else { 0 };
        }
        let late =
            log(i32::from(self.depth) / PLY + 1) * log(i32::from(self.tried) + 1) * tuned::LATE_REDUCTION
                / 256;
        let unlikely = self.gap(next) * tuned::GAP_REDUCTION / policy::UNIT;
        let expected = match self.expectation {
            PRINCIPAL => -tuned::PRINCIPAL_RELIEF,
            FAILS_HIGH => tuned::CUT_REDUCTION,
            _ => 0,
        };
        (late + unlikely + expected).max(0)
    }
}
