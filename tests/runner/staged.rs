//! The runner on a mock console, started from any position and played a step at a time.

use beepcade::codec::{Reader, Writer};
use beepcade::game::{Control, Game, Info, Outcome, Setting, Stage, Step};
use beepcade::gfx::{Canvas, Damage};
use beepcade::runner::{Action, Mode, Run, Runner};
use beepcade::{Button, Buttons, Rect, Screen, State};

use crate::common;
use crate::model::Barrier;
use crate::player::Player;

pub(crate) fn bytes_of(save: impl FnOnce(&mut Writer<'_>)) -> Vec<u8> {
    let mut buffer = [0; 450];
    let mut writer = Writer::new(&mut buffer);
    save(&mut writer);
    writer.finish().unwrap().to_vec()
}

pub(crate) fn saved_game(run: &Run) -> Vec<u8> {
    [bytes_of(|writer| run.save(writer)), vec![0; 3]].concat()
}

fn runner_for(mode: Mode) -> Runner {
    if mode == Mode::Classic { Runner::classic() } else { Runner::new() }
}

/// A runner that starts from saved bytes, if they are legal.
pub(crate) struct Staged {
    pub(crate) runner: Runner,
    pub(crate) is_restored: bool,
    default_mode: Mode,
    opening: Vec<u8>,
    /// Whether each step is played by a new runner, restored from the old one's save.
    reloads: bool,
}

pub(crate) type Rig = common::Rig<Staged>;

impl Staged {
    pub(crate) fn new(mode: Mode, opening: Vec<u8>) -> Self {
        Self { runner: runner_for(mode), default_mode: mode, is_restored: false, opening, reloads: false }
    }

    pub(crate) fn at(run: &Run) -> Self {
        Self::new(run.mode(), saved_game(run))
    }

    pub(crate) fn reloading(self) -> Self {
        Self { reloads: true, ..self }
    }

    /// A console on which the game has just started.
    pub(crate) fn play(self, screen: Screen, buttons: Buttons) -> Rig {
        let mut rig = common::rig(self, screen, buttons, 1);
        let start = if buttons.contains(Button::B) { Button::B } else { Button::Right };
        while rig.core().state() == State::Title {
            rig.hold(start, 1).unwrap();
        }
        rig
    }
}

impl Game for Staged {
    fn info(&self) -> &'static Info {
        self.runner.info()
    }

    fn start(&mut self, stage: &Stage, seed: u64) {
        self.runner.start(stage, seed);
        self.is_restored = self.runner.restore(stage, &mut Reader::new(&self.opening)).is_ok();
    }

    fn step(&mut self, step: &mut Step<'_>) {
        if self.reloads {
            let bytes = bytes_of(|writer| self.runner.save(writer));
            let mut reader = Reader::new(&bytes);
            self.runner = runner_for(self.default_mode);
            self.runner.restore(step.stage(), &mut reader).unwrap();
            assert!(reader.is_empty());
        }
        self.runner.step(step);
    }

    fn outcome(&self, stage: &Stage) -> Option<Outcome> {
        self.runner.outcome(stage)
    }

    fn damage(&mut self, stage: &Stage, damage: &mut Damage) {
        self.runner.damage(stage, damage);
        if self.reloads {
            damage.add_all();
        }
    }

    fn paint(&self, stage: &Stage, canvas: &mut Canvas<'_>) {
        self.runner.paint(stage, canvas);
    }

    fn paint_title(&self, stage: &Stage, area: Rect, canvas: &mut Canvas<'_>) {
        self.runner.paint_title(stage, area, canvas);
    }

    fn result_area(&self, stage: &Stage) -> Rect {
        self.runner.result_area(stage)
    }

    fn setting(&self, index: usize, stage: &Stage) -> Option<Setting> {
        self.runner.setting(index, stage)
    }

    fn controls(&self, stage: &Stage) -> &'static [Control] {
        self.runner.controls(stage)
    }
}

pub(crate) fn run_of(rig: &Rig) -> &Run {
    rig.core().games().runner.run()
}

/// Holds `buttons` until the game has made one step.
pub(crate) fn step(rig: &mut Rig, buttons: impl Into<Buttons> + Copy) {
    let before = run_of(rig).distance();
    while run_of(rig).distance() == before {
        assert_eq!(rig.core().state(), State::Playing);
        rig.hold(buttons, 1).unwrap();
    }
}

/// The [`Player`] at the buttons, from the start of a run.
pub(crate) struct Thumbs {
    player: Player,
    jump: Button,
    duck: Button,
}

impl Thumbs {
    pub(crate) fn new(rig: &Rig, jump: Button, duck: Button) -> Self {
        Self { player: Player::new(run_of(rig), 0), jump, duck }
    }

    pub(crate) fn step(&mut self, rig: &mut Rig) {
        let buttons = match self.player.act(Barrier::newest(run_of(rig))).unwrap() {
            Action::Jump => self.jump.into(),
            Action::Duck => self.duck.into(),
            _ => Buttons::NONE,
        };
        step(rig, buttons);
    }

    pub(crate) fn play_until(&mut self, rig: &mut Rig, is_done: impl Fn(&Run) -> bool) {
        while !is_done(run_of(rig)) {
            self.step(rig);
        }
    }
}
