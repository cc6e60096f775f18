//! The Swap2 opening.

use beepcade::gomoku::{Board, Limits, Search};

use super::{SMALL, talk_as, without_messages};

fn choice(stones: &str, then: &str) -> Vec<String> {
    choice_as(SMALL, stones, then)
}

fn choice_as(flags: &str, stones: &str, then: &str) -> Vec<String> {
    let input =
        format!("INFO max_node 3000\nSTART 15\nSWAP2BOARD\n{}\nDONE\n{then}", stones.replace(' ', "\n"));
    without_messages(talk_as(flags, &input)).split_off(1)
}

#[test]
fn the_openings_offered_differ_and_are_level_to_a_deeper_search() {
    let mut offers = choice("", &"SWAP2BOARD\nDONE\n".repeat(4));
    for offer in &offers {
        let mut board = Board::default();
        offer.split(' ').for_each(|spot| board.place(spot.parse().unwrap()).unwrap());
        let mut search = Search::new(&board, Limits::NONE.with_nodes(20_000), 1);
        search.finish(&mut vec![0; beepcade::WORKSPACE_WORDS]).unwrap();
        assert!(board.moves().len() == 3 && search.score().abs() < 150, "{offer} scores {}", search.score());
    }
    offers.dedup();
    assert_eq!(offers.len(), 5);
}

#[test]
fn either_engine_takes_the_better_colour() {
    for flags in [SMALL, ""] {
        assert_eq!(choice_as(flags, "7,7 0,0 8,7", ""), ["SWAP"]);
        assert_eq!(choice_as(flags, "7,7 0,0 8,7 14,14 8,8", ""), ["SWAP"]);
        for stones in ["0,0 7,7 14,14", "0,0 7,7 14,14 8,7 0,14"] {
            assert!(choice_as(flags, stones, "")[0].parse::<beepcade::gomoku::Spot>().is_ok(), "{stones}");
        }
    }
}

#[test]
fn the_game_goes_on_with_the_colour_taken() {
    // Black has three in a row, and white's answer lets it have an open four.
    let answers = choice("6,7 0,0 7,7 0,1 8,7", "TURN 0,2\nTURN 0,3\n");
    assert_eq!(answers[0], "SWAP");
    assert!(answers[1..].iter().all(|answer| answer.ends_with(",7")), "{answers:?}");
}
