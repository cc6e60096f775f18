//! What a generator turns to when luck is against it.

use super::super::grid::{Cell, Grid, SIDE};
use super::super::logic::Grade;
use super::super::puzzle::Puzzle;
use super::super::regions::Regions;
use crate::Rng;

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

/// Givens, regions and solution.
const fn text(size: u8, grade: Grade) -> Option<[&'static str; 3]> {
    Some(match (size, grade) {
        (4, Grade::Easy) => [".4......13.4..4.", "ABBBAABCADCCDDDC", "3412423113242143"],
        (4, Grade::Medium) => ["4...2..1......2.", "ABBCABCCABDCADDD", "4213234114323124"],
        (5, Grade::Easy) => {
            [".......5.3...5.4.2.1.3.2.", "ABBCCABBCCAABDCEAEDDEEEDD", "3241521543143524523153124"]
        }
        (5, Grade::Medium) => {
            [".........3...5...2.1.3...", "ABBCCABBCCAABDCEAEDDEEEDD", "3241521543143524523153124"]
        }
        (5, Grade::Hard) => {
            ["......2.......3..1....4..", "AAABBABBBCADDDCDDECCEEEEC", "1324552314415233415225431"]
        }
        (6, Grade::Easy) => [
            "..3.6...64.1........5....5.1..2146..",
            "AABBCCAAABCCABBBCCDEEFFFDDEEFFDDDEEF",
            "123564536421461253645312352146214635",
        ],
        (6, Grade::Medium) => [
            "..3.6...64.1........5....5.1..2.....",
            "AABBCCAAABCCABBBCCDEEFFFDDEEFFDDDEEF",
            "123564536421461253645312352146214635",
        ],
        (6, Grade::Hard) => [
            "..3.6....4.1........5....5.1..2.....",
            "AABBCCAAABCCABBBCCDEEFFFDDEEFFDDDEEF",
            "123564536421461253645312352146214635",
        ],
        (7, Grade::Easy) => [
            "..3......4..2.1.5....7.2.4.1.7..6....64.......243",
            "AAAAABBCDDAABBCDDEEBBCDDEEEBCDEEFFFCCGFFFFCGGGGGG",
            "2436175314752616527347325461471365252643176571243",
        ],
        (7, Grade::Medium) => [
            "............2.1.5....7...4.1.7..6.............24.",
            "AAAAABBCDDAABBCDDEEBBCDDEEEBCDEEFFFCCGFFFFCGGGGGG",
            "2436175314752616527347325461471365252643176571243",
        ],
        (7, Grade::Hard) => [
            ".2.4......7........4....6.......1...1.3...63.....",
            "AAABBCCADDBBBCAADBCCCEADBFFCEGDDDFFEGGGGFFEEEEGGF",
            "1264537564732137512462436715457216371236546315472",
        ],
        (8, Grade::Easy) => [
            "7..5......6.15.......3..2.....6...3.521.135.8.......3.8.6...41..",
            "ABBCDDDDAABCCDDDAABECCCDABBEEECCABBEEEFFAGGHHEFFGGGHHFFFGGGHHHHF",
            "7285643134681527564123782513786487345216135786424126378568724153",
        ],
        (8, Grade::Medium) => [
            "7.........6.15..........2.....6...3.52...35.8.......3.8.6.......",
            "ABBCDDDDAABCCDDDAABECCCDABBEEECCABBEEEFFAGGHHEFFGGGHHFFFGGGHHHHF",
            "7285643134681527564123782513786487345216135786424126378568724153",
        ],
        (8, Grade::Hard) => [
            "7..5......6.15.......3............3.52..135.8.......3...6....1..",
            "ABBCDDDDAABCCDDDAABECCCDABBEEECCABBEEEFFAGGHHEFFGGGHHFFFGGGHHHHF",
            "7285643134681527564123782513786487345216135786424126378568724153",
        ],
        (9, Grade::Easy) => [
            "23.......59....4........3..6...2.....4...2..6.1.....6...7698.4.1...4..7942..63..8",
            "AABBBBBBBAAAACCCBBAAACCDCCDEEECFDDCDEEEFFDDDDEEEFFFFFGHHHIIIIFGHHHIIIIGGHHHIGGGGG",
            "238451697591876423764219385673924851945182736812537964357698142186345279429763518",
        ],
        (9, Grade::Medium) => [
            "23.......5.....4........3..6...2.........2..6.1.....6.....98.4.1...4..7.42..6...8",
            "AABBBBBBBAAAACCCBBAAACCDCCDEEECFDDCDEEEFFDDDDEEEFFFFFGHHHIIIIFGHHHIIIIGGHHHIGGGGG",
            "238451697591876423764219385673924851945182736812537964357698142186345279429763518",
        ],
        (9, Grade::Hard) => [
            "23.......5.....4........3..6...2.........2..6.1.....6...7.98.4.1...4...942..6...8",
            "AABBBBBBBAAAACCCBBAAACCDCCDEEECFDDCDEEEFFDDDDEEEFFFFFGHHHIIIIFGHHHIIIIGGHHHIGGGGG",
            "238451697591876423764219385673924851945182736812537964357698142186345279429763518",
        ],
        _ => return None,
    })
}

fn symbol(text: &[u8], size: u8, cell: Cell) -> u8 {
    text[usize::from(cell.row * size + cell.column)]
}

/// The puzzle to fall back on and its solution, for every size and grade that is offered.
pub(super) fn puzzle(size: u8, grade: Grade) -> Option<(Puzzle, Grid)> {
    let [givens, regions, solution] = text(size, grade)?.map(str::as_bytes);
    let grid = |text| Grid::from_fn(size, |cell| symbol(text, size, cell).saturating_sub(b'0'));
    let regions = Regions::numbered(size, |cell| symbol(regions, size, cell));
    Some((Puzzle { givens: grid(givens), regions }, grid(solution)))
}

/// A jigsaw that often holds a puzzle of the hardest grade, for the sizes at which few do.
pub(super) fn fertile_jigsaw(size: u8, rng: &mut Rng) -> Option<Regions> {
    let text: &[u8] = match size {
        4 => &FERTILE_4X4[rng.below(FERTILE_4X4.len() as u32) as usize],
        5 => &FERTILE_5X5[rng.below(FERTILE_5X5.len() as u32) as usize],
        _ => return None,
    };
    let origin = random_turn(size, rng);
    Some(Regions::numbered(size, |cell| symbol(text, size, origin(cell))))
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
        if transpose { Cell::new(column, row) } else { Cell::new(row, column) }
    }
}
