//! A save file, which unlike flash is never blank and may be of any length.

use super::setup::MAX_SAVE_BYTES;

/// What the console gets for a file that is too large, or that it would take for blank flash.
const NOT_A_SAVE: &[u8] = b"?";

/// The bytes to restore from. An empty file is a clean start.
pub(crate) fn for_console(file: &[u8]) -> &[u8] {
    let is_blank = [0x00, 0xFF].iter().any(|blank| file.iter().all(|byte| byte == blank));
    match file.len() {
        0 => file,
        1..=MAX_SAVE_BYTES if !is_blank => file,
        _ => NOT_A_SAVE,
    }
}
