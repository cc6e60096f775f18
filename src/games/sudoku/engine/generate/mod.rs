//! Making puzzles: cut a jigsaw, fill it, then take givens away while the puzzle can still be deduced.

mod dig;
mod jigsaw;
mod stored;

use dig::{Dig, Dug};

use super::error::SearchError;
use super::grid::Grid;
use super::logic::Grade;
use super::puzzle::Puzzle;
use super::regions::Regions;
use super::search::Outcome;
use super::specimen::Specimen;
use super::workspace::{Bookmark, Job, Scratch};
use crate::rng::Rng;

/// After this many slices the generator gives up, which bounds the wait to a few seconds on a Cortex-M0+.
const fn slice_limit(size: u8) -> u32 {
    if size <= 5 { 260 } else { 900 }
}

/// A jigsaw that does not fill within this many dead ends may have no solution, and a new one is cheaper.
const DEAD_ENDS_PER_JIGSAW: u8 = 10;
const SLICES_BEFORE_FERTILE_JIGSAWS: u32 = 30;

/// A puzzle with exactly one solution, which needs no guessing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle, of the size and grade asked for.
    pub puzzle: Puzzle,
    /// Its solution.
    pub solution: Grid,
    /// Whether the attempts ran out, so that this is a stored puzzle, turned and with its digits exchanged.
    pub is_fallback: bool,
}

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
///     if let Some(made) = generator.think(&mut workspace)? {
///         break made;
///     }
///     // Read the buttons, draw `generator.progress()`...
/// };
/// assert_eq!(made.puzzle.grade(&mut workspace)?, Some(Grade::Hard));
/// # Ok::<(), beepcade::sudoku::SearchError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    grade: Grade,
    seed: u64,
    rng: Rng,
    stage: Stage,
    regions: Regions,
    slices: u32,
    bookmark: Bookmark<Generated>,
}

impl Generator {
    /// A generator that has done no work yet.
    ///
    /// # Errors
    ///
    /// Unless `grade` is among [`Grade::offered`] for `size`.
    pub fn new(size: u8, grade: Grade, seed: u64) -> Result<Self, SearchError> {
        let regions =
            Specimen::of(size, grade).ok_or(SearchError::NotOffered { size, grade })?.puzzle().regions;
        Ok(Self {
            grade,
            seed,
            rng: Rng::new(seed),
            stage: Stage::Cutting,
            regions,
            slices: 0,
            bookmark: Bookmark::Unstarted,
        })
    }

    /// Works for about 3 ms of a 125 MHz Cortex-M0+, and gives the puzzle once it is made, and at every call after.
    ///
    /// # Errors
    ///
    /// [`SearchError::WorkspaceTooSmall`].
    pub fn think(&mut self, workspace: &mut [u32]) -> Result<Option<Generated>, SearchError> {
        let made = self.run_slice(Scratch::within(workspace)?);
        self.slices += u32::from(made.is_none());
        Ok(made)
    }

    /// Does all the work that is left.
    ///
    /// # Errors
    ///
    /// [`SearchError::WorkspaceTooSmall`].
    pub fn finish(&mut self, workspace: &mut [u32]) -> Result<Generated, SearchError> {
        loop {
            if let Some(made) = self.think(workspace)? {
                return Ok(made);
            }
        }
    }

    /// A percentage for a progress bar. Luck decides the end, so it only rises, ever more slowly.
    pub fn progress(&self) -> u8 {
        const SLICES_TO_HALF: u32 = 60;
        (100 - 100 * SLICES_TO_HALF / (self.slices + SLICES_TO_HALF)) as u8
    }

    fn fall_back(&self) -> Option<Generated> {
        let specimen = Specimen::of(self.regions.size(), self.grade)?;
        let (puzzle, solution) =
            stored::disguise(&specimen.puzzle(), &specimen.solution(), &mut Rng::new(self.seed));
        Some(Generated { puzzle, solution, is_fallback: true })
    }

    fn cut(&mut self, Scratch { board, search, .. }: &mut Scratch) {
        let size = self.regions.size();
        let is_late = self.slices >= SLICES_BEFORE_FERTILE_JIGSAWS;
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

    fn bookmark(&mut self) -> &mut Bookmark<Generated> {
        &mut self.bookmark
    }

    fn start(&mut self, _: &mut Scratch) {
        (self.rng, self.stage, self.slices) = (Rng::new(self.seed), Stage::Cutting, 0);
    }

    fn advance(&mut self, scratch: &mut Scratch) -> Option<Generated> {
        if self.slices >= slice_limit(self.regions.size()) {
            return self.fall_back();
        }
        match self.stage {
            Stage::Cutting => self.cut(scratch),
            Stage::Filling { dead_ends } => self.fill(scratch, dead_ends),
            Stage::Digging(ref mut dig) => match dig.advance(&mut scratch.board, &mut self.rng) {
                Dug::NotYet => {}
                Dug::TooEasy => self.stage = Stage::Cutting,
                Dug::Done => {
                    let puzzle = Puzzle { givens: dig.givens, regions: self.regions };
                    return Some(Generated { puzzle, solution: dig.solution, is_fallback: false });
                }
            },
        }
        None
    }
}
