//! Whole conversations.

use std::io::Cursor;
use std::time::{Duration, Instant};

use clap::Parser;
use proptest::prelude::*;

use crate::allowance::Allowance;
use crate::command;
use crate::session::{Response, Session};

#[path = "../../../tests/common/mod.rs"]
mod common;
#[cfg(feature = "gomoku-large")]
mod large;
mod swap2;
mod time;

const SMALL: &str = "--ram 48";

fn try_session(flags: &str) -> anyhow::Result<Session> {
    crate::Options::try_parse_from(format!("pbrain --seed 1 --verbose {flags}").split_whitespace())?.session()
}

fn session(flags: &str) -> Session {
    try_session(flags).unwrap()
}

fn talk_as(flags: &str, input: &str) -> Vec<String> {
    let mut output = Vec::new();
    crate::serve(session(flags), Cursor::new(format!("INFO max_node 300\n{input}")), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

fn without_messages(answers: Vec<String>) -> Vec<String> {
    answers.into_iter().filter(|line| !line.starts_with("MESSAGE")).collect()
}

/// With the engine that a manager gets.
fn talk(input: &str) -> Vec<String> {
    without_messages(talk_as("", input))
}

/// The figure after `name` in a `MESSAGE`.
fn figure(message: &str, name: &str) -> i64 {
    message.split(' ').skip_while(|&word| word != name).nth(1).unwrap().parse().unwrap()
}

#[test]
fn commands_read_alike_however_they_are_typed() {
    let clean = talk("START 15\nTURN 3,4\nTAKEBACK 3,4\nRESTART\nBEGIN\n");
    assert_eq!([&clean[..1], &clean[2..]].concat(), ["OK", "OK", "OK", "7,7"]);
    assert_eq!(
        talk("\u{feff}start\t15 \r\n\r\n Turn 3 , 4\r\ninfo folder C:\\x y\r\ntakeback 3,4\rrestart\nbegin"),
        clean
    );
}

#[test]
fn a_board_may_list_any_stones_in_any_order() {
    assert_eq!(talk("START 20\nBOARD\n19,3,1\n19,0,1\n19,1,1\n19,2,1\nDONE\n"), ["OK", "19,4"]);
}

#[test]
fn the_rule_decides_whether_an_overline_is_taken() {
    let black = "0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n";
    let white = "0,9,2\n1,9,2\n2,9,2\n3,9,2\n9,5,2\n";
    let answer = |rule, extra| {
        talk(&format!("START 15\nINFO rule {rule}\nBOARD\n{black}{white}{extra}DONE\n")).remove(1)
    };
    assert_eq!([answer(0, ""), answer(1, ""), answer(4, "")], ["3,0", "4,9", "4,9"]);
    assert_eq!(answer(4, "12,12,2\n"), "3,0", "one stone behind, the engine is white");
}

#[test]
fn a_bad_command_gets_one_refusal_and_changes_nothing() {
    let overlong = "TURN ".repeat(5000);
    let errors =
        ["START 4", "START 21", "START", "RECTSTART 15,20", "TURN 15,0", "TURN -1,2", "TURN 7,7", "TURN 1"]
            .into_iter()
            .chain(["TURN 1,2,3", "TAKEBACK 0,0", "DONE", "1,1,1"])
            .chain(["BOARD\n1,1,1\n1,1,2\n2,2,9\nDONE", "BOARD\n1,1,3\nDONE", &overlong])
            .chain(["BOARD\n1,1\nDONE", "YXBOARD\n1,1,1\n15,1,2\nDONE", "YXNBEST", "YXNBEST 0", "YXNBEST 33"])
            .chain(["SWAP2BOARD\n1,1\nDONE", "SWAP2BOARD\n1,1,1\nDONE", "SWAP2BOARD\n1,1\n2,2\n1,1\nDONE"]);
    let clean = talk("START 15\nBEGIN\nTURN 8,8\n");
    for (bad, refusal) in errors.map(|bad| (bad, "ERROR ")).chain([("PONDER", "UNKNOWN ")]) {
        let mut answers = talk(&format!("START 15\nBEGIN\n{bad}\nTURN 8,8\n"));
        assert!(answers.remove(2).starts_with(refusal), "{bad}");
        assert_eq!(answers, clean, "{bad}");
    }
    assert_eq!(talk("BEGIN\nBOARD\n1,1,1\nDONE\n"), ["ERROR START comes first"; 2]);
}

#[test]
fn an_info_that_cannot_be_obeyed_is_reported_in_place_of_the_next_move() {
    let slip = "ERROR INFO timeout_turn: it takes a whole number from 0 up";
    assert_eq!(talk("INFO timeout_turn -5\nINFO\nSTART 15\nBEGIN\nBEGIN\n"), ["OK", slip, "7,7"]);
    assert_eq!(talk("START 15\nBOARD\nINFO timeout_turn soon\n1,1,2\nDONE\n"), ["OK", slip]);
    assert_eq!(talk("START 15\nINFO timeout_turn -5\nINFO timeout_turn 5\nBEGIN\n"), ["OK", "7,7"]);
    assert_eq!(talk(&format!("INFO folder {}\nSTART 15\nBEGIN\n", "a/".repeat(5000))), ["OK", "7,7"]);
}

#[test]
fn no_move_is_made_under_a_rule_or_a_memory_limit_that_was_refused() {
    for (key, value) in [("rule", "8"), ("rule", "2"), ("rule", "renju"), ("max_memory", "100")] {
        let moves = "BEGIN\nTURN 1,1\nRESTART\nBOARD\n1,1,2\nDONE";
        let answers = talk(&format!("INFO {key} {value}\nSTART 15\n{moves}\nINFO {key} 0\nBEGIN\n"));
        let error = &*answers[1];
        assert!(error.starts_with(&format!("ERROR INFO {key}: ")), "{error}");
        assert_eq!(answers, ["OK", error, error, "OK", error, "7,7"]);
    }
}

/// A search that only a limit on time or `END` can stop.
const ENDLESS: &str = "INFO max_node 0\nINFO timeout_turn 999999999\n";

#[test]
fn nothing_is_answered_after_end_and_it_stops_a_search() {
    assert_eq!(talk("START 15\nEND\nBEGIN\n"), ["OK"]);
    assert_eq!(talk(&format!("{ENDLESS}START 15\nTURN 7,7\nEND\nABOUT\nABOUT\n")).get(2), None);
}

#[test]
fn a_move_is_given_up_if_end_comes_later_and_hurried_if_end_came_with_it() {
    let answer_with_end_at = |time| {
        let mut session = session("");
        session.ending.announce(time);
        let lines = format!("{ENDLESS}START 15\nTURN 7,7");
        lines.lines().fold(Response::Silence, |_, line| {
            session.respond(command::parse(line.as_bytes()), Instant::now())
        })
    };
    assert!(matches!(answer_with_end_at(Instant::now() + Duration::from_secs(3600)), Response::Exit));
    assert!(matches!(answer_with_end_at(Instant::now()), Response::Text(text) if text.contains(',')));
}

#[test]
fn the_time_left_survives_start_and_timeout_match() {
    for later in ["START 15", "RESTART", "INFO timeout_match 999999999"] {
        let lines = format!("START 15\nINFO max_node 5000\nINFO time_left 0\n{later}\nTURN 7,7\n");
        let answers = talk_as("", &lines);
        let nodes = figure(&answers[answers.len() - 2], "nodes");
        assert!(nodes < 1000, "{nodes} nodes after {later}");
    }
}

#[test]
fn a_full_board_is_an_error() {
    let stones: String =
        (0..25).map(|index| format!("{},{},{}\n", index % 5, index / 5, 1 + index / 2 % 2)).collect();
    assert_eq!(talk(&format!("START 5\nBOARD\n{stones}DONE\n")), ["OK", "ERROR the game is over"]);
}

#[test]
fn black_still_answers_when_only_a_forbidden_point_is_left() {
    let rows = ["111.112", "2212212", "1221122", "2112211", "1221122", "2112211", "1221122"];
    let points = rows.concat().into_bytes().into_iter().enumerate().filter(|&(_, owner)| owner != b'.');
    let stones: String =
        points.map(|(index, owner)| format!("{},{},{}\n", index % 7, index / 7, char::from(owner))).collect();
    for flags in ["", "--best 3", SMALL, "--level 1"] {
        let answers = talk_as(flags, &format!("START 7\nINFO rule 4\nBOARD\n{stones}DONE\n"));
        assert_eq!(answers, ["OK", "3,0"], "{flags}");
    }
}

#[test]
fn the_lower_of_the_level_and_the_node_limit_holds() {
    let nodes = |flags| figure(&talk_as(flags, "START 15\nTURN 7,7\n")[1], "nodes");
    assert_eq!([nodes(SMALL), nodes("--level 5"), nodes("--level 1")], [300, 300, 0]);
    assert!(nodes("--level 2") < 300);
}

#[test]
fn stones_that_are_only_set_up_are_there_for_the_next_move() {
    let answers = talk_as(SMALL, "START 9\nYXBOARD\n0,0,2\n0,1,2\n0,2,2\n0,3,2\nDONE\nYXNBEST 3\n");
    assert!(answers[1].ends_with(" pv 0,4"), "{answers:?}");
    assert_eq!(answers[2..], ["0,4"]);
}

#[test]
fn the_memory_limit_cuts_the_workspace() {
    let words = |max_bytes| Allowance { max_bytes, ..Allowance::DEFAULT }.words(1 << 22);
    assert_eq!(
        [words(None), words(Some(12 << 20)), words(Some(1 << 20)), words(Some(16 << 10))],
        [1 << 22, 1 << 20, 12 << 10, 4 << 10]
    );
}

proptest! {
    #![proptest_config(common::cases(100))]

    #[test]
    fn the_engine_carries_on_after_any_input(
        lines in prop::collection::vec(
            "START [4-7]|RESTART|BEGIN|(YX|SWAP2)?BOARD|DONE|YXNBEST [0-9]|(TURN|TAKEBACK) [0-7],[0-7]|[0-7],[0-7](,[1-3])?\
             |INFO (rule|time_left|timeout_turn|timeout_match|max_memory) -?[0-9]{1,20}|INFO thread_num -?[0-3]|[^eE]{0,12}",
            0..40,
        ),
        flags in prop::sample::select(&["", SMALL][..]),
    ) {
        let input = format!("{}\nINFO rule 0\nINFO max_memory 0\nSTART 9\nBEGIN\nSTART 9\nBEGIN\n", lines.join("\n"));
        let answers = without_messages(talk_as(flags, &input));
        prop_assert_eq!(&answers[answers.len() - 2..], ["OK", "4,4"]);
    }
}
