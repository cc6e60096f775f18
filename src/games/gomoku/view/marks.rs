//! What lies over the stones: the cursor, the hint, the latest move and the winning line.

use super::layout::Layout;
use crate::games::gomoku::art::Brush;
use crate::games::gomoku::engine::{Five, Spot, Stone};
use crate::games::gomoku::play::Play;
use crate::gfx::{Canvas, Damage};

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
        let mut add = |spot: Spot| damage.add(layout.reach(spot));
        changed(old.cursor, new.cursor).for_each(|cursor| add(cursor.spot));
        changed(old.hint, new.hint).for_each(&mut add);
        changed(old.latest, new.latest).for_each(|latest| add(latest.spot));
        for (first, last) in changed(old.wave, new.wave).map(|wave| wave.five.ends()) {
            damage.add(layout.reach(first).union(layout.reach(last)));
        }
    }

    pub(super) fn paint(&self, layout: &Layout, canvas: &mut Canvas<'_>) {
        let (brush, band) = (layout.brush, canvas.visible());
        let place =
            |spot| (layout.shows(spot) && band.overlaps(layout.reach(spot))).then(|| layout.center(spot));
        if let Some(center) = self.hint.and_then(place) {
            brush.hint(center, canvas);
        }
        if let Some(Latest { spot, stone, lift }) = self.latest {
            if let Some(Wave { five, reached }) = self.wave {
                let lit =
                    (1..=reached).zip(five.spots()).filter_map(|(number, spot)| Some((number, place(spot)?)));
                lit.clone().for_each(|(_, center)| brush.halo(center, canvas));
                for (number, center) in lit {
                    brush.stone(center, stone, if number == reached { Brush::MAX_LIFT } else { 0 }, canvas);
                }
            }
            if let Some(center) = place(spot) {
                if lift > 0 {
                    brush.stone(center, stone, lift, canvas);
                }
                brush.latest(center, stone, canvas);
            }
        }
        if let Some(Cursor { spot, missing_corner }) = self.cursor
            && let Some(center) = place(spot)
        {
            brush.cursor(center, missing_corner, canvas);
        }
    }
}

/// A mark as it was and as it is, if the two differ.
fn changed<Mark: PartialEq>(old: Option<Mark>, new: Option<Mark>) -> impl Iterator<Item = Mark> {
    let marks = if old == new { [None, None] } else { [old, new] };
    marks.into_iter().flatten()
}
