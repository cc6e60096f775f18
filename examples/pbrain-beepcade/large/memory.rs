//! How the large engine shares out the memory that it may use.

use beepcade::gomoku::LargeSearch;

use crate::allowance::{Allowance, PROGRAM_BYTES};

/// What a thread puts into the table over a few moves. A larger table would only miss the cache more.
const TABLE_BYTES_PER_MILLISECOND: u64 = 80 << 10;
const TABLE_BYTES_PER_NODE: u64 = 64;
const MIN_TABLE_BYTES: u64 = 1 << 20;
const MAX_TABLE_BYTES: u64 = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Memory {
    pub(crate) threads: usize,
    /// For each thread.
    pub(crate) workspace_words: usize,
    pub(crate) slots: usize,
}

impl Memory {
    pub(super) const NONE: Self = Self { threads: 1, workspace_words: 0, slots: 0 };

    /// `None` if there is too little. The time left has no say, since a table that changes its size is lost.
    pub(crate) fn share_out(allowance: &Allowance, max_nodes: u32, threads: u16) -> Option<Self> {
        let bytes = allowance.max_bytes.unwrap_or(u64::MAX).saturating_sub(PROGRAM_BYTES);
        // The workspaces get at most half.
        let words = bytes / 2 / 4;
        let threads = (words / LargeSearch::MIN_WORKSPACE_WORDS as u64).min(threads.into());
        let workspace_words = words.checked_div(threads)?.min(LargeSearch::WORKSPACE_WORDS as u64);
        let millis = allowance.first_move_time().as_millis().min(u32::MAX.into()) as u64;
        let useful = (millis * TABLE_BYTES_PER_MILLISECOND).min(u64::from(max_nodes) * TABLE_BYTES_PER_NODE);
        let table = (useful * threads)
            .clamp(MIN_TABLE_BYTES, MAX_TABLE_BYTES)
            .min(bytes - 4 * workspace_words * threads);
        Some(Self {
            threads: threads as usize,
            workspace_words: workspace_words as usize,
            slots: table as usize / 8,
        })
    }
}
