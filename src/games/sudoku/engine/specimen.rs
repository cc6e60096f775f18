//! Puzzles kept in flash: the Classic one, and one of every size and grade for a generator to fall back on.

use super::grid::{Cell, Grid};
use super::logic::Grade;
use super::puzzle::Puzzle;
use super::regions::Regions;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Specimen {
    pub(crate) size: u8,
    /// Givens, regions and solution.
    text: [&'static str; 3],
}

impl Specimen {
    pub(crate) const CLASSIC: Self = Self {
        size: 5,
        text: [".3...14.....12..........4", "AACEEACCCEAACDEBBBDEBBDDD", "2354114235451233145252314"],
    };

    /// There is one for every size and grade that is offered.
    pub(crate) const fn of(size: u8, grade: Grade) -> Option<Self> {
        let text = match (size, grade) {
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
        };
        Some(Self { size, text })
    }

    fn symbol(&self, part: usize, cell: Cell) -> u8 {
        self.text[part].as_bytes()[cell.place(self.size)]
    }

    pub(crate) fn given(&self, cell: Cell) -> u8 {
        self.symbol(0, cell).saturating_sub(b'0')
    }

    pub(crate) fn region(&self, cell: Cell) -> u8 {
        self.symbol(1, cell) - b'A'
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        let givens = Grid::from_fn(self.size, |cell| self.given(cell));
        Puzzle { givens, regions: Regions::numbered(self.size, |cell| self.region(cell)) }
    }

    pub(crate) fn solution(&self) -> Grid {
        Grid::from_fn(self.size, |cell| self.symbol(2, cell) - b'0')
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
