//! The message beside the board: what the buttons do, why a press was refused, and the reasons of hints.

use super::look::live_marks;
use crate::game::{STEPS_PER_SECOND, Stage};
use crate::games::shared::prompts::{self, for_a};
use crate::games::sudoku::engine::{Census, Digits, Elimination, Hint, Reason, Unit};
use crate::games::sudoku::options::has_workspace;
use crate::games::sudoku::play::{Mode, Notice, Solving};
use crate::gfx::Label;

const STEPS_PER_PAGE: u16 = 5 * STEPS_PER_SECOND as u16 / 2;

/// A hint is too long for one line, so its parts take turns.
#[derive(Clone, Copy, Debug)]
pub(super) enum Page {
    Step(Elimination),
    Conclusion,
    Buttons,
}

pub(super) fn page(hint: Hint, age: u16) -> Page {
    let step = if let Hint::Fill { after, .. } = hint { after } else { None };
    let turn = age / STEPS_PER_PAGE;
    match step {
        Some(step) => [Page::Step(step), Page::Conclusion, Page::Buttons][usize::from(turn % 3)],
        None => [Page::Conclusion, Page::Buttons][usize::from(turn % 2)],
    }
}

pub(super) fn message(solving: &Solving, census: &Census<'_>, stage: &Stage) -> Label {
    let cell = solving.cursor();
    let is_empty = solving.sheet.digits().get(cell) == 0;
    let marks = if is_empty { live_marks(cell, solving, census) } else { Digits::default() };
    if let Some(hint) = solving.hint() {
        return explain(hint, page(hint, solving.age));
    }
    Label::from(match (solving.notice, solving.mode) {
        _ if solving.is_solved => "",
        (Some(Notice::Given), _) => "That digit is given",
        (Some(Notice::NothingToUndo), _) => "Nothing to undo",
        (Some(Notice::RuledOut(digit)), _) => return digit_label(digit).text(" cannot go here"),
        (_, Mode::AwaitingHint | Mode::Hinted) => "Looking...",
        (_, Mode::Editing { .. }) => {
            return prompts::join(&["↑↓ Digit", for_a("Ⓐ Mark", stage), "Ⓑ Done"], stage);
        }
        _ if marks != Digits::default() => return list("Marks".into(), marks),
        (_, Mode::Marking { .. }) => "No marks",
        _ if census.is_repeated(cell) => {
            return digit_label(solving.sheet.digits().get(cell)).text(" is there twice");
        }
        _ => {
            let offer = prompts::hint_offer(stage, true).filter(|_| has_workspace(stage));
            return offer.unwrap_or_else(|| prompts::join(&[for_a("Ⓐ Undo", stage), "Ⓑ Edit"], stage));
        }
    })
}

fn explain(hint: Hint, page: Page) -> Label {
    let Hint::Fill { digit, reason, .. } = hint else {
        return if matches!(page, Page::Buttons) { "Ⓑ Erase it" } else { "This digit is wrong" }.into();
    };
    match (page, reason) {
        (Page::Step(step), _) => explain_step(step),
        (Page::Buttons, _) => "Ⓑ Write it in".into(),
        (_, Reason::OnlyPlace(unit)) => digit_label(digit).text(": only spot in ").text(unit.kind()),
        (_, Reason::OnlyDigit) => Label::from("Only ").number(digit.into()).text(" fits here"),
        (_, Reason::Trial) => digit_label(digit).text(", by trial and error"),
    }
}

fn explain_step(step: Elimination) -> Label {
    match step {
        Elimination::Intersection { digit, source, target } => {
            let owner = name(Label::new(), source, true).text("'s ").number(digit.into());
            name(owner.text(" is in "), target, false)
        }
        Elimination::Subset { unit, digits } => {
            let kind =
                ["Pair", "Triple", "Quad"].get(digits.iter().count().wrapping_sub(2)).unwrap_or(&"Set");
            name(list(Label::from(*kind), digits).text(" in "), unit, false)
        }
        Elimination::Leftovers { last_line } => name("Leftovers up to ".into(), last_line, false),
    }
}

fn digit_label(digit: u8) -> Label {
    Label::new().number(digit.into())
}

fn list(label: Label, digits: Digits) -> Label {
    digits.iter().fold(label, |label, digit| label.text(" ").number(digit.into()))
}

/// Regions have no names on the screen; the highlight shows which is meant.
fn name(label: Label, unit: Unit, starts_sentence: bool) -> Label {
    let word = |capital, plain| if starts_sentence { capital } else { plain };
    match unit {
        Unit::Row(row) => label.text(word("Row ", "row ")).number(u32::from(row) + 1),
        Unit::Column(column) => label.text(word("Col ", "col ")).number(u32::from(column) + 1),
        Unit::Region(_) => label.text(word("Region", "region")),
    }
}
