//! Which rows of the network are alike, so that rare ones can learn from common ones, and where they start.

use beepcade::Rng;
use beepcade::gomoku::{LargeProbe as Layout, Probe};

use super::row::Row;

/// A row's groups in three groupings. The first is its nearest kin.
pub(super) type Groups = [Option<usize>; 3];

pub(super) fn groups() -> Vec<Groups> {
    let mut groups = vec![[None; 3]; Layout::MARGINS];
    // A side is known by the pattern that it makes with a wall.
    let (mut wall_after, mut wall_before) = (Vec::new(), Vec::new());
    for side in 0..=u8::MAX {
        wall_after.push(Layout::pattern(side, u8::MAX).0);
        wall_before.push(Layout::pattern(u8::MAX, side).0);
    }
    for [before, after] in (0..=u16::MAX).map(u16::to_le_bytes) {
        let (row, shapes) = Layout::pattern(before, after);
        let sides = [wall_after[usize::from(before)], wall_before[usize::from(after)]];
        groups[row] = [shapes.into(), sides[0].min(sides[1]), sides[0].max(sides[1])].map(Some);
    }
    for (index, groups) in groups[Layout::CLASSES..Layout::WINDOWS].iter_mut().enumerate() {
        let (first, class) = (Layout::CLASSES + (index & 256), index as u8);
        *groups = [Some(first + usize::from(Probe::family(class))), Some(first + usize::from(class)), None];
    }
    for (index, groups) in groups[Layout::WINDOWS..Layout::HIDDEN_BIASES].iter_mut().enumerate() {
        let (kind, part) = (index / Layout::ROWS_PER_WINDOW, index % Layout::ROWS_PER_WINDOW);
        let (stones, ends) =
            ((kind & 0b101_1110).count_ones() as usize, (kind & 0b010_0001).count_ones() as usize);
        let alike = Layout::WINDOWS + 3 * stones + part.div_ceil(5);
        *groups = [Some(alike), Some(alike + 32 * ends), None];
    }
    groups
}

/// Weights to start from. Nearest kin start alike.
pub(super) fn random_weights(groups: &[Groups]) -> Vec<Row> {
    let row = |(row, groups): (usize, &Groups)| {
        let (mean, spread) = match row {
            ..Layout::WINDOWS => (0.0, 0.15),
            Layout::WINDOWS..Layout::HIDDEN_BIASES => match (row - Layout::WINDOWS) % Layout::ROWS_PER_WINDOW
            {
                0 => (0.05, 0.1),
                1..6 => (0.15, 0.4),
                _ => (0.0, 0.25),
            },
            Layout::HIDDEN_BIASES..Layout::QUERY_BIASES => (0.2, 0.0),
            Layout::QUERY_BIASES..Layout::HIDDEN => (0.0, 0.35),
            Layout::HIDDEN..Layout::SECOND => (0.0, 0.15),
            Layout::SECOND..Layout::QUERIES => (0.0, 0.25),
            _ => (0.0, 0.03),
        };
        let mut rng = Rng::stream(1, groups[0].unwrap_or(row) as u32);
        Row(std::array::from_fn(|_| mean + spread * (rng.below(2001) as f32 / 1000.0 - 1.0)))
    };
    groups.iter().enumerate().map(row).collect()
}
