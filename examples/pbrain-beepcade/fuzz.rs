//! After any conversation, the Gomocup engine still starts a new game and opens in the middle.

#![no_main]
#![allow(dead_code, reason = "the program's I/O is left out")]

mod allowance;
mod command;
mod doubt;
mod ending;
mod engine;
mod large;
mod player;
mod position;
mod session;
mod small;
mod swap2;
mod timer;

use std::time::Instant;

use ::common;
use beepcade::WORKSPACE_WORDS;
use beepcade::gomoku::{Level, Network};
use engine::Engine;
use large::Large;
use player::Player;
use session::{Response, Session};
use small::Small;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let engine: Box<dyn Engine> = match input.len() % 8 {
        6.. => Box::new(Large::new(Network::built_in())),
        level => Box::new(Small::new(Level::from_number(level as u8), WORKSPACE_WORDS)),
    };
    let mut session = Session::new(Player::new(engine, 1, 1));
    let mut say = |line: &[u8]| {
        // Or else a search could rightly take for ever.
        session.respond(command::parse(b"INFO max_node 100"), Instant::now());
        // Nor should hundreds of threads slow every run.
        session.respond(command::parse(b"INFO thread_num 2"), Instant::now());
        session.respond(command::parse(line), Instant::now())
    };
    for line in input.split(|&byte| byte == b'\n') {
        say(line);
    }
    // A refused rule or memory limit stands until it is replaced, and any other is reported once.
    for line in ["INFO rule 0", "INFO max_memory 0", "BEGIN"] {
        say(line.as_bytes());
    }
    assert!(matches!(say(b"START 9"), Response::Text(text) if text == "OK"));
    assert!(matches!(say(b"BEGIN"), Response::Text(text) if text.ends_with("\n4,4")));
});
