//! Lays obstacles as they come into sight, so that a person can always get past them.

use super::dinosaur::JUMP_STEPS;
use super::{Dinosaur, Mode, Obstacle, ObstacleKind, SIGHT, pixels};
use crate::codec::{Invalid, Reader, Writer, ensure};
use crate::rng::Rng;

/// A player needs 250 ms to react, and an obstacle is first shown up to a step after it comes into sight.
const REACTION_STEPS: i32 = 15 + 1;
/// The shortest span in which a player is asked to time a jump.
const TIMING_STEPS: i32 = 8;
/// The least distance from the start of one obstacle to the start of the next.
const LEAST_SPACING: i32 = ObstacleKind::Post.width() + pixels(40);
const GREATEST_SPACING: i32 = pixels(400);
/// Enough to fill a wide screen, behind the dinosaur too.
const REMEMBERED: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Course {
    seed: u64,
    laid: u32,
    /// Where the next obstacle is to stand, always out of sight.
    due: i32,
    /// In Classic, the first and last place to take off from for the newest obstacle, measured from `due`.
    take_off: (i32, i32),
    /// Newest first.
    pub(super) obstacles: [Obstacle; REMEMBERED],
}

impl Course {
    /// An empty stretch, with the first obstacle a little way out of sight.
    pub(super) const fn new(seed: u64) -> Self {
        let (due, take_off) = (SIGHT + pixels(48), (-GREATEST_SPACING, -GREATEST_SPACING));
        Self { seed, laid: 0, due, take_off, obstacles: [Obstacle::GONE; REMEMBERED] }
    }

    /// Moves everything `speed` nearer, and lays the next obstacle if its place has come into sight.
    pub(super) fn advance(&mut self, mode: Mode, score: u32, speed: i32) {
        for obstacle in &mut self.obstacles {
            obstacle.distance = obstacle.distance.saturating_sub(speed as i16);
        }
        self.due -= speed;
        while self.due < SIGHT {
            if mode == Mode::Modern {
                self.lay(mode, score, speed);
            } else if let Some(take_off) = self.plan_jump(score, speed) {
                self.take_off = take_off;
                self.lay(mode, score, speed);
            } else {
                self.postpone(pixels(1));
            }
        }
    }

    fn lay(&mut self, mode: Mode, score: u32, speed: i32) {
        let mut rng = Rng::stream(self.seed, self.laid);
        self.laid = self.laid.wrapping_add(1);
        let (kind, spacing) = if mode == Mode::Modern {
            let level = (score / 50).min(32);
            let kind = ObstacleKind::ALL[1 + rng.below((3 + level).min(8)) as usize];
            // Time to finish the longest jump over this one and to time the next, and then a shrinking rest.
            (kind, speed * (JUMP_STEPS + 2 * TIMING_STEPS + rng.below(56 - level) as i32))
        } else {
            (ObstacleKind::Post, LEAST_SPACING + pixels(rng.below(81) as i32))
        };
        let mut shifted = Obstacle { distance: self.due as i16, kind, touched: false };
        for slot in &mut self.obstacles {
            shifted = core::mem::replace(slot, shifted);
        }
        self.postpone(spacing);
    }

    fn postpone(&mut self, length: i32) {
        let behind = |place: i32| (place - length).max(-GREATEST_SPACING);
        self.take_off = (behind(self.take_off.0), behind(self.take_off.1));
        self.due += length;
    }

    /// Where to take off for a post at `due`, or `None` if a post there would force a hit.
    ///
    /// The player in mind leaves each jump until the last `TIMING_STEPS` that are safe, since that shows
    /// the most of what comes next. Landings may raise the speed before the post arrives, so a jump is
    /// taken to be short where it must reach and long where it must end.
    fn plan_jump(&self, score: u32, slow: i32) -> Option<(i32, i32)> {
        let landings = 1 + SIGHT as u32 / (JUMP_STEPS * slow) as u32;
        let fast = Mode::Classic.speed(score + landings);
        let (jump, timing) = (JUMP_STEPS * fast, TIMING_STEPS * fast);
        // Only the first step of a jump and the last two are lower than a post.
        let (first, last) = (ObstacleKind::Post.width() + Dinosaur::WIDTH - (JUMP_STEPS - 1) * slow, -fast);
        let noticed = REACTION_STEPS * fast - SIGHT;

        let (previous_first, previous_last) = self.take_off;
        if first <= previous_last - timing {
            // The previous jump clears this post too.
            return Some((previous_first.max(first), previous_last));
        }
        // The previous jump must end before this post. It can be brought forward only if the post is seen in time.
        let start = previous_last.min(last - jump) - timing;
        let fair = previous_last <= last - jump || start >= previous_first.max(noticed);
        fair.then_some((first.max(noticed).max(start + jump), last))
    }

    pub(super) fn save(&self, writer: &mut Writer<'_>) {
        writer.u64(self.seed);
        writer.u32(self.laid);
        for &length in &[self.due, -self.take_off.0, -self.take_off.1] {
            writer.u16(length as u16);
        }
        for obstacle in &self.obstacles {
            writer.u16(obstacle.distance as u16);
            writer.u8(obstacle.kind as u8);
            writer.bool(obstacle.touched);
        }
    }

    pub(super) fn read(&mut self, mode: Mode, reader: &mut Reader<'_>) -> Result<(), Invalid> {
        self.seed = reader.u64()?;
        self.laid = reader.u32()?;
        self.due = reader.u16()?.into();
        self.take_off = (-i32::from(reader.u16()?), -i32::from(reader.u16()?));
        ensure((SIGHT..SIGHT + GREATEST_SPACING).contains(&self.due))?;
        let mut limit = (self.due - LEAST_SPACING).min(SIGHT - 1);
        for obstacle in &mut self.obstacles {
            obstacle.distance = reader.u16()? as i16;
            obstacle.kind = ObstacleKind::ALL[usize::from(reader.below(ObstacleKind::ALL.len() as u8)?)];
            obstacle.touched = reader.bool()?;
            let belongs = (obstacle.kind == ObstacleKind::Post) == (mode == Mode::Classic);
            ensure(obstacle.is_gone() || (belongs && obstacle.distance() <= limit))?;
            limit = obstacle.distance() - LEAST_SPACING;
        }
        Ok(())
    }
}
