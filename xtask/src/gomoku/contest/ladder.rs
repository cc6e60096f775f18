//! `cargo xtask ladder`: the height of each step between the console's opponents.

use std::io::Write;

use anyhow::{Context, Result};
use beepcade::gomoku::{Board, Level, Opponent, Outcome, Rule};
use beepcade::{Rng, WORKSPACE_WORDS};

use super::beginner;
use super::book::LEVEL;
use super::tally::Tally;
use crate::gomoku::openings;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Games for each step, rounded up to whole pairs.
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// Stop at the opponent of this rank. The last few take most of the time.
    #[arg(long, value_name = "RANK", default_value_t = u8::MAX, hide_default_value = true)]
    up_to: u8,
    /// Decides the openings and how the opponents vary.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy)]
enum Player {
    Beginner,
    Rung(Opponent),
}

impl Player {
    fn name(self) -> String {
        let Self::Rung(opponent) = self else { return "Beginner".into() };
        let level = opponent.level().map(|level| format!(" (level {level})"));
        format!("{}{}", opponent.rank(), level.unwrap_or_default())
    }
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let (mut output, mut workspace) = (std::io::stdout(), vec![0; WORKSPACE_WORDS]);
    writeln!(output, "| Player | Against | Won, drawn, lost | Score | Elo |\n|---|---|---|---|---|")?;
    let mut report = |players: [Player; 2], openings: &[Board]| {
        let cells = play(players, openings, options.seed)?.cells();
        anyhow::Ok(writeln!(output, "| {} | {} | {cells} |", players[0].name(), players[1].name())?)
    };
    let (pairs, opponents) = (options.games.div_ceil(2), Opponent::all().take(options.up_to.into()));

    // A beginner meets the console as it comes.
    let empty = vec![Board::new(19, Rule::Freestyle)?; pairs as usize];
    let is_entry = |&opponent: &Opponent| opponent == Opponent::FIRST || opponent.level() == Some(Level::One);
    for opponent in opponents.clone().filter(is_entry) {
        report([Player::Beginner, Player::Rung(opponent)], &empty)?;
    }
    let level = |pair| {
        openings::random(&Board::default(), LEVEL, &mut Rng::stream(options.seed, pair), &mut workspace)
    };
    let level: Vec<Board> = (0..pairs).map(level).collect::<Result<_>>()?;
    opponents
        .clone()
        .skip(1)
        .zip(opponents)
        .try_for_each(|(upper, lower)| report([upper, lower].map(Player::Rung), &level))
}

/// Each opening once with either colour.
fn play(players: [Player; 2], openings: &[Board], seed: u64) -> Result<Tally> {
    let (mut tally, mut rng, mut workspace) = (Tally::default(), Rng::new(seed), vec![0; WORKSPACE_WORDS]);
    for opening in openings {
        let mut half_points = [1; 2];
        for (black, half_points) in half_points.iter_mut().enumerate() {
            let (mut board, seat_of) = (opening.clone(), |stone| (black + stone as usize) % 2);
            while !board.is_over() {
                board.place(match players[seat_of(board.turn())] {
                    Player::Beginner => {
                        beginner::choose(&board, &mut rng).context("the beginner has no move")?
                    }
                    Player::Rung(opponent) => {
                        opponent.search(&board, rng.next_u64()).finish(&mut workspace)?
                    }
                })?;
            }
            if let Some(Outcome::Win(stone)) = board.outcome() {
                *half_points = 2 - 2 * seat_of(stone);
            }
        }
        tally.add_pair(half_points);
    }
    Ok(tally)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_beginner_beats_the_first_opponent_and_seldom_level_1() {
        let empty = vec![Board::new(19, Rule::Freestyle).unwrap(); 500];
        let score = |opponent| play([Player::Beginner, Player::Rung(opponent)], &empty, 1).unwrap().score();
        assert!((0.6..0.8).contains(&score(Opponent::FIRST)));
        assert!(score(Opponent::all().find(|opponent| opponent.level().is_some()).unwrap()) < 0.12);
    }
}
