//! The hash table, which is all that the threads share.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use beepcade::gomoku::SharedTable;

pub(super) struct Table(Vec<AtomicU64>);

impl Table {
    pub(super) fn new(slots: usize) -> Self {
        // Collected in place, so that an optimised build touches no page.
        Self(vec![0; slots].into_iter().map(AtomicU64::new).collect())
    }
}

impl SharedTable for Table {
    fn slots(&self) -> usize {
        self.0.len()
    }

    fn load(&self, slot: usize) -> u64 {
        self.0[slot].load(Relaxed)
    }

    fn store(&self, slot: usize, value: u64) {
        self.0[slot].store(value, Relaxed);
    }
}
