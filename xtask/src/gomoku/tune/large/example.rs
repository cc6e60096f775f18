//! A position as the large network sees it, with what it should learn there.

use beepcade::gomoku::{LargeProbe, Probe};

use super::super::game::Lesson;

/// Pairs are for the player to move, then for the opponent.
pub(super) struct Example {
    /// Each counted point's cell and rows.
    pub(super) points: Vec<(u16, [[u16; 6]; 2])>,
    /// Each window's first row and its cells.
    pub(super) windows: [Vec<(u16, [u16; 5])>; 2],
    /// The cells of the moves.
    pub(super) moves: Vec<u16>,
    /// Which of the moves the search chose. In a lost position it only puts off the end, and there is none.
    pub(super) best: Option<usize>,
    pub(super) role: usize,
    pub(super) worth: f32,
}

impl Example {
    pub(super) fn new(probe: &Probe<'_>, lesson: &Lesson) -> Self {
        let (stones, mut is_counted) = ([lesson.turn, lesson.turn.opponent()], [false; LargeProbe::CELLS]);
        let (mut points, mut moves) = (Vec::with_capacity(160), Vec::with_capacity(128));
        LargeProbe::for_each_point(probe, |spot, rows| {
            let cell = LargeProbe::cell(spot);
            is_counted[cell] = true;
            let of = |side: usize| std::array::from_fn(|index| rows[index][stones[side] as usize] as u16);
            points.push((cell as u16, [of(0), of(1)]));
        });
        let windows = stones.map(|stone| {
            let mut windows = Vec::with_capacity(96);
            LargeProbe::for_each_window(probe, stone, |kind, cells| {
                let first = LargeProbe::WINDOWS + usize::from(kind) * LargeProbe::ROWS_PER_WINDOW;
                windows.push((first as u16, cells.map(|cell| cell as u16)));
            });
            windows
        });
        LargeProbe::for_each_move(probe, |spot| {
            let cell = LargeProbe::cell(spot);
            if std::mem::take(&mut is_counted[cell]) {
                moves.push(cell as u16);
            }
        });
        let best = moves.iter().position(|&cell| usize::from(cell) == LargeProbe::cell(lesson.best));
        let best = best.filter(|_| !lesson.is_lost);
        Self { points, windows, moves, best, role: LargeProbe::role(probe), worth: lesson.worth }
    }
}
