//! What should sound when, worked out the obvious way.

use beepcade::audio::Song;

pub(crate) const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];

/// Times are in milliseconds, and the pitch in semitones from C0.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Note {
    pub(crate) start: f64,
    pub(crate) end: f64,
    pub(crate) pitch: usize,
}

pub(crate) fn hertz(pitch: usize) -> u32 {
    (440.0 * 2f64.powf((pitch as f64 - 57.0) / 12.0)).round() as u32
}

pub(crate) fn heard(song: &Song, time: u32) -> u32 {
    song.tone_at(time).map_or(0, |tone| tone.hertz())
}

/// One loop of the song as runs of (hertz, milliseconds).
pub(crate) fn runs(song: &Song) -> Vec<(u32, usize)> {
    let tones: Vec<u32> = (0..song.millis()).map(|time| heard(song, time)).collect();
    tones.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect()
}

pub(crate) fn read_sequence(text: &str, step: f64) -> Vec<Note> {
    let note = |record: &str| {
        let fields: Vec<&str> = record.split_whitespace().collect();
        let (start, length) = (fields[0].parse::<f64>().unwrap(), fields[2].parse::<f64>().unwrap());
        let (name, octave) = fields[1].split_at(fields[1].len() - 1);
        let pitch = NAMES.iter().position(|it| *it == name).unwrap() + 12 * octave.parse::<usize>().unwrap();
        Note { start: start * step, end: (start + length) * step, pitch }
    };
    text.split(';').map(note).collect()
}

/// In every millisecond that no note starts or ends in, the top note sounds. Only in the last 15 ms
/// before the same pitch is struck again may it be silent.
pub(crate) fn assert_plays(song: &Song, notes: &[Note]) {
    let length = f64::from(song.millis());
    for time in 0..song.millis() {
        let middle = f64::from(time) + 0.5;
        if notes.iter().any(|note| (note.start - middle).abs() < 0.6 || (note.end - middle).abs() < 0.6) {
            continue;
        }
        let sounding = notes.iter().filter(|note| (note.start..note.end).contains(&middle));
        let top = sounding.map(|note| note.pitch).max();
        let is_struck_soon = notes
            .iter()
            .any(|note| Some(note.pitch) == top && (note.start - middle).rem_euclid(length) < 16.0);
        let tone = heard(song, time);
        assert!(tone == top.map_or(0, hertz) || (tone == 0 && is_struck_soon), "{tone} Hz at {time} ms");
    }
}
