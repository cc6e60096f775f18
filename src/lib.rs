//! Five finished games for any microcontroller with a screen and a few buttons: a sliding picture
//! puzzle, jigsaw sudoku, gomoku, falling blocks and a dinosaur run.
//!
//! There is no allocation, `unsafe`, floating point or global state, and no frame buffer. The time
//! and the seed come in as arguments, and the same seed and presses give the same game on every chip.
//!
//! # Five ways to use it
//!
//! ## A handheld with every game
//!
//! Implement [`Input`], [`Display`] and [`Buzzer`], or take them ready-made from [`adapters`], and
//! poll a [`Console`]. It never blocks, and says how long you may sleep.
//!
//! ```
//! use beepcade::{Arcade, Buzzer, Console, Display, Input, SetupError, WORKSPACE_WORDS};
//! # fn now_millis() -> u32 { 0 }
//! # fn sleep_millis(_: u32) {}
//!
//! fn play(input: impl Input, display: impl Display, buzzer: impl Buzzer, seed: u64) -> Result<(), SetupError> {
//!     let mut workspace = [0; WORKSPACE_WORDS];
//!     let mut console = Console::new(Arcade::new(&mut workspace, seed), input, display, buzzer)?;
//!     loop {
//!         // After a bus error the game is intact, and the next poll repaints what was lost.
//!         if let Ok(idle) = console.poll(now_millis()) {
//!             sleep_millis(idle.millis());
//!         }
//!     }
//! }
//! ```
//!
//! ## One game inside other firmware
//!
//! Turn on only that game's cargo feature, lend your peripherals, and return when the player leaves.
//!
//! ```
//! # #[cfg(feature = "runner")] mod example {
//! use beepcade::runner::Runner;
//! use beepcade::{Arcade, Console, Display, Input, SetupError, Silent};
//! # fn now_millis() -> u32 { 0 }
//!
//! fn easter_egg(input: &mut impl Input, display: &mut impl Display, seed: u64) -> Result<(), SetupError> {
//!     let arcade = Arcade::with_games(Runner::new(), &mut [], seed);
//!     let mut console = Console::new(arcade, input, display, Silent)?;
//!     while !console.core_mut().take_exit() {
//!         console.poll(now_millis()).ok();
//!     }
//!     Ok(())
//! }
//! # }
//! ```
//!
//! ## An async driver, DMA or a shared bus
//!
//! With the `async` feature, implement `AsyncDisplay` and await `Console::run_frame` in a loop, under
//! any executor. It paints one band while the last goes out, and is safe to cancel.
//!
//! For a loop of your own, [`Core`] is the console without its I/O. Give it the time and the buttons,
//! and take the tone and the next [`Band`] of pixels. Its documentation has the loop.
//!
//! ## Your own graphics, or no hardware
//!
//! Each game's module has its engine, which knows nothing of pixels, sound, buttons or the clock.
//!
//! ```
//! # #[cfg(all(feature = "gomoku", feature = "sudoku"))] {
//! use beepcade::{gomoku, sudoku};
//!
//! let mut workspace = vec![0; beepcade::WORKSPACE_WORDS];
//!
//! let mut board = gomoku::Board::new(15, gomoku::Rule::Renju)?;
//! board.place(gomoku::Spot::new(7, 7))?;
//! let answer = gomoku::Search::new(&board, gomoku::Level::Three, 1).finish(&mut workspace)?;
//! board.place(answer)?;
//!
//! let made = sudoku::Generator::new(9, sudoku::Grade::Hard, 1)?.finish(&mut workspace)?;
//! assert!(made.puzzle.is_solved_by(&made.solution));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Module | Rules | Slow work |
//! |---|---|---|
//! | `slide` | `Board` | `Planner` |
//! | `sudoku` | `Puzzle` | `Generator`, `Solver`, `HintSearch` |
//! | `gomoku` | `Board` | `Search`, `Solver` |
//! | `blocks` | `Round` | |
//! | `runner` | `Run` | |
//!
//! The five use the same words:
//!
//! - `step` advances an action game by a sixtieth of a second.
//! - `think` does about 3 ms of slow work on a 125 MHz Cortex-M0+; call it until it has the answer.
//!   `finish` does all that is left.
//! - Both take a workspace: a `&mut [u32]` of the module's `WORKSPACE_WORDS`, which may hold anything
//!   at first. Leave it alone between two calls. One of [`WORKSPACE_WORDS`] serves every game in turn.
//! - A place is its column and then its row, counted from 0 at the top left; only the rows of
//!   `blocks` count up from the floor.
//!
//! ## A sixth game
//!
//! Implement [`Game`](game::Game), draw with [`gfx`], and test it on the [`mock`] board.
//! [`Arcade::with_games`] puts it in the menu beside the five.
//!
//! # Cargo features
//!
//! | Feature | Gives |
//! |---|---|
//! | `slide`, `sudoku`, `gomoku`, `blocks`, `runner` | That game and its module. All five are on by default. |
//! | `gomoku-large` | `gomoku::LargeSearch` and its network, which are linked only where they are named. On by default. |
//! | `std` | With `gomoku-large` on x86: AVX2 or AVX-512 if the processor has it. The library itself stays `no_std`. |
//! | `mono-128x64` | Without the default features: less code, for that one-bit screen only |
//! | `runner-mini` | Without any game's feature: the runner for that screen and one axis, with no sound or pause |
//! | `chinese` | `languages::CHINESE`, which is linked only where it is named. On by default. |
//! | `flash` | The `flash` module: saves in NOR flash. [`Core::save`] needs no feature. |
//! | `async` | `AsyncDisplay`, `AsyncInput` and `Console::run_frame`, for any executor |
//! | `golden` | For tests on the host: `mock::Panel::check_golden` compares the screen with a PNG, and `mock::Rig::read_text` proofreads it |
//! | `defmt` | `defmt::Format` on errors and small values |
//!
//! # Stability
//!
//! Whatever this documentation shows keeps working in later releases, and saves keep opening. Hidden
//! items serve the macros and this project's tools, and may change.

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
pub mod languages;
mod lean;
pub mod mock;
mod parse;
mod rng;
mod workspace;

#[cfg(feature = "flash")]
pub use console::flash;
pub use console::{
    AllGames, Arcade, Band, Challenge, ChallengeError, Console, Core, Error, Games, Idle, Only, RestoreError,
    SAVE_BYTES, SaveError, SavePart, SetupError, State, additions,
};
#[allow(unused_imports, unreachable_pub, reason = "there may be no game at all")]
pub use games::*;
#[cfg(feature = "async")]
pub use hal::{AsyncDisplay, AsyncInput};
pub use hal::{
    Button, Buttons, Buzzer, Controls, Direction, Display, Input, PixelFormat, Point, Reading, Rect, Screen,
    Silent, Tone, Volume,
};
pub use parse::ParseError;
pub use rng::Rng;
pub use workspace::WORKSPACE_WORDS;

/// The manual's code is compiled and run with the other examples.
#[cfg(all(doctest, feature = "slide", feature = "sudoku", feature = "gomoku"))]
#[cfg(all(feature = "blocks", feature = "runner"))]
mod manual {
    #[doc = include_str!("../README.md")]
    struct Readme;
    #[doc = include_str!("../docs/adding-a-game.md")]
    struct AddingAGame;
    #[cfg(feature = "flash")]
    #[doc = include_str!("../docs/saves.md")]
    struct Saves;
    #[doc = include_str!("../docs/own-content.md")]
    struct OwnContent;
    #[cfg(all(feature = "async", feature = "flash"))]
    #[doc = include_str!("../docs/porting.md")]
    struct Porting;
    #[cfg(feature = "chinese")]
    #[doc = include_str!("../docs/settings.md")]
    struct Settings;
    #[doc = include_str!("../docs/gomoku-ai.md")]
    struct GomokuAi;
    #[cfg(feature = "gomoku-large")]
    #[doc = include_str!("../docs/gomoku-large.md")]
    struct GomokuLarge;
}
