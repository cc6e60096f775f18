//! What the core hands back to its caller.

use crate::hal::Rect;

/// One rectangle of a frame, ready for the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Band<'b> {
    pub(super) area: Rect,
    pub(super) pixels: &'b [u8],
    pub(super) ends_frame: bool,
}

impl<'b> Band<'b> {
    /// Where it goes.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// The start of the buffer, filled in the screen's [`PixelFormat`](crate::PixelFormat).
    pub fn pixels(&self) -> &'b [u8] {
        self.pixels
    }

    /// Whether it is the frame's last, after which a buffered driver is flushed.
    pub fn ends_frame(&self) -> bool {
        self.ends_frame
    }
}

/// How long the console can do without its caller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Idle {
    pub(super) millis: u32,
    pub(super) until_press: bool,
}

impl Idle {
    /// The time to sleep: 0 while there is work to do, and never so long that a tap could be missed.
    pub fn millis(self) -> u32 {
        self.millis
    }

    /// Whether nothing at all will happen until a button is pressed. A board that wakes on its
    /// buttons may then sleep for as long as it likes.
    pub fn is_until_press(self) -> bool {
        self.until_press
    }
}
