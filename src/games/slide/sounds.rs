//! The puzzle's own tune and effects.

use crate::audio::{Effect, Song};
use crate::song;

/// An unhurried waltz.
pub(super) const TUNE: Song<'static> = song!(
    "Drift:d=4,o=5,b=138:\
     g,b,d6,2e6,d6,c6.,8b,a,2b.,e,g,c6,2d6,c6,b.,8a,g,2a.,\
     g,b,d6,2g6,f#6,e6.,8d6,c6,2d6,b,c6,8e6,8c6,a,b,8d6,8b,g,a.,8e,f#,2g.,\
     b,e6,f#6,2g6,e6,f#6.,8d6,a,2b.,c6,e6,g6,2a6,g6,f#6,8e6,8d6,c#6,2d6,p,\
     g,b,d6,2g6,f#6,e6.,8d6,c6,2d6,b,c6,8e6,8c6,a,b,8d6,8b,g,a.,8b,a,2g.,2p."
);

/// A tile glides, and clicks against the next.
pub(super) const SLIDE: Effect = Effect::new(&[(587, 14), (698, 14), (0, 25), (1175, 10)]);
/// The same, ringing a little higher because the tile has come home.
pub(super) const SLIDE_HOME: Effect = Effect::new(&[(587, 14), (698, 14), (0, 25), (1760, 28)]);
pub(super) const HINT: Effect = Effect::new(&[(1319, 45), (1760, 45), (2093, 80)]);
