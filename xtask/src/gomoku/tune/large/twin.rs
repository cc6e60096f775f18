//! The large network's twin in floating point, forwards and backwards.

use beepcade::gomoku::LargeProbe as Layout;

use super::super::game::logistic;
use super::example::Example;
use super::row::{LANES, Row};

const UNIT: f32 = (1 << Layout::UNIT_BITS) as f32;
const MAX_POINT: f32 = Layout::MAX_POINT as f32 / UNIT;
const MAX_WINDOW: f32 = Layout::MAX_WINDOW as f32 / UNIT;
/// With infinity, the comparison is not vectorised.
const UNBOUNDED: f32 = 1e9;
/// A sum enters the dense layers in their finer unit.
const SUM_SCALE: f32 = UNIT / (1 << Layout::DENSE_BITS) as f32;
/// How much the policy's loss counts beside the score's.
pub(super) const POLICY_SHARE: f32 = 0.2;

/// What one colour's half of the network held, and the gradients there. Cells that are not in use are zero.
struct Half {
    points: Vec<Row>,
    point_errors: Vec<Row>,
    windows: Vec<Row>,
    gathered: Vec<Row>,
    gathered_errors: Vec<Row>,
}

/// The network's values for the latest example.
pub(super) struct Twin {
    halves: [Half; 2],
    pools: [Row; Layout::POOLS],
    hidden: Row,
    second: Row,
    queries: [Row; 2],
    pub(super) log_odds: f32,
    /// For each of the example's moves.
    pub(super) chances: Vec<f32>,
}

#[inline(always)]
fn dense(inputs: &[Row], weights: &[Row], bias: Row) -> Row {
    // Two sums, since each addition waits for the one before.
    let mut sums = [bias, Row::ZERO];
    for (input, weights) in inputs.iter().zip(weights.as_chunks::<LANES>().0) {
        for lane in (0..LANES).step_by(2) {
            sums = [sums[0] + weights[lane] * input.0[lane], sums[1] + weights[lane + 1] * input.0[lane + 1]];
        }
    }
    sums[0] + sums[1]
}

/// Adds the gradient of the weights that begin at row `first`, and gives that of their `input`.
#[inline(always)]
fn dense_backwards(input: Row, error: Row, first: usize, weights: &[Row], gradient: &mut [Row]) -> Row {
    let mut input_error = Row::ZERO;
    for lane in (0..LANES).filter(|&lane| input.0[lane] > 0.0) {
        gradient[first + lane] += error * input.0[lane];
        input_error.0[lane] = (error * weights[first + lane]).sum();
    }
    input_error
}

impl Twin {
    pub(super) fn new() -> Self {
        let cells = || vec![Row::ZERO; Layout::CELLS];
        let half = || Half {
            points: cells(),
            point_errors: cells(),
            windows: Vec::new(),
            gathered: cells(),
            gathered_errors: cells(),
        };
        let (halves, zero) = ([half(), half()], Row::ZERO);
        Self {
            halves,
            pools: [zero; _],
            hidden: zero,
            second: zero,
            queries: [zero; 2],
            log_odds: 0.0,
            chances: Vec::new(),
        }
    }

    /// Judges the `example`, and adds the gradient of both cross-entropies if there is a `gradient` to add to.
    #[inline(always)]
    pub(super) fn pass(&mut self, weights: &[Row], example: &Example, gradient: Option<&mut [Row]>) {
        self.forwards(weights, example);
        if let Some(gradient) = gradient {
            self.backwards(weights, example, gradient);
        }
        for half in &mut self.halves {
            for &(cell, _) in &example.points {
                (half.points[usize::from(cell)], half.gathered_errors[usize::from(cell)]) =
                    (Row::ZERO, Row::ZERO);
            }
        }
    }

    #[inline(always)]
    fn forwards(&mut self, weights: &[Row], example: &Example) {
        for side in 0..2 {
            let pools = self.halves[side].forwards(weights, example, side);
            self.pools[3 * side..][..3].copy_from_slice(&pools);
        }
        let bias = weights[Layout::HIDDEN_BIASES + example.role];
        self.hidden = dense(&self.pools, &weights[Layout::HIDDEN..], bias).max(Row::ZERO);
        self.second =
            dense(&[self.hidden], &weights[Layout::SECOND..], weights[Layout::SECOND_BIAS]).max(Row::ZERO);
        self.log_odds = (self.second * weights[Layout::OUTPUT]).sum();
        for side in 0..2 {
            let first = Layout::QUERIES + side * LANES;
            self.queries[side] =
                dense(&[self.hidden], &weights[first..], weights[Layout::QUERY_BIASES + side]);
        }
        self.chances.clear();
        let mut top = f32::MIN;
        for cell in example.moves.iter().copied().map(usize::from) {
            let [own, other] = &mut self.halves;
            (own.gathered[cell], other.gathered[cell]) =
                (own.gathered[cell].max(Row::ZERO), other.gathered[cell].max(Row::ZERO));
            let promise =
                (own.gathered[cell] * self.queries[0] + other.gathered[cell] * self.queries[1]).sum();
            self.chances.push(promise);
            top = top.max(promise);
        }
        // The floor keeps gradients out of the subnormal numbers.
        self.chances.iter_mut().for_each(|chance| *chance = (*chance - top).max(-20.0).exp());
        let total: f32 = self.chances.iter().sum();
        self.chances.iter_mut().for_each(|chance| *chance /= total);
    }

    #[inline(always)]
    fn backwards(&mut self, weights: &[Row], example: &Example, gradient: &mut [Row]) {
        let error = logistic(self.log_odds) - example.worth;
        gradient[Layout::OUTPUT] += self.second * error;
        let error = (weights[Layout::OUTPUT] * error).through(self.second, UNBOUNDED);
        gradient[Layout::SECOND_BIAS] += error;
        let mut hidden_error = dense_backwards(self.hidden, error, Layout::SECOND, weights, gradient);
        for side in 0..if example.best.is_some() { 2 } else { 0 } {
            let (half, mut query_error) = (&mut self.halves[side], Row::ZERO);
            for (index, (&cell, chance)) in example.moves.iter().zip(&self.chances).enumerate() {
                let error = POLICY_SHARE * (chance - f32::from(example.best == Some(index)));
                let gathered = half.gathered[usize::from(cell)];
                query_error += gathered * error;
                half.gathered_errors[usize::from(cell)] =
                    (self.queries[side] * error).through(gathered, UNBOUNDED);
            }
            gradient[Layout::QUERY_BIASES + side] += query_error;
            hidden_error +=
                dense_backwards(self.hidden, query_error, Layout::QUERIES + side * LANES, weights, gradient);
        }
        gradient[Layout::HIDDEN_BIASES + example.role] += hidden_error;
        for side in 0..2 {
            let mut errors = [Row::ZERO; 3];
            for (pool, error) in (3 * side..).zip(&mut errors) {
                *error = dense_backwards(
                    self.pools[pool],
                    hidden_error,
                    Layout::HIDDEN + pool * LANES,
                    weights,
                    gradient,
                );
            }
            self.halves[side].backwards(
                weights,
                (example, side),
                (errors, self.pools[3 * side + 2]),
                gradient,
            );
        }
    }
}

impl Half {
    /// Gives the three pools.
    #[inline(always)]
    fn forwards(&mut self, weights: &[Row], example: &Example, side: usize) -> [Row; 3] {
        let (mut points, mut windows, mut most) = (Row::ZERO, Row::ZERO, Row::ZERO);
        for &(cell, ref rows) in &example.points {
            let mut sum = Row::ZERO;
            for &row in &rows[side] {
                sum += weights[usize::from(row)];
            }
            let point = sum.activated(MAX_POINT);
            (self.points[usize::from(cell)], self.gathered[usize::from(cell)]) = (point, point);
            points += point;
        }
        self.windows.clear();
        for &(first, cells) in &example.windows[side] {
            let weights = &weights[usize::from(first)..][..Layout::ROWS_PER_WINDOW];
            let mut sum = weights[0];
            for place in 0..5 {
                sum += self.points[usize::from(cells[place])] * weights[1 + place];
            }
            let window = sum.activated(MAX_WINDOW);
            for place in 0..5 {
                self.gathered[usize::from(cells[place])] += window * weights[6 + place];
            }
            self.windows.push(window);
            (windows, most) = (windows + window, most.max(window));
        }
        [points * SUM_SCALE, windows * SUM_SCALE, most]
    }

    #[inline(always)]
    fn backwards(
        &mut self,
        weights: &[Row],
        (example, side): (&Example, usize),
        (errors, most): ([Row; 3], Row),
        gradient: &mut [Row],
    ) {
        for &(cell, _) in &example.points {
            self.point_errors[usize::from(cell)] =
                self.gathered_errors[usize::from(cell)] + errors[0] * SUM_SCALE;
        }
        let mut most_error = errors[2];
        for (&(first, cells), &window) in example.windows[side].iter().zip(&self.windows) {
            let weights = &weights[usize::from(first)..][..Layout::ROWS_PER_WINDOW];
            let gradient = &mut gradient[usize::from(first)..][..Layout::ROWS_PER_WINDOW];
            // The first window that reaches the maximum takes its gradient.
            let share = most_error * window.zip(most, |window, most| if window == most { 1.0 } else { 0.0 });
            most_error = most_error.zip(share, |left, taken| left - taken);
            let mut error = errors[1] * SUM_SCALE + share;
            for place in 0..5 {
                let gathered_error = self.gathered_errors[usize::from(cells[place])];
                error += gathered_error * weights[6 + place];
                gradient[6 + place] += gathered_error * window;
            }
            let error = error.through(window, MAX_WINDOW);
            gradient[0] += error;
            for place in 0..5 {
                gradient[1 + place] += error * self.points[usize::from(cells[place])];
                self.point_errors[usize::from(cells[place])] += error * weights[1 + place];
            }
        }
        for &(cell, ref rows) in &example.points {
            let error =
                self.point_errors[usize::from(cell)].through(self.points[usize::from(cell)], MAX_POINT);
            for &row in &rows[side] {
                gradient[usize::from(row)] += error;
            }
        }
    }
}
