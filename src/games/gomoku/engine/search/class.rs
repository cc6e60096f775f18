//! What a stone would make in all four lines together.
//!
//! A point's class names its three strongest shapes, and classes rise with the strongest of them. Shapes
//! that decide the game have a class each, whatever lies in the other lines.

use bytemuck::{Pod, Zeroable};

use super::shape::{self, Shape};

pub(super) type Class = u8;

/// Also the class of a point off the board.
pub(super) const OCCUPIED: Class = 0;
/// Far from every stone and edge.
pub(super) const LONE: Class = quiet(shape::ONE, shape::ONE, shape::ONE);
pub(super) const FIRST_TWO: Class = quiet(shape::TWO, 0, 0);
pub(super) const FIRST_OPEN_TWO: Class = quiet(shape::OPEN_TWO, 0, 0);
pub(super) const FIRST_THREE: Class = quiet(shape::THREE, 0, 0);
pub(super) const FIRST_OPEN_THREE: Class = quiet(shape::OPEN_THREE, 0, 0);
/// The pairs of shapes below an open three.
const QUIET_PAIRS: u8 = pair(shape::OPEN_THREE, 0);
pub(super) const DOUBLE_THREE: Class = FIRST_OPEN_THREE + 2 * QUIET_PAIRS;
/// Renju's black: forbidden unless a three turns out false.
pub(super) const DOUBTFUL_THREE: Class = DOUBLE_THREE + 1;
pub(super) const FIRST_FOUR: Class = DOUBTFUL_THREE + 1;
pub(super) const FIRST_FOUR_WITH_TWO: Class = FIRST_FOUR + pair(shape::TWO, 0);
/// Renju's black: a four with two threes.
pub(super) const DOUBTFUL_FOUR: Class = FIRST_FOUR + QUIET_PAIRS;
/// Renju's black: a double four or an overline. It ranks among the fours because white may have to block it.
pub(super) const BANNED: Class = DOUBTFUL_FOUR + 1;
pub(super) const FOUR_THREE: Class = BANNED + 1;
const FOUR_THREE_THREE: Class = FOUR_THREE + 1;
/// From here on a move wins unless the opponent can make five at once.
pub(super) const DOUBLE_FOUR: Class = FOUR_THREE_THREE + 1;
const OPEN_FOUR_THREE_THREE: Class = DOUBLE_FOUR + 1;
const OPEN_FOUR: Class = OPEN_FOUR_THREE_THREE + 1;
pub(super) const FIVE: Class = OPEN_FOUR + 1;

/// The number of values that [`tier`] takes.
pub(super) const TIERS: usize = 6;

/// Numbers the pairs `high >= low` in rising order.
#[inline(always)]
pub(super) const fn triangle(high: usize, low: usize) -> usize {
    high * (high + 1) / 2 + low
}

const fn place_in_triangle(number: usize) -> (usize, usize) {
    let high = ((8 * number + 1).isqrt() - 1) / 2;
    (high, number - triangle(high, 0))
}

/// The same numbering, for pairs of up to 21.
pub(super) const fn pair(high: u8, low: u8) -> u8 {
    triangle(high as usize, low as usize) as u8
}

const fn quiet(first: Shape, second: Shape, third: Shape) -> Class {
    1 + (first as u16 * (first as u16 + 1) * (first as u16 + 2) / 6) as u8 + pair(second, third)
}

/// Two lines at a time are looked up first, which keeps the table of all four small.
const PLAIN_PAIRS: usize = pair(shape::OPEN_FOUR, 0) as usize;
const DECISIVE_PAIRS: [[Shape; 2]; 5] = [
    [shape::OPEN_FOUR, shape::DEAD],
    [shape::OPEN_FOUR, shape::OPEN_THREE],
    [shape::DOUBLE_FOUR, shape::DEAD],
    [shape::OVERLINE, shape::DEAD],
    [shape::FIVE, shape::DEAD],
];
const PAIRS: usize = PLAIN_PAIRS + DECISIVE_PAIRS.len();

/// Without bans, and with them.
static PAIR_OF_NIBBLES: [[u8; 256]; 2] = tabulate!(2, |bans| {
    tabulate!(256, |nibbles| pair_number(counted(nibbles >> 4, bans == 1), counted(nibbles & 15, bans == 1)))
});
/// A triangle, since the order of the two pairs does not matter.
static CLASS_OF_PAIRS: [Class; triangle(PAIRS, 0)] = {
    let pairs: [[Shape; 2]; PAIRS] = tabulate!(PAIRS, |number| pair_shapes(number));
    tabulate!(triangle(PAIRS, 0), |index| {
        let (high, low) = place_in_triangle(index);
        class(pairs[high], pairs[low])
    })
};
/// From the last class that threatens nothing.
static THREATS: [Threats; 64] =
    tabulate!(64, |rank| Threats::at((DOUBLE_THREE - 1).wrapping_add(rank as u8)));
static TIER: [u8; 256] = tabulate!(256, |class| match class as Class {
    ..FIRST_TWO => 0,
    FIRST_TWO..FIRST_OPEN_TWO => 1,
    FIRST_OPEN_TWO..FIRST_THREE => 2,
    FIRST_THREE..FIRST_OPEN_THREE => 3,
    FIRST_OPEN_THREE..FIRST_FOUR => 4,
    FIRST_FOUR.. => 5,
});

/// The class of the four shapes in the low nibble of each byte of `shapes`.
#[inline(always)]
pub(super) fn of(shapes: u32, has_bans: bool) -> Class {
    let shapes = shapes & 0x0f0f_0f0f;
    let pairs = shapes | shapes >> 12;
    let numbers = &PAIR_OF_NIBBLES[usize::from(has_bans)];
    let (a, b) =
        (usize::from(numbers[pairs as usize & 255]), usize::from(numbers[pairs as usize >> 8 & 255]));
    match CLASS_OF_PAIRS[if a > b { triangle(a, b) } else { triangle(b, a) }] {
        class if !has_bans => class,
        DOUBLE_THREE => DOUBTFUL_THREE,
        FOUR_THREE_THREE | OPEN_FOUR_THREE_THREE => DOUBTFUL_FOUR,
        DOUBLE_FOUR => BANNED,
        class => class,
    }
}

/// The strongest shape of a class, roughly: one, two, open two, three, open three, or four and more.
#[inline(always)]
pub(super) fn tier(class: Class) -> usize {
    TIER[usize::from(class)].into()
}

/// The class with the same two strongest shapes and a dead third line.
pub(super) fn family(class: Class) -> Class {
    let pairs = (0..=shape::FOUR).flat_map(|first| (0..=first).map(move |second| [first, second]));
    let families = pairs.map(|shapes| self::class(shapes, [shape::DEAD; 2]));
    let is_plain = class < DOUBTFUL_THREE || (FIRST_FOUR..DOUBTFUL_FOUR).contains(&class);
    families.filter(|&family| is_plain && family <= class).max().unwrap_or(class)
}

const fn counted(nibble: usize, has_bans: bool) -> Shape {
    if has_bans { nibble as Shape } else { shape::unless_overline(nibble as Shape) }
}

const fn pair_number(a: Shape, b: Shape) -> u8 {
    let (high, low) = if a > b { (a, b) } else { (b, a) };
    let decisive = match (high, low) {
        (..shape::OPEN_FOUR, _) => return pair(high, low),
        (shape::OPEN_FOUR, ..shape::OPEN_THREE) => 0,
        (shape::OPEN_FOUR, ..shape::FOUR) => 1,
        (..=shape::DOUBLE_FOUR, _) => 2,
        (shape::OVERLINE, _) => 3,
        _ => 4,
    };
    PLAIN_PAIRS as u8 + decisive
}

const fn pair_shapes(number: usize) -> [Shape; 2] {
    if number >= PLAIN_PAIRS {
        return DECISIVE_PAIRS[number - PLAIN_PAIRS];
    }
    let (high, low) = place_in_triangle(number);
    [high as Shape, low as Shape]
}

const fn class([a, b]: [Shape; 2], [c, d]: [Shape; 2]) -> Class {
    let (first, rival, own_low, rival_low) = if a > c { (a, c, b, d) } else { (c, a, d, b) };
    let (second, third) = if own_low > rival {
        (own_low, rival)
    } else {
        (rival, if own_low > rival_low { own_low } else { rival_low })
    };
    match (first, second, third) {
        (shape::FIVE.., _, _) => FIVE,
        (shape::OVERLINE, _, _) => BANNED,
        (shape::DOUBLE_FOUR, _, _) | (_, shape::FOUR.., _) => DOUBLE_FOUR,
        (shape::OPEN_FOUR, _, shape::OPEN_THREE..) => OPEN_FOUR_THREE_THREE,
        (shape::OPEN_FOUR, _, _) => OPEN_FOUR,
        (shape::FOUR, _, shape::OPEN_THREE..) => FOUR_THREE_THREE,
        (shape::FOUR, shape::OPEN_THREE.., _) => FOUR_THREE,
        (shape::FOUR, _, _) => FIRST_FOUR + pair(second, third),
        (_, shape::OPEN_THREE.., _) => DOUBLE_THREE,
        (shape::OPEN_THREE.., _, _) => {
            FIRST_OPEN_THREE + (first - shape::OPEN_THREE) * QUIET_PAIRS + pair(second, third)
        }
        _ => quiet(first, second, third),
    }
}

/// How many points of each dangerous kind one colour has: four counts of a byte each, added in one go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Threats(u32);

impl Threats {
    const fn at(class: Class) -> Self {
        let is_five = class == FIVE;
        let is_winning_four = class >= DOUBLE_FOUR && !is_five;
        let is_fork = matches!(class, DOUBLE_THREE | FOUR_THREE | FOUR_THREE_THREE);
        let is_four = class >= FIRST_FOUR && class != BANNED;
        Self(u32::from_le_bytes([is_five as u8, is_winning_four as u8, is_fork as u8, is_four as u8]))
    }

    #[inline(always)]
    pub(super) fn replace(&mut self, old: Class, new: Class) {
        let of = |class: Class| THREATS[usize::from(class.saturating_sub(DOUBLE_THREE - 1)) % 64].0;
        self.0 = self.0.wrapping_sub(of(old)).wrapping_add(of(new));
    }

    pub(super) const fn fives(self) -> u8 {
        self.0 as u8
    }

    /// An open four or a double four can be made.
    pub(super) const fn has_winning_four(self) -> bool {
        (self.0 >> 8) as u8 != 0
    }

    /// A four-three or a double three can be made.
    pub(super) const fn has_fork(self) -> bool {
        (self.0 >> 16) as u8 != 0
    }

    pub(super) const fn has_four(self) -> bool {
        self.0 >> 24 != 0
    }
}
