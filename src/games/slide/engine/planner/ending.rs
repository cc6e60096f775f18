//! Solving up to 4x4 whole, by iterative deepening on Manhattan distance and linear conflicts.
//!
//! Overrating the estimate finds a solution soon, but a long one. So the search starts out greedy,
//! and grows less so after each solution for as long as it has nodes. With no overrating left,
//! the solution is the shortest.

use super::super::Moves;
use super::Progress;
use super::region::{Region, STRIDE, Shape};
use crate::Direction;

pub(super) const SIDE: u8 = 4;

const NODES_PER_SLICE: u32 = 1500;
const SLICES: u16 = 330;

/// What a move already made counts for, against the weights below for a move still estimated.
const UNIT: u32 = 16;
const WEIGHTS: [u8; 8] = [36, 28, 25, 23, 21, 20, 18, 16];
/// Up to this many cells, the shortest solution is always within reach.
const SMALL: u8 = 9;
const DEEPEST: usize = 128;

/// What a step adds to a cell, modulo 16.
const STEPS: [u8; 4] = [12, 4, 15, 1];
/// The lowest direction in a set of them.
const LOWEST: [u8; 16] = [0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0];

/// What one tile adds to the estimate. A line's code has a digit in base 5 for each cell: 0 unless
/// the tile there belongs in this line, else 1 to 4 for its place.
#[derive(Clone, Copy)]
#[repr(align(4))]
struct Term {
    row_code: u16,
    column_code: u16,
}

/// By `home * 16 + cell`.
static TERMS: [Term; 256] = {
    let mut terms = [Term { row_code: 0, column_code: 0 }; 256];
    let mut index = 0;
    while index < 256 {
        let (home_y, home_x, y, x) = (index / 64, index / 16 % 4, index / 4 % 4, index % 4);
        if y == home_y {
            terms[index].row_code = (home_x as u16 + 1) * 5u16.pow(x as u32);
        }
        if x == home_x {
            terms[index].column_code = (home_y as u16 + 1) * 5u16.pow(y as u32);
        }
        index += 1;
    }
    terms
};

/// By `home * 16 + cell`.
static DISTANCES: [u8; 256] = {
    let mut distances = [0; 256];
    let mut index = 0usize;
    while index < 256 {
        distances[index] =
            ((index / 64).abs_diff(index / 4 % 4) + (index / 16 % 4).abs_diff(index % 4)) as u8;
        index += 1;
    }
    distances
};

/// By a line's code: two moves for each tile that must step out of the line to let others past.
static DETOURS: [u8; 625] = {
    let mut detours = [0; 625];
    let mut code = 0;
    while code < 625 {
        // The longest rising run of places, not necessarily adjacent, that ends at or below each place.
        let (mut rising, mut tiles, mut digits) = ([0; 5], 0, code);
        while digits > 0 {
            let mut place = digits % 5;
            if place > 0 {
                tiles += 1;
                let run = rising[place - 1] + 1;
                while place < 5 && rising[place] < run {
                    rising[place] = run;
                    place += 1;
                }
            }
            digits /= 5;
        }
        detours[code] = 2 * (tiles - rising[4]);
        code += 1;
    }
    detours
};

/// Tiles, and a count of moves that solving them cannot beat.
#[derive(Clone, Debug)]
struct Position {
    /// For each cell, where the tile in it belongs. The gap's entry is stale.
    homes: [u8; 16],
    row_codes: [u16; 4],
    column_codes: [u16; 4],
    gap: usize,
    estimate: u32,
}

impl Position {
    fn new(region: &Region) -> Self {
        let narrow = |cell: u8| cell / STRIDE * SIDE + cell % STRIDE;
        let gap = narrow(region.gap).into();
        let mut position = Self { homes: [0; 16], row_codes: [0; 4], column_codes: [0; 4], gap, estimate: 0 };
        for (cell, &home) in (0..).zip(&region.homes) {
            if home != u8::MAX && cell != region.gap {
                let (cell, home) = (usize::from(narrow(cell)), usize::from(narrow(home)));
                position.homes[cell] = home as u8;
                position.row_codes[home / 4] += TERMS[home * 16 + cell].row_code;
                position.column_codes[home % 4] += TERMS[home * 16 + cell].column_code;
                position.estimate += u32::from(DISTANCES[home * 16 + cell]);
            }
        }
        let codes = position.row_codes.into_iter().chain(position.column_codes);
        position.estimate += codes.map(detours).sum::<u32>();
        position
    }

    /// Moves the gap, if `accept` likes the estimate that would follow.
    #[inline(always)]
    fn slide_if(&mut self, direction: usize, accept: impl FnOnce(u32) -> bool) -> bool {
        let (to, from) = (self.gap % 16, (self.gap + usize::from(STEPS[direction % 4])) % 16);
        let home = usize::from(self.homes[from]) % 16;
        let (before, after) = (home * 16 + from, home * 16 + to);
        let (old_row, old_column) = (self.row_codes[home / 4], self.column_codes[home % 4]);
        let row = old_row - TERMS[before].row_code + TERMS[after].row_code;
        let column = old_column - TERMS[before].column_code + TERMS[after].column_code;
        // A tile that moves along a line keeps its order there.
        let (old_code, code) = if direction < 2 { (old_row, row) } else { (old_column, column) };
        let estimate = self.estimate + u32::from(DISTANCES[after]) + detours(code)
            - u32::from(DISTANCES[before])
            - detours(old_code);
        let accepted = accept(estimate);
        if accepted {
            (self.row_codes[home / 4], self.column_codes[home % 4]) = (row, column);
            (self.homes[to], self.gap, self.estimate) = (home as u8, from, estimate);
        }
        accepted
    }
}

fn detours(code: u16) -> u32 {
    DETOURS[usize::from(code)].into()
}

#[derive(Clone, Debug)]
pub(super) struct Ending {
    position: Position,
    /// For each cell, the directions that stay on the board, a bit each.
    exits: [u8; 16],
    shape: Shape,
    /// For each move made: its direction times 16, plus the directions not yet tried in its place.
    path: [u8; DEEPEST],
    depth: usize,
    untried: u8,
    /// The place in [`WEIGHTS`].
    round: u8,
    /// The most that a position may cost in this pass.
    bound: u32,
    best: Option<Moves>,
    slices: u16,
}

impl Ending {
    pub(super) fn new(region: &Region) -> Self {
        let shape = region.shape;
        let exits = core::array::from_fn(|cell| {
            let cell = cell as u8 / SIDE * STRIDE + cell as u8 % SIDE;
            Direction::ALL.into_iter().map(|way| u8::from(shape.allows(cell, way)) << way as u8).sum()
        });
        let round = if region.cells() <= SMALL { WEIGHTS.len() as u8 - 1 } else { 0 };
        let position = Position::new(region);
        let path = [0; DEEPEST];
        let mut ending = Self {
            position,
            exits,
            shape,
            path,
            depth: 0,
            untried: 0,
            round,
            bound: 0,
            best: None,
            slices: 0,
        };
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
        self.bound = self.weight() * self.position.estimate;
        self.untried = self.exits[self.position.gap];
    }

    /// Takes back the last move, and returns the directions not yet tried in its place.
    #[inline(always)]
    fn back_up(&mut self) -> u8 {
        self.depth -= 1;
        let entry = self.path[self.depth % DEEPEST];
        self.position.slide_if(usize::from(entry / 16) ^ 1, |_| true);
        entry % 16
    }

    /// One slice of the search. Returns whether there may be more to find.
    fn search(&mut self) -> bool {
        match self.descend() {
            Halt::OutOfNodes => return true,
            Halt::Solved => {
                let path =
                    self.path[..self.depth].iter().map(|entry| Direction::ALL[usize::from(entry / 16)]);
                self.best = Some(self.shape.on_board(path));
            }
            // Until a pass may go as deep as the best solution, it has not seen all it could.
            Halt::Exhausted if self.bound + 2 * self.weight() < self.weight() * self.to_beat() => {
                self.bound += 2 * self.weight();
                self.untried = self.exits[self.position.gap];
                return true;
            }
            Halt::Exhausted => return false,
        }
        if self.weight() == UNIT {
            return false;
        }
        self.round += 1;
        self.start_round();
        true
    }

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
            let direction = LOWEST[usize::from(untried % 16)];
            untried &= untried - 1;
            let moves = self.depth as u32 + 1;
            let is_promising =
                |estimate: u32| moves * UNIT + estimate * weight <= bound && moves + estimate < to_beat;
            if self.position.slide_if(direction.into(), is_promising) {
                self.path[self.depth % DEEPEST] = direction * 16 + untried;
                self.depth += 1;
                if self.position.estimate == 0 {
                    return Halt::Solved;
                }
                untried = self.exits[self.position.gap % 16] & !(1 << (direction ^ 1));
            }
        }
        self.untried = untried;
        Halt::OutOfNodes
    }
}

enum Halt {
    OutOfNodes,
    Solved,
    Exhausted,
}
