//! Moves as values, and a player good enough to keep clearing rows.

use beepcade::blocks::{Lock, Piece, Round, Side, Turn};
use proptest::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Move {
    Shift(Side),
    Turn(Turn),
    TakeBack,
    SoftDrop,
    HardDrop,
    Hold,
    Tick,
}

pub(crate) const LEFT: Move = Move::Shift(Side::Left);
pub(crate) const RIGHT: Move = Move::Shift(Side::Right);
pub(crate) const CLOCKWISE: Move = Move::Turn(Turn::Clockwise);
pub(crate) const ANTICLOCKWISE: Move = Move::Turn(Turn::Counterclockwise);

impl Move {
    /// Whether the move was accepted, and the lock that it led to.
    pub(crate) fn make(self, round: &mut Round) -> (bool, Option<Lock>) {
        match self {
            Self::Shift(side) => (round.shift(side), None),
            Self::Turn(turn) => (round.turn(turn), None),
            Self::TakeBack => (round.take_back_turn(), None),
            Self::SoftDrop => (round.soft_drop(), None),
            Self::Hold => (round.hold(), None),
            Self::HardDrop => round.hard_drop().map_or((false, None), |lock| (true, Some(lock))),
            Self::Tick => (true, round.step()),
        }
    }
}

/// Runs of moves, mostly those that leave the piece in play.
pub(crate) fn moves(runs: usize) -> impl Strategy<Value = Vec<Move>> {
    let run = prop_oneof![
        6 => (prop::sample::select(&[LEFT, RIGHT][..]), 1..6_usize),
        8 => (prop::sample::select(&[CLOCKWISE, ANTICLOCKWISE][..]), 1..3_usize),
        4 => (Just(Move::SoftDrop), 1..24_usize),
        2 => (Just(Move::Tick), 1..40_usize),
        2 => (prop::sample::select(&[Move::HardDrop, Move::HardDrop, Move::Hold, Move::TakeBack][..]), 1..2_usize),
    ];
    prop::collection::vec(run, 0..runs)
        .prop_map(|runs| runs.into_iter().flat_map(|(step, count)| vec![step; count]).collect())
}

/// The turns and shifts that put the piece above a good place to drop it.
pub(crate) fn plan(round: &Round) -> Vec<Move> {
    let mut best = (i32::MIN, vec![]);
    for turns in [&[][..], &[CLOCKWISE], &[ANTICLOCKWISE], &[CLOCKWISE, CLOCKWISE]] {
        for shift in [LEFT, RIGHT] {
            let (mut trial, mut plan) = (round.clone(), turns.to_vec());
            let mut is_open = turns.iter().all(|turn| turn.make(&mut trial).0);
            while is_open {
                let mut dropped = trial.clone();
                while dropped.soft_drop() {}
                let merit = dropped.piece().map_or(i32::MIN, |piece| merit(round, piece));
                if merit > best.0 {
                    best = (merit, plan.clone());
                }
                is_open = shift.make(&mut trial).0;
                plan.push(shift);
            }
        }
    }
    best.1
}

/// Low, flat and without holes is good.
fn merit(round: &Round, piece: Piece) -> i32 {
    let (well, cells) = (round.well(), piece.cells());
    let filled = |x, y| well.get(x, y).is_some() || cells.contains(&(x, y));
    let height = |x| (0..24).rev().find(|&y| filled(x, y)).map_or(0, |y| y + 1);
    let heights: Vec<i32> = (0..well.width()).map(height).collect();
    let holes: usize =
        heights.iter().zip(0..).map(|(&top, x)| (0..top).filter(|&y| !filled(x, y)).count()).sum();
    let bumps: i32 = heights.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum();
    -cells.iter().map(|cell| cell.1).sum::<i32>() - 12 * holes as i32 - bumps
}
