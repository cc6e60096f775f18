//! Whole conversations.

use std::time::Duration;

use beepcade::gomoku::Level;
use proptest::prelude::*;

use crate::allowance::Allowance;
use crate::session::Session;

#[path = "../../tests/common/mod.rs"]
mod common;

fn talk_as(level: Option<Level>, input: &[u8]) -> Vec<String> {
    let mut output = Vec::new();
    let input = [b"INFO max_node 300\n", input].concat();
    crate::serve(Session::new(level, beepcade::WORKSPACE_WORDS, 1, true), &input[..], &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

fn talk(input: &str) -> Vec<String> {
    talk_as(None, input.as_bytes()).into_iter().filter(|line| !line.starts_with("MESSAGE")).collect()
}

#[test]
fn commands_read_alike_however_they_are_typed() {
    let clean = talk("START 15\nTURN 3,4\nTAKEBACK 3,4\nRESTART\nBEGIN\nEND\nBEGIN\n");
    assert_eq!([&clean[..1], &clean[2..]].concat(), ["OK", "OK", "OK", "7,7"]);
    assert_eq!(
        talk("\u{feff}start\t15 \r\n\r\n Turn 3 , 4\r\ninfo folder C:\\x y\r\ntakeback 3,4\nrestart\nbegin"),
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
            .chain([
                "TURN 1,2,3",
                "TAKEBACK 0,0",
                "DONE",
                "1,1,1",
                "INFO",
                "INFO rule 8",
                "INFO timeout_turn -5",
            ])
            .chain([
                "INFO max_memory 100",
                "BOARD\n1,1,1\n1,1,2\n2,2,9\nDONE",
                "BOARD\n1,1,3\nDONE",
                &overlong,
            ]);
    let clean = talk("START 15\nBEGIN\nTURN 8,8\n");
    for (bad, refusal) in errors.map(|bad| (bad, "ERROR ")).chain([("SWAP2BOARD", "UNKNOWN ")]) {
        let mut answers = talk(&format!("START 15\nBEGIN\n{bad}\nTURN 8,8\n"));
        assert!(answers.remove(2).starts_with(refusal), "{bad}");
        assert_eq!(answers, clean, "{bad}");
    }
    assert_eq!(talk("BEGIN\nBOARD\n1,1,1\nDONE\n"), ["ERROR START comes first"; 2]);
}

#[test]
fn a_full_board_is_an_error() {
    let stones: String =
        (0..25).map(|index| format!("{},{},{}\n", index % 5, index / 5, 1 + index / 2 % 2)).collect();
    assert_eq!(talk(&format!("START 5\nBOARD\n{stones}DONE\n")), ["OK", "ERROR the game is over"]);
}

#[test]
fn the_lower_of_the_level_and_the_node_limit_holds() {
    let nodes =
        |level| talk_as(level, b"START 15\nTURN 7,7\n")[1].split(' ').nth(6).unwrap().parse::<u32>().unwrap();
    assert_eq!([nodes(None), nodes(Some(Level::Five)), nodes(Some(Level::One))], [300, 300, 0]);
    assert!(nodes(Some(Level::Two)) < 300);
}

#[test]
fn a_whole_board_of_moves_fits_the_match_time() {
    let mut allowance = Allowance { turn_time: Duration::from_millis(100), ..Allowance::DEFAULT };
    assert_eq!(allowance.time().as_millis(), 89);
    allowance.set_match_time(Some(Duration::from_secs(2)));
    (0..200).for_each(|_| allowance.spend(allowance.time() + Duration::from_millis(1)));
    assert!(allowance.time_left > Some(Duration::from_millis(100)));
    allowance.set_match_time(None);
    allowance.set_time_left(Duration::ZERO);
    assert_eq!(allowance.time().as_millis(), 89, "with no match limit, the time left means nothing");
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
            "START [4-7]|RESTART|BEGIN|BOARD|DONE|(TURN|TAKEBACK) [0-7],[0-7]|[0-7],[0-7],[1-3]\
             |INFO (rule|time_left|timeout_turn|timeout_match|max_memory) -?[0-9]{1,20}|[^eE]{0,12}",
            0..40,
        ),
    ) {
        let answers = talk(&format!("{}\nSTART 9\nBEGIN\n", lines.join("\n")));
        prop_assert_eq!(&answers[answers.len() - 2..], ["OK", "4,4"]);
    }
}
