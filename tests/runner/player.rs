//! A player with human limits, who finds a way through by searching the plain model.
//!
//! It knows nothing of an obstacle until 250 ms after it came into sight. Its hand is up to 100 ms late,
//! so it takes only a move that is safe however late it comes, and leaves such a move for what follows.
//! It has one stick axis: it never jumps and ducks together, and rests at the centre between two moves.

use beepcade::Rng;
use beepcade::runner::{Action, Mode, Run};

use crate::model::{Barrier, Body};

const REACTION_STEPS: u32 = 15;
pub(crate) const LATEST_HAND: u32 = 6;

/// Wait so many steps, then push the stick until the jump or duck is done.
#[derive(Clone, Copy, Debug)]
struct Move {
    wait: u32,
    action: Action,
}

/// A move under way.
#[derive(Clone, Copy, Debug)]
struct Hand {
    plan: Move,
    took_off: bool,
}

impl Hand {
    /// Plays one step of the move, which is about `barrier`, and says what it did and whether that ends it.
    fn step(&mut self, body: &mut Body, barrier: Barrier) -> (Action, bool) {
        let action = if self.plan.wait > 0 { Action::Run } else { self.plan.action };
        self.plan.wait = self.plan.wait.saturating_sub(1);
        self.took_off |= action == Action::Jump && body.feet == 0.0;
        body.step(action);
        // A jump is let go at its top, where that no longer changes it.
        (action, self.took_off && body.feet >= 40.5 || action == Action::Duck && body.has_passed(barrier))
    }
}

fn is_hit(body: &Body, barriers: &[Barrier]) -> bool {
    barriers.iter().any(|&barrier| body.touches(barrier))
}

/// The barriers that a jump under way leaves to be dealt with, or `None` if it ends in a hit.
fn beyond_landing(mut body: Body, barriers: &[Barrier]) -> Option<&[Barrier]> {
    while body.feet > 0.0 {
        body.step(Action::Run);
        if is_hit(&body, barriers) {
            return None;
        }
    }
    Some(&barriers[barriers.partition_point(|&barrier| body.has_passed(barrier))..])
}

fn is_safe(mut body: Body, barriers: &[Barrier], target: Barrier, plan: Move) -> bool {
    let mut hand = Hand { plan, took_off: false };
    loop {
        let (_, done) = hand.step(&mut body, target);
        if is_hit(&body, barriers) {
            return false;
        }
        if done {
            break;
        }
    }
    match beyond_landing(body, barriers) {
        Some([]) => true,
        Some(&[next, ..]) if next != target => search(body, barriers, next).is_some(),
        _ => false,
    }
}

/// The latest move that gets past `target` and all that is known beyond it.
fn search(body: Body, barriers: &[Barrier], target: Barrier) -> Option<Move> {
    let actions: &[_] =
        if body.mode == Mode::Modern { &[Action::Duck, Action::Jump] } else { &[Action::Jump] };
    let (mut coasting, mut steps_away) = (body, 0);
    while coasting.chest <= target.place {
        coasting.step(Action::Run);
        steps_away += 1;
    }
    let waits = (1..=steps_away).rev().take(36);
    let moves = actions.iter().flat_map(|&action| waits.clone().map(move |wait| Move { wait, action }));
    moves.into_iter().find(|plan| {
        (0..=LATEST_HAND)
            .rev()
            .all(|late| is_safe(body, barriers, target, Move { wait: plan.wait + late, ..*plan }))
    })
}

pub(crate) struct Player {
    body: Body,
    /// Each barrier not yet passed, and for how many steps it has been in sight.
    seen: Vec<(Barrier, u32)>,
    known: Vec<Barrier>,
    intention: Option<(Move, Barrier)>,
    hand: Option<(Hand, Barrier)>,
    lateness: Box<dyn FnMut() -> u32>,
}

impl Player {
    /// A player whose hand is late at random.
    pub(crate) fn new(run: &Run, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        Self::with_lateness(run, move || rng.below(LATEST_HAND + 1))
    }

    pub(crate) fn with_lateness(run: &Run, steps: impl FnMut() -> u32 + 'static) -> Self {
        let (body, lateness) = (Body::at_start_of(run), Box::new(steps));
        Self { body, seen: vec![], known: vec![], intention: None, hand: None, lateness }
    }

    /// What to do in the next step, given the newest obstacle in sight, or `None` if a hit is forced.
    pub(crate) fn act(&mut self, newest: Option<Barrier>) -> Option<Action> {
        self.look(newest);
        if self.hand.is_none()
            && self.intention.is_none()
            && let Some(&target) = beyond_landing(self.body, &self.known)?.first()
        {
            self.intention = Some((search(self.body, &self.known, target)?, target));
        }
        if let Some((plan, target)) = self.intention.take_if(|(plan, _)| plan.wait == 1) {
            let wait = plan.wait + (self.lateness)();
            self.hand = Some((Hand { plan: Move { wait, ..plan }, took_off: false }, target));
        }
        if let Some((hand, target)) = &mut self.hand {
            let (action, done) = hand.step(&mut self.body, *target);
            self.hand.take_if(|_| done);
            return Some(action);
        }
        if let Some((plan, _)) = &mut self.intention {
            plan.wait -= 1;
        }
        self.body.step(Action::Run);
        Some(Action::Run)
    }

    fn look(&mut self, newest: Option<Barrier>) {
        if let Some(barrier) = newest.filter(|&barrier| self.seen.last().is_none_or(|last| last.0 != barrier))
        {
            self.seen.push((barrier, 0));
        }
        for (barrier, steps) in &mut self.seen {
            // This step and the one of rest before any move are part of the reaction time.
            *steps += 1;
            if *steps == REACTION_STEPS {
                self.known.push(*barrier);
                self.intention = None;
            }
        }
        self.seen.retain(|&(barrier, _)| Some(barrier) == newest || !self.body.has_passed(barrier));
        self.known.retain(|&barrier| !self.body.has_passed(barrier));
    }
}
