//! Slow work that has answered gives the same answer at once, whatever has become of its workspace.

use std::fmt::Debug;

use beepcade::sudoku::{Generator, Grade, Hint, HintSearch, Puzzles, SearchError, Solver};

use crate::samples::{UNLUCKY, generate, workspace};

/// Returns the answer, and how many calls went before it.
fn assert_repeats<T: Debug + PartialEq>(
    mut think: impl FnMut(&mut [u32]) -> Result<Option<T>, SearchError>,
) -> (T, usize) {
    let scratch = &mut workspace();
    let (answer, calls) = (0..).find_map(|calls| Some((think(scratch).unwrap()?, calls))).unwrap();
    assert_eq!(think(scratch).unwrap().as_ref(), Some(&answer));
    scratch.fill(7);
    assert_eq!(think(scratch).unwrap().as_ref(), Some(&answer));
    assert!(scratch.iter().all(|&word| word == 7), "it worked again");
    (answer, calls)
}

#[test]
fn a_generator_repeats_its_puzzle_and_keeps_its_progress() {
    for (size, seed, is_fallback) in [(9, 1, false), (5, UNLUCKY, true)] {
        let mut generator = Generator::new(size, Grade::Hard, seed).unwrap();
        let (made, calls) = assert_repeats(|scratch| generator.think(scratch));
        assert!(calls > 0 && made.is_fallback == is_fallback);
        let progress = generator.progress();
        assert!((0..100).all(|_| generator.finish(&mut workspace()) == Ok(made)));
        assert_eq!(generator.progress(), progress);
    }
}

#[test]
fn a_solver_repeats_its_answer() {
    let mut solver = Solver::new(&Puzzles::new(include_str!("contradictory.txt")).last().unwrap().unwrap());
    let (solutions, calls) = assert_repeats(|scratch| solver.think(scratch));
    assert!(calls > 0);
    assert_eq!(solver.finish(&mut workspace()), Ok(solutions));
}

#[test]
fn a_hint_search_repeats_its_hint() {
    let made = generate(9, Grade::Hard, 1);
    let mut search = HintSearch::new(&made.puzzle, &made.solution, made.puzzle.givens()).unwrap();
    let (hint, _) = assert_repeats(|scratch| search.think(scratch));
    assert!(matches!(hint, Hint::Fill { .. }));
    assert_eq!(search.finish(&mut workspace()), Ok(hint));
}
