//! The screen as an animated GIF, in which each frame holds only the pixels that changed.

use std::io::Write;

use anyhow::Result;
use beepcade::Rect;
use gif::{DisposalMethod, Encoder, Repeat};

use super::{Capture, Tick, Writer};
use crate::handheld::frame::Frame;

/// GIF counts in hundredths of a second, and browsers stretch any delay below two of them.
const FRAME_HUNDREDTHS: u16 = 2;
const FRAME_MILLIS: u64 = FRAME_HUNDREDTHS as u64 * 10;
/// From 1 (best) to 30 (fastest). Frames of up to 256 colours are exact at any speed.
const QUANTIZER_SPEED: i32 = 10;

pub(super) struct Animation {
    encoder: Encoder<Writer>,
    millis: u64,
    /// The last picture taken, and its GIF frame, which waits here until its delay is known.
    latest: Option<(Frame, gif::Frame<'static>)>,
    /// What a viewer shows by now. It is not the picture where a frame had over 256 colours.
    viewed: Vec<Option<[u8; 3]>>,
}

impl Animation {
    pub(super) fn new(file: Writer, frame: &Frame) -> Result<Self> {
        let mut encoder = Encoder::new(file, frame.width() as u16, frame.height() as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, millis: 0, latest: None, viewed: vec![None; frame.pixels().len()] })
    }

    fn take_picture(&mut self, frame: &Frame) -> Result<()> {
        let mut area = Rect::new(0, 0, frame.width() as i32, frame.height() as i32);
        if let Some((shown, waiting)) = &mut self.latest {
            let changed = changed_area(shown, frame);
            if !changed.is_empty() {
                area = changed;
            } else if let Some(delay) = waiting.delay.checked_add(FRAME_HUNDREDTHS) {
                waiting.delay = delay;
                return Ok(());
            }
            self.encoder.write_frame(waiting)?;
        }
        self.latest = Some((frame.clone(), cut_out(frame, area, &mut self.viewed)));
        Ok(())
    }
}

impl Capture for Animation {
    fn push(&mut self, tick: &Tick<'_>) -> Result<()> {
        // Each picture is taken at the end of the time it stands for, so the GIF ends on the last frame.
        self.millis += 1;
        if self.millis.is_multiple_of(FRAME_MILLIS) { self.take_picture(tick.frame) } else { Ok(()) }
    }

    fn finish(mut self: Box<Self>, last_frame: &Frame) -> Result<()> {
        if self.latest.is_none() || !self.millis.is_multiple_of(FRAME_MILLIS) {
            self.take_picture(last_frame)?;
        }
        if let Some((_, waiting)) = &self.latest {
            self.encoder.write_frame(waiting)?;
        }
        Ok(self.encoder.into_inner()?.flush()?)
    }
}

fn changed_area(before: &Frame, after: &Frame) -> Rect {
    if before.pixels_sent() == after.pixels_sent() {
        return Rect::EMPTY;
    }
    let width = after.width();
    let changes = before.pixels().iter().zip(after.pixels()).enumerate().filter(|(_, (old, new))| old != new);
    changes
        .map(|(index, _)| Rect::new((index % width) as i32, (index / width) as i32, 1, 1))
        .fold(Rect::EMPTY, Rect::union)
}

/// Pixels that a viewer shows already are left transparent, which packs into next to nothing.
fn cut_out(frame: &Frame, area: Rect, viewed: &mut [Option<[u8; 3]>]) -> gif::Frame<'static> {
    let row = |y| (area.left()..area.right()).map(move |x| y as usize * frame.width() + x as usize);
    let indices = (area.top()..area.bottom()).flat_map(row);
    let with_alpha = |index: usize| match frame.pixels()[index] {
        color if viewed[index] == Some(color) => [0; 4],
        [red, green, blue] => [red, green, blue, 255],
    };
    let mut bytes: Vec<u8> = indices.clone().flat_map(with_alpha).collect();
    let cut = gif::Frame {
        left: area.left() as u16,
        top: area.top() as u16,
        delay: FRAME_HUNDREDTHS,
        dispose: DisposalMethod::Keep,
        ..gif::Frame::from_rgba_speed(area.width() as u16, area.height() as u16, &mut bytes, QUANTIZER_SPEED)
    };
    let palette = cut.palette.as_deref().unwrap_or_default().as_chunks().0;
    for (index, &entry) in indices.zip(&*cut.buffer).filter(|&(_, &entry)| Some(entry) != cut.transparent) {
        viewed[index] = palette.get(usize::from(entry)).copied();
    }
    cut
}
