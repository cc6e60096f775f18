//! Placing one tile by rote, as a person would. It is long-winded, but it cannot fail.

use super::region::{Region, STRIDE, step};
use crate::games::slide::engine::Moves;
use crate::hal::Direction::{self, Down, Left, Right, Up};

/// Turns the last tile of a row in from below. It starts with the gap to the tile's left, and
/// borrows the last two columns of three rows.
const TURN_IN: [Direction; 13] = [Down, Right, Up, Up, Left, Down, Right, Down, Left, Up, Up, Right, Down];

/// Places the first tile of the top row that is not at home, or solves a 2x2.
#[inline(never)]
pub(super) fn place_next_tile(region: Region) -> Moves {
    let mut drill = Drill { region, moves: Moves::NONE };
    let shape = drill.region.shape;
    let home = (0..shape.width).take_while(|&cell| drill.is_home(cell)).count() as u8;
    if drill.region.fits(2) {
        drill.go_round();
    } else if home + 1 < shape.width {
        drill.carry(home, home, home);
    } else {
        if drill.region.gap == home {
            drill.slide(Down);
        }
        if !drill.is_home(home) {
            drill.carry(home, home + STRIDE, shape.width);
            drill.walk(home + STRIDE - 1, home + STRIDE, shape.width);
            TURN_IN.iter().for_each(|&direction| drill.slide(direction));
        }
    }
    drill.moves
}

struct Drill {
    region: Region,
    /// As they are made on the board.
    moves: Moves,
}

impl Drill {
    fn is_home(&self, cell: u8) -> bool {
        self.region.homes[usize::from(cell)] == cell
    }

    fn slide(&mut self, direction: Direction) {
        let cell = step(self.region.gap, direction);
        self.region.homes.swap(self.region.gap.into(), cell.into());
        self.region.gap = cell;
        self.moves.push(self.region.shape.on_board(direction));
    }

    /// The twelve positions of a 2x2 lie on one circle.
    fn go_round(&mut self) {
        // With the gap and one tile at home, the other two are as well: swapped, they could not be solved.
        while !self.is_home(0) || !self.is_home(STRIDE + 1) {
            let clockwise = match self.region.gap {
                0 => Right,
                1 => Down,
                STRIDE => Up,
                _ => Left,
            };
            self.slide(clockwise);
        }
    }

    /// Takes the tile that belongs in `home` across and then up to `target`, keeping off the
    /// first `fixed` cells of the top row.
    fn carry(&mut self, home: u8, target: u8, fixed: u8) {
        let mut cell = self.region.find(home);
        while cell != target {
            let direction = match (cell % STRIDE).cmp(&(target % STRIDE)) {
                core::cmp::Ordering::Less => Right,
                core::cmp::Ordering::Greater => Left,
                core::cmp::Ordering::Equal => Up,
            };
            let ahead = step(cell, direction);
            self.walk(ahead, cell, fixed);
            self.slide(direction.opposite());
            cell = ahead;
        }
    }

    /// Takes the gap to `target` by a shortest way round `tile` and the first `fixed` cells.
    /// There is one, because the free cells are nowhere fewer than two abreast.
    fn walk(&mut self, target: u8, tile: u8, fixed: u8) {
        let mut onward: [Option<Direction>; 64] = [None; 64];
        let mut queue = [target; 64];
        let (mut head, mut tail) = (0, 1);
        while head < tail && onward[usize::from(self.region.gap)].is_none() {
            let cell = queue[head];
            head += 1;
            for &direction in &Direction::ALL {
                let next = step(cell, direction);
                let is_free = next >= fixed && next != tile && next != target;
                if is_free && self.region.shape.allows(cell, direction) && onward[usize::from(next)].is_none()
                {
                    onward[usize::from(next)] = Some(direction.opposite());
                    queue[tail] = next;
                    tail += 1;
                }
            }
        }
        while let Some(direction) = onward[usize::from(self.region.gap)] {
            self.slide(direction);
        }
    }
}
