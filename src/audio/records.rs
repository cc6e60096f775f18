//! Sequencer text: `start note length instrument [volume]` records joined by `;`, in any order.

use super::SongErrorKind;
use super::scanner::{Mistake, Scanner, attempt};

const MAX_STEPS: u32 = 60_000;
/// Starts and ends are counted in steps with this many binary places.
pub(super) const FRACTION_BITS: u32 = 16;

/// A note's start, end and pitch. It is a tuple so that [`song!`](crate::song) can name it in other crates.
pub(super) type Record = (u32, u32, u8);

/// The records of `text`, if it is sequencer text and not RTTTL.
pub(super) const fn find(text: Scanner<'_>) -> Option<Scanner<'_>> {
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

/// Checks every record, and gives the end of the last note.
pub(super) const fn check(records: Scanner<'_>) -> Result<u32, Mistake> {
    let mut text = records;
    let mut last_end = 0;
    while let Some((start, end, _)) = attempt!(read_record(&mut text)) {
        attempt!(check_record_tail(&mut text));
        if end > start && end > last_end {
            last_end = end;
        }
    }
    if last_end == 0 { Err(records.mistake(SongErrorKind::NoNotes)) } else { Ok(last_end) }
}

/// The next record of text that has been checked.
pub(super) const fn next(text: &mut Scanner<'_>) -> Option<Record> {
    let Ok(record) = read_record(text) else { return None };
    text.skip_past(b';');
    record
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
#[inline(always)]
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
    Ok(Some((start, end, pitch)))
}

/// Reads a number of steps and the space after it. Too large a number reads as the largest.
#[inline(always)]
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
