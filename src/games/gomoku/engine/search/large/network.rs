//! The large engine's weights, and the instructions that it computes with.

use core::fmt;

use crc::{CRC_32_ISO_HDLC, Crc};
use fearless_simd::Level;

use super::super::tuned::Tuned;
use super::layout::{MARGINS, ROWS, Row, TRAILER};

pub(super) const FILE_BYTES: usize = ROWS * size_of::<Row>();
pub(super) const FORMAT: &[u8] = b"beepcade gomoku network 1";
pub(super) const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// A row is a line of the cache, and loads fastest if it lies in just one.
#[repr(align(64))]
struct Aligned([u8; FILE_BYTES]);

static BUILT_IN: Aligned = Aligned(*include_bytes!("network.bin"));

/// The weights of the large engine, for every rule and size of board. See [`LargeSearch`](super::LargeSearch).
#[derive(Clone, Copy)]
pub struct Network<'a> {
    pub(super) rows: &'a [Row; ROWS],
    pub(super) instructions: Level,
}

/// Why some bytes are not a [`Network`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum NetworkError {
    /// They are something else, or only part of one, or one of another layout.
    Unknown,
    /// The checksum is wrong.
    Damaged,
}

impl Network<'static> {
    /// The one that comes with the library. Only a program that calls this holds its 0.7 MB.
    pub fn built_in() -> Self {
        Self::of(&BUILT_IN.0)
    }
}

impl<'a> Network<'a> {
    /// Reads a copy of the [built-in one's bytes](Self::as_bytes), or a file that `cargo xtask tune` wrote.
    ///
    /// This checks every byte, so keep the result. Bytes that are aligned to 64 are a little faster.
    ///
    /// # Errors
    /// If they are not a whole and undamaged network.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, NetworkError> {
        let network = Self::of(bytes.try_into().map_err(|_| NetworkError::Unknown)?);
        let (checked, checksum) = bytes.split_at(FILE_BYTES - 4);
        if !network.rows[TRAILER].starts_with(FORMAT) {
            Err(NetworkError::Unknown)
        } else if CHECKSUM.checksum(checked).to_le_bytes() != checksum {
            Err(NetworkError::Damaged)
        } else {
            Ok(network)
        }
    }

    fn of(bytes: &'a [u8; FILE_BYTES]) -> Self {
        Self {
            rows: bytemuck::cast_ref(bytes),
            instructions: Level::try_detect().unwrap_or(Level::baseline()),
        }
    }

    /// The file.
    pub fn as_bytes(self) -> &'a [u8] {
        self.rows.as_flattened()
    }

    /// The same network, computed lane by lane as on a chip with no vector unit. It gives the same numbers.
    #[must_use]
    pub fn scalar(self) -> Self {
        Self { instructions: Level::fallback(), ..self }
    }

    /// The limits keep the search's arithmetic in range, whatever the file holds.
    pub(super) fn tuned(self) -> Tuned {
        let (margins, _) = self.rows[MARGINS].as_chunks();
        let margin = |index| i32::from(i16::from_le_bytes(margins[index]).clamp(0, 255));
        let tuned: Tuned = bytemuck::cast::<[i32; size_of::<Tuned>() / 4], _>(core::array::from_fn(margin));
        Tuned { window: tuned.window.max(1), parent_share: tuned.parent_share.min(16), ..tuned }
    }
}

impl fmt::Debug for Network<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Network").field("instructions", &self.instructions).finish_non_exhaustive()
    }
}

impl fmt::Display for NetworkError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Unknown => "it is not a whole gomoku network of this version",
            Self::Damaged => "the network is damaged: its checksum is wrong",
        })
    }
}

impl core::error::Error for NetworkError {}
