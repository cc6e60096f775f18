//! A game of self-play with what the search thought of each position.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use beepcade::Rng;
use beepcade::gomoku::{Board, Limits, Probe, Rule, Spot, Stone};

use super::player::{Player, Thought};
use crate::gomoku::openings::{self, Balance};

/// Games this long are nearly dead, and their many positions would crowd out the rest.
const MAX_MOVES: usize = 90;
/// One move in this many is a careless one, since a search meets mostly careless positions.
const CARELESS_EVERY: u32 = 8;
/// How much a position's worth leans on the later searches rather than on its own.
const HINDSIGHT: f32 = 0.86;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Turn {
    best: Spot,
    score: i16,
    played: Spot,
}

#[derive(Debug, PartialEq)]
pub(super) struct Game {
    opening: Board,
    turns: Vec<Turn>,
}

/// What there is to learn from one position.
pub(super) struct Lesson {
    pub(super) turn: Stone,
    pub(super) best: Spot,
    /// For the player to move, from 0 to 1.
    pub(super) worth: f32,
    pub(super) is_lost: bool,
}

/// The chance of winning that a search's `score` stands for.
pub(super) fn chance(score: i16) -> f32 {
    logistic(f32::from(score) / Probe::WEIGHT_UNIT as f32)
}

pub(super) fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// A random opening, mostly on 15x15, that the `player` scores `within` so much of level.
pub(super) fn opening(player: &mut Player<'_>, rng: &mut Rng, nodes: u32, within: i16) -> Result<Board> {
    let size = if rng.below(12) == 0 { 9 + rng.below(12) as u8 } else { 15 };
    let rule = [Rule::Freestyle, Rule::Freestyle, Rule::ExactlyFive, Rule::Renju][rng.below(4) as usize];
    let score = |board: &Board, limits| Ok(player.think(board, limits, 0)?.score);
    openings::random_by(&Board::new(size, rule)?, Balance { nodes: nodes / 2, within }, rng, score)
}

impl Game {
    pub(super) fn play(player: &mut Player<'_>, rng: &mut Rng, nodes: u32) -> Result<Self> {
        let opening = opening(player, rng, nodes, 250)?;
        let (mut board, mut turns) = (opening.clone(), Vec::new());
        while board.outcome().is_none() && board.moves().len() < MAX_MOVES {
            // A limit of depth that is never reached gives the search all the nodes, and the solver none.
            let Thought { best, score, winner } =
                player.think(&board, Limits::NONE.with_depth(120).with_nodes(nodes), 0)?;
            let is_careless = rng.below(CARELESS_EVERY) == 0 && winner.is_none();
            let careless = Limits::NONE.with_depth(1).with_noise(400);
            let played =
                if is_careless { player.think(&board, careless, rng.next_u64() | 1)?.best } else { best };
            turns.push(Turn { best, score: score.unwrap_or(i16::MIN), played });
            board.place(played)?;
        }
        Ok(Self { opening, turns })
    }

    fn worths(&self) -> Vec<f32> {
        let (mut worths, mut later) = (vec![0.5; self.turns.len()], None);
        for (turn, worth) in self.turns.iter().zip(&mut worths).rev() {
            let own = (turn.score != i16::MIN).then(|| chance(turn.score));
            let known = match (own, later.filter(|_| turn.played == turn.best)) {
                (Some(own), Some(later)) => Some(own + HINDSIGHT * (later - own)),
                (own, later) => own.or(later),
            };
            *worth = known.unwrap_or(0.5);
            later = known.map(|worth| 1.0 - worth);
        }
        worths
    }

    /// Visits the positions in which the search would use its weights.
    pub(super) fn replay(
        &self,
        workspace: &mut [u32],
        mut visit: impl FnMut(&Probe<'_>, Lesson),
    ) -> Result<()> {
        // A search knows no moves before its root, so the policy must learn to do without them at times.
        const MOVES_PER_ROOT: usize = 12;
        let mut board = self.opening.clone();
        for (turns, worths) in self.turns.chunks(MOVES_PER_ROOT).zip(self.worths().chunks(MOVES_PER_ROOT)) {
            let root = board.clone();
            let walk = |probe: &mut Probe<'_>| {
                for (turn, &worth) in turns.iter().zip(worths) {
                    if probe.decided_score().is_none() && !probe.is_forced() {
                        let is_lost = turn.score < -4000;
                        visit(probe, Lesson { turn: board.turn(), best: turn.best, worth, is_lost });
                    }
                    board.place(turn.played)?;
                    probe.make(turn.played);
                }
                anyhow::Ok(())
            };
            Probe::with(&root, workspace, walk).context("the workspace is too small")??;
        }
        Ok(())
    }
}

/// `RULE SIZE`, then `x,y` for each move of the opening and `x,y,best x,best y,score` for each later one.
impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:?} {}", self.opening.rule(), self.opening.size())?;
        for Spot { x, y } in self.opening.moves() {
            write!(formatter, " {x},{y}")?;
        }
        self.turns.iter().try_for_each(|Turn { best, score, played }| {
            write!(formatter, " {},{},{},{},{score}", played.x, played.y, best.x, best.y)
        })
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let mut fields = line.split_whitespace();
        let name = fields.next().unwrap_or_default();
        let rule =
            Rule::ALL.iter().copied().find(|rule| format!("{rule:?}") == name).context("it names no rule")?;
        let size = fields.next().unwrap_or_default().parse().context("it gives no size")?;
        let mut game = Self { opening: Board::new(size, rule)?, turns: Vec::new() };
        let spot = |x: &str, y: &str| anyhow::Ok(Spot::new(x.parse()?, y.parse()?));
        for field in fields {
            match field.split(',').collect::<Vec<_>>()[..] {
                [x, y] => game.opening.place(spot(x, y)?)?,
                [x, y, best_x, best_y, score] => {
                    game.turns.push(Turn {
                        best: spot(best_x, best_y)?,
                        score: score.parse()?,
                        played: spot(x, y)?,
                    });
                }
                _ => bail!("`{field}` is not a move"),
            }
        }
        ensure!(!game.turns.is_empty(), "it has no searched move");
        let mut board = game.opening.clone();
        for turn in &game.turns {
            board.check(turn.best)?;
            board.place(turn.played)?;
        }
        Ok(game)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_reads_back_as_it_was_written() {
        let game = Game::play(&mut Player::new(None), &mut Rng::new(1), 200).unwrap();
        assert!(game.turns.len() > 5);
        assert_eq!(game.to_string().parse::<Game>().unwrap(), game);
    }

    #[test]
    fn hindsight_passes_through_blocks_but_not_through_careless_moves() {
        let game: Game = "Freestyle 15 0,0,9,9,0 1,1,1,1,0 2,2,2,2,-32768 3,3,3,3,7999".parse().unwrap();
        let worths: Vec<i32> = game.worths().iter().map(|worth| (worth * 100.0).round() as i32).collect();
        assert_eq!(worths, [50, 93, 0, 100]);
    }
}
