//! The gomoku AI's workshop: matches that measure it, and the tuner that makes its weights.

pub(crate) mod contest;
mod openings;
pub(crate) mod tune;

use anyhow::Result;
use beepcade::gomoku::{Board, Limits, Search, Spot};
use indicatif::{ProgressBar, ProgressStyle};

/// Runs a search to its end.
fn think(board: &Board, limits: Limits, seed: u64, workspace: &mut [u32]) -> Result<(Spot, Search)> {
    let mut search = Search::new(board, limits, seed);
    Ok((search.finish(workspace)?, search))
}

/// Drawn only on a terminal.
fn progress_bar(length: u32, unit: &str) -> Result<ProgressBar> {
    let style =
        ProgressStyle::with_template(&format!("{{bar:30}} {{pos}}/{{len}} {unit}, {{eta}} left  {{msg}}"))?;
    Ok(ProgressBar::new(length.into()).with_style(style))
}
