//! What each cell shows, whatever the screen. A cell is repainted when its [`Look`] changes.

use crate::games::slide::options::Options;
use crate::games::slide::play::{Mode, Play, SLIDE_STEPS, Sliding};
use crate::games::slide::{Board, Size};
use crate::hal::Direction;

/// Lengths within a cell are counted in this many parts.
pub(super) const PARTS: u8 = 16;

/// How far a sliding tile has still to go, by the steps it has left: quick at first, then gentle.
const EASING: [u8; SLIDE_STEPS as usize + 1] = [0, 0, 0, 1, 3, 6, 11];
/// The finale begins with the hidden tile growing into its place, for this many steps.
const GROWING_STEPS: u8 = 8;
/// Then the seams close in a wave from that corner, a diagonal in this many steps.
const WAVE_STEPS: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Scene {
    pub(super) board: Board,
    has_numbers: bool,
    shows_whole_picture: bool,
    sliding: Option<Sliding>,
    hint: Option<Hint>,
    finale: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Hint {
    /// The cell of the tile to move.
    tile: usize,
    /// The cell of what the stick moves, be that the gap or the tile.
    steered: usize,
    push: Direction,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Look {
    pub(super) content: Content,
    pub(super) has_number: bool,
    pub(super) is_hinted: bool,
    pub(super) arrow: Option<Direction>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    Gap,
    /// The tile that belongs in cell `home`.
    Tile {
        home: usize,
    },
    /// As much of that tile as is in this cell, when it is `parts` away in `direction`.
    Sliding {
        home: usize,
        direction: Direction,
        parts: u8,
    },
    /// The hidden tile, grown to `parts` of its size.
    Growing {
        parts: u8,
    },
    /// This cell's share of the picture, with no seams.
    Whole,
}

impl Scene {
    pub(super) const BLANK: Self = Self::still(Board::solved(Size::nearest(2, 2)), false);

    pub(super) const fn still(board: Board, has_numbers: bool) -> Self {
        Self { board, has_numbers, shows_whole_picture: false, sliding: None, hint: None, finale: 0 }
    }

    pub(super) fn of(play: &Play, options: Options) -> Self {
        let gap = play.board.gap();
        let hint = play.hint().and_then(|direction| {
            let tile = play.board.size().neighbor(gap, direction)?;
            Some(Hint {
                tile,
                steered: if options.stick_moves_tile { tile } else { gap },
                push: options.steer(direction),
            })
        });
        Self {
            shows_whole_picture: play.mode == Mode::WholePicture,
            sliding: play.sliding.filter(|sliding| EASING[usize::from(sliding.steps_left)] > 0),
            hint,
            finale: play.finale,
            ..Self::still(play.board.clone(), play.has_numbers)
        }
    }

    pub(super) fn look(&self, cell: usize) -> Look {
        let content = self.content(cell);
        Look {
            content,
            has_number: self.has_numbers && matches!(content, Content::Tile { .. } | Content::Sliding { .. }),
            is_hinted: self.hint.is_some_and(|hint| hint.tile == cell),
            arrow: self.hint.filter(|hint| hint.steered == cell).map(|hint| hint.push),
        }
    }

    fn content(&self, cell: usize) -> Content {
        let (size, gap) = (self.board.size(), self.board.gap());
        if self.shows_whole_picture || self.has_joined(cell) {
            return Content::Whole;
        }
        if let Some(Sliding { direction, steps_left }) = self.sliding
            && let Some(landing) = size.neighbor(gap, direction.opposite())
            && (cell == gap || cell == landing)
        {
            let (home, behind) = (self.board.home(landing), EASING[usize::from(steps_left)]);
            return match cell == landing {
                true => Content::Sliding { home, direction, parts: behind },
                false => Content::Sliding { home, direction: direction.opposite(), parts: PARTS - behind },
            };
        }
        match (cell == gap, self.finale) {
            (false, _) => Content::Tile { home: self.board.home(cell) },
            (true, 0) => Content::Gap,
            (true, steps) => Content::Growing { parts: steps.min(GROWING_STEPS) * (PARTS / GROWING_STEPS) },
        }
    }

    fn has_joined(&self, cell: usize) -> bool {
        self.finale > GROWING_STEPS && {
            let size = self.board.size();
            let (column, row) = size.place(cell);
            let diagonal = (size.columns() - 1 - column) + (size.rows() - 1 - row);
            self.finale > GROWING_STEPS + diagonal * WAVE_STEPS
        }
    }
}
