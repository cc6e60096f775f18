//! Presses become moves, and the computer answers.

mod answers;
mod bans;
#[cfg(feature = "gomoku-large")]
mod legend;
mod problems;
mod review;
mod save;
mod study;
mod warnings;

use super::engine::{
    self, Blunder, Board, Inquest, Inquiry, Level, PlaceError, Resistance, Search, Spot, Stone,
};
use super::options::Options;
use super::sounds;
use crate::audio::Effect;
use crate::game::{Control, Outcome, Step};
use crate::games::gomoku::words;
use crate::games::shared::{GridCursor, Timed};
use crate::hal::Button;
use crate::rng::Rng;
pub use answers::Answer;
use answers::Answers;
use bans::Bans;
pub(super) use problems::Achievements;
pub(super) use review::REVIEW_CONTROLS;

pub(super) const CONTROLS: [Control; 3] = [
    Control::directions(words::MOVE_CURSOR),
    Control::any(&[Button::B], words::PLACE_A_STONE),
    Control::any(&[Button::A], words::TOGGLE_MUSIC),
];

pub(super) const ACTIONS: [&str; 2] = [words::UNDO, words::HINT];
const UNDO: usize = 0;
const HINT: usize = 1;
/// Only a result offers it.
const REVIEW: usize = 2;

/// The computer answers no sooner than this, so that the two stones are seen and heard apart.
const REPLY_STEPS: u8 = 24;
const REFUSAL_STEPS: u8 = 90;

/// The computer's work on this position: for its own move on its turn, else for a hint.
#[derive(Clone, Debug, Default)]
#[allow(clippy::large_enum_variant, reason = "there is one, and no heap to box it on")]
enum Thought {
    #[default]
    None,
    Searching(Search),
    /// Waits for a step, since only steps change what the player sees.
    Found(Spot),
    Hinted(Spot),
    /// A bare game has none of the rest. In a problem, these two stand in for a search.
    Defending(Resistance),
    Solving(Inquiry),
    /// Looks for the opponent's win in so many moves.
    Watching(Inquiry, u8),
    Watched(Option<Warning>),
    /// The inquest goes on while the player steps through the game.
    Reviewing(Review, Option<Inquest>),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Warning {
    /// If the player passed, the opponent would play there and win in so many moves.
    Threat { spot: Spot, moves: u8 },
    /// A problem's hint found nothing.
    NoWin,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Review {
    /// In the whole game.
    stones: u16,
    pub(super) blunder: Option<Blunder>,
    /// Until the board is wound, it goes to the blunder as soon as that is found.
    is_wound: bool,
}

/// Why a press did nothing.
#[derive(Clone, Copy, Debug)]
pub(super) enum Refusal {
    Illegal(PlaceError),
    NotYourTurn,
    NothingToUndo,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Play {
    options: Options,
    board: Board,
    cursor: GridCursor,
    seed: u64,
    thought: Thought,
    pub(super) answers: Answers,
    bans: Bans,
    /// Whether undo or a hint was used, after which a win sets no record.
    is_aided: bool,
    /// Steps since the last stone was placed. It stops at its maximum, where an undo puts it too.
    stone_age: u8,
    refusal: Timed<Refusal, REFUSAL_STEPS>,
    /// Changes whenever a stone or a ban does.
    revision: u32,
    /// Takes the place of a level's search. A bare game has none.
    pub(super) ponder: Option<fn(&mut Self)>,
    pub(super) achievements: Achievements,
}

impl Play {
    pub(super) fn start(&mut self, options: Options, seed: u64) {
        // Field by field, since a second `Play` would take a kilobyte of stack.
        if let Ok(board) = Board::new(options.size, options.rule) {
            self.board = board;
        }
        self.cursor = GridCursor::centered(options.size);
        (self.options, self.seed, self.bans) = (options, seed, Bans::default());
        (self.is_aided, self.stone_age) = (false, u8::MAX);
        self.begin_turn();
    }

    pub(super) fn step(&mut self, step: &mut Step<'_>) {
        self.stone_age = self.stone_age.saturating_add(1);
        self.refusal.step();
        if self.is_over() {
            return;
        }
        for direction in step.directions() {
            if self.cursor.step(direction, self.board.size()) {
                step.play(Effect::MOVE);
            } else if step.pressed(Button::from(direction)) {
                step.play(Effect::REFUSE);
            }
        }
        if step.pressed(Button::A) {
            step.toggle_music();
        }
        let result = match step.action() {
            Some(UNDO) => self.undo(step),
            Some(HINT) => self.require_players_turn().map(|()| self.seek_hint()),
            _ if step.pressed(Button::B) => {
                self.require_players_turn().and_then(|()| self.place(self.cursor(), step))
            }
            _ => Ok(()),
        };
        if let Err(refusal) = result.and_then(|()| self.act_on_thought(step)) {
            self.refuse(refusal, step);
        }
        self.find_bans();
    }

    fn refuse(&mut self, refusal: Refusal, step: &mut Step<'_>) {
        self.refusal = Timed::new(refusal);
        step.play(Effect::REFUSE);
    }

    fn find_bans(&mut self) {
        if self.bans.step(&self.board) {
            self.revision = self.revision.wrapping_add(1);
        }
    }

    fn require_players_turn(&self) -> Result<(), Refusal> {
        if self.is_computers_turn() { Err(Refusal::NotYourTurn) } else { Ok(()) }
    }

    fn place(&mut self, spot: Spot, step: &mut Step<'_>) -> Result<(), Refusal> {
        let stone = self.board.turn();
        self.board.place(spot).map_err(Refusal::Illegal)?;
        self.stone_age = 0;
        self.begin_turn();
        step.play(sounds::clack(stone));
        step.mark_move();
        Ok(())
    }

    /// Takes back the player's latest stone, and the computer's answer if it has come.
    fn undo(&mut self, step: &mut Step<'_>) -> Result<(), Refusal> {
        let has_answer = self.options.computer == Some(self.board.turn().opponent());
        let count = 1 + usize::from(has_answer);
        if self.board.moves().len() < count {
            return Err(Refusal::NothingToUndo);
        }
        for _ in 0..count {
            if let Some(spot) = self.board.undo() {
                self.point_at(spot);
            }
        }
        (self.is_aided, self.stone_age) = (true, u8::MAX);
        self.begin_turn();
        step.play(Effect::BACK);
        step.mark_move();
        Ok(())
    }

    fn seek_hint(&mut self) {
        (self.is_aided, self.refusal) = (true, Timed::NONE);
        match self.thought {
            Thought::Hinted(spot) => self.thought = Thought::Found(spot),
            _ if self.is_pondering() => {}
            _ => self.ponder(),
        }
    }

    fn act_on_thought(&mut self, step: &mut Step<'_>) -> Result<(), Refusal> {
        let Thought::Found(spot) = self.thought else { return Ok(()) };
        if !self.is_computers_turn() {
            self.thought = Thought::Hinted(spot);
            self.point_at(spot);
            step.play(sounds::HINT);
            step.mark_move();
        } else if self.stone_age >= REPLY_STEPS {
            self.place(spot, step)?;
        }
        Ok(())
    }

    pub(super) fn point_at(&mut self, spot: Spot) {
        self.cursor = GridCursor { column: spot.x, row: spot.y };
    }

    /// Drops what belonged to the position before.
    fn begin_turn(&mut self) {
        (self.thought, self.refusal) = (Thought::None, Timed::NONE);
        self.revision = self.revision.wrapping_add(1);
        self.bans.look_again();
        if self.is_computers_turn() {
            self.ponder();
        }
    }

    /// A hint is worth having at any level, and never weaker than the opponent.
    fn level(&self) -> Level {
        if self.is_computers_turn() { self.options.level } else { self.options.level.max(Level::Four) }
    }

    /// It depends on no earlier search, so one that is begun again finds the same move.
    fn seed_of_move(&self) -> u64 {
        Rng::stream(self.seed, self.board.moves().len() as u32).next_u64()
    }

    fn ponder(&mut self) {
        match self.ponder {
            Some(ponder) => ponder(self),
            None => self.search(self.level()),
        }
    }

    fn search(&mut self, level: Level) {
        self.thought = Thought::Searching(Search::new(&self.board, level, self.seed_of_move()));
    }

    pub(super) fn think(&mut self, workspace: &mut [u32]) {
        let Thought::Searching(search) = &mut self.thought else { return };
        let mut lacks_workspace = false;
        let answer =
            self.answers.think(|| search.think(workspace).inspect_err(|_| lacks_workspace = true).ok()?);
        // A dictated answer that the rules forbid is passed over.
        if let Some(spot) = answer.filter(|&spot| self.board.check(spot).is_ok()) {
            self.thought = Thought::Found(spot);
        } else if lacks_workspace {
            // Level 1 needs none.
            self.search(Level::One);
        }
    }

    /// Another game may have written over the search's tables.
    pub(super) fn resume(&mut self) {
        if self.running_search().is_some() {
            self.ponder();
        }
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        let engine::Outcome::Win(winner) = self.board.outcome()? else {
            return Some(Outcome::drawn(words::DRAW));
        };
        let headline = if winner == Stone::Black { words::BLACK_WINS } else { words::WHITE_WINS };
        Some(match self.options.computer {
            Some(computer) if computer == winner => Outcome::lost(headline),
            Some(_) if !self.is_aided => Outcome::won(headline).with_score(self.move_number()),
            _ => Outcome::won(headline),
        })
    }

    /// The number of the move being made, or of the last one. A black stone and a white one share a number.
    pub(super) fn move_number(&self) -> u32 {
        (self.board.moves().len() as u32 + u32::from(!self.is_over())).div_ceil(2)
    }

    pub(super) fn is_over(&self) -> bool {
        self.board.is_over()
    }

    pub(super) fn is_computers_turn(&self) -> bool {
        !self.is_over() && self.options.computer == Some(self.board.turn())
    }

    pub(super) fn running_search(&self) -> Option<&Search> {
        if let Thought::Searching(search) = &self.thought { Some(search) } else { None }
    }

    pub(super) fn is_thinking(&self) -> bool {
        use Thought::{Defending, Reviewing, Searching, Solving, Watching};
        matches!(
            self.thought,
            Searching(_) | Defending(_) | Solving(_) | Watching(..) | Reviewing(_, Some(_))
        )
    }

    /// Whether the computer owes a move or a hint.
    pub(super) fn is_pondering(&self) -> bool {
        matches!(
            self.thought,
            Thought::Searching(_) | Thought::Found(_) | Thought::Defending(_) | Thought::Solving(_)
        )
    }

    pub(super) fn hint(&self) -> Option<Spot> {
        if let Thought::Hinted(spot) = self.thought { Some(spot) } else { None }
    }

    pub(super) fn is_marked_forbidden(&self, spot: Spot) -> bool {
        !self.is_over() && self.bans.contains(spot)
    }

    pub(super) fn refusal(&self) -> Option<Refusal> {
        self.refusal.get()
    }

    pub(super) fn options(&self) -> Options {
        self.options
    }

    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    pub(super) fn cursor(&self) -> Spot {
        Spot::new(self.cursor.column, self.cursor.row)
    }

    pub(super) fn stone_age(&self) -> u8 {
        self.stone_age
    }

    pub(super) fn revision(&self) -> u32 {
        self.revision
    }
}
