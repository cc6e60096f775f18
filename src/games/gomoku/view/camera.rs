//! Which part of the board shows, where the whole does not fit.

use super::layout::Layout;
use crate::games::gomoku::engine::Spot;
use crate::games::gomoku::play::Play;

/// The lines kept in view beyond the cursor and a new stone.
const MARGIN: u8 = 2;
/// How long a distant stone is looked at before the view goes back to the cursor.
const GLANCE_STEPS: u8 = 50;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Camera {
    /// The top left point that shows.
    pub(super) corner: Spot,
    followed_cursor: Spot,
}

impl Camera {
    /// With the cursor in the middle.
    pub(super) fn new(play: &Play, layout: &Layout) -> Self {
        let mut camera = Self { corner: Spot::default(), followed_cursor: play.cursor() };
        camera.reveal(play.cursor(), u8::MAX, play, layout);
        camera
    }

    pub(super) fn follow(&mut self, play: &Play, layout: &Layout) {
        let (board, cursor) = (play.board(), play.cursor());
        if core::mem::replace(&mut self.followed_cursor, cursor) != cursor {
            self.reveal(cursor, MARGIN, play, layout);
        }
        if let Some((first, last)) = board.winning_line().map(|five| five.ends()) {
            for margin in (0..2).rev() {
                self.reveal(first, margin, play, layout);
                self.reveal(last, margin, play, layout);
            }
        } else if let Some(stone) = board.last_move().filter(|_| play.stone_age() == 0) {
            self.reveal(stone, MARGIN, play, layout);
        } else if play.refusal().is_some() || (play.stone_age() >= GLANCE_STEPS && !play.is_over()) {
            self.reveal(cursor, 0, play, layout);
        }
    }

    /// Scrolls as little as shows `spot` and `margin` lines round it.
    fn reveal(&mut self, spot: Spot, margin: u8, play: &Play, layout: &Layout) {
        let scrolled = |first: u8, wanted: u8, count: u8| {
            let margin = margin.min((count - 1) / 2);
            let first = first.min(wanted.saturating_sub(margin));
            first.max((wanted + margin + 1).saturating_sub(count)).min(play.board().size() - count)
        };
        self.corner.x = scrolled(self.corner.x, spot.x, layout.columns);
        self.corner.y = scrolled(self.corner.y, spot.y, layout.rows);
    }
}
