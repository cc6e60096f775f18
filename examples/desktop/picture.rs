//! A photo or a drawing, made into the small BMP that the sliding puzzle reads in place.

use std::io::Cursor;

use anyhow::{Result, anyhow, bail, ensure};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, Rgb, RgbImage};

use crate::handheld::bmp;

/// A 24-bit BMP of the most pixels fits.
pub(crate) const MAX_FILE_BYTES: usize = 320 << 20;
const MAX_MEGAPIXELS: u64 = 100;
/// Four channels of `f32`.
const MAX_PIXEL_BYTES: u64 = 16;
const FORMATS: [ImageFormat; 6] = [
    ImageFormat::Png,
    ImageFormat::Jpeg,
    ImageFormat::WebP,
    ImageFormat::Gif,
    ImageFormat::Tiff,
    ImageFormat::Bmp,
];
const DAMAGED: &str = "the picture is damaged or cut short";
const REMEDY: &str = "convert it to PNG or JPEG";

/// The middle square of a picture, upright, and shrunk to `side` if it is larger.
pub(crate) fn to_firmware_bmp(file: &[u8], side: u32) -> Result<Vec<u8>> {
    let mut picture = decode(file)?;
    let square = picture.width().min(picture.height());
    picture =
        picture.crop_imm((picture.width() - square) / 2, (picture.height() - square) / 2, square, square);
    let mut picture = flatten(picture);
    if square > side {
        picture = image::imageops::thumbnail(&picture, side, side);
    }
    Ok(bmp::encode_rgb565(picture.width(), |x, y| picture[(x, y)].0))
}

fn decode(file: &[u8]) -> Result<DynamicImage> {
    if let Some(name) = heif_name(file) {
        bail!("{name} pictures cannot be read: {REMEDY}");
    }
    let Some(format) = image::guess_format(file).ok().filter(|format| FORMATS.contains(format)) else {
        bail!("this is not a PNG, JPEG, WebP, GIF, TIFF or BMP picture");
    };
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    // Ours is the limit, and it has the clearer message.
    reader.no_limits();
    let mut decoder = reader.into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    ensure!(pixels > 0, "the picture has no pixels");
    ensure!(
        pixels <= MAX_MEGAPIXELS * 1_000_000,
        "{width}x{height} is over the limit of {MAX_MEGAPIXELS} megapixels"
    );
    ensure!(format != ImageFormat::Jpeg || is_whole_jpeg(file), DAMAGED);
    // A frame of a GIF may claim to be larger than its picture.
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(MAX_MEGAPIXELS * 1_000_000 * MAX_PIXEL_BYTES);
    decoder.set_limits(limits).map_err(explain)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).map_err(explain)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

fn explain(error: ImageError) -> anyhow::Error {
    match error {
        ImageError::Unsupported(kind) => anyhow!("this kind of picture cannot be read ({kind}): {REMEDY}"),
        _ => anyhow::Error::new(error).context(DAMAGED),
    }
}

/// Which of the two formats in HEIF's container a file is, by the brands in its first box.
fn heif_name(file: &[u8]) -> Option<&'static str> {
    let [length, [b'f', b't', b'y', b'p'], rest @ ..] = file.as_chunks::<4>().0 else { return None };
    let brands = || rest.iter().take((u32::from_be_bytes(*length) as usize / 4).saturating_sub(2));
    if brands().any(|brand| matches!(brand, b"avif" | b"avis")) {
        return Some("AVIF");
    }
    brands().any(|brand| matches!(brand, b"heic" | b"heix" | b"hevc" | b"mif1" | b"msf1")).then_some("HEIC")
}

/// The decoder fills in a JPEG that is cut short without a word, so this looks for its end marker.
fn is_whole_jpeg(file: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    // The segments before the scan may hold a thumbnail, with an end marker of its own.
    let mut rest = file.get(2..).unwrap_or_default();
    while let [0xFF, marker @ 0xC0..=0xFE, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == [0xFF, 0xD9])
}

/// Puts a transparent picture on white, as viewers show it.
fn flatten(picture: DynamicImage) -> RgbImage {
    if !picture.has_alpha() {
        return picture.into_rgb8();
    }
    let picture = picture.into_rgba8();
    // Some programs write 32-bit BMPs with the alpha bytes left at 0.
    let is_alpha_unused = picture.pixels().all(|pixel| pixel[3] == 0);
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [color @ .., alpha] = picture[(x, y)].0;
        let alpha = if is_alpha_unused { 255 } else { u32::from(alpha) };
        Rgb(color.map(|value| ((u32::from(value) * alpha + 255 * (255 - alpha)) / 255) as u8))
    })
}
