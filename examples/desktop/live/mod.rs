//! Play by a person: the simulated clock is made to follow the real one.

pub(crate) mod cells;
pub(crate) mod keypad;
mod keys;
mod terminal;
mod window;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::Args;
use signal_hook::consts as signals;

use self::keypad::Keypad;
use self::terminal::Terminal;
use self::window::Window;
use crate::board::Board;
use crate::common;
use crate::frame::Frame;
use crate::session::Session;
use crate::sound::Speaker;

const TICK: Duration = Duration::from_millis(1);
/// How often keys are read and the picture is looked at.
const TURN: Duration = Duration::from_millis(4);
/// After a longer stall, the game goes on from where it was.
const MOST_CATCH_UP: Duration = Duration::from_millis(100);
/// A still picture is shown again this often, in case its window was covered or resized.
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

/// A window or a terminal.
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

/// Opens a window, or else the terminal. With no `board` asked for, it picks one that suits.
pub(crate) fn open(options: &LiveOptions, board: Option<Board>) -> Result<(Box<dyn Frontend>, Board)> {
    let mut context = "cannot play in the terminal".to_owned();
    if !options.terminal {
        let board = board.unwrap_or_default();
        match Window::open(board, options.scale) {
            Ok(window) => {
                eprintln!(
                    "{}\nMusic starts off: to turn it on, press Enter in a game and choose Music.",
                    keys::legend(board)
                );
                return Ok((Box::new(window), board));
            }
            Err(error) => context = format!("cannot open a window ({error}) or play in the terminal"),
        }
    }
    let board = board.unwrap_or_else(Terminal::best_board);
    Ok((Box::new(Terminal::open(board).context(context)?), board))
}

/// Plays until the player quits.
pub(crate) fn play(session: &mut Session, frontend: &mut dyn Frontend, options: &LiveOptions) -> Result<()> {
    // Ctrl-C, or closing the terminal, must still leave a save, whole files and a usable terminal.
    let is_stopped = Arc::new(AtomicBool::new(false));
    for signal in [
        signals::SIGINT,
        signals::SIGTERM,
        #[cfg(unix)]
        signals::SIGHUP,
    ] {
        signal_hook::flag::register(signal, Arc::clone(&is_stopped))?;
    }
    follow_real_time(session, frontend, (!options.mute).then(Speaker::open), &is_stopped)
}

pub(crate) fn follow_real_time(
    session: &mut Session,
    frontend: &mut dyn Frontend,
    mut speaker: Option<Speaker>,
    is_stopped: &AtomicBool,
) -> Result<()> {
    let mut keypad = Keypad::default();
    let mut played_to = Instant::now();
    let (mut shown_pixels, mut shown_at) = (0, played_to);

    while !is_stopped.load(Ordering::Relaxed) && frontend.read_keys(&mut keypad)?.is_continue() {
        let now = Instant::now();
        if now - played_to > MOST_CATCH_UP {
            played_to = now - MOST_CATCH_UP;
        }
        while played_to + TICK <= now {
            session.tick(keypad.tick())?;
            if let Some(speaker) = &mut speaker {
                speaker.push(session.tone());
            }
            played_to += TICK;
        }
        if let Some(speaker) = &mut speaker {
            speaker.flush();
        }

        session.take_notes().into_iter().try_for_each(|note| frontend.tell(note))?;
        let frame = session.frame();
        if frame.pixels_sent() != shown_pixels || now - shown_at >= REFRESH {
            frontend.show(frame)?;
            (shown_pixels, shown_at) = (frame.pixels_sent(), now);
        }
        thread::sleep(TURN.saturating_sub(now.elapsed()));
    }
    Ok(())
}
