//! What is written beside the board, where a bare game would say something else.

use super::message;
use crate::game::Stage;
use crate::games::gomoku::engine::Stone;
use crate::games::gomoku::play::{Play, Review, Warning};
use crate::games::gomoku::{offers, words};
use crate::games::shared::prompts;
use crate::gfx::Label;

pub(super) fn figures(play: &Play) -> [(&'static str, Label); 2] {
    let figure = |name, number: u32| (name, Label::new().number(number));
    if let Some(problem) = play.problem() {
        return [
            figure(words::PROBLEM, problem.number().into()),
            figure(words::MOVES_LEFT, play.moves_left().into()),
        ];
    }
    let [players, moves] = message::figures(play);
    [
        play.opponent().map_or(players, |opponent| figure(words::LEVEL, opponent.rank().into())),
        play.review().map_or(moves, |_| figure(words::MOVE, latest_move(play))),
    ]
}

fn latest_move(play: &Play) -> u32 {
    play.board().moves().len().div_ceil(2) as u32
}

pub(super) fn is_first_turn(play: &Play) -> bool {
    play.board().moves().len() <= 1 && !play.is_pondering() && play.hint().is_none()
}

/// `None` where the usual message holds.
pub(super) fn message(play: &Play, stage: &Stage, hides_figures: bool) -> Option<Label> {
    if let Some(review) = play.review() {
        return Some(of_review(review, play, stage));
    }
    if play.refusal().is_some() {
        return None;
    }
    if let Some(opponent) = play.opponent().filter(|_| is_first_turn(play)) {
        return Some(prompts::join(&[offers::name(opponent), words::TO_PLACE], stage));
    }
    let sign = if play.board().turn() == Stone::Black { "○ " } else { "● " };
    let news = match play.warning() {
        Some(Warning::NoWin) => return Some(stage.say(words::NO_WIN).into()),
        Some(Warning::Threat { moves: 1, .. }) => words::BEWARE_OF_FOUR,
        Some(Warning::Threat { moves: 2, .. }) => words::BEWARE_OF_THREE,
        Some(Warning::Threat { .. }) => words::BEWARE_OF_FORK,
        None if play.is_pondering() => words::THINKING,
        None if play.hint().is_some() => words::TRY_HERE,
        // A small or round screen may have no room for the stone.
        None if stage.frame().is_some() => [words::BLACK_IN, words::WHITE_IN][play.board().turn() as usize],
        None => words::WIN_IN,
    };
    let lead = match play.problem() {
        Some(problem) if hides_figures => {
            stage.say_number(words::PROBLEM_NUMBER, problem.number().into()).text("   ")
        }
        None if play.warning().is_none() => return None,
        _ => Label::new(),
    };
    Some(lead.text(sign).text(&stage.say_number(news, play.moves_left().into())))
}

fn of_review(review: Review, play: &Play, stage: &Stage) -> Label {
    match review.blunder {
        Some(blunder) if usize::from(blunder.index) + 1 == play.board().moves().len() => {
            stage.say_number(words::LOST_IT, latest_move(play))
        }
        // Three prompts would not fit, so two take turns.
        Some(_) if stage.seconds() / 3 % 2 == 1 => {
            prompts::join(&[words::TO_BLUNDER, words::TO_LEAVE], stage)
        }
        None if play.is_thinking() => prompts::join(&[words::TO_STEP, words::THINKING], stage),
        _ => prompts::join(&[words::TO_STEP, words::TO_LEAVE], stage),
    }
}
