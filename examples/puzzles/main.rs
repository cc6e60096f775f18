//! Solves and makes puzzles on the command line: `cargo run --release --example puzzles -- --help`.

#[path = "../common/mod.rs"]
mod common;
mod slide;
mod sudoku;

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
    common::main(|arguments: Arguments| match arguments.command.run(&mut io::stdout().lock()) {
        // The reader has all it wants, as with `| head`.
        Err(error) if error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe) => Ok(()),
        result => result,
    })
}
