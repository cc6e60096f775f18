//! What a stone would make in one line, by table look-up.
//!
//! A line holds two bits a point. The five points on either side of a point shrink to one of 47 *sides*,
//! since nothing behind a blocker matters, and two sides give the shape.

use crate::games::gomoku::engine::rules::{Rule, Stone};

/// Shapes in rising order of force. An *open* shape can grow into a four with both ends free.
pub(super) type Shape = u8;

/// No five fits here any more.
pub(super) const DEAD: Shape = 0;
/// Only one five fits.
pub(super) const CRAMPED_ONE: Shape = 1;
pub(super) const ONE: Shape = 2;
pub(super) const TWO: Shape = 3;
/// Followed by two wider kinds, which fit into three and into four fives.
pub(super) const OPEN_TWO: Shape = 4;
pub(super) const THREE: Shape = 7;
/// Followed by one wider kind.
pub(super) const OPEN_THREE: Shape = 8;
pub(super) const FOUR: Shape = 10;
pub(super) const OPEN_FOUR: Shape = 11;
/// Two fours in one line, as in `X.XXX.X`.
pub(super) const DOUBLE_FOUR: Shape = 12;
/// Six or more, where that does not win. Unless it is forbidden, it counts as dead in a point's class.
pub(super) const OVERLINE: Shape = 13;
pub(super) const FIVE: Shape = 14;

/// For comparisons of force, in which an overline would pass for more than a four.
pub(super) const fn unless_overline(shape: Shape) -> Shape {
    if shape == OVERLINE { DEAD } else { shape }
}

const SIDES: usize = 47;
/// Sides below this end at a blocker within four points.
const BLOCKED_SIDES: usize = 15;

const PAIRS: usize = SIDES * SIDES;

/// Black's side in the low half and white's in the high half, so that one sum makes both indices. In each half,
/// the low byte is for five points that come after the centre, and the high byte for five that come before.
static SIDES_OF_POINTS: [u32; 1024] =
    tabulate!(1024, |points| sides(points, false) | sides(points, true) << 8);
const LOW_BYTES: u32 = 0x00ff_00ff;
/// The shape for each pair of sides: in the low nibble where an overline wins, and in the high one where not.
static SHAPES: [u8; PAIRS] = shape_table();

/// One rule, as the shift that gives black's nibble of a shape and the one that gives white's.
#[derive(Clone, Copy)]
pub(super) struct Shapes {
    black: u8,
    white: u8,
}

impl Shapes {
    pub(super) const fn new(rule: Rule) -> Self {
        match rule {
            Rule::Freestyle => Self { black: 0, white: 0 },
            Rule::ExactlyFive => Self { black: 4, white: 4 },
            Rule::Renju => Self { black: 4, white: 0 },
        }
    }

    /// How far a stone's influence goes. The fifth point matters only where a five can be too long.
    pub(super) const fn reach(self) -> usize {
        if self.black == 0 { 4 } else { 5 }
    }

    /// The shapes at the middle of the eleven points in the low bits of `line`: black's, then white's nibble.
    #[inline(always)]
    pub(super) fn at_centre(self, line: u32) -> u8 {
        let before = SIDES_OF_POINTS[line as usize & 1023] >> 8 & LOW_BYTES;
        let after = SIDES_OF_POINTS[(line >> 12) as usize & 1023] & LOW_BYTES;
        let indices = before * SIDES as u32 + after;
        let (black, white) = (SHAPES[indices as usize & 0xffff], SHAPES[(indices >> 16) as usize]);
        (u32::from(black) >> self.black & 15 | u32::from(white) >> self.white << 4) as u8
    }
}

const fn sides(points: usize, nearest_is_highest: bool) -> u32 {
    side(points, nearest_is_highest, Stone::Black) | side(points, nearest_is_highest, Stone::White) << 16
}

/// A blocked side is its own stones under a marker bit at the blocker. The others are five bits of stones.
const fn side(points: usize, nearest_is_highest: bool, stone: Stone) -> u32 {
    let (mut own, mut distance) = (0, 0);
    while distance < 5 {
        let point = points >> (2 * if nearest_is_highest { 4 - distance } else { distance }) & 3;
        if point == stone as usize + 1 {
            own |= 1 << distance;
        } else if point != 0 {
            break;
        }
        distance += 1;
    }
    if distance < 4 { (1 << distance | own) - 1 } else { BLOCKED_SIDES as u32 + own }
}

/// A side's own stones and its points that are not blocked, nearest first.
const fn unpack(side: usize) -> (u32, u32) {
    if side >= BLOCKED_SIDES {
        return ((side - BLOCKED_SIDES) as u32, 0b11111);
    }
    let room = (1 << (side + 1).ilog2()) - 1;
    ((side as u32 + 1) & room, room)
}

const fn shape_table() -> [u8; PAIRS] {
    let mut table = [0; PAIRS];
    let mut before = 0;
    while before < SIDES {
        let (own, room) = unpack(before);
        let (own, room) = (own.reverse_bits() >> 27 | 1 << 5, room.reverse_bits() >> 27 | 1 << 5);
        let mut after = 0;
        while after <= before {
            let (own_after, room_after) = unpack(after);
            let (own, room) = (own | own_after << 6, room | room_after << 6);
            let shapes = shape(own, room, true) | shape(own, room, false) << 4;
            (table[before * SIDES + after], table[after * SIDES + before]) = (shapes, shapes);
            after += 1;
        }
        before += 1;
    }
    table
}

/// Judges a line by the fullest of the five places where a five through its centre could lie.
const fn shape(own: u32, room: u32, overline_wins: bool) -> Shape {
    let (mut most, mut places, mut is_open, mut gaps, mut previous) = (0, 0, false, 0, 0);
    let mut start = 0;
    while start < 5 {
        let place = 0b011_1110 << start;
        let is_too_long = !overline_wins && own & 0b100_0001 << start != 0;
        if is_too_long && own & place == place {
            return OVERLINE;
        }
        let stones = if room & place == place && !is_too_long { own & place } else { 0 };
        let count = stones.count_ones();
        if count > most {
            (most, places, is_open, gaps) = (count, 0, false, 0);
        }
        if count == most {
            places += 1;
            // The same stones in two neighbouring places have a free point at both ends.
            is_open |= stones == previous;
            gaps |= place & !own;
        }
        previous = stones;
        start += 1;
    }
    match (most, is_open) {
        (0, _) => DEAD,
        (1, _) if places == 1 => CRAMPED_ONE,
        (1, _) => ONE,
        (2, false) => TWO,
        (2, true) => OPEN_TWO + (places > 2) as u8 + (places > 3) as u8,
        (3, false) => THREE,
        (3, true) => OPEN_THREE + (places > 2) as u8,
        (4, true) => OPEN_FOUR,
        (4, false) if gaps.count_ones() > 1 => DOUBLE_FOUR,
        (4, false) => FOUR,
        _ => FIVE,
    }
}
