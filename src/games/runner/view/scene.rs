//! Turns a moment of play into a list of pictures, from the back to the front.

use super::layout::{Item, Layout};
use crate::games::runner::art::{self, Inks, Layer, Picture};
use crate::games::runner::engine::{ObstacleKind, Run, UNITS_PER_PIXEL};
use crate::games::runner::play::Play;

/// From the dinosaur's chest back to the tip of its tail, in pixels of the art.
const TAIL: i32 = -13;
/// Legs and wings change their picture each time the ground has moved this far.
const STRIDE: u32 = 8 * UNITS_PER_PIXEL as u32;
const WING_BEAT: u32 = 32 * UNITS_PER_PIXEL as u32;

pub(super) struct Scene<'a> {
    pub(super) layout: &'a Layout,
    pub(super) take: &'a mut dyn FnMut(Item),
}

impl Scene<'_> {
    /// What keeps still comes first, so that its place in the list keeps still too.
    pub(super) fn play(&mut self, play: &Play) {
        let run = &play.run;
        self.scenery(run.distance());
        self.hearts(run.hearts());
        let is_blinking = run.grace_steps() & 4 != 0 && !play.is_dazed();
        if !is_blinking {
            let dinosaur = run.dinosaur();
            let legs = if dinosaur.is_airborne() {
                art::TUCKED_LEGS
            } else {
                (run.distance() / STRIDE % 2) as usize
            };
            self.dinosaur(dinosaur.bottom(), legs, dinosaur.is_ducking() && !play.is_dazed());
            if play.is_dazed() {
                self.place(&art::DAZED_EYE, (0, dinosaur.bottom()), (TAIL + 9, 11));
                self.place(&art::BURST, (0, dinosaur.bottom()), (1, 15));
            }
        }
        for obstacle in run.obstacles() {
            self.obstacle(obstacle.kind(), obstacle.distance(), run.distance() / WING_BEAT);
        }
    }

    pub(super) fn scenery(&mut self, travelled: u32) {
        let layout = self.layout;
        let area = layout.area;
        for drifter in if layout.screen.is_mono() { &art::ONE_BIT_DRIFTERS[..] } else { &art::DRIFTERS } {
            let level = i32::from(drifter.level);
            let mut item = layout.item(drifter.picture, area.right(), 0);
            let bottom = match drifter.picture.inks {
                Inks::Scenery(Layer::Ground) => layout.below_ground(level) + item.area.height(),
                _ => layout.above_horizon(level),
            };
            let (start, scale) = (u32::from(drifter.start), layout.scale as u32);
            // Adding `start` here too makes the large pictures take turns to move.
            let moved = (travelled.wrapping_mul(scale) / UNITS_PER_PIXEL as u32 + start) >> drifter.depth;
            let offset = (moved + start * scale) % (area.width() + item.area.width()).max(1) as u32;
            item.area = item.area.moved(-(offset as i32), bottom);
            (self.take)(item);
        }
    }

    fn hearts(&mut self, hearts: u8) {
        let layout = self.layout;
        for index in 0..Run::HEARTS {
            let picture = if index < hearts { &art::HEART } else { &art::LOST_HEART };
            let left = layout.top + (1 + 9 * i32::from(index)) * layout.scale;
            (self.take)(layout.item(picture, left, layout.top + 7 * layout.scale));
        }
    }

    pub(super) fn dinosaur(&mut self, altitude: i32, legs: usize, is_ducking: bool) {
        let body = if is_ducking { &art::DUCKING_BODY } else { &art::BODY };
        self.place(body, (0, altitude), (TAIL, 3));
        self.place(&art::LEGS[legs % art::LEGS.len()], (0, altitude), (TAIL + 3, 0));
    }

    pub(super) fn obstacle(&mut self, kind: ObstacleKind, distance: i32, frame: u32) {
        for piece in art::PIECES.iter().filter(|piece| piece.kind == kind) {
            let (left, bottom) = piece.offset;
            self.place(piece.frames[frame as usize & 1], (distance, 0), (left.into(), bottom.into()));
        }
    }

    /// Adds `picture`, if it is on the screen, at a place in the world plus so many pixels of the art.
    fn place(&mut self, picture: &'static Picture, (ahead, up): (i32, i32), (left, bottom): (i32, i32)) {
        let layout = self.layout;
        let left = layout.chest + layout.pixels(ahead) + left * layout.scale;
        let item = layout.item(picture, left, layout.ground - layout.pixels(up) - bottom * layout.scale);
        if item.area.right() >= layout.area.left() {
            (self.take)(item);
        }
    }
}
