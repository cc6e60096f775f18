//! The wait for a puzzle: making a new one, or finding and checking one of the user's.

use crate::game::{STEPS_PER_SECOND, Step};
use crate::games::sudoku::engine::{Generator, Grid, Puzzle, Puzzles, Solutions, Solver};
use crate::games::sudoku::options::{Choice, Collection, Tools};
use crate::rng::Rng;

/// A wait shorter than 200 ms shows no progress, which would only flash by.
const STEPS_BEFORE_PROGRESS: u32 = STEPS_PER_SECOND / 5;

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there is no heap to move it to")]
enum Task {
    Generating(Generator),
    Finding { puzzles: Puzzles<'static>, tools: &'static Tools, to_skip: u32 },
    Checking(Puzzle, Solver, &'static Tools),
}

pub(super) enum Prepared {
    Ready(Puzzle, Grid),
    Unfit(&'static str),
}

#[derive(Clone, Debug)]
pub(in super::super) struct Preparation {
    pub(super) seed: u64,
    task: Task,
    steps: u32,
}

impl Preparation {
    /// `None` if there is nothing to prepare.
    pub(super) fn new(choice: Choice, own: Collection, seed: u64) -> Option<Self> {
        let task = match choice {
            Choice::Classic => return None,
            Choice::Fresh { size, grade } => Task::Generating(Generator::new(size, grade, seed).ok()?),
            Choice::Own { number } => {
                let to_skip =
                    number.checked_sub(1).map_or_else(|| Rng::new(seed).below(own.count.into()), u32::from);
                Task::Finding { puzzles: Puzzles::new(own.text), tools: own.tools?, to_skip }
            }
        };
        Some(Self { seed, task, steps: 0 })
    }

    pub(super) fn step(&mut self, step: &mut Step<'_>) {
        self.steps = self.steps.saturating_add(1);
        step.zero_clock();
    }

    /// What is going on and a percentage, once the wait is long enough to need them.
    pub(in super::super) fn progress(&self) -> Option<(&'static str, u8)> {
        (self.steps >= STEPS_BEFORE_PROGRESS).then(|| match &self.task {
            Task::Generating(generator) => ("Cutting a new puzzle", generator.progress()),
            _ => ("Checking the puzzle", (100 - 100 * STEPS_BEFORE_PROGRESS / self.steps) as u8),
        })
    }

    pub(super) fn think(&mut self, workspace: &mut [u32]) -> Option<Prepared> {
        match &mut self.task {
            Task::Generating(generator) => {
                generator.think(workspace).ok()?.map(|made| Prepared::Ready(made.puzzle, made.solution))
            }
            Task::Finding { puzzles, tools, to_skip } => {
                let Some(puzzle) = (tools.read_next)(puzzles) else {
                    return Some(Prepared::Unfit("No puzzle"));
                };
                match to_skip.checked_sub(1) {
                    Some(left) => *to_skip = left,
                    None => self.task = Task::Checking(puzzle, Solver::new(&puzzle), tools),
                }
                None
            }
            Task::Checking(puzzle, solver, tools) => {
                (tools.solve)(solver, workspace).map(|solutions| match solutions {
                    Solutions::Unique(solution) => Prepared::Ready(*puzzle, solution),
                    Solutions::None => Prepared::Unfit("No solution"),
                    Solutions::Multiple => Prepared::Unfit("Not unique"),
                })
            }
        }
    }
}
