//! The last frame as a PNG.

use std::io::Write;

use anyhow::Result;
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use super::{Capture, Tick, Writer};
use crate::handheld::frame::Frame;

pub(super) struct Screenshot(pub(super) Writer);

impl Capture for Screenshot {
    fn push(&mut self, _: &Tick<'_>) -> Result<()> {
        Ok(())
    }

    fn finish(mut self: Box<Self>, frame: &Frame) -> Result<()> {
        let (width, height) = (frame.width() as u32, frame.height() as u32);
        let bytes = frame.pixels().as_flattened();
        PngEncoder::new(&mut self.0).write_image(bytes, width, height, ExtendedColorType::Rgb8)?;
        Ok(self.0.flush()?)
    }
}
