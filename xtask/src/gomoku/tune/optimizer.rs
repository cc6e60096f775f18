//! Gradient descent by Adam, on weights that share parts.
//!
//! Each weight is its own part plus one part for each group that it belongs to. Own parts decay towards zero,
//! so a weight that the games say little about falls back on what they say about its relatives.

const FIRST_MOMENT_DECAY: f32 = 0.9;
const SECOND_MOMENT_DECAY: f32 = 0.999;

#[derive(Clone, Copy, Default)]
struct Part {
    value: f32,
    gradient: f32,
    mean: f32,
    mean_square: f32,
}

pub(super) struct Optimizer {
    pub(super) weights: Vec<f32>,
    /// The caller adds each example's gradient to this.
    pub(super) gradient: Vec<f32>,
    /// The own parts, then as many for each grouping.
    parts: Vec<Part>,
    /// Which weight each part adds to.
    links: Vec<(usize, usize)>,
    decay: f32,
    steps: i32,
}

impl Optimizer {
    /// Each of `groupings` maps a weight's index to that of the first weight of its group.
    pub(super) fn new(weights: Vec<f32>, groupings: &[&dyn Fn(usize) -> usize], decay: f32) -> Self {
        let count = weights.len();
        let mut parts = vec![Part::default(); count * (1 + groupings.len())];
        let mut links: Vec<_> = (0..count).map(|index| (index, index)).collect();
        for (layer, grouping) in groupings.iter().enumerate() {
            links.extend((0..count).map(|index| ((layer + 1) * count + grouping(index), index)));
        }
        parts.iter_mut().zip(&weights).for_each(|(part, &weight)| part.value = weight);
        Self { weights, gradient: vec![0.0; count], parts, links, decay, steps: 0 }
    }

    /// Moves the weights against the gradient, and clears it.
    pub(super) fn step(&mut self, rate: f32) {
        self.steps += 1;
        for &(part, weight) in &self.links {
            self.parts[part].gradient += self.gradient[weight];
        }
        for part in &mut self.parts[..self.weights.len()] {
            part.gradient += self.decay * part.value;
        }
        let warmth = |decay: f32| 1.0 - decay.powi(self.steps);
        let rate = rate * warmth(SECOND_MOMENT_DECAY).sqrt() / warmth(FIRST_MOMENT_DECAY);
        for part in &mut self.parts {
            // The tiny term keeps idle parts out of the subnormal numbers, which are slow.
            let gradient = std::mem::take(&mut part.gradient) + 1e-15;
            part.mean += (1.0 - FIRST_MOMENT_DECAY) * (gradient - part.mean);
            part.mean_square += (1.0 - SECOND_MOMENT_DECAY) * (gradient * gradient - part.mean_square);
            part.value -= rate * part.mean / (part.mean_square.sqrt() + 1e-3);
        }
        self.weights.fill(0.0);
        self.gradient.fill(0.0);
        for &(part, weight) in &self.links {
            self.weights[weight] += self.parts[part].value;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Optimizer;

    #[test]
    fn a_weight_with_no_examples_follows_its_group() {
        let mut optimizer = Optimizer::new(vec![0.0; 3], &[&|index| index / 2 * 2], 0.5);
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
