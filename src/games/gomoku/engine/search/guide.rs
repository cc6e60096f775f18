//! All that differs between the small engine and the large one. The search is the same for both.

use super::moves::{Batch, Moves};
use super::point::Point;
use super::position::Position;
use super::score::Score;
use super::table::{Finding, Key};
use super::tuned::Tuned;

/// What judges positions and moves for a search, and remembers what it found.
pub(super) trait Guide {
    fn tuned(&self) -> &Tuned;

    /// How the position stands for the player to move.
    fn estimate(&mut self, position: &Position<'_>) -> Score;

    /// Offers the node's `moves` to the `batch`, each with the same promise every time.
    fn offer(&mut self, position: &Position<'_>, moves: &Moves, batch: &mut Batch);

    fn find(&self, key: Key, ply: usize) -> Finding;

    fn store(&mut self, key: Key, ply: usize, finding: Finding);

    /// Whether the search may play `point`, which can be any.
    #[inline(always)]
    fn admits(&self, position: &Position<'_>, point: Point) -> bool {
        position.is_legal(point)
    }

    /// The node at `ply` is a new one, with no best line yet.
    #[inline(always)]
    fn begin_line(&mut self, _ply: usize) {}

    /// The best line at `ply` is now `point`, and then that of the next ply.
    #[inline(always)]
    fn extend_line(&mut self, _ply: usize, _point: Point) {}
}
