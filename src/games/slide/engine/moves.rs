//! A short list of moves, two bits each.

use core::fmt;

use bytemuck::{Pod, Zeroable};

use crate::codec::{Invalid, Reader, Writer};
use crate::hal::Direction;

/// Up to 255 moves of the gap, taken from either end.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Ring {
    pairs: [u8; 64],
    /// These two wrap at 256, just as the ring does.
    first: u8,
    end: u8,
}

impl Ring {
    fn get(&self, index: u8) -> Direction {
        Direction::ALL[usize::from(self.pairs[usize::from(index >> 2)] >> ((index & 3) * 2) & 3)]
    }

    /// Adds a move at the end. When the ring is full, the first is forgotten.
    pub(super) fn push(&mut self, direction: Direction) {
        let (byte, shift) = (&mut self.pairs[usize::from(self.end >> 2)], (self.end & 3) * 2);
        *byte = *byte & !(3 << shift) | (direction as u8) << shift;
        self.end = self.end.wrapping_add(1);
        if self.end == self.first {
            self.first = self.first.wrapping_add(1);
        }
    }
}

/// Some moves of the gap, in order: an iterator of [`Direction`].
#[derive(Clone)]
pub struct Moves(pub(super) Ring);

impl Moves {
    pub(crate) const NONE: Self = Self(Ring { pairs: [0; 64], first: 0, end: 0 });

    /// The next move, without taking it.
    pub fn peek(&self) -> Option<Direction> {
        (self.0.first != self.0.end).then(|| self.0.get(self.0.first))
    }

    /// Adds a move at the end. Past 255 moves, the first is forgotten.
    pub(crate) fn push(&mut self, direction: Direction) {
        self.0.push(direction);
    }

    pub(crate) fn save(&self, writer: &mut Writer<'_>) {
        let mut packed = Self::NONE;
        self.clone().for_each(|direction| packed.push(direction));
        writer.u8(packed.0.end);
        writer.bytes(&packed.0.pairs[..self.len().div_ceil(4)]);
    }

    pub(crate) fn restore(reader: &mut Reader<'_>) -> Result<Self, Invalid> {
        let mut moves = Self::NONE;
        moves.0.end = reader.u8()?;
        let bytes = reader.bytes(moves.len().div_ceil(4))?;
        moves.0.pairs[..bytes.len()].copy_from_slice(bytes);
        Ok(moves)
    }
}

impl Iterator for Moves {
    type Item = Direction;

    fn next(&mut self) -> Option<Direction> {
        self.peek().inspect(|_| self.0.first = self.0.first.wrapping_add(1))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = usize::from(self.0.end.wrapping_sub(self.0.first));
        (count, Some(count))
    }
}

impl DoubleEndedIterator for Moves {
    fn next_back(&mut self) -> Option<Direction> {
        self.peek()?;
        self.0.end = self.0.end.wrapping_sub(1);
        Some(self.0.get(self.0.end))
    }
}

impl ExactSizeIterator for Moves {}

impl core::iter::FusedIterator for Moves {}

impl PartialEq for Moves {
    fn eq(&self, other: &Self) -> bool {
        self.clone().eq(other.clone())
    }
}

impl Eq for Moves {}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
