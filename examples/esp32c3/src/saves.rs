//! Saves in the last 64 KB of a 4 MB flash.
//!
//! The default partition table gives the program everything from 64 KB up, but `espflash` erases
//! only as much as the program takes, and `saves.x` keeps the program well short of here.

use core::ops::Range;

use beepcade::Core;
use beepcade::flash::{BlockingSaves, Error};
use embedded_storage::nor_flash::{ErrorType, NorFlash, ReadNorFlash};
use esp_hal::peripherals::FLASH;
use esp_storage::{FlashStorage, FlashStorageError};

const RANGE: Range<u32> = 0x3F_0000..0x40_0000;
const READ_TRIES: u8 = 3;
const PART_BYTES: usize = 256;

/// Restores the newest save; if it is unusable, the player is told. `None` on a board with less flash, or with
/// one that cannot be read, which then plays without saves.
#[inline] // Or the log would be compiled twice: here, and where it saves.
pub fn load_saves<'d>(flash: FLASH<'d>, core: &mut Core<'_>) -> Option<BlockingSaves<Flash<'d>>> {
    let mut saves = BlockingSaves::new(Flash(FlashStorage::new(flash)), RANGE).ok()?;
    (0..READ_TRIES).any(|_| !matches!(saves.load(core), Err(Error::Flash(_)))).then_some(saves)
}

/// esp-storage keeps 4 KB of stack for bytes that are not word-aligned. Through this it only ever
/// gets aligned ones, so the compiler drops that buffer.
pub struct Flash<'d>(FlashStorage<'d>);

#[repr(align(4))]
struct Aligned([u8; PART_BYTES]);

impl ErrorType for Flash<'_> {
    type Error = FlashStorageError;
}

impl ReadNorFlash for Flash<'_> {
    const READ_SIZE: usize = FlashStorage::READ_SIZE;

    fn read(&mut self, mut offset: u32, bytes: &mut [u8]) -> Result<(), FlashStorageError> {
        let mut aligned = Aligned([0; PART_BYTES]);
        for part in bytes.chunks_mut(PART_BYTES) {
            let copy = &mut aligned.0[..part.len()];
            self.0.read_nor(offset, copy)?;
            part.copy_from_slice(copy);
            offset += PART_BYTES as u32;
        }
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.0.capacity()
    }
}

impl NorFlash for Flash<'_> {
    const WRITE_SIZE: usize = FlashStorage::WRITE_SIZE;
    const ERASE_SIZE: usize = FlashStorage::ERASE_SIZE;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), FlashStorageError> {
        self.0.erase(from, to)
    }

    fn write(&mut self, mut offset: u32, bytes: &[u8]) -> Result<(), FlashStorageError> {
        let mut aligned = Aligned([0; PART_BYTES]);
        for part in bytes.chunks(PART_BYTES) {
            let copy = &mut aligned.0[..part.len()];
            copy.copy_from_slice(part);
            self.0.write_nor(offset, copy)?;
            offset += PART_BYTES as u32;
        }
        Ok(())
    }
}
