//! Fits the evaluation network to the worth of each position. This is its twin in floating point.

use anyhow::Result;
use beepcade::Rng;
use beepcade::gomoku::Probe;

use super::super::game::{Game, logistic};
use super::super::optimizer::Optimizer;

const LANES: usize = Probe::LANES;
const HIDDEN: usize = Probe::HIDDEN;
const INPUTS: usize = 2 * LANES;
const MAX_INPUT: f32 = Probe::MAX_INPUT as f32 / Probe::UNIT as f32;

// Where each kind of weight starts, in the order of the file.
const HIDDEN_WEIGHTS: usize = 256 * LANES;
const HIDDEN_BIASES: usize = HIDDEN_WEIGHTS + HIDDEN * INPUTS;
const OUTPUT_WEIGHTS: usize = HIDDEN_BIASES + HIDDEN;
const OUTPUT_BIAS: usize = OUTPUT_WEIGHTS + HIDDEN;

const BATCH: usize = 512;
const RATE: f32 = 0.005;
const DECAY: f32 = 1.0;

struct Example {
    /// Each class and its number of points, for the player to move and for the opponent.
    counts: [Box<[(u8, u8)]>; 2],
    worth: f32,
}

fn examples(games: &[Game]) -> Result<Vec<Example>> {
    let (mut examples, mut workspace) = (Vec::new(), vec![0; beepcade::WORKSPACE_WORDS]);
    for game in games {
        game.replay(&mut workspace, |probe, lesson| {
            let counts = [lesson.turn, lesson.turn.opponent()].map(|stone| {
                let mut counts = [0_u8; 256];
                probe.classes(stone).for_each(|class| counts[usize::from(class)] += 1);
                (0..=u8::MAX).zip(counts).filter(|&(_, count)| count > 0).collect()
            });
            examples.push(Example { counts, worth: lesson.worth });
        })?;
    }
    Ok(examples)
}

fn add_scaled(sums: &mut [f32], terms: &[f32], scale: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * scale);
}

/// The network's values for one example.
struct Pass {
    inputs: [f32; INPUTS],
    hidden: [f32; HIDDEN],
    worth: f32,
}

fn forward(weights: &[f32], example: &Example) -> Pass {
    let mut inputs = [0.0; INPUTS];
    for (sums, counts) in inputs.chunks_exact_mut(LANES).zip(&example.counts) {
        for &(class, count) in counts {
            add_scaled(sums, &weights[usize::from(class) * LANES..][..LANES], count.into());
        }
    }
    let inputs = inputs.map(|sum| sum.clamp(0.0, MAX_INPUT));
    let dot =
        |values: &[f32], start: usize| values.iter().zip(&weights[start..]).map(|(a, b)| a * b).sum::<f32>();
    let hidden: [f32; HIDDEN] = std::array::from_fn(|unit| {
        (weights[HIDDEN_BIASES + unit] + dot(&inputs, HIDDEN_WEIGHTS + unit * INPUTS)).max(0.0)
    });
    Pass { inputs, hidden, worth: logistic(weights[OUTPUT_BIAS] + dot(&hidden, OUTPUT_WEIGHTS)) }
}

/// Adds the gradient of the cross-entropy.
fn backward(Optimizer { weights, gradient, .. }: &mut Optimizer, example: &Example) {
    let pass = forward(weights, example);
    let error = pass.worth - example.worth;
    gradient[OUTPUT_BIAS] += error;
    add_scaled(&mut gradient[OUTPUT_WEIGHTS..], &pass.hidden, error);
    let mut input_errors = [0.0; INPUTS];
    for unit in (0..HIDDEN).filter(|&unit| pass.hidden[unit] > 0.0) {
        let (error, row) = (error * weights[OUTPUT_WEIGHTS + unit], HIDDEN_WEIGHTS + unit * INPUTS);
        gradient[HIDDEN_BIASES + unit] += error;
        add_scaled(&mut gradient[row..][..INPUTS], &pass.inputs, error);
        add_scaled(&mut input_errors, &weights[row..][..INPUTS], error);
    }
    for (error, input) in input_errors.iter_mut().zip(pass.inputs) {
        *error *= f32::from(input > 0.0 && input < MAX_INPUT);
    }
    for (errors, counts) in input_errors.chunks_exact(LANES).zip(&example.counts) {
        for &(class, count) in counts {
            add_scaled(&mut gradient[usize::from(class) * LANES..][..LANES], errors, count.into());
        }
    }
}

fn mean_square_error(weights: &[f32], examples: &[Example]) -> f32 {
    let errors =
        examples.iter().map(|example| f64::from(forward(weights, example).worth - example.worth).powi(2));
    errors.sum::<f64>() as f32 / examples.len() as f32
}

pub(super) fn fit(training: &[Game], held_out: &[Game], epochs: u32) -> Result<Vec<i16>> {
    let (mut training, held_out, mut rng) = (examples(training)?, examples(held_out)?, Rng::new(1));
    let mut random = |size: f32| size * (rng.below(2001) as f32 / 1000.0 - 1.0);
    let weights = (0..=OUTPUT_BIAS).map(|index| match index {
        ..HIDDEN_WEIGHTS if !Probe::is_counted((index / LANES) as u8) => 0.0,
        ..HIDDEN_WEIGHTS => 0.01 + random(0.02),
        HIDDEN_WEIGHTS..HIDDEN_BIASES => random(0.3),
        HIDDEN_BIASES..OUTPUT_WEIGHTS => 0.5,
        _ => {
            if index % 2 == 0 {
                0.5
            } else {
                -0.5
            }
        }
    });
    let families: Vec<usize> = (0..=u8::MAX).map(|class| Probe::family(class).into()).collect();
    let family =
        |index: usize| families.get(index / LANES).map_or(index, |family| family * LANES + index % LANES);
    let mut optimizer = Optimizer::new(weights.collect(), &[&|index| Some(family(index))], DECAY);
    let bar = crate::gomoku::progress_bar(epochs, "passes of the network")?;
    for epoch in 0..epochs {
        rng.shuffle(&mut training);
        for (batch, examples) in training.chunks(BATCH).enumerate() {
            examples.iter().for_each(|example| backward(&mut optimizer, example));
            let done = (epoch as f32 + (batch * BATCH) as f32 / training.len() as f32) / epochs as f32;
            optimizer.step(RATE * (1.0 - done));
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    let error = |examples| mean_square_error(&optimizer.weights, examples);
    println!(
        "network: {} positions, squared error {:.5}, held out {:.5}",
        training.len(),
        error(&training),
        error(&held_out)
    );
    Ok(optimizer.weights.iter().enumerate().map(|(index, &weight)| quantise(index, weight)).collect())
}

/// The limit keeps every sum in the engine's arithmetic within 32 bits.
fn quantise(index: usize, weight: f32) -> i16 {
    let is_in_sum_units = matches!(index, ..HIDDEN_WEIGHTS | HIDDEN_BIASES..OUTPUT_WEIGHTS);
    (weight.clamp(-7.0, 7.0) * if is_in_sum_units { Probe::UNIT } else { Probe::WEIGHT_UNIT } as f32).round()
        as i16
}
