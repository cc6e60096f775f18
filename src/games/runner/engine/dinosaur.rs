//! Jumping, falling and ducking.

use super::{Mode, pixels};
use crate::codec::{Invalid, Reader, Writer, ensure};

/// A full jump lasts this many steps, and is 40 pixels high.
pub(super) const JUMP_STEPS: i32 = 36;
const GRAVITY: i32 = 4;
const DIVE_GRAVITY: i32 = 4 * GRAVITY;
const TAKE_OFF_VELOCITY: i32 = GRAVITY * (JUMP_STEPS - 1) / 2;
/// A jump that is let go slows to this velocity, once it is high enough for the lowest cactus.
const HOP_VELOCITY: i32 = 26;
const HOP_HEIGHT: i32 = pixels(16);

/// What the player asks for during one step. One axis of a stick can say all of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Action {
    /// Nothing.
    #[default]
    Run,
    /// Jump if on the ground. In Modern the jump is higher the longer this lasts.
    Jump,
    /// In Modern, duck, or dive if in the air.
    Duck,
}

/// Where the dinosaur is and how it holds itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(align(4))] // A Cortex-M0+ then copies it as one word.
pub struct Dinosaur {
    altitude: u16,
    /// How far it will rise in the next step.
    velocity: i8,
    ducking: bool,
}

impl Dinosaur {
    /// The width of the part that can be hurt, back from the chest, in units. Snout and tail are safe.
    pub const WIDTH: i32 = pixels(10);

    pub(super) const STANDING: Self = Self { altitude: 0, velocity: 0, ducking: false };

    /// How far its feet are above the ground, in units.
    pub const fn bottom(self) -> i32 {
        self.altitude as i32
    }

    /// How far the top of the part that can be hurt is above the ground, in units.
    pub const fn top(self) -> i32 {
        self.bottom() + pixels(if self.ducking { 9 } else { 14 })
    }

    /// Whether it is off the ground.
    pub const fn is_airborne(self) -> bool {
        self.altitude > 0
    }

    /// Whether it runs with its head down.
    pub const fn is_ducking(self) -> bool {
        self.ducking
    }

    pub(super) fn step(&mut self, mode: Mode, action: Action) {
        let mut velocity = i32::from(self.velocity);
        let steers = mode == Mode::Modern;
        if action == Action::Jump {
            if !self.is_airborne() {
                velocity = TAKE_OFF_VELOCITY;
            }
        } else if steers && self.bottom() >= HOP_HEIGHT {
            velocity = velocity.min(HOP_VELOCITY);
        }
        let head_down = steers && action == Action::Duck;
        let altitude = self.bottom() + velocity;
        *self = if altitude > 0 {
            let velocity = velocity - if head_down { DIVE_GRAVITY } else { GRAVITY };
            Self { altitude: altitude as u16, velocity: velocity.max(i8::MIN.into()) as i8, ducking: false }
        } else {
            Self { ducking: head_down, ..Self::STANDING }
        };
    }

    pub(super) fn save(self, writer: &mut Writer<'_>) {
        writer.u16(self.altitude);
        writer.u8(self.velocity as u8);
        writer.bool(self.ducking);
    }

    pub(super) fn restore(mode: Mode, reader: &mut Reader<'_>) -> Result<Self, Invalid> {
        let dinosaur =
            Self { altitude: reader.u16()?, velocity: reader.u8()? as i8, ducking: reader.bool()? };
        ensure(if dinosaur.is_airborne() {
            !dinosaur.ducking
                && energy(dinosaur.bottom(), dinosaur.velocity.into()) <= energy(0, TAKE_OFF_VELOCITY)
        } else {
            dinosaur.velocity == 0 && (mode == Mode::Modern || !dinosaur.ducking)
        })?;
        Ok(dinosaur)
    }
}

/// Stays the same while a free jump rises, and so says how high it will go.
fn energy(altitude: i32, velocity: i32) -> i32 {
    let rising = (velocity + GRAVITY / 2).max(0);
    2 * GRAVITY * altitude + rising * rising
}
