//! The stones as a manager gives them: any, in any order, so they are not kept as a `Board`.

use anyhow::{Context, Result, ensure};
use beepcade::gomoku::{Board, PlaceError, Spot, Stone};

use crate::command::Owner;

/// With the engine to move.
#[derive(Clone)]
pub(crate) struct Position {
    /// Gives the size and the rule.
    pub(crate) empty: Board,
    stones: Vec<(Spot, Owner)>,
}

impl Position {
    pub(crate) fn new(empty: Board) -> Self {
        Self { empty, stones: Vec::new() }
    }

    pub(crate) fn len(&self) -> usize {
        self.stones.len()
    }

    fn is_free(&self, spot: Spot) -> bool {
        self.stones.iter().all(|&(stone, _)| stone != spot)
    }

    pub(crate) fn first_empty_point(&self) -> Option<Spot> {
        self.empty.spots().find(|&spot| self.is_free(spot))
    }

    pub(crate) fn add(&mut self, spot: Spot, owner: Owner) -> Result<()> {
        ensure!(spot.x.max(spot.y) < self.empty.size(), PlaceError::OffBoard);
        ensure!(self.is_free(spot), PlaceError::Occupied);
        self.stones.push((spot, owner));
        Ok(())
    }

    /// Adds the next stone of a Swap2 opening, in which the engine is white until it swaps.
    pub(crate) fn add_in_turn(&mut self, spot: Spot) -> Result<()> {
        self.add(spot, [Owner::Opponent, Owner::Engine][self.len() % 2])
    }

    pub(crate) fn remove(&mut self, spot: Spot) -> Result<()> {
        let index = self.stones.iter().position(|&(stone, _)| stone == spot);
        self.stones.remove(index.context("there is no stone on that point")?);
        Ok(())
    }

    pub(crate) fn swap_sides(&mut self) {
        for (_, owner) in &mut self.stones {
            *owner = if *owner == Owner::Engine { Owner::Opponent } else { Owner::Engine };
        }
    }

    /// The engine is white if it has fewer stones.
    pub(crate) fn turn(&self) -> Stone {
        let own_count = self.stones.iter().filter(|&&(_, owner)| owner == Owner::Engine).count();
        if 2 * own_count < self.len() { Stone::White } else { Stone::Black }
    }

    pub(crate) fn stones(&self) -> impl Iterator<Item = (Spot, Stone)> {
        let turn = self.turn();
        self.stones
            .iter()
            .map(move |&(spot, owner)| (spot, if owner == Owner::Engine { turn } else { turn.opponent() }))
    }
}
