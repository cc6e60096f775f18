//! That the search plays well, as far as a quick test can tell. `cargo xtask match` measures it.

use std::collections::HashSet;

use beepcade::Rng;
use beepcade::gomoku::{Board, Level, Limits, Outcome, Rule, Spot, Stone};

use crate::common;
use crate::positions::{drawn, random_game, think};

/// Plays on with `first` as the player to move.
fn play_out(mut board: Board, first: Limits, second: Limits, seed: u64) -> Outcome {
    for limits in [first, second].into_iter().cycle() {
        if board.outcome().is_some() {
            break;
        }
        board.place(think(&board, limits, seed).0).unwrap();
    }
    board.outcome().unwrap()
}

#[test]
fn a_win_that_the_search_announces_is_won_under_every_rule() {
    let limits = Limits::NONE.with_nodes(2000);
    for &rule in Rule::ALL {
        let mut announced = 0;
        for seed in 0..common::cases(120).cases.max(120).into() {
            let board = random_game(15, rule, 12 + seed as usize % 16, &mut Rng::new(seed));
            let search = think(&board, limits, 0).1;
            if let Some(winner) = search.winner().filter(|_| search.nodes() > 0) {
                announced += 1;
                let ample = Limits::NONE.with_nodes(50_000);
                assert_eq!(play_out(board, ample, ample, 0), Outcome::Win(winner), "{rule:?}, seed {seed}");
            }
        }
        assert!(announced >= 10, "{rule:?}: only {announced} wins were announced");
    }
}

#[test]
fn white_wins_renju_by_forcing_black_onto_a_forbidden_point() {
    // White's four at `*` can be blocked only where black would make an overline.
    let picture = "...X ...O ...O ...O ...* XXX.XX";
    let think_as_white = |rule| {
        let (mut board, four) = drawn(rule, picture);
        board.place(Spot::new(14, 0)).unwrap();
        let (spot, search) = think(&board, Level::Three, 0);
        (spot == four, search.winner())
    };
    assert_eq!(think_as_white(Rule::Renju), (true, Some(Stone::White)));
    assert_eq!(think_as_white(Rule::ExactlyFive).1, None);
}

#[test]
fn each_level_beats_the_one_below() {
    for pair in Level::ALL[..4].windows(2) {
        let (weaker, stronger, mut wins) = (pair[0].into(), pair[1].into(), 0);
        for seed in 0..6 {
            let board = random_game(15, Rule::Freestyle, 2, &mut Rng::new(seed));
            wins +=
                usize::from(play_out(board.clone(), stronger, weaker, seed) == Outcome::Win(Stone::Black));
            wins += usize::from(play_out(board, weaker, stronger, seed) == Outcome::Win(Stone::White));
        }
        assert!(wins >= 8, "{:?} won {wins} of 12", pair[1]);
    }
}

#[test]
fn the_seed_varies_the_opening_at_every_level() {
    for &level in Level::ALL {
        let opening = |seed| {
            let mut board = Board::default();
            (0..3).for_each(|_| board.place(think(&board, level, seed).0).unwrap());
            board
        };
        let openings: HashSet<Board> = (0..8).map(opening).collect();
        assert!(openings.len() >= 5, "{level:?}: {}", openings.len());
    }
}
