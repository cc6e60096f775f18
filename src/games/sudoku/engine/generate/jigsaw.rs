//! Cutting a square into random regions.

use crate::games::sudoku::engine::digits::count;
use crate::games::sudoku::engine::grid::{Cell, SIDE};
use crate::games::sudoku::engine::regions::Regions;
use crate::rng::Rng;

/// A border of cells in no region spares every look at a neighbour a test for the edge.
const STRIDE: usize = SIDE + 2;
const OUTSIDE: u8 = u8::MAX;

const TRADES_PER_CELL: u32 = 5;

/// Irregular regions, or `None` if this try came out dull. The cost is added to `work`.
pub(super) fn random(size: u8, may_be_straight: bool, rng: &mut Rng, work: &mut u32) -> Option<Regions> {
    let trades = TRADES_PER_CELL * u32::from(size * size);
    let mut jigsaw = Jigsaw::tidy(size, rng);
    (0..trades).for_each(|_| jigsaw.trade(rng));
    *work += 10 * trades;
    (may_be_straight || !jigsaw.has_straight_region()).then(|| jigsaw.regions())
}

/// Tidy regions, which random trades of cells between neighbours make irregular.
struct Jigsaw {
    size: usize,
    region_at: [u8; STRIDE * STRIDE],
    members: [[u8; SIDE]; SIDE],
}

impl Jigsaw {
    /// Snakes through bands two or three cells high, starting a new region every `size` cells.
    fn tidy(size: u8, rng: &mut Rng) -> Self {
        let size = usize::from(size);
        let mut jigsaw = Self { size, region_at: [OUTSIDE; _], members: [[0; SIDE]; SIDE] };
        let (down, across) = if rng.below(2) == 0 { (STRIDE, 1) } else { (1, STRIDE) };
        let (mut top, mut backwards) = (0, rng.below(2) == 0);
        let (mut region, mut length) = (0, 0);
        while top < size {
            let height = match size - top {
                left @ (2 | 3) => left,
                4 => 2,
                _ => 2 + rng.below(2) as usize,
            };
            for step in 0..size {
                let column = if backwards { size - 1 - step } else { step };
                for row in top..top + height {
                    let place = (row + 1) * down + (column + 1) * across;
                    jigsaw.region_at[place] = region as u8;
                    jigsaw.members[region][length] = place as u8;
                    (region, length) =
                        if length + 1 == size { (region + 1, 0) } else { (region, length + 1) };
                }
            }
            (top, backwards) = (top + height, !backwards);
        }
        jigsaw
    }

    fn regions(&self) -> Regions {
        let place = |cell: Cell| usize::from(cell.row + 1) * STRIDE + usize::from(cell.column + 1);
        Regions::numbered(self.size as u8, &|cell| self.region_at[place(cell)])
    }

    /// Whether some region is just a row or a column, which adds nothing to the puzzle.
    fn has_straight_region(&self) -> bool {
        self.members[..self.size].iter().any(|members| {
            let members = &members[..self.size];
            let (first, last) = members
                .iter()
                .fold((u8::MAX, 0), |(first, last), &place| (place.min(first), place.max(last)));
            // In one piece, a region spans this little only along a row, and this much only down a column.
            let span = usize::from(last - first);
            span == self.size - 1 || span == (self.size - 1) * STRIDE
        })
    }

    /// Tries to give a random cell to a neighbouring region, and to take another back from it.
    fn trade(&mut self, rng: &mut Rng) {
        let random = rng.next_u32() as usize;
        let pick = |byte: usize| ((random >> (8 * byte) & 0xFF) * self.size) >> 8;
        let (giver, given_slot, first_slot) = (pick(0), pick(1), pick(2));
        let given = usize::from(self.members[giver][given_slot]);
        let sides = [given - STRIDE, given + 1, given + STRIDE, given - 1];
        let taker = self.region_at[sides[random >> 24 & 3]];
        if taker == OUTSIDE || usize::from(taker) == giver || !self.can_leave(given) {
            return;
        }
        self.region_at[given] = taker;
        let taker = usize::from(taker);
        for step in first_slot..first_slot + self.size {
            let slot = if step < self.size { step } else { step - self.size };
            let taken = usize::from(self.members[taker][slot]);
            if self.touches(taken, giver as u8) && self.can_leave(taken) {
                self.region_at[taken] = giver as u8;
                (self.members[giver][given_slot], self.members[taker][slot]) = (taken as u8, given as u8);
                return;
            }
        }
        self.region_at[given] = giver as u8;
    }

    fn touches(&self, place: usize, region: u8) -> bool {
        let at = &self.region_at;
        at[place + STRIDE] == region
            || at[place - STRIDE] == region
            || at[place + 1] == region
            || at[place - 1] == region
    }

    /// A region stays in one piece without a cell if its cells beside that one join up round the corners.
    fn can_leave(&self, place: usize) -> bool {
        // Clockwise from the top, and the top again.
        const RING: [u8; 9] = {
            const BELOW: u8 = STRIDE as u8;
            [1, 2, BELOW + 2, 2 * BELOW + 2, 2 * BELOW + 1, 2 * BELOW, BELOW, 0, 1]
        };
        let square = &self.region_at[place - STRIDE - 1..=place + STRIDE + 1];
        let mut kin = 0;
        for &offset in &RING {
            kin = kin << 1 | u32::from(square[usize::from(offset)] == square[STRIDE + 1]);
        }
        // The sides are every other bit. One ends a piece unless the next corner and side go on with it.
        let piece_ends = kin & !(kin << 1 & kin << 2) & 0b1_0101_0100;
        count(piece_ends) == 1
    }
}
