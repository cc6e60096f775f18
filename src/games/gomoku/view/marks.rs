//! The marks on the board: the cursor, the hint, the latest move and the winning line.

use super::layout::Layout;
use crate::games::gomoku::art::{self, Brush};
use crate::games::gomoku::engine::{Five, Spot, Stone};
use crate::games::gomoku::play::Play;
use crate::gfx::{Canvas, Damage};
use crate::hal::Rect;

/// How long a falling stone stays at each height.
const FALL_STEPS: u8 = 4;
/// How long the wave along the winning line stays on each stone.
const WAVE_STEPS: u8 = 8;
/// How long the thinking cursor's gap stays at each corner.
const SPIN_STEPS: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Cursor {
    spot: Spot,
    missing_corner: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Latest {
    spot: Spot,
    stone: Stone,
    lift: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Wave {
    five: Five,
    /// The stones that it has reached. The last of them is raised until the wave has run off the end.
    reached: u8,
}

impl Wave {
    fn paint(self, stone: Stone, layout: &Layout, canvas: &mut Canvas<'_>) {
        let centers = self.five.spots().take(self.reached.into()).map(|spot| layout.center(spot));
        let mut previous = None;
        for center in centers.clone() {
            layout.brush.halo(center, previous.replace(center).unwrap_or(center), canvas);
        }
        for (number, center) in (1..).zip(centers) {
            let lift = if number == self.reached { Brush::MAX_LIFT } else { 0 };
            layout.brush.stone(center, stone, lift, canvas);
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Marks {
    cursor: Option<Cursor>,
    hint: Option<Spot>,
    latest: Option<Latest>,
    wave: Option<Wave>,
}

impl Marks {
    /// `clock` counts steps and may wrap.
    pub(super) fn of(play: &Play, clock: u8) -> Self {
        let (board, age) = (play.board(), play.stone_age());
        let missing_corner = play.is_pondering().then_some(clock / SPIN_STEPS % 4);
        let lift = Brush::MAX_LIFT.saturating_sub(age / FALL_STEPS);
        let wave = |five: Five| Wave { five, reached: (age / WAVE_STEPS).min(five.spots().len() as u8 + 1) };
        Self {
            cursor: (!play.is_over()).then_some(Cursor { spot: play.cursor(), missing_corner }),
            hint: play.hint(),
            latest: board.last_move().map(|spot| Latest { spot, stone: board.turn().opponent(), lift }),
            wave: board.winning_line().map(wave),
        }
    }

    pub(super) fn update(&mut self, new: Self, layout: &Layout, damage: &mut Damage) {
        let old = core::mem::replace(self, new);
        let face = layout.face;
        if layout.is_mono && old.wave.is_some() != new.wave.is_some() {
            damage.add(face);
        }
        // Each mark that changed is painted where it was and where it is.
        for marks in [&old, &new] {
            if let Some(spot) = marks.sighted().filter(|_| layout.is_mono && old.sighted() != new.sighted()) {
                let center = layout.center(spot);
                damage.add(Rect::new(face.left(), center.y, face.width(), 1).intersection(face));
                damage.add(Rect::new(center.x, face.top(), 1, face.height()).intersection(face));
            }
            let spots = [
                marks.sighted().filter(|_| old.cursor != new.cursor),
                marks.hint.filter(|_| old.hint != new.hint),
                marks.latest.filter(|_| old.latest != new.latest).map(|latest| latest.spot),
            ];
            spots.iter().flatten().for_each(|&spot| damage.add(layout.reach(spot)));
            if let Some(wave) = marks.wave.filter(|_| old.wave != new.wave) {
                let (first, last) = wave.five.ends();
                let reach = |spot| layout.brush.reach(layout.center(spot));
                damage.add(reach(first).union(reach(last)).intersection(face));
            }
        }
    }

    fn sighted(&self) -> Option<Spot> {
        self.cursor.map(|cursor| cursor.spot)
    }

    /// With one bit, a cursor among stones is found by the lines that lead to it.
    pub(super) fn paint_under_stones(&self, layout: &Layout, canvas: &mut Canvas<'_>) {
        if let Some(spot) = self.sighted().filter(|_| layout.is_mono) {
            art::sight_lines(layout.grid(), layout.center(spot), canvas);
        }
    }

    /// The brush for the stones that carry no mark.
    pub(super) fn brush_for_stones(&self, layout: &Layout) -> Brush {
        if self.wave.is_some() { layout.brush.receding() } else { layout.brush }
    }

    pub(super) fn paint_over_stones(&self, layout: &Layout, canvas: &mut Canvas<'_>) {
        let (brush, band) = (layout.brush, canvas.visible());
        let in_view =
            |spot| (layout.shows(spot) && band.overlaps(layout.reach(spot))).then(|| layout.center(spot));
        if let Some(center) = self.hint.and_then(in_view) {
            brush.hint(center, canvas);
        }
        if let Some(Latest { spot, stone, lift }) = self.latest {
            if let Some(wave) = self.wave {
                wave.paint(stone, layout, canvas);
            }
            if let Some(center) = in_view(spot) {
                if lift > 0 || self.wave.is_some() {
                    brush.stone(center, stone, lift, canvas);
                }
                brush.latest(center, stone, canvas);
            }
        }
        if let Some(Cursor { spot, missing_corner }) = self.cursor
            && let Some(center) = in_view(spot)
        {
            brush.cursor(center, missing_corner, canvas);
        }
    }
}
