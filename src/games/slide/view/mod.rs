//! The screen: the tray of tiles, and the figures and message round it.

mod scene;
mod tray;

use super::options::Options;
use super::play::{Mode, Play};
use super::{Board, Picture, Size};
use crate::game::{Hud, Stage};
use crate::gfx::{Canvas, Damage, Label};
use crate::hal::{Button, Direction, Rect};
use scene::Scene;
use tray::Tray;

/// What is on the glass.
#[derive(Clone, Debug)]
pub(super) struct View {
    scene: Scene,
    hud: Hud,
}

impl View {
    pub(super) const fn new() -> Self {
        Self { scene: Scene::still(Board::solved(Size::nearest(2, 2)), false), hud: Hud::new() }
    }

    pub(super) fn update(&mut self, play: &Play, picture: &Picture<'_>, stage: &Stage, damage: &mut Damage) {
        let figures =
            [("Moves", Label::new().number(play.move_count)), ("Time", Label::new().clock(stage.seconds()))];
        self.hud.update(stage, damage, figures, &message(play, stage));

        let scene = Scene::of(play, Options::of(stage));
        if scene != self.scene {
            let size = scene.board.size();
            let tray = Tray::new(picture, size, stage, Hud::board(stage));
            for cell in (0..size.cells()).filter(|&cell| scene.look(cell) != self.scene.look(cell)) {
                damage.add(tray.cell(cell));
            }
            self.scene = scene;
        }
    }

    pub(super) fn paint(&self, picture: &Picture<'_>, stage: &Stage, canvas: &mut Canvas<'_>) {
        self.hud.paint(stage, canvas);
        paint_scene(&self.scene, picture, stage, Hud::board(stage), canvas);
    }
}

/// The chosen picture, cut to the chosen size.
pub(super) fn paint_title(picture: &Picture<'_>, stage: &Stage, area: Rect, canvas: &mut Canvas<'_>) {
    let options = Options::of(stage);
    paint_scene(
        &Scene::still(Board::solved(options.size), options.has_numbers),
        picture,
        stage,
        area,
        canvas,
    );
}

fn paint_scene(scene: &Scene, picture: &Picture<'_>, stage: &Stage, area: Rect, canvas: &mut Canvas<'_>) {
    if canvas.sees(area) {
        Tray::new(picture, scene.board.size(), stage, area).paint(scene, canvas);
    }
}

fn message(play: &Play, stage: &Stage) -> Label {
    let is_panel = Hud::board(stage).height() == stage.screen().height();
    let two = |first, second| Label::from(first).text(if is_panel { "\n" } else { "   " }).text(second);
    match (play.mode, play.hint()) {
        (_, Some(direction)) => Label::from("Hint: push ").text(arrow(Options::of(stage).steer(direction))),
        (Mode::Hint, None) => "Thinking...".into(),
        (Mode::Solving, _) => two("Solving...", "Ⓑ Stop"),
        (Mode::WholePicture, _) => "Ⓑ Back".into(),
        (Mode::Plain, _) if stage.buttons().contains(Button::A) => two("Ⓑ Picture", "Ⓐ Undo"),
        (Mode::Plain, _) => "Ⓑ Picture".into(),
    }
}

const fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "↑",
        Direction::Down => "↓",
        Direction::Left => "←",
        Direction::Right => "→",
    }
}
