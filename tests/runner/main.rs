//! The dinosaur run: its rules against a plain model, and whole games through the console.

#![cfg(feature = "runner")]

#[path = "../common/mod.rs"]
mod common;

mod courses;
mod model;
mod player;
mod rules;
