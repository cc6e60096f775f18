//! The buzzer as a WAV file.

use anyhow::{Result, ensure};
use hound::{SampleFormat, WavSpec, WavWriter};

use super::{Capture, Tick, Writer};
use crate::handheld::frame::Frame;
use crate::sound::{SAMPLE_RATE, SquareWave};

/// The format counts its bytes in 32 bits.
const MAX_HOURS: u32 = 12;

pub(super) struct Wave {
    writer: WavWriter<Writer>,
    wave: SquareWave,
}

impl Wave {
    pub(super) fn new(file: Writer) -> Result<Self> {
        let format = WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        Ok(Self { writer: WavWriter::new(file, format)?, wave: SquareWave::new(SAMPLE_RATE) })
    }
}

impl Capture for Wave {
    fn push(&mut self, tick: &Tick<'_>) -> Result<()> {
        ensure!(
            self.writer.len() < MAX_HOURS * 3600 * SAMPLE_RATE,
            "a WAV file holds {MAX_HOURS} hours at most"
        );
        Ok(self.wave.millisecond(tick.voice).try_for_each(|sample| self.writer.write_sample(sample))?)
    }

    fn finish(self: Box<Self>, _: &Frame) -> Result<()> {
        Ok(self.writer.finalize()?)
    }
}
