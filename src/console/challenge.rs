//! The short code that names one puzzle or course.

use core::fmt;
use core::str::FromStr;

use crate::game::{Game, Options, Setting, Stage};
use crate::gfx::Label;
use crate::parse::ParseError;
use crate::rng::Rng;

/// One puzzle or course, the same on every board that can play it.
///
/// It is written as a game's id, a number of five digits, and the value of each option that is not
/// [personal](Setting::personal). The screen shows it without the id.
///
/// ```
/// use beepcade::{Arcade, Buttons, Challenge, Core, Screen};
///
/// let challenge: Challenge = "Slide 73519-4-4".parse()?;
/// assert_eq!((challenge.game(), challenge.number()), (Some("slide"), 73519));
/// assert_eq!(challenge.to_string(), "slide-73519-4-4");
///
/// let mut core = Core::new(Arcade::new(&mut [], 7), Screen::color(240, 240), Buttons::GAMEPAD)?;
/// # #[cfg(feature = "slide")]
/// core.open_challenge(&challenge)?;
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Challenge {
    game: Id,
    pub(super) code: Code,
}

/// As long as the longest id that a console accepts.
type Id = heapless::String<{ u8::MAX as usize }, u8>;

impl Challenge {
    /// `game` is the id of a game in a console, or is otherwise known to fit.
    pub(super) fn new(game: &str, code: Code) -> Self {
        let mut game = Id::try_from(game).unwrap_or_default();
        game.make_ascii_lowercase();
        Self { game, code }
    }

    /// The [id](crate::game::Info::id) of its game in lower case, unless it was written without.
    pub fn game(&self) -> Option<&str> {
        Some(self.game.as_str()).filter(|id| !id.is_empty())
    }

    /// Its number, below 100,000.
    pub fn number(&self) -> u32 {
        self.code.number
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.game().map_or(Ok(()), |id| write!(f, "{id}-"))?;
        f.write_str(&self.code.label())
    }
}

/// As it prints, in either case, with hyphens or spaces between its parts.
impl FromStr for Challenge {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let error = ParseError { expected: "a game, five digits and its options, such as slide-73519-4-4" };
        let is_separator = |character: char| character == '-' || character.is_whitespace();
        // From the end, since an id may have hyphens and digits of its own.
        let (mut rest, mut code) = (text.trim(), Code::default());
        loop {
            let (before, part) = rest.rsplit_once(is_separator).unwrap_or(("", rest));
            rest = before.trim_end_matches(is_separator);
            match part.len() {
                _ if !part.bytes().all(|byte| byte.is_ascii_digit()) => return Err(error),
                Code::DIGITS if rest.len() <= Id::new().capacity() => {
                    code.number = part.parse().map_err(|_| error)?;
                    return Ok(Self::new(rest, code));
                }
                1..=3 if code.values().len() < code.values.len() => {
                    code.values.rotate_right(1);
                    (code.values[0], code.count) = (part.parse().map_err(|_| error)?, code.count + 1);
                }
                _ => return Err(error),
            }
        }
    }
}

/// Why a console cannot [open](crate::Core::open_challenge) a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ChallengeError {
    /// It names no game, and the menu is showing.
    NoGame,
    /// This board does not offer its game.
    UnknownGame,
    /// This board does not offer its options, or would make another game of them.
    CannotPlay,
    /// The console has [only](crate::Arcade::only) some additions.
    LeftOut,
}

impl fmt::Display for ChallengeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoGame => "the code must begin with its game, as in slide-73519-4-4",
            Self::UnknownGame => "this board has no such game",
            Self::CannotPlay => "this board cannot play the game with those options",
            Self::LeftOut => "this console was built without challenges",
        })
    }
}

impl core::error::Error for ChallengeError {}

/// A challenge of a game that is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Code {
    pub(super) number: u32,
    /// Zeros from `count` on.
    pub(super) values: Options,
    count: u8,
}

impl Code {
    pub(super) const DIGITS: usize = 5;
    pub(super) const NUMBERS: u32 = 10_u32.pow(Self::DIGITS as u32);

    /// What a console with `number` as its seed has always given its first game.
    pub(super) fn seed(number: u32) -> u64 {
        let mut seeds = Rng::new(number.into());
        seeds.next_u64();
        seeds.next_u64()
    }

    /// With the options that are on `stage`.
    pub(super) fn of(number: u32, game: &(impl Game + ?Sized), stage: &Stage) -> Self {
        let mut code = Self { number, ..Self::default() };
        for (index, _) in shared_settings(game, stage) {
            code.values[usize::from(code.count)] = stage.setting(index);
            code.count += 1;
        }
        code
    }

    pub(super) fn values(&self) -> &[u8] {
        &self.values[..self.count.into()]
    }

    /// Puts the nearest options on `stage`, and the `chosen` ones where they are personal.
    /// Returns whether this board plays just what the code says.
    pub(super) fn stage(&self, chosen: &Options, game: &(impl Game + ?Sized), stage: &mut Stage) -> bool {
        let mut values = self.values.into_iter();
        (stage.options, stage.is_foreign) = ([0; 8], false);
        for (index, &own) in chosen.iter().enumerate() {
            let Some(setting) = game.setting(index, stage) else { break };
            let wanted = if setting.is_personal { own } else { values.next().unwrap_or(0) };
            stage.options[index] = setting.nearest(wanted);
        }
        Self::of(self.number, game, stage).values == self.values && game.is_portable(stage)
    }

    pub(super) fn label(&self) -> Label {
        let number = Label::new().padded(self.number, Self::DIGITS as u32);
        self.values().iter().fold(number, |label, &value| label.text("-").number(value.into()))
    }
}

/// The options that a code holds, each with its number among all.
pub(super) fn shared_settings<'a>(
    game: &'a (impl Game + ?Sized),
    stage: &'a Stage,
) -> impl Iterator<Item = (usize, Setting)> + 'a {
    let settings = (0..stage.options.len()).map_while(|index| Some((index, game.setting(index, stage)?)));
    settings.filter(|(_, setting)| !setting.is_personal)
}
