//! Boards for the tests: drawn as pictures, or played at random.

use beepcade::Rng;
use beepcade::gomoku::{Board, Limits, Rule, Search, Spot};
use proptest::prelude::*;

/// A 15x15 board with `picture` at its top left and black (`X`) to move. Returns the point marked `*` too.
///
/// Harmless stones along the bottom make up the number of the side that has fewer.
pub(crate) fn drawn(rule: Rule, picture: &str) -> (Board, Spot) {
    let marked = |mark| {
        let rows = picture.split_whitespace().zip(0..);
        rows.flat_map(|(row, y)| {
            row.chars().zip(0..).filter(move |&(c, _)| c == mark).map(move |(_, x)| Spot::new(x, y))
        })
        .collect::<Vec<_>>()
    };
    let (mut black, mut white) = (marked('X'), marked('O'));
    let spare =
        (0..15).map(|index| Spot::new(index, 14 - index % 3 * 2 - index % 2 * (index % 3 == 0) as u8));
    let (missing, fewer) =
        (black.len().abs_diff(white.len()), if black.len() < white.len() { &mut black } else { &mut white });
    fewer.extend(spare.take(missing));
    (in_a_legal_order(15, rule, black, &white), marked('*').first().copied().unwrap_or_default())
}

pub(crate) fn in_a_legal_order(size: u8, rule: Rule, mut black: Vec<Spot>, white: &[Spot]) -> Board {
    let mut rng = Rng::new(0);
    let attempt = |_| {
        rng.shuffle(&mut black);
        let mut board = Board::new(size, rule).unwrap();
        let mut moves =
            black.iter().zip(white).flat_map(|(black, white)| [black, white]).chain(black.get(white.len()));
        moves.all(|&spot| board.place(spot).is_ok()).then_some(board)
    };
    (0..1000).find_map(attempt).expect("the stones can be played in some order")
}

/// A random move: mostly in line with an earlier stone of the same colour, so that rows come up often.
pub(crate) fn clustered_move(board: &Board, rng: &mut Rng) -> Spot {
    let own: Vec<Spot> = board.moves().skip(board.turn() as usize).step_by(2).collect();
    loop {
        let anywhere = Spot::new(rng.below(board.size().into()) as u8, rng.below(board.size().into()) as u8);
        let spot = own.get(rng.below(own.len() as u32 * 9 / 8 + 1) as usize).map_or(anywhere, |stone| {
            let steps = 1 + rng.below(2) as i8;
            let mut shift = |coordinate: u8| coordinate.wrapping_add_signed(steps * (rng.below(3) as i8 - 1));
            Spot::new(shift(stone.x), shift(stone.y))
        });
        if board.check(spot).is_ok() {
            return spot;
        }
    }
}

/// An unfinished game of about `moves` moves.
pub(crate) fn random_game(size: u8, rule: Rule, moves: usize, rng: &mut Rng) -> Board {
    let mut board = Board::new(size, rule).unwrap();
    for _ in 0..moves {
        board.place(clustered_move(&board, rng)).unwrap();
        if board.outcome().is_some() {
            board.undo();
        }
    }
    board
}

pub(crate) fn any_rule() -> impl Strategy<Value = Rule> {
    prop::sample::select(Rule::ALL)
}

/// Any size, any rule, and from empty to nearly full.
pub(crate) fn any_game() -> impl Strategy<Value = Board> {
    let moves = prop_oneof![4 => 0..16_usize, 4 => 16..50_usize, 1 => 50..500_usize];
    (5..=20_u8, any_rule(), moves, any::<u64>())
        .prop_map(|(size, rule, moves, seed)| random_game(size, rule, moves, &mut Rng::new(seed)))
}

/// Runs a whole search in a workspace full of rubbish.
pub(crate) fn think(board: &Board, limits: impl Into<Limits>, seed: u64) -> (Spot, Search) {
    let mut search = Search::new(board, limits, seed);
    let spot = search.run(&mut vec![0xdead_beef; beepcade::WORKSPACE_WORDS], u32::MAX).unwrap().unwrap();
    (spot, search)
}
