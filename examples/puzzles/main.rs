//! Solves and makes puzzles on the command line: `cargo run --release --example puzzles -- --help`.

mod input;
mod slide;
mod sudoku;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

/// Solves and makes beepcade's puzzles. Prints one line for each puzzle.
#[derive(Parser)]
#[command(name = "puzzles", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print `unique SOLUTION`, `multiple` or `none` for each jigsaw sudoku in a file
    SudokuSolve(sudoku::Solve),
    /// Print new jigsaw sudokus as `GIVENS REGIONS SOLUTION`
    SudokuNew(sudoku::New),
    /// Print the gap's moves as `UDLR` letters, `solved` or `unsolvable` for each sliding puzzle in a file
    SlideSolve(slide::Solve),
    /// Print shuffled sliding puzzles, row by row with 0 for the gap
    SlideNew(slide::New),
}

impl Command {
    fn run(&self, output: &mut impl Write) -> Result<()> {
        match self {
            Self::SudokuSolve(command) => command.run(output),
            Self::SudokuNew(command) => command.run(output),
            Self::SlideSolve(command) => command.run(output),
            Self::SlideNew(command) => command.run(output),
        }
    }
}

fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return report_usage(&error),
    };
    match arguments.command.run(&mut io::stdout().lock()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all it wants, as with `| head`.
        Err(error) if error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("puzzles: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Prints help in full, but a mistake as one line.
fn report_usage(error: &clap::Error) -> ExitCode {
    if !error.use_stderr() || error.kind() == clap::error::ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
    {
        error.exit();
    }
    let message = error.to_string();
    let cause: Vec<&str> = message.lines().take_while(|line| !line.is_empty()).map(str::trim).collect();
    eprintln!("puzzles: {} (see --help)", cause.join(" ").trim_start_matches("error: "));
    ExitCode::from(2)
}

/// A seed for when the user gives none.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
