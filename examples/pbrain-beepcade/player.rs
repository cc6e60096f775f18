//! Searches become answers.

use anyhow::{Context, Result, bail};
use beepcade::Rng;
use beepcade::gomoku::{SearchError, Spot};

use crate::command::Owner;
use crate::engine::{Engine, Finding, Question};
use crate::position::Position;
use crate::swap2;
use crate::timer::Timer;

pub(crate) struct Player {
    engine: Box<dyn Engine>,
    rng: Rng,
    /// How many of the best moves to report with each one that is played.
    reported: u8,
    pub(crate) threads: u16,
    pub(crate) max_nodes: u32,
    /// At its latest move in this game.
    pub(crate) last_score: Option<i16>,
}

impl Player {
    pub(crate) fn new(engine: Box<dyn Engine>, seed: u64, reported: u8) -> Self {
        Self { engine, rng: Rng::new(seed), reported, threads: 1, max_nodes: u32::MAX, last_score: None }
    }

    /// Adds its move to `position`, and returns the answer.
    pub(crate) fn play(&mut self, position: &mut Position, timer: &mut Timer<'_>) -> Result<String> {
        self.play_best_of(self.reported, position, timer)
    }

    /// The same, after a message for each of the `count` best moves.
    pub(crate) fn play_best_of(
        &mut self,
        count: u8,
        position: &mut Position,
        timer: &mut Timer<'_>,
    ) -> Result<String> {
        let (mut findings, mut excluded) = (Vec::new(), Vec::new());
        for parts in (1..=count.max(1)).rev() {
            timer.share_out(parts.into());
            let found = self.search(position, &excluded, timer);
            // Only forbidden points are left. The protocol has no pass, and a manager waits on after an error.
            if let Err(error) = &found
                && error.downcast_ref() == Some(&SearchError::GameOver)
                && let Some(spot) = position.first_empty_point()
            {
                position.add(spot, Owner::Engine)?;
                return Ok(spot.to_string());
            }
            let Some(finding) = found? else { break };
            excluded.push(finding.spot);
            findings.push((timer.elapsed(), finding));
            if timer.is_spent {
                break;
            }
        }
        // A later search may see more than the first.
        findings.sort_by_key(|(_, finding)| -finding.score);
        let reported = findings.iter().take(count.into());
        let messages: String = reported.map(|(elapsed, finding)| finding.message(*elapsed)).collect();
        let (_, best) = findings.first().context("there is no move")?;
        position.add(best.spot, Owner::Engine)?;
        self.last_score = Some(best.score);
        Ok(format!("{messages}{}", best.spot))
    }

    /// Offers an opening, or picks a colour in one. It never adds two stones, which would only hand the pick back.
    pub(crate) fn swap2(&mut self, position: &mut Position, timer: &mut Timer<'_>) -> Result<String> {
        match position.len() {
            0 => {
                let mut rng = Rng::new(self.rng.next_u64());
                *position = swap2::level_opening(&position.empty, &mut rng, |opening, parts| {
                    timer.share_out(parts);
                    let finding = if timer.is_spent { None } else { self.search(opening, &[], timer)? };
                    Ok(finding.map(|finding| finding.score))
                })?;
                // If the opponent plays on, it is as white.
                position.swap_sides();
                Ok(position.stones().map(|(spot, _)| spot.to_string()).collect::<Vec<_>>().join(" "))
            }
            3 | 5 => {
                let mut as_white = position.clone();
                let answer = self.play(&mut as_white, timer)?;
                if self.last_score.take() >= Some(0) {
                    *position = as_white;
                    return Ok(answer);
                }
                position.swap_sides();
                let messages = answer.trim_end_matches(|letter| letter != '\n');
                Ok(format!("{messages}SWAP"))
            }
            _ => bail!("SWAP2BOARD takes no stones, three or five"),
        }
    }

    fn search(
        &mut self,
        position: &Position,
        excluded: &[Spot],
        timer: &mut Timer<'_>,
    ) -> Result<Option<Finding>> {
        let (max_nodes, threads, seed) = (self.max_nodes, self.threads, self.rng.next_u64());
        self.engine.search(&Question { position, max_nodes, seed, excluded, threads }, timer)
    }
}
