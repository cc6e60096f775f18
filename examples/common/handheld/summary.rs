//! Where a console stands, in the words of a script's summary.

use beepcade::game::Info;
use beepcade::{Core, Games, State};

pub(crate) fn game_and_state(core: &Core<'_, impl Games>) -> (&'static str, &'static str) {
    let state = match core.state() {
        State::Playing => "playing",
        State::Paused => "paused",
        State::Over => "over",
        _ => "title",
    };
    (core.game().map_or("menu", Info::id), state)
}
