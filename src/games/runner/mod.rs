//! The dinosaur run.
