//! What goes into each section of a save, and how it comes back.

use super::{Page, Shell, State};
use crate::codec::{Invalid, Reader, Writer, ensure};
use crate::console::choices::Choices;
use crate::console::pages::Pause;
use crate::console::save::format::{
    self, Draft, Envelope, GAME_ON_SCREEN, GAME_SET_ASIDE, NO_GAME, SectionId, Switches,
};
use crate::console::save::{RestoreError, SaveError, SavePart, SaveParts, Schedule};
use crate::console::slot::{Room, Slot, offer_nearest};
use crate::console::{Games, additions};
use crate::game::{Game, Pace, Stage};
use crate::gfx::Damage;
use crate::lean::PROFILE;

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

    pub(in crate::console) fn save<'b>(
        &mut self,
        buffer: &'b mut [u8],
        damage: &mut Damage,
    ) -> Result<&'b [u8], SaveError> {
        self.schedule = Schedule::default();
        // Those sections are in the part of the buffer that was not lent.
        if self.carries_sections && format::is_cut_short(buffer) {
            return Err(SaveError::BufferTooSmall);
        }
        let mut draft = Draft::begin(buffer, &|id| self.owns(id), &|writer| self.write_sections(writer))?;
        let mut left_out =
            if Self::SAVES_LATER { self.write_later(&mut draft) } else { SaveParts::default() };
        if draft.has_shed {
            left_out.add(SavePart::Carried);
        }
        if core::mem::replace(&mut self.left_out, left_out) != left_out && self.tells_of_omissions() {
            damage.add_all();
        }
        Ok(draft.seal(Switches { sound: self.sound.is_on, music: self.sound.is_music_on }))
    }

    pub(in crate::console) fn left_out(&self) -> SaveParts {
        self.left_out
    }

    /// Whether this page has a header to spare for what the last save left out.
    pub(super) fn tells_of_omissions(&self) -> bool {
        Self::SAVES_LATER && matches!(self.page, Page::Menu(_) | Page::Pause(_) | Page::Sheet(_))
    }

    /// Whether this firmware reads and writes the section, and does not just carry it.
    fn owns(&self, id: &[u8]) -> bool {
        let is_games = |index| SectionId::game(self.games.dyn_entry(&self.slots, index).0.info().id()).is(id);
        (0..G::COUNT).any(is_games) || (Self::SAVES_LATER && self.owns_later(id))
    }

    /// Those that release 1 knows.
    fn write_sections(&self, writer: &mut Writer<'_>) {
        for index in 0..G::COUNT {
            let (game, slot) = self.games.dyn_entry(&self.slots, index);
            if !slot.is_untouched() {
                let is_on_screen = self.is_in_game && index == self.current;
                SectionId::game(game.info().id())
                    .write(writer, |body| write_body(game, slot, is_on_screen, body));
            }
        }
    }

    pub(in crate::console) fn restore(
        &mut self,
        bytes: &[u8],
        opens_on_save: bool,
        damage: &mut Damage,
    ) -> Result<(), RestoreError> {
        self.start_clean(None, damage);
        let on_screen = self.take_up(bytes).inspect_err(|&error| self.start_clean(Some(error), damage))?;
        match on_screen.filter(|&index| opens_on_save && self.offers().has(index)) {
            Some(index) => {
                (self.current, self.is_in_game) = (index, true);
                self.entry_mut().0.resume();
                self.sound.cue_music(self.info().music);
                self.show(Page::Pause(Pause::default()), damage);
            }
            None => self.open((self.state() != State::Menu).then_some(self.current), damage),
        }
        Ok(())
    }

    pub(in crate::console) fn has_dropped_a_game(&self) -> bool {
        let mut slots = (0..G::COUNT).map(|index| self.games.dyn_entry(&self.slots, index).1);
        slots.any(|slot| slot.is_foreign && !slot.is_in_progress)
    }

    pub(in crate::console) fn start_clean(&mut self, notice: Option<RestoreError>, damage: &mut Damage) {
        let is_in_menu = self.state() == State::Menu;
        self.slots = G::new_slots();
        for index in (0..G::COUNT).filter(|_| G::ADDITIONS & additions::MORE_SAVED != 0) {
            let game = self.games.dyn_entry_mut(&mut self.slots, index).0;
            game.restore_more(&self.stage, &mut Reader::new(&[]), false).ok();
        }
        (self.schedule, self.is_in_game, self.carries_sections) = (Schedule::default(), false, false);
        self.left_out = SaveParts::default();
        if Self::HAS_SETTINGS {
            self.follow(Choices::default());
        }
        (self.sound.is_on, self.sound.is_music_on) = (true, false);
        self.open((!is_in_menu).then_some(self.current), damage);
        self.notice = notice;
    }

    /// Returns the place of the game that was on the screen.
    fn take_up(&mut self, bytes: &[u8]) -> Result<Option<usize>, RestoreError> {
        let Some(envelope) = Envelope::open(bytes)? else { return Ok(None) };
        (self.sound.is_on, self.sound.is_music_on) = (envelope.switches.sound, envelope.switches.music);
        self.carries_sections = envelope.sections().any(|(id, _)| !self.owns(id));
        self.restore_choices(envelope);
        let mut on_screen = None;
        for index in 0..G::COUNT {
            let (game, slot) = self.games.dyn_entry_mut(&mut self.slots, index);
            let id = game.info().id();
            self.stage.game_id = id;
            if let Some(body) = envelope.section(SectionId::game(id))
                && read_body(game, slot, &mut self.stage, &mut Reader::new(body))?
            {
                on_screen = Some(index);
            }
            if Self::SAVES_LATER {
                Self::restore_later(envelope, game, slot, &self.stage);
            }
        }
        Ok(on_screen)
    }
}

fn write_body(game: &dyn Game, slot: &Slot<impl Room>, is_on_screen: bool, writer: &mut Writer<'_>) {
    let is_saved = slot.is_saved(game);
    writer.u8(match (is_saved, is_on_screen) {
        (false, _) => NO_GAME,
        (true, false) => GAME_SET_ASIDE,
        (true, true) => GAME_ON_SCREEN,
    });
    writer.bytes(&slot.chosen);
    write_records(&slot.records, writer);
    if is_saved {
        writer.bytes(&slot.played);
        writer.u32(slot.steps_played);
        game.save(writer);
    }
}

/// A bit for each of up to 32 that is set, and then those.
fn write_records(records: &[u32], writer: &mut Writer<'_>) {
    writer.u32(records.iter().rev().fold(0, |present, &record| present << 1 | u32::from(record != 0)));
    records.iter().filter(|&&record| record != 0).for_each(|&record| writer.u32(record));
}

fn read_records(records: &mut [u32], reader: &mut Reader<'_>) -> Result<(), Invalid> {
    let present = reader.u32()?;
    for (index, record) in records.iter_mut().enumerate() {
        *record = if present >> index & 1 == 1 { reader.u32()? } else { 0 };
    }
    Ok(())
}

/// Returns whether the game was on the screen.
fn read_body(
    game: &mut dyn Game,
    slot: &mut Slot<impl Room>,
    stage: &mut Stage,
    reader: &mut Reader<'_>,
) -> Result<bool, Invalid> {
    let status = reader.below(GAME_ON_SCREEN + 1)?;
    slot.chosen = reader.array()?;
    read_records(&mut slot.records, reader)?;
    if status == NO_GAME {
        return ensure(reader.is_empty()).map(|()| false);
    }

    slot.played = reader.array()?;
    slot.steps_played = reader.u32()?;
    offer_nearest(&slot.played, game, stage);
    slot.is_foreign = slot.played != stage.options;
    slot.stage_played(game, stage);
    let restored = game.restore(stage, reader).and_then(|()| ensure(reader.is_empty()));
    // A game that needs what this firmware does not offer is no sign of damage: only it is lost.
    if !slot.is_foreign {
        restored?;
    }
    slot.is_in_progress = restored.is_ok() && PROFILE.has_pause;
    Ok(slot.is_in_progress && status == GAME_ON_SCREEN)
}
