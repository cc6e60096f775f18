//! All that decides a run besides the presses. It comes from flags, or from the first lines of a script.

use std::fmt::{self, Display};
use std::num::NonZeroU16;
use std::path::{self, Path, PathBuf};

use beepcade::languages::BUILT_IN;
use beepcade::{Challenge, Controls, Screen};
use clap::{Args, ValueEnum};

use super::board::Board;
use super::controls::ControlSet;
use super::panel::Panel;
use crate::common::{self, files};

/// A save counts its length in 16 bits.
pub(crate) const MAX_SAVE_BYTES: usize = u16::MAX as usize;

#[derive(Args, Clone, Debug, Default, PartialEq)]
pub(crate) struct Setup {
    /// 240x240 colour (the default), 128x64 one-bit, 160x128 colour, or any size from 64x32
    #[arg(long, value_name = "gamekit|oled|arcade|WxH")]
    pub(crate) board: Option<Board>,

    /// The pixels of a WxH board [default: color]
    #[arg(long, value_name = "color|grey|mono")]
    pub(crate) panel: Option<Panel>,

    /// A round screen, black outside the circle
    #[arg(long)]
    pub(crate) round: bool,

    /// What the board has [default: its own buttons, the mouse and its wheel]
    #[arg(long, value_name = ControlSet::NAMES, value_parser = ControlSet::parse)]
    pub(crate) controls: Option<ControlSet>,

    /// Open on this game's title screen
    #[arg(long, ignore_case = true)]
    pub(crate) game: Option<GameName>,

    /// Open on this challenge, ready to start, such as slide-73519-4-4
    #[arg(long, value_name = "CODE", value_parser = parse_challenge)]
    pub(crate) challenge: Option<Challenge>,

    /// Fix the seed [default: random, but 0 for a script]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_seed)]
    pub(crate) seed: Option<u64>,

    /// Start in this language [default: the save's, or English]
    #[arg(long, value_name = "en|zh", value_parser = parse_language)]
    pub(crate) language: Option<&'static str>,

    /// Your own picture for the sliding puzzle: PNG, JPEG, WebP, GIF, TIFF or BMP
    #[arg(long, value_name = "FILE")]
    pub(crate) picture: Option<PathBuf>,

    /// Your own sudoku, or a file of them
    #[arg(long, value_name = "FILE")]
    pub(crate) puzzle: Option<PathBuf>,

    /// Your own music, as RTTTL or sequencer text
    #[arg(long, value_name = "FILE")]
    pub(crate) song: Option<PathBuf>,

    /// The length of a step of sequencer text [default: 120]
    #[arg(long, value_name = "MS", value_parser = parse_millis)]
    pub(crate) song_step: Option<NonZeroU16>,

    /// Play the notes of a chord in turn, each for this long, instead of its top note
    #[arg(long, value_name = "MS", value_parser = parse_millis)]
    pub(crate) arpeggio: Option<NonZeroU16>,

    /// The save that the console starts from, usable or not. It comes from a save file or a script.
    #[arg(skip)]
    pub(crate) save_bytes: Option<Vec<u8>>,

    /// Whether the console is release 1's, as it is for a script with no `edition 2`.
    #[arg(skip)]
    pub(crate) is_first_edition: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum GameName {
    Slide,
    Sudoku,
    Gomoku,
    Blocks,
    Runner,
}

impl GameName {
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Slide => "slide",
            Self::Sudoku => "sudoku",
            Self::Gomoku => "gomoku",
            Self::Blocks => "blocks",
            Self::Runner => "runner",
        }
    }
}

fn parse_game(text: &str) -> Result<GameName, String> {
    GameName::from_str(text, true).map_err(|_| "expected slide, sudoku, gomoku, blocks or runner".into())
}

fn parse_challenge(text: &str) -> Result<Challenge, String> {
    let challenge = text.parse::<Challenge>().map_err(|error| error.to_string())?;
    challenge.game().map(parse_game).transpose().map(|_| challenge)
}

fn parse_language(text: &str) -> Result<&'static str, String> {
    let codes: Vec<&str> = BUILT_IN.iter().map(|language| language.code()).collect();
    let code = codes.iter().find(|code| code.eq_ignore_ascii_case(text));
    code.copied().ok_or_else(|| format!("expected {}", codes.join(" or ")))
}

fn parse_seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("expected a whole number from 0 to {}", u64::MAX))
}

fn parse_millis(text: &str) -> Result<NonZeroU16, String> {
    text.parse().map_err(|_| format!("expected milliseconds from 1 to {}", u16::MAX))
}

fn parse_save(text: &str) -> Result<Vec<u8>, String> {
    let bytes = hex::decode(text).ok().filter(|bytes| (1..=MAX_SAVE_BYTES).contains(&bytes.len()));
    bytes.ok_or_else(|| format!("expected 1 to {MAX_SAVE_BYTES} pairs of hexadecimal digits"))
}

/// A `#` may be part of a path, so a path runs to the end of its line.
fn parse_path(text: &str) -> Result<PathBuf, String> {
    if text.is_empty() { Err("expected a file".into()) } else { Ok(text.trim_matches('"').into()) }
}

/// A path that a line of text cannot hold, as hexadecimal digits.
fn parse_path_bytes(text: &str) -> Result<PathBuf, String> {
    let bytes = hex::decode(text).ok().filter(|bytes| !bytes.is_empty());
    #[cfg(unix)]
    let path = bytes.map(<std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec);
    #[cfg(not(unix))]
    let path = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
    path.map(PathBuf::from).ok_or_else(|| "expected a file's name in pairs of hexadecimal digits".into())
}

/// The line that names the `kind` of file: in plain text, unless that would read back as something else.
fn path_line(kind: &str, path: &Path) -> String {
    let shown = common::printable(&path.to_string_lossy());
    if parse_path(shown.trim()).is_ok_and(|read| read.as_os_str() == path) {
        format!("{kind} {shown}")
    } else {
        format!("{kind}-bytes {} # {shown}", hex::encode(path.as_os_str().as_encoded_bytes()))
    }
}

impl Setup {
    /// Takes the script line `name rest`, or gives `None` if no setting has that name.
    pub(crate) fn set(&mut self, name: &str, rest: &str) -> Option<Result<(), String>> {
        let value = rest.split('#').next().unwrap_or_default().trim();
        let result = match name {
            "edition" if matches!(value, "1" | "2") => {
                self.is_first_edition = value == "1";
                Ok(())
            }
            "edition" => Err("expected 1 or 2; a later one needs a newer beepcade".into()),
            "language" => parse_language(value).map(|code| self.language = Some(code)),
            "board" => value.parse().map(|board| self.board = Some(board)),
            "panel" => value.parse().map(|panel| self.panel = Some(panel)),
            "round" if value.is_empty() => {
                self.round = true;
                Ok(())
            }
            "round" => Err("expected nothing after it".into()),
            "controls" => ControlSet::parse(value).map(|controls| self.controls = Some(controls)),
            "game" => parse_game(value).map(|game| self.game = Some(game)),
            "challenge" => parse_challenge(value).map(|challenge| self.challenge = Some(challenge)),
            "seed" => parse_seed(value).map(|seed| self.seed = Some(seed)),
            "picture" => parse_path(rest).map(|path| self.picture = Some(path)),
            "puzzle" => parse_path(rest).map(|path| self.puzzle = Some(path)),
            "song" => parse_path(rest).map(|path| self.song = Some(path)),
            "picture-bytes" => parse_path_bytes(value).map(|path| self.picture = Some(path)),
            "puzzle-bytes" => parse_path_bytes(value).map(|path| self.puzzle = Some(path)),
            "song-bytes" => parse_path_bytes(value).map(|path| self.song = Some(path)),
            "song-step" => parse_millis(value).map(|millis| self.song_step = Some(millis)),
            "arpeggio" => parse_millis(value).map(|millis| self.arpeggio = Some(millis)),
            "save-bytes" => parse_save(value).map(|bytes| self.save_bytes = Some(bytes)),
            _ => return None,
        };
        Some(result.map_err(|cause| format!("bad {name} `{value:.24}`: {cause}")))
    }

    /// Fills what the flags left open from a script, whose paths start at `folder`.
    pub(crate) fn or_from_script(self, script: Self, folder: &Path) -> Self {
        let in_folder = |path: Option<PathBuf>| path.map(|path| folder.join(path));
        Self {
            board: self.board.or(script.board),
            panel: self.panel.or(script.panel),
            round: self.round || script.round,
            controls: self.controls.or(script.controls),
            game: self.game.or(script.game),
            challenge: self.challenge.or(script.challenge),
            seed: self.seed.or(script.seed),
            language: self.language.or(script.language),
            is_first_edition: script.is_first_edition,
            picture: self.picture.or(in_folder(script.picture)),
            puzzle: self.puzzle.or(in_folder(script.puzzle)),
            song: self.song.or(in_folder(script.song)),
            song_step: self.song_step.or(script.song_step),
            arpeggio: self.arpeggio.or(script.arpeggio),
            save_bytes: self.save_bytes.or(script.save_bytes),
        }
    }

    /// The board's screen, with the panel and the shape that were asked for.
    pub(crate) fn screen(&self) -> Screen {
        let usual = self.board.unwrap_or_default().screen();
        let screen = self.panel.map_or(usual, |panel| panel.sized_as(usual));
        if self.round { screen.round() } else { screen }
    }

    /// The board's controls. Today's console also has the computer's digits and Enter, and unless a set is named, its mouse.
    pub(crate) fn controls(&self) -> Controls {
        let own = Controls::from(self.board.unwrap_or_default().buttons());
        match self.controls.map(ControlSet::controls) {
            named if self.is_first_edition => named.unwrap_or(own),
            named => named.unwrap_or(own.with_touch().with_encoder()).with_keypad(),
        }
    }

    /// The user's own files, by the name of their flag.
    pub(crate) fn files(&self) -> impl Iterator<Item = (&'static str, &Path)> {
        [("picture", &self.picture), ("puzzle", &self.puzzle), ("song", &self.song)]
            .into_iter()
            .filter_map(|(name, path)| Some((name, path.as_deref()?)))
    }
}

/// The lines that [`Setup::set`] reads.
impl Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn line(f: &mut fmt::Formatter<'_>, name: &str, value: Option<impl Display>) -> fmt::Result {
            value.map_or(Ok(()), |value| writeln!(f, "{name} {value}"))
        }
        line(f, "edition", (!self.is_first_edition).then_some(2))?;
        line(f, "board", self.board)?;
        line(f, "panel", self.panel)?;
        if self.round {
            writeln!(f, "round")?;
        }
        line(f, "controls", self.controls)?;
        line(f, "game", self.game.map(GameName::id))?;
        line(f, "challenge", self.challenge.as_ref())?;
        line(f, "seed", self.seed)?;
        line(f, "language", self.language)?;
        for (name, path) in self.files() {
            if files::is_standard_input(path) {
                writeln!(f, "# The {name} came from standard input: give it again with --{name}.")?;
            } else {
                writeln!(f, "{}", path_line(name, path::absolute(path).as_deref().unwrap_or(path)))?;
            }
        }
        line(f, "song-step", self.song_step)?;
        line(f, "arpeggio", self.arpeggio)?;
        line(f, "save-bytes", self.save_bytes.as_ref().map(hex::encode))
    }
}
