//! Full strength: the search, and then the solver for a win that its pruning may have hidden.
//!
//! The solver comes last so that each has the whole workspace, and a caller that stops early has a good move.

use super::budget::Budget;
use super::deepening::{Deepening, Stage};
use super::point::Point;
use super::position::Root;
use super::score::{PROVEN, win_at};
use super::solver::{Attack, Task, Terms};
use crate::workspace::Seal;

/// The solver has one node in this many.
const SHARE: u32 = 10;

/// Takes some steps of the small engine, and says whether the move is chosen.
pub(super) fn run(
    search: &mut Deepening,
    root: &Root,
    budget: Budget,
    workspace: &mut [u32],
    steps: u32,
) -> bool {
    run_with(search, (root, budget), workspace, steps, Deepening::run, |_| {})
}

/// The same for any way to `deepen`. A win that the solver finds goes to `note_line`.
#[inline(always)]
pub(super) fn run_with(
    search: &mut Deepening,
    (root, budget): (&Root, Budget),
    workspace: &mut [u32],
    mut steps: u32,
    deepen: impl FnOnce(&mut Deepening, &Root, Budget, &mut [u32], u32) -> bool,
    note_line: impl FnOnce(&[Point]),
) -> bool {
    let max_nodes = budget.nodes / SHARE;
    if search.stage < Stage::Done {
        let before = search.nodes;
        if !deepen(search, root, Budget { nodes: budget.nodes - max_nodes, ..budget }, workspace, steps) {
            return false;
        }
        steps = steps.saturating_sub(search.nodes.saturating_sub(before));
    }
    if search.stage == Stage::Done {
        // With no node searched, there was only one move to make.
        if search.nodes == 0 || i32::from(search.score.abs()) >= PROVEN || max_nodes == 0 {
            return true;
        }
        (search.stage, search.cursor, search.seal) = (Stage::Solving, search.nodes, Seal::NONE);
    }
    if search.stage == Stage::Solving {
        let progress = Task { root, terms: Terms::of(Attack::Threats), max_nodes }.run(
            &mut search.seal,
            workspace,
            steps,
        );
        search.nodes = search.cursor + progress.nodes;
        if let Some(&first) = progress.line.first() {
            (search.best, search.score) = (first, win_at(progress.line.len()).max(PROVEN) as i16);
            note_line(progress.line);
        }
        if progress.verdict.is_some() {
            search.stage = Stage::Solved;
        }
    }
    search.stage == Stage::Solved
}
