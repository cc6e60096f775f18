//! Developer commands, run as `cargo xtask COMMAND`. Each part has its own, and none uses another.

mod art;
mod firmware;
mod gomoku;
mod project;
mod web;

use std::process::ExitCode;

use clap::Parser;

/// Developer commands for beepcade.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    #[command(flatten)]
    Firmware(firmware::Command),
    #[command(flatten)]
    Gomoku(gomoku::Command),
    #[command(flatten)]
    Art(art::Command),
    #[command(flatten)]
    Web(web::Command),
}

fn main() -> ExitCode {
    common::main(|command| match command {
        Command::Firmware(command) => command.run(),
        Command::Gomoku(command) => command.run(),
        Command::Art(command) => command.run(),
        Command::Web(command) => command.run(),
    })
}
