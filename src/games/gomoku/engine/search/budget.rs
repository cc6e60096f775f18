//! The numbers that end or blur a search.

/// Leaves room for the few nodes by which a limit is passed.
pub(super) const MAX_NODES: u32 = 4_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Budget {
    pub(super) nodes: u32,
    pub(super) depth: u8,
    pub(super) noise: u16,
}
