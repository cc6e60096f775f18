//! Looks for a win by continuous fours, where every reply is forced.
//!
//! Such a line needs no evaluation, so its stones go into the lines only, and the few shapes that matter are
//! looked up when they do. That makes its nodes several times cheaper than those of the main search.

use heapless::Vec;

use super::class::{self, Class};
use super::lines;
use super::point::Point;
use super::position::Position;
use super::shape;
use super::threats::for_each_from;
use crate::games::gomoku::engine::rules::{Rule, Stone};

const MAX_FOURS: usize = 14;
/// The most nodes that one look may take.
const BUDGET: u32 = 28;
/// Roughly the thousands of cycles that a Cortex-M0+ takes for one of its nodes.
pub(super) const EFFORT: u32 = 2;

/// A won line.
pub(super) struct Win {
    pub(super) first_move: Point,
    /// Until five is on the board.
    pub(super) plies: usize,
}

struct Hunt<'a, 'b> {
    position: &'a mut Position<'b>,
    attacker: Stone,
    /// The fours on the board, each with its block.
    played: Vec<[Point; 2], MAX_FOURS>,
    /// The fours to try, each with the number that come before it. The last is next.
    untried: Vec<(Point, u8), 32>,
}

/// Counts in `nodes` each stone it places, and gives up when they have grown by its budget. The `attacker`
/// must not face a five.
#[inline(never)]
pub(super) fn find_win(position: &mut Position<'_>, attacker: Stone, nodes: &mut u32) -> Option<Win> {
    // A bare four leads nowhere, unless its only answer may be forbidden.
    let can_trap = position.root.rule == Rule::Renju && attacker == Stone::White;
    let weakest = if can_trap { class::FIRST_FOUR } else { class::FIRST_FOUR_WITH_TWO };
    let mut untried = Vec::new();
    for_each_from(weakest, position, attacker, &mut |point| _ = untried.push((point, 0)));
    if let Some(strongest) =
        (0..untried.len()).max_by_key(|&index| position.class(untried[index].0, attacker))
    {
        let last = untried.len() - 1;
        untried.swap(strongest, last);
    }
    let (mut hunt, mut spent) = (Hunt { position, attacker, played: Vec::new(), untried }, 0);
    let win = loop {
        let Some((four, before)) = hunt.untried.pop().filter(|_| spent < BUDGET) else {
            break None;
        };
        hunt.take_back_to(before.into());
        if let Some(plies) = hunt.attempt(four, &mut spent) {
            let first_move = hunt.played.first().map_or(four, |&[first, _]| first);
            break Some(Win { first_move, plies: 2 * usize::from(before) + plies });
        }
    };
    hunt.take_back_to(0);
    *nodes += spent;
    win
}

impl Hunt<'_, '_> {
    fn toggle(&mut self, [four, block]: [Point; 2]) {
        self.position.cells.lines.toggle(four, self.attacker);
        self.position.cells.lines.toggle(block, self.attacker.opponent());
    }

    fn take_back_to(&mut self, fours: usize) {
        while self.played.len() > fours
            && let Some(pair) = self.played.pop()
        {
            self.toggle(pair);
        }
    }

    /// What `stone` would make at `point` now: a shape in each byte, and the class.
    fn judge(&self, point: Point, stone: Stone) -> ([u8; 4], Class) {
        let shapes = self.position.fresh_shapes(point) >> (4 * stone as u32) & 0x0f0f_0f0f;
        (shapes.to_le_bytes(), class::of(shapes, self.position.root.rule.has_bans(stone)))
    }

    /// Plays `four` and its block, and notes what may follow. Returns the plies to five if it wins outright.
    fn attempt(&mut self, four: Point, spent: &mut u32) -> Option<usize> {
        if self.played.as_flattened().contains(&four) {
            return None;
        }
        let (shapes, class) = self.judge(four, self.attacker);
        match class {
            ..class::FIRST_FOUR | class::DOUBTFUL_FOUR | class::BANNED => return None,
            class::DOUBLE_FOUR.. => return Some(3),
            _ => {}
        }
        let direction = shapes.iter().position(|&shape| shape == shape::FOUR)?;
        self.position.cells.lines.toggle(four, self.attacker);
        let mut block = None;
        self.for_each_neighbour(four, direction, |point, shape| {
            block = block.or((shape == shape::FIVE).then_some(point))
        });
        let reply = block.map(|block| (block, self.judge(block, self.attacker.opponent()).1));
        *spent += 1;
        // A block that makes a four takes the initiative; the main search follows such lines.
        let Some((block, ..class::FIRST_FOUR)) = reply.filter(|_| !self.played.is_full()) else {
            self.position.cells.lines.toggle(four, self.attacker);
            return matches!(reply, Some((_, class::BANNED))).then_some(3);
        };
        self.position.cells.lines.toggle(block, self.attacker.opponent());
        self.played.extend([[four, block]]);
        *spent += 1;
        // Those that may be open fours go last, to be tried first.
        for strength in
            [shape::TWO..shape::THREE, shape::THREE..shape::OPEN_THREE, shape::OPEN_THREE..shape::FOUR]
        {
            for direction in (0..4).filter(|&direction| strength.contains(&shapes[direction])) {
                self.note_fours(four, direction);
            }
        }
        None
    }

    /// Notes the fours that the stone at `centre` has a part in: new ones, and old ones that it strengthens.
    fn note_fours(&mut self, centre: Point, direction: usize) {
        let (mut found, before) = (Vec::<Point, 8>::new(), self.played.len() as u8);
        self.for_each_neighbour(centre, direction, |point, shape| {
            let shape = shape::unless_overline(shape);
            let is_old_four = || self.position.class(point, self.attacker) >= class::FIRST_FOUR;
            if shape >= shape::FOUR || shape >= shape::THREE && is_old_four() {
                _ = found.push(point);
            }
        });
        found.into_iter().for_each(|point| _ = self.untried.push((point, before)));
    }

    /// Visits the empty points near `centre` in one line, with the attacker's shape in that line.
    #[inline(always)]
    fn for_each_neighbour(
        &self,
        centre: Point,
        direction: usize,
        mut visit: impl FnMut(Point, shape::Shape),
    ) {
        let step = Point::step(direction);
        for first in [-4, 1] {
            let (mut window, mut point) = (
                self.position.cells.lines.window(centre, direction, first),
                centre.offset(first as i16 * step),
            );
            for _ in 0..4 {
                if lines::is_centre_empty(window) {
                    visit(point, self.position.shapes.at_centre(window) >> (4 * self.attacker as u32) & 15);
                }
                (window, point) = (window >> 2, point.offset(step));
            }
        }
    }
}
