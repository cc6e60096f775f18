//! beepcade on a desktop: in a window, in the terminal, or from a script. See `docs/desktop.md`.

mod capture;
#[path = "../common/mod.rs"]
mod common;
#[path = "../common/handheld/mod.rs"]
mod handheld;
mod live;
mod output;
mod own_files;
mod picture;
mod save;
mod session;
mod sound;
mod stop;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use beepcade::AllGames;
use clap::Parser;
use same_file::Handle;

use crate::capture::Outputs;
use crate::common::files;
use crate::handheld::content::Content;
use crate::handheld::edition::{self, Edition};
use crate::handheld::panel;
use crate::handheld::script::Script;
use crate::handheld::setup::Setup;
use crate::handheld::step::Step;
use crate::live::LiveOptions;
use crate::output::Flagged;
use crate::save::{SaveOptions, Saver};
use crate::session::Session;

const AFTER_HELP: &str = "\
Keys: the arrows; B is X, B or Space; A is Z or A; Start is P; Select is Tab; Enter confirms or pauses; Esc quits.
In the window the mouse is touch and its wheel the encoder. Digits write in sudoku.
Music starts off, even with --song: turn it on in a game's pause menu.
A script has one step a line, the buttons held and then milliseconds, such as `none 500` or `left+a 100`.
`touch 40,12 50` is a finger on that pixel, and `turn -3 30` three detents anticlockwise.
A FILE of - is standard input.";

/// Plays beepcade in a window, or in the terminal where there is no display.
#[derive(Debug, Parser)]
#[command(name = "desktop", version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(flatten)]
    setup: Setup,

    #[command(flatten)]
    saving: SaveOptions,

    #[command(flatten)]
    live: LiveOptions,

    /// Play a script with no window, on a simulated clock, then print a line of JSON and exit
    #[arg(long, value_name = "FILE", conflicts_with_all = ["terminal", "scale"])]
    script: Option<PathBuf>,

    #[command(flatten)]
    outputs: Outputs,

    /// Write --picture as the BMP that firmware wants, sized for the board, and exit
    #[arg(long, value_name = "FILE.bmp", requires = "picture", conflicts_with_all = ["script", "save", "Outputs"])]
    export_picture: Option<PathBuf>,
}

fn main() -> ExitCode {
    common::main(run)
}

fn run(arguments: Arguments) -> Result<()> {
    let inputs = inputs(&arguments.setup, &arguments);
    let piped = inputs.iter().filter(|(_, path)| files::is_standard_input(path));
    ensure!(piped.count() <= 1, "only one FILE can be standard input");
    if let (Some(source), Some(path)) = (&arguments.setup.picture, &arguments.export_picture) {
        let bmp = own_files::load_picture(source, &arguments.setup)?;
        output::check(&inputs, &[("export-picture", path)], None)?;
        return output::replace(path, &bmp).with_context(|| files::name(path));
    }
    match &arguments.script {
        Some(path) => {
            let summary = play_script(path, &arguments)?;
            writeln!(io::stdout(), "{summary}").context("standard output")
        }
        None => play_live(&arguments),
    }
}

/// Gives the summary.
fn play_script(path: &Path, arguments: &Arguments) -> Result<String> {
    let script = files::load_text(path, files::MAX_TEXT_BYTES, |text| Ok(Script::parse(&text)?))?;
    let mut setup =
        arguments.setup.clone().or_from_script(script.setup, path.parent().unwrap_or(Path::new("")));
    setup.board.get_or_insert_default();
    setup.seed.get_or_insert_default();
    setup.is_first_edition &= panel::is_first_edition(setup.screen());

    let mut content = Content::load(&setup)?;
    content.dictate(&script.answers);
    let saver = prepare_files(arguments.saving.named(), &mut setup, arguments)?;
    if setup.is_first_edition {
        play_steps(
            Session::<edition::First>::start(&setup, content, &arguments.outputs, saver)?,
            &setup,
            &script.steps,
        )
    } else {
        play_steps(
            Session::<AllGames>::start(&setup, content, &arguments.outputs, saver)?,
            &setup,
            &script.steps,
        )
    }
}

fn play_steps(mut session: Session<impl Edition>, setup: &Setup, steps: &[Step]) -> Result<String> {
    let (missing, screen) = (Step::missing(steps, setup.controls()).join(" or "), setup.screen());
    if !missing.is_empty() {
        let board = setup.board.unwrap_or_default();
        let set = setup.controls.map_or(String::new(), |set| format!(" with controls {set}"));
        common::note(&format!("board {board}{set} has no {missing}, so those presses do nothing"));
    }
    if let Some(at) =
        steps.iter().filter_map(|step| step.reading.touch()).find(|&at| !screen.bounds().contains(at))
    {
        common::note(&format!("touch {},{} is off the screen, so it counts as the nearest edge", at.x, at.y));
    }
    stop::listen()?;
    let played = session.play(steps);
    session.take_notes().iter().for_each(|note| common::note(note));
    let summary = session.summary();
    let ended = if played.is_ok() { session.finish() } else { session.abandon() };
    played.and(ended).map(|()| summary)
}

fn play_live(arguments: &Arguments) -> Result<()> {
    let (mut setup, options) = (arguments.setup.clone(), &arguments.live);
    let content = Content::load(&setup)?;
    let save_path = arguments.saving.named_or_in(dirs::data_dir())?;
    let saver = prepare_files(save_path.as_deref(), &mut setup, arguments)?;
    let (venue, board) = live::open(options, &setup)?;
    setup.board = Some(board);
    setup.seed.get_or_insert_with(common::fresh_seed);
    let session = Session::start(&setup, content, &arguments.outputs, saver)?;
    stop::listen()?;
    live::play(session, venue, &setup, options)
}

fn inputs<'a>(setup: &'a Setup, arguments: &'a Arguments) -> Vec<Flagged<'a>> {
    setup.files().chain(arguments.script.as_deref().map(|path| ("script", path))).collect()
}

/// Checks every file that is to be written. If one is a `save`, it makes what that holds the start of the run.
fn prepare_files(save: Option<&Path>, setup: &mut Setup, arguments: &Arguments) -> Result<Option<Saver>> {
    let outputs: Vec<Flagged<'_>> =
        arguments.outputs.files().chain(save.map(|path| ("save", path))).collect();
    let summary_file = arguments.script.as_ref().and_then(|_| Handle::stdout().ok());
    output::check(&inputs(setup, arguments), &outputs, summary_file)?;

    let Some(path) = save else { return Ok(None) };
    let saver = Saver::open(path).with_context(|| files::name(path))?;
    if let Some(found) = saver.found()
        && setup.save_bytes.replace(found.to_vec()).is_some_and(|scripted| scripted != found)
    {
        common::note(&format!("the run starts from {}, not from the script's own save", files::name(path)));
    }
    Ok(Some(saver))
}
