//! Sound on macOS and Windows, through cpal.

use std::sync::mpsc::{self, Receiver, SyncSender};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{OutputCallbackInfo, Sample, Stream};

use super::SAMPLE_RATE;

/// Sends that may wait for the device. Later ones are dropped.
const QUEUE_LENGTH: usize = 32;

pub(super) struct Output {
    sender: SyncSender<Vec<i16>>,
    /// Plays for as long as it is kept.
    _stream: Option<Stream>,
}

impl Output {
    /// Gives the sample rate too.
    pub(super) fn open() -> (Self, u32) {
        let (sender, receiver) = mpsc::sync_channel(QUEUE_LENGTH);
        let (stream, rate) = start_stream(receiver).unzip();
        (Self { sender, _stream: stream }, rate.unwrap_or(SAMPLE_RATE))
    }

    pub(super) fn send(&mut self, samples: Vec<i16>) {
        // This fails when there is no device, and the game then goes on in silence.
        let _ = self.sender.try_send(samples);
    }
}

/// Both systems mix in `f32`.
fn start_stream(receiver: Receiver<Vec<i16>>) -> Option<(Stream, u32)> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (channels, rate) = (usize::from(config.channels), config.sample_rate);
    let mut samples = Vec::new().into_iter();
    let fill = move |buffer: &mut [f32], _: &OutputCallbackInfo| {
        for frame in buffer.chunks_mut(channels) {
            if samples.len() == 0 {
                samples = receiver.try_recv().unwrap_or_default().into_iter();
            }
            frame.fill(samples.next().map_or(0.0, f32::from_sample));
        }
    };
    let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
    stream.play().ok()?;
    Some((stream, rate))
}
