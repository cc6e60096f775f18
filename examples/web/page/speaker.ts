// The buzzer: one square wave, through Web Audio.

/** A square wave is harsh, so it plays well below full scale, as on the desktop. */
const FULL_GAIN = 0.12;
/** A frame's tones are known only when it is over, so they play this much later to keep their rhythm. */
const LEAD_SECONDS = 0.04;
/** Fast enough to keep a note's edge, and slow enough not to click. */
const EASE_SECONDS = 0.001;

let voice: { audio: AudioContext; wave: OscillatorNode; volume: GainNode } | undefined;
/** When the console's clock read 0, on the sound card's. */
let origin = -Infinity;

/** A browser allows sound only after a gesture, and may take it away again. */
export function wake(): void {
  if (!navigator.userActivation.hasBeenActive) return;
  if (!voice) {
    const audio = new AudioContext();
    voice = {
      audio,
      wave: new OscillatorNode(audio, { type: "square" }),
      volume: new GainNode(audio, { gain: 0 }),
    };
    voice.wave.connect(voice.volume).connect(audio.destination);
    voice.wave.start();
  }
  void voice.audio.resume();
}

export function sound(millis: number, hertz: number, loudness: number): void {
  if (voice?.audio.state !== "running") return;
  const now = voice.audio.currentTime;
  const lead = origin + millis / 1000 - now;
  // The two clocks part when the console stalls or hurries.
  if (lead < 0 || lead > 3 * LEAD_SECONDS) origin = now + LEAD_SECONDS - millis / 1000;
  const time = origin + millis / 1000;
  voice.wave.frequency.cancelScheduledValues(time);
  if (hertz > 0) voice.wave.frequency.setValueAtTime(hertz, time);
  voice.volume.gain.cancelScheduledValues(time);
  voice.volume.gain.setTargetAtTime(hertz > 0 ? FULL_GAIN * loudness : 0, time, EASE_SECONDS);
}

/** Drops the tones that have not begun, too. */
export function hush(): void {
  voice?.volume.gain.cancelScheduledValues(0).setValueAtTime(0, voice.audio.currentTime);
}
