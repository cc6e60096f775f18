//! The options that a bare game lacks, and the numbers that saves hold for them.

use core::cmp::Ordering;

use super::engine::{Level, Opponent, Problem, Search};
use super::options::{self, BOARD, GRADE, LEVEL, PROBLEM, RULE, SIDE};
use super::words;
use crate::game::{Sequel, Setting, Stage};
use crate::workspace::WORKSPACE_WORDS;

pub(super) const RUNGS: usize = 16;
/// The level's option for each opponent, weakest first. Levels 1 to 5 were there first, as 0 to 4.
pub(super) const LADDER: [u8; RUNGS] = [5, 6, 7, 8, 0, 9, 1, 10, 11, 2, 12, 13, 3, 14, 15, 4];
/// The option of the rung above them all. A console without it still meets this in saves.
pub(super) const LEGEND: u8 = 16;
/// By the option's value.
pub(super) static NAMES: [&str; RUNGS] = {
    use words::*;
    let by_rank = [
        RUNG_1, RUNG_2, RUNG_3, RUNG_4, RUNG_5, RUNG_6, RUNG_7, RUNG_8, RUNG_9, RUNG_10, RUNG_11, RUNG_12,
        RUNG_13, RUNG_14, RUNG_15, RUNG_16,
    ];
    let (mut names, mut place) = (by_rank, 0);
    while place < RUNGS {
        names[LADDER[place] as usize] = by_rank[place];
        place += 1;
    }
    names
};
/// The record of the option's value 5 with black. Each later value has the next two, up to 53.
const FIRST_RECORD: usize = 32;

pub(super) const TWO_PLAYERS: u8 = 2;
const PROBLEMS: u8 = 3;

/// The opponent whose option is `value`.
pub(super) fn opponent(value: u8) -> Option<Opponent> {
    Opponent::all().zip(LADDER).find(|&(_, own)| own == value).map(|(opponent, _)| opponent)
}

pub(super) fn expert() -> Option<Opponent> {
    Opponent::all().find(|opponent| opponent.level() == Some(Level::Four))
}

pub(super) fn name(opponent: Opponent) -> &'static str {
    NAMES[usize::from(LADDER[usize::from(opponent.rank() - 1)])]
}

/// The options of those that fit the workspace.
fn offered_ladder(stage: &Stage) -> &'static [u8] {
    let fitting =
        Opponent::all().take_while(|opponent| opponent.min_workspace_words() <= stage.workspace_words());
    &LADDER[..fitting.count()]
}

pub(super) fn can_solve(stage: &Stage) -> bool {
    stage.workspace_words() >= Search::MIN_WORKSPACE_WORDS
}

pub(super) fn setting(index: usize, stage: &Stage, is_solved: &dyn Fn(Problem) -> bool) -> Option<Setting> {
    let (plain, side) = (options::setting(index, stage), stage.setting(SIDE));
    Some(match (index, side) {
        (SIDE, _) if can_solve(stage) => {
            let names = &[words::BLACK, words::WHITE, words::TWO_PLAYERS, words::PROBLEMS];
            Setting::list(words::PLAYING, names).in_order(&[0, 1, PROBLEMS, TWO_PLAYERS])
        }
        (LEVEL, ..TWO_PLAYERS) => {
            Setting::list(words::LEVEL, &NAMES).in_order(offered_ladder(stage)).initially(1)
        }
        // Freestyle on 15x15.
        (BOARD, PROBLEMS) => plain?.only(1, 1),
        (RULE, PROBLEMS) => plain?.only(0, 0),
        (GRADE, PROBLEMS) => {
            let mut grades = Problem::all().map(Problem::moves);
            Setting::number(words::GRADE, grades.next()?, grades.next_back()?)
        }
        (PROBLEM, PROBLEMS) => {
            let mut graded = Problem::all().filter(|problem| problem.moves() == stage.setting(GRADE));
            let first = graded.clone().next()?.number();
            let unsolved = graded.find(|&problem| !is_solved(problem)).map_or(first, Problem::number);
            Setting::number(words::PROBLEM, first, first + Problem::PER_GRADE - 1).initially(unsolved)
        }
        _ => plain?,
    })
}

pub(super) fn tweak(index: usize, stage: &Stage) -> Option<Setting> {
    let warnings = Setting::list(words::WARNINGS, &[words::NOTHING, words::THREES, words::FORKS]);
    (index == 0 && can_solve(stage)).then_some(warnings)
}

/// The player is warned of an opponent who would win in this many moves or fewer.
pub(super) fn moves_warned_of(stage: &Stage) -> u8 {
    match stage.tweak(0) {
        Some(choice @ 1..) if can_solve(stage) => 1 + choice.min(2),
        _ => 0,
    }
}

/// A search's moves depend on the length of the workspace. A problem has its number, and needs no code.
pub(super) fn is_portable_in(workspace_words: usize, stage: &Stage) -> bool {
    let plays_alike = opponent(stage.setting(LEVEL)).is_some_and(|opponent| {
        match workspace_words.cmp(&WORKSPACE_WORDS) {
            Ordering::Less => opponent.min_workspace_words() == 0,
            Ordering::Equal => true,
            // The hash table is never larger than the nodes can fill, and up to here 48 KB holds that.
            Ordering::Greater => Some(opponent) <= expert(),
        }
    });
    plays_alike && stage.setting(SIDE) != PROBLEMS
}

/// There are too few records for each rule to have its own between the levels.
pub(super) fn record_index(stage: &Stage) -> Option<usize> {
    match usize::from(stage.setting(LEVEL)).checked_sub(Level::ALL.len()) {
        Some(rung) => Some(FIRST_RECORD + 2 * rung + usize::from(stage.setting(SIDE))),
        None => options::record_index(stage),
    }
}

/// What a win leads to.
pub(super) fn next(stage: &Stage) -> Option<Sequel> {
    let Some(solved) = Problem::from_number(stage.setting(PROBLEM)) else {
        let &value =
            offered_ladder(stage).iter().skip_while(|&&value| value != stage.setting(LEVEL)).nth(1)?;
        return Some(Sequel::with_option(words::NEXT_OPPONENT, LEVEL, value));
    };
    let next = Problem::from_number(solved.number() + 1)?;
    // The next grade's nearest problem is its first.
    let (option, value) =
        if next.moves() == solved.moves() { (PROBLEM, next.number()) } else { (GRADE, next.moves()) };
    Some(Sequel::with_option(words::NEXT_PROBLEM, option, value))
}
