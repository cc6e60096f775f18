//! What was last shown on each point.

use super::layout::Layout;
use crate::games::gomoku::art::Brush;
use crate::games::gomoku::engine::{Spot, Stone};
use crate::games::gomoku::options::MAX_SIZE;
use crate::games::gomoku::play::Play;
use crate::gfx::{Canvas, Damage};

const EMPTY: u8 = 0;
const BLACK: u8 = 1;
const WHITE: u8 = 2;
const FORBIDDEN: u8 = 3;

/// Two bits a point.
#[derive(Clone, Debug, Default)]
pub(super) struct Points {
    rows: [[u8; MAX_SIZE.div_ceil(4)]; MAX_SIZE],
    revision: Option<u32>,
}

impl Points {
    fn get(&self, spot: Spot) -> u8 {
        self.rows[usize::from(spot.y)][usize::from(spot.x / 4)] >> (spot.x % 4 * 2) & 3
    }

    pub(super) fn update(&mut self, play: &Play, layout: &Layout, damage: &mut Damage) {
        if self.revision.replace(play.revision()) == Some(play.revision()) {
            return;
        }
        let size = play.board().size();
        for y in 0..size {
            for spot in (0..size).map(|x| Spot::new(x, y)) {
                let content = match play.board().get(spot) {
                    Some(Stone::Black) => BLACK,
                    Some(Stone::White) => WHITE,
                    None if play.is_marked_forbidden(spot) => FORBIDDEN,
                    None => EMPTY,
                };
                let change = self.get(spot) ^ content;
                if change != 0 {
                    self.rows[usize::from(spot.y)][usize::from(spot.x / 4)] ^= change << (spot.x % 4 * 2);
                    damage.add(layout.reach(spot));
                }
            }
        }
    }

    pub(super) fn paint(&self, layout: &Layout, brush: Brush, canvas: &mut Canvas<'_>) {
        let (columns, rows) = layout.lines_in(canvas.visible());
        for y in rows {
            // Between the first and the last column every point is in full view and on the same ground,
            // so there only the first stone of each colour is painted. The rest are copies of it.
            let mut models = [None; 2];
            for spot in columns.clone().map(|x| Spot::new(x, y)) {
                let stone = match self.get(spot) {
                    EMPTY => continue,
                    BLACK => Stone::Black,
                    WHITE => Stone::White,
                    _ => {
                        brush.ban(layout.center(spot), canvas);
                        continue;
                    }
                };
                let center = layout.center(spot);
                let is_alike =
                    !canvas.screen().is_mono() && spot.x > columns.start && spot.x + 1 < columns.end;
                match is_alike.then(|| models[stone as usize].replace(center)).flatten() {
                    Some(model) => brush.copy_stone(model, center.x, canvas),
                    None => brush.stone(center, stone, 0, canvas),
                }
            }
        }
    }
}
