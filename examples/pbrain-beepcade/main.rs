//! The gomoku AI as a Gomocup engine, for Piskvork, c-gomoku-cli and `cargo xtask match`.

#![cfg_attr(not(feature = "gomoku-large"), allow(dead_code, reason = "some limits are the large engine's"))]

mod allowance;
mod command;
#[path = "../common/mod.rs"]
mod common;
mod doubt;
mod ending;
mod engine;
#[cfg(feature = "gomoku-large")]
mod large;
mod player;
mod position;
mod session;
mod small;
mod swap2;
mod timer;

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc;
use std::thread;
use std::time::Instant;

use anyhow::Result;
use beepcade::gomoku::Level;
use clap::Parser;

use crate::command::{Command, MAX_BEST, MAX_THREADS};
use crate::engine::Engine;
use crate::player::Player;
use crate::session::{Response, Session};
use crate::small::Small;

/// Commands that may be read ahead while the engine thinks: ten full boards.
const BACKLOG: usize = 4096;

/// beepcade's gomoku AI. It speaks the Gomocup protocol on standard input and output.
#[derive(Parser)]
#[command(name = "pbrain-beepcade", version)]
struct Options {
    /// Play the small engine as that console level, 1 to 5 [default: full strength within the limits given].
    #[arg(long, allow_negative_numbers = true)]
    level: Option<Level>,
    /// Play the small engine in this much memory, from 12 KB to 1 GB. The RP2040 firmware, and --level, give it 48.
    #[arg(long, value_name = "KB")]
    #[arg(value_parser = clap::value_parser!(u32).range(12..=1 << 20), allow_negative_numbers = true)]
    ram: Option<u32>,
    /// Threads for the large engine, until INFO thread_num says otherwise.
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=i64::from(MAX_THREADS)))]
    threads: u16,
    /// Weights for the large engine from `cargo xtask tune`, in place of the built-in ones.
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "ram"])]
    network: Option<PathBuf>,
    /// Fix the seed that varies the levels' play and the Swap2 openings.
    #[arg(long)]
    seed: Option<u64>,
    /// Report the depth, score, nodes and principal variation of each search in a MESSAGE.
    #[arg(long)]
    verbose: bool,
    /// The same for this many best moves, which share the time.
    #[arg(long, value_name = "N", conflicts_with_all = ["level", "ram"], allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=i64::from(MAX_BEST)))]
    best: Option<u8>,
}

impl Options {
    fn engine(&self) -> Result<Box<dyn Engine>> {
        #[cfg(feature = "gomoku-large")]
        if self.level.is_none() && self.ram.is_none() {
            return Ok(Box::new(large::Large::new(large::network(self.network.as_deref())?)));
        }
        anyhow::ensure!(self.network.is_none(), "--network needs the cargo feature `gomoku-large`");
        let words = self.ram.map_or(beepcade::WORKSPACE_WORDS, |kilobytes| kilobytes as usize * 256);
        Ok(Box::new(Small::new(self.level, words)))
    }

    fn session(&self) -> Result<Session> {
        let seed = self.seed.unwrap_or_else(common::fresh_seed);
        let mut player = Player::new(self.engine()?, seed, self.best.unwrap_or(self.verbose.into()));
        player.threads = self.threads;
        Ok(Session::new(player))
    }
}

/// Answers commands until `END` or the end of the input.
fn serve(mut session: Session, input: impl Read + Send + 'static, mut output: impl Write) -> io::Result<()> {
    let (sender, commands) = mpsc::sync_channel(BACKLOG);
    let ending = session.ending.clone();
    // Never joined, since it may be waiting for a line when the output fails.
    thread::spawn(move || {
        let mut input = BufReader::new(input);
        while let Some(line) = read_line(&mut input).transpose() {
            let (command, arrived) = (line.map(|line| command::parse(&line)), Instant::now());
            let is_last = matches!(command, Ok(Ok(Command::End)) | Err(_));
            if is_last {
                ending.announce(arrived);
            }
            if sender.send((command, arrived)).is_err() || is_last {
                break;
            }
        }
    });
    let mut answered = Instant::now();
    for (command, arrived) in commands {
        // A script sends its commands all at once, and means each to have its time.
        match session.respond(command?, arrived.max(answered)) {
            Response::Silence => {}
            Response::Text(text) => {
                // In one write, and timed before it, since the manager may run the moment that it has a line.
                answered = Instant::now();
                output.write_all((text + "\n").as_bytes()).and_then(|()| output.flush())?;
            }
            Response::Exit => break,
        }
    }
    Ok(())
}

/// Of a line that is too long, only enough to tell that it is.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    for byte in input.bytes() {
        match byte? {
            b'\n' | b'\r' => return Ok(Some(line)),
            byte if line.len() <= command::MAX_LINE => line.push(byte),
            _ => {}
        }
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}

fn main() -> ExitCode {
    common::main(|options: Options| match serve(options.session()?, io::stdin(), io::stdout().lock()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    })
}

#[cfg(test)]
mod tests;
