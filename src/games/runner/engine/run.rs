//! One run, from three hearts to none.

use super::course::Course;
use super::{Action, Dinosaur, Mode, Obstacle, pixels};
use crate::codec::{Invalid, Reader, Writer, ensure};

/// In Modern a point is scored for each length of the dinosaur.
const POINT_LENGTH: u32 = pixels(16) as u32;
const MILESTONE: u32 = 100;
const MILESTONE_LENGTH: u32 = MILESTONE * POINT_LENGTH;
const GRACE_STEPS: u8 = 90;

/// The most notable thing that happened in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Event {
    /// The dinosaur left the ground.
    Jumped,
    /// It came down again.
    Landed,
    /// In Modern the score reached a round hundred, or in Classic a round ten.
    Milestone,
    /// It ran into an obstacle and lost a heart.
    Hit,
}

/// The time of day, which in Modern goes round once in 600 points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Daylight {
    /// The first 200 points, and all of Classic.
    Day,
    /// The next 100.
    Dusk,
    /// The next 200.
    Night,
    /// The last 100.
    Dawn,
}

/// A dinosaur on its course. Call [`step`](Self::step) 60 times a second.
///
/// ```
/// use beepcade::runner::{Action, Event, Mode, Run};
///
/// let mut run = Run::new(Mode::Classic, 7);
/// assert_eq!(run.step(Action::Jump), Some(Event::Jumped));
/// while run.dinosaur().is_airborne() {
///     run.step(Action::Run);
/// }
/// assert_eq!((run.score(), run.hearts()), (1, 3));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(C)] // Small fields first, where a Cortex-M0+ reaches them in one instruction.
pub struct Run {
    mode: Mode,
    hearts: u8,
    grace: u8,
    dinosaur: Dinosaur,
    score: u32,
    travelled: u32,
    course: Course,
}

impl Run {
    /// The hearts that a run begins with.
    pub const HEARTS: u8 = 3;
    /// Where the score stops.
    pub const MAX_SCORE: u32 = 99_999;

    /// The start of the course that follows from `seed`.
    pub const fn new(mode: Mode, seed: u64) -> Self {
        let (dinosaur, course) = (Dinosaur::STANDING, Course::new(seed));
        Self { mode, hearts: Self::HEARTS, grace: 0, dinosaur, score: 0, travelled: 0, course }
    }

    /// Counts from `score`, and so begins at its speed and time of day.
    #[must_use]
    pub const fn with_first_score(self, score: u32) -> Self {
        let score = if score < Self::MAX_SCORE { score } else { Self::MAX_SCORE };
        Self { score, travelled: score * POINT_LENGTH, ..self }
    }

    /// The rules that it follows.
    pub const fn mode(&self) -> Mode {
        self.mode
    }

    /// The points so far.
    pub const fn score(&self) -> u32 {
        self.score
    }

    /// The hearts that are left.
    pub const fn hearts(&self) -> u8 {
        self.hearts
    }

    /// Whether the last heart is lost.
    pub const fn is_over(&self) -> bool {
        self.hearts == 0
    }

    /// For how many more steps obstacles do no harm, after a hit in Modern.
    pub const fn grace_steps(&self) -> u8 {
        self.grace
    }

    /// How far the ground has moved, in units. It wraps after about 20 hours.
    pub const fn distance(&self) -> u32 {
        self.travelled
    }

    /// The dinosaur.
    pub const fn dinosaur(&self) -> Dinosaur {
        self.dinosaur
    }

    /// The obstacles in sight and the last few behind, farthest ahead first.
    pub fn obstacles(&self) -> impl Iterator<Item = Obstacle> {
        self.course.obstacles.iter().copied().filter(|obstacle| !obstacle.is_gone())
    }

    /// The time of day.
    pub fn daylight(&self) -> Daylight {
        self.daylight_at(self.travelled)
    }

    /// The time of day before the last milestone, and how many units back that milestone is.
    pub(crate) fn earlier_daylight(&self) -> (Daylight, u32) {
        (self.daylight_at(self.travelled.saturating_sub(MILESTONE_LENGTH)), self.travelled % MILESTONE_LENGTH)
    }

    fn daylight_at(&self, travelled: u32) -> Daylight {
        use Daylight::{Dawn, Day, Dusk, Night};
        const CYCLE: &[Daylight] = &[Day, Day, Dusk, Night, Night, Dawn];
        if self.mode == Mode::Classic {
            Day
        } else {
            CYCLE[(travelled / MILESTONE_LENGTH) as usize % CYCLE.len()]
        }
    }

    /// Plays one sixtieth of a second. Does nothing once the run is over.
    pub fn step(&mut self, action: Action) -> Option<Event> {
        if self.is_over() {
            return None;
        }
        let speed = self.mode.speed(self.score);
        self.course.advance(self.mode, self.score, speed);
        self.travelled = self.travelled.wrapping_add(speed as u32);

        let was_airborne = self.dinosaur.is_airborne();
        self.dinosaur.step(self.mode, action);
        let mut event = match (was_airborne, self.dinosaur.is_airborne()) {
            (false, true) => Some(Event::Jumped),
            (true, false) => Some(Event::Landed),
            _ => None,
        };

        let (scores, milestone) = match self.mode {
            Mode::Modern => (self.travelled % POINT_LENGTH < speed as u32, MILESTONE),
            Mode::Classic => (event == Some(Event::Landed), 10),
        };
        if scores && self.score < Self::MAX_SCORE {
            self.score += 1;
            if self.score.is_multiple_of(milestone) {
                event = Some(Event::Milestone);
            }
        }

        self.grace = self.grace.saturating_sub(1);
        if self.touch_obstacle() && self.grace == 0 {
            self.hearts -= 1;
            match self.mode {
                Mode::Modern => self.grace = GRACE_STEPS,
                Mode::Classic => self.score = self.score.saturating_sub(1),
            }
            event = Some(Event::Hit);
        }
        event
    }

    /// Whether the dinosaur has just run into an obstacle. Each counts once, even if that is during grace.
    fn touch_obstacle(&mut self) -> bool {
        let fresh = |obstacle: &&mut Obstacle| !obstacle.touched && obstacle.overlaps(self.dinosaur);
        self.course.obstacles.iter_mut().find(fresh).map(|obstacle| obstacle.touched = true).is_some()
    }

    /// Writes the run as 65 bytes.
    pub fn save(&self, writer: &mut Writer<'_>) {
        writer.bytes(&[self.mode as u8, self.hearts, self.grace]);
        writer.u32(self.score);
        writer.u32(self.travelled);
        self.dinosaur.save(writer);
        self.course.save(writer);
    }

    /// Reads what [`save`](Self::save) wrote.
    ///
    /// # Errors
    ///
    /// [`Invalid`] if the bytes end too soon or describe a position that the rules do not allow.
    pub fn restore(reader: &mut Reader<'_>) -> Result<Self, Invalid> {
        let mut run = Self::new(Mode::Modern, 0);
        run.read(reader).map(|()| run)
    }

    /// [`restore`](Self::restore) in place. After an error the run is of no use.
    pub(crate) fn read(&mut self, reader: &mut Reader<'_>) -> Result<(), Invalid> {
        self.mode = if reader.bool()? { Mode::Classic } else { Mode::Modern };
        self.hearts = reader.below(Self::HEARTS + 1)?;
        self.grace = reader.below(if self.mode == Mode::Modern { GRACE_STEPS + 1 } else { 1 })?;
        self.score = reader.u32()?;
        ensure(self.score <= Self::MAX_SCORE)?;
        self.travelled = reader.u32()?;
        self.dinosaur = Dinosaur::restore(self.mode, reader)?;
        self.course.read(self.mode, reader)
    }
}
