//! Five finished games for any microcontroller with a screen and a few buttons.

#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]

pub mod adapters;
pub mod audio;
pub mod codec;
mod console;
pub mod game;
mod games;
pub mod gfx;
mod hal;
mod input;
pub mod mock;
mod rng;

#[cfg(feature = "flash")]
pub use console::flash;
pub use console::{
    AllGames, Arcade, Band, Console, Core, Error, Games, Idle, RestoreError, SAVE_BYTES, SaveError,
    SetupError, State,
};
#[allow(unused_imports, unreachable_pub, reason = "there may be no game at all")]
pub use games::*;
pub use hal::{
    Button, Buttons, Buzzer, Direction, Display, Input, PixelFormat, Point, Rect, Screen, Silent, Tone,
};
pub use rng::Rng;

/// The workspace length, in `u32` words, that gives every game its full strength: 48 KB.
pub const WORKSPACE_WORDS: usize = 12 * 1024;
