//! What goes into each game's section of a save, and how it comes back.

use super::{Page, Shell};
use crate::codec::{Invalid, Reader, Writer, ensure};
use crate::console::Games;
use crate::console::pages::Pause;
use crate::console::save::format::{self, Envelope, Switches};
use crate::console::save::{RestoreError, SaveError, Schedule};
use crate::console::slot::Slot;
use crate::game::{Game, Pace, Stage};
use crate::gfx::Damage;
use crate::lean::IS_MINI;

/// The first byte of a section.
const NO_GAME: u8 = 0;
const GAME_SET_ASIDE: u8 = 1;
const GAME_ON_SCREEN: u8 = 2;

impl<G: Games> Shell<G> {
    pub(in crate::console) fn is_save_due(&self) -> bool {
        let is_busy =
            matches!(self.page, Page::Play) && (self.info().pace == Pace::Action || self.is_thinking());
        self.schedule.is_wanted() && !is_busy
    }

    pub(in crate::console) fn is_save_coming(&self) -> bool {
        self.schedule.is_counting()
    }

    pub(in crate::console) fn retry_save(&mut self) {
        self.schedule = Schedule::default();
        self.schedule.save_soon();
    }

    pub(in crate::console) fn save<'b>(&mut self, buffer: &'b mut [u8]) -> Result<&'b [u8], SaveError> {
        self.schedule = Schedule::default();
        let entries = || (0..G::COUNT).map(|index| self.games.dyn_entry(&self.slots, index));
        let is_in_game = matches!(self.page, Page::Play | Page::Pause(_) | Page::Help(_));
        format::seal(
            buffer,
            Switches { sound: self.sound.is_on, music: self.sound.is_music_on },
            &|id| entries().any(|(game, _)| game.info().id().as_bytes() == id),
            &|writer| {
                for (index, (game, slot)) in
                    entries().enumerate().filter(|(_, (_, slot))| !slot.is_untouched())
                {
                    let is_on_screen = is_in_game && index == self.current;
                    format::write_section(writer, game.info().id(), |body| {
                        write_body(game, slot, is_on_screen, body)
                    });
                }
            },
        )
    }

    pub(in crate::console) fn restore(
        &mut self,
        bytes: &[u8],
        opens_on_save: bool,
        damage: &mut Damage,
    ) -> Result<(), RestoreError> {
        self.start_clean(None, damage);
        let on_screen = self.take_up(bytes).inspect_err(|&error| self.start_clean(Some(error), damage))?;
        match on_screen.filter(|_| opens_on_save) {
            Some(index) => {
                self.current = index;
                self.entry_mut().0.resume();
                self.sound.cue_music(self.info().music);
                self.show(Page::Pause(Pause::default()), damage);
            }
            None => self.reopen(damage),
        }
        Ok(())
    }

    pub(in crate::console) fn start_clean(&mut self, notice: Option<RestoreError>, damage: &mut Damage) {
        self.slots = G::NEW_SLOTS;
        self.schedule = Schedule::default();
        (self.sound.is_on, self.sound.is_music_on) = (true, false);
        self.reopen(damage);
        self.notice = notice;
    }

    fn reopen(&mut self, damage: &mut Damage) {
        let is_in_menu = matches!(self.page, Page::Menu(_));
        self.open((!is_in_menu).then_some(self.current), damage);
    }

    /// Returns the place of the game that was on the screen.
    fn take_up(&mut self, bytes: &[u8]) -> Result<Option<usize>, RestoreError> {
        let Some(envelope) = Envelope::open(bytes)? else { return Ok(None) };
        (self.sound.is_on, self.sound.is_music_on) = (envelope.switches.sound, envelope.switches.music);
        let mut on_screen = None;
        for index in 0..G::COUNT {
            let (game, slot) = self.games.dyn_entry_mut(&mut self.slots, index);
            if let Some(body) = envelope.section(game.info().id())
                && read_body(game, slot, &mut self.stage, &mut Reader::new(body))?
            {
                on_screen = Some(index);
            }
        }
        Ok(on_screen)
    }
}

fn write_body(game: &dyn Game, slot: &Slot, is_on_screen: bool, writer: &mut Writer<'_>) {
    let is_saved = slot.is_in_progress && writes_anything(game);
    writer.u8(match (is_saved, is_on_screen) {
        (false, _) => NO_GAME,
        (true, false) => GAME_SET_ASIDE,
        (true, true) => GAME_ON_SCREEN,
    });
    writer.bytes(&slot.chosen);
    writer.u32(slot.records.iter().rev().fold(0, |present, &record| present << 1 | u32::from(record != 0)));
    slot.records.iter().filter(|&&record| record != 0).for_each(|&record| writer.u32(record));
    if is_saved {
        writer.bytes(&slot.played);
        writer.u32(slot.steps_played);
        game.save(writer);
    }
}

fn writes_anything(game: &dyn Game) -> bool {
    let mut no_room = Writer::new(&mut []);
    game.save(&mut no_room);
    no_room.finish().is_none()
}

/// Returns whether the game was on the screen.
fn read_body(
    game: &mut dyn Game,
    slot: &mut Slot,
    stage: &mut Stage,
    reader: &mut Reader<'_>,
) -> Result<bool, Invalid> {
    let status = reader.below(GAME_ON_SCREEN + 1)?;
    slot.chosen = reader.array()?;
    let present = reader.u32()?;
    for (index, record) in slot.records.iter_mut().enumerate() {
        *record = if present >> index & 1 == 1 { reader.u32()? } else { 0 };
    }
    if status == NO_GAME {
        return ensure(reader.is_empty()).map(|()| false);
    }

    let saved_options = reader.array()?;
    slot.steps_played = reader.u32()?;
    Slot::offer_nearest(&saved_options, game, stage);
    slot.played = stage.options;
    slot.stage_played(game, stage);
    let restored = game.restore(stage, reader).and_then(|()| ensure(reader.is_empty()));
    // A game that needs what this firmware does not offer is no sign of damage: only it is lost.
    if slot.played == saved_options {
        restored?;
    }
    slot.is_in_progress = restored.is_ok() && !IS_MINI;
    Ok(slot.is_in_progress && status == GAME_ON_SCREEN)
}
