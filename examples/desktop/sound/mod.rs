//! The buzzer's square wave, and the way to the sound card.

#[cfg(any(windows, target_os = "macos"))]
mod device;
#[cfg(not(any(windows, target_os = "macos")))]
mod pipe;

#[cfg(any(windows, target_os = "macos"))]
use self::device::open;
#[cfg(not(any(windows, target_os = "macos")))]
use self::pipe::open;
use crate::handheld::voice::Voice;

pub(crate) const SAMPLE_RATE: u32 = 48_000;
/// A square wave is harsh, so it plays well below full scale.
const AMPLITUDE: u32 = 4000;

/// Turns tones into samples.
pub(crate) struct SquareWave {
    rate: u32,
    /// How far through its cycle the wave is, out of `rate`.
    phase: u32,
    /// Thousandths of a sample left over, where a millisecond is not a whole number of them.
    spare: u32,
}

impl SquareWave {
    pub(crate) fn new(rate: u32) -> Self {
        Self { rate, phase: 0, spare: 0 }
    }

    /// The samples of the next millisecond.
    pub(crate) fn millisecond(&mut self, voice: Voice) -> impl Iterator<Item = i16> {
        let thousandths = self.rate + self.spare;
        self.spare = thousandths % 1000;
        let amplitude = voice.volume.scale(AMPLITUDE) as i16;
        (0..thousandths / 1000).map(move |_| {
            let Some(tone) = voice.tone else {
                self.phase = 0;
                return 0;
            };
            let sample = if self.phase < self.rate / 2 { amplitude } else { -amplitude };
            self.phase = (self.phase + tone.hertz()) % self.rate;
            sample
        })
    }
}

/// A way to the sound card.
pub(crate) trait Output {
    fn sample_rate(&self) -> u32;
    /// Never waits.
    fn send(&mut self, samples: Vec<i16>);
    /// Whether another should be opened, as when headphones come or go.
    fn is_lost(&self) -> bool;
}

/// The sound card, or nothing at all where there is none.
///
/// The card's clock is not ours, so a delay could build up in its queue. It is sent nothing during a long
/// silence, which lets the queue run dry, and a short lead when sound starts again.
pub(crate) struct Speaker {
    open: Box<dyn FnMut() -> Box<dyn Output>>,
    output: Box<dyn Output>,
    millis_open: u32,
    wave: SquareWave,
    samples: Vec<i16>,
    silent_millis: u32,
}

impl Speaker {
    const LONG_SILENCE_MILLIS: u32 = 500;
    /// Keeps the card supplied when a frame is late.
    const LEAD_MILLIS: u32 = 30;
    /// While there is no device, one is looked for this often.
    const REOPEN_MILLIS: u32 = 1000;

    pub(crate) fn open() -> Self {
        Self::through(|| Box::new(open()))
    }

    /// Plays through what `open` gives, and calls it again whenever that is lost.
    pub(crate) fn through(mut open: impl FnMut() -> Box<dyn Output> + 'static) -> Self {
        let output = open();
        let wave = SquareWave::new(output.sample_rate());
        Self { open: Box::new(open), output, millis_open: 0, wave, samples: Vec::new(), silent_millis: 0 }
    }

    /// Adds one millisecond.
    pub(crate) fn push(&mut self, voice: Voice) {
        self.millis_open = self.millis_open.saturating_add(1);
        if self.millis_open >= Self::REOPEN_MILLIS && self.output.is_lost() {
            self.output = (self.open)();
            // The new device may have another rate, and its queue needs the lead.
            self.wave = SquareWave::new(self.output.sample_rate());
            self.samples.clear();
            (self.millis_open, self.silent_millis) = (0, Self::LONG_SILENCE_MILLIS);
        }
        if self.silent_millis == Self::LONG_SILENCE_MILLIS {
            if voice.tone.is_none() {
                return;
            }
            for _ in 0..Self::LEAD_MILLIS {
                self.samples.extend(self.wave.millisecond(Voice::default()));
            }
        }
        self.silent_millis = if voice.tone.is_some() { 0 } else { self.silent_millis + 1 };
        self.samples.extend(self.wave.millisecond(voice));
    }

    /// Sends on what was pushed. It never waits.
    pub(crate) fn flush(&mut self) {
        if !self.samples.is_empty() {
            self.output.send(std::mem::take(&mut self.samples));
        }
    }
}
