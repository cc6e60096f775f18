//! What a restored console hands a game on its title: the options, the clock and the record.

use std::array;
use std::cell::Cell;

use beepcade::codec::{Invalid, Reader, Writer};
use beepcade::game::{Game, Info, Outcome, Setting, Stage, Step};
use beepcade::gfx::{Canvas, Damage};
use beepcade::{Button, Buttons, Rect};

use crate::common::{GAMEKIT, arcade, rig_of, tap};

/// The options, the seconds played and the record.
pub(crate) type Title = ([u8; 5], u32, Option<u32>);

/// The title of `game` in a console that was switched on with `save`, after `presses`.
pub(crate) fn title_of<G: Game>(game: G, save: &[u8], presses: &[Button]) -> Title {
    let id = game.info().id();
    let watched = Watched { game, title: Cell::default() };
    let mut rig = rig_of(arcade(watched, 1).opening_on(id), GAMEKIT, Buttons::GAMEPAD);
    rig.console_mut().core_mut().restore(save).unwrap();
    rig.wait(0).unwrap();
    tap(&mut rig, presses);
    rig.core().games().title.get()
}

/// A game that is only ever seen on its title.
struct Watched<G> {
    game: G,
    title: Cell<Title>,
}

impl<G: Game> Game for Watched<G> {
    fn paint_title(&self, stage: &Stage, _: Rect, _: &mut Canvas<'_>) {
        self.title.set((array::from_fn(|index| stage.setting(index)), stage.seconds(), stage.best()));
    }

    fn info(&self) -> &'static Info {
        self.game.info()
    }

    fn setting(&self, index: usize, stage: &Stage) -> Option<Setting> {
        self.game.setting(index, stage)
    }

    fn record_index(&self, stage: &Stage) -> Option<usize> {
        self.game.record_index(stage)
    }

    fn save(&self, writer: &mut Writer<'_>) {
        self.game.save(writer);
    }

    fn restore(&mut self, stage: &Stage, reader: &mut Reader<'_>) -> Result<(), Invalid> {
        self.game.restore(stage, reader)
    }

    fn outcome(&self, _: &Stage) -> Option<Outcome> {
        None
    }

    fn start(&mut self, _: &Stage, _: u64) {}
    fn step(&mut self, _: &mut Step<'_>) {}
    fn damage(&mut self, _: &Stage, _: &mut Damage) {}
    fn paint(&self, _: &Stage, _: &mut Canvas<'_>) {}
}
