//! Text is refused, or else holds puzzles that read back from their own spelling and are solved rightly.

#![no_main]

use beepcade::sudoku::{HintSearch, Puzzle, Puzzles, Solutions, Solver, WORKSPACE_WORDS};

/// Six seconds of a Cortex-M0+.
const MAX_SLICES: usize = 2000;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for (index, puzzle) in Puzzles::new(&String::from_utf8_lossy(input)).enumerate() {
        assert!(index <= input.len(), "the reader does not move on");
        match puzzle {
            Ok(puzzle) if index < 2 => check(&puzzle),
            Ok(_) => {}
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
});

fn check(puzzle: &Puzzle) {
    assert_eq!(puzzle.to_string().parse().as_ref(), Ok(puzzle));
    let workspace = &mut [0xDEAD_BEEF; WORKSPACE_WORDS];
    let mut solver = Solver::new(puzzle);
    let solutions = (0..MAX_SLICES).find_map(|_| solver.think(workspace).unwrap());
    let grade = puzzle.grade(workspace).unwrap();
    match solutions {
        Some(Solutions::Unique(solution)) => {
            assert!(puzzle.is_solved_by(&solution));
            HintSearch::new(puzzle, &solution, puzzle.givens()).unwrap().finish(workspace).unwrap();
        }
        _ => assert_eq!(grade, None, "logic alone solves only a puzzle with one solution"),
    }
}
