//! What stands or flies in the way.

use super::{Dinosaur, pixels};

/// A shape of obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ObstacleKind {
    /// Classic's only obstacle, 4 by 8 pixels.
    Post,
    /// A small round cactus.
    Barrel,
    /// A prickly pear.
    Pear,
    /// A tall cactus.
    Saguaro,
    /// Two barrel cacti.
    Pair,
    /// A bird at head height: duck or jump.
    Bird,
    /// A prickly pear and a saguaro.
    Grove,
    /// A bird that skims the ground: jump.
    LowBird,
    /// Three birds, one above another: duck.
    Flock,
}

impl ObstacleKind {
    /// In the order in which a run brings them in.
    pub(super) const ALL: [Self; 9] = [
        Self::Post,
        Self::Barrel,
        Self::Pear,
        Self::Saguaro,
        Self::Pair,
        Self::Bird,
        Self::Grove,
        Self::LowBird,
        Self::Flock,
    ];

    /// The width, bottom and top of the part that hurts, in pixels.
    const fn extent(self) -> [u8; 3] {
        match self {
            Self::Post => [4, 0, 8],
            Self::Barrel => [6, 0, 8],
            Self::Pear => [10, 0, 11],
            Self::Saguaro => [7, 0, 17],
            Self::Pair => [15, 0, 8],
            Self::Bird => [11, 11, 17],
            Self::Grove => [21, 0, 17],
            Self::LowBird => [11, 3, 9],
            Self::Flock => [11, 11, 43],
        }
    }

    /// The width of the part that hurts, in units.
    pub const fn width(self) -> i32 {
        pixels(self.extent()[0] as i32)
    }

    /// How far its underside is above the ground, in units.
    pub const fn bottom(self) -> i32 {
        pixels(self.extent()[1] as i32)
    }

    /// How far its top is above the ground, in units.
    pub const fn top(self) -> i32 {
        pixels(self.extent()[2] as i32)
    }
}

/// One obstacle on the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(align(4))] // A Cortex-M0+ then copies it as one word.
pub struct Obstacle {
    pub(super) distance: i16,
    pub(super) kind: ObstacleKind,
    pub(super) touched: bool,
}

impl Obstacle {
    /// So far behind that it is forgotten.
    pub(super) const GONE: Self = Self { distance: i16::MIN, kind: ObstacleKind::Post, touched: false };

    /// Its shape.
    pub const fn kind(self) -> ObstacleKind {
        self.kind
    }

    /// From the dinosaur's chest to its near side, in units; negative once that is passed.
    pub const fn distance(self) -> i32 {
        self.distance as i32
    }

    /// Whether the dinosaur has run into it, after which it does no more harm.
    pub const fn is_touched(self) -> bool {
        self.touched
    }

    pub(super) fn is_gone(self) -> bool {
        self.distance == Self::GONE.distance
    }

    /// The dinosaur is wider than the ground moves in a step, so nothing slips through between two checks.
    pub(super) fn overlaps(self, dinosaur: Dinosaur) -> bool {
        self.distance() < 0
            && self.distance() + self.kind.width() > -Dinosaur::WIDTH
            && dinosaur.bottom() < self.kind.top()
            && dinosaur.top() > self.kind.bottom()
    }
}
