//! The script format: settings, then one step a line, such as `left+a 100`. No I/O happens here.

use std::fmt;

use super::setup::Setup;
use super::step::Step;

const MAX_HOURS: u64 = 24;

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Script {
    pub(crate) setup: Setup,
    pub(crate) steps: Vec<Step>,
    pub(crate) answers: Vec<Answer>,
}

/// What gomoku's computer found, and after how many slices of thought in the whole run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub(crate) x: u8,
    pub(crate) y: u8,
    pub(crate) slices: u32,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct ScriptError {
    line: usize,
    cause: String,
}

impl fmt::Display for ScriptError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for ScriptError {}

impl Script {
    pub(crate) fn parse(text: &str) -> Result<Self, ScriptError> {
        let mut script = Self::default();
        script.setup.is_first_edition = true;
        let mut total_millis: u64 = 0;
        for (line, text) in (1..).zip(text.lines()) {
            let at_line = |cause| ScriptError { line, cause };
            let text = text.trim();
            let (name, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
            if let Some(result) = script.setup.set(&name.to_ascii_lowercase(), rest.trim()) {
                result.map_err(at_line)?;
                if !script.steps.is_empty() {
                    return Err(at_line(format!("`{name}` must come before the first step")));
                }
            } else if name.eq_ignore_ascii_case("computer") {
                let cause = || at_line("expected a point and a count, such as `computer 7,8 120`".into());
                script.answers.push(parse_answer(rest).ok_or_else(cause)?);
            } else if let Some(step) = Step::parse(text).map_err(at_line)? {
                total_millis = total_millis.saturating_add(step.millis);
                if total_millis > MAX_HOURS * 3_600_000 {
                    return Err(at_line(format!("the script runs for more than {MAX_HOURS} hours")));
                }
                script.steps.push(step);
            }
        }
        Ok(script)
    }
}

fn parse_answer(text: &str) -> Option<Answer> {
    let (x, rest) = text.split('#').next()?.split_once(',')?;
    let (y, slices) = rest.trim().split_once(char::is_whitespace)?;
    Some(Answer { x: x.trim().parse().ok()?, y: y.parse().ok()?, slices: slices.trim().parse().ok()? })
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "computer {},{} {}", self.x, self.y, self.slices)
    }
}
