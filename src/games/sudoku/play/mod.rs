//! From the title screen's choice to a puzzle, and from presses to moves on it.

mod preparation;
mod solving;

pub(super) use preparation::Preparation;
use preparation::Prepared;
pub(super) use solving::{CONTROLS, Mode, Notice, Solving, actions};

use super::engine::{Sheet, Specimen};
use super::options::{self, Choice, Collection};
use crate::codec::{Invalid, Reader, Writer};
use crate::game::{Outcome, Stage, Step};

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there is no heap to move it to")]
pub(super) enum Play {
    Unstarted,
    Preparing(Preparation),
    Solving(Solving),
    /// The user's puzzle has no solution, or several. The headline says which.
    Unfit(&'static str),
}

impl Play {
    pub(super) fn new(choice: Choice, own: Collection, seed: u64) -> Self {
        match Preparation::new(choice, own, seed) {
            Some(preparation) => Self::Preparing(preparation),
            None => Self::on(Sheet::new(Specimen::CLASSIC.puzzle(), Specimen::CLASSIC.solution())),
        }
    }

    fn on(sheet: Sheet) -> Self {
        Self::Solving(Solving::new(sheet))
    }

    pub(super) const fn solving(&self) -> Option<&Solving> {
        if let Self::Solving(solving) = self { Some(solving) } else { None }
    }

    pub(super) fn step(&mut self, step: &mut Step<'_>) {
        match self {
            Self::Preparing(preparation) => preparation.step(step),
            Self::Solving(solving) => solving.step(step),
            Self::Unstarted | Self::Unfit(_) => {}
        }
    }

    pub(super) fn outcome(&self, stage: &Stage) -> Option<Outcome> {
        match self {
            Self::Solving(solving) => solving.outcome(stage),
            Self::Unfit(headline) => Some(Outcome::lost(headline)),
            Self::Unstarted | Self::Preparing(_) => None,
        }
    }

    pub(super) fn is_thinking(&self) -> bool {
        matches!(self, Self::Preparing(_)) || self.solving().is_some_and(Solving::is_thinking)
    }

    pub(super) fn think(&mut self, workspace: &mut [u32]) {
        match self {
            Self::Preparing(preparation) => match preparation.think(workspace) {
                None => {}
                Some(Prepared::Ready(puzzle, solution)) => *self = Self::on(Sheet::new(puzzle, solution)),
                Some(Prepared::Unfit(headline)) => *self = Self::Unfit(headline),
            },
            Self::Solving(solving) => solving.think(workspace),
            Self::Unstarted | Self::Unfit(_) => {}
        }
    }

    pub(super) fn save(&self, writer: &mut Writer<'_>) {
        match self {
            Self::Preparing(preparation) => {
                writer.bool(false);
                writer.u64(preparation.seed);
            }
            Self::Solving(solving) => {
                writer.bool(true);
                solving.save(writer);
            }
            Self::Unstarted | Self::Unfit(_) => {}
        }
    }

    pub(super) fn restore(stage: &Stage, own: Collection, reader: &mut Reader<'_>) -> Result<Self, Invalid> {
        let has_workspace = options::has_workspace(stage);
        if reader.bool()? {
            return Solving::restore(reader, has_workspace).map(Self::Solving);
        }
        let preparation = Preparation::new(Choice::of(stage), own, reader.u64()?);
        preparation.filter(|_| has_workspace).map(Self::Preparing).ok_or(Invalid)
    }
}
