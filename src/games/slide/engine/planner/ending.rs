//! Solving up to 4x4 whole, by iterative deepening on an [`estimate`](super::estimate).
//!
//! Overrating the estimate finds a solution soon, but a long one. So the search starts out greedy,
//! and grows less so after each solution for as long as it has nodes. With no overrating left,
//! the solution is the shortest.

use super::Progress;
use super::estimate::{Position, widen};
use super::region::{Region, Shape};
use crate::games::slide::engine::Moves;
use crate::hal::Direction;

const NODES_PER_SLICE: u32 = 1700;
const SLICES: u16 = 280;

/// What a move already made counts for, against each round's weight for a move still estimated.
const UNIT: u32 = 16;
const WEIGHTS: [u8; 8] = [36, 28, 25, 23, 21, 20, 18, 16];
/// Up to this many cells, the shortest solution is always within reach.
const SMALL: u8 = 9;
const DEEPEST: usize = 128;

/// The lowest direction in a set of them.
const LOWEST: [u8; 16] = [0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0];

/// A move on the search's path: whether it gained, its direction, and the set not yet tried in its place.
#[derive(Clone, Copy, Debug)]
struct Turn(u8);

impl Turn {
    const fn new(gains: bool, direction: usize, untried: usize) -> Self {
        Self(((gains as usize) << 6 | direction << 4 | untried) as u8)
    }

    const fn gains(self) -> bool {
        self.0 >> 6 != 0
    }

    const fn direction(self) -> usize {
        self.0 as usize >> 4 & 3
    }

    const fn untried(self) -> usize {
        self.0 as usize & 15
    }
}

enum Halt {
    OutOfNodes,
    Solved,
    Exhausted,
}

#[derive(Clone, Debug)]
#[repr(C)] // The busiest fields come first, within reach of a Cortex-M0+'s short offsets.
pub(super) struct Ending {
    position: Position,
    estimate: u32,
    depth: usize,
    /// The directions still to try from the position, a bit each.
    untried: usize,
    /// For each cell, the directions that stay on the board.
    exits: [u8; 16],
    path: [Turn; DEEPEST],
    /// The most that the moves made and the weighted estimate may come to in this pass.
    bound: u32,
    /// The place in [`WEIGHTS`].
    round: u8,
    slices: u16,
    shape: Shape,
    best: Option<Moves>,
}

impl Ending {
    #[inline(never)]
    pub(super) fn new(region: &Region) -> Self {
        let (shape, position) = (region.shape, Position::new(region));
        let mut ending = Self {
            estimate: position.estimate(),
            position,
            depth: 0,
            untried: 0,
            exits: [0; 16],
            path: [Turn(0); DEEPEST],
            bound: 0,
            round: if region.cell_count() <= SMALL { WEIGHTS.len() as u8 - 1 } else { 0 },
            slices: 0,
            shape,
            best: None,
        };
        for (cell, exits) in ending.exits.iter_mut().enumerate() {
            for &way in &Direction::ALL {
                *exits |= u8::from(shape.allows(widen(cell), way)) << way as u8;
            }
        }
        ending.start_round();
        ending
    }

    pub(super) fn think(&mut self) -> Progress {
        self.slices += 1;
        if self.search() && self.slices < SLICES {
            return Progress::Working;
        }
        self.best.take().map_or(Progress::Failed, Progress::Found)
    }

    fn weight(&self) -> u32 {
        WEIGHTS[usize::from(self.round)].into()
    }

    /// A solution is only of use if it has fewer moves than this.
    fn to_beat(&self) -> u32 {
        self.best.as_ref().map_or(DEEPEST, Moves::len) as u32
    }

    fn start_round(&mut self) {
        while self.depth > 0 {
            self.back_up();
        }
        self.start_pass(self.weight() * self.estimate);
    }

    fn start_pass(&mut self, bound: u32) {
        (self.bound, self.untried) = (bound, self.exits[self.position.gap].into());
    }

    /// One slice of the search. Returns whether there may be more to find.
    fn search(&mut self) -> bool {
        match self.descend() {
            Halt::OutOfNodes => true,
            Halt::Solved => {
                let best = self.best.insert(Moves::NONE);
                for turn in &self.path[..self.depth] {
                    best.push(self.shape.on_board(Direction::ALL[turn.direction()]));
                }
                if self.weight() == UNIT {
                    return false;
                }
                self.round += 1;
                self.start_round();
                self.estimate < self.to_beat()
            }
            // Solutions differ by an even number of moves. Once the bound allows for the longest
            // that would be better, a pass has seen them all.
            Halt::Exhausted => {
                self.start_pass(self.bound + 2 * self.weight());
                self.bound < self.weight() * self.to_beat()
            }
        }
    }

    #[inline(never)]
    fn descend(&mut self) -> Halt {
        let (weight, bound, to_beat) = (self.weight(), self.bound, self.to_beat());
        let mut untried = self.untried;
        for _ in 0..NODES_PER_SLICE {
            while untried == 0 {
                if self.depth == 0 {
                    return Halt::Exhausted;
                }
                untried = self.back_up();
            }
            let direction = usize::from(LOWEST[untried % 16]);
            untried &= untried - 1;
            let gains = self.position.gains(direction);
            let (moves, estimate) =
                (self.depth as u32 + 1, if gains { self.estimate - 1 } else { self.estimate + 1 });
            // A gain never raises the cost, since no weight is below the unit.
            if gains || (moves * UNIT + estimate * weight <= bound && moves + estimate < to_beat) {
                self.position.slide(direction);
                self.path[self.depth % DEEPEST] = Turn::new(gains, direction, untried);
                (self.depth, self.estimate) = (moves as usize, estimate);
                if estimate == 0 {
                    return Halt::Solved;
                }
                untried = usize::from(self.exits[self.position.gap % 16]) & !(1 << (direction ^ 1));
            }
        }
        self.untried = untried;
        Halt::OutOfNodes
    }

    /// Takes back the last move, and returns the directions not yet tried in its place.
    #[inline(always)]
    fn back_up(&mut self) -> usize {
        self.depth -= 1;
        let turn = self.path[self.depth % DEEPEST];
        self.position.slide(turn.direction() ^ 1);
        self.estimate = if turn.gains() { self.estimate + 1 } else { self.estimate - 1 };
        turn.untried()
    }
}
