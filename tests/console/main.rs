//! The console, through its public API.

mod buttons;
#[path = "../common/mod.rs"]
mod common;
mod faults;
mod pages;
mod picture;
mod probe;
mod setup;
mod soak;
mod sound;
mod time;
