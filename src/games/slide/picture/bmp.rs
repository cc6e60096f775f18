//! The headers of a BMP file. The crates that read them cannot do so in a `const`, where a mistake
//! is found at compile time and the result costs no RAM.

use super::format::{Field, Format};
use super::{Bitmap, ByteOrder, PictureError};

const FILE_HEADER: usize = 14;
/// The length of OS/2's header, which has 16-bit sides and three-byte palette entries.
const CORE_HEADER: u32 = 12;
/// The length of the usual header. Later versions add to its end.
const INFO_HEADER: u32 = 40;
/// Bit fields follow the usual header, which is where the later versions have them too.
const MASKS: usize = FILE_HEADER + INFO_HEADER as usize;

const UNCOMPRESSED: u32 = 0;
const BIT_FIELDS: u32 = 3;
const ALPHA_BIT_FIELDS: u32 = 6;

/// The little-endian number of `count` bytes at `start`. Bytes past the end count as 0.
const fn number(file: &[u8], start: usize, mut count: usize) -> u32 {
    let mut value = 0;
    while count > 0 {
        count -= 1;
        value = value << 8 | if start + count < file.len() { file[start + count] as u32 } else { 0 };
    }
    value
}

pub(super) const fn parse(file: &[u8]) -> Result<Bitmap<'_>, PictureError> {
    let [b'B', b'M', ..] = file else {
        return Err(PictureError::NotBmp);
    };
    let (start, header) = (number(file, 10, 4), number(file, FILE_HEADER, 4));
    if file.len() < FILE_HEADER + 4 {
        return Err(PictureError::Truncated);
    }
    if !matches!(header, CORE_HEADER | INFO_HEADER..=124) || start < FILE_HEADER as u32 + header {
        return Err(PictureError::Damaged);
    }
    let Some((headers, pixels)) = file.split_at_checked(start as usize) else {
        return Err(PictureError::Truncated);
    };

    let (width, height, bits) = if header == CORE_HEADER {
        (number(file, 18, 2) as i32, number(file, 20, 2) as i32, number(file, 24, 2))
    } else {
        (number(file, 18, 4) as i32, number(file, 22, 4) as i32, number(file, 28, 2))
    };
    let format = match format(headers, header, bits) {
        Ok(format) => format,
        Err(error) => return Err(error),
    };
    // A negative height means that the top row comes first.
    let (is_bottom_up, height) = (height > 0, height.unsigned_abs());
    if width < 0 {
        return Err(PictureError::Damaged);
    }
    if width == 0 || height == 0 {
        return Err(PictureError::Empty);
    }
    if width > u16::MAX as i32 || height > u16::MAX as u32 {
        return Err(PictureError::TooLarge);
    }
    // Rows are padded to whole words, but some programs leave the last one's padding out.
    let row = (width as u32 * bits).div_ceil(8);
    let stride = row.next_multiple_of(4);
    if (pixels.len() as u64) < stride as u64 * (height as u64 - 1) + row as u64 {
        return Err(PictureError::Truncated);
    }
    Ok(Bitmap { pixels, format, width: width as u16, height: height as u16, stride, is_bottom_up })
}

/// `headers` is all that comes before the pixels, and `header` the length of the second header.
const fn format(headers: &[u8], header: u32, bits: u32) -> Result<Format<'_>, PictureError> {
    let compression = if header == CORE_HEADER { UNCOMPRESSED } else { number(headers, 30, 4) };
    let masks = match (compression, bits) {
        (UNCOMPRESSED, 1 | 4 | 8) => {
            let palette = headers.split_at(FILE_HEADER + header as usize).1;
            let entry = if header == CORE_HEADER { 3 } else { 4 };
            if palette.len() < entry as usize {
                return Err(PictureError::Damaged);
            }
            return Ok(Format::Indexed { palette, entry, bits: bits as u8 });
        }
        (UNCOMPRESSED, 16) => [0x7C00, 0x03E0, 0x001F],
        (UNCOMPRESSED, 24 | 32) => [0xFF_0000, 0xFF00, 0xFF],
        (BIT_FIELDS | ALPHA_BIT_FIELDS, 16 | 24 | 32) if headers.len() >= MASKS + 12 => {
            [number(headers, MASKS, 4), number(headers, MASKS + 4, 4), number(headers, MASKS + 8, 4)]
        }
        (BIT_FIELDS | ALPHA_BIT_FIELDS, 1 | 4 | 8 | 16 | 24 | 32) => return Err(PictureError::Damaged),
        (UNCOMPRESSED | BIT_FIELDS | ALPHA_BIT_FIELDS, _) => return Err(PictureError::UnsupportedDepth),
        _ => return Err(PictureError::Compressed),
    };
    let bytes = bits as u8 / 8;
    match (bytes, masks) {
        (2, [0xF800, 0x07E0, 0x001F]) => Ok(Format::Rgb565(ByteOrder::LittleEndian)),
        (3 | 4, [0xFF_0000, 0xFF00, 0xFF]) => Ok(Format::Bgr { bytes }),
        (_, [red, green, blue]) => {
            match (Field::new(red, bits), Field::new(green, bits), Field::new(blue, bits)) {
                (Some(red), Some(green), Some(blue)) => {
                    Ok(Format::Fields { bytes, fields: [red, green, blue] })
                }
                _ => Err(PictureError::Damaged),
            }
        }
    }
}
