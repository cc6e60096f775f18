//! The console, through its public API.

#[path = "../common/mod.rs"]
mod common;
mod pages;
mod probe;
