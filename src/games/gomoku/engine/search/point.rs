//! Points as array indices.

use bytemuck::{Pod, Zeroable};

use crate::games::gomoku::engine::grid::MAX_SIZE;
use crate::games::gomoku::engine::rules::{DIRECTIONS, Spot};

/// Rows are this far apart, so that row and column come out by a shift and a mask.
pub(super) const STRIDE: usize = 32;
pub(super) const POINTS: usize = STRIDE * MAX_SIZE;

/// A point in ten bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Point(u16);

impl Point {
    pub(super) const BITS: u32 = 10;
    pub(super) const NONE: Self = Self::from_bits(u32::MAX);

    pub(super) const fn new(x: usize, y: usize) -> Self {
        Self((y * STRIDE + x) as u16)
    }

    pub(super) const fn from_bits(bits: u32) -> Self {
        Self(bits as u16 & ((1 << Self::BITS) - 1))
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn x(self) -> usize {
        self.index() % STRIDE
    }

    pub(super) const fn y(self) -> usize {
        self.index() / STRIDE
    }

    /// The change of index for one step in `direction`.
    pub(super) const fn step(direction: usize) -> i16 {
        DIRECTIONS[direction].0 as i16 + DIRECTIONS[direction].1 as i16 * STRIDE as i16
    }

    pub(super) const fn offset(self, by: i16) -> Self {
        Self(self.0.wrapping_add_signed(by))
    }

    /// The direction and the steps from here to `other`, if one five can hold both.
    pub(super) fn line_to(self, other: Self) -> Option<(usize, i32)> {
        let (across, down) = (other.x() as i32 - self.x() as i32, other.y() as i32 - self.y() as i32);
        let (direction, steps) = match (across, down) {
            (_, 0) => (0, across),
            (0, _) => (1, down),
            _ if across == down => (2, down),
            _ if across == -down => (3, down),
            _ => return None,
        };
        (steps.abs() <= 4).then_some((direction, steps))
    }
}

impl From<Spot> for Point {
    fn from(spot: Spot) -> Self {
        Self::new(spot.x.into(), spot.y.into())
    }
}

impl From<Point> for Spot {
    fn from(point: Point) -> Self {
        Self::new(point.x() as u8, point.y() as u8)
    }
}

/// The rectangle in which moves are looked for: all stones and a margin. The ends are exclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Area {
    left: u8,
    top: u8,
    right: u8,
    bottom: u8,
}

impl Area {
    pub(super) const EMPTY: Self = Self { left: u8::MAX, top: u8::MAX, right: 0, bottom: 0 };
    /// Every point that makes an open three or a four lies this near a stone.
    const MARGIN: u8 = 2;

    pub(super) fn include(&mut self, point: Point, size: u8) {
        let Spot { x, y } = point.into();
        self.left = self.left.min(x.saturating_sub(Self::MARGIN));
        self.top = self.top.min(y.saturating_sub(Self::MARGIN));
        self.right = self.right.max(size.min(x + Self::MARGIN + 1));
        self.bottom = self.bottom.max(size.min(y + Self::MARGIN + 1));
    }

    pub(super) fn points(self) -> impl Iterator<Item = Point> {
        self.rows().flat_map(move |y| self.columns().map(move |x| Point::new(x, y)))
    }

    pub(super) fn columns(self) -> core::ops::Range<usize> {
        self.left.into()..self.right.into()
    }

    pub(super) fn rows(self) -> core::ops::Range<usize> {
        self.top.into()..self.bottom.into()
    }
}
