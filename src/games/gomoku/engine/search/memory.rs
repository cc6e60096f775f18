//! How the lent workspace is shared out.

use bytemuck::Pod;

use super::cells::{Cells, Change};
use super::frame::Frame;
use super::position::{Position, Root, Summary};
use super::shape::Shapes;
use super::tree::Tree;
use crate::games::gomoku::engine::level::MIN_WORKSPACE_WORDS;

/// Clearing this many words takes no longer than a node.
pub(super) const CLEARED_PER_STEP: usize = 1024;
/// The journal has room for this many changed points a ply, which is more than moves change on average.
const CHANGES_PER_PLY: usize = 22;
const MIN_PLIES: usize = 24;
pub(super) const MAX_PLIES: usize = 100;

pub(super) const fn words<T>() -> usize {
    size_of::<T>() / 4
}

pub(super) const POSITION_WORDS_PER_PLY: usize = words::<Summary>() + words::<[Change; CHANGES_PER_PLY]>();
const WORDS_PER_PLY: usize = words::<Frame>() + POSITION_WORDS_PER_PLY;

const _: () = assert!(words::<Cells>() + MIN_PLIES * WORDS_PER_PLY + 256 < MIN_WORKSPACE_WORDS);

/// The board, a stack as deep as the workspace affords, and all the rest for the guide.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    plies: usize,
    rest: usize,
}

impl Layout {
    /// The guide says how many of the words that are left it `wants`.
    pub(super) fn new(length: usize, wants: impl FnOnce(usize) -> usize) -> Self {
        let plies = (length / 256).clamp(MIN_PLIES, MAX_PLIES);
        Self { plies, rest: wants(length - words::<Cells>() - plies * WORDS_PER_PLY) }
    }

    /// The words that are in use.
    pub(super) const fn length(self) -> usize {
        words::<Cells>() + self.plies * WORDS_PER_PLY + self.rest
    }

    pub(super) fn view<'a, G>(
        self,
        mut memory: &'a mut [u32],
        root: &'a Root,
        ply: usize,
        guide: impl FnOnce(&'a mut [u32]) -> G,
    ) -> Tree<'a, G> {
        let position = take_position(&mut memory, self.plies, root, ply);
        let frames = take(&mut memory, self.plies);
        Tree {
            position,
            frames,
            guide: guide(&mut memory[..self.rest]),
            noise: 0,
            salt: 0,
            nodes: 0,
            effort: 0,
        }
    }
}

#[inline(always)]
pub(super) fn take_position<'a>(
    memory: &mut &'a mut [u32],
    plies: usize,
    root: &'a Root,
    ply: usize,
) -> Position<'a> {
    Position {
        root,
        cells: &mut take(memory, 1)[0],
        summaries: take(memory, plies),
        journal: take(memory, plies * CHANGES_PER_PLY),
        shapes: Shapes::new(root.rule),
        ply,
    }
}

pub(super) fn take<'a, T: Pod>(memory: &mut &'a mut [u32], count: usize) -> &'a mut [T] {
    let (taken, rest) = core::mem::take(memory).split_at_mut(count * size_of::<T>() / 4);
    *memory = rest;
    bytemuck::cast_slice_mut(taken)
}
