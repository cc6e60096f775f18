//! All that a bare game lacks: the ladder, problems, warnings and the review.

use super::Gomoku;
use super::engine::Problem;
use super::play::{self, Achievements, Play};
use super::view::{self, UpdateWords, View};
use super::{offers, options, words};
use crate::codec::{Reader, Writer};
use crate::game::{Control, Figure, Outcome, Sequel, Setting, Stage, Step, Topic};
use crate::gfx::{Canvas, Label};
use crate::hal::Rect;

/// Only [`Gomoku::new`] names these, so they are linked only with it.
#[derive(Debug)]
pub(super) struct Additions {
    pub(super) arrange: fn(&mut Play),
    pub(super) step: fn(&mut Gomoku, &mut Step<'_>),
    pub(super) think: fn(&mut Play, &mut [u32]),
    pub(super) outcome: fn(&Play) -> Option<Outcome>,
    pub(super) update_words: UpdateWords,
    pub(super) paint_notes: fn(&View, &Play, &Stage, &mut Canvas<'_>),
    pub(super) paint_title: fn(&Gomoku, &Stage, Rect, &mut Canvas<'_>),
    pub(super) setting: fn(&Gomoku, usize, &Stage) -> Option<Setting>,
    pub(super) tweak: fn(usize, &Stage) -> Option<Setting>,
    pub(super) is_portable: fn(&Stage) -> bool,
    pub(super) record_index: fn(&Stage) -> Option<usize>,
    pub(super) figure: fn(&Gomoku, Topic, usize, &Stage) -> Option<Figure>,
    pub(super) sequel: fn(&Gomoku, usize, &Stage) -> Option<Sequel>,
    pub(super) save_more: fn(&Achievements, &mut Writer<'_>),
    pub(super) restore_more: fn(&mut Achievements, &mut Reader<'_>),
    pub(super) clear_records: fn(&mut Achievements),
    pub(super) review_controls: &'static [Control],
}

pub(super) static ADDITIONS: Additions = Additions {
    arrange: Play::arrange_problem,
    step: |game, step| {
        game.play.step_further(step);
        game.view.zoom_for(&game.play, step.stage());
    },
    think: Play::think_further,
    outcome: Play::further_outcome,
    update_words: View::update_words_and_notes,
    paint_notes: View::paint_notes,
    paint_title: |game, stage, area, canvas| match Problem::from_number(stage.setting(options::PROBLEM)) {
        Some(problem) => view::paint_shelf(problem, &game.play.achievements, area, canvas),
        None => view::paint_title(area, canvas),
    },
    setting: |game, index, stage| offers::setting(index, stage, &|problem| game.has_solved(problem)),
    tweak: offers::tweak,
    is_portable: |stage| offers::is_portable_in(stage.workspace_words(), stage),
    record_index: offers::record_index,
    figure,
    sequel: |game, index, stage| game.play.sequels(stage).into_iter().flatten().nth(index),
    save_more: Achievements::save,
    restore_more: Achievements::restore,
    clear_records: Achievements::clear,
    review_controls: &play::REVIEW_CONTROLS,
};

fn figure(game: &Gomoku, topic: Topic, index: usize, _: &Stage) -> Option<Figure> {
    let (name, count, all) = match (topic, index) {
        (Topic::Progress, 0) => {
            let rank = game.play.achievements.highest_beaten().map_or(0, |opponent| opponent.rank());
            (words::BEST_BEATEN, rank.into(), offers::RUNGS)
        }
        (Topic::Progress, 1) => {
            let solved = Problem::all().filter(|&problem| game.has_solved(problem));
            (words::PROBLEMS_SOLVED, solved.count(), Problem::COUNT.into())
        }
        _ => return None,
    };
    Some(share(name, count, all))
}

#[inline(always)]
pub(super) fn share(name: &'static str, count: usize, all: usize) -> Figure {
    Figure::new(name, &Label::new().number(count as u32).text("/").number(all as u32))
}
