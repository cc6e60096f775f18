//! What is on the glass. Painting reads only this, never the game.

mod camera;
mod layout;
#[cfg(feature = "gomoku-large")]
mod legend;
mod marks;
mod message;
mod notes;
mod points;
mod remarks;
mod shelf;
mod title;

pub(super) use shelf::paint_shelf;
pub(super) use title::paint_title;

use super::engine::Spot;
use super::play::Play;
use crate::game::{Hud, Stage};
use crate::gfx::{Canvas, Color, Damage};
use crate::hal::{Point, Rect};
use camera::Camera;
use layout::Layout;
use marks::Marks;
use notes::Notes;
use points::Points;

/// Brings the [`Hud`] up to date. The flag says that the board hides its figures.
pub(super) type UpdateWords = fn(&mut View, &Play, &Stage, bool, &mut Damage);

#[derive(Clone, Debug, Default)]
pub(super) struct View {
    camera: Camera,
    /// Counts steps, for the thinking cursor.
    clock: u8,
    /// The board's size and the top left point, as last shown.
    window: Option<(u8, Spot)>,
    points: Points,
    marks: Marks,
    hud: Hud,
    notes: Notes,
    /// A review draws the lines further apart, to make room for numbers.
    zoom: u8,
}

impl View {
    /// Forgets what was shown, for a game that has just begun or been restored.
    pub(super) fn start(&mut self, play: &Play, stage: &Stage) {
        *self = Self::default();
        self.camera = Camera::new(play, &Layout::of(stage, play.board().size(), Spot::default(), 0));
    }

    /// Called at every step, so that the picture does not depend on the frame rate.
    pub(super) fn follow(&mut self, play: &Play, stage: &Stage) {
        self.clock = self.clock.wrapping_add(1);
        self.camera.follow(play, &Layout::of(stage, play.board().size(), self.camera.corner, self.zoom));
    }

    pub(super) fn update(
        &mut self,
        play: &Play,
        update_words: UpdateWords,
        stage: &Stage,
        damage: &mut Damage,
    ) {
        let (size, corner) = (play.board().size(), self.camera.corner);
        let layout = Layout::of(stage, size, corner, self.zoom);
        let before = self.window.replace((size, corner));
        if before.is_none() {
            damage.add_all();
        }
        if before.is_some() && before != self.window {
            // This fills a frame of an I2C bus, so the words wait for the next.
            damage.add(layout.scrolled_area());
        } else {
            update_words(self, play, stage, layout.hides_figures, damage);
        }
        self.points.update(play, &layout, damage);
        self.marks.update(&Marks::of(play, self.clock), &layout, damage);
    }

    #[inline(never)] // Its labels then share no stack frame with the board's work.
    pub(super) fn update_words(
        &mut self,
        play: &Play,
        stage: &Stage,
        hides_figures: bool,
        damage: &mut Damage,
    ) {
        let figures = if hides_figures { Default::default() } else { message::figures(play) };
        self.hud.update(stage, damage, figures, &message::message(play, stage, hides_figures));
    }

    /// The part of the screen that is nearer to `spot` than to any other point. It is empty for one that does not show.
    pub(super) fn spot_area(&self, spot: Spot, stage: &Stage) -> Rect {
        self.window.map_or(Rect::EMPTY, |(size, corner)| {
            Layout::of(stage, size, corner, self.zoom).surroundings(spot)
        })
    }

    /// The point that is nearest to the pixel `at`, and the distance between points.
    pub(super) fn spot_at(&self, at: Point, stage: &Stage) -> Option<(Spot, i32)> {
        let (size, corner) = self.window?;
        let layout = Layout::of(stage, size, corner, self.zoom);
        let spots = (0..size).flat_map(|y| (0..size).map(move |x| Spot::new(x, y)));
        spots
            .map(|spot| (spot, layout.surroundings(spot)))
            .find(|(_, area)| area.contains(at))
            .map(|(spot, area)| (spot, area.width()))
    }

    pub(super) fn paint(&self, stage: &Stage, canvas: &mut Canvas<'_>) {
        let Some((size, corner)) = self.window else { return };
        let layout = Layout::of(stage, size, corner, self.zoom);
        if !layout.area.covers(canvas.visible()) {
            self.hud.paint(stage, canvas);
            canvas.fill(layout.area, Color::BACKGROUND);
        }
        layout.paint_scroll_bars(canvas);
        if canvas.sees(layout.face) {
            let canvas = &mut canvas.clipped(layout.face);
            layout.paint_board(canvas);
            self.marks.paint_under_stones(&layout, canvas);
            self.points.paint(&layout, self.marks.brush_for_stones(&layout), canvas);
            self.marks.paint_over_stones(&layout, canvas);
        }
    }
}
