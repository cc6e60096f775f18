//! Making puzzles: cut a jigsaw, fill it, then take givens away while the puzzle can still be deduced.

mod dig;
mod jigsaw;
mod stored;

use core::fmt;

use dig::{Dig, Dug};

use super::grid::{Grid, MAX_SIZE, MIN_SIZE};
use super::logic::Grade;
use super::puzzle::Puzzle;
use super::regions::Regions;
use super::search::Outcome;
use super::specimen::Specimen;
use super::workspace::{Job, Scratch, Workspace};
use crate::Rng;

/// After this many steps the generator gives up: under 1 s or 4 s on a 125 MHz Cortex-M0+.
const fn step_limit(size: u8) -> u32 {
    if size <= 5 { 260 } else { 900 }
}

/// A jigsaw that does not fill within this many dead ends may have no solution, and a new one is cheaper.
const DEAD_ENDS_PER_JIGSAW: u8 = 10;
const STEPS_BEFORE_FERTILE_JIGSAWS: u32 = 30;

/// A puzzle with exactly one solution, which needs no guessing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle, of the size and grade asked for.
    pub puzzle: Puzzle,
    /// Its solution.
    pub solution: Grid,
    /// Whether the attempts ran out, so that this is a stored puzzle, turned and with its digits exchanged.
    pub is_fall_back: bool,
}

/// There are no puzzles of that size and grade: see [`Grade::offered`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct NotOffered {
    size: u8,
    grade: Grade,
}

impl fmt::Display for NotOffered {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, grade } = *self;
        match Grade::offered(size).last() {
            Some(hardest) => write!(f, "a {size}x{size} puzzle cannot be {grade}, at most {hardest}"),
            None => write!(f, "the size must be from {MIN_SIZE} to {MAX_SIZE}, not {size}"),
        }
    }
}

impl core::error::Error for NotOffered {}

#[derive(Clone, Debug)]
enum Stage {
    Cutting,
    Filling { dead_ends: u8 },
    Digging(Dig),
}

/// Makes a puzzle, a few milliseconds at a time. The same size, grade and seed always give the same one.
///
/// ```
/// use beepcade::sudoku::{Generator, Grade, WORKSPACE_WORDS};
///
/// let mut workspace = [0; WORKSPACE_WORDS];
/// let mut generator = Generator::new(9, Grade::Hard, 42)?;
/// let made = loop {
///     if let Some(made) = generator.step(&mut workspace) {
///         break made;
///     }
///     // Read the buttons, draw `generator.progress()`...
/// };
/// assert_eq!(made.puzzle.grade(&mut workspace), Some(Grade::Hard));
/// # Ok::<(), beepcade::sudoku::NotOffered>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    grade: Grade,
    seed: u64,
    rng: Rng,
    stage: Stage,
    regions: Regions,
    steps: u32,
    seal: Option<u32>,
}

impl Generator {
    /// A generator that has done no work yet.
    ///
    /// # Errors
    ///
    /// Unless `grade` is among [`Grade::offered`] for `size`.
    pub fn new(size: u8, grade: Grade, seed: u64) -> Result<Self, NotOffered> {
        let regions = Specimen::of(size, grade).ok_or(NotOffered { size, grade })?.puzzle().regions;
        Ok(Self { grade, seed, rng: Rng::new(seed), stage: Stage::Cutting, regions, steps: 0, seal: None })
    }

    /// Works for about 3 ms of a 125 MHz Cortex-M0+, and gives the puzzle once it is made.
    pub fn step(&mut self, workspace: &mut Workspace) -> Option<Generated> {
        let made = self.run_step(workspace);
        self.steps = self.steps.saturating_add(1);
        made.or_else(|| self.fall_back())
    }

    /// Does all the work that is left.
    pub fn finish(mut self, workspace: &mut Workspace) -> Generated {
        loop {
            if let Some(made) = self.step(workspace) {
                return made;
            }
        }
    }

    /// A percentage for a progress bar. Luck decides the end, so it only rises, ever more slowly.
    pub fn progress(&self) -> u8 {
        const STEPS_TO_HALF: u32 = 60;
        (100 - 100 * STEPS_TO_HALF / self.steps.saturating_add(STEPS_TO_HALF)) as u8
    }

    fn fall_back(&self) -> Option<Generated> {
        let size = self.regions.size();
        if self.steps < step_limit(size) {
            return None;
        }
        let specimen = Specimen::of(size, self.grade)?;
        let (puzzle, solution) =
            stored::disguise(&specimen.puzzle(), &specimen.solution(), &mut Rng::new(self.seed));
        Some(Generated { puzzle, solution, is_fall_back: true })
    }

    fn cut(&mut self, Scratch { board, search, .. }: &mut Scratch) {
        let size = self.regions.size();
        let is_late = self.steps >= STEPS_BEFORE_FERTILE_JIGSAWS;
        let fertile = if is_late { stored::fertile_jigsaw(size, &mut self.rng) } else { None };
        let Some(regions) = fertile.or_else(|| jigsaw::random(size, &mut self.rng, &mut board.work)) else {
            return;
        };
        board.lay_out(&regions);
        board.load(&Grid::from_fn(size, |_| 0));
        search.start();
        (self.regions, self.stage) = (regions, Stage::Filling { dead_ends: 0 });
    }

    fn fill(&mut self, Scratch { board, search, .. }: &mut Scratch, dead_ends: u8) {
        self.stage = match search.advance(board, Grade::Easy) {
            Outcome::Stuck => return search.guess(board, &mut self.rng),
            Outcome::Searching => return,
            Outcome::DeadEnd if dead_ends < DEAD_ENDS_PER_JIGSAW => {
                Stage::Filling { dead_ends: dead_ends + 1 }
            }
            Outcome::DeadEnd | Outcome::Exhausted => Stage::Cutting,
            Outcome::Solved => Stage::Digging(Dig::new(board.grid(), self.grade, &mut self.rng)),
        };
    }
}

impl Job for Generator {
    type Output = Generated;

    fn seal(&mut self) -> &mut Option<u32> {
        &mut self.seal
    }

    fn start(&mut self, _: &mut Scratch) {
        (self.rng, self.stage, self.steps) = (Rng::new(self.seed), Stage::Cutting, 0);
    }

    fn advance(&mut self, scratch: &mut Scratch) -> Option<Generated> {
        match self.stage {
            Stage::Cutting => self.cut(scratch),
            Stage::Filling { dead_ends } => self.fill(scratch, dead_ends),
            Stage::Digging(ref mut dig) => match dig.advance(&mut scratch.board, &mut self.rng) {
                Dug::NotYet => {}
                Dug::TooEasy => self.stage = Stage::Cutting,
                Dug::Done => {
                    let puzzle = Puzzle { givens: dig.givens, regions: self.regions };
                    return Some(Generated { puzzle, solution: dig.solution, is_fall_back: false });
                }
            },
        }
        None
    }
}
