//! The openings of a match: those of a file, and then random level ones.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use beepcade::Rng;
use beepcade::gomoku::Board;

use crate::gomoku::openings::{self, Balance};

pub(super) const LEVEL: Balance = Balance { nodes: 20_000, within: 100 };
const MAX_BYTES: u64 = 1 << 20;

pub(super) struct Book {
    empty: Board,
    given: Vec<Board>,
    seed: u64,
}

impl Book {
    pub(super) fn new(empty: Board, file: Option<&Path>, symmetries: u8, seed: u64) -> Result<Self> {
        let listed = match file {
            Some(path) => read(path, &empty).with_context(|| path.display().to_string())?,
            None => Vec::new(),
        };
        let given = (0..usize::from(symmetries))
            .flat_map(|symmetry| listed.iter().map(move |opening| openings::turned(opening, symmetry)))
            .collect::<Result<_>>()?;
        Ok(Self { empty, given, seed })
    }

    /// The opening of that `pair` of games, and what varies them. Neither depends on any other pair.
    pub(super) fn opening(&self, pair: u32, workspace: &mut [u32]) -> Result<(Board, Rng)> {
        let mut rng = Rng::stream(self.seed, pair);
        let opening = match self.given.get(pair as usize) {
            Some(opening) => opening.clone(),
            None => openings::random(&self.empty, LEVEL, &mut rng, workspace)?,
        };
        Ok((opening, rng))
    }
}

/// As a line of a file of openings, with nothing that c-gomoku-cli would refuse.
pub(super) fn line(opening: &Board) -> String {
    let offset = |coordinate: u8| i16::from(coordinate) - i16::from(opening.size() / 2);
    let moves = opening.moves().map(|spot| format!("{},{}", offset(spot.x), offset(spot.y)));
    moves.collect::<Vec<_>>().join(", ") + "\n"
}

fn read(path: &Path, empty: &Board) -> Result<Vec<Board>> {
    let (mut bytes, is_piped) = (Vec::new(), path.as_os_str() == "-");
    let source: Box<dyn Read> =
        if is_piped { Box::new(std::io::stdin()) } else { Box::new(File::open(path)?) };
    ensure!(source.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 <= MAX_BYTES, "it is over 1 MB");
    openings::parse(&decode(&bytes), empty)
}

/// UTF-8, or the UTF-16 that Windows editors write.
fn decode(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    String::from_utf16_lossy(&bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>())
}
