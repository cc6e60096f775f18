//! Playing notes that come in any order and may overlap.
//!
//! There is no memory to sort them in, so one pass over them all finds what sounds at a given time.

use core::cmp::Reverse;

use super::records::{FRACTION_BITS, Record};
use super::{Span, notes};

const STEPS_PER_BEAT: u32 = 4;

/// How a song's records are played.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sequence {
    /// The end of the last note, rounded up to a beat so that the loop keeps time.
    steps: u16,
    /// Never 0.
    pub(super) step_millis: u16,
    /// 0 plays only the top note of a chord.
    pub(super) arpeggio_millis: u16,
}

impl Sequence {
    pub(super) const fn new(last_end: u32) -> Self {
        let steps = last_end.div_ceil(STEPS_PER_BEAT << FRACTION_BITS) * STEPS_PER_BEAT;
        Self { steps: steps as u16, step_millis: 120, arpeggio_millis: 0 }
    }

    pub(super) const fn millis(&self) -> u32 {
        self.steps as u32 * self.step_millis as u32
    }

    /// What sounds at `time`, which is before the end.
    pub(super) fn span_at(&self, records: impl Iterator<Item = Record>, time: u32) -> Span {
        let moment = self.survey(records, time);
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

    fn survey(&self, records: impl Iterator<Item = Record>, time: u32) -> Moment {
        let mut moment = Moment {
            chord: Chord::default(),
            last_change: 0,
            next_change: self.millis(),
            last_strike: 0,
            next_strike: Strike { wait: u32::MAX, pitch: Reverse(0) },
        };
        let millis_to_loop = self.millis() - time;
        for (start, end, pitch) in records {
            let (start, end) = (self.millis_at(start), self.millis_at(end));
            if start == end {
                continue;
            }
            let wait = if start > time {
                moment.next_change = moment.next_change.min(start);
                start - time
            } else {
                moment.last_strike = moment.last_strike.max(start);
                if end > time {
                    moment.chord.insert(pitch);
                    moment.last_change = moment.last_change.max(start);
                    moment.next_change = moment.next_change.min(end);
                } else {
                    moment.last_change = moment.last_change.max(end);
                }
                millis_to_loop + start
            };
            moment.next_strike = moment.next_strike.min(Strike { wait, pitch: Reverse(pitch) });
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
