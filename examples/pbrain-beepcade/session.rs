//! The engine's side of a conversation with a manager.

use std::collections::BTreeMap;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use beepcade::gomoku::{Board, Rule};

use crate::allowance::Allowance;
use crate::command::{Command, Info, Key, Owner, Purpose, Refusal, STONE_FORM};
use crate::doubt::Doubt;
use crate::ending::{Abandoned, Ending};
use crate::player::Player;
use crate::position::Position;
use crate::timer::Timer;

pub(crate) enum Response {
    Silence,
    Text(String),
    Exit,
}

/// Where the conversation stands between `BOARD` and `DONE`.
enum Listing {
    Closed,
    Open(Purpose, Box<Position>),
    /// A line was refused, and the rest is skipped.
    Failed,
}

pub(crate) struct Session {
    player: Player,
    allowance: Allowance,
    rule: Rule,
    /// `None` before `START`.
    position: Option<Position>,
    listing: Listing,
    /// Each `INFO` that cannot be obeyed, and why. A manager reads no answer until it asks for a move.
    objections: BTreeMap<Key, &'static str>,
    /// When the command in hand began to cost time.
    asked: Instant,
    pub(crate) ending: Ending,
}

impl Session {
    pub(crate) fn new(player: Player) -> Self {
        Self {
            player,
            allowance: Allowance::DEFAULT,
            rule: Rule::Freestyle,
            position: None,
            listing: Listing::Closed,
            objections: BTreeMap::new(),
            asked: Instant::now(),
            ending: Ending::default(),
        }
    }

    /// A move's time counts from when it was `asked` for. A refused command leaves the position as it was.
    pub(crate) fn respond(&mut self, line: Result<Command, Refusal>, asked: Instant) -> Response {
        self.asked = asked;
        let is_listed = matches!(line, Ok(Command::Stone(..)) | Err(_));
        if is_listed && matches!(self.listing, Listing::Failed) {
            return Response::Silence;
        }
        let refusal = match line.map(|command| self.obey(command)) {
            Ok(Ok(response)) => return response,
            Ok(Err(error)) if error.is::<Abandoned>() => return Response::Exit,
            Ok(Err(error)) => format!("ERROR {error}"),
            Err(refusal) => refusal.to_string(),
        };
        if is_listed && matches!(self.listing, Listing::Open(..)) {
            self.listing = Listing::Failed;
        }
        Response::Text(refusal)
    }

    fn obey(&mut self, command: Command) -> Result<Response> {
        let ok = || Response::Text("OK".to_owned());
        if !matches!(command, Command::Nothing | Command::Stone(..) | Command::Done | Command::Info(..)) {
            self.listing = Listing::Closed;
        }
        Ok(match command {
            Command::Nothing => Response::Silence,
            Command::Start(size) => {
                self.start(Board::new(size, self.rule)?);
                ok()
            }
            Command::Restart => {
                self.start(self.position()?.empty);
                ok()
            }
            Command::Begin => self.answer(self.position()?, Player::play)?,
            Command::Turn(spot) => {
                let mut position = self.position()?;
                position.add(spot, Owner::Opponent)?;
                self.answer(position, Player::play)?
            }
            Command::Best(count) => self.answer(self.position()?, |player, position, timer| {
                player.play_best_of(count, position, timer)
            })?,
            Command::List(purpose) => {
                // If there is no board yet, the stones that follow get no errors of their own.
                self.listing = Listing::Failed;
                self.listing = Listing::Open(purpose, Position::new(self.position()?.empty).into());
                Response::Silence
            }
            Command::Stone(spot, owner) => {
                match (&mut self.listing, owner) {
                    (Listing::Open(Purpose::Swap2, position), None) => position.add_in_turn(spot)?,
                    (Listing::Open(Purpose::Swap2, _), _) => bail!("after SWAP2BOARD a stone is X,Y"),
                    (Listing::Open(_, position), _) => position.add(spot, owner.context(STONE_FORM)?)?,
                    _ => bail!("stones are listed between BOARD and DONE"),
                }
                Response::Silence
            }
            Command::Done => match std::mem::replace(&mut self.listing, Listing::Closed) {
                Listing::Closed => bail!("DONE comes after BOARD"),
                Listing::Open(Purpose::Move, position) => self.answer(*position, Player::play)?,
                Listing::Open(Purpose::Swap2, position) => self.answer(*position, Player::swap2)?,
                Listing::Open(Purpose::SetUp, position) => {
                    self.position = Some(*position);
                    Response::Silence
                }
                Listing::Failed => Response::Silence,
            },
            Command::Takeback(spot) => {
                let mut position = self.position()?;
                position.remove(spot)?;
                self.position = Some(position);
                ok()
            }
            Command::Info(key, Ok(info)) => {
                self.objections.remove(key);
                self.take_note(info);
                Response::Silence
            }
            Command::Info(key, Err(cause)) => {
                self.objections.insert(key, cause);
                Response::Silence
            }
            Command::About => {
                Response::Text(format!("name=\"beepcade\", version=\"{}\"", env!("CARGO_PKG_VERSION")))
            }
            Command::End => Response::Exit,
        })
    }

    /// A copy, to be kept only if the command succeeds.
    fn position(&self) -> Result<Position> {
        self.position.clone().context("START comes first")
    }

    fn start(&mut self, empty: Board) {
        self.position = Some(Position::new(empty));
        self.allowance.start_game();
        self.player.last_score = None;
    }

    fn take_note(&mut self, info: Info) {
        match info {
            Info::TurnTime(time) => self.allowance.turn_time = time,
            Info::MatchTime(time) => self.allowance.match_time = Some(time),
            Info::TimeLeft(time) => self.allowance.set_time_left(time),
            Info::MaxBytes(bytes) => self.allowance.max_bytes = bytes,
            Info::MaxNodes(nodes) => self.player.max_nodes = nodes.unwrap_or(u32::MAX),
            Info::Threads(count) => self.player.threads = count,
            Info::Rule(rule) => self.rule = rule,
        }
    }

    /// Any move would break a rule or a memory limit that was refused, so those stand until they are replaced.
    fn raise_objections(&mut self) -> Result<()> {
        let causes: Vec<String> =
            self.objections.iter().map(|(key, cause)| format!("INFO {key}: {cause}")).collect();
        self.objections.retain(|&key, _| matches!(key, "rule" | "max_memory"));
        ensure!(causes.is_empty(), causes.join("; "));
        Ok(())
    }

    /// Has the player `decide` on its answer, and keeps `position` as that leaves it.
    fn answer(
        &mut self,
        mut position: Position,
        decide: impl FnOnce(&mut Player, &mut Position, &mut Timer<'_>) -> Result<String>,
    ) -> Result<Response> {
        self.raise_objections()?;
        position.empty = Board::new(position.empty.size(), self.rule)?;
        let doubt = Doubt::new(self.player.last_score);
        let mut timer = Timer::new(&mut self.allowance, &self.ending, self.asked, doubt);
        let text = decide(&mut self.player, &mut position, &mut timer)?;
        self.position = Some(position);
        self.allowance.spend(self.asked.elapsed());
        Ok(Response::Text(text))
    }
}
