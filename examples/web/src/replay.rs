//! A script or a recording, played as the desktop plays it. It never touches the player's save.

use anyhow::Result;
use beepcade::{AllGames, Reading};
use self_cell::self_cell;
use wasm_bindgen::prelude::*;

use crate::handheld::edition::{self, Edition};
use crate::handheld::start;
use crate::handheld::step::Step;
use crate::plan::Plan;
use crate::run::{Host, Run, Turns, Workspace};
use crate::thrown;

type AnyRun<'w> = Box<dyn Turns + 'w>;
self_cell!(
    struct Held {
        owner: Workspace,
        #[covariant]
        dependent: AnyRun,
    }
);

/// A console whose presses come from a script.
#[wasm_bindgen]
pub struct Replay {
    run: Held,
    readings: Box<dyn Iterator<Item = Reading>>,
}

#[wasm_bindgen]
impl Replay {
    /// Starts a plan that came from a script.
    #[wasm_bindgen(constructor)]
    pub fn new(mut plan: Plan) -> Result<Replay, JsError> {
        let readings = Box::new(std::mem::take(&mut plan.steps).into_iter().flat_map(Step::readings));
        let begin = if plan.setup.is_first_edition { begin::<edition::First> } else { begin::<AllGames> };
        let run = Held::try_new(plan.workspace(), |workspace| begin(plan, workspace.borrow_mut()));
        Ok(Self { run: run.map_err(thrown)?, readings })
    }

    /// Plays up to `millis` more. Returns false once the script has ended.
    pub fn turn(&mut self, millis: u32, host: &Host) -> Result<bool, JsError> {
        self.run.with_dependent_mut(|_, run| run.turn(millis, &mut self.readings, host)).map_err(thrown)
    }
}

fn begin<G: Edition + 'static>(
    Plan { setup, content, languages, .. }: Plan,
    workspace: &mut [u32],
) -> Result<AnyRun<'_>> {
    let mut console = start::handheld::<G>(&setup, content, workspace, languages)?;
    // Of a save that is unusable, the console itself tells.
    console.core_mut().restore(setup.save_bytes.as_deref().unwrap_or_default()).ok();
    start::open_challenge(console.core_mut(), &setup)?;
    if let Some(code) = setup.language {
        console.core_mut().set_language(code);
    }
    Ok(Box::new(Run::new(console)))
}
