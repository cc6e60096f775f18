//! Whole matches, from the command line to the report.

use anyhow::Result;
use beepcade::gomoku::{Board, Rule};
use clap::Parser;

use super::Options;
use super::book::Book;
use crate::gomoku::openings;

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    options: Options,
}

/// Without the lines that give times.
fn report(arguments: &str) -> Result<String> {
    let mut output = Vec::new();
    super::run(&Arguments::try_parse_from(format!("match {arguments}").split(' '))?.options, &mut output)?;
    Ok(String::from_utf8(output)?.split_inclusive('\n').filter(|line| !line.contains("a move")).collect())
}

#[test]
fn games_side_by_side_stop_at_the_same_pair_with_the_same_score() {
    let alone = report("--levels 3 1 --sprt -100,200").unwrap();
    assert!(alone.ends_with("H1 accepted (+200 Elo)\n"), "{alone}");
    assert_eq!(report("--levels 3 1 --sprt -100,200 --concurrency 3").unwrap(), alone);
}

#[test]
fn the_test_can_reject_or_run_out_of_games() {
    assert!(report("--levels 1 3 --sprt 0,300").unwrap().ends_with("H0 accepted (+0 Elo)\n"));
    assert!(report("--levels 1 3 --sprt 0,5 --games 2").unwrap().ends_with("undecided\n"));
}

#[test]
fn the_openings_written_are_those_that_would_be_played() {
    let text = report("--write-openings - --games 5 --size 20 --rule renju --seed 9").unwrap();
    assert!(text.chars().all(|letter| "0123456789-, \n".contains(letter)), "{text}");
    let empty = Board::new(20, Rule::Renju).unwrap();
    let (book, mut workspace) =
        (Book::new(empty.clone(), None, 1, 9).unwrap(), vec![0; beepcade::WORKSPACE_WORDS]);
    let played = [0, 1, 2].map(|pair| book.opening(pair, &mut workspace).unwrap().0);
    assert_eq!(openings::parse(&text, &empty).unwrap(), played);
}

#[test]
fn a_bad_argument_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("--levels 1 2 --sprt 10,0", "ELO0 must be less than ELO1"),
        ("--levels 1 2 --sprt 10", "two leads"),
        ("--levels 1 2 --sprt 0,NaN", "two leads"),
        ("--levels 1 2 --concurrency 0", "0 is not in 1..=256"),
        ("--write-openings no/such/folder --games 1", "no/such/folder"),
        ("no-such-engine no-other --concurrency 2", "`no-such-engine`: it cannot be started"),
    ] {
        let error = format!("{:#}", report(arguments).unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}
