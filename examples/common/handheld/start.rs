//! From a setup to a console that is ready to be polled.

use anyhow::{Context, Result, ensure};
use beepcade::languages::Language;
use beepcade::mock::Pad;
use beepcade::{Arcade, Console, Core, Games};

use super::content::Content;
use super::edition::Edition;
use super::frame::Frame;
use super::setup::Setup;
use super::voice::Voice;

pub(crate) type Handheld<'w, G> = Console<'w, Pad, Frame, Voice, G>;

/// It speaks the first of `languages`, unless a save says otherwise.
pub(crate) fn handheld<'w, G: Edition>(
    setup: &Setup,
    content: Content,
    workspace: &'w mut [u32],
    languages: &'static [&'static Language],
) -> Result<Handheld<'w, G>> {
    let mut arcade = Arcade::with_games(content.games, workspace, setup.seed.unwrap_or_default());
    if let Some(game) = setup.game {
        arcade = arcade.opening_on(game.id());
    }
    if let Some(song) = content.song {
        arcade = arcade.with_music(song);
    }
    Console::new(
        G::of(arcade.with_languages(languages)),
        Pad::with_controls(setup.controls()),
        Frame::new(setup.screen())?,
        Voice::default(),
    )
    .context("cannot start the console")
}

/// Opens the setup's challenge, if it has one. Any save must be restored first.
pub(crate) fn open_challenge(core: &mut Core<'_, impl Games>, setup: &Setup) -> Result<()> {
    let Some(challenge) = &setup.challenge else { return Ok(()) };
    ensure!(!setup.is_first_edition, "a challenge needs the line `edition 2` in the script");
    core.open_challenge(challenge).with_context(|| format!("challenge {challenge}"))
}
