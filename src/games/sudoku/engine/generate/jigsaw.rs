//! Cutting a square into random regions.

use crate::games::sudoku::engine::grid::{Cell, SIDE};
use crate::games::sudoku::engine::regions::Regions;
use crate::rng::Rng;

/// A border of cells in no region spares every look at a neighbour a test for the edge.
const STRIDE: usize = SIDE + 2;
const OUTSIDE: u8 = u8::MAX;

const TRADES_PER_CELL: u32 = 5;

/// Irregular regions, or `None` if this try came out dull. The cost is added to `work`.
pub(super) fn random(size: u8, rng: &mut Rng, work: &mut u32) -> Option<Regions> {
    let trades = TRADES_PER_CELL * u32::from(size * size);
    let mut jigsaw = Jigsaw::tidy(size, rng);
    (0..trades).for_each(|_| jigsaw.trade(rng));
    *work += 10 * trades;
    (!jigsaw.has_straight_region()).then(|| jigsaw.regions())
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
        Regions::numbered(self.size as u8, |cell| self.region_at[place(cell)])
    }

    /// Whether some region is just a row or a column, which adds nothing to the puzzle.
    fn has_straight_region(&self) -> bool {
        (1..=self.size).any(|line| {
            [(line * STRIDE + 1, 1), (STRIDE + line, STRIDE)].into_iter().any(|(first, step)| {
                (1..self.size).all(|place| self.region_at[first + place * step] == self.region_at[first])
            })
        })
    }

    /// Tries to give a random cell to a neighbouring region, and to take another back from it.
    fn trade(&mut self, rng: &mut Rng) {
        let random = rng.next_u32() as usize;
        let pick = |byte: usize| ((random >> (8 * byte) & 0xFF) * self.size) >> 8;
        let (giver, given_slot, first_slot) = (pick(0), pick(1), pick(2));
        let given = usize::from(self.members[giver][given_slot]);
        let taker = self.region_at[sides(given)[random >> 24 & 3]];
        if taker == OUTSIDE || usize::from(taker) == giver || !self.can_leave(given) {
            return;
        }
        self.region_at[given] = taker;
        let taker = usize::from(taker);
        for slot in (first_slot..self.size).chain(0..first_slot) {
            let taken = usize::from(self.members[taker][slot]);
            let touches_giver = sides(taken).iter().any(|&side| usize::from(self.region_at[side]) == giver);
            if touches_giver && self.can_leave(taken) {
                self.region_at[taken] = giver as u8;
                (self.members[giver][given_slot], self.members[taker][slot]) = (taken as u8, given as u8);
                return;
            }
        }
        self.region_at[given] = giver as u8;
    }

    /// A region stays in one piece without a cell if its cells beside that one join up round the corners.
    fn can_leave(&self, place: usize) -> bool {
        let is_kin = |other: usize| self.region_at[other] == self.region_at[place];
        let [up, right, down, left] = sides(place);
        let starts_piece = |side, corner, next_side| is_kin(side) & !(is_kin(corner) & is_kin(next_side));
        let pieces = [
            starts_piece(up, up + 1, right),
            starts_piece(right, down + 1, down),
            starts_piece(down, down - 1, left),
            starts_piece(left, up - 1, up),
        ];
        pieces.into_iter().map(u32::from).sum::<u32>() == 1
    }
}

/// Clockwise from the top.
fn sides(place: usize) -> [usize; 4] {
    [place - STRIDE, place + 1, place + STRIDE, place - 1]
}
