//! The 16-bit BMP that the sliding puzzle reads in place. The image crate cannot write one.

/// A square picture, whose `pixel` at a column and a row is red, green and blue.
pub(crate) fn encode_rgb565(side: u32, pixel: impl Fn(u32, u32) -> [u8; 3]) -> Vec<u8> {
    const HEADER_BYTES: u32 = 14 + 40 + 12;
    const ONE_PLANE_OF_16_BITS: u32 = 1 | 16 << 16;
    const BIT_FIELDS: u32 = 3;
    let stride = (2 * side).next_multiple_of(4);
    let file_header = [HEADER_BYTES + stride * side, 0, HEADER_BYTES];
    let info_header = [40, side, side, ONE_PLANE_OF_16_BITS, BIT_FIELDS, stride * side, 0, 0, 0, 0];
    let masks = [0xF800, 0x07E0, 0x001F];

    let mut file = b"BM".to_vec();
    file.extend(file_header.into_iter().chain(info_header).chain(masks).flat_map(u32::to_le_bytes));
    let narrow = |value: u8, most: u16| (u16::from(value) * most + 127) / 255;
    for y in (0..side).rev() {
        let end = file.len() + stride as usize;
        for [red, green, blue] in (0..side).map(|x| pixel(x, y)) {
            file.extend((narrow(red, 31) << 11 | narrow(green, 63) << 5 | narrow(blue, 31)).to_le_bytes());
        }
        file.resize(end, 0);
    }
    file
}
