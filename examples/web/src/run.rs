//! The console on the desktop's simulated clock, in turns that are short enough for a page.
//!
//! The clock moves only when all work is finished, so the same presses give the same frames as on the
//! desktop. A turn that runs out of real time stops within its millisecond, and the next goes on from there.

use anyhow::Result;
use beepcade::Reading;
use self_cell::MutBorrow;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

use crate::handheld::edition::Edition;
use crate::handheld::start::Handheld;
use crate::handheld::summary;
use crate::handheld::voice::Voice;

const FULL_LOUDNESS: u32 = 256;

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = r#"
/** What the page does for a running console. */
export interface Host {
  /** Whether this turn may go on. */
  hasTime(): boolean;
  /** A whole frame, which is valid only during the call. */
  show(rgba: Uint8ClampedArray<ArrayBuffer>): void;
  /** From `millis` on the console's clock: this pitch, or silence for 0, at a loudness from 0 to 1. */
  sound(millis: number, hertz: number, loudness: number): void;
  /** The id of the game that is showing, or `menu`, and its state. */
  describe(game: string, state: "title" | "playing" | "paused" | "over"): void;
}"#;

#[wasm_bindgen]
extern "C" {
    /// What the page does for a running console.
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;
    #[wasm_bindgen(method, js_name = hasTime)]
    fn has_time(host: &Host) -> bool;
    #[wasm_bindgen(method)]
    fn show(host: &Host, rgba: Clamped<&[u8]>);
    #[wasm_bindgen(method)]
    fn sound(host: &Host, millis: u32, hertz: u32, loudness: f32);
    #[wasm_bindgen(method)]
    fn describe(host: &Host, game: &str, state: &str);
}

/// Legend's is megabytes, so unlike the desktop's it must go when its console does.
pub(crate) type Workspace = MutBorrow<Vec<u32>>;

pub(crate) struct Run<'w, G: Edition> {
    pub(crate) console: Handheld<'w, G>,
    millis: u32,
    phase: Phase,
    shown_pixels: u64,
    sounded: Voice,
    described: (&'static str, &'static str),
    rgba: Vec<[u8; 4]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// The first screen is painted before any time passes.
    Opening,
    Working,
    Idle,
}

/// A [`Run`] of either edition.
pub(crate) trait Turns {
    /// Plays up to `millis`, each with the next of `readings`. Returns false once those have ended.
    fn turn(&mut self, millis: u32, readings: &mut dyn Iterator<Item = Reading>, host: &Host)
    -> Result<bool>;
}

impl<G: Edition> Turns for Run<'_, G> {
    fn turn(
        &mut self,
        millis: u32,
        readings: &mut dyn Iterator<Item = Reading>,
        host: &Host,
    ) -> Result<bool> {
        let (mut left, mut has_more) = (millis, true);
        while self.work(host)? && left > 0 && host.has_time() {
            let Some(reading) = readings.next() else {
                has_more = false;
                break;
            };
            self.console.input_mut().set(reading);
            (self.phase, left) = (Phase::Working, left - 1);
        }
        self.show(host);
        self.describe(host);
        Ok(has_more)
    }
}

impl<'w, G: Edition> Run<'w, G> {
    pub(crate) fn new(console: Handheld<'w, G>) -> Self {
        Self {
            rgba: vec![[0; 4]; console.display().pixels().len()],
            console,
            millis: 0,
            phase: Phase::Opening,
            shown_pixels: 0,
            sounded: Voice::default(),
            described: ("", ""),
        }
    }

    /// Returns whether the millisecond is finished.
    fn work(&mut self, host: &Host) -> Result<bool> {
        while self.phase != Phase::Idle {
            let sent = self.console.display().pixels_sent();
            if self.console.poll(self.millis)?.millis() == 0 {
                // Stopping between two bands would show half a frame.
                if self.console.display().pixels_sent() == sent && !host.has_time() {
                    return Ok(false);
                }
            } else {
                self.sound(host);
                self.millis = self.millis.wrapping_add((self.phase == Phase::Working).into());
                self.phase = Phase::Idle;
            }
        }
        Ok(true)
    }

    fn sound(&mut self, host: &Host) {
        let voice = *self.console.buzzer();
        if std::mem::replace(&mut self.sounded, voice) != voice {
            let loudness = voice.volume.scale(FULL_LOUDNESS) as f32 / FULL_LOUDNESS as f32;
            host.sound(self.millis, voice.tone.map_or(0, |tone| tone.hertz()), loudness);
        }
    }

    /// Has the tone sent again, after the page silenced it.
    pub(crate) fn forget_sound(&mut self) {
        self.sounded = Voice::default();
    }

    fn show(&mut self, host: &Host) {
        let frame = self.console.display();
        if std::mem::replace(&mut self.shown_pixels, frame.pixels_sent()) != frame.pixels_sent() {
            for (rgba, &[red, green, blue]) in self.rgba.iter_mut().zip(frame.pixels()) {
                *rgba = [red, green, blue, u8::MAX];
            }
            host.show(Clamped(self.rgba.as_flattened()));
        }
    }

    fn describe(&mut self, host: &Host) {
        let now = summary::game_and_state(self.console.core());
        if std::mem::replace(&mut self.described, now) != now {
            host.describe(now.0, now.1);
        }
    }
}
