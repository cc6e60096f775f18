//! Between the twin's weights and the engine's file.

use beepcade::gomoku::{LargeProbe as Layout, Network};

use super::row::{LANES, Row};

pub(in super::super) type Margins = [i32; Layout::SMALL_MARGINS.len()];

/// What 1 is stored as in this row, and the most that can be stored.
#[inline(always)]
fn unit_and_limit(row: usize) -> (f32, f32) {
    let (bits, limit) = match row {
        // Six of these are added up.
        ..Layout::WINDOWS => (Layout::FINE_BITS, i16::MAX / 6),
        Layout::HIDDEN_BIASES.. => (Layout::DENSE_BITS, i16::MAX / 4),
        _ if (row - Layout::WINDOWS).is_multiple_of(Layout::ROWS_PER_WINDOW) => {
            (Layout::UNIT_BITS + Layout::WEIGHT_BITS, i16::MAX)
        }
        _ => (Layout::WEIGHT_BITS, Layout::MAX_WEIGHT),
    };
    ((1 << bits) as f32, limit.into())
}

/// The nearest weights that the file can hold in this `row`.
#[inline(always)]
pub(super) fn rounded(row: usize, weights: Row) -> Row {
    let (unit, limit) = unit_and_limit(row);
    (weights * unit).zip(Row::ZERO, |weight, _| weight.round_ties_even().max(-limit).min(limit))
        * unit.recip()
}

/// Where a weight's two bytes lie in the file.
fn place(row: usize, lane: usize) -> usize {
    2 * match row.checked_sub(Layout::HIDDEN) {
        Some(input) if row < Layout::MARGINS => (row - input % 2) * LANES + 2 * lane + input % 2,
        _ => row * LANES + lane,
    }
}

fn get(network: Network<'_>, row: usize, lane: usize) -> i16 {
    let bytes = &network.as_bytes()[place(row, lane)..];
    i16::from_le_bytes([bytes[0], bytes[1]])
}

pub(super) fn weights(network: Network<'_>) -> Vec<Row> {
    let row =
        |row| Row(std::array::from_fn(|lane| f32::from(get(network, row, lane)) / unit_and_limit(row).0));
    (0..Layout::MARGINS).map(row).collect()
}

pub(super) fn margins(network: Network<'_>) -> Margins {
    std::array::from_fn(|lane| get(network, Layout::MARGINS, lane).into())
}

pub(super) fn write(weights: &[Row], margins: Margins) -> Vec<u8> {
    let mut bytes = vec![0; place(Layout::MARGINS, 0)];
    for (row, &weights) in weights.iter().enumerate() {
        for (lane, weight) in (rounded(row, weights) * unit_and_limit(row).0).0.into_iter().enumerate() {
            bytes[place(row, lane)..][..2].copy_from_slice(&(weight as i16).to_le_bytes());
        }
    }
    with_margins(&bytes, margins)
}

/// A whole file with the weights that `bytes` begin with.
pub(super) fn with_margins(bytes: &[u8], margins: Margins) -> Vec<u8> {
    let mut bytes = bytes[..place(Layout::MARGINS, 0)].to_vec();
    bytes.extend(margins.into_iter().flat_map(|margin| (margin as i16).to_le_bytes()));
    bytes.resize(place(Layout::MARGINS + 1, 0), 0);
    bytes.extend(Layout::trailer(&bytes));
    bytes
}
