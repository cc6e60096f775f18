//! Puzzles kept in flash: the Classic one, and one of every size and grade for a generator to fall back on.

use super::grid::{Cell, Grid};
use super::logic::Grade;
use super::puzzle::Puzzle;
use super::regions::Regions;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Specimen {
    pub(crate) size: u8,
    /// A byte for each cell, row by row, as [`pack`] makes it.
    cells: &'static [u8],
}

const GIVEN: u8 = 0x80;

/// A cell's byte is [`GIVEN`] or 0, plus 10 x its region, plus its digit in the solution.
const fn pack<const N: usize>([givens, regions, solution]: [&[u8; N]; 3]) -> [u8; N] {
    let (mut cells, mut place) = ([0; N], 0);
    while place < N {
        let given = if givens[place] == solution[place] { GIVEN } else { 0 };
        cells[place] = given + 10 * (regions[place] - b'A') + (solution[place] - b'0');
        place += 1;
    }
    cells
}

impl Specimen {
    pub(crate) const CLASSIC: Self = Self {
        size: 5,
        cells: &const {
            pack([b".3...14.....12..........4", b"AACEEACCCEAACDEBBBDEBBDDD", b"2354114235451233145252314"])
        },
    };

    /// There is one for every size and grade that is offered.
    pub(crate) const fn of(size: u8, grade: Grade) -> Option<Self> {
        let cells: &[u8] = match (size, grade) {
            (4, Grade::Easy) => {
                &const { pack([b".4......13.4..4.", b"ABBBAABCADCCDDDC", b"3412423113242143"]) }
            }
            (4, Grade::Medium) => {
                &const { pack([b"4...2..1......2.", b"ABBCABCCABDCADDD", b"4213234114323124"]) }
            }
            (5, Grade::Easy) => {
                &const {
                    pack([
                        b".......5.3...5.4.2.1.3.2.",
                        b"ABBCCABBCCAABDCEAEDDEEEDD",
                        b"3241521543143524523153124",
                    ])
                }
            }
            (5, Grade::Medium) => {
                &const {
                    pack([
                        b".........3...5...2.1.3...",
                        b"ABBCCABBCCAABDCEAEDDEEEDD",
                        b"3241521543143524523153124",
                    ])
                }
            }
            (5, Grade::Hard) => {
                &const {
                    pack([
                        b"......2.......3..1....4..",
                        b"AAABBABBBCADDDCDDECCEEEEC",
                        b"1324552314415233415225431",
                    ])
                }
            }
            (6, Grade::Easy) => {
                &const {
                    pack([
                        b"..3.6...64.1........5....5.1..2146..",
                        b"AABBCCAAABCCABBBCCDEEFFFDDEEFFDDDEEF",
                        b"123564536421461253645312352146214635",
                    ])
                }
            }
            (6, Grade::Medium) => {
                &const {
                    pack([
                        b"..3.6...64.1........5....5.1..2.....",
                        b"AABBCCAAABCCABBBCCDEEFFFDDEEFFDDDEEF",
                        b"123564536421461253645312352146214635",
                    ])
                }
            }
            (6, Grade::Hard) => {
                &const {
                    pack([
                        b"..3.6....4.1........5....5.1..2.....",
                        b"AABBCCAAABCCABBBCCDEEFFFDDEEFFDDDEEF",
                        b"123564536421461253645312352146214635",
                    ])
                }
            }
            (7, Grade::Easy) => {
                &const {
                    pack([
                        b"..3......4..2.1.5....7.2.4.1.7..6....64.......243",
                        b"AAAAABBCDDAABBCDDEEBBCDDEEEBCDEEFFFCCGFFFFCGGGGGG",
                        b"2436175314752616527347325461471365252643176571243",
                    ])
                }
            }
            (7, Grade::Medium) => {
                &const {
                    pack([
                        b"............2.1.5....7...4.1.7..6.............24.",
                        b"AAAAABBCDDAABBCDDEEBBCDDEEEBCDEEFFFCCGFFFFCGGGGGG",
                        b"2436175314752616527347325461471365252643176571243",
                    ])
                }
            }
            (7, Grade::Hard) => {
                &const {
                    pack([
                        b".2.4......7........4....6.......1...1.3...63.....",
                        b"AAABBCCADDBBBCAADBCCCEADBFFCEGDDDFFEGGGGFFEEEEGGF",
                        b"1264537564732137512462436715457216371236546315472",
                    ])
                }
            }
            (8, Grade::Easy) => {
                &const {
                    pack([
                        b"7..5......6.15.......3..2.....6...3.521.135.8.......3.8.6...41..",
                        b"ABBCDDDDAABCCDDDAABECCCDABBEEECCABBEEEFFAGGHHEFFGGGHHFFFGGGHHHHF",
                        b"7285643134681527564123782513786487345216135786424126378568724153",
                    ])
                }
            }
            (8, Grade::Medium) => {
                &const {
                    pack([
                        b"7.........6.15..........2.....6...3.52...35.8.......3.8.6.......",
                        b"ABBCDDDDAABCCDDDAABECCCDABBEEECCABBEEEFFAGGHHEFFGGGHHFFFGGGHHHHF",
                        b"7285643134681527564123782513786487345216135786424126378568724153",
                    ])
                }
            }
            (8, Grade::Hard) => {
                &const {
                    pack([
                        b"7..5......6.15.......3............3.52..135.8.......3...6....1..",
                        b"ABBCDDDDAABCCDDDAABECCCDABBEEECCABBEEEFFAGGHHEFFGGGHHFFFGGGHHHHF",
                        b"7285643134681527564123782513786487345216135786424126378568724153",
                    ])
                }
            }
            (9, Grade::Easy) => {
                &const {
                    pack([
                        b"23.......59....4........3..6...2.....4...2..6.1.....6...7698.4.1...4..7942..63..8",
                        b"AABBBBBBBAAAACCCBBAAACCDCCDEEECFDDCDEEEFFDDDDEEEFFFFFGHHHIIIIFGHHHIIIIGGHHHIGGGGG",
                        b"238451697591876423764219385673924851945182736812537964357698142186345279429763518",
                    ])
                }
            }
            (9, Grade::Medium) => {
                &const {
                    pack([
                        b"23.......5.....4........3..6...2.........2..6.1.....6.....98.4.1...4..7.42..6...8",
                        b"AABBBBBBBAAAACCCBBAAACCDCCDEEECFDDCDEEEFFDDDDEEEFFFFFGHHHIIIIFGHHHIIIIGGHHHIGGGGG",
                        b"238451697591876423764219385673924851945182736812537964357698142186345279429763518",
                    ])
                }
            }
            (9, Grade::Hard) => {
                &const {
                    pack([
                        b"23.......5.....4........3..6...2.........2..6.1.....6...7.98.4.1...4...942..6...8",
                        b"AABBBBBBBAAAACCCBBAAACCDCCDEEECFDDCDEEEFFDDDDEEEFFFFFGHHHIIIIFGHHHIIIIGGHHHIGGGGG",
                        b"238451697591876423764219385673924851945182736812537964357698142186345279429763518",
                    ])
                }
            }
            _ => return None,
        };
        Some(Self { size, cells })
    }

    fn packed(&self, cell: Cell) -> u8 {
        self.cells[cell.place(self.size)]
    }

    pub(super) fn answer(&self, cell: Cell) -> u8 {
        (self.packed(cell) & !GIVEN) % 10
    }

    pub(crate) fn given(&self, cell: Cell) -> u8 {
        if self.packed(cell) & GIVEN == 0 { 0 } else { self.answer(cell) }
    }

    pub(crate) fn region(&self, cell: Cell) -> u8 {
        (self.packed(cell) & !GIVEN) / 10
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        let givens = Grid::from_fn(self.size, &mut |cell| self.given(cell));
        Puzzle { givens, regions: Regions::numbered(self.size, &|cell| self.region(cell)) }
    }

    pub(crate) fn solution(&self) -> Grid {
        Grid::from_fn(self.size, &mut |cell| self.answer(cell))
    }
}

#[cfg(test)]
mod tests {
    use super::super::WORKSPACE_WORDS;
    use super::{Grade, Specimen};

    #[test]
    fn there_is_a_true_specimen_of_exactly_what_is_offered() {
        for size in 0..12 {
            for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
                let specimen = Specimen::of(size, grade);
                assert_eq!(specimen.is_some(), Grade::offered(size).contains(&grade));
                if let Some(specimen) = specimen {
                    assert!(specimen.puzzle().is_solved_by(&specimen.solution()));
                    assert_eq!(specimen.puzzle().grade(&mut [0; WORKSPACE_WORDS]).unwrap(), Some(grade));
                }
            }
        }
    }
}
