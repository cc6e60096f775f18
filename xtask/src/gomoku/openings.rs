//! Positions to start games from. Black wins an empty freestyle board by force, so a fair game needs one.

use anyhow::{Context, Result, anyhow, bail, ensure};
use beepcade::Rng;
use beepcade::gomoku::{Board, Limits, Spot};

/// How hard to look at a random opening, and how level it must then be.
#[derive(Clone, Copy)]
pub(super) struct Balance {
    pub(super) nodes: u32,
    pub(super) within: i16,
}

/// Scatters a few stones over some part of the `empty` board until they make a level game.
pub(super) fn random(empty: &Board, balance: Balance, rng: &mut Rng, workspace: &mut [u32]) -> Result<Board> {
    random_by(empty, balance, rng, |board, limits| {
        let (_, search) = super::think(board, limits, 0, workspace)?;
        Ok((search.nodes() > 0).then_some(search.score()))
    })
}

/// The same by any engine's `score`, of which a forced move has none.
pub(super) fn random_by(
    empty: &Board,
    balance: Balance,
    rng: &mut Rng,
    mut score: impl FnMut(&Board, Limits) -> Result<Option<i16>>,
) -> Result<Board> {
    let size = u32::from(empty.size());
    // A quick look turns most candidates away.
    let quick = Balance { nodes: balance.nodes / 16, within: balance.within + 100 };
    loop {
        let span = (3 + rng.below(8)).min(size);
        let (left, top) = (rng.below(size - span + 1), rng.below(size - span + 1));
        let mut board = empty.clone();
        for _ in 0..3 + rng.below(7) {
            // A point that is taken or forbidden just makes the opening shorter.
            _ = board.place(Spot::new((left + rng.below(span)) as u8, (top + rng.below(span)) as u8));
        }
        let mut is_level = |Balance { nodes, within }| {
            // A limit of depth that is never reached gives the search all the nodes, and the solver none.
            let score = score(&board, Limits::NONE.with_depth(120).with_nodes(nodes))?;
            anyhow::Ok(score.is_some_and(|score| score.abs() <= within))
        };
        if board.outcome().is_none() && is_level(quick)? && is_level(balance)? {
            return Ok(board);
        }
    }
}

/// Reads Gomocup's format: an opening a line, as `x,y` offsets from the centre, black first.
pub(super) fn parse(text: &str, empty: &Board) -> Result<Vec<Board>> {
    let lines = text.trim_start_matches('\u{feff}').split('\n').zip(1..);
    let lines = lines.flat_map(|(line, number)| line.split('\r').map(move |line| (line, number)));
    let mut openings = Vec::new();
    for (line, number) in lines {
        let moves = line.split('#').next().unwrap_or_default();
        let fields: Vec<&str> = moves
            .split(|c: char| c.is_whitespace() || ",;\"".contains(c))
            .filter(|field| !field.is_empty())
            .collect();
        if !fields.is_empty() {
            openings.push(parse_moves(&fields, empty).with_context(|| format!("line {number}"))?);
        }
    }
    ensure!(!openings.is_empty(), "there is no opening in it");
    Ok(openings)
}

fn parse_moves(fields: &[&str], empty: &Board) -> Result<Board> {
    let mut board = empty.clone();
    let coordinate = |field: &str| {
        let offset: i16 =
            field.replace('\u{2212}', "-").parse().map_err(|_| anyhow!("`{field}` is not an offset"))?;
        anyhow::Ok(u8::try_from(offset.saturating_add((empty.size() / 2).into())).unwrap_or(u8::MAX))
    };
    for pair in fields.chunks(2) {
        let x = coordinate(pair[0])?;
        let Some(y) = pair.get(1) else {
            bail!("the last move has an x but no y");
        };
        board.place(Spot::new(x, coordinate(y)?)).with_context(|| format!("move {}", pair.join(",")))?;
    }
    ensure!(board.outcome().is_none(), "the game is already over");
    Ok(board)
}

/// The opening under one of the board's eight symmetries; 0 leaves it as it is.
pub(super) fn turned(opening: &Board, symmetry: usize) -> Result<Board> {
    let mut board = Board::new(opening.size(), opening.rule())?;
    let mirror =
        |coordinate, bit| if symmetry & bit == 0 { coordinate } else { opening.size() - 1 - coordinate };
    for Spot { x, y } in opening.moves() {
        let (x, y) = (mirror(x, 1), mirror(y, 2));
        board.place(if symmetry & 4 == 0 { Spot::new(x, y) } else { Spot::new(y, x) })?;
    }
    Ok(board)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_file_as_people_save_it_reads_like_a_clean_one() {
        let clean = parse("0,0, -1,2\n7,-7\n", &Board::default()).unwrap();
        assert_eq!(clean[0].moves().collect::<Vec<_>>(), [Spot::new(7, 7), Spot::new(6, 9)]);
        for text in ["\u{feff}# mine\r\n0, 0 ; -1,2,\r\n\r\n+7\t-7 # corner", "0,0,-1,2\r7,\u{2212}7"] {
            assert_eq!(parse(text, &Board::default()).unwrap(), clean, "{text:?}");
        }
    }

    #[test]
    fn a_bad_file_is_refused_with_its_line_and_cause() {
        for (text, message) in [
            ("0,0\n0,0, 0,0", "line 2: move 0,0: the point is occupied"),
            ("-8,0", "line 1: move -8,0: the point is off the board"),
            ("1,1, 2", "line 1: the last move has an x but no y"),
            ("h8", "line 1: `h8` is not an offset"),
            ("# none\n", "there is no opening in it"),
        ] {
            assert_eq!(format!("{:#}", parse(text, &Board::default()).unwrap_err()), message);
        }
    }

    #[test]
    fn the_eight_symmetries_differ() {
        let opening = &parse("1,2", &Board::default()).unwrap()[0];
        assert_eq!(
            (0..8).map(|symmetry| turned(opening, symmetry).unwrap()).collect::<HashSet<_>>().len(),
            8
        );
    }
}
