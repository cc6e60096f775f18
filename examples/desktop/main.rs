//! beepcade on a desktop: in a window, in the terminal, or from a script. See `docs/desktop.md`.

mod board;
mod capture;
mod content;
mod files;
mod frame;
mod live;
mod script;
mod session;
mod setup;
mod sound;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use beepcade::Buttons;
use clap::Parser;

use crate::capture::Outputs;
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
}

fn main() -> ExitCode {
    let (result, failure) = match Arguments::try_parse() {
        Ok(arguments) => (run(arguments), ExitCode::FAILURE),
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => (Err(without_usage(&error)), ExitCode::from(2)),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    // With nowhere to say so, the exit code is all that is left.
    let _ = writeln!(io::stderr(), "error: {}", one_line(&error));
    failure
}

/// clap's message, without the paragraphs of advice after it.
fn without_usage(error: &clap::Error) -> anyhow::Error {
    let message = error.to_string();
    let cause = message.split("\n\n").next().unwrap_or_default();
    anyhow!("{} (see --help)", cause.trim().trim_start_matches("error: "))
}

fn one_line(error: &anyhow::Error) -> String {
    let message = format!("{error:#}");
    message.split(char::is_control).map(str::trim).collect::<Vec<&str>>().join(" ")
}

fn run(arguments: Arguments) -> Result<()> {
    let inputs = arguments.setup.files().map(|(_, path)| path).chain(arguments.script.as_deref());
    let piped = inputs.filter(|path| files::is_standard_input(path));
    ensure!(piped.count() <= 1, "only one FILE can be standard input");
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
    let script = files::load_text(path, script::MAX_TEXT_BYTES, |text| Ok(Script::parse(&text)?))?;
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
    // The standard library seeds its hashers from the system's entropy.
    setup.seed.get_or_insert_with(|| RandomState::new().hash_one(()));

    let mut session = Session::start(&setup, content, outputs)?;
    let played = live::play(&mut session, frontend.as_mut());
    played.and(session.finish())
}
