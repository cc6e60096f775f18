//! The scratch memory of slow jobs, and how they share out their work.

use bytemuck::{Pod, Zeroable};

use super::logic::Board;
use super::patterns::Patterns;
use super::search::Search;

/// The length of a [`Workspace`], in `u32` words: 4 KB.
pub const WORKSPACE_WORDS: usize = 1024;

/// Scratch memory for solving, grading, hints and generating. It may hold anything at first.
///
/// A job whose workspace is changed between two of its steps notices, and starts again.
pub type Workspace = [u32; WORKSPACE_WORDS];

/// A step ends once [`Board::work`] passes this: about 3 ms on a 125 MHz Cortex-M0+.
const WORK_PER_STEP: u32 = 11_000;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Scratch {
    pub(super) board: Board,
    pub(super) search: Search,
    pub(super) patterns: Patterns,
}

const SCRATCH_WORDS: usize = size_of::<Scratch>() / size_of::<u32>();
const _: () = assert!(SCRATCH_WORDS <= WORKSPACE_WORDS);

impl Scratch {
    pub(super) fn within(workspace: &mut Workspace) -> &mut Self {
        bytemuck::from_bytes_mut(bytemuck::cast_slice_mut(&mut workspace[..SCRATCH_WORDS]))
    }

    fn checksum(&self) -> u32 {
        let words: &[u32] = bytemuck::cast_slice(bytemuck::bytes_of(self));
        words.iter().fold(0, |sum: u32, &word| sum.rotate_left(5).wrapping_add(word))
    }
}

/// Slow work that keeps part of its state in a [`Scratch`].
pub(super) trait Job {
    type Output;

    /// The checksum of the scratch as the last step left it; `None` before the first step.
    fn seal(&mut self) -> &mut Option<u32>;

    /// Goes to the beginning, whatever `scratch` holds.
    fn start(&mut self, scratch: &mut Scratch);

    /// Does one small piece of the work, and counts it in [`Board::work`].
    fn advance(&mut self, scratch: &mut Scratch) -> Option<Self::Output>;

    fn run_step(&mut self, workspace: &mut Workspace) -> Option<Self::Output> {
        let scratch = Scratch::within(workspace);
        let is_intact = self.seal().take().is_some_and(|seal| seal == scratch.checksum());
        scratch.board.work = 0;
        if !is_intact {
            self.start(scratch);
        }
        while scratch.board.work < WORK_PER_STEP {
            if let Some(output) = self.advance(scratch) {
                return Some(output);
            }
        }
        *self.seal() = Some(scratch.checksum());
        None
    }

    fn run_to_end(&mut self, workspace: &mut Workspace) -> Self::Output {
        loop {
            if let Some(output) = self.run_step(workspace) {
                return output;
            }
        }
    }
}
