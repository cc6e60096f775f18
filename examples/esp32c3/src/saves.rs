//! Saves in the last 64 KB of a 4 MB flash.
//!
//! The default partition table gives the program everything from 64 KB up, but `espflash` erases
//! only as much as the program takes, and `saves.x` keeps the program well short of here.

use core::ops::Range;

use beepcade::flash::BlockingSaves;
use esp_hal::peripherals::FLASH;
use esp_storage::FlashStorage;

const RANGE: Range<u32> = 0x3F_0000..0x40_0000;

/// `None` on a board with less flash, which then plays without saves.
pub fn saves(flash: FLASH<'_>) -> Option<BlockingSaves<FlashStorage<'_>>> {
    BlockingSaves::new(FlashStorage::new(flash), RANGE).ok()
}
