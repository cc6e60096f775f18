//! The options on the title screen, and the puzzle that they ask for.

use super::engine::{
    Grade, MAX_SIZE, MIN_SIZE, Puzzle, Puzzles, ReadError, ReadErrorKind, Solutions, Solver, Specimen,
    WORKSPACE_WORDS,
};
use crate::game::{Setting, Stage};

const KINDS: [&str; 5] = ["Classic", "Easy", "Medium", "Hard", "My own"];
const CLASSIC: u8 = 0;
const EASY: u8 = 1;
const HARD: u8 = 3;
const OWN: u8 = 4;

/// The reader and the solver. They are named only where there is text, so that other firmware leaves them out.
#[derive(Debug)]
pub(super) struct Tools {
    pub(super) read_next: fn(&mut Puzzles<'static>) -> Option<Puzzle>,
    pub(super) solve: fn(&mut Solver, &mut [u32]) -> Option<Solutions>,
}

static TOOLS: Tools = Tools {
    read_next: |puzzles| puzzles.next()?.ok(),
    solve: |solver, workspace| solver.think(workspace).ok()?,
};

/// The user's puzzles, left in their text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Collection {
    pub(super) text: &'static str,
    pub(super) count: u16,
    pub(super) tools: Option<&'static Tools>,
}

impl Collection {
    pub(super) const EMPTY: Self = Self { text: "", count: 0, tools: None };

    /// Finding a puzzle means reading those before it, which for this many takes a microcontroller seconds.
    const LIMIT: u16 = 1000;

    pub(super) fn read(text: &'static str) -> Result<Self, ReadError> {
        let (mut puzzles, mut count) = (Puzzles::new(text), 0);
        while puzzles.next().transpose()?.is_some() {
            count += 1;
            if count > Self::LIMIT {
                return Err(ReadErrorKind::TooManyPuzzles(Self::LIMIT).on(puzzles.line()));
            }
        }
        if count == 0 {
            Err(ReadErrorKind::NoPuzzle.on(1))
        } else {
            Ok(Self { text, count, tools: Some(&TOOLS) })
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    Classic,
    Fresh {
        size: u8,
        grade: Grade,
    },
    /// Counted from 1, or 0 for any.
    Own {
        number: u8,
    },
}

impl Choice {
    pub(super) fn of(stage: &Stage) -> Self {
        match stage.setting(0) {
            OWN => Self::Own { number: stage.setting(1) },
            kind => {
                grade_of(kind).map_or(Self::Classic, |grade| Self::Fresh { size: stage.setting(2), grade })
            }
        }
    }

    pub(super) fn name(stage: &Stage) -> &'static str {
        KINDS.get(usize::from(stage.setting(0))).unwrap_or(&KINDS[0])
    }

    pub(super) fn record_index(self) -> Option<usize> {
        match self {
            Self::Classic => Some(0),
            Self::Fresh { size, grade } => {
                Some(1 + 3 * usize::from(size.checked_sub(MIN_SIZE)?) + grade as usize)
            }
            Self::Own { .. } => None,
        }
    }

    /// A puzzle like the one chosen, for the title screen.
    pub(super) fn specimen(self) -> Specimen {
        match self {
            Self::Fresh { size, grade } => Specimen::of(size, grade).unwrap_or(Specimen::CLASSIC),
            Self::Classic | Self::Own { .. } => Specimen::CLASSIC,
        }
    }
}

fn grade_of(kind: u8) -> Option<Grade> {
    Grade::offered(MAX_SIZE).get(usize::from(kind.checked_sub(EASY)?)).copied()
}

/// Without this there is the Classic puzzle alone, and no hints.
pub(super) fn has_workspace(stage: &Stage) -> bool {
    stage.workspace_words() >= WORKSPACE_WORDS
}

pub(super) fn setting(index: usize, stage: &Stage, own: Collection) -> Option<Setting> {
    let hidden = Setting::number("", 0, 0);
    Some(match index {
        0 => {
            let (last, initial) = if own.count > 0 { (OWN, OWN) } else { (HARD, EASY) };
            let last = if has_workspace(stage) { last } else { CLASSIC };
            Setting::list("Puzzle", &KINDS).only(CLASSIC, last).initially(initial)
        }
        1 if stage.setting(0) == OWN && own.count > 1 => {
            Setting::list("Number", &["Any"]).only(0, own.count.min(254) as u8).initially(1)
        }
        1 => hidden,
        2 => grade_of(stage.setting(0)).map_or(hidden, |grade| {
            const SIZES: [&str; 10] = ["", "", "", "", "4×4", "5×5", "6×6", "7×7", "8×8", "9×9"];
            let smallest = MIN_SIZE + u8::from(!Grade::offered(MIN_SIZE).contains(&grade));
            Setting::list("Size", &SIZES).only(smallest, MAX_SIZE).initially(6)
        }),
        _ => return None,
    })
}
