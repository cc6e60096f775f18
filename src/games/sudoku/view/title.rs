//! The cover: a puzzle of the chosen kind, among loose pieces.

use super::board::Board;
use super::layout::Layout;
use super::look::{Content, Ground, Look};
use crate::game::Stage;
use crate::games::sudoku::art;
use crate::games::sudoku::engine::Specimen;
use crate::games::sudoku::options::Choice;
use crate::gfx::{Canvas, Color};
use crate::hal::Rect;

pub(in super::super) fn paint_title(stage: &Stage, area: Rect, canvas: &mut Canvas<'_>) {
    // A small cover has room only for the digits of a small puzzle.
    let specimen = if area.width() >= 64 { Choice::of(stage).specimen() } else { Specimen::CLASSIC };
    let margin = if area.height() >= 48 { 2 * stage.unit() } else { 1 };
    let layout = Layout::fitted(area.inset(0, margin), specimen.size);
    let look_of = |cell| {
        let given = Content::Digit { digit: specimen.given(cell), is_given: true, is_conflict: false };
        Look::new(Ground::Paper, given)
    };
    Board { layout, region_of: &|cell| specimen.region(cell), look_of: &look_of }.paint(canvas);

    let beside = (area.width() - layout.frame.width()) / 2;
    let scale = (beside / 5).min(area.height() / 10);
    if scale < 4 {
        return;
    }
    let (left, right) = (area.split_left(beside).0, area.split_right(beside).1);
    let halves = [left, right].map(|side| side.split_top(side.height() / 2));
    let places = [halves[0].0, halves[0].1, halves[1].0, halves[1].1];
    let nudges = [(1, -1), (-1, 0), (0, 1), (-1, 1)];
    for (index, (piece, (place, (dx, dy)))) in
        art::LOOSE_PIECES.iter().zip(places.into_iter().zip(nudges)).enumerate()
    {
        let at = place.centered(3 * scale, 3 * scale).moved(dx * scale / 3, dy * scale / 3).origin();
        let color = Color::RULE.mix(art::PAPERS[index + 1], 10);
        canvas.sprite(at, piece, scale, &[color; 3]);
    }
}
