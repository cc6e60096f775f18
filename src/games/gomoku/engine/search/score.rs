//! Scores, always for the player to move. 256 multiplies the odds of winning by e.

pub(super) type Score = i32;

/// Five on the board. Each ply on the way there takes one off.
pub(super) const WIN: Score = 8000;
pub(super) const INFINITE: Score = WIN + 1;
/// Scores from here up are forced wins.
pub(super) const PROVEN: Score = WIN - 200;
/// Every likely defence loses, but the unlikely ones have not been tried.
pub(super) const LIKELY_WIN: Score = 5000;
pub(super) const MAX_ESTIMATE: Score = 2500;

pub(super) const fn win_at(ply: usize) -> Score {
    WIN - ply as Score
}
