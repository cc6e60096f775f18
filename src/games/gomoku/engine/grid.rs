//! Stones on a square board, with no history and no turn.

use super::rules::{Five, PlaceError, Rule, Spot, Stone};

pub(super) const MAX_SIZE: usize = 20;

/// One bit a point for each colour.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Grid {
    rows: [[u32; MAX_SIZE]; 2],
    size: u8,
}

/// The eleven points of a line centred on one point, as one colour sees them. Bit 5 is the centre.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) own: u32,
    pub(super) empty: u32,
}

impl Window {
    pub(super) const REACH: i8 = 5;
    pub(super) const CENTRE: u32 = 1 << Self::REACH;
}

impl Grid {
    pub(super) const fn new(size: u8) -> Self {
        Self { rows: [[0; MAX_SIZE]; 2], size }
    }

    pub(super) const fn size(&self) -> u8 {
        self.size
    }

    pub(super) const fn contains(&self, spot: Spot) -> bool {
        spot.x < self.size && spot.y < self.size
    }

    /// Row by row.
    pub(super) fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let size = self.size;
        core::iter::successors(Some(Spot::new(0, 0)), move |spot| {
            let next =
                if spot.x + 1 < size { Spot::new(spot.x + 1, spot.y) } else { Spot::new(0, spot.y + 1) };
            (next.y < size).then_some(next)
        })
    }

    /// Numbers that differ between any two grids.
    pub(super) fn words(&self) -> impl Iterator<Item = u32> {
        self.rows.as_flattened().iter().copied().chain([self.size.into()])
    }

    #[cfg(feature = "gomoku-large")]
    pub(super) fn stones(&self) -> u32 {
        self.rows.as_flattened().iter().map(|row| row.count_ones()).sum()
    }

    fn holds(&self, spot: Spot, stone: Stone) -> bool {
        self.contains(spot) && self.rows[stone as usize][usize::from(spot.y)] >> spot.x & 1 != 0
    }

    pub(super) fn get(&self, spot: Spot) -> Option<Stone> {
        if self.holds(spot, Stone::Black) {
            Some(Stone::Black)
        } else {
            self.holds(spot, Stone::White).then_some(Stone::White)
        }
    }

    pub(super) fn is_free(&self, spot: Spot) -> bool {
        self.contains(spot) && self.get(spot).is_none()
    }

    pub(super) fn check_free(&self, spot: Spot) -> Result<(), PlaceError> {
        match self.get(spot) {
            _ if !self.contains(spot) => Err(PlaceError::OffBoard),
            Some(_) => Err(PlaceError::Occupied),
            None => Ok(()),
        }
    }

    /// Puts a stone on a free point, or takes it off again.
    pub(super) fn toggle(&mut self, spot: Spot, stone: Stone) {
        self.rows[stone as usize][usize::from(spot.y)] ^= 1 << spot.x;
    }

    /// Whether `stone` stands within two points of `spot`, as it must for a move there to make a three.
    pub(super) fn is_near(&self, spot: Spot, stone: Stone) -> bool {
        let y = usize::from(spot.y);
        let rows = &self.rows[stone as usize][y.saturating_sub(2)..(y + 3).min(MAX_SIZE)];
        rows.iter().fold(0, |all, row| all | row) << 2 >> spot.x & 0b11111 != 0
    }

    /// The line through `spot` with `stone` standing on it.
    pub(super) fn window(&self, spot: Spot, direction: usize, stone: Stone) -> Window {
        let (own_rows, other_rows) = (&self.rows[stone as usize], &self.rows[stone.opponent() as usize]);
        let (mut own, mut free_of_other) = (0, 0);
        for steps in (-Window::REACH..=Window::REACH).rev() {
            let point = spot.along(direction, steps);
            (own, free_of_other) = (own << 1, free_of_other << 1);
            if self.contains(point) {
                own |= own_rows[usize::from(point.y)] >> point.x & 1;
                free_of_other |= !other_rows[usize::from(point.y)] >> point.x & 1;
            }
        }
        own |= Window::CENTRE;
        Window { own, empty: free_of_other & !own }
    }

    /// The winning line that `stone` makes, or would make, at `spot`.
    pub(super) fn five(&self, spot: Spot, stone: Stone, rule: Rule) -> Option<Five> {
        for direction in 0..4 {
            let run = |sign: i8| {
                let mut count = 0;
                while self.holds(spot.along(direction, sign * (count + 1)), stone) {
                    count += 1;
                }
                count
            };
            let behind = run(-1);
            let length = (behind + 1 + run(1)) as u8;
            if length == 5 || length > 5 && rule.overline_wins(stone) {
                return Some(Five {
                    first: spot.along(direction, -behind),
                    direction: direction as u8,
                    length,
                });
            }
        }
        None
    }
}
