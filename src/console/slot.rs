//! What the console keeps for each game: options, records and the game in progress.

use crate::game::{Game, Options, RECORD_COUNT, STEPS_PER_SECOND, Setting, Stage};

#[derive(Clone, Debug)]
pub struct Slot {
    /// As chosen on the title screen. A value that another option rules out is kept for when it is offered again.
    pub(super) chosen: Options,
    /// 0 where there is none.
    pub(super) records: [u32; RECORD_COUNT],
    /// The options of the latest game.
    pub(super) played: Options,
    pub(super) steps_played: u32,
    pub(super) is_in_progress: bool,
}

impl Slot {
    pub(super) const NEW: Self = Self {
        chosen: [Setting::UNCHOSEN; 8],
        records: [0; RECORD_COUNT],
        played: [0; 8],
        steps_played: 0,
        is_in_progress: false,
    };

    /// Whether there is nothing in it to save.
    pub(super) fn is_untouched(&self) -> bool {
        !self.is_in_progress && self.chosen == Self::NEW.chosen && self.records == Self::NEW.records
    }

    /// Puts on `stage` the values nearest to `wanted` that the game offers.
    pub(super) fn offer_nearest(wanted: &Options, game: &(impl Game + ?Sized), stage: &mut Stage) {
        stage.options = [0; 8];
        for (index, &value) in wanted.iter().enumerate() {
            let Some(setting) = game.setting(index, stage) else { break };
            stage.options[index] = setting.nearest(value);
        }
    }

    /// Sets `stage` for a new game.
    pub(super) fn stage_new(&self, game: &(impl Game + ?Sized), stage: &mut Stage) {
        Self::offer_nearest(&self.chosen, game, stage);
        stage.seconds = 0;
        stage.best = self.record(game, stage);
    }

    /// Sets `stage` for the latest game.
    pub(super) fn stage_played(&self, game: &(impl Game + ?Sized), stage: &mut Stage) {
        stage.options = self.played;
        stage.seconds = self.steps_played / STEPS_PER_SECOND;
        stage.best = self.record(game, stage);
    }

    fn record(&self, game: &(impl Game + ?Sized), stage: &Stage) -> Option<u32> {
        self.records.get(game.record_index(stage)?).copied().filter(|&record| record != 0)
    }

    /// Keeps `score` if it is a record, and says whether it is.
    pub(super) fn enter_score(&mut self, game: &(impl Game + ?Sized), stage: &Stage, score: u32) -> bool {
        let Some(record) = game.record_index(stage).and_then(|index| self.records.get_mut(index)) else {
            return false;
        };
        let is_record = score != 0 && (*record == 0 || game.info().best.beats(score, *record));
        if is_record {
            *record = score;
        }
        is_record
    }
}
