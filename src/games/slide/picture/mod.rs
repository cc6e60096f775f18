//! Pictures that stay where they are, in flash, and are read a row at a time.

mod bmp;
mod error;
mod format;
mod frame;

use core::fmt;

pub use error::PictureError;
use format::{Format, Sweep};
pub(super) use frame::Frame;

/// A picture to cut into tiles, of any size: its middle is cropped to a square and scaled.
///
/// The constructors are `const`, and [`include_picture!`](crate::include_picture) makes a bad file
/// a compile error.
///
/// ```
/// use beepcade::slide::{ByteOrder, Picture};
///
/// let red_and_blue = [0xF8, 0x00, 0x00, 0x1F];
/// let picture = Picture::from_rgb565(&red_and_blue, 2, 1, ByteOrder::BigEndian)?;
/// assert_eq!(picture.pixel(1, 0), Some(0x001F));
/// # Ok::<(), beepcade::slide::PictureError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    color: Bitmap<'a>,
    one_bit: Option<Bitmap<'a>>,
}

/// Which byte of a raw pixel comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum ByteOrder {
    /// The byte with the red bits, as panels take it.
    BigEndian,
    /// The byte with the blue bits, as an array of `u16` lies in a microcontroller's memory.
    LittleEndian,
}

/// A [`Picture`](crate::slide::Picture) from a BMP file, named as for [`include_bytes!`].
///
/// A file that cannot be shown stops the build with the reason.
#[macro_export]
macro_rules! include_picture {
    ($file:expr $(,)?) => {
        const {
            match $crate::slide::Picture::from_bmp(::core::include_bytes!($file)) {
                ::core::result::Result::Ok(picture) => picture,
                ::core::result::Result::Err(error) => ::core::panic!("{}", error.__message()),
            }
        }
    };
}

impl<'a> Picture<'a> {
    /// A whole BMP file: 1, 4, 8, 16, 24 or 32 bits a pixel, in either row order, with or without
    /// bit fields, and not compressed. Transparency is ignored.
    ///
    /// # Errors
    ///
    /// If the file is of another kind, damaged or cut short.
    pub const fn from_bmp(file: &'a [u8]) -> Result<Self, PictureError> {
        match bmp::parse(file) {
            Ok(color) => Ok(Self { color, one_bit: None }),
            Err(error) => Err(error),
        }
    }

    /// Bare pixels of two bytes each, row by row from the top.
    ///
    /// # Errors
    ///
    /// If a side is 0, or `pixels` is not as long as the sides say.
    pub const fn from_rgb565(
        pixels: &'a [u8],
        width: u16,
        height: u16,
        order: ByteOrder,
    ) -> Result<Self, PictureError> {
        let stride = 2 * width as u32;
        if width == 0 || height == 0 {
            Err(PictureError::Empty)
        } else if pixels.len() as u64 != stride as u64 * height as u64 {
            Err(PictureError::WrongLength)
        } else {
            let format = Format::Rgb565(order);
            Ok(Self {
                color: Bitmap { pixels, format, width, height, stride, is_bottom_up: false },
                one_bit: None,
            })
        }
    }

    /// The same picture, with a drawing of its own for one-bit screens, which otherwise dither it.
    ///
    /// The drawing is enlarged only by whole numbers. 64x64 fills the board of a 128x64 screen.
    #[must_use]
    pub const fn with_one_bit(self, drawing: Self) -> Self {
        Self { one_bit: Some(drawing.color), ..self }
    }

    /// The width in pixels.
    pub const fn width(&self) -> u16 {
        self.color.width
    }

    /// The height in pixels.
    pub const fn height(&self) -> u16 {
        self.color.height
    }

    /// The RGB565 colour in column `x` and row `y` from the top left, if that is in the picture.
    pub fn pixel(&self, x: u16, y: u16) -> Option<u16> {
        (x < self.width() && y < self.height()).then(|| self.color.pixel(x.into(), y.into()))
    }
}

impl fmt::Debug for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}x{})", self.width(), self.height())
    }
}

/// Rows of pixels, all of which are known to be there.
#[derive(Clone, Copy)]
struct Bitmap<'a> {
    pixels: &'a [u8],
    format: Format<'a>,
    width: u16,
    height: u16,
    /// The bytes from the start of one row to the next.
    stride: u32,
    is_bottom_up: bool,
}

impl Bitmap<'_> {
    /// Fills `out` from row `y`.
    fn read(&self, sweep: Sweep, y: u32, out: &mut [[u8; 2]]) {
        let row = if self.is_bottom_up { u32::from(self.height - 1).wrapping_sub(y) } else { y };
        let bytes = self.pixels.get(row.wrapping_mul(self.stride) as usize..).unwrap_or_default();
        self.format.read(bytes, sweep, out);
    }

    fn pixel(&self, x: u32, y: u32) -> u16 {
        let mut pixel = [[0; 2]];
        self.read(Sweep { x: x << 16, step: 0 }, y, &mut pixel);
        u16::from_be_bytes(pixel[0])
    }

    /// The side of the largest square in it.
    fn side(&self) -> u32 {
        self.width.min(self.height).into()
    }
}
