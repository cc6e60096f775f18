//! Fits the large network to the worth and the best move of each position.

mod example;
mod file;
mod kin;
pub(super) mod margins;
mod row;
mod twin;

use anyhow::Result;
use beepcade::Rng;
use beepcade::gomoku::{LargeProbe as Layout, Network};
use fearless_simd::{Level, dispatch};

use self::example::Example;
use self::row::{LANES, Row};
use self::twin::Twin;
use super::game::{Game, logistic};
use super::optimizer::Optimizer;

/// So many games are mixed at a time. All of them would not fit the memory.
const GAMES_PER_MIX: usize = 1000;
const BATCH: usize = 512;
/// The rate from random weights, and from a network that already plays.
const RATES: [f32; 2] = [0.008, 0.004];
/// The rate rises over this many batches, or the first ones would leave units dead.
const WARM_UP: f32 = 100.0;
/// The dense layers move this much more slowly, for the same reason.
const DENSE_PACE: f32 = 0.25;
const DECAY: f32 = 0.15;
const FAINT: f32 = 0.03;

fn examples(games: &[Game]) -> Result<Vec<Example>> {
    let (mut examples, mut workspace) = (Vec::new(), vec![0; beepcade::WORKSPACE_WORDS]);
    for game in games {
        game.replay(&mut workspace, |probe, lesson| examples.push(Example::new(probe, &lesson)))?;
    }
    Ok(examples)
}

/// The optimizer's weights are the changes to those at the `start`, so what the games do not touch stays.
struct Trainer {
    start: Vec<Row>,
    optimizer: Optimizer<LANES>,
    /// As the file will hold them, so that the fit allows for the rounding.
    weights: Vec<Row>,
    gradient: Vec<Row>,
    twin: Twin,
}

impl Trainer {
    fn new(network: Option<Network<'_>>) -> Self {
        let groups = kin::groups();
        let start = network.map_or_else(|| kin::random_weights(&groups), file::weights);
        let [first, second, third] = [0, 1, 2].map(|grouping| {
            let groups = &groups;
            move |row: usize| groups[row][grouping]
        });
        let mut optimizer = Optimizer::new(vec![0.0; start.len() * LANES], &[&first, &second, &third], DECAY);
        optimizer.faint = FAINT;
        Self {
            weights: start.clone(),
            gradient: vec![Row::ZERO; start.len()],
            start,
            optimizer,
            twin: Twin::new(),
        }
    }

    #[inline(always)]
    fn learn(&mut self, batch: &[Example], rate: f32) {
        for example in batch {
            self.twin.pass(&self.weights, example, Some(&mut self.gradient));
        }
        for (sum, row) in self.optimizer.gradient.as_chunks_mut().0.iter_mut().zip(&mut self.gradient) {
            *sum = std::mem::replace(row, Row::ZERO).0;
        }
        self.optimizer.step(rate);
        for (row, &change) in self.optimizer.weights.as_chunks().0.iter().enumerate() {
            let pace = if row < Layout::HIDDEN_BIASES { 1.0 } else { DENSE_PACE };
            self.weights[row] = file::rounded(row, self.start[row] + Row(change) * pace);
        }
    }

    fn report(&mut self, games: &[Game]) -> Result<String> {
        let (mut positions, mut square_error, mut choices, mut hits, mut cross_entropy) =
            (0.0, 0.0, 0.0, 0.0, 0.0);
        for example in examples(&games[..games.len().min(2 * GAMES_PER_MIX)])? {
            self.twin.pass(&self.weights, &example, None);
            positions += 1.0;
            square_error += f64::from(logistic(self.twin.log_odds) - example.worth).powi(2);
            if let Some(best) = example.best.map(|best| self.twin.chances[best]) {
                choices += 1.0;
                hits += f64::from(self.twin.chances.iter().all(|&chance| chance <= best));
                cross_entropy -= f64::from(best).ln();
            }
        }
        let (error, hits, cross_entropy) =
            (square_error / positions, 100.0 * hits / choices, cross_entropy / choices);
        Ok(format!(
            "squared error {error:.5}, first guess right in {hits:.1}%, cross-entropy {cross_entropy:.4}"
        ))
    }
}

/// The bytes of a network that goes on from the one at the `start`, or from random weights.
pub(super) fn fit(
    start: Option<Network<'_>>,
    training: &mut [Game],
    held_out: &[Game],
    epochs: u32,
) -> Result<Vec<u8>> {
    let (mut trainer, mut rng, level) = (Trainer::new(start), Rng::new(1), Level::new());
    println!("held out, before: {}", trainer.report(held_out)?);
    let mixes = epochs * training.len().div_ceil(GAMES_PER_MIX) as u32;
    let (bar, mut steps) = (crate::gomoku::progress_bar(mixes, "thousand games")?, 0.0);
    for _ in 0..epochs {
        rng.shuffle(training);
        for games in training.chunks(GAMES_PER_MIX) {
            let mut examples = examples(games)?;
            rng.shuffle(&mut examples);
            for (index, batch) in examples.chunks(BATCH).enumerate() {
                let done =
                    (bar.position() as f32 + (index * BATCH) as f32 / examples.len() as f32) / mixes as f32;
                steps += 1.0;
                let rate = RATES[usize::from(start.is_some())] * (1.0 - done) * (steps / WARM_UP).min(1.0);
                dispatch!(level, _ => trainer.learn(batch, rate));
            }
            bar.inc(1);
        }
    }
    bar.finish_and_clear();
    println!("held out, after:  {}", trainer.report(held_out)?);
    println!("fitted to:        {}", trainer.report(&training[..training.len().min(GAMES_PER_MIX)])?);
    Ok(file::write(&trainer.weights, start.map_or(Layout::SMALL_MARGINS, file::margins)))
}

#[cfg(test)]
mod tests;
