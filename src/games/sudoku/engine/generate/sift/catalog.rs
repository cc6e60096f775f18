//! Every solution of a small jigsaw, apart from exchanging digits.

use bytemuck::{Pod, Zeroable};

use super::{LARGEST_SIZE, PLACES};
use crate::games::sudoku::engine::digits::lowest_digit;
use crate::games::sudoku::engine::logic::Board;
use crate::rng::Rng;

/// A jigsaw with this many solutions needs so many givens that it is hardly ever hard.
const CAPACITY: u32 = 24;
/// How many random cells may be looked at for one set of givens.
const DRAWS: u32 = 14;

/// Bit `n` of each word belongs to solution `n`, so that one operation compares two cells in all of them.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(in super::super::super) struct Catalog {
    length: u32,
    /// For each place, the three bits of its digit.
    digit_bits: [[u32; 3]; PLACES],
}

pub(super) struct Solution {
    number: u32,
    size: u32,
    /// Counted from 0.
    pub(super) digits: [u8; PLACES],
}

impl Catalog {
    pub(in super::super) fn clear(&mut self) {
        *self = Self::zeroed();
    }

    pub(super) fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// Adds the solution on `board`, and tells whether there is room for more.
    pub(in super::super) fn add(&mut self, board: &mut Board) -> bool {
        for (cell, words) in board.every_cell().zip(&mut self.digit_bits) {
            let mut digit = u32::from(lowest_digit(board.filling(cell))) - 1;
            for word in words {
                *word |= (digit & 1) << self.length;
                digit >>= 1;
            }
        }
        board.work += 2 * PLACES as u32;
        self.length += 1;
        self.length < CAPACITY
    }

    pub(super) fn any_solution(&self, size: u8, rng: &mut Rng) -> Solution {
        let number = rng.below(self.length);
        let mut digits = [0; PLACES];
        for (digit, [ones, twos, fours]) in digits.iter_mut().zip(&self.digit_bits) {
            *digit = (ones >> number & 1 | (twos >> number & 1) << 1 | (fours >> number & 1) << 2) as u8;
        }
        Solution { number, size: size.into(), digits }
    }

    /// Random places whose digits fit `solution` alone: a place for every digit but one, and perhaps one more.
    #[inline(never)]
    pub(super) fn pick_givens(&self, solution: &Solution, rng: &mut Rng, work: &mut u32) -> Option<u32> {
        let mut rivals = ((1 << self.length) - 1) ^ 1 << solution.number;
        let (mut given, mut length) = ([&self.digit_bits[0]; LARGEST_SIZE], 0);
        let (mut shown, mut shown_digits) = (0, 0);
        // Two digits that are never given could trade places, so all but one come first.
        let fewest = solution.size as usize - 1;
        for _ in 0..DRAWS {
            *work += 2;
            let place = (((rng.next_u32() >> 16) * solution.size * solution.size) >> 16) as usize;
            let (bits, digit) = (&self.digit_bits[place], 1 << solution.digits[place]);
            if length < fewest && shown_digits & digit != 0 {
                continue;
            }
            // However its digits are exchanged, a rival fails if it disagrees on whether two givens are equal.
            let mut left = rivals;
            for other in &given[..length] {
                let unequal = (bits[0] ^ other[0]) | (bits[1] ^ other[1]) | (bits[2] ^ other[2]);
                left &= if unequal >> solution.number & 1 == 0 { !unequal } else { unequal };
            }
            *work += 1 + length as u32;
            if length < fewest || left == 0 {
                given[length] = bits;
                (length, rivals) = (length + 1, left);
                (shown, shown_digits) = (shown | 1 << place, shown_digits | digit);
                if length >= fewest && rivals == 0 {
                    return Some(shown);
                }
            }
        }
        None
    }
}
