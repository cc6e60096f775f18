//! A game that only notes what the console tells it.

use beepcade::audio::Effect;
use beepcade::game::{Control, Game, Hud, Info, Outcome, Pace, Setting, Stage, Step};
use beepcade::gfx::{Canvas, Color, Damage, Label, Sprite};
use beepcade::{Button, Buttons, Direction, song, sprite};

const ICON: Sprite =
    sprite!["########", "#++++++#", "#+oooo+#", "#+oooo+#", "#+oooo+#", "#+oooo+#", "#++++++#", "########"];
const INKS: [Color; 3] = [Color::GREEN, Color::TEXT, Color::PANEL];
static PUZZLE: Info = Info::new("puzzle", "Puzzle", Pace::TurnBased, ICON, INKS)
    .with_music(song!("scale:d=4,o=5,b=60:c,d,e,f"));
static ACTION: Info = Info::new("action", "Action", Pace::Action, ICON, INKS);

pub(crate) const BEEP_HERTZ: u16 = 2000;

/// Up wins with a point for each Right so far, Left beeps, and the action Ponder asks for twelve slices of thought.
#[derive(Clone, Debug, Default)]
pub(crate) struct Probe {
    pub(crate) is_action: bool,
    pub(crate) seeds: Vec<u64>,
    pub(crate) options: [u8; 3],
    pub(crate) steps: u32,
    pub(crate) seconds: u32,
    pub(crate) best: Option<u32>,
    pub(crate) presses: Vec<Button>,
    pub(crate) directions: Vec<Direction>,
    pub(crate) was_held: Buttons,
    pub(crate) actions: Vec<usize>,
    /// The step in which each slice of thought came.
    pub(crate) slices: Vec<u32>,
    pub(crate) resumes: u32,
    slices_wanted: u32,
    hud: Hud,
}

impl Probe {
    pub(crate) fn puzzle() -> Self {
        Self::default()
    }

    pub(crate) fn action() -> Self {
        Self { is_action: true, ..Self::default() }
    }
}

impl Game for Probe {
    fn info(&self) -> &'static Info {
        if self.is_action { &ACTION } else { &PUZZLE }
    }

    fn start(&mut self, stage: &Stage, seed: u64) {
        let seeds = [&self.seeds[..], &[seed]].concat();
        let options = [0, 1, 2].map(|index| stage.setting(index));
        *self = Self { is_action: self.is_action, seeds, options, best: stage.best(), ..Self::default() };
    }

    fn step(&mut self, step: &mut Step<'_>) {
        self.steps += 1;
        self.seconds = step.stage().seconds();
        self.presses.extend(Buttons::GAMEPAD.iter().filter(|&button| step.pressed(button)));
        self.was_held |= Buttons::GAMEPAD.iter().filter(|&button| step.held(button)).collect::<Buttons>();
        self.directions.extend(step.directions());
        self.actions.extend(step.action());
        if step.action() == Some(1) {
            self.slices_wanted = 12;
        }
        if step.pressed(Button::Left) {
            step.play(Effect::new(&[(BEEP_HERTZ, 300)]));
        }
    }

    fn outcome(&self, _: &Stage) -> Option<Outcome> {
        let score = self.presses.iter().filter(|&&button| button == Button::Right).count();
        self.presses.contains(&Button::Up).then_some(Outcome::won("Solved!").with_score(score as u32))
    }

    fn damage(&mut self, stage: &Stage, damage: &mut Damage) {
        let figures = [("Moves", Label::new().number(self.presses.len() as u32)), ("Size", "Big".into())];
        self.hud.update(stage, damage, figures, "Ⓑ Look  Ⓐ Undo");
    }

    fn paint(&self, stage: &Stage, canvas: &mut Canvas<'_>) {
        self.hud.paint(stage, canvas);
        canvas.disc(Hud::board(stage).centered(40, 40), Color::RED);
    }

    fn setting(&self, index: usize, stage: &Stage) -> Option<Setting> {
        match index {
            0 => Some(Setting::list("Mode", &["Modern", "Classic"])),
            1 => Some(Setting::number("Size", 4, 9).initially(5)),
            2 => Some(
                Setting::list("Grade", &["Easy", "Medium", "Hard"]).only(0, (stage.setting(1) - 4).min(2)),
            ),
            _ => None,
        }
    }

    fn record_index(&self, stage: &Stage) -> Option<usize> {
        Some(stage.setting(0).into())
    }

    fn controls(&self, _: &Stage) -> &'static [Control] {
        const {
            &[
                Control::directions("Move"),
                Control::any(&[Button::B], "Look"),
                Control::any(&[Button::A], "Undo"),
            ]
        }
    }

    fn actions(&self, _: &Stage) -> &'static [&'static str] {
        &["Hint", "Ponder"]
    }

    fn is_thinking(&self) -> bool {
        self.slices_wanted > 0
    }

    fn think(&mut self, _: &mut [u32]) {
        self.slices_wanted -= 1;
        self.slices.push(self.steps);
    }

    fn resume(&mut self) {
        self.resumes += 1;
    }
}
