//! beepcade on a desktop: in a window, in the terminal, or from a script. See `docs/desktop.md`.

mod board;
mod capture;
#[path = "../common/mod.rs"]
mod common;
mod content;
mod frame;
mod live;
mod picture;
mod script;
mod session;
mod setup;
mod sound;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use beepcade::Buttons;
use clap::Parser;

use crate::capture::Outputs;
use crate::common::files;
use crate::content::Content;
use crate::live::LiveOptions;
use crate::script::Script;
use crate::session::Session;
use crate::setup::Setup;

const AFTER_HELP: &str = "\
Keys: the arrows; B is X, B or Space; A is Z or A; Start is Enter; Select is Tab; Esc quits.
Music starts off, even with --song: turn it on in a game's pause menu.
A script has one step a line, the buttons held and then milliseconds, such as `none 500` or `left+a 100`.
A FILE of - is standard input.";

/// Plays beepcade in a window, or in the terminal where there is no display.
#[derive(Debug, Parser)]
#[command(name = "desktop", version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(flatten)]
    setup: Setup,

    #[command(flatten)]
    live: LiveOptions,

    /// Play a script with no window, on a simulated clock, then print a line of JSON and exit
    #[arg(long, value_name = "FILE", conflicts_with_all = ["terminal", "scale"])]
    script: Option<PathBuf>,

    #[command(flatten)]
    outputs: Outputs,

    /// Write --picture as the BMP that firmware wants, sized for the board, and exit
    #[arg(long, value_name = "FILE.bmp", requires = "picture", conflicts_with_all = ["script", "Outputs"])]
    export_picture: Option<PathBuf>,
}

fn main() -> ExitCode {
    common::main(run)
}

fn run(arguments: Arguments) -> Result<()> {
    let inputs = arguments.setup.files().map(|(_, path)| path).chain(arguments.script.as_deref());
    let piped = inputs.filter(|path| files::is_standard_input(path));
    ensure!(piped.count() <= 1, "only one FILE can be standard input");
    if let (Some(source), Some(path)) = (&arguments.setup.picture, &arguments.export_picture) {
        let bmp = content::load_picture(source, &arguments.setup)?;
        let mut file = capture::create(path)?;
        return file.write_all(&bmp).and_then(|()| file.flush()).with_context(|| files::name(path));
    }
    match &arguments.script {
        Some(path) => {
            let summary = play_script(path, arguments.setup, &arguments.outputs)?;
            writeln!(io::stdout(), "{summary}").context("standard output")
        }
        None => play_live(arguments.setup, &arguments.live, &arguments.outputs),
    }
}

/// Gives the summary.
fn play_script(path: &Path, flags: Setup, outputs: &Outputs) -> Result<String> {
    let script = files::load_text(path, files::MAX_TEXT_BYTES, |text| Ok(Script::parse(&text)?))?;
    let mut setup = flags.or_from_script(script.setup, path.parent().unwrap_or(Path::new("")));
    let board = *setup.board.get_or_insert_default();
    setup.seed.get_or_insert_default();

    let mut session = Session::start(&setup, Content::load(&setup)?, outputs)?;
    let missing = script.steps.iter().fold(Buttons::NONE, |used, step| used | step.buttons) - board.buttons();
    if !missing.is_empty() {
        eprintln!("note: board {board} has no {}, so those presses do nothing", script::spell(missing));
    }
    let played = session.play(&script.steps);
    let summary = session.summary();
    played.and(session.finish()).map(|()| summary)
}

fn play_live(mut setup: Setup, options: &LiveOptions, outputs: &Outputs) -> Result<()> {
    let content = Content::load(&setup)?;
    let (mut frontend, board) = live::open(options, setup.board)?;
    setup.board = Some(board);
    setup.seed.get_or_insert_with(common::fresh_seed);

    let mut session = Session::start(&setup, content, outputs)?;
    let played = live::play(&mut session, frontend.as_mut(), options);
    played.and(session.finish())
}
