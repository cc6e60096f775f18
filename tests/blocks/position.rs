//! Positions written as pictures, and handed to the engine in its documented save format.

use beepcade::blocks::{Facing, Mode, Round, Shape};
use beepcade::codec::{Reader, Writer};

use crate::reference::{self, Cell};

#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub(crate) mode: Mode,
    /// From the floor up; `.` is empty.
    pub(crate) stack: Vec<String>,
    pub(crate) shape: Shape,
    pub(crate) facing: Facing,
    /// The bottom left of the square that the piece turns in.
    pub(crate) corner: Cell,
    pub(crate) score: u32,
    pub(crate) rows: u32,
    pub(crate) level: u8,
    pub(crate) streak: u8,
    pub(crate) last_was_hard: bool,
}

impl Position {
    /// `picture` has the top row first. The width of its rows tells the mode.
    pub(crate) fn new(picture: &str, shape: Shape, facing: Facing, corner: Cell) -> Self {
        let stack: Vec<String> = picture.split_whitespace().rev().map(String::from).collect();
        let mode =
            if stack.first().is_some_and(|row| row.len() == 19) { Mode::Classic } else { Mode::Modern };
        Self {
            mode,
            stack,
            shape,
            facing,
            corner,
            score: 0,
            rows: 0,
            level: 1,
            streak: 0,
            last_was_hard: false,
        }
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        let mut bytes = vec![u8::from(self.mode == Mode::Classic)];
        bytes.extend([0; 12]);
        bytes.extend(self.score.to_le_bytes());
        bytes.extend(self.rows.to_le_bytes());
        bytes.extend([self.level, self.streak, self.last_was_hard.into(), 0, 0, self.stack.len() as u8]);
        let code = |cell: &u8| b".IOTSZJL".iter().position(|name| name == cell).unwrap_or(6) as u8;
        for pair in self.stack.iter().flat_map(|row| row.as_bytes().chunks(2)) {
            bytes.push(code(&pair[0]) | pair.get(1).map_or(0, code) << 4);
        }
        let cells = reference::cells(self.shape, self.facing as usize, self.corner);
        let bottom = cells.iter().map(|cell| cell.1).min().unwrap();
        bytes.extend([2, self.shape as u8, self.facing as u8, self.corner.0 as u8, self.corner.1 as u8]);
        bytes.extend([0, 0, 0, 0, 0, 0, bottom as u8, 0]);
        bytes
    }

    pub(crate) fn round(&self) -> Round {
        Round::restore(&mut Reader::new(&self.bytes())).unwrap_or_else(|_| panic!("illegal: {self:#?}"))
    }
}

pub(crate) fn saved(round: &Round) -> Vec<u8> {
    let mut buffer = [0; 332];
    let mut writer = Writer::new(&mut buffer);
    round.save(&mut writer);
    writer.finish().expect("a save fits in its stated size").to_vec()
}

/// The cells of the piece in play, sorted.
pub(crate) fn piece_cells(round: &Round) -> Vec<Cell> {
    let mut cells = round.piece().map_or(vec![], |piece| piece.cells().to_vec());
    cells.sort();
    cells
}

/// The cells at rest, sorted.
pub(crate) fn stack_cells(round: &Round) -> Vec<(Cell, Shape)> {
    let places = (-1..=round.well().width()).flat_map(|x| (-1..32).map(move |y| (x, y)));
    places.filter_map(|(x, y)| Some(((x, y), round.well().get(x, y)?))).collect()
}
