//! The planner: its solutions are legal, end solved, and are short.

use beepcade::slide::{Board, Planner, Size, WORKSPACE_WORDS};
use beepcade::{Direction, Rng};
use proptest::prelude::*;

use crate::common::{cases, outside_data};
use crate::reference::{check_solution, distances, every_size, size};

fn length(board: &Board, workspace_words: usize) -> usize {
    check_solution(board.size(), board.tiles(), board.solution(&mut vec![0xDEAD_BEEF; workspace_words]))
}

fn check_shortest(size: Size, every: usize) {
    let mut boards: Vec<_> = distances(size).into_iter().map(|(tiles, moves)| (moves, tiles)).collect();
    boards.sort_by(|a, b| b.cmp(a));
    for (fewest, tiles) in boards.into_iter().step_by(every) {
        assert_eq!(length(&Board::from_tiles(size, &tiles).unwrap(), 0), fewest, "{size} {tiles:?}");
    }
}

#[test]
fn solutions_up_to_3x3_are_the_shortest() {
    for (columns, rows, every) in [(2, 2, 1), (2, 3, 1), (3, 2, 1), (3, 3, 61), (4, 2, 97), (2, 4, 97)] {
        check_shortest(size(columns, rows), every);
    }
}

#[test]
#[ignore = "tries 222,000 boards"]
fn every_board_of_up_to_nine_cells_gets_its_shortest_solution() {
    every_size().filter(|size| size.cell_count() <= 9).for_each(|size| check_shortest(size, 1));
}

#[test]
fn solutions_of_larger_boards_are_short() {
    for (side, mean) in [(4, 58), (5, 150), (6, 280), (8, 760)] {
        let shuffled = |seed| Board::shuffled(size(side, side), &mut Rng::new(seed));
        let total: usize = (0..12).map(|seed| length(&shuffled(seed), WORKSPACE_WORDS)).sum();
        assert!(total <= 12 * mean, "{side}x{side}: {total} moves for 12 boards");
    }
}

#[test]
#[ignore = "needs the outside data"]
fn outside_data_korfs_100_average_at_most_58_moves() {
    let (mut total, mut shortest) = (0, 0);
    for line in outside_data("korf100.txt").lines() {
        let numbers: Vec<u8> = line.split_whitespace().map(|number| number.parse().unwrap()).collect();
        total += length(&Board::from_tiles(size(4, 4), &numbers[..16]).unwrap(), 0);
        shortest += usize::from(numbers[16]);
    }
    println!("Korf's 100: {total} moves, against {shortest} at best");
    assert_eq!(shortest, 5305);
    assert!(total <= 5800);
}

#[test]
fn the_planner_and_its_workspace_fit_in_8_kb() {
    assert!(size_of::<Planner>() + 4 * WORKSPACE_WORDS <= 8192);
}

#[test]
fn a_few_stray_moves_on_a_large_board_are_simply_taken_back() {
    use Direction::{Down, Left, Up};
    let mut board = Board::solved(size(8, 8));
    assert_eq!(length(&board, WORKSPACE_WORDS), 0);
    for direction in [Up, Up, Up, Left, Up, Up, Up, Up, Left, Left, Down, Left, Left, Left, Left] {
        board.move_gap(direction).unwrap();
    }
    assert_eq!(length(&board, WORKSPACE_WORDS), 15);
}

proptest! {
    #![proptest_config(cases(1))]

    #[test]
    fn every_size_is_solved_with_or_without_a_workspace(seed: u64) {
        for size in every_size() {
            let board = Board::shuffled(size, &mut Rng::new(seed));
            length(&board, WORKSPACE_WORDS);
            length(&board, 0);
        }
    }
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn the_solution_is_the_same_whatever_the_workspace_held(seed: u64, rows in 5..=8_u8, extra in 0..9_usize) {
        let mut rng = Rng::new(seed);
        let board = Board::shuffled(size(5, rows), &mut rng);
        let mut garbage: Vec<u32> = (0..WORKSPACE_WORDS + extra).map(|_| rng.next_u32()).collect();
        prop_assert!(board.solution(&mut garbage).take(60).eq(board.solution(&mut [0; WORKSPACE_WORDS]).take(60)));
    }

    #[test]
    fn a_workspace_that_is_scribbled_on_costs_only_moves(seed: u64, columns in 2..=8_u8, words in 1..400_u32) {
        let mut rng = Rng::new(seed);
        let start = Board::shuffled(size(columns, 5), &mut rng);
        let (mut board, mut moves, mut workspace) = (start.clone(), Vec::new(), [0; WORKSPACE_WORDS]);
        let mut planner = Planner::new(&board);
        while !board.is_solved() && moves.len() < 10_000 {
            for _ in 0..words {
                workspace[rng.below(WORKSPACE_WORDS as u32) as usize] = rng.next_u32();
            }
            if let Some(leg) = planner.think(&mut workspace) {
                moves.extend(leg.inspect(|&direction| _ = board.move_gap(direction)));
                planner = Planner::new(&board);
            }
        }
        check_solution(start.size(), start.tiles(), moves.into_iter());
    }
}
