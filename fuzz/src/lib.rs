//! What the fuzz targets share. `docs/architecture.md` says how to run them.

use beepcade::{Arcade, Buttons, Games, Screen};
use crc::{CRC_32_ISO_HDLC, Crc};

/// A console on the mock trio.
pub type Rig<'w, G> = beepcade::mock::Rig<'w, Vec<u32>, G>;

/// The three boards, and a one-bit screen in portrait whose sides are not whole bytes.
pub const SCREENS: [Screen; 4] =
    [Screen::mono(128, 64), Screen::color(160, 128), Screen::color(240, 240), Screen::mono(131, 173)];

/// A console with every button, on its first screen.
pub fn rig<G: Games>(arcade: Arcade<'_, G>, screen: Screen) -> Rig<'_, G> {
    Rig::new(arcade, screen, Buttons::GAMEPAD, vec![0; (screen.width() * screen.height()) as usize]).unwrap()
}

/// Makes a save of `unsealed` by putting its length right and adding its checksum.
pub fn seal(unsealed: &[u8]) -> Vec<u8> {
    const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    let mut save = unsealed.to_vec();
    if let Some(length) = save.get_mut(5..7) {
        length.copy_from_slice(&(unsealed.len() as u16 + 4).to_le_bytes());
    }
    save.extend(CHECKSUM.checksum(&save).to_le_bytes());
    save
}

/// The console wants songs and pictures to be in flash, and leaking millions would fill the memory.
///
/// # Safety
///
/// Whatever holds the result must be dropped before `value` is.
pub unsafe fn as_if_in_flash<T: ?Sized>(value: &T) -> &'static T {
    // SAFETY: the caller's promise.
    unsafe { &*std::ptr::from_ref(value) }
}
