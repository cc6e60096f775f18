//! All that is decided before a console starts: its board, where it opens, and the player's own content.

use anyhow::anyhow;
use beepcade::languages::{CHINESE, ENGLISH, Language};
use wasm_bindgen::prelude::*;

use crate::common::files;
use crate::handheld::bmp;
use crate::handheld::content::{self, Content};
use crate::handheld::panel;
use crate::handheld::script::Script;
use crate::handheld::setup::Setup;
use crate::handheld::step::Step;
use crate::network::Download;
use crate::run::Workspace;
use crate::{rust_lines, thrown};

/// A console that has not started yet.
#[wasm_bindgen]
pub struct Plan {
    pub(crate) setup: Setup,
    pub(crate) content: Content,
    pub(crate) languages: &'static [&'static Language],
    #[cfg_attr(not(feature = "large"), expect(dead_code, reason = "it only checks a script"))]
    pub(crate) steps: Vec<Step>,
}

#[wasm_bindgen]
impl Plan {
    /// For live play, in the browser's `language` until the player chooses another.
    #[wasm_bindgen(constructor)]
    pub fn new(language: &str, seed: u64) -> Self {
        static CHINESE_FIRST: [&Language; 2] = [&CHINESE, &ENGLISH];
        let mut plan = Self::of(Setup { seed: Some(seed), ..Setup::default() }, Vec::new());
        if language == CHINESE.code() {
            plan.languages = &CHINESE_FIRST;
        }
        plan
    }

    /// For a script or a recording of the desktop's.
    #[wasm_bindgen(js_name = fromScript)]
    pub fn from_script(text: &str) -> Result<Plan, JsError> {
        let Script { mut setup, steps, answers } = Script::parse(&tidy(text)?).map_err(thrown)?;
        if steps.is_empty() {
            return Err(JsError::new("there is no step, such as `b 50`"));
        }
        setup.is_first_edition &= panel::is_first_edition(setup.screen());
        let mut plan = Self::of(setup, steps);
        plan.content.dictate(&answers);
        Ok(plan)
    }

    /// Takes a setting, as a script's first lines give it.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), JsError> {
        let result =
            self.setup.set(name, value).unwrap_or_else(|| Err(format!("there is no setting {name}")));
        result.map_err(|cause| thrown(anyhow!(cause)))
    }

    /// Whether the script names a file of this kind: `picture`, `puzzle` or `song`.
    #[wasm_bindgen(js_name = namesFile)]
    pub fn names_file(&self, kind: &str) -> bool {
        self.setup.files().any(|(named, _)| named == kind)
    }

    /// The side of the sliding puzzle's picture on this board.
    #[wasm_bindgen(getter, js_name = pictureSide)]
    pub fn picture_side(&self) -> u32 {
        content::picture_side(self.setup.screen())
    }

    /// Takes a square and opaque picture, and gives the BMP that firmware wants.
    #[wasm_bindgen(js_name = usePicture)]
    pub fn use_picture(&mut self, rgba: &[u8]) -> Result<Vec<u8>, JsError> {
        let pixels = rgba.as_chunks::<4>().0;
        let side = pixels.len().isqrt();
        let bmp = bmp::encode_rgb565(side as u32, |x, y| {
            let [color @ .., _] = pixels[y as usize * side + x as usize];
            color
        });
        self.content.use_picture(bmp.clone()).map_err(thrown)?;
        Ok(bmp)
    }

    /// Takes the text of one sudoku or of many.
    #[wasm_bindgen(js_name = usePuzzles)]
    pub fn use_puzzles(&mut self, text: &str) -> Result<(), JsError> {
        self.content.use_puzzles(tidy(text)?).map_err(thrown)
    }

    /// Takes RTTTL or sequencer text.
    #[wasm_bindgen(js_name = useSong)]
    pub fn use_song(&mut self, text: &str) -> Result<(), JsError> {
        self.content.use_song(tidy(text)?, &self.setup).map_err(thrown)
    }

    /// The Rust that builds this console in firmware.
    #[wasm_bindgen(getter, js_name = rustLines)]
    pub fn rust_lines(&self) -> String {
        rust_lines::of(&self.setup)
    }

    /// The board, for the page to draw.
    #[wasm_bindgen(getter)]
    pub fn hardware(&self) -> Hardware {
        let (screen, controls) = (self.setup.screen(), self.setup.controls());
        Hardware {
            width: screen.width(),
            height: screen.height(),
            panel: panel::Panel::of(screen).to_string(),
            is_round: screen.is_round(),
            buttons: controls.buttons().to_string(),
            has_touch: controls.has_touch(),
            // The usual boards also take the desktop's wheel, which on a page has to scroll.
            has_dial: controls.has_encoder() && self.setup.controls.is_some(),
        }
    }
}

impl Plan {
    pub(crate) fn workspace(&self) -> Workspace {
        Workspace::new(vec![0; self.content.workspace_words])
    }

    fn of(setup: Setup, steps: Vec<Step>) -> Self {
        let mut content = Content::built_in(&setup);
        content.add_legend::<Download>(&setup);
        Self { content, setup, languages: beepcade::languages::BUILT_IN, steps }
    }
}

/// A board's screen and controls.
#[wasm_bindgen(getter_with_clone)]
pub struct Hardware {
    /// In pixels.
    pub width: i32,
    /// In pixels.
    pub height: i32,
    /// `color`, `grey` or `mono`.
    pub panel: String,
    /// Whether the screen is a circle.
    #[wasm_bindgen(js_name = isRound)]
    pub is_round: bool,
    /// Their names, joined by `+`.
    pub buttons: String,
    /// Whether the screen feels a finger.
    #[wasm_bindgen(js_name = hasTouch)]
    pub has_touch: bool,
    /// Whether there is an encoder to turn.
    #[wasm_bindgen(js_name = hasDial)]
    pub has_dial: bool,
}

fn tidy(text: &str) -> Result<String, JsError> {
    files::tidy(text).map_err(thrown)
}
