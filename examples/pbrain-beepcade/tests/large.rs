//! What only the large engine does.

use std::collections::HashSet;
use std::time::Duration;

use beepcade::gomoku::{Board, LargeSearch, Network};
use proptest::prelude::*;

use super::{SMALL, common, figure, talk_as, try_session};
use crate::allowance::{Allowance, PROGRAM_BYTES};
use crate::large::memory::Memory;

const OPENING: &str = "START 15\nINFO max_node 5000\nYXBOARD\n7,7,2\n8,8,1\n9,6,2\nDONE\n";

/// The `MESSAGE`s after the `OPENING`, without their times.
fn reports(flags: &str, input: &str) -> Vec<String> {
    let answers = talk_as(flags, &format!("{OPENING}{input}\n"));
    let timeless =
        |line: &String| line.replace(&format!(" microseconds {}", figure(line, "microseconds")), "");
    answers.iter().filter(|line| line.starts_with("MESSAGE")).map(timeless).collect()
}

fn line(report: &str) -> Vec<&str> {
    report.split(' ').skip_while(|&word| word != "pv").skip(1).collect()
}

#[test]
fn the_large_engine_plays_unless_memory_is_too_small_for_it() {
    let small = reports(SMALL, "BEGIN");
    assert_eq!(reports("", "INFO max_memory 8000000\nBEGIN"), small);
    assert_ne!(reports("", "INFO max_memory 10000000\nBEGIN"), small);
    assert_ne!(reports("", "BEGIN"), small);
}

#[test]
fn the_best_moves_differ_and_come_in_order_with_legal_lines() {
    let best = reports("", "YXNBEST 4");
    assert_eq!(reports("--best 4", "BEGIN"), best);
    assert_eq!(best.iter().map(|report| line(report)[0]).collect::<HashSet<_>>().len(), 4);
    assert!(best.is_sorted_by_key(|report| -figure(report, "score")), "{best:?}");
    assert_eq!(talk_as("", &format!("{OPENING}YXNBEST 4")).last().unwrap(), line(&best[0])[0]);
    for report in &best {
        let mut board = Board::default();
        let moves = ["7,7", "8,8", "9,6"].into_iter().chain(line(report));
        moves.for_each(|spot| board.place(spot.parse().unwrap()).unwrap());
        assert!(board.moves().len() > 4, "{report}");
    }
    let forced = reports("", "YXBOARD\n0,0,2\n0,1,2\n0,2,2\n0,3,2\nDONE\nYXNBEST 4");
    assert_eq!(forced.iter().map(|report| line(report)[0]).collect::<Vec<_>>(), ["0,4"]);
}

#[test]
fn the_table_outlasts_a_move() {
    let again = reports("", &format!("BEGIN\n{OPENING}BEGIN\n").repeat(3));
    assert!(figure(&again[5], "depth") > figure(&again[0], "depth"), "{again:?}");
}

#[test]
fn more_threads_add_their_nodes() {
    for (flags, info) in [("--threads 3", ""), ("", "INFO thread_num 3\n")] {
        // A busy machine may not run a helper during any one search.
        let has_help = |_| figure(&reports(flags, &format!("{info}BEGIN"))[0], "nodes") > 5500;
        assert!((0..200).any(has_help), "{flags}{info}");
    }
    assert!(figure(&reports("--threads 3", "INFO thread_num 1\nBEGIN")[0], "nodes") < 5500);
}

#[test]
fn a_network_is_read_from_a_file_or_refused_with_the_cause() {
    let path = std::env::temp_dir().join(format!("beepcade-network-{}", std::process::id()));
    let (flags, mut bytes) =
        (format!("--network {}", path.display()), Network::built_in().as_bytes().to_vec());
    let refusal = |flags| format!("{:#}", try_session(flags).err().unwrap());
    std::fs::write(&path, &bytes).unwrap();
    assert_eq!(reports(&flags, "BEGIN"), reports("", "BEGIN"));
    bytes[1000] ^= 1;
    std::fs::write(&path, &bytes).unwrap();
    assert_eq!(refusal(&flags), format!("{}: the network is damaged: its checksum is wrong", path.display()));
    std::fs::remove_file(&path).unwrap();
    assert!(refusal(&flags).starts_with(&path.display().to_string()));
    assert!(refusal("--network -").contains("standard input"));
    assert!(refusal("--network weights --level 2").contains("cannot be used with"));
}

proptest! {
    #![proptest_config(common::cases(500))]

    #[test]
    fn the_threads_and_the_table_keep_within_the_memory_limit(
        bytes in (22..32u32).prop_flat_map(|bits| 1u64 << bits..2 << bits),
        millis: u64,
        nodes: u32,
        threads in 1..=256u16,
    ) {
        let allowance = Allowance { max_bytes: Some(bytes), turn_time: Duration::from_millis(millis), ..Allowance::DEFAULT };
        let Some(memory) = Memory::share_out(&allowance, nodes, threads) else {
            prop_assert!(bytes < 9 << 20);
            return Ok(());
        };
        prop_assert!(PROGRAM_BYTES + (4 * memory.threads * memory.workspace_words + 8 * memory.slots) as u64 <= bytes);
        prop_assert!(memory.workspace_words >= LargeSearch::MIN_WORKSPACE_WORDS && memory.slots >= 1 << 15);
        prop_assert!((1..=threads.into()).contains(&memory.threads));
    }
}
