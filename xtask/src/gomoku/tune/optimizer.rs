//! Gradient descent by Adam, on rows of `WIDTH` weights that share parts.
//!
//! Each row is its own part plus one part for each group that it belongs to. Own parts decay towards zero,
//! so a row that the games say little about falls back on what they say about its relatives.

use std::collections::HashMap;

const FIRST_MOMENT_DECAY: f32 = 0.9;
const SECOND_MOMENT_DECAY: f32 = 0.999;

#[derive(Clone, Copy)]
struct Part<const WIDTH: usize> {
    value: [f32; WIDTH],
    gradient: [f32; WIDTH],
    mean: [f32; WIDTH],
    mean_square: [f32; WIDTH],
}

/// A row's group, by any number that no other group of this grouping has.
pub(super) type Grouping<'a> = &'a dyn Fn(usize) -> Option<usize>;

pub(super) struct Optimizer<const WIDTH: usize = 1> {
    pub(super) weights: Vec<f32>,
    /// The caller adds each example's gradient to this.
    pub(super) gradient: Vec<f32>,
    /// A gradient below this moves its weight more slowly, so that a rare one is not blown up to full size.
    pub(super) faint: f32,
    /// The own parts, then those of the groups.
    parts: Vec<Part<WIDTH>>,
    /// Which row each part adds to.
    links: Vec<(usize, usize)>,
    decay: f32,
    steps: i32,
}

#[inline(always)]
fn add<const WIDTH: usize>(sums: &mut [f32; WIDTH], terms: [f32; WIDTH]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}

impl<const WIDTH: usize> Optimizer<WIDTH> {
    pub(super) fn new(weights: Vec<f32>, groupings: &[Grouping<'_>], decay: f32) -> Self {
        let part = |value| Part { value, gradient: [0.0; _], mean: [0.0; _], mean_square: [0.0; _] };
        let mut parts: Vec<_> = weights.as_chunks().0.iter().copied().map(part).collect();
        let (rows, mut groups) = (parts.len(), HashMap::new());
        let mut links: Vec<_> = (0..rows).map(|row| (row, row)).collect();
        for (layer, grouping) in groupings.iter().enumerate() {
            for (row, group) in (0..rows).filter_map(|row| Some((row, grouping(row)?))) {
                let next = rows + groups.len();
                links.push((*groups.entry((layer, group)).or_insert(next), row));
            }
        }
        parts.resize(rows + groups.len(), part([0.0; _]));
        Self { gradient: vec![0.0; weights.len()], weights, faint: 1e-3, parts, links, decay, steps: 0 }
    }

    /// Moves the weights against the gradient, and clears it.
    #[inline(always)]
    pub(super) fn step(&mut self, rate: f32) {
        self.steps += 1;
        for &(part, row) in &self.links {
            add(&mut self.parts[part].gradient, self.gradient.as_chunks().0[row]);
        }
        let warmth = |decay: f32| 1.0 - decay.powi(self.steps);
        let rate = rate * warmth(SECOND_MOMENT_DECAY).sqrt() / warmth(FIRST_MOMENT_DECAY);
        let (rows, faint) = (self.weights.len() / WIDTH, self.faint);
        for (index, Part { value, gradient, mean, mean_square }) in self.parts.iter_mut().enumerate() {
            let decay = if index < rows { self.decay } else { 0.0 };
            for lane in 0..WIDTH {
                // The tiny term keeps idle parts out of the subnormal numbers, which are slow.
                let gradient = std::mem::take(&mut gradient[lane]) + decay * value[lane] + 1e-15;
                mean[lane] += (1.0 - FIRST_MOMENT_DECAY) * (gradient - mean[lane]);
                mean_square[lane] += (1.0 - SECOND_MOMENT_DECAY) * (gradient * gradient - mean_square[lane]);
                value[lane] -= rate * mean[lane] / (mean_square[lane].sqrt() + faint);
            }
        }
        self.weights.fill(0.0);
        self.gradient.fill(0.0);
        for &(part, row) in &self.links {
            add(&mut self.weights.as_chunks_mut().0[row], self.parts[part].value);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Optimizer;

    #[test]
    fn a_weight_with_no_examples_follows_its_group() {
        let mut optimizer = <Optimizer>::new(vec![0.0; 3], &[&|index| Some(index / 2)], 0.5);
        for _ in 0..3000 {
            optimizer.gradient[0] = optimizer.weights[0] - 2.0;
            optimizer.step(0.01);
        }
        assert_eq!(
            optimizer.weights.iter().map(|weight| (weight * 10.0).round()).collect::<Vec<_>>(),
            [20.0, 20.0, 0.0]
        );
    }
}
