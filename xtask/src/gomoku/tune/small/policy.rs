//! Fits the policy, so that the move the search chose is the most promising one.

use anyhow::Result;
use beepcade::gomoku::Probe;

use super::super::game::Game;
use super::super::optimizer::Optimizer;

const GAMES_PER_BATCH: usize = 16;
const CLASS_FEATURES: usize = 2;
const ALL_FEATURES: usize = 5;
const RATE: f32 = 0.03;
const DECAY: f32 = 0.02;

#[derive(Default)]
struct Tally {
    positions: u32,
    /// The positions in which the most promising move was the search's.
    hits: u32,
    cross_entropy: f64,
}

/// Adds the gradient of the softmax cross-entropy in each position of `game`, by the first `used` features.
fn learn(
    optimizer: &mut Optimizer,
    game: &Game,
    workspace: &mut [u32],
    used: usize,
    tally: &mut Tally,
) -> Result<()> {
    let mut moves = Vec::new();
    game.replay(workspace, |probe, lesson| {
        let mut best = None;
        moves.clear();
        probe.for_each_move(|spot, features| {
            if spot == lesson.best {
                best = Some(moves.len());
            }
            moves.push((
                features,
                features[..used].iter().map(|&feature| optimizer.weights[feature]).sum::<f32>().exp(),
            ));
        });
        // In a lost position the search only puts off the end.
        let Some(best) = best.filter(|_| !lesson.is_lost) else {
            return;
        };
        let total: f32 = moves.iter().map(|(_, odds)| odds).sum();
        for (index, (features, odds)) in moves.iter().enumerate() {
            let error = odds / total - f32::from(index == best);
            features[..used].iter().for_each(|&feature| optimizer.gradient[feature] += error);
        }
        tally.positions += 1;
        tally.hits += u32::from(moves.iter().all(|&(_, odds)| odds <= moves[best].1));
        tally.cross_entropy -= f64::from(moves[best].1 / total).ln();
    })
}

pub(super) fn fit(training: &[Game], held_out: &[Game], epochs: u32) -> Result<Vec<i16>> {
    let families: Vec<usize> = (0..=u8::MAX).map(|class| Probe::family(class).into()).collect();
    let in_any_context = |index| index % Probe::FEATURES;
    let family = |index| match in_any_context(index) {
        feature @ ..512 => index - feature % 256 + families[feature % 256],
        _ => index,
    };
    let weights = vec![0.0; Probe::CONTEXTS * Probe::FEATURES];
    let mut optimizer = Optimizer::new(
        weights,
        &[&|index| Some(in_any_context(index)), &|index| Some(in_any_context(family(index)))],
        DECAY,
    );
    let mut workspace = vec![0; beepcade::WORKSPACE_WORDS];
    let batches = epochs * training.len().div_ceil(GAMES_PER_BATCH) as u32;
    let bar = crate::gomoku::progress_bar(batches, "batches of the policy")?;
    for (games, batch) in training.chunks(GAMES_PER_BATCH).cycle().zip(0..batches) {
        // The engine sifts moves by their classes alone, so those must say what they can before the rest does.
        let used = if batch < batches / 4 { CLASS_FEATURES } else { ALL_FEATURES };
        games
            .iter()
            .try_for_each(|game| learn(&mut optimizer, game, &mut workspace, used, &mut Tally::default()))?;
        optimizer.step(RATE * (1.0 - batch as f32 / batches as f32));
        bar.inc(1);
    }
    bar.finish_and_clear();
    let mut tally = Tally::default();
    held_out
        .iter()
        .try_for_each(|game| learn(&mut optimizer, game, &mut workspace, ALL_FEATURES, &mut tally))?;
    let mean = |total: f64| total / f64::from(tally.positions);
    let (hits, cross_entropy) = (100.0 * mean(tally.hits.into()), mean(tally.cross_entropy));
    println!(
        "policy: first guess right in {hits:.1}% of held-out positions, cross-entropy {cross_entropy:.4}"
    );
    Ok(optimizer
        .weights
        .iter()
        .map(|weight| (weight * Probe::POLICY_UNIT as f32).round().clamp(-127.0, 127.0) as i16)
        .collect())
}
