//! What every search promises, whatever its strength.

use beepcade::gomoku::{Board, Level, Limits, PlaceError, Probe, Rule, Search, SearchError, Spot, Stone};
use beepcade::{Rng, WORKSPACE_WORDS};
use proptest::prelude::*;

use crate::common;
use crate::positions::{any_game, clustered_move, drawn, think};
use crate::reference::{Plain, at};

pub(crate) fn rubbish(words: usize, seed: u64) -> Vec<u32> {
    let mut rng = Rng::new(seed);
    (0..words).map(|_| rng.next_u32()).collect()
}

fn findings(search: &Search) -> (Option<Spot>, u32, u8, i16) {
    (search.best(), search.nodes(), search.depth(), search.score())
}

proptest! {
    #![proptest_config(common::cases(250))]

    #[test]
    fn every_level_plays_legally_takes_a_five_and_blocks_a_single_one(board in any_game(), seed: u64) {
        let plain = Plain::new(&board);
        let fives = |stone| board.spots().filter(|&spot| plain.is_empty(at(spot)) && plain.makes_five(at(spot), stone)).collect::<Vec<_>>();
        let (wins, threats) = (fives(board.turn()), fives(board.turn().opponent()));
        for &level in Level::ALL {
            let spot = think(&board, Limits::from(level).with_nodes(1500), seed).0;
            prop_assert_eq!(board.check(spot), Ok(()), "{:?}", level);
            match threats[..] {
                _ if !wins.is_empty() => prop_assert!(wins.contains(&spot), "{:?}", level),
                [threat] if board.check(threat).is_ok() => prop_assert_eq!(spot, threat, "{:?}", level),
                _ => {}
            }
        }
    }

    #[test]
    fn slices_and_rubbish_in_the_workspace_change_nothing(
        board in any_game(),
        level in prop::sample::select(Level::ALL),
        words in prop_oneof![Just(Search::MIN_WORKSPACE_WORDS), Search::MIN_WORKSPACE_WORDS..3 * WORKSPACE_WORDS],
        seed: u64,
    ) {
        let mut whole = Search::new(&board, Limits::from(level).with_nodes(2000), seed);
        let (mut sliced, mut rng, mut workspace) = (whole.clone(), Rng::new(seed), rubbish(words, seed));
        let spot = whole.run(&mut vec![0; words], u32::MAX).unwrap();
        while sliced.run(&mut workspace, rng.below(100)).unwrap().is_none() {
            prop_assert!(sliced.nodes() == 0 || sliced.best().is_some_and(|best| board.check(best).is_ok()));
        }
        prop_assert_eq!(findings(&sliced), findings(&whole));
        prop_assert_eq!(sliced.run(&mut workspace, 1), Ok(spot), "a finished search repeats its move");
    }

    #[test]
    fn the_incremental_state_equals_a_recomputation(root in any_game(), seed: u64) {
        let (mut board, mut rng, mut fresh) = (root.clone(), Rng::new(seed), rubbish(WORKSPACE_WORDS, 1));
        let mut agreements = Vec::new();
        Probe::with(&root, &mut rubbish(WORKSPACE_WORDS, 2), |probe| {
            for _ in 0..24 {
                if board.outcome().is_some() || board != root && rng.below(3) == 0 {
                    board.undo();
                    probe.unmake();
                } else {
                    let spot = clustered_move(&board, &mut rng);
                    board.place(spot).unwrap();
                    probe.make(spot);
                }
                agreements.push(Probe::with(&board, &mut fresh, |recomputed| recomputed.agrees_with(probe)));
            }
        });
        prop_assert_eq!(agreements, [Some(true); 24]);
    }
}

#[test]
fn every_level_finds_the_five_across_gaps_and_at_edges() {
    let wins = [
        "XXX*XX",
        "XXXX*.X",
        "..........XX*XX",
        "X .* ..X ...X ....X",
        "..............X .............* ............X ...........X ..........X",
    ];
    for (picture, level) in
        wins.into_iter().flat_map(|picture| Level::ALL.iter().map(move |&level| (picture, level)))
    {
        for picture in [picture.to_owned(), picture.replace('X', "O")] {
            let (board, spot) = drawn(Rule::Freestyle, &picture);
            assert_eq!(think(&board, level, 3).0, spot, "{level:?} {picture}");
        }
    }
}

#[test]
fn every_level_opens_in_the_centre() {
    for (size, level) in
        [5, 15, 20].into_iter().flat_map(|size| Level::ALL.iter().map(move |&level| (size, level)))
    {
        assert_eq!(think(&Board::new(size, Rule::Renju).unwrap(), level, 0).0, Spot::new(size / 2, size / 2));
    }
}

#[test]
fn a_finished_game_and_a_small_workspace_are_errors() {
    let (mut board, five) = drawn(Rule::Freestyle, "XXXX*");
    let mut small = vec![0; Search::MIN_WORKSPACE_WORDS - 1];
    assert_eq!(Search::new(&board, Level::Two, 0).run(&mut small, 1), Err(SearchError::WorkspaceTooSmall));
    board.place(five).unwrap();
    for &level in Level::ALL {
        assert_eq!(Search::new(&board, level, 0).run(&mut small, 1), Err(SearchError::GameOver));
    }
}

#[test]
fn a_search_starts_again_when_another_has_used_its_workspace() {
    let (board, other_board) =
        (drawn(Rule::Freestyle, ". . ...XO ....XO").0, drawn(Rule::Renju, ". ..XO ..X").0);
    let mut workspace = vec![0; WORKSPACE_WORDS];
    let mut search = Search::new(&board, Level::Four, 5);
    assert_eq!(search.run(&mut workspace, 500), Ok(None));
    assert_eq!(Search::new(&other_board, Level::Four, 5).run(&mut workspace, 500), Ok(None));
    assert_eq!(search.run(&mut workspace, 300), Ok(None));
    search.run(&mut rubbish(WORKSPACE_WORDS, 0), u32::MAX).unwrap();
    assert_eq!(findings(&search), findings(&think(&board, Level::Four, 5).1));
}

#[test]
fn a_composed_position_may_have_any_stones_but_not_two_on_a_point() {
    let row = |xs: &'static [u8]| xs.iter().map(|&x| (Spot::new(x, 3), Stone::White));
    let compose = |xs| Search::with_stones(&Board::default(), row(xs), Stone::Black, Level::Two, 0);
    assert_eq!(
        compose(&[0, 1, 3, 4]).unwrap().run(&mut vec![0; WORKSPACE_WORDS], u32::MAX),
        Ok(Some(Spot::new(2, 3)))
    );
    assert_eq!(compose(&[1, 1]).unwrap_err(), PlaceError::Occupied);
    assert_eq!(compose(&[15]).unwrap_err(), PlaceError::OffBoard);
}
