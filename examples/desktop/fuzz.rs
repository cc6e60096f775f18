//! Bytes are refused, or else are a desktop script that reads the same when written out as a recording.

#![no_main]
#![allow(dead_code, reason = "only the program's reader is used")]

extern crate common;

#[path = "../common/handheld"]
mod handheld {
    pub(crate) mod board;
    pub(crate) mod controls;
    pub(crate) mod panel;
    pub(crate) mod script;
    pub(crate) mod setup;
    pub(crate) mod step;
}

use handheld::script::Script;
use handheld::setup::Setup;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Ok(text) = common::files::decode(input) else { return };
    let Ok(mut script) = Script::parse(&text) else { return };
    // A recording makes paths absolute.
    script.setup = Setup { picture: None, puzzle: None, song: None, ..script.setup };
    let steps: String = script.steps.iter().map(|step| format!("{step}\n")).collect();
    let answers: String = script.answers.iter().map(|answer| format!("{answer}\n")).collect();
    assert_eq!(Script::parse(&format!("{}{steps}{answers}", script.setup)), Ok(script));
});
