//! RTTTL, the ring tone format: `name:d=4,o=5,b=120:8c,8e.,p`.

use super::scanner::{Mistake, Scanner, attempt};
use super::{SongErrorKind, Span, notes};

const MAX_MILLIS: u32 = 60 * 60 * 1000;

/// The settings of a ring tone and the text of its notes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rtttl<'a> {
    notes: Scanner<'a>,
    beats_per_minute: u16,
    duration: u8,
    octave: u8,
}

impl<'a> Rtttl<'a> {
    /// Checks all of `text`, and gives its length in milliseconds too.
    pub(super) const fn parse(text: Scanner<'a>) -> Result<(Self, u32), Mistake> {
        // The notes follow the last colon and the settings the one before, so a name may hold colons.
        let (mut settings, mut notes, mut rest) = (text, text, text);
        let mut colons = 0;
        while rest.skip_past(b':') {
            if colons > 1 && has_equals_sign(settings, notes) {
                return Err(rest.mistake(SongErrorKind::SeveralSongs));
            }
            (settings, notes) = (notes, rest);
            colons += 1;
        }
        if colons == 0 {
            return Err(text.mistake(SongErrorKind::UnknownFormat));
        }
        let mut tune = Self { notes, beats_per_minute: 63, duration: 4, octave: 6 };
        // With one colon, either the name or the settings were left out.
        if colons > 1 || has_equals_sign(settings, notes) {
            attempt!(tune.read_settings(settings));
        }

        let mut reader = tune.notes();
        let mut total = 0;
        while let Some((_, millis)) = attempt!(reader.read()) {
            total += millis as u32;
            if total > MAX_MILLIS {
                return Err(reader.text.mistake(SongErrorKind::SongTooLong));
            }
        }
        if total == 0 { Err(notes.mistake(SongErrorKind::NoNotes)) } else { Ok((tune, total)) }
    }

    const fn read_settings(&mut self, mut text: Scanner<'_>) -> Result<(), Mistake> {
        loop {
            skip_separators(&mut text);
            let bad_setting = Err(text.mistake(SongErrorKind::BadSetting));
            let [key, rest @ ..] = text.0 else { return bad_setting };
            if *key == b':' {
                return Ok(());
            }
            text.0 = rest;
            text.skip_space();
            if !text.take(b'=') {
                return bad_setting;
            }
            text.skip_space();
            let value = text;
            match (key.to_ascii_lowercase(), text.number()) {
                (b'd', Some(duration @ 1..=64)) => self.duration = duration as u8,
                (b'd', _) => return Err(value.mistake(SongErrorKind::BadDuration)),
                (b'o', Some(octave @ 0..=9)) => self.octave = octave as u8,
                (b'o', _) => return Err(value.mistake(SongErrorKind::BadOctave)),
                (b'b', Some(tempo @ 10..=2000)) => self.beats_per_minute = tempo as u16,
                (b'b', _) => return Err(value.mistake(SongErrorKind::BadTempo)),
                // Some phones added a loop count. Music always loops here.
                (b'l', Some(_)) => {}
                _ => return bad_setting,
            }
        }
    }

    pub(super) const fn notes(&self) -> Notes<'a> {
        let whole_note_micros = 4 * 60_000_000 / self.beats_per_minute as u32;
        Notes { tune: *self, text: self.notes, whole_note_micros, spare_micros: 500 }
    }

    pub(super) fn span_at(&self, time: u32) -> Span {
        let first = self.notes().next().map_or(0, |(hertz, _)| hertz);
        notes::span_at(self.notes(), first, time)
    }
}

/// Whether the text from `start` up to `end` looks like settings.
const fn has_equals_sign(mut start: Scanner<'_>, end: Scanner<'_>) -> bool {
    start.skip_past(b'=') && start.0.len() >= end.0.len()
}

const fn skip_separators(text: &mut Scanner<'_>) {
    text.skip_space();
    while text.take(b',') {
        text.skip_space();
    }
}

/// A ring tone as plain notes.
pub(super) struct Notes<'a> {
    tune: Rtttl<'a>,
    text: Scanner<'a>,
    whole_note_micros: u32,
    /// What rounding took from the notes so far, which the next is given so that the tempo is kept.
    spare_micros: u32,
}

impl Notes<'_> {
    /// Reads `[duration] letter [#] [.] [octave] [.]`.
    pub(super) const fn read(&mut self) -> Result<Option<(u16, u16)>, Mistake> {
        let text = &mut self.text;
        skip_separators(text);
        if text.is_at_end() {
            return Ok(None);
        }
        let start = *text;
        let duration = match text.number() {
            None => self.tune.duration as u32,
            Some(duration @ 1..=64) => duration,
            Some(_) => return Err(start.mistake(SongErrorKind::BadDuration)),
        };
        let mut is_dotted = take_dot(text);
        let name = *text;
        let semitone = if text.take(b'p') { None } else { Some(attempt!(text.semitone())) };
        is_dotted = is_dotted || take_dot(text);
        text.skip_space();
        let octave_place = *text;
        let octave = match text.number() {
            None => self.tune.octave,
            Some(octave @ 0..=9) => octave as u8,
            Some(_) => return Err(octave_place.mistake(SongErrorKind::BadOctave)),
        };
        is_dotted = is_dotted || take_dot(text);
        text.skip_space();
        if !text.is_at_end() && !text.take(b',') {
            return Err(text.mistake(SongErrorKind::MissingComma));
        }

        let hertz = match semitone {
            Some(semitone) => notes::hertz(attempt!(name.pitch(semitone, octave))),
            None => 0,
        };
        let halves = if is_dotted { 3 } else { 2 };
        let micros = (self.whole_note_micros * halves + duration) / (duration * 2) + self.spare_micros;
        self.spare_micros = micros % 1000;
        Ok(Some((hertz, (micros / 1000) as u16)))
    }
}

const fn take_dot(text: &mut Scanner<'_>) -> bool {
    text.skip_space();
    text.take(b'.')
}

impl Iterator for Notes<'_> {
    type Item = (u16, u16);

    fn next(&mut self) -> Option<(u16, u16)> {
        self.read().ok().flatten()
    }
}
