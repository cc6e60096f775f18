//! Falling blocks: fill rows before the stack reaches the top.
//!
//! [`Blocks`] is the game for the console. [`Round`] is its rules alone, for your own graphics.

mod art;
mod controls;
mod engine;
mod notice;
mod play;
mod sounds;
mod timed;
mod view;

pub use engine::{Facing, Lock, Mode, Piece, Round, Shape, Side, Spin, Turn, Well};

use crate::codec::{Invalid, Reader, Writer, ensure};
use crate::game::{Control, Game, Info, Outcome, Pace, Setting, Stage, Step};
use crate::gfx::{Canvas, Damage};
use crate::hal::{Button, Rect};
use play::Play;
use view::View;

static INFO: Info =
    Info::new("blocks", "Blocks", Pace::Action, art::ICON, art::ICON_INKS).with_music(sounds::TUNE);

const MODE_OPTION: usize = 0;
const LEVEL_OPTION: usize = 1;

/// Classic has the first four, and a board with Select has no need of the last.
static CONTROLS: [Control; 6] = [
    Control::any(&[Button::Left, Button::Right], "Shift"),
    Control::any(&[Button::A], "Turn right"),
    Control::any(&[Button::B], "Turn left"),
    Control::any(&[Button::Down], "Fall faster"),
    Control::any(&[Button::Up], "Drop"),
    Control::chord(&[Button::A, Button::B], "Tap to hold"),
];

/// Falling blocks as a [`Game`], in Modern and Classic modes.
///
/// ```
/// use beepcade::blocks::{Blocks, Mode};
/// use beepcade::{Arcade, Button, Buttons, Screen, mock::Rig};
///
/// let arcade = Arcade::with_games(Blocks::classic(), &mut [], 7);
/// let mut rig = Rig::new(arcade, Screen::mono(128, 64), Buttons::GAMEPAD, vec![0; 128 * 64])?;
/// rig.tap(Button::B)?; // Start.
/// assert_eq!(rig.core().games().round().mode(), Mode::Classic);
/// # Ok::<(), beepcade::mock::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Blocks {
    default_mode: Mode,
    play: Play,
    view: View,
}

const _: () = assert!(size_of::<Blocks>() <= 1088);

impl Blocks {
    /// The game with [`Mode::Modern`] chosen on its title screen.
    pub fn new() -> Self {
        Self::defaulting_to(Mode::Modern)
    }

    /// The game with [`Mode::Classic`] chosen on its title screen.
    pub fn classic() -> Self {
        Self::defaulting_to(Mode::Classic)
    }

    fn defaulting_to(default_mode: Mode) -> Self {
        Self { default_mode, play: Play::new(Round::new(default_mode, 0)), view: View::new() }
    }

    /// The game in progress, or the last one played.
    pub fn round(&self) -> &Round {
        self.play.round()
    }
}

impl Default for Blocks {
    fn default() -> Self {
        Self::new()
    }
}

fn chosen_mode(stage: &Stage) -> Mode {
    if stage.setting(MODE_OPTION) == 0 { Mode::Modern } else { Mode::Classic }
}

impl Game for Blocks {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn start(&mut self, stage: &Stage, seed: u64) {
        self.play =
            Play::new(Round::new(chosen_mode(stage), seed).with_first_level(stage.setting(LEVEL_OPTION)));
    }

    fn step(&mut self, step: &mut Step<'_>) {
        self.play.step(step);
    }

    fn outcome(&self, _: &Stage) -> Option<Outcome> {
        self.round().is_over().then(|| Outcome::lost("Game over").with_score(self.round().score()))
    }

    fn damage(&mut self, stage: &Stage, damage: &mut Damage) {
        self.view.update(&self.play, stage, damage);
    }

    fn paint(&self, stage: &Stage, canvas: &mut Canvas<'_>) {
        self.view.paint(stage, canvas);
    }

    fn paint_title(&self, _: &Stage, area: Rect, canvas: &mut Canvas<'_>) {
        art::paint_title(area, canvas);
    }

    fn result_area(&self, stage: &Stage) -> Rect {
        view::result_area(chosen_mode(stage), stage)
    }

    fn setting(&self, index: usize, stage: &Stage) -> Option<Setting> {
        match (index, chosen_mode(stage)) {
            (MODE_OPTION, _) => {
                Some(Setting::list("Mode", &["Modern", "Classic"]).initially(self.default_mode as u8))
            }
            (LEVEL_OPTION, Mode::Modern) => Some(Setting::number("Level", 1, engine::LAST_LEVEL)),
            _ => None,
        }
    }

    fn record_index(&self, stage: &Stage) -> Option<usize> {
        Some(chosen_mode(stage) as usize)
    }

    fn controls(&self, stage: &Stage) -> &'static [Control] {
        match chosen_mode(stage) {
            Mode::Classic => &CONTROLS[..4],
            Mode::Modern if controls::chord_holds(stage) => &CONTROLS,
            Mode::Modern => &CONTROLS[..5],
        }
    }

    fn actions(&self, stage: &Stage) -> &'static [&'static str] {
        if chosen_mode(stage) == Mode::Modern { &["Hold"] } else { &[] }
    }

    fn save(&self, writer: &mut Writer<'_>) {
        self.play.save(writer);
    }

    fn restore(&mut self, stage: &Stage, reader: &mut Reader<'_>) -> Result<(), Invalid> {
        let play = Play::restore(reader)?;
        ensure(play.round().mode() == chosen_mode(stage)).map(|()| self.play = play)
    }
}
