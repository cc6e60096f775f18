//! An outside engine, spoken to in the Gomocup protocol.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use beepcade::gomoku::{Board, Rule, Spot};

/// Beyond its time, an engine gets this long before it counts as hung. Overruns are reported, not punished.
const PATIENCE: Duration = Duration::from_secs(20);
/// How long to wait for an answer to `ABOUT` before asking again.
const PING_INTERVAL: Duration = Duration::from_millis(20);
/// The time a move that is announced when only the nodes should count.
const AMPLE_MILLISECONDS: u32 = 600_000;

#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub(super) milliseconds: u32,
    /// 0 for no limit.
    pub(super) nodes: u32,
}

impl Terms {
    fn time(self) -> u32 {
        if self.nodes > 0 { AMPLE_MILLISECONDS } else { self.milliseconds }
    }
}

pub(super) struct Engine {
    pub(super) command: String,
    terms: Terms,
    process: Option<Process>,
}

impl Engine {
    pub(super) fn new(command: &str, terms: Terms) -> Self {
        Self { command: command.to_owned(), terms, process: None }
    }

    /// Each game gets a new process, so that nothing carries over from the last.
    pub(super) fn start(&mut self, board: &Board) -> Result<()> {
        let process = self.process.insert(Process::spawn(&self.command)?);
        process.send(&format!("ABOUT\nSTART {}\n", board.size()))?;
        let mut answers_about = false;
        process.answer(PATIENCE, |line| {
            answers_about |= is_about(line);
            (line == "OK").then_some(())
        })?;
        process.answers_about = answers_about;
        let rule = match board.rule() {
            Rule::ExactlyFive => 1,
            Rule::Renju => 4,
            _ => 0,
        };
        let time = self.terms.time();
        // Not every engine takes 0 to mean that the game has no time limit.
        process.send(&format!(
            "INFO rule {rule}\nINFO timeout_turn {time}\nINFO timeout_match {}\n",
            i32::MAX
        ))?;
        if self.terms.nodes > 0 {
            process.send(&format!("INFO max_node {}\n", self.terms.nodes))?;
        }
        Ok(())
    }

    /// Its move, and how long it took.
    pub(super) fn choose(&mut self, board: &Board) -> Result<(Spot, Duration)> {
        let process = self.process.as_mut().context("the engine is not running")?;
        let request = match (board.last_move(), process.has_moved) {
            (None, _) => "BEGIN\n".to_owned(),
            (Some(Spot { x, y }), true) => {
                process.wait_until_listening()?;
                format!("TURN {x},{y}\n")
            }
            (Some(_), false) => {
                let owner = |spot| if board.get(spot) == Some(board.turn()) { 1 } else { 2 };
                let stones: String =
                    board.moves().map(|spot| format!("{},{},{}\n", spot.x, spot.y, owner(spot))).collect();
                format!("BOARD\n{stones}DONE\n")
            }
        };
        let start = Instant::now();
        process.send(&format!("INFO time_left {}\n{request}", i32::MAX))?;
        let spot = process.answer(Duration::from_millis(self.terms.time().into()) + PATIENCE, |line| {
            let (x, y) = line.split_once(',')?;
            Some(Spot::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
        })?;
        process.has_moved = true;
        Ok((spot, start.elapsed()))
    }
}

struct Process {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    answers_about: bool,
    has_moved: bool,
}

fn is_about(line: &str) -> bool {
    line.contains("=\"") && !line.starts_with("MESSAGE")
}

impl Process {
    fn spawn(command: &str) -> Result<Self> {
        // A path with spaces in it is one word.
        let words =
            if Path::new(command).is_file() { vec![command] } else { command.split_whitespace().collect() };
        let (program, arguments) = words.split_first().context("the command is empty")?;
        let spawned =
            Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.context("it cannot be started")?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("it has no pipes")?;
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).trim().to_owned()))
        });
        Ok(Self { child, input, lines, answers_about: false, has_moved: false })
    }

    fn send(&mut self, text: &str) -> Result<()> {
        self.input.write_all(text.as_bytes()).map_err(|_| anyhow!("it has exited"))
    }

    /// Some engines drop a command that arrives the instant after their move.
    fn wait_until_listening(&mut self) -> Result<()> {
        let start = Instant::now();
        while self.answers_about && start.elapsed() < PATIENCE {
            self.send("ABOUT\n")?;
            if self.answer(PING_INTERVAL, |line| is_about(line).then_some(())).is_ok() {
                break;
            }
        }
        Ok(())
    }

    /// Skips the engine's chatter until a line that `read` accepts.
    fn answer<T>(&self, patience: Duration, mut read: impl FnMut(&str) -> Option<T>) -> Result<T> {
        let deadline = Instant::now() + patience;
        loop {
            let line = match self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(line) if Instant::now() < deadline => line,
                Err(RecvTimeoutError::Disconnected) => bail!("it has exited"),
                _ => bail!("it gave no answer in {patience:?}"),
            };
            ensure!(!line.starts_with("ERROR"), "it said: {line}");
            if let Some(answer) = read(&line) {
                return Ok(answer);
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Its output closes when it obeys; one that does not is killed. Failures mean it is gone already.
        _ = self.send("END\n");
        _ = self.answer(Duration::from_secs(1), |_| None::<()>);
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
