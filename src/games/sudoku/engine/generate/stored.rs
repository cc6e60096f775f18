//! What a generator turns to when luck is against it.

use crate::games::sudoku::engine::grid::{Cell, Grid, SIDE};
use crate::games::sudoku::engine::puzzle::Puzzle;
use crate::games::sudoku::engine::regions::Regions;
use crate::rng::Rng;

/// Most jigsaws this small hold next to no puzzle of the size's hardest grade. Of all the 22 and 515 shapes
/// there are, apart from turning and mirroring, these gave one soonest when each was tried alone.
#[rustfmt::skip]
static FERTILE_4X4: [[u8; 16]; 6] = [
    *b"AAAABBCCBCCDBDDD", *b"AAAABBBCBDDCDDCC", *b"AAAABBBCDDBCDDCC",
    *b"AAAABBBCDBCCDDDC", *b"AAAABBBCBDCCDDDC", *b"AAABCCABCDBBCDDD",
];
#[rustfmt::skip]
static FERTILE_5X5: [[u8; 25]; 24] = [
    *b"AAAABCCABBCCBBDCEEEDEEDDD", *b"AAABBAABBCDDBCCDEECCDDEEE", *b"AAAABACBBBDCCBEDDCEEDDCEE",
    *b"AAAAABBBCCBBCCDEECDDEEEDD", *b"AAAABACBBBCCBDDCEEDDCEEED", *b"AAABBACABBCCDBECDDDECDEEE",
    *b"AAAABACBBBCCBDDCEEEDCEEDD", *b"AAAABACDBBCCDBBCEDDDCEEEE", *b"AAAABCADBBCCDBECDDBECDEEE",
    *b"AAAABACCBBDCBBEDCCEEDDDEE", *b"AAAABACDBBCCDDBCDDEBCEEEE", *b"AAAAABBBCCBBDCCEEDDCEEEDD",
    *b"AAAABACBBBDCCBEDCCEEDDDEE", *b"AAAABACBBBCCBDDCEDDDCEEEE", *b"AAAABCCABBCDBBECDDEECDDEE",
    *b"AAAABCCABBCDBBECDEEECDDDE", *b"AAAABACBBBCCBDDCDDDECEEEE", *b"AAAABACCBBCCBBDECEDDEEEDD",
    *b"AAAABACCBBCCDBECDDBEDDEEE", *b"AAAABACCCBDDCBBDDCBEDEEEE", *b"AAABBAABBBCCCDDCCEEDEEEDD",
    *b"AAAABACBBBCCDDBCEDDDCEEEE", *b"AAABBAABBBCCCDDEECCDEEEDD", *b"AAAABACCCBDCEBBDCEEBDDDEE",
];

/// A jigsaw that often holds a puzzle of the hardest grade, for the sizes at which few do.
pub(super) fn fertile_jigsaw(size: u8, rng: &mut Rng) -> Option<Regions> {
    let text: &[u8] = match size {
        4 => &FERTILE_4X4[rng.below(FERTILE_4X4.len() as u32) as usize],
        5 => &FERTILE_5X5[rng.below(FERTILE_5X5.len() as u32) as usize],
        _ => return None,
    };
    let origin = random_turn(size, rng);
    Some(Regions::numbered(size, |cell| text[origin(cell).place(size)]))
}

/// Turns or mirrors a puzzle and exchanges its digits, none of which changes its grade.
pub(super) fn disguise(puzzle: &Puzzle, solution: &Grid, rng: &mut Rng) -> (Puzzle, Grid) {
    let size = puzzle.size();
    let mut digit_for: [u8; SIDE + 1] = core::array::from_fn(|digit| digit as u8);
    rng.shuffle(&mut digit_for[1..=usize::from(size)]);
    let origin = random_turn(size, rng);
    let moved = |grid: &Grid| Grid::from_fn(size, |cell| digit_for[usize::from(grid.get(origin(cell)))]);
    let regions = Regions::numbered(size, |cell| puzzle.regions.get(origin(cell)));
    (Puzzle { givens: moved(&puzzle.givens), regions }, moved(solution))
}

/// One of the eight symmetries of the square.
fn random_turn(size: u8, rng: &mut Rng) -> impl Fn(Cell) -> Cell + use<> {
    let [flip_rows, flip_columns, transpose] = [(); 3].map(|()| rng.below(2) == 1);
    move |Cell { row, column }| {
        let row = if flip_rows { size - 1 - row } else { row };
        let column = if flip_columns { size - 1 - column } else { column };
        if transpose { Cell::new(row, column) } else { Cell::new(column, row) }
    }
}
