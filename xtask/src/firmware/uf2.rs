//! The file format that an RP2040 takes as a USB drive.

pub(super) const FLASH_START: u64 = 0x1000_0000;

const BLOCK_BYTES: usize = 512;
const PAGE_BYTES: usize = 256;
const OPENING: [u32; 2] = [0x0A32_4655, 0x9E5D_5157];
const CLOSING: u32 = 0x0AB1_6F30;
const HAS_FAMILY: u32 = 0x2000;
const RP2040_FAMILY: u32 = 0xE48B_FF56;

/// One block for each page of `flash`. The boot ROM takes only whole pages.
pub(super) fn encode(flash: &[u8]) -> Vec<u8> {
    let count = flash.len().div_ceil(PAGE_BYTES) as u32;
    let mut file = Vec::new();
    for (index, page) in (0..count).zip(flash.chunks(PAGE_BYTES)) {
        let address = FLASH_START as u32 + index * PAGE_BYTES as u32;
        let header = [HAS_FAMILY, address, PAGE_BYTES as u32, index, count, RP2040_FAMILY];
        let end = file.len() + BLOCK_BYTES;
        file.extend(OPENING.iter().chain(&header).flat_map(|word| word.to_le_bytes()));
        file.extend(page);
        file.resize(end - size_of_val(&CLOSING), 0);
        file.extend(CLOSING.to_le_bytes());
    }
    file
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_last_page_is_padded_to_a_whole_block() {
        let file = super::encode(&[7; 257]);
        let (first, second) = file.split_at(512);
        assert_eq!((&first[..4], &first[32..288], second.len()), (&b"UF2\n"[..], &[7; 256][..], 512));
        let word = |offset: usize| u32::from_le_bytes(second[offset..][..4].try_into().unwrap());
        assert_eq!([12, 16, 20, 24, 32, 508].map(word), [0x1000_0100, 256, 1, 2, 7, 0x0AB1_6F30]);
    }
}
