//! Two builds that know their board in advance, so that the compiler drops what it cannot use.
//!
//! Each gives way when another feature asks for more, so features still only ever add.

/// `runner-mini`: the runner on its original board, with a 128x64 one-bit screen, Left and Right.
/// There is no sound, no pause menu and so no game to continue, and no notice of a bad save.
/// What it does show is what a full build shows.
pub(crate) const IS_MINI: bool = cfg!(feature = "runner-mini")
    && !cfg!(any(
        feature = "slide",
        feature = "sudoku",
        feature = "gomoku",
        feature = "blocks",
        feature = "runner"
    ));

/// `mono-128x64`: every [`Screen`](crate::Screen) reads as that, which drops colour and most layout.
pub(crate) const HAS_FIXED_SCREEN: bool =
    IS_MINI || cfg!(all(feature = "mono-128x64", not(feature = "default")));
