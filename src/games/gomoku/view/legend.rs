//! What is written beside the board on a console that has Legend.

use super::{View, message, remarks};
use crate::game::Stage;
use crate::games::gomoku::play::Play;
use crate::games::gomoku::{offers, words};
use crate::games::shared::prompts;
use crate::gfx::{Damage, Label};

impl View {
    /// It `is_waiting` until the network has come.
    pub(in super::super) fn update_words_with_legend(
        &mut self,
        play: &Play,
        is_waiting: bool,
        stage: &Stage,
        hides_figures: bool,
        damage: &mut Damage,
    ) {
        if !play.is_against_legend() {
            return self.update_words_and_notes(play, stage, hides_figures, damage);
        }
        let level = (words::LEVEL, Label::new().number(offers::RUNGS as u32 + 1));
        let [_, moves] = remarks::figures(play);
        let figures = if hides_figures { Default::default() } else { [level, moves] };
        let is_plain = play.review().is_none() && play.refusal().is_none();
        let words = if is_plain && is_waiting && play.running_search().is_some() {
            stage.say(words::LOADING).into()
        } else if is_plain && remarks::is_first_turn(play) {
            prompts::join(&[words::RUNG_17, words::TO_PLACE], stage)
        } else {
            remarks::message(play, stage, hides_figures)
                .unwrap_or_else(|| message::message(play, stage, hides_figures))
        };
        self.update_notes(play, stage, (figures, words), damage);
    }
}
