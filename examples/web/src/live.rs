//! Play by a person: keys and fingers in, and the save out.

use std::iter;

use beepcade::{AllGames, Button, Controls, Core, Point, State};
use self_cell::self_cell;
use wasm_bindgen::prelude::*;

use crate::handheld::key::Key;
use crate::handheld::keypad::{KeyAction, Keypad};
use crate::handheld::setup::MAX_SAVE_BYTES;
use crate::handheld::{start, stored};
use crate::plan::Plan;
use crate::run::{Host, Run, Turns, Workspace};
use crate::thrown;

type FullRun<'w> = Run<'w, AllGames>;
self_cell!(
    struct Held {
        owner: Workspace,
        #[covariant]
        dependent: FullRun,
    }
);

impl Held {
    fn core(&self) -> &Core<'_> {
        self.borrow_dependent().console.core()
    }

    fn with_core<T>(&mut self, act: impl FnOnce(&mut Core<'_>) -> T) -> T {
        self.with_dependent_mut(|_, run| act(run.console.core_mut()))
    }
}

/// A console that a person plays.
#[wasm_bindgen]
pub struct Live {
    run: Held,
    controls: Controls,
    keypad: Keypad,
    /// It starts with the last save, from which the console carries over what it does not know.
    buffer: Vec<u8>,
    refusal: Option<String>,
    has_dropped_a_game: bool,
    restored: Vec<u8>,
}

#[wasm_bindgen]
impl Live {
    /// Starts from `save`, which may be empty or unusable.
    #[wasm_bindgen(constructor)]
    pub fn new(plan: Plan, save: &[u8]) -> Result<Live, JsError> {
        let workspace = plan.workspace();
        let Plan { setup, content, languages, .. } = plan;
        let run = Held::try_new(workspace, |workspace| {
            start::handheld(&setup, content, workspace.borrow_mut(), languages).map(Run::new)
        });
        let mut live = Self {
            run: run.map_err(thrown)?,
            controls: setup.controls(),
            keypad: Keypad::default(),
            buffer: vec![0; MAX_SAVE_BYTES],
            refusal: None,
            has_dropped_a_game: false,
            restored: Vec::new(),
        };
        let save = stored::for_console(save);
        match live.run.with_core(|core| core.restore(save)) {
            Ok(()) => live.buffer[..save.len()].copy_from_slice(save),
            Err(cause) => live.refusal = Some(cause.to_string()),
        }
        live.has_dropped_a_game = live.run.core().has_dropped_a_game();
        live.run.with_core(|core| start::open_challenge(core, &setup)).map_err(thrown)?;
        live.restored = live.save()?;
        if let Some(code) = setup.language {
            live.run.with_core(|core| core.set_language(code));
        }
        Ok(live)
    }

    /// Why the console started clean, if it could not use its save.
    #[wasm_bindgen(getter)]
    pub fn refusal(&self) -> Option<String> {
        self.refusal.clone()
    }

    /// Whether the save held a game that cannot go on with this board or content.
    #[wasm_bindgen(getter, js_name = hasDroppedAGame)]
    pub fn has_dropped_a_game(&self) -> bool {
        self.has_dropped_a_game
    }

    /// The save as it stood before any play.
    #[wasm_bindgen(getter)]
    pub fn restored(&self) -> Vec<u8> {
        self.restored.clone()
    }

    /// Plays up to `millis` more.
    pub fn turn(&mut self, millis: u32, host: &Host) -> Result<(), JsError> {
        let mut readings = iter::repeat_with(|| self.keypad.tick());
        self.run.with_dependent_mut(|_, run| run.turn(millis, &mut readings, host)).map_err(thrown)?;
        self.keypad.is_in_game = self.run.core().state() == State::Playing;
        Ok(())
    }

    /// Presses or releases a button by its name, `enter`, or a digit.
    pub fn key(&mut self, name: &str, is_down: bool) -> Result<(), JsError> {
        let key = match (name, name.parse()) {
            ("enter", _) => Key::Enter,
            (_, Ok(digit @ 0..=9)) => Key::Digit(digit),
            _ => Key::Button(name.parse::<Button>().map_err(thrown)?),
        };
        key.work(if is_down { KeyAction::Down } else { KeyAction::Up }, self.controls, &mut self.keypad);
        Ok(())
    }

    /// Puts a finger on a pixel.
    pub fn touch(&mut self, x: i32, y: i32) {
        self.keypad.touch(Some(Point::new(x, y)));
    }

    /// Lifts the finger.
    pub fn lift(&mut self) {
        self.keypad.touch(None);
    }

    /// Turns the encoder. Anticlockwise is negative.
    pub fn dial(&mut self, detents: i8) {
        self.keypad.turn(detents);
    }

    /// Pauses any game, and drops the presses that have not reached it.
    pub fn pause(&mut self) {
        self.keypad = Keypad::default();
        self.run.with_core(|core| core.pause());
        self.run.with_dependent_mut(|_, run| run.forget_sound());
    }

    /// Whether a handheld would write its save now.
    #[wasm_bindgen(getter, js_name = isSaveDue)]
    pub fn is_save_due(&self) -> bool {
        self.run.core().is_save_due()
    }

    /// The bytes of the desktop's save file.
    pub fn save(&mut self) -> Result<Vec<u8>, JsError> {
        self.run.with_core(|core| core.save(&mut self.buffer).map(<[u8]>::to_vec)).map_err(thrown)
    }

    /// Says that the last save could not be stored, so that it falls due again.
    #[wasm_bindgen(js_name = retrySave)]
    pub fn retry_save(&mut self) {
        self.run.with_core(|core| core.retry_save());
    }

    /// The id of the game that is showing.
    #[wasm_bindgen(getter)]
    pub fn game(&self) -> Option<String> {
        self.run.core().game().map(|info| info.id().into())
    }

    /// The code of the latest game, for the game that is showing.
    #[wasm_bindgen(getter)]
    pub fn challenge(&self) -> Option<String> {
        self.run.core().challenge().map(|challenge| challenge.to_string())
    }
}
