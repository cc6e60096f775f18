//! Five in a row: [`Gomoku`] for the console, and its [`Board`] and [`Search`] for use alone.

mod additions;
mod art;
mod engine;
#[cfg(feature = "gomoku-large")]
mod legend;
mod offers;
mod options;
mod play;
mod pointing;
mod sounds;
mod view;
pub(crate) mod words;

#[cfg(feature = "gomoku-large")]
#[doc(hidden)]
pub use engine::LargeProbe;
#[doc(hidden)]
pub use engine::Probe;
pub use engine::{
    Attack, Ban, Board, Five, Level, Limits, Opponent, Outcome, PlaceError, Problem, Rule, Search,
    SearchError, Solver, Spot, Stone, Verdict,
};
#[cfg(feature = "gomoku-large")]
pub use engine::{LargeSearch, Network, NetworkError, SharedTable};

pub use super::shared::SizeError;
use crate::codec::{Invalid, Reader, Writer};
use crate::game::{
    self, Best, Control, Figure, Focus, Game, Hud, Info, Pace, Pointing, Sequel, Setting, Stage, Steering,
    Step, Topic,
};
use crate::gfx::{Canvas, Damage};
use crate::hal::Rect;
use additions::{ADDITIONS, Additions};
#[cfg(feature = "gomoku-large")]
pub use legend::NetworkSource;
use options::Options;
pub use play::Answer;
use play::Play;
use view::View;

/// The workspace that gives a [`Search`] its full strength, in `u32` words: 48 KB.
/// It plays on from [`Search::MIN_WORKSPACE_WORDS`].
pub const WORKSPACE_WORDS: usize = crate::workspace::WORKSPACE_WORDS;

static INFO: Info = Info::new(words::ID, words::NAME, Pace::TurnBased, art::ICON, art::ICON_INKS)
    .with_best(Best::FewestMoves)
    .with_steering(Steering::Grid)
    .with_music(sounds::TUNE);

/// Gomoku on the console, against the computer or between two players.
///
/// ```
/// use beepcade::gomoku::{Gomoku, Spot, Stone};
/// use beepcade::{Arcade, Button, Buttons, Screen, mock::Rig};
///
/// let arcade = Arcade::with_games(Gomoku::new(), &mut [], 7);
/// let mut rig = Rig::new(arcade, Screen::mono(128, 64), Buttons::GAMEPAD, vec![0; 128 * 64])?;
/// rig.tap(Button::B)?; // Start.
/// rig.tap(Button::B)?; // Place a stone.
/// assert_eq!(rig.core().games().board().get(Spot::new(9, 9)), Some(Stone::Black));
/// # Ok::<(), beepcade::mock::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Gomoku {
    play: Play,
    view: View,
    additions: Option<&'static Additions>,
}

impl Default for Gomoku {
    fn default() -> Self {
        Self::new()
    }
}

const _: () = assert!(size_of::<Gomoku>() <= 1344);

impl Gomoku {
    /// The game, ready for a console.
    pub fn new() -> Self {
        let mut game = Self { additions: Some(&ADDITIONS), ..Self::bare() };
        game.play.ponder = Some(Play::ponder_further);
        game
    }

    /// The game as release 1 had it. Nothing that it has gained since is linked.
    pub fn bare() -> Self {
        Self { play: Play::default(), view: View::default(), additions: None }
    }

    /// Has the computer give these `answers`, each at its time, before it searches for itself.
    /// With the same presses, that replays a game whose [answers](Self::latest_answer) were noted, whatever engine gave them.
    #[must_use]
    pub fn with_answers(mut self, answers: &'static [Answer]) -> Self {
        self.play.answers.dictated = answers;
        self
    }

    /// The move or hint that the computer found last.
    pub fn latest_answer(&self) -> Option<Answer> {
        self.play.answers.latest
    }

    /// The game in progress, or the one that ended last.
    pub fn board(&self) -> &Board {
        self.play.board()
    }

    /// The point where B would place a stone.
    pub fn cursor(&self) -> Spot {
        self.play.cursor()
    }

    /// The search that is under way, for its depth and its count of nodes.
    pub fn search(&self) -> Option<&Search> {
        self.play.running_search()
    }

    /// Whether the player has solved `problem` without a hint.
    pub fn has_solved(&self, problem: Problem) -> bool {
        self.play.achievements.has_solved(problem)
    }

    /// Follows a start or a restore.
    fn show(&mut self, stage: &Stage) {
        if let Some(additions) = self.additions {
            (additions.arrange)(&mut self.play);
        }
        self.view.start(&self.play, stage);
    }
}

impl Game for Gomoku {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn start(&mut self, stage: &Stage, seed: u64) {
        self.play.start(Options::of(stage), seed);
        self.show(stage);
    }

    fn step(&mut self, step: &mut Step<'_>) {
        match self.additions {
            Some(additions) => (additions.step)(self, step),
            None => self.play.step(step),
        }
        self.view.follow(&self.play, step.stage());
    }

    fn focus(&self, stage: &Stage) -> Focus {
        pointing::focus(&self.play, &self.view, stage)
    }

    fn point(&mut self, pointing: Pointing, step: &mut Step<'_>) {
        pointing::point(pointing, &mut self.play, &self.view, step);
    }

    fn outcome(&self, _: &Stage) -> Option<game::Outcome> {
        self.additions.map_or(Play::outcome as fn(&Play) -> _, |additions| additions.outcome)(&self.play)
    }

    fn damage(&mut self, stage: &Stage, damage: &mut Damage) {
        let update_words = self.additions.map_or(View::update_words as _, |additions| additions.update_words);
        self.view.update(&self.play, update_words, stage, damage);
    }

    fn paint(&self, stage: &Stage, canvas: &mut Canvas<'_>) {
        self.view.paint(stage, canvas);
        if let Some(additions) = self.additions {
            (additions.paint_notes)(&self.view, &self.play, stage, canvas);
        }
    }

    fn paint_title(&self, stage: &Stage, area: Rect, canvas: &mut Canvas<'_>) {
        match self.additions {
            Some(additions) => (additions.paint_title)(self, stage, area, canvas),
            None => view::paint_title(area, canvas),
        }
    }

    /// Any less would not show five in a row.
    fn is_offered(&self, stage: &Stage) -> bool {
        Hud::compact_side(stage).is_none_or(|side| side >= 34)
    }

    fn setting(&self, index: usize, stage: &Stage) -> Option<Setting> {
        match self.additions {
            Some(additions) => (additions.setting)(self, index, stage),
            None => options::setting(index, stage),
        }
    }

    fn tweak(&self, index: usize, stage: &Stage) -> Option<Setting> {
        (self.additions?.tweak)(index, stage)
    }

    fn is_portable(&self, stage: &Stage) -> bool {
        self.additions
            .map_or(stage.workspace_words() == WORKSPACE_WORDS, |additions| (additions.is_portable)(stage))
    }

    fn record_index(&self, stage: &Stage) -> Option<usize> {
        self.additions.map_or(options::record_index as fn(&Stage) -> _, |additions| additions.record_index)(
            stage,
        )
    }

    fn clear_records(&mut self) {
        if let Some(additions) = self.additions {
            (additions.clear_records)(&mut self.play.achievements);
        }
    }

    fn figure(&self, topic: Topic, index: usize, stage: &Stage) -> Option<Figure> {
        (self.additions?.figure)(self, topic, index, stage)
    }

    fn sequel(&self, index: usize, stage: &Stage) -> Option<Sequel> {
        (self.additions?.sequel)(self, index, stage)
    }

    fn controls(&self, _: &Stage) -> &'static [Control] {
        self.additions
            .filter(|_| self.play.review().is_some())
            .map_or(&play::CONTROLS, |more| more.review_controls)
    }

    fn actions(&self, _: &Stage) -> &'static [&'static str] {
        &play::ACTIONS
    }

    fn is_thinking(&self) -> bool {
        self.play.is_thinking()
    }

    fn think(&mut self, workspace: &mut [u32]) {
        self.additions.map_or(Play::think as fn(&mut Play, &mut [u32]), |additions| additions.think)(
            &mut self.play,
            workspace,
        );
    }

    fn resume(&mut self) {
        self.play.resume();
    }

    fn save(&self, writer: &mut Writer<'_>) {
        self.play.save(writer);
    }

    fn restore(&mut self, stage: &Stage, reader: &mut Reader<'_>) -> Result<(), Invalid> {
        let result = self.play.restore(Options::of(stage), reader);
        self.show(stage);
        result
    }

    fn save_more(&self, writer: &mut Writer<'_>) {
        if let Some(additions) = self.additions {
            (additions.save_more)(&self.play.achievements, writer);
        }
    }

    fn restore_more(&mut self, _: &Stage, reader: &mut Reader<'_>, _: bool) -> Result<(), Invalid> {
        if let Some(additions) = self.additions {
            (additions.restore_more)(&mut self.play.achievements, reader);
        }
        Ok(())
    }
}
