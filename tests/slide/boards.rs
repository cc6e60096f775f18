//! Moves, solvability and the shuffle.

use std::collections::HashMap;

use beepcade::slide::{Board, BoardError, Size};
use beepcade::{Direction, Rng};
use proptest::prelude::*;

use crate::common::cases;
use crate::reference::{self, every_size, goal, size};

/// Arrangement number `index` of the tiles, in dictionary order.
fn arrangement(size: Size, mut index: usize) -> Vec<u8> {
    let mut unused: Vec<u8> = (0..size.cell_count() as u8).collect();
    let take = |left: usize| {
        let each: usize = (1..left).product();
        let tile = unused.remove(index / each);
        index %= each;
        tile
    };
    (1..=size.cell_count()).rev().map(take).collect()
}

#[test]
fn solvability_agrees_with_exhaustive_search_on_square_and_oblong_boards() {
    for size in every_size().filter(|size| size.cell_count() <= 9) {
        let reachable = reference::distances(size);
        for tiles in (0..(1..=size.cell_count()).product()).map(|index| arrangement(size, index)) {
            let refusal = (!reachable.contains_key(&tiles)).then_some(BoardError::Unsolvable);
            assert_eq!(Board::from_tiles(size, &tiles).err(), refusal, "{size} {tiles:?}");
        }
    }
}

#[test]
fn fourteen_and_fifteen_swapped_cannot_be_solved() {
    let tiles = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14, 0];
    assert_eq!(Board::from_tiles(size(4, 4), &tiles), Err(BoardError::Unsolvable));
}

#[test]
fn bad_tiles_are_refused_with_the_cause() {
    let refusal = |tiles: &[u8]| Board::from_tiles(size(2, 2), tiles).unwrap_err().to_string();
    assert_eq!(refusal(&[1, 2, 0]), "the board takes 4 tiles with the gap, not 3");
    assert_eq!(refusal(&[1, 2, 3, 4]), "there is no tile 4: the last is 3");
    assert_eq!(refusal(&[1, 2, 2, 0]), "tile 2 is repeated");
    assert_eq!(refusal(&[1, 0, 2, 0]), "the gap (0) is repeated");
    assert_eq!([(1, 4), (4, 1), (9, 4), (4, 9), (0, 255)].map(|(x, y)| Size::new(x, y).ok()), [None; 5]);
}

#[test]
fn shuffles_are_uniform() {
    // The limits are where chi-squared for that many boards is exceeded once in 10,000 tries.
    for (size, boards, limit) in [(size(2, 2), 11, 35.6), (size(3, 2), 359, 466.0), (size(2, 3), 359, 466.0)]
    {
        let mut counts = HashMap::new();
        for seed in 0..boards * 200 {
            *counts.entry(Board::shuffled(size, &mut Rng::new(seed))).or_insert(0.0) += 1.0;
        }
        let chi_squared: f64 = counts.values().map(|count| (count - 200.0) * (count - 200.0) / 200.0).sum();
        assert_eq!(counts.len() as u64, boards);
        assert!(chi_squared < limit, "{size}: {chi_squared}");
    }
}

#[test]
fn a_shuffled_3x3_is_22_moves_from_home_and_not_a_short_walk() {
    let (distances, mut rng) = (reference::distances(size(3, 3)), Rng::new(1));
    let total: usize = (0..10_000).map(|_| distances[Board::shuffled(size(3, 3), &mut rng).tiles()]).sum();
    assert!((218_500..221_000).contains(&total), "{total}");
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn every_shuffle_at_every_size_is_solvable_and_unsolved(seed: u64) {
        for size in every_size() {
            let board = Board::shuffled(size, &mut Rng::new(seed));
            prop_assert!(reference::is_solvable(size, board.tiles()));
            prop_assert_ne!(board.tiles(), goal(size));
            prop_assert_eq!(Board::from_tiles(size, board.tiles()), Ok(board.clone()));
        }
    }

    #[test]
    fn solvability_agrees_with_the_inversion_rule_at_every_size(seed: u64) {
        for size in every_size() {
            let mut tiles = goal(size);
            Rng::new(seed).shuffle(&mut tiles);
            prop_assert_eq!(Board::from_tiles(size, &tiles).is_ok(), reference::is_solvable(size, &tiles));
        }
    }

    #[test]
    fn moves_agree_with_the_reference(columns in 2..=8_u8, rows in 2..=8_u8, ways: Vec<u8>) {
        let mut board = Board::solved(size(columns, rows));
        for direction in ways.into_iter().map(|way| Direction::ALL[usize::from(way % 4)]) {
            let before = board.clone();
            let expected = reference::moved(board.size(), board.tiles(), direction);
            prop_assert_eq!(board.move_gap(direction), expected.as_ref().map(|tiles| tiles[before.gap()]));
            prop_assert_eq!(board.tiles(), expected.as_deref().unwrap_or(before.tiles()));
            prop_assert_eq!(board.is_solved(), board.tiles() == goal(board.size()));
        }
    }
}
