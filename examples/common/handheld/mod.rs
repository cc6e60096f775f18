//! A handheld that a computer stands in for, as the desktop program and the web page share it. No I/O happens here.

#![allow(dead_code, reason = "each program takes this as a module, and uses its own part")]

pub(crate) mod bmp;
pub(crate) mod board;
pub(crate) mod content;
pub(crate) mod controls;
pub(crate) mod edition;
pub(crate) mod frame;
pub(crate) mod key;
pub(crate) mod keypad;
pub(crate) mod panel;
pub(crate) mod script;
pub(crate) mod setup;
pub(crate) mod start;
pub(crate) mod step;
pub(crate) mod stored;
pub(crate) mod summary;
pub(crate) mod voice;
