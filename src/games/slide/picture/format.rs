//! From the bytes of a row to the panel's RGB565. Each common format has a tight loop of its own.

use super::ByteOrder;

#[derive(Clone, Copy)]
pub(super) enum Format<'a> {
    /// Places in a palette, whose entries are `entry` bytes long and start with blue, green and red.
    Indexed {
        palette: &'a [u8],
        entry: u8,
        bits: u8,
    },
    Rgb565(ByteOrder),
    /// A byte each of blue, green and red, and perhaps one more.
    Bgr {
        bytes: u8,
    },
    /// Red, green and blue anywhere in a little-endian number.
    Fields {
        bytes: u8,
        fields: [Field; 3],
    },
}

/// Up to the top eight bits of one colour in a pixel.
#[derive(Clone, Copy)]
pub(super) struct Field {
    shift: u8,
    largest: u8,
    /// Brings `largest` up to 255, in 256ths.
    scale: u16,
}

impl Field {
    /// `None` unless the mask is one run of bits within a pixel of `bits`.
    pub(super) const fn new(mask: u32, bits: u32) -> Option<Self> {
        let (width, top) = (mask.count_ones(), 32 - mask.leading_zeros());
        if mask == 0 || top > bits || top - mask.trailing_zeros() != width {
            return None;
        }
        let shift = top - if width < 8 { width } else { 8 };
        let largest = mask >> shift;
        Some(Self {
            shift: shift as u8,
            largest: largest as u8,
            scale: (255_u32 * 256).div_ceil(largest) as u16,
        })
    }

    fn of(self, pixel: u32) -> u8 {
        (((pixel >> self.shift & u32::from(self.largest)) * u32::from(self.scale)) >> 8) as u8
    }
}

impl Format<'_> {
    /// Fills `out` from `row`, starting at `x` and going on by `step`, both in 65,536ths of a pixel.
    pub(super) fn read(&self, row: &[u8], x: u32, step: u32, out: &mut [[u8; 2]]) {
        match *self {
            Self::Indexed { palette, entry: 4, bits: 8 } => {
                let palette = palette.as_chunks::<4>().0;
                sample(x, step, out, |x| {
                    let &[blue, green, red, _] = palette.get(usize::from(*row.get(x)?))?;
                    Some(pack(red, green, blue))
                });
            }
            Self::Indexed { palette, entry, bits } => sample(x, step, out, |x| {
                let bit = x * usize::from(bits);
                let index = *row.get(bit / 8)? << (bit % 8) >> (8 - bits);
                bgr(palette, usize::from(index) * usize::from(entry))
            }),
            Self::Rgb565(ByteOrder::BigEndian) => sample(x, step, out, |x| row.as_chunks().0.get(x).copied()),
            Self::Rgb565(ByteOrder::LittleEndian) => {
                sample(x, step, out, |x| row.as_chunks().0.get(x).map(|&[low, high]| [high, low]));
            }
            Self::Bgr { bytes } => sample(x, step, out, |x| bgr(row, x * usize::from(bytes))),
            Self::Fields { bytes, fields: [red, green, blue] } => sample(x, step, out, |x| {
                let pixel = match (bytes, row.get(x * usize::from(bytes)..)?) {
                    (2, &[low, high, ..]) => u16::from_le_bytes([low, high]).into(),
                    (3, &[low, middle, high, ..]) => u32::from_le_bytes([low, middle, high, 0]),
                    (_, rest) => u32::from_le_bytes(*rest.first_chunk()?),
                };
                Some(pack(red.of(pixel), green.of(pixel), blue.of(pixel)))
            }),
        }
    }
}

/// A pixel that is not there, such as a colour past the end of the palette, is black.
// Kept apart, each loop has the Cortex-M0+'s eight registers to itself.
#[inline(never)]
fn sample(mut x: u32, step: u32, out: &mut [[u8; 2]], pixel: impl Fn(usize) -> Option<[u8; 2]>) {
    for place in out {
        *place = pixel((x >> 16) as usize).unwrap_or_default();
        x = x.wrapping_add(step);
    }
}

#[inline(always)]
fn bgr(bytes: &[u8], start: usize) -> Option<[u8; 2]> {
    let &[blue, green, red] = bytes.get(start..)?.first_chunk()?;
    Some(pack(red, green, blue))
}

#[inline(always)]
const fn pack(red: u8, green: u8, blue: u8) -> [u8; 2] {
    [red & 0xF8 | green >> 5, (green >> 2) << 5 | blue >> 3]
}
