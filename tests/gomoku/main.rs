//! Gomoku on the console, played by its buttons.

#![cfg(feature = "gomoku")]
#![cfg_attr(
    not(feature = "golden"),
    allow(dead_code, reason = "the tests that read the screen use the rest")
)]

#[path = "../common/mod.rs"]
mod common;
mod computer;
mod controls;
mod endings;
#[cfg(feature = "golden")]
mod ladder;
#[cfg(all(feature = "golden", feature = "gomoku-large"))]
mod legend;
#[cfg(feature = "golden")]
mod problems;
#[cfg(feature = "golden")]
mod review;
mod saves;
mod screens;
mod table;
#[cfg(feature = "golden")]
mod warnings;
