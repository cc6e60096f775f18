//! What is on the screen, and what has to be painted again.

mod board;
mod layout;
mod look;
mod title;
mod words;

use board::{Board, HALO};
use layout::Layout;
use look::{Ground, Look};
pub(super) use title::paint_title;

use super::art;
use super::engine::{CELLS, Cell, Regions};
use super::options::Choice;
use super::play::{Play, Preparation, Solving};
use crate::game::{Hud, Stage};
use crate::gfx::{Canvas, Color, Damage, Label};
use crate::hal::Rect;

/// What fills the board's part of the screen. A change of it repaints all that part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scene {
    Nothing,
    Waiting,
    Puzzle(Regions, Layout),
}

#[derive(Clone, Debug)]
pub(super) struct View {
    hud: Hud,
    scene: Scene,
    percent: u8,
    looks: [Look; CELLS],
}

impl View {
    pub(super) const fn new() -> Self {
        Self { hud: Hud::new(), scene: Scene::Nothing, percent: 0, looks: [Look::BLANK; CELLS] }
    }

    pub(super) fn update(&mut self, play: &Play, stage: &Stage, damage: &mut Damage) {
        let (scene, message) = match play {
            Play::Solving(solving) => self.update_cells(solving, stage, damage),
            Play::Preparing(preparation) => self.update_progress(preparation, stage, damage),
            Play::Unstarted | Play::Unfit(_) => (Scene::Nothing, Label::new()),
        };
        if core::mem::replace(&mut self.scene, scene) != scene {
            damage.add(Hud::board(stage));
        }
        let size = match (scene, Choice::of(stage)) {
            (Scene::Puzzle(_, Layout { size, .. }), _) | (_, Choice::Fresh { size, .. }) => {
                Label::new().number(size.into()).text("×").number(size.into())
            }
            _ => Label::new(),
        };
        let figures = [(Choice::name(stage), size), ("Time", Label::new().clock(stage.seconds()))];
        self.hud.update(stage, damage, figures, &message);
    }

    fn update_progress(
        &mut self,
        preparation: &Preparation,
        stage: &Stage,
        damage: &mut Damage,
    ) -> (Scene, Label) {
        let Some((doing, percent)) = preparation.progress() else { return (Scene::Nothing, Label::new()) };
        if core::mem::replace(&mut self.percent, percent) != percent {
            damage.add(progress_layout(stage).1);
        }
        (Scene::Waiting, doing.into())
    }

    fn update_cells(&mut self, solving: &Solving, stage: &Stage, damage: &mut Damage) -> (Scene, Label) {
        let regions = solving.sheet.puzzle().regions();
        let layout = Layout::following(Hud::board(stage), regions.size(), solving.cursor());
        let (scene, census) = (Scene::Puzzle(*regions, layout), solving.census());
        let is_same_scene = scene == self.scene;
        for cell in Cell::all(regions.size()) {
            let look = Look::of(cell, solving, &census);
            let old = core::mem::replace(&mut self.looks[cell.index()], look);
            if old != look && is_same_scene {
                let reach = if [old.ground(), look.ground()].contains(&Ground::Editing) { HALO } else { 0 };
                damage.add(layout.walled(cell).inset(-reach, -reach).intersection(Hud::board(stage)));
            }
        }
        (scene, words::message(solving, &census, stage))
    }

    pub(super) fn paint(&self, stage: &Stage, canvas: &mut Canvas<'_>) {
        self.hud.paint(stage, canvas);
        let canvas = &mut canvas.clipped(Hud::board(stage));
        match &self.scene {
            Scene::Nothing => {}
            Scene::Waiting => self.paint_progress(stage, canvas),
            Scene::Puzzle(regions, layout) => Board {
                layout: *layout,
                region_of: &|cell| regions.get(cell),
                look_of: &|cell| self.looks[cell.index()],
            }
            .paint(canvas),
        }
    }

    fn paint_progress(&self, stage: &Stage, canvas: &mut Canvas<'_>) {
        let ((icon, bar), unit) = (progress_layout(stage), stage.unit());
        canvas.sprite(icon.origin(), &art::ICON, icon.width() / art::ICON.width(), &art::ICON_INKS);
        canvas.outline(bar, unit, Color::RULE);
        let track = bar.inset(2 * unit, 2 * unit);
        canvas.fill(track.split_left(track.width() * i32::from(self.percent) / 100).0, art::ICON_INKS[0]);
    }
}

/// The icon, and the bar under it.
fn progress_layout(stage: &Stage) -> (Rect, Rect) {
    let (area, unit) = (Hud::board(stage), stage.unit());
    let side = if area.height() >= 48 * unit { 32 * unit } else { 16 * unit };
    let (above, bar) = area.centered(56 * unit, side + 14 * unit).split_bottom(8 * unit);
    (above.split_top(side).0.centered(side, side), bar)
}
