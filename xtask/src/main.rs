//! Developer commands, run as `cargo xtask COMMAND`.

mod budgets;
#[path = "../../examples/common/mod.rs"]
mod common;
mod emulate;
mod firmware;
mod gomoku;
mod packages;
mod pictures;

use std::process::ExitCode;

use clap::Parser;

/// Developer commands for beepcade.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Build every firmware, write flashable images to target/firmware/, and check their sizes.
    Firmware,
    /// Play every firmware in its emulator, compare it with the host, and check its timing.
    Emulate(emulate::Options),
    /// Paint the sliding puzzle's built-in pictures again.
    Pictures,
    /// Play two gomoku levels or two Gomocup engines against each other, and print the score and Elo.
    Match(gomoku::contest::Options),
    /// Regenerate the gomoku weights from self-play.
    Tune(gomoku::tune::Options),
}

fn main() -> ExitCode {
    common::main(|command| match command {
        Command::Firmware => firmware::run(),
        Command::Emulate(options) => emulate::run(&options),
        Command::Pictures => pictures::run(),
        Command::Match(options) => gomoku::contest::run(&options),
        Command::Tune(options) => gomoku::tune::run(&options),
    })
}
