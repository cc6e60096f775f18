//! One step of a script, such as `left+a 100`, `touch 40,12 50` or `turn -3 30`.

use std::fmt;
use std::str::FromStr;

use beepcade::{Buttons, Controls, Point, Reading};

/// More at once than this would be more than the console takes in one of its steps.
const MOST_DETENTS_AT_ONCE: u64 = 200;
const MOST_DETENTS_PER_MILLI: u64 = 10;

/// What the hands do, and for how long. The detents are those of the whole step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) reading: Reading,
    pub(crate) millis: u64,
}

impl Step {
    /// Gives `None` for a line that is blank or only a comment.
    pub(crate) fn parse(line: &str) -> Result<Option<Self>, String> {
        let line = line.split('#').next().unwrap_or_default().to_ascii_lowercase();
        let is_separator =
            |character: char| character.is_whitespace() || matches!(character, '+' | ',' | ';');
        let mut words: Vec<&str> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
        if words.len() > 1 {
            words.pop_if(|word| *word == "ms");
        }
        let Some((time, names)) = words.split_last() else { return Ok(None) };
        if names.is_empty() {
            return Err(format!(
                "expected buttons and milliseconds, such as `b 50`, not `{}`",
                shorten(time)
            ));
        }
        let reading = parse_reading(names)?;
        let digits = time.strip_suffix("ms").unwrap_or(time);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(format!("expected a whole number of milliseconds, not `{}`", shorten(time)));
        }
        let (millis, detents) =
            (digits.parse().unwrap_or(u64::MAX), u64::from(reading.detents().unsigned_abs()));
        if detents
            > if millis == 0 {
                0
            } else {
                MOST_DETENTS_AT_ONCE.max(MOST_DETENTS_PER_MILLI.saturating_mul(millis))
            }
        {
            return Err(format!(
                "{detents} detents need at least {} ms",
                detents.div_ceil(MOST_DETENTS_PER_MILLI)
            ));
        }
        Ok(Some(Self { reading, millis }))
    }

    /// The reading of each millisecond. The detents are spread evenly, from the first.
    pub(crate) fn readings(self) -> impl Iterator<Item = Reading> {
        let detents = self.reading.detents();
        let passed = move |millis: u64| (millis * u64::from(detents.unsigned_abs())).div_ceil(self.millis);
        (0..self.millis).map(move |now| {
            self.reading.with_detents((passed(now + 1) - passed(now)) as i16 * detents.signum())
        })
    }

    /// What `steps` use that a board with these `controls` lacks.
    pub(crate) fn missing(steps: &[Self], controls: Controls) -> Vec<String> {
        let is_used = |test: fn(Reading) -> bool| steps.iter().any(|step| test(step.reading));
        let buttons =
            steps.iter().fold(Buttons::NONE, |used, step| used | step.reading.buttons()) - controls.buttons();
        let parts = [
            (!buttons.is_empty(), buttons.to_string()),
            (!controls.has_touch() && is_used(|it| it.touch().is_some()), "touch".into()),
            (!controls.has_encoder() && is_used(|it| it.detents() != 0), "encoder".into()),
            (!controls.has_keypad() && is_used(|it| it.digit().is_some() || it.has_enter()), "keypad".into()),
        ];
        parts.into_iter().filter_map(|(is_missing, name)| is_missing.then_some(name)).collect()
    }
}

fn parse_reading(words: &[&str]) -> Result<Reading, String> {
    fn number<T: FromStr>(word: Option<&&str>) -> Option<T> {
        word?.parse().ok()
    }
    let (mut reading, mut words) = (Reading::NONE, words.iter());
    while let Some(&word) = words.next() {
        reading = reading.and(match word {
            "touch" => {
                let pixel = number::<u16>(words.next()).zip(number::<u16>(words.next()));
                let (x, y) = pixel.ok_or("expected a pixel and milliseconds, such as `touch 40,12 50`")?;
                Reading::NONE.with_touch(Point::new(x.into(), y.into()))
            }
            "turn" => Reading::NONE.with_detents(
                number(words.next()).filter(|&detents| detents != i16::MIN).ok_or(
                    "expected up to 32767 detents either way and milliseconds, such as `turn -3 30`",
                )?,
            ),
            "digit" => Reading::NONE.with_digit(
                number::<u8>(words.next())
                    .filter(|&digit| digit <= 9)
                    .ok_or("expected a digit from 0 to 9 and milliseconds, such as `digit 7 50`")?,
            ),
            "enter" => Reading::NONE.with_enter(true),
            _ => Buttons::from_str(word)
                .map_err(|error| {
                    format!(
                        "unknown button `{}`: {error} or none, or else touch, turn, digit or enter",
                        shorten(word)
                    )
                })?
                .into(),
        });
    }
    Ok(reading)
}

/// Enough of a word to find it by, should the file not be a script at all.
fn shorten(word: &str) -> String {
    word.chars().take(24).collect()
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (reading, buttons) = (self.reading, self.reading.buttons());
        let parts = [
            (!buttons.is_empty() || reading == Reading::NONE).then(|| buttons.to_string()),
            reading.has_enter().then(|| "enter".into()),
            reading.digit().map(|digit| format!("digit {digit}")),
            reading.touch().map(|at| format!("touch {},{}", at.x, at.y)),
            (reading.detents() != 0).then(|| format!("turn {}", reading.detents())),
        ];
        write!(f, "{} {}", parts.into_iter().flatten().collect::<Vec<_>>().join("+"), self.millis)
    }
}
