//! The game's own tune and effects.

use crate::audio::{Effect, Song};
use crate::song;

/// A music box in C major, the key of the digits, with rests to think in.
pub(super) const TUNE: Song<'static> = song!(
    "Pebbles:d=8,o=5,b=104:
    c,e,g,e,4c6,4g, a,c6,e6,c6,2a, f,a,c6,a,4d6,4c6, b,a,g,f,4d,4p,
    c,e,g,e,4c6,4e6, d6,c6,a,f,2a, g,b,d6,f6,4e6,4d6, 2c6,2p,
    4e6,b,g,4e,4p, 4c6,a,e,4c,4p, 4d6,a,f,d,f,a,c6, 2b,4g,4p,
    c,e,g,e,4c6,4g, a,c6,f6,c6,2a, g,c6,g,e,4f,4d, 2c,2p"
);

/// Each digit has its own step of the scale, so that the ear can count. The first is for empty.
pub(super) const DIGITS: [Effect; 10] = [
    Effect::new(&[(392, 30)]),
    Effect::new(&[(523, 40)]),
    Effect::new(&[(587, 40)]),
    Effect::new(&[(659, 40)]),
    Effect::new(&[(698, 40)]),
    Effect::new(&[(784, 40)]),
    Effect::new(&[(880, 40)]),
    Effect::new(&[(988, 40)]),
    Effect::new(&[(1047, 40)]),
    Effect::new(&[(1175, 40)]),
];

pub(super) const EDIT: Effect = Effect::new(&[(784, 20), (1047, 25)]);
/// Two light scratches.
pub(super) const PENCIL: Effect = Effect::new(&[(2349, 10), (0, 20), (2637, 10)]);
/// A tritone, for a digit that is written but repeats another.
pub(super) const CLASH: Effect = Effect::new(&[(622, 60), (440, 110)]);
/// A row, a column or a region is full.
pub(super) const COMPLETE: Effect = Effect::new(&[(1047, 45), (1319, 45), (1568, 45), (2093, 110)]);
pub(super) const HINT: Effect = Effect::new(&[(1175, 50), (0, 15), (1760, 50), (1568, 90)]);
