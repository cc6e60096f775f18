//! The tune and the effects.

use super::engine::Stone;
use crate::audio::{Effect, Song};
use crate::song;

/// Sixteen unhurried bars on five notes.
pub(super) const TUNE: Song<'static> = song!(
    "Five stones:d=8,o=5,b=92:
    4d,f,g,4a,4p, c6,a,g,f,4g,4p, 4f,g,a,4d6,c6,a, 2a,2p,
    4d,f,g,4a,c6,d6, 4f6,d6,c6,4a,4p, g,a,g,f,4c,4f, 2d,2p,
    4d6,4p,c6,d6,4f6, 4d6,c6,a,4c6,4p, 4a,4p,g,a,4c6, 4a,g,f,4g,4p,
    4d,f,g,4a,4d6, c6,a,g,a,4f,4p, 4g,f,d,4c,4f, 2d,2p"
);

/// A chime for the hint's arrival.
pub(super) const HINT: Effect = Effect::new(&[(1175, 45), (1568, 45), (2349, 90)]);

/// The clack of a stone. Black's is lower, so that the ear can tell who moved.
pub(super) const fn clack(stone: Stone) -> Effect {
    const BLACK: Effect = Effect::new(&[(1760, 8), (587, 45)]);
    const WHITE: Effect = Effect::new(&[(2637, 8), (880, 45)]);
    match stone {
        Stone::Black => BLACK,
        Stone::White => WHITE,
    }
}
