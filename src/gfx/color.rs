//! Colours, each with its own meaning on a one-bit screen.

/// A colour, and whether a one-bit screen shows it lit or dark.
///
/// The artist decides that, not a threshold: an orange may be [`light`](Self::light) as a piece
/// and [`dark`](Self::dark) as the board under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(align(4))] // A Cortex-M0+ then copies it as one word instead of calling memcpy.
pub struct Color {
    rgb565: u16,
    lit: bool,
}

impl Color {
    /// The night blue behind everything.
    pub const BACKGROUND: Self = Self::dark(0x10_14_29);
    /// Bars and cards that stand on the background.
    pub const PANEL: Self = Self::dark(0x21_28_4A);
    /// Lines and tracks that matter less than text.
    pub const RULE: Self = Self::light(0x42_4C_7B);
    /// Text that matters less.
    pub const MUTED: Self = Self::light(0x9C_A6_CE);
    /// Text.
    pub const TEXT: Self = Self::light(0xF7_F3_E7);
    /// The cursor, and records.
    pub const GOLD: Self = Self::light(0xFF_C7_39);
    /// Success.
    pub const GREEN: Self = Self::light(0x5A_DB_8C);
    /// Mistakes and danger.
    pub const RED: Self = Self::light(0xFF_5D_6B);

    /// The colour `0xRRGGBB`, lit on a one-bit screen.
    pub const fn light(rgb: u32) -> Self {
        let rgb565 = (rgb >> 8 & 0xF800) | (rgb >> 5 & 0x07E0) | (rgb >> 3 & 0x001F);
        Self { rgb565: rgb565 as u16, lit: true }
    }

    /// The colour `0xRRGGBB`, dark on a one-bit screen.
    pub const fn dark(rgb: u32) -> Self {
        Self { lit: false, ..Self::light(rgb) }
    }

    /// This colour moved towards `other` by `sixteenths` (0 to 16). One-bit screens show it as this one.
    #[must_use]
    #[inline(never)] // Each copy would be as long as a small function.
    pub const fn mix(self, other: Self, sixteenths: u32) -> Self {
        Self { rgb565: blend(self.rgb565, other.rgb565, sixteenths), lit: self.lit }
    }

    pub(crate) const fn rgb565(self) -> u16 {
        self.rgb565
    }

    pub(crate) const fn is_lit(self) -> bool {
        self.lit
    }
}

pub(super) const fn blend(from: u16, to: u16, sixteenths: u32) -> u16 {
    // With green moved to the upper half, each channel has room for its product, so one multiply does all three.
    const CHANNELS: u32 = 0x07E0_F81F;
    const fn spread(color: u16) -> u32 {
        (color as u32 | (color as u32) << 16) & CHANNELS
    }
    let weight = if sixteenths > 16 { 16 } else { sixteenths };
    let mixed = ((spread(from) * (16 - weight) + spread(to) * weight) >> 4) & CHANNELS;
    (mixed | mixed >> 16) as u16
}

#[cfg(test)]
mod tests {
    use super::Color;

    #[test]
    fn mixing_moves_each_channel_alone() {
        let (red, cyan) = (Color::light(0xFF_00_00), Color::light(0x00_FF_FF));
        assert_eq!((red.rgb565(), cyan.rgb565()), (0xF800, 0x07FF));
        assert_eq!(red.mix(cyan, 0), red);
        assert_eq!(red.mix(cyan, 8).rgb565(), 15 << 11 | 31 << 5 | 15);
        assert_eq!(red.mix(cyan, 99), cyan);
    }
}
