//! One line of the Gomocup protocol, read with no I/O and no state.

use std::fmt;
use std::time::Duration;

use beepcade::gomoku::{Board, Rule, Search, Spot};

/// In bytes. The longest real line is `INFO folder` with a path.
pub(crate) const MAX_LINE: usize = 8192;
pub(crate) const MAX_THREADS: u16 = 256;
pub(crate) const MAX_BEST: u8 = 32;
pub(crate) const STONE_FORM: &str = "a stone is X,Y,1 for the engine's or X,Y,2 for the opponent's";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Owner {
    Engine,
    Opponent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// A blank line, or an `INFO` that means nothing to this engine.
    Nothing,
    Start(u8),
    Restart,
    Begin,
    Turn(Spot),
    /// Stones follow, up to `DONE`.
    List(Purpose),
    /// After `SWAP2BOARD` it has no owner.
    Stone(Spot, Option<Owner>),
    Done,
    Takeback(Spot),
    /// A move, after a report of so many best ones.
    Best(u8),
    /// What it sets, or why that cannot be obeyed.
    Info(Key, Result<Info, &'static str>),
    About,
    End,
}

/// What a list of stones is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Move,
    /// They only become the position.
    SetUp,
    Swap2,
}

/// The name of an `INFO` that this engine knows.
pub(crate) type Key = &'static str;

/// `None` stands for no limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Info {
    TurnTime(Duration),
    MatchTime(Option<Duration>),
    TimeLeft(Duration),
    MaxBytes(Option<u64>),
    MaxNodes(Option<u32>),
    Rule(Rule),
    Threads(u16),
}

/// Displays as the protocol's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Unknown,
    Error(&'static str),
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown => formatter.write_str("UNKNOWN command"),
            Self::Error(cause) => write!(formatter, "ERROR {cause}"),
        }
    }
}

/// Letter case, spaces, the line ending and a byte-order mark make no difference.
pub(crate) fn parse(line: &[u8]) -> Result<Command, Refusal> {
    let is_cut = line.len() > MAX_LINE;
    let line = String::from_utf8_lossy(line).to_ascii_lowercase();
    let line = line.trim_start_matches('\u{feff}').trim();
    let (word, rest) = split_word(line);
    if word == "info" {
        let (key, value) = split_word(rest);
        return Ok(parse_info(key, if is_cut { "" } else { value }));
    }
    if is_cut {
        return Err(Refusal::Error("the line is longer than 8192 bytes"));
    }
    if line.starts_with(|first: char| first.is_ascii_digit() || first == '-') {
        return parse_stone(line);
    }
    let bare = |command| {
        if rest.is_empty() { Ok(command) } else { Err(Refusal::Error("this command takes no argument")) }
    };
    match word {
        "" => Ok(Command::Nothing),
        "start" => parse_size(rest).map(Command::Start),
        "rectstart" => match rest.split_once(',') {
            Some((width, height)) if width.trim() == height.trim() => parse_size(width).map(Command::Start),
            _ => Err(Refusal::Error("the board must be square")),
        },
        "restart" => bare(Command::Restart),
        "begin" => bare(Command::Begin),
        "turn" => parse_spot(rest).map(Command::Turn),
        "board" => bare(Command::List(Purpose::Move)),
        "yxboard" => bare(Command::List(Purpose::SetUp)),
        "swap2board" => bare(Command::List(Purpose::Swap2)),
        "yxnbest" => match rest.parse() {
            Ok(count @ 1..=MAX_BEST) => Ok(Command::Best(count)),
            _ => Err(Refusal::Error("YXNBEST takes a number of moves from 1 to 32")),
        },
        "done" => bare(Command::Done),
        "takeback" => parse_spot(rest).map(Command::Takeback),
        "about" => bare(Command::About),
        "end" => Ok(Command::End),
        _ => Err(Refusal::Unknown),
    }
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn parse_size(text: &str) -> Result<u8, Refusal> {
    let size = text.trim().parse().ok().filter(|size| (Board::MIN_SIZE..=Board::MAX_SIZE).contains(size));
    size.ok_or(Refusal::Error("the board size must be from 5 to 20"))
}

fn parse_spot(text: &str) -> Result<Spot, Refusal> {
    let spot = |(x, y): (&str, &str)| Some(Spot::new(x.trim().parse().ok()?, y.trim().parse().ok()?));
    text.split_once(',').and_then(spot).ok_or(Refusal::Error("a point is X,Y on the board, counted from 0"))
}

fn parse_stone(line: &str) -> Result<Command, Refusal> {
    match line.rsplit_once(',').map(|(spot, owner)| (parse_spot(spot), owner.trim())) {
        Some((Ok(spot), "1")) => Ok(Command::Stone(spot, Some(Owner::Engine))),
        Some((Ok(spot), "2")) => Ok(Command::Stone(spot, Some(Owner::Opponent))),
        _ => parse_spot(line).map(|spot| Command::Stone(spot, None)).map_err(|_| Refusal::Error(STONE_FORM)),
    }
}

fn parse_info(key: &str, value: &str) -> Command {
    let number = value.parse::<u64>().map_err(|_| "it takes a whole number from 0 up");
    let limit = number.map(|number| (number > 0).then_some(number));
    let (key, info) = match key {
        "timeout_turn" => ("timeout_turn", number.map(Duration::from_millis).map(Info::TurnTime)),
        "timeout_match" => {
            ("timeout_match", limit.map(|limit| Info::MatchTime(limit.map(Duration::from_millis))))
        }
        // The protocol lets the time left go below zero.
        "time_left" if value.parse::<i64>().is_ok_and(i64::is_negative) => {
            ("time_left", Ok(Info::TimeLeft(Duration::ZERO)))
        }
        "time_left" => ("time_left", number.map(Duration::from_millis).map(Info::TimeLeft)),
        "max_memory" => ("max_memory", limit.and_then(max_bytes)),
        "max_node" => (
            "max_node",
            limit.map(|limit| Info::MaxNodes(limit.map(|nodes| nodes.try_into().unwrap_or(u32::MAX)))),
        ),
        "rule" => ("rule", number.and_then(rule).map(Info::Rule)),
        // More than it can use do no harm, and 0 leaves the choice to the engine.
        "thread_num" => {
            ("thread_num", number.map(|count| Info::Threads(count.clamp(1, MAX_THREADS.into()) as u16)))
        }
        _ => return Command::Nothing,
    };
    Command::Info(key, info)
}

fn max_bytes(limit: Option<u64>) -> Result<Info, &'static str> {
    match limit {
        Some(bytes) if bytes < 4 * Search::MIN_WORKSPACE_WORDS as u64 => {
            Err("the engine needs at least 12288 bytes")
        }
        _ => Ok(Info::MaxBytes(limit)),
    }
}

fn rule(flags: u64) -> Result<Rule, &'static str> {
    match flags {
        0 => Ok(Rule::Freestyle),
        1 => Ok(Rule::ExactlyFive),
        // Renju includes exactly five for black.
        4 | 5 => Ok(Rule::Renju),
        _ => Err("the rules are 0 (freestyle), 1 (exactly five) and 4 (renju)"),
    }
}
