//! The order in which shapes arrive.

use super::{Mode, Shape};
use crate::codec::{Invalid, Reader, Writer};
use crate::rng::Rng;

const PREVIEW: usize = 5;

/// The shapes still to come. They all follow from the seed and the number dealt.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Queue {
    seed: u64,
    dealt: u32,
    mode: Mode,
    upcoming: [Shape; PREVIEW],
}

impl Queue {
    pub(super) fn new(mode: Mode, seed: u64, dealt: u32) -> Self {
        let upcoming = core::array::from_fn(|ahead| shape_at(mode, seed, dealt.wrapping_add(ahead as u32)));
        Self { seed, dealt, mode, upcoming }
    }

    pub(super) fn upcoming(&self) -> &[Shape] {
        &self.upcoming
    }

    pub(super) fn deal(&mut self) -> Shape {
        let [shape, second, third, fourth, fifth] = self.upcoming;
        let sixth = shape_at(self.mode, self.seed, self.dealt.wrapping_add(PREVIEW as u32));
        self.upcoming = [second, third, fourth, fifth, sixth];
        self.dealt = self.dealt.wrapping_add(1);
        shape
    }

    pub(super) fn save(&self, writer: &mut Writer<'_>) {
        writer.u64(self.seed);
        writer.u32(self.dealt);
    }

    pub(super) fn read(&mut self, mode: Mode, reader: &mut Reader<'_>) -> Result<(), Invalid> {
        *self = Self::new(mode, reader.u64()?, reader.u32()?);
        Ok(())
    }
}

fn shape_at(mode: Mode, seed: u64, index: u32) -> Shape {
    match mode {
        Mode::Modern => {
            let mut bag = Shape::ALL;
            Rng::stream(seed, index / 7).shuffle(&mut bag);
            bag[(index % 7) as usize]
        }
        Mode::Classic => Shape::ALL[Rng::stream(seed, index).below(7) as usize],
    }
}
