//! What a bare game lacks, painted over the rest: warnings, a review's numbers, and the stone whose turn it is.

use super::camera::Camera;
use super::layout::Layout;
use super::{View, message, remarks};
use crate::game::{Hud, Stage};
use crate::games::gomoku::art::Brush;
use crate::games::gomoku::engine::{Spot, Stone};
use crate::games::gomoku::play::{Play, Warning};
use crate::gfx::{Canvas, Color, Damage, Label};
use crate::hal::Point;

/// With the least pitch, it makes room for two digits on a stone.
const REVIEW_ZOOM: u8 = 3;
/// A smaller board would show too little of the game at that pitch.
const MIN_ZOOMED_SIDE: i32 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Danger(Spot),
    Better(Spot),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Notes {
    mark: Option<Mark>,
    /// How many stones have their numbers.
    numbered: u16,
    /// The stone that lost the game, which lies on a red square.
    blunder: Option<Spot>,
    /// How far right of the message's middle it lies.
    turn: Option<(Stone, i16)>,
}

impl Notes {
    fn of(play: &Play) -> Self {
        let Some(review) = play.review() else {
            let Some(Warning::Threat { spot, .. }) = play.warning() else { return Self::default() };
            return Self { mark: Some(Mark::Danger(spot)), ..Self::default() };
        };
        let (board, numbered) = (play.board(), play.board().moves().len() as u16);
        let blunder = review.blunder.filter(|blunder| blunder.index < numbered);
        let better =
            blunder.filter(|blunder| blunder.index + 1 == numbered).and_then(|blunder| blunder.better);
        let blunder = blunder.map(|blunder| board.remembered(blunder.index));
        Self { mark: better.map(Mark::Better), numbered, blunder, turn: None }
    }

    fn spots(self) -> impl Iterator<Item = Spot> {
        self.mark.map(|(Mark::Danger(spot) | Mark::Better(spot))| spot).into_iter().chain(self.blunder)
    }
}

impl View {
    pub(in super::super) fn zoom_for(&mut self, play: &Play, stage: &Stage) {
        let area = Hud::board(stage);
        let is_zoomed = play.review().is_some() && area.width().min(area.height()) >= MIN_ZOOMED_SIDE;
        // With one bit a stone is a ring, which needs more room.
        let zoom = if is_zoomed { REVIEW_ZOOM << u8::from(stage.screen().is_mono()) } else { 0 };
        if zoom != self.zoom {
            (self.zoom, self.window) = (zoom, None);
            self.camera = Camera::new(play, &Layout::of(stage, play.board().size(), Spot::default(), zoom));
        }
    }

    pub(in super::super) fn update_words_and_notes(
        &mut self,
        play: &Play,
        stage: &Stage,
        hides_figures: bool,
        damage: &mut Damage,
    ) {
        let figures = if hides_figures { Default::default() } else { remarks::figures(play) };
        let words = remarks::message(play, stage, hides_figures)
            .unwrap_or_else(|| message::message(play, stage, hides_figures));
        self.update_notes(play, stage, (figures, words), damage);
    }

    #[inline(always)] // Else the labels are copied.
    pub(super) fn update_notes(
        &mut self,
        play: &Play,
        stage: &Stage,
        (figures, mut words): ([(&'static str, Label); 2], Label),
        damage: &mut Damage,
    ) {
        let notes = Notes { turn: place_turn(&mut words, stage), ..Notes::of(play) };
        self.hud.update(stage, damage, figures, &words);

        let old = core::mem::replace(&mut self.notes, notes);
        let layout = Layout::of(stage, play.board().size(), self.camera.corner, self.zoom);
        if (old.numbered == 0) != (notes.numbered == 0) {
            damage.add(layout.face);
        }
        let renumbered = old.numbered.min(notes.numbered)..old.numbered.max(notes.numbered);
        renumbered.for_each(|index| damage.add(layout.reach(play.board().remembered(index))));
        if (old.mark, old.blunder) != (notes.mark, notes.blunder) {
            old.spots().chain(notes.spots()).for_each(|spot| damage.add(layout.reach(spot)));
        }
    }

    /// The order of the moves is too much to copy, so it is read from `play`, which only a step changes.
    pub(in super::super) fn paint_notes(&self, play: &Play, stage: &Stage, canvas: &mut Canvas<'_>) {
        let Notes { mark, numbered, blunder, turn } = self.notes;
        if let Some((stone, offset)) = turn {
            paint_turn(stone, offset.into(), stage, canvas);
        }
        let Some((size, corner)) = self.window.filter(|_| mark.is_some() || numbered > 0) else { return };
        let layout = Layout::of(stage, size, corner, self.zoom);
        let (brush, canvas) = (layout.brush, &mut canvas.clipped(layout.face));
        // In a frame that scrolls, the notes wait with the words.
        for index in 0..numbered.min(play.board().moves().len() as u16) {
            let (spot, stone) =
                (play.board().remembered(index), [Stone::Black, Stone::White][usize::from(index % 2)]);
            if layout.is_seen(spot, canvas) {
                if blunder == Some(spot) {
                    brush.blame(layout.center(spot), stone, canvas);
                }
                brush.numbered(layout.center(spot), stone, u32::from(index / 2 + 1) % 100, canvas);
            }
        }
        if blunder != Some(play.cursor()) {
            self.marks.paint_cursor(&layout, canvas);
        }
        match mark {
            Some(Mark::Danger(spot)) if layout.is_seen(spot, canvas) => {
                brush.danger(layout.center(spot), canvas)
            }
            Some(Mark::Better(spot)) if layout.is_seen(spot, canvas) => {
                brush.hint(layout.center(spot), canvas)
            }
            _ => {}
        }
    }
}

/// A ring in light ink is a black stone only on a one-bit screen. In colour the true stone is painted over that sign,
/// or if `words` are more than one line, the sign is dropped.
fn place_turn(words: &mut Label, stage: &Stage) -> Option<(Stone, i16)> {
    let signs = [(Stone::Black, "○ "), (Stone::White, "● ")];
    let (stone, (before, after)) =
        signs.into_iter().find_map(|(stone, sign)| Some((stone, words.split_once(sign)?)))?;
    let (font, unit) = (stage.font(), stage.unit());
    if stage.screen().is_mono() {
        return None;
    }
    if font.width(words) + 4 * unit > Hud::message_area(stage).width() {
        *words = Label::from(before).text(after);
        return None;
    }
    let sign_end = font.width(&Label::from(before).text("●"));
    Some((stone, (sign_end - font.width(words) / 2 - font.width("●").midpoint(1)) as i16))
}

fn paint_turn(stone: Stone, offset: i32, stage: &Stage, canvas: &mut Canvas<'_>) {
    let (area, side) = (Hud::message_area(stage), 8 * stage.unit() + 1);
    let tile = area.centered(side, side).moved(offset, 0);
    // It hides only the sign, so a proofreader is still to see the line.
    let mut whole = canvas.without_proof();
    let canvas = &mut whole.clipped(area);
    if canvas.sees(tile) {
        canvas.rounded(tile, stage.unit(), Color::WOOD);
        let center = Point::new(tile.left() + side / 2, tile.top() + side / 2);
        Brush::new(side - 2, false).stone(center, stone, 0, canvas);
    }
}
