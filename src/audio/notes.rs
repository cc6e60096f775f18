//! Plain notes, one after another: a pitch in hertz (0 for a rest) and a length in milliseconds.

use super::Span;

/// The number of pitches, in semitones from C0 to B9.
pub(super) const PITCH_COUNT: u8 = 120;

/// The nearest whole frequency of a pitch, in equal temperament with A4 at 440 Hz.
pub(super) const fn hertz(pitch: u8) -> u16 {
    /// C9 to B9 in quarters of a hertz, so that halving them rounds as the exact values would.
    const TOP_OCTAVE: [u16; 12] =
        [33488, 35479, 37589, 39824, 42192, 44701, 47359, 50175, 53159, 56320, 59669, 63217];
    let halvings = 11 - pitch / 12;
    ((TOP_OCTAVE[pitch as usize % 12] as u32 + (1 << (halvings - 1))) >> halvings) as u16
}

/// The length of all the notes together.
pub(super) const fn total_millis(mut notes: &[(u16, u16)]) -> u32 {
    let mut total: u32 = 0;
    while let [(_, millis), rest @ ..] = notes {
        total = total.saturating_add(*millis as u32);
        notes = rest;
    }
    total
}

/// What sounds `time` milliseconds in. `following` is the pitch that comes after the last note.
pub(super) fn span_at(mut notes: impl Iterator<Item = (u16, u16)>, following: u16, time: u32) -> Span {
    let mut start: u32 = 0;
    while let Some((hertz, millis)) = notes.next() {
        let end = start.saturating_add(millis.into());
        if time < end {
            let is_repeated = hertz != 0 && hertz == notes.next().map_or(following, |(next, _)| next);
            return if is_repeated {
                Span::detached(hertz, start, end, time)
            } else {
                Span { hertz, until: end }
            };
        }
        start = end;
    }
    Span::OVER
}
