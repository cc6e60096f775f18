//! The first three stones of a Swap2 game, which must be level because the opponent then picks a colour.

use anyhow::{Context, Result};
use beepcade::Rng;
use beepcade::gomoku::{Board, Spot};

use crate::position::Position;

/// The openings in each round. The most level go on to the next, and each round has the same time.
const ROUNDS: [usize; 3] = [64, 12, 3];

/// `score` searches an opening with one of so many parts of the time left, or gives `None` once that is spent.
pub(crate) fn level_opening(
    empty: &Board,
    rng: &mut Rng,
    mut score: impl FnMut(&Position, u32) -> Result<Option<i16>>,
) -> Result<Position> {
    let mut openings: Vec<_> = (0..ROUNDS[0]).map(|_| (u16::MAX, scatter(empty, rng))).collect();
    for (round, count) in ROUNDS.into_iter().enumerate() {
        openings.truncate(count);
        for (done, (imbalance, opening)) in openings.iter_mut().enumerate() {
            let parts = (ROUNDS.len() - round) * count - done;
            *imbalance = score(opening, parts as u32)?.map_or(*imbalance, i16::unsigned_abs);
        }
        openings.sort_by_key(|&(imbalance, _)| imbalance);
    }
    openings.into_iter().next().map(|(_, opening)| opening).context("there is no opening")
}

/// Within a square of any size and place. Black's extra stone counts for less near an edge, or far from the other.
fn scatter(empty: &Board, rng: &mut Rng) -> Position {
    let size = u32::from(empty.size());
    let span = (3 + rng.below(8)).min(size);
    let (corner, mut opening) = ([(); 2].map(|()| rng.below(size - span + 1)), Position::new(empty.clone()));
    while opening.len() < 3 {
        let [x, y] = corner.map(|start| (start + rng.below(span)) as u8);
        // A point that is taken is drawn again.
        _ = opening.add_in_turn(Spot::new(x, y));
    }
    opening
}
