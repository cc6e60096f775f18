//! The rules again, as plainly as possible: real numbers of pixels, and places counted from the start.

use beepcade::runner::{Action, Mode, ObstacleKind, Run, UNITS_PER_PIXEL};

pub(crate) fn in_pixels(units: i32) -> f64 {
    f64::from(units) / f64::from(UNITS_PER_PIXEL)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Barrier {
    pub(crate) place: f64,
    pub(crate) kind: ObstacleKind,
}

impl Barrier {
    pub(crate) fn end(self) -> f64 {
        self.place + in_pixels(self.kind.width())
    }

    /// The obstacle that the engine laid last.
    pub(crate) fn newest(run: &Run) -> Option<Self> {
        let obstacle = run.obstacles().next()?;
        Some(Self { place: in_pixels(run.distance() as i32 + obstacle.distance()), kind: obstacle.kind() })
    }
}

/// A dinosaur that nothing stops.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    pub(crate) mode: Mode,
    pub(crate) score: u32,
    pub(crate) chest: f64,
    pub(crate) feet: f64,
    pub(crate) ducking: bool,
    rise: f64,
}

impl Body {
    pub(crate) fn at_start_of(run: &Run) -> Self {
        let chest = in_pixels(run.distance() as i32);
        Self { mode: run.mode(), score: run.score(), chest, feet: 0.0, ducking: false, rise: 0.0 }
    }

    pub(crate) fn speed(&self) -> f64 {
        if self.mode == Mode::Classic {
            f64::from(9 * (3 + self.score / 10).min(16)) / 36.0
        } else {
            (1.5 + f64::from(self.score / 50) / 16.0).min(3.5)
        }
    }

    pub(crate) fn step(&mut self, action: Action) {
        let modern = self.mode == Mode::Modern;
        let was_in_air = self.feet > 0.0;
        self.chest += self.speed();
        if action == Action::Jump && !was_in_air {
            self.rise = 4.375;
        }
        if modern && action != Action::Jump && self.feet >= 16.0 && self.rise > 1.625 {
            self.rise = 1.625;
        }
        self.feet += self.rise;
        self.rise = (self.rise - if modern && action == Action::Duck { 1.0 } else { 0.25 }).max(-8.0);
        if self.feet <= 0.0 {
            (self.feet, self.rise) = (0.0, 0.0);
        }
        self.ducking = modern && action == Action::Duck && self.feet == 0.0;
        if modern {
            self.score = (self.chest / 16.0) as u32;
        } else if was_in_air && self.feet == 0.0 {
            self.score += 1;
        }
        self.score = self.score.min(99_999);
    }

    pub(crate) fn has_passed(&self, barrier: Barrier) -> bool {
        self.chest - 10.0 >= barrier.end()
    }

    pub(crate) fn touches(&self, barrier: Barrier) -> bool {
        let head = self.feet + if self.ducking { 9.0 } else { 14.0 };
        self.chest > barrier.place
            && !self.has_passed(barrier)
            && self.feet < in_pixels(barrier.kind.top())
            && head > in_pixels(barrier.kind.bottom())
    }
}
