//! Songs against references that are written apart from the readers, in floating point.

#[path = "../common/mod.rs"]
mod common;
mod errors;
mod reference;
mod rtttl;
mod sequence;
