//! The title's art: the chosen picture cut to the chosen size, and beside it the goal.

use super::marks::paint_arrow;
use super::scene::Scene;
use super::tray::Tray;
use crate::game::Stage;
use crate::games::slide::options::Options;
use crate::games::slide::{Board, Picture, Size};
use crate::gfx::{Canvas, Color};
use crate::hal::{Direction, Rect};
use crate::rng::Rng;

/// The narrowest tile that can carry a number and still show its picture.
const NUMBERED_TILE: i32 = 16;
/// The side of the one-bit drawings. In less than half of it, a picture would be dithered to noise.
const DRAWING: i32 = 64;

pub(in super::super) fn paint_title(
    picture: &Picture<'_>,
    stage: &Stage,
    area: Rect,
    canvas: &mut Canvas<'_>,
) {
    let (options, unit) = (Options::of(stage), stage.unit());
    let area = if stage.screen().is_mono() { area } else { area.inset(unit, 2 * unit) };
    let side = area.height().min(area.width());
    let longest = options.size.columns().max(options.size.rows());
    let has_numbers = options.has_numbers && side >= NUMBERED_TILE * i32::from(longest);
    let tray = |area| Tray::new(picture, options.size, stage, area);

    let pair = area.centered(2 * side + 19 * unit, side);
    if stage.screen().is_mono() && (!area.covers(pair) || side < DRAWING / 2) {
        // So small a drawing would be lost among the tiles' outlines, so a window shows a part of it.
        let side = if side < DRAWING / 2 { DRAWING } else { side };
        let window = area.centered(side, side.min(area.height() - 2));
        // A subject is more often above the middle than below it.
        let square = Rect::new(window.left(), window.top() - ((side - window.height()) >> 2), side, side);
        let tray = Tray::new(picture, Size::nearest(2, 2), stage, square);
        tray.paint_uncut(&mut canvas.clipped(window));
        canvas.outline(window, 2, Color::BACKGROUND);
        return canvas.outline(window, 1, Color::RULE);
    }
    if !area.covers(pair) {
        return tray(area).paint(&Scene::still(Board::solved(options.size), has_numbers), canvas);
    }
    let shuffled = Scene::still(Board::shuffled(options.size, &mut Rng::new(0)), has_numbers);
    tray(pair.split_left(side).0).paint(&shuffled, canvas);
    tray(pair.split_right(side).1).paint_uncut(canvas);
    let reach = 4 * unit;
    paint_arrow(Direction::Right, pair.centered(2 * reach, 2 * reach).origin(), reach, Color::GOLD, canvas);
}
