//! Play by a person, in a window or in the terminal.

pub(crate) mod cells;
pub(crate) mod keyboard;
pub(crate) mod keys;
pub(crate) mod mouse;
mod pace;
mod terminal;
pub(crate) mod window;

use std::ops::ControlFlow;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::Args;
use winit::event_loop::EventLoop;

use self::pace::Pacer;
use self::terminal::Terminal;
use crate::handheld::board::Board;
use crate::handheld::frame::Frame;
use crate::handheld::keypad::Keypad;
use crate::handheld::setup::Setup;
use crate::session::Session;
use crate::sound::Speaker;
use crate::{common, stop};

/// A still picture is shown again this often, in case its terminal was resized.
const REFRESH: Duration = Duration::from_millis(100);

#[derive(Args, Clone, Debug)]
pub(crate) struct LiveOptions {
    /// Play in the terminal
    #[arg(long)]
    terminal: bool,

    /// Window pixels for each panel pixel [default: as many as fit in 960x720]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=8))]
    scale: Option<u8>,

    /// Play no sound; --wav still gets it
    #[arg(long)]
    mute: bool,
}

/// Where the game is played.
pub(crate) enum Venue {
    Window(Box<EventLoop<()>>),
    Terminal(Terminal),
}

/// The terminal, or a stand-in for it, as [`follow_real_time`] sees it. A window's loop is the system's own.
pub(crate) trait Frontend {
    /// Passes on the keys that came since the last call, and breaks if the player quits.
    fn read_keys(&mut self, keypad: &mut Keypad) -> Result<ControlFlow<()>>;
    fn show(&mut self, frame: &Frame) -> Result<()>;

    /// Tells the player of something that does not end the game.
    fn tell(&mut self, note: String) -> Result<()> {
        common::note(&note);
        Ok(())
    }
}

/// Finds a display, or else opens the terminal. With no board asked for, it picks one that suits.
pub(crate) fn open(options: &LiveOptions, setup: &Setup) -> Result<(Venue, Board)> {
    let no_window = match (!options.terminal).then(window::connect) {
        Some(Ok(display)) => return Ok((Venue::Window(Box::new(display)), setup.board.unwrap_or_default())),
        Some(Err(error)) => Some(format!("cannot open a window ({error})")),
        None => None,
    };
    let board = setup.board.unwrap_or_else(Terminal::best_board);
    let controls = Setup { board: Some(board), ..setup.clone() }.controls();
    let mut terminal = Terminal::open(board, controls).with_context(|| match &no_window {
        Some(problem) => format!("{problem} or play in the terminal"),
        None => "cannot play in the terminal".into(),
    })?;
    // With no display at all, the terminal is no surprise.
    if let Some(problem) = no_window.filter(|_| std::env::var_os("DISPLAY").is_some()) {
        terminal.tell(problem)?;
    }
    Ok((Venue::Terminal(terminal), board))
}

/// Plays until the player quits, and finishes the session.
pub(crate) fn play(mut session: Session, venue: Venue, setup: &Setup, options: &LiveOptions) -> Result<()> {
    let speaker = (!options.mute).then(Speaker::open);
    let mut terminal = match venue {
        Venue::Window(display) => {
            return window::play(*display, session, Pacer::new(speaker), setup, options.scale);
        }
        Venue::Terminal(terminal) => terminal,
    };
    let played = follow_real_time(&mut session, &mut terminal, speaker);
    let untold = session.take_notes();
    let finished = session.finish();
    drop(terminal);
    untold.iter().for_each(|note| common::note(note));
    played.and(finished)
}

pub(crate) fn follow_real_time(
    session: &mut Session,
    frontend: &mut dyn Frontend,
    speaker: Option<Speaker>,
) -> Result<()> {
    let mut pacer = Pacer::new(speaker);
    let (mut shown_pixels, mut shown_at) = (0, Instant::now());
    while !stop::is_asked() && frontend.read_keys(&mut pacer.keypad)?.is_continue() {
        let next_turn = pacer.catch_up(session)?;
        session.take_notes().into_iter().try_for_each(|note| frontend.tell(note))?;
        let frame = session.frame();
        if frame.pixels_sent() != shown_pixels || shown_at.elapsed() >= REFRESH {
            frontend.show(frame)?;
            (shown_pixels, shown_at) = (frame.pixels_sent(), Instant::now());
        }
        thread::sleep(next_turn.saturating_duration_since(Instant::now()));
    }
    Ok(())
}
