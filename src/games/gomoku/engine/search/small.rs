//! The guide of the small engine: the network of 8 lanes, its policy, and a table in the workspace.

use core::ops::Range;

use super::class::{self, Class};
use super::guide::Guide;
use super::moves::{Batch, DULL_DEMOTION, Move, Moves};
use super::point::{Point, STRIDE};
use super::policy::{self, Policy};
use super::position::Position;
use super::score::Score;
use super::table::{Finding, Key, Table};
use super::tuned::{self, Tuned};

/// A move is dull unless its classes promise this much more than those of a lone point.
const DULL_MARGIN: i32 = 22;

pub(super) struct Small<'a>(pub(super) Table<'a>);

impl Guide for Small<'_> {
    #[inline(always)]
    fn tuned(&self) -> &Tuned {
        &tuned::SMALL
    }

    #[inline(always)]
    fn estimate(&mut self, position: &Position<'_>) -> Score {
        position.estimate()
    }

    #[inline(always)]
    fn offer(&mut self, position: &Position<'_>, moves: &Moves, batch: &mut Batch) {
        if moves.are_quiet() {
            return offer_all(position, moves, batch);
        }
        let (turn, policy) = (position.turn(), Policy::new(position, moves.context));
        moves.for_each_answer(position, |point| {
            let (own, other) = (position.class(point, turn), position.class(point, turn.opponent()));
            batch.offer(Move::new(point, rate(moves, &policy, point, own, other)));
        });
    }

    #[inline(always)]
    fn find(&self, key: Key, ply: usize) -> Finding {
        self.0.find(key, ply)
    }

    #[inline(always)]
    fn store(&mut self, key: Key, ply: usize, finding: Finding) {
        self.0.store(key, ply, finding);
    }
}

#[inline(always)]
fn rate(moves: &Moves, policy: &Policy, point: Point, own: Class, other: Class) -> i32 {
    policy.promise(point, own, other) + if point == moves.killer { tuned::SMALL.killer_promise } else { 0 }
}

#[inline(never)]
fn offer_all(position: &Position<'_>, moves: &Moves, batch: &mut Batch) {
    let (turn, policy) = (position.turn(), Policy::new(position, moves.context));
    let (own, other, area) =
        (position.classes(turn), position.classes(turn.opponent()), position.summary().area);
    let dull = policy.rough_promise(class::LONE, class::LONE) + DULL_MARGIN;
    let mut columns = [0; STRIDE];
    for (wanted, demotion) in [(dull..256, 0), (policy::OCCUPIED_PROMISE + 1..dull, DULL_DEMOTION)] {
        for y in area.rows() {
            let row = y * STRIDE + area.columns().start..y * STRIDE + area.columns().end;
            let count = sift(&policy, &own[row.clone()], &other[row.clone()], wanted.clone(), &mut columns);
            for &column in &columns[..count] {
                let index = row.start + usize::from(column);
                let point = Point::from_bits(index as u32);
                batch.offer(Move::new(
                    point,
                    rate(moves, &policy, point, own[index], other[index]) - demotion,
                ));
            }
        }
        if batch.is_full() {
            break;
        }
    }
}

/// Lists the empty points of a row whose rough promise is `wanted`, and returns how many there are.
#[inline(never)]
fn sift(
    policy: &Policy,
    own: &[Class],
    other: &[Class],
    wanted: Range<i32>,
    columns: &mut [u8; STRIDE],
) -> usize {
    let mut count = 0;
    for (column, (&own, &other)) in own.iter().zip(other).enumerate() {
        columns[count % STRIDE] = column as u8;
        count += usize::from(wanted.contains(&policy.rough_promise(own, other)));
    }
    count
}
