//! The large engine's hash table, which a caller may keep between moves and share between threads.

use core::cell::Cell;

use super::super::depth::PLY;
use super::super::mix;
use super::super::point::Point;
use super::super::position::Root;
use super::super::score::PROVEN;
use super::super::table::{Entry, Finding, Key};

/// The bits of a key's check that an [`Entry`] has no room for.
const CHECK_BITS: u32 = 10;
const AGES: u16 = 1 << (16 - CHECK_BITS);
/// A finding stays, unless a later one about its position is at most this much shallower.
const KEEP_LEAD: i32 = 3 * PLY;
/// Each stone played since a finding makes it count as this much shallower.
const AGEING: i32 = PLY;

/// Memory in which [`LargeSearch`](super::LargeSearch)es leave what they find for one another.
///
/// Start with zeros. One table serves any games, rules and boards, but only one network, and a search with noise
/// leaves its errors there. A slot is whole in itself, so threads need nothing but relaxed atomics:
///
/// ```
/// use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
///
/// struct Table(Vec<AtomicU64>);
///
/// impl beepcade::gomoku::SharedTable for Table {
///     fn slots(&self) -> usize {
///         self.0.len()
///     }
///     fn load(&self, slot: usize) -> u64 {
///         self.0[slot].load(Relaxed)
///     }
///     fn store(&self, slot: usize, value: u64) {
///         self.0[slot].store(value, Relaxed);
///     }
/// }
/// ```
pub trait SharedTable {
    /// How many there are. A table of fewer than two is not used.
    fn slots(&self) -> usize;
    /// What was last stored in `slot`.
    fn load(&self, slot: usize) -> u64;
    /// Replaces what is in `slot`.
    fn store(&self, slot: usize, value: u64);
}

impl SharedTable for &[Cell<u64>] {
    fn slots(&self) -> usize {
        self.len()
    }

    fn load(&self, slot: usize) -> u64 {
        self[slot].get()
    }

    fn store(&self, slot: usize, value: u64) {
        self[slot].set(value);
    }
}

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Slot {
    entry: Entry,
    age_and_check: u16,
}

impl Slot {
    fn is_about(self, key: Key) -> bool {
        self.entry.is_about(key) && self.age_and_check % (1 << CHECK_BITS) == more_check(key)
    }
}

fn more_check(key: Key) -> u16 {
    (key.check >> (32 - CHECK_BITS)) as u16
}

/// One search's view of a table, in which slots go in pairs: the deepest finding for their place, and the latest.
pub(super) struct Findings<'a> {
    /// Without one, `own` serves.
    shared: Option<&'a dyn SharedTable>,
    own: &'a [Cell<u64>],
    pairs: usize,
    /// Tells apart the same stones under another rule, on another board, or with the other colour to move.
    salt: u32,
    age: u16,
}

impl<'a> Findings<'a> {
    pub(super) fn new(shared: Option<&'a dyn SharedTable>, own: &'a mut [u64], root: &Root) -> Self {
        let stones = root.grid.stones();
        let game =
            root.rule as u32 | u32::from(root.grid.size()) << 8 | ((stones + root.turn as u32) % 2) << 16;
        let pairs = (shared.map_or(own.len(), SharedTable::slots) / 2).min(u32::MAX as usize);
        Self {
            shared,
            own: Cell::from_mut(own).as_slice_of_cells(),
            pairs,
            salt: mix(game),
            age: stones as u16 % AGES,
        }
    }

    #[inline(always)]
    fn table(&self) -> &dyn SharedTable {
        self.shared.unwrap_or(&self.own)
    }

    #[inline(always)]
    fn pair(&self, key: Key) -> (Key, usize, [Slot; 2]) {
        let (key, table) = (Key { place: key.place ^ self.salt, check: key.check ^ self.salt }, self.table());
        let first = 2 * key.place_among(self.pairs);
        (key, first, bytemuck::cast([table.load(first), table.load(first + 1)]))
    }

    pub(super) fn find(&self, key: Key, ply: usize) -> Finding {
        let (key, _, slots) = self.pair(key);
        slots
            .into_iter()
            .find(|slot| slot.is_about(key))
            .map_or(Finding::NONE, |slot| slot.entry.finding(ply))
    }

    pub(super) fn store(&self, key: Key, ply: usize, mut finding: Finding) {
        let (key, first, slots) = self.pair(key);
        let known = slots.iter().position(|slot| slot.is_about(key));
        if let Some(old) = known.map(|index| slots[index].entry.finding(ply)) {
            if old.depth > finding.depth + KEEP_LEAD && finding.score.abs() < PROVEN {
                return;
            }
            if finding.best == Point::NONE {
                finding.best = old.best;
            }
        }
        let slot = Slot {
            entry: Entry::new(key, ply, finding),
            age_and_check: self.age << CHECK_BITS | more_check(key),
        };
        let age = self.age.wrapping_sub(slots[0].age_and_check >> CHECK_BITS) % AGES;
        let is_deepest = finding.depth + AGEING * i32::from(age) >= slots[0].entry.finding(ply).depth;
        if known != Some(0) && is_deepest {
            self.table().store(first + 1, bytemuck::cast(slots[0]));
        }
        self.table().store(first + usize::from(known != Some(0) && !is_deepest), bytemuck::cast(slot));
    }
}
