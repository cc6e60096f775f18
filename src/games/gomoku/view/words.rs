//! What is written beside the board.

use crate::game::Stage;
use crate::games::gomoku::engine::{Ban, PlaceError, Stone};
use crate::games::gomoku::play::{Play, Refusal};
use crate::games::shared::prompts;
use crate::gfx::Label;

pub(super) fn figures(play: &Play) -> [(&'static str, Label); 2] {
    let options = play.options();
    let (name, number) =
        if options.computer.is_some() { ("Level", options.level.number()) } else { ("Players", 2) };
    [(name, Label::new().number(number.into())), ("Move", Label::new().number(play.move_number()))]
}

/// With `counts_moves` it gives the number of the move too, for a screen that has no figures.
pub(super) fn message(play: &Play, stage: &Stage, counts_moves: bool) -> Label {
    if let Some(refusal) = play.refusal() {
        return explain(refusal).into();
    }
    if !play.is_pondering() && play.hint().is_none() {
        let has_computer = play.options().computer.is_some();
        if play.board().moves().len() <= usize::from(has_computer) {
            return "Ⓑ Place a stone".into();
        }
        // Select is undo here. Two players need the line to tell whose turn it is.
        if has_computer && let Some(offer) = prompts::hint_offer(stage, false) {
            return offer;
        }
    }
    let turn = play.board().turn();
    let news = match (play.options().computer, turn) {
        _ if play.is_pondering() => "Thinking",
        _ if play.hint().is_some() => "Try here",
        (Some(_), _) => "Your turn",
        (None, Stone::Black) => "Black's turn",
        (None, Stone::White) => "White's turn",
    };
    let count =
        if counts_moves { Label::from("Move ").number(play.move_number()).text("   ") } else { Label::new() };
    // In light ink on a dark bar, a ring is a black stone.
    let stone = if turn == Stone::Black { "○ " } else { "● " };
    count.text(stone).text(news)
}

fn explain(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::NotYourTurn => "Not your turn yet",
        Refusal::NothingToUndo => "Nothing to undo",
        Refusal::Illegal(PlaceError::Forbidden(Ban::Overline)) => "Six in a row is banned",
        Refusal::Illegal(PlaceError::Forbidden(Ban::DoubleFour)) => "Two fours are banned",
        Refusal::Illegal(PlaceError::Forbidden(Ban::DoubleThree)) => "Two threes are banned",
        Refusal::Illegal(_) => "That point is taken",
    }
}
