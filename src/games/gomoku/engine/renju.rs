//! The points that renju forbids black.
//!
//! A three counts only if black can legally make it an open four, and whether that move is legal may
//! hang on another double three in turn. The questions still open wait on a small explicit stack.

use heapless::Vec;

use super::grid::{Grid, Window};
use super::rules::{Ban, Spot, Stone};

/// Each nested question needs two more threes that cross. One nested deeper than this is taken as legal.
const MAX_NESTING: usize = 24;

/// What black's stones in one line amount to, once the centre is played.
#[derive(Default)]
struct Line {
    five: bool,
    overline: bool,
    fours: u8,
    /// The points that would make an open four, if the line has no four yet.
    open_four_points: u32,
}

impl Line {
    fn read(Window { own, empty }: Window) -> Self {
        let mut line = Self::default();
        let neighbours = own ^ Window::CENTRE;
        if neighbours & neighbours.wrapping_sub(1) == 0 {
            return line;
        }
        let is_one_empty_point = |points: u32| points & points.wrapping_sub(1) == 0 && points & empty != 0;
        let mut five_points = 0;
        for start in 0..5 {
            let (missing, flanks) = (0b011_1110 << start & !own, 0b100_0001 << start & own);
            line.five |= missing == 0 && flanks == 0;
            line.overline |= missing == 0 && flanks != 0;
            if flanks == 0 && is_one_empty_point(missing) {
                five_points |= missing;
            }
        }
        // The two ends of an open four are five apart, and it counts as one four.
        let first = five_points & five_points.wrapping_neg();
        line.fours = u8::from(five_points != 0) + u8::from(five_points & !(first | first << 5) != 0);
        for start in 0..4 {
            let (missing, ends) = (0b0011_1100 << start & !own, 0b0100_0010 << start);
            let is_open = empty & ends == ends && 0b1000_0001 << start & own == 0;
            if line.fours == 0 && is_open && is_one_empty_point(missing) {
                line.open_four_points |= missing;
            }
        }
        line
    }
}

/// What the four lines through a point say before any three is looked into.
enum Verdict {
    Five,
    Allowed,
    Banned(Ban),
    Doubtful(Question),
}

/// Are two of the threes at `spot` real?
#[repr(align(4))] // It is then copied as three words.
struct Question {
    spot: Spot,
    /// For each line, the moves to an open four that are still to be tried.
    untried: [u16; 4],
    direction: u8,
    real_threes: u8,
}

impl Question {
    fn next_move(&mut self) -> Option<Spot> {
        if self.real_threes >= 2 {
            return None;
        }
        let direction = self.untried.iter().position(|&points| points != 0)?;
        let bit = self.untried[direction].trailing_zeros();
        self.untried[direction] ^= 1 << bit;
        self.direction = direction as u8;
        Some(self.spot.along(direction, bit as i8 - Window::REACH))
    }

    fn last_move_was_legal(&mut self) {
        self.real_threes += 1;
        self.untried[usize::from(self.direction)] = 0;
    }
}

fn judge(grid: &Grid, spot: Spot) -> Verdict {
    let (mut overline, mut fours, mut threes, mut untried) = (false, 0, 0, [0; 4]);
    for (direction, points) in untried.iter_mut().enumerate() {
        let line = Line::read(grid.window(spot, direction, Stone::Black));
        if line.five {
            return Verdict::Five;
        }
        overline |= line.overline;
        fours += line.fours;
        threes += u8::from(line.open_four_points != 0);
        *points = line.open_four_points as u16;
    }
    match (overline, fours, threes) {
        (true, _, _) => Verdict::Banned(Ban::Overline),
        (_, 2.., _) => Verdict::Banned(Ban::DoubleFour),
        (_, _, 2..) => Verdict::Doubtful(Question { spot, untried, direction: 0, real_threes: 0 }),
        _ => Verdict::Allowed,
    }
}

/// Why black may not play on the free point `spot`.
pub(super) fn ban(grid: &Grid, spot: Spot) -> Option<Ban> {
    if !grid.is_near(spot, Stone::Black) {
        return None;
    }
    match judge(grid, spot) {
        Verdict::Five | Verdict::Allowed => None,
        Verdict::Banned(ban) => Some(ban),
        Verdict::Doubtful(question) => is_double_three(grid, question).then_some(Ban::DoubleThree),
    }
}

#[inline(never)] // Keeps the two buffers off the stack of the common case.
fn is_double_three(grid: &Grid, mut question: Question) -> bool {
    let mut grid = grid.clone();
    let mut waiting = Vec::<Question, MAX_NESTING>::new();
    grid.toggle(question.spot, Stone::Black);
    loop {
        if let Some(spot) = question.next_move() {
            match judge(&grid, spot) {
                // By the rules, a move that makes five elsewhere does not count as making an open four.
                Verdict::Five | Verdict::Banned(_) => {}
                Verdict::Doubtful(inner) if !waiting.is_full() => {
                    grid.toggle(spot, Stone::Black);
                    waiting.push(core::mem::replace(&mut question, inner)).ok();
                }
                Verdict::Allowed | Verdict::Doubtful(_) => question.last_move_was_legal(),
            }
            continue;
        }
        let is_double = question.real_threes >= 2;
        grid.toggle(question.spot, Stone::Black);
        let Some(outer) = waiting.pop() else {
            return is_double;
        };
        question = outer;
        if !is_double {
            question.last_move_was_legal();
        }
    }
}
