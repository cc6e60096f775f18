//! Two players at one board.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use beepcade::Rng;
use beepcade::gomoku::{Board, Level, Outcome, Spot};

use super::book::Book;
use super::engine::Engine;

pub(super) enum Player {
    Level(Level),
    Engine(Engine),
}

impl Player {
    pub(super) fn name(&self) -> String {
        match self {
            Self::Level(level) => format!("level {}", level.number()),
            Self::Engine(engine) => engine.command.clone(),
        }
    }

    /// Its move, and how long it took.
    fn choose(&mut self, board: &Board, seed: u64, workspace: &mut [u32]) -> Result<(Spot, Duration)> {
        match self {
            Self::Level(level) => {
                let start = Instant::now();
                Ok((crate::gomoku::think(board, (*level).into(), seed, workspace)?.0, start.elapsed()))
            }
            Self::Engine(engine) => engine.choose(board),
        }
    }
}

/// What came of one opening, played with either colour.
#[derive(Default)]
pub(super) struct Pair {
    /// The first player's, in each game.
    pub(super) half_points: [usize; 2],
    /// Who forfeited, and why.
    pub(super) forfeits: Vec<String>,
    /// Of each move, for each player.
    pub(super) times: [Vec<Duration>; 2],
}

pub(super) struct Table {
    players: [Player; 2],
    workspace: Vec<u32>,
}

impl Table {
    pub(super) fn new(players: [Player; 2]) -> Self {
        Self { players, workspace: vec![0; beepcade::WORKSPACE_WORDS] }
    }

    pub(super) fn play_pair(&mut self, book: &Book, number: u32) -> Result<Pair> {
        let ((opening, mut rng), mut pair) = (book.opening(number, &mut self.workspace)?, Pair::default());
        for black in 0..2 {
            let winner = self.play_game(black, opening.clone(), &mut rng, &mut pair)?;
            pair.half_points[black] = winner.map_or(1, |seat| 2 - 2 * seat);
        }
        Ok(pair)
    }

    /// Returns the winner's seat.
    fn play_game(
        &mut self,
        black: usize,
        mut board: Board,
        rng: &mut Rng,
        pair: &mut Pair,
    ) -> Result<Option<usize>> {
        for player in &mut self.players {
            if let Player::Engine(engine) = player {
                engine.start(&board).with_context(|| format!("`{}`", engine.command))?;
            }
        }
        let seat_of = |stone| (black + stone as usize) % 2;
        loop {
            match board.outcome() {
                Some(Outcome::Win(stone)) => return Ok(Some(seat_of(stone))),
                Some(Outcome::Draw) => return Ok(None),
                None => {}
            }
            let seat = seat_of(board.turn());
            let chosen = self.players[seat].choose(&board, rng.next_u64(), &mut self.workspace);
            let played = chosen.and_then(|(spot, taken)| {
                pair.times[seat].push(taken);
                board.place(spot).with_context(|| format!("move {},{}", spot.x, spot.y))
            });
            if let Err(cause) = played {
                pair.forfeits.push(format!("{} forfeits: {cause:#}", self.players[seat].name()));
                return Ok(Some(1 - seat));
            }
        }
    }
}
