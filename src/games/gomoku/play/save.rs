//! A game as bytes. `docs/formats.md` gives the layout.

use super::{Play, Thought};
use crate::codec::{Invalid, Reader, Writer, ensure};
use crate::games::gomoku::engine::Spot;
use crate::games::gomoku::options::Options;
use crate::games::shared::GridCursor;

const NO_HINT: u8 = 0;
const HINT_SOUGHT: u8 = 1;
const HINT_SHOWN: u8 = 2;

/// A point's number takes nine bits, so one byte holds the top bits of this many.
const GROUP: usize = 8;

impl Play {
    pub(in crate::games::gomoku) fn save(&self, writer: &mut Writer<'_>) {
        writer.u64(self.seed);
        self.cursor.save(writer);
        writer.bool(self.is_aided);
        writer.u8(self.stone_age);
        self.save_moves(writer);
        match self.hint() {
            Some(spot) => writer.bytes(&[HINT_SHOWN, spot.x, spot.y]),
            None if self.is_pondering() && !self.is_computers_turn() => writer.u8(HINT_SOUGHT),
            None => writer.u8(NO_HINT),
        }
    }

    fn save_moves(&self, writer: &mut Writer<'_>) {
        let size = u16::from(self.board.size());
        let mut numbers = self.board.moves().map(|spot| u16::from(spot.y) * size + u16::from(spot.x));
        writer.u16(numbers.len() as u16);
        while numbers.len() > 0 {
            let mut top_bits = 0;
            for (place, number) in numbers.by_ref().take(GROUP).enumerate() {
                let [low_byte, top_bit] = number.to_le_bytes();
                writer.u8(low_byte);
                top_bits |= top_bit << place;
            }
            writer.u8(top_bits);
        }
    }

    /// Bytes that are refused leave a new game.
    pub(in crate::games::gomoku) fn restore(
        &mut self,
        options: Options,
        reader: &mut Reader<'_>,
    ) -> Result<(), Invalid> {
        self.read(options, reader).inspect_err(|_| self.start(options, 0))
    }

    fn read(&mut self, options: Options, reader: &mut Reader<'_>) -> Result<(), Invalid> {
        self.start(options, reader.u64()?);
        self.cursor = GridCursor::restore(reader, options.size)?;
        self.is_aided = reader.bool()?;
        self.stone_age = reader.u8()?;
        self.replay_moves(reader)?;
        self.begin_turn();

        let hint = reader.below(HINT_SHOWN + 1)?;
        ensure(hint == NO_HINT || (self.is_aided && !self.is_over() && !self.is_computers_turn()))?;
        if hint == HINT_SOUGHT {
            self.seek_hint();
        } else if hint == HINT_SHOWN {
            let spot = Spot::new(reader.u8()?, reader.u8()?);
            ensure(self.board.check(spot).is_ok())?;
            self.thought = Thought::Hinted(spot);
        }
        Ok(())
    }

    /// The board judges each move again, so no illegal position can come of it.
    fn replay_moves(&mut self, reader: &mut Reader<'_>) -> Result<(), Invalid> {
        let size = u16::from(self.board.size());
        let count = usize::from(reader.u16()?);
        for first in (0..count).step_by(GROUP) {
            let low_bytes = reader.bytes(GROUP.min(count - first))?;
            let top_bits = reader.u8()?;
            ensure(u16::from(top_bits) >> low_bytes.len() == 0)?;
            for (place, &low_byte) in low_bytes.iter().enumerate() {
                let number = u16::from_le_bytes([low_byte, top_bits >> place & 1]);
                let spot = Spot::new((number % size) as u8, (number / size) as u8);
                self.board.place(spot).map_err(|_| Invalid)?;
            }
        }
        Ok(())
    }
}
