//! A position of up to 4x4, and a count of moves that solving it cannot beat: each tile's distance
//! from home, plus two for each tile that must step out of its row or column to let others past.

use super::region::{Region, STRIDE, distance};

pub(super) const SIDE: u8 = 4;

/// Stands for the gap in [`Position::homes`].
const GAP: u8 = 16;
/// What a step adds to a cell, modulo 16, in the order of `Direction::ALL`.
const STEPS: [u8; 4] = [12, 4, 15, 1];

/// A line's code has a digit in base 5 for each cell: 0 unless the tile there belongs in this line,
/// else 1 to 4 for its place in it. These are the digits by line (rows, then columns) and by home.
static DIGITS: [[u8; 32]; 8] = {
    let mut digits = [[0; 32]; 8];
    let mut home = 0;
    while home < 16 {
        digits[home / 4][home] = home as u8 % 4 + 1;
        digits[4 + home % 4][home] = home as u8 / 4 + 1;
        home += 1;
    }
    digits
};
const PLACE_VALUES: [u8; 4] = [1, 5, 25, 125];

/// By a line's code: the tiles that must step out of it.
static DETOURS: [u8; 625] = {
    let mut detours = [0; 625];
    let mut code = 0;
    while code < 625 {
        // The most tiles that are in order among themselves and end at or before each place.
        let (mut in_order, mut tiles, mut digits) = ([0; 5], 0, code);
        while digits > 0 {
            let mut place = digits % 5;
            if place > 0 {
                tiles += 1;
                let run = in_order[place - 1] + 1;
                while place < 5 && in_order[place] < run {
                    in_order[place] = run;
                    place += 1;
                }
            }
            digits /= 5;
        }
        detours[code] = tiles - in_order[4];
        code += 1;
    }
    detours
};

/// A cell of a [`Position`] as a cell of its [`Region`].
pub(super) const fn widen(cell: usize) -> u8 {
    cell as u8 / SIDE * STRIDE + cell as u8 % SIDE
}

/// Cells are `row * 4 + column`, and directions are places in `Direction::ALL`.
#[derive(Clone, Debug)]
pub(super) struct Position {
    /// For each cell, where the tile in it belongs.
    homes: [u8; 16],
    pub(super) gap: usize,
}

impl Position {
    pub(super) fn new(region: &Region) -> Self {
        let narrow = |cell: u8| cell / STRIDE * SIDE + cell % STRIDE;
        let mut homes = [GAP; 16];
        for (cell, home) in homes.iter_mut().enumerate() {
            *home = region.home(widen(cell)).map_or(GAP, narrow);
        }
        Self { homes, gap: narrow(region.gap).into() }
    }

    pub(super) fn estimate(&self) -> u32 {
        let mut estimate = 0;
        for (cell, &home) in self.homes.iter().enumerate() {
            if home != GAP {
                estimate += distance(widen(cell), widen(home.into()));
            }
        }
        // Each line's `code`, as a loop: calling that would inline it twice more.
        for (line, digits) in DIGITS.iter().enumerate() {
            let (first, stride) = if line < 4 { (4 * line, 1) } else { (line - 4, 4) };
            let mut code = 0;
            for place in (0..4).rev() {
                code = 5 * code + self.digit(digits, first + place * stride);
            }
            estimate += 2 * u32::from(DETOURS[code]);
        }
        estimate
    }

    /// Whether a move lowers the estimate. Every move changes it by exactly one.
    #[inline(always)]
    pub(super) fn gains(&self, direction: usize) -> bool {
        if direction < 2 {
            self.gains_across::<true>(direction)
        } else {
            self.gains_across::<false>(direction)
        }
    }

    /// The same, for a tile that goes from one row to the next, or from one column to the next.
    #[inline(always)]
    fn gains_across<const ROWS: bool>(&self, direction: usize) -> bool {
        let line_and_place =
            |cell: usize| if ROWS { (cell / 4 % 4, cell % 4) } else { (cell % 4, cell / 4 % 4) };
        let from = self.next_to_gap(direction);
        let (line, place) = line_and_place(from);
        let (home_line, home_place) = line_and_place(self.homes[from].into());
        let new_line = line_and_place(self.gap).0;
        let term = (home_place + 1) * usize::from(PLACE_VALUES[place]);
        if home_line == line {
            let code = self.code::<ROWS>(home_line);
            DETOURS[code - term] < DETOURS[code]
        } else if home_line == new_line {
            let code = self.code::<ROWS>(home_line);
            DETOURS[code + term] == DETOURS[code]
        } else {
            (home_line < line) == (new_line < line)
        }
    }

    #[inline(always)]
    fn code<const ROW: bool>(&self, line: usize) -> usize {
        let (digits, first, stride) =
            if ROW { (&DIGITS[line], 4 * line, 1) } else { (&DIGITS[4 + line], line, 4) };
        self.digit(digits, first)
            + 5 * self.digit(digits, first + stride)
            + 25 * self.digit(digits, first + 2 * stride)
            + 125 * self.digit(digits, first + 3 * stride)
    }

    #[inline(always)]
    fn digit(&self, digits: &[u8; 32], cell: usize) -> usize {
        digits[usize::from(self.homes[cell] % 32)].into()
    }

    #[inline(always)]
    pub(super) fn slide(&mut self, direction: usize) {
        let from = self.next_to_gap(direction);
        self.homes[self.gap % 16] = core::mem::replace(&mut self.homes[from], GAP);
        self.gap = from;
    }

    #[inline(always)]
    fn next_to_gap(&self, direction: usize) -> usize {
        (self.gap + usize::from(STEPS[direction % 4])) % 16
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::{Board, Size};
    use super::{Position, Region};
    use crate::{Direction, Rng};

    #[test]
    fn the_change_for_a_move_agrees_with_a_fresh_estimate() {
        let mut rng = Rng::new(1);
        for _ in 0..2000 {
            let region = Region::unsolved(&Board::shuffled(Size::nearest(4, 4), &mut rng), 4);
            for direction in Direction::ALL.into_iter().filter(|&way| region.shape.allows(region.gap, way)) {
                let mut position = Position::new(&region);
                let expected = position.estimate() + 1 - 2 * u32::from(position.gains(direction as usize));
                position.slide(direction as usize);
                assert_eq!(position.estimate(), expected);
            }
        }
    }
}
