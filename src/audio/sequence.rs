//! Sequencer text: `start note length instrument [volume]` records joined by `;`, in any order.
//!
//! There is no memory to sort the records in, so one pass over the text finds what sounds at a given time.

use core::cmp::Reverse;

use super::scanner::{Mistake, Scanner, attempt};
use super::{SongErrorKind, Span, notes};

const MAX_STEPS: u32 = 60_000;
const STEPS_PER_BEAT: u32 = 4;
/// Starts and ends are counted in steps with this many binary places.
const FRACTION_BITS: u32 = 16;

/// The text of a song's records, and how to play them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sequence<'a> {
    records: Scanner<'a>,
    /// The end of the last note, rounded up to a beat so that the loop keeps time.
    steps: u16,
    /// Never 0.
    pub(super) step_millis: u16,
    /// 0 plays only the top note of a chord.
    pub(super) arpeggio_millis: u16,
}

struct Record {
    start: u32,
    end: u32,
    pitch: u8,
}

impl<'a> Sequence<'a> {
    /// The records of `text`, if it is sequencer text and not RTTTL.
    pub(super) const fn find_records(text: Scanner<'a>) -> Option<Scanner<'a>> {
        if let Some(records) = after_wrapper(text) {
            return Some(records);
        }
        // The name of a ring tone may start with a digit too, but then a colon comes before any semicolon.
        let (mut after_colon, mut after_semicolon) = (text, text);
        let has_colon = after_colon.skip_past(b':');
        after_semicolon.skip_past(b';');
        let is_named = has_colon && after_colon.0.len() >= after_semicolon.0.len();
        if matches!(text.0, [b'0'..=b'9' | b'.' | b'-', ..]) && !is_named { Some(text) } else { None }
    }

    /// Checks every record.
    pub(super) const fn parse(records: Scanner<'a>) -> Result<Self, Mistake> {
        let mut text = records;
        let mut last_end = 0;
        while let Some(record) = attempt!(read_record(&mut text)) {
            attempt!(check_record_tail(&mut text));
            if record.end > record.start && record.end > last_end {
                last_end = record.end;
            }
        }
        if last_end == 0 {
            return Err(records.mistake(SongErrorKind::NoNotes));
        }
        let steps = last_end.div_ceil(STEPS_PER_BEAT << FRACTION_BITS) * STEPS_PER_BEAT;
        Ok(Self { records, steps: steps as u16, step_millis: 120, arpeggio_millis: 0 })
    }

    pub(super) const fn millis(&self) -> u32 {
        self.steps as u32 * self.step_millis as u32
    }

    /// What sounds at `time`, which is before the end.
    pub(super) fn span_at(&self, time: u32) -> Span {
        let moment = self.survey(time);
        let mut span = Span { hertz: 0, until: moment.next_change };
        let mut pitches = moment.chord.pitches_from_top();
        let mut turn = 0;
        let count = moment.chord.len();
        if count > 1 && self.arpeggio_millis > 0 {
            let (slice, since) = (u32::from(self.arpeggio_millis), time - moment.last_change);
            turn = since / slice % count;
            span.until = span.until.min(time + (slice - since % slice));
        }
        let Some(pitch) = pitches.nth(turn as usize) else { return span };
        span.hertz = notes::hertz(pitch);
        if moment.next_strike.pitch == Reverse(pitch) {
            let strike = time.saturating_add(moment.next_strike.wait);
            let detached = Span::detached(span.hertz, moment.last_strike, strike, time);
            span = Span { until: detached.until.min(span.until), ..detached };
        }
        span
    }

    fn survey(&self, time: u32) -> Moment {
        let mut moment = Moment {
            chord: Chord::default(),
            last_change: 0,
            next_change: self.millis(),
            last_strike: 0,
            next_strike: Strike { wait: u32::MAX, pitch: Reverse(0) },
        };
        let millis_to_loop = self.millis() - time;
        let mut text = self.records;
        while let Ok(Some(record)) = read_record(&mut text) {
            text.skip_past(b';');
            let (start, end) = (self.millis_at(record.start), self.millis_at(record.end));
            if start == end {
                continue;
            }
            let wait = if start > time {
                moment.next_change = moment.next_change.min(start);
                start - time
            } else {
                moment.last_strike = moment.last_strike.max(start);
                if end > time {
                    moment.chord.insert(record.pitch);
                    moment.last_change = moment.last_change.max(start);
                    moment.next_change = moment.next_change.min(end);
                } else {
                    moment.last_change = moment.last_change.max(end);
                }
                millis_to_loop + start
            };
            moment.next_strike = moment.next_strike.min(Strike { wait, pitch: Reverse(record.pitch) });
        }
        moment
    }

    /// The nearest millisecond, by 32-bit products alone.
    fn millis_at(&self, steps: u32) -> u32 {
        let (whole, fraction) = (steps >> FRACTION_BITS, steps % (1 << FRACTION_BITS));
        let step = u32::from(self.step_millis);
        whole * step + ((fraction * step + (1 << (FRACTION_BITS - 1))) >> FRACTION_BITS)
    }
}

/// The notes around one time, all in milliseconds.
struct Moment {
    chord: Chord,
    /// When a note last started or ended.
    last_change: u32,
    next_change: u32,
    /// When a note last started.
    last_strike: u32,
    next_strike: Strike,
}

/// The start of a note. The least is the soonest, and of those the highest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Strike {
    wait: u32,
    pitch: Reverse<u8>,
}

/// A set of pitches, so duplicated records count once.
#[derive(Default)]
struct Chord([u32; 4]);

impl Chord {
    fn insert(&mut self, pitch: u8) {
        self.0[usize::from(pitch / 32) % 4] |= 1 << (pitch % 32);
    }

    fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    fn pitches_from_top(&self) -> impl Iterator<Item = u8> {
        (0..notes::PITCH_COUNT).rev().filter(|pitch| self.0[usize::from(pitch / 32)] >> (pitch % 32) & 1 == 1)
    }
}

/// What follows `Online Sequencer:123456:`.
const fn after_wrapper(mut text: Scanner<'_>) -> Option<Scanner<'_>> {
    let mut name: &[u8] = b"onlinesequencer:";
    while let [letter, rest @ ..] = name {
        if !text.take(*letter) {
            return None;
        }
        text.skip_space();
        name = rest;
    }
    if text.number().is_some() && text.take(b':') { Some(text) } else { None }
}

/// Reads a record up to its length, which is all that playing needs.
const fn read_record(text: &mut Scanner<'_>) -> Result<Option<Record>, Mistake> {
    text.skip_space();
    while let [b';' | b':', rest @ ..] = text.0 {
        text.0 = rest;
        text.skip_space();
    }
    if text.is_at_end() {
        return Ok(None);
    }
    let place = *text;
    let start = attempt!(read_steps(text, SongErrorKind::BadStart));
    let name = *text;
    let semitone = attempt!(text.semitone());
    let octave_place = *text;
    let Some(octave @ 0..=9) = text.number() else {
        return Err(octave_place.mistake(SongErrorKind::BadOctave));
    };
    let pitch = attempt!(name.pitch(semitone, octave as u8));
    text.skip_space();
    let end = start.saturating_add(attempt!(read_steps(text, SongErrorKind::BadLength)));
    if end > MAX_STEPS << FRACTION_BITS {
        return Err(place.mistake(SongErrorKind::SongTooLong));
    }
    Ok(Some(Record { start, end, pitch }))
}

/// Reads a number of steps and the space after it. Too large a number reads as the largest.
const fn read_steps(text: &mut Scanner<'_>, if_bad: SongErrorKind) -> Result<u32, Mistake> {
    /// What a 1 in each decimal place is worth, with 12 more binary places than the result.
    const PLACE_VALUES: [u32; 6] = [26_843_546, 2_684_355, 268_435, 26_844, 2_684, 268];
    let mistake = text.mistake(if_bad);
    let whole = text.number();
    let (mut fraction, mut places) = (0, 0);
    if text.take(b'.') {
        while let Some(digit) = text.digit() {
            if places < PLACE_VALUES.len() {
                fraction += digit as u32 * PLACE_VALUES[places];
                places += 1;
            }
        }
    }
    let unspaced = text.0.len();
    text.skip_space();
    let is_cut_short = text.0.len() == unspaced && !matches!(text.0, [] | [b';', ..]);
    let whole = match whole {
        _ if is_cut_short => return Err(mistake),
        None if places == 0 => return Err(mistake),
        None => 0,
        Some(whole @ ..=MAX_STEPS) => whole,
        Some(_) => return Ok(u32::MAX),
    };
    Ok((whole << FRACTION_BITS) + ((fraction + (1 << 11)) >> 12))
}

/// Passes the instrument and the volume, which mean nothing to a buzzer.
const fn check_record_tail(text: &mut Scanner<'_>) -> Result<(), Mistake> {
    if text.number().is_none() {
        return Err(text.mistake(SongErrorKind::BadInstrument));
    }
    text.skip_space();
    let volume = *text;
    if let [b'0'..=b'9' | b'.', ..] = text.0 {
        while let [b'0'..=b'9' | b'.' | b'e' | b'-', rest @ ..] = text.0 {
            text.0 = rest;
        }
        text.skip_space();
    }
    if text.is_at_end() || text.take(b';') {
        Ok(())
    } else {
        Err(volume.mistake(SongErrorKind::MissingSemicolon))
    }
}
