//! The piece in play: how it moves, and when it must lock.

use super::{Mode, Piece, Shape, Side, Spin, Turn, Well, gravity, kicks};
use crate::codec::{Invalid, Reader, Writer, ensure};

/// 500 ms.
const LOCK_STEPS: u8 = 30;
const MOST_RESETS: u8 = 15;

/// What last moved the piece, which decides whether it locks as a T-spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum LastMove {
    Slide,
    Turn,
    TurnWithLastKick,
}

/// A piece that fits in the well, with its timers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Falling {
    piece: Piece,
    /// Time towards the next row, in the units of [`gravity`].
    fall: u32,
    /// Steps towards the lock.
    rest: u8,
    /// Times that `rest` has been reset since the piece reached `lowest_row`.
    resets: u8,
    lowest_row: u8,
    last_move: LastMove,
}

impl Falling {
    /// A new piece at the top. It is in play only if it can [`enter`](Self::enter).
    pub(super) fn new(shape: Shape, mode: Mode, well: &Well) -> Self {
        let bottom = match mode {
            Mode::Modern => well.height(),
            Mode::Classic if shape == Shape::I => well.height() - 1,
            Mode::Classic => well.height() - 2,
        };
        let piece = Piece::centered(shape, well.width(), bottom);
        Self { piece, fall: 0, rest: 0, resets: 0, lowest_row: bottom as u8, last_move: LastMove::Slide }
    }

    /// Brings a new piece into the well, unless the stack is in its way.
    pub(super) fn enter(&mut self, mode: Mode, well: &Well) -> bool {
        let fits = well.fits(self.piece);
        if fits && mode == Mode::Modern {
            // Out of the hidden rows at once, so that the player sees it.
            self.step_down(well);
        }
        fits
    }

    pub(super) fn piece(&self) -> Piece {
        self.piece
    }

    pub(super) fn shift(&mut self, side: Side, well: &Well) -> bool {
        let shifted = self.piece.moved(if side == Side::Left { -1 } else { 1 }, 0);
        let fits = well.fits(shifted);
        if fits {
            self.reset_lock(false, well);
            self.move_to(shifted, LastMove::Slide);
        }
        fits
    }

    pub(super) fn turn(&mut self, turn: Turn, mode: Mode, well: &Well) -> bool {
        let turned = self.piece.turned(turn);
        let tries = if mode == Mode::Modern { kicks::LAST + 1 } else { 1 };
        let mut offsets = kicks::offsets(self.piece, turn).take(tries).enumerate();
        let Some((kick, (right, up))) = offsets.find(|&(_, (right, up))| well.fits(turned.moved(right, up)))
        else {
            return false;
        };
        self.reset_lock(up > 0, well);
        let last_move = if kick == kicks::LAST { LastMove::TurnWithLastKick } else { LastMove::Turn };
        self.move_to(turned.moved(right, up), last_move);
        true
    }

    /// Goes down a row in place of gravity, which starts its wait again.
    pub(super) fn soft_drop(&mut self, mode: Mode, well: &Well) -> bool {
        let moved = self.step_down(well);
        // Pressing a Classic piece against the stack brings forward the fall that locks it.
        self.fall = if !moved && mode == Mode::Classic { gravity::SLOWEST } else { 0 };
        moved
    }

    /// Falls as far as it can, and says how many rows that was.
    pub(super) fn hard_drop(&mut self, well: &Well) -> u32 {
        let mut rows = 0;
        while self.step_down(well) {
            rows += 1;
        }
        rows
    }

    /// Lets a step pass, and says whether the piece must now lock.
    pub(super) fn step(&mut self, mode: Mode, row_time: u32, well: &Well) -> bool {
        match mode {
            Mode::Modern => self.step_with_lock_delay(row_time, well),
            Mode::Classic => {
                self.fall += gravity::STEP;
                let is_due = self.fall >= row_time;
                if is_due {
                    self.fall = if self.fall > gravity::SLOWEST { 0 } else { self.fall - row_time };
                }
                is_due && !self.step_down(well)
            }
        }
    }

    fn step_with_lock_delay(&mut self, row_time: u32, well: &Well) -> bool {
        let is_resting = self.is_resting(well);
        // Kicks could hold a piece in the air for ever. So each kick upwards costs a reset, and with
        // none left the delay also runs while the piece is higher than it has been.
        let is_stalling = self.resets == MOST_RESETS && self.piece.bottom() > self.lowest_row.into();
        if is_resting || is_stalling {
            self.rest += 1;
        }
        self.fall = if is_resting { 0 } else { self.fall + gravity::STEP };
        while self.fall >= row_time {
            self.fall = if self.step_down(well) { self.fall - row_time } else { 0 };
        }
        self.rest >= LOCK_STEPS
    }

    /// What kind of T-spin it would be to lock here.
    pub(super) fn spin(&self, well: &Well) -> Option<Spin> {
        // Clockwise from the top left, so that a T with facing n points between corners n and n + 1.
        const CORNERS: [(i32, i32); 4] = [(0, 2), (2, 2), (2, 0), (0, 0)];
        if self.piece.shape() != Shape::T || self.last_move == LastMove::Slide {
            return None;
        }
        let filled = |corner: usize| {
            let place = CORNERS[(self.piece.facing() as usize + corner) % 4];
            u8::from(!well.is_free(self.piece.locate(place)))
        };
        let (front, back) = (filled(0) + filled(1), filled(2) + filled(3));
        let is_full = front == 2 || self.last_move == LastMove::TurnWithLastKick;
        (front + back >= 3).then_some(if is_full { Spin::Full } else { Spin::Mini })
    }

    fn is_resting(&self, well: &Well) -> bool {
        !well.fits(self.piece.moved(0, -1))
    }

    fn step_down(&mut self, well: &Well) -> bool {
        let can_fall = !self.is_resting(well);
        if can_fall {
            self.move_to(self.piece.moved(0, -1), LastMove::Slide);
        }
        can_fall
    }

    /// Starts the lock delay again for a move that is about to be made. Moves in free fall cost nothing.
    fn reset_lock(&mut self, kicks_up: bool, well: &Well) {
        if self.resets < MOST_RESETS && (kicks_up || self.rest > 0 || self.is_resting(well)) {
            self.resets += 1;
            self.rest = 0;
        }
    }

    fn move_to(&mut self, piece: Piece, last_move: LastMove) {
        self.piece = piece;
        self.last_move = last_move;
        let bottom = piece.bottom() as u8;
        if bottom < self.lowest_row {
            (self.lowest_row, self.rest, self.resets) = (bottom, 0, 0);
        }
    }

    pub(super) fn save(&self, writer: &mut Writer<'_>) {
        self.piece.save(writer);
        writer.u32(self.fall);
        writer.bytes(&[self.rest, self.resets, self.lowest_row, self.last_move as u8]);
    }

    pub(super) fn restore(reader: &mut Reader<'_>, well: &Well) -> Result<Self, Invalid> {
        const LAST_MOVES: [LastMove; 3] = [LastMove::Slide, LastMove::Turn, LastMove::TurnWithLastKick];
        let falling = Self {
            piece: Piece::restore(reader)?,
            fall: reader.u32()?,
            rest: reader.below(LOCK_STEPS)?,
            resets: reader.below(MOST_RESETS + 1)?,
            lowest_row: reader.u8()?,
            last_move: LAST_MOVES[usize::from(reader.below(3)?)],
        };
        ensure(well.fits(falling.piece) && falling.piece.bottom() >= falling.lowest_row.into())?;
        ensure(falling.fall <= gravity::SLOWEST).map(|()| falling)
    }
}
