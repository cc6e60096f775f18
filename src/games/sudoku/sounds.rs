//! The game's own tune and effects.

use crate::audio::{Effect, Song};
use crate::song;

/// A slow pentatonic air, with rests to think in.
pub(super) const TUNE: Song<'static> = song!(
    "Pebbles:d=4,o=5,b=96:\
     d,8f,8g,a,c6,2a,8g,8f,g,a,8c6,8d6,c6,a,2g.,p,\
     d,8f,8g,a,d6,2c6,8a,8g,a,f,8g,8a,f,c,2d.,p,\
     d6,8c6,8d6,f6,d6,c6.,8a,2c6,a,8g,8a,c6,a,g.,8f,2g,\
     f,8g,8a,d6,c6,a.,8g,f,g,8a,8g,8f,8d,f,c,2d,2p"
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
