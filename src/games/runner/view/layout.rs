//! Where the world lies on a screen.

use crate::games::runner::art::Picture;
use crate::games::runner::engine::{SIGHT, UNITS_PER_PIXEL};
use crate::hal::{Rect, Screen};

/// A picture in its place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Item {
    pub(super) picture: &'static Picture,
    pub(super) area: Rect,
}

impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        self.area == other.area && core::ptr::eq(self.picture, other.picture)
    }
}

/// Every screen shows the same distance ahead of the dinosaur; what is left over lies behind it.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub(super) area: Rect,
    /// The screen's pixels to one of the world's.
    pub(super) scale: i32,
    /// The column of the dinosaur's chest.
    pub(super) chest: i32,
    /// The first row below its feet.
    pub(super) ground: i32,
    /// The first row below the sky.
    pub(super) horizon: i32,
    /// The first row of the hearts and the score.
    pub(super) top: i32,
    pub(super) screen: Screen,
}

impl Layout {
    /// `area` shows at least `least_height` of the world's pixels from top to bottom.
    pub(super) fn new(area: Rect, scale: i32, least_height: i32, screen: Screen) -> Self {
        let spare = (area.height() - least_height * scale).max(0);
        // A line on the very edge of a panel is taken for its frame.
        let ground = area.bottom() - (2 * scale + ((spare * 7) >> 4)).max(4 * scale);
        Self {
            area,
            scale,
            chest: area.right() - SIGHT / UNITS_PER_PIXEL * scale,
            ground,
            horizon: ground - (spare >> 4),
            top: area.top() + (spare >> 3).max(if screen.is_mono() { 0 } else { scale }).min(4 * scale),
            screen,
        }
    }

    /// The screen's pixels in a length of the world.
    pub(super) fn pixels(&self, units: i32) -> i32 {
        (units * self.scale) >> UNITS_PER_PIXEL.ilog2()
    }

    /// The row that is `sixteenths` of the way up the sky.
    pub(super) fn above_horizon(&self, sixteenths: i32) -> i32 {
        self.horizon - ((sixteenths * (self.horizon - self.area.top())) >> 4)
    }

    /// The row that is `sixteenths` of the way down the earth.
    pub(super) fn below_ground(&self, sixteenths: i32) -> i32 {
        self.ground + self.scale + ((sixteenths * (self.area.bottom() - self.ground)) >> 4)
    }

    /// `picture` with its bottom left corner at a point of the screen.
    pub(super) fn item(&self, picture: &'static Picture, left: i32, bottom: i32) -> Item {
        let dot = self.scale * picture.zoom();
        let (width, height) = (picture.sprite.width() * dot, picture.sprite.height() * dot);
        Item { picture, area: Rect::new(left, bottom - height, width, height) }
    }
}
