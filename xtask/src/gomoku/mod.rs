//! The gomoku lab: matches that measure it, the tuner that makes its weights, and the setter of its problems.

mod contest;
mod openings;
mod problems;
mod tune;

use anyhow::Result;
use beepcade::gomoku::{Board, Limits, Search, Spot};
use indicatif::{ProgressBar, ProgressStyle};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Play two gomoku levels or two Gomocup engines against each other, and print the score and Elo.
    Match(contest::Options),
    /// Play each opponent of the gomoku ladder against the one below, and a beginner against the first.
    Ladder(contest::ladder::Options),
    /// Regenerate the gomoku problems from self-play.
    Problems(problems::Options),
    /// Regenerate the gomoku weights from self-play.
    Tune(tune::Options),
}

impl Command {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Self::Match(options) => contest::run(&options, &mut std::io::stdout()),
            Self::Ladder(options) => contest::ladder::run(&options),
            Self::Problems(options) => problems::run(&options),
            Self::Tune(options) => tune::run(&options),
        }
    }
}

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
