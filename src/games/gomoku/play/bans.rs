//! The points that renju forbids black, found a few rows at a time.

use crate::games::gomoku::engine::{Board, Rule, Spot};
use crate::games::gomoku::options::MAX_SIZE;

/// Judging a whole crowded board at once would take a Cortex-M0+ several milliseconds.
const ROWS_PER_STEP: usize = 2;

/// What to mark. It lags a move by ten steps at most, so only the board decides what is legal.
#[derive(Clone, Debug, Default)]
pub(super) struct Bans {
    rows: [u32; MAX_SIZE],
    next_row: u8,
}

impl Bans {
    pub(super) fn contains(&self, spot: Spot) -> bool {
        self.rows[usize::from(spot.y)] >> spot.x & 1 == 1
    }

    /// The old marks stay until their row is reached, so that they do not flicker.
    pub(super) fn look_again(&mut self) {
        self.next_row = 0;
    }

    /// Judges the next rows, and says whether a mark changed.
    pub(super) fn step(&mut self, board: &Board) -> bool {
        if board.rule() != Rule::Renju {
            return false;
        }
        let mut has_changed = false;
        for y in (self.next_row..board.size()).take(ROWS_PER_STEP) {
            let banned = (0..board.size()).filter(|&x| board.ban(Spot::new(x, y)).is_some());
            let row = banned.fold(0, |row, x| row | 1 << x);
            has_changed |= core::mem::replace(&mut self.rows[usize::from(y)], row) != row;
            self.next_row = y + 1;
        }
        has_changed
    }
}
