//! The firmware's engine.

use std::time::Instant;

use anyhow::Result;
use beepcade::gomoku::{Level, Limits};

use crate::engine::{Engine, Finding, Question};
use crate::timer::{NODES_PER_LOOK, Signal, Timer};

pub(crate) struct Small {
    level: Option<Level>,
    workspace: Vec<u32>,
}

impl Small {
    pub(crate) fn new(level: Option<Level>, words: usize) -> Self {
        Self { level, workspace: vec![0; words] }
    }
}

impl Engine for Small {
    fn search(&mut self, question: &Question<'_>, timer: &mut Timer<'_>) -> Result<Option<Finding>> {
        if !question.excluded.is_empty() {
            return Ok(None);
        }
        let mut search = question.search(self.level.map_or(Limits::NONE, Limits::from))?;
        let words = timer.allowance().words(self.workspace.len());
        let spot = loop {
            let chosen = search.run(&mut self.workspace[..words], NODES_PER_LOOK)?;
            let signal = timer.look(Instant::now(), (search.best(), search.score()))?;
            if let Some(spot) =
                chosen.or(search.best().filter(|_| search.nodes() > 0 && signal == Signal::Answer))
            {
                break spot;
            }
            if self.level.is_none() && signal != Signal::Think {
                search.wrap_up();
            }
        };
        let (depth, score, nodes) = (search.depth(), search.score(), search.nodes().into());
        Ok(Some(Finding { spot, sequel: Vec::new(), depth, score, nodes }))
    }
}
