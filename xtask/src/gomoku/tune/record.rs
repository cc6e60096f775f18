//! The file of self-play games, one a line.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

use super::game::Game;

pub(super) struct Record(File);

impl Record {
    /// Also gives the games so far. A last line that an interruption cut short is dropped.
    pub(super) fn open(path: &Path) -> Result<(Self, Vec<Game>)> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let mut file = File::options().create(true).append(true).open(path)?;
        let text = fs::read_to_string(path)?;
        let (whole, last) = text.split_at(text.rfind('\n').map_or(0, |end| end + 1));
        let lines = whole.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
        let game = |(line, number): (&str, u32)| line.parse().with_context(|| format!("line {number}"));
        let mut games: Vec<Game> = lines.map(game).collect::<Result<_>>()?;
        match last.parse() {
            Ok(game) => {
                games.push(game);
                writeln!(file)?;
            }
            // With no game before it, it may be any file.
            Err(cause) if games.is_empty() && !last.trim().is_empty() => return Err(cause),
            Err(_) => File::options().write(true).open(path)?.set_len(whole.len() as u64)?,
        }
        Ok((Self(file), games))
    }

    /// In one write, since threads share the file.
    pub(super) fn add(&self, game: &Game) -> Result<()> {
        Ok((&self.0).write_all(format!("{game}\n").as_bytes())?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GAME: &str = "Renju 15 7,7 8,8,8,8,12";

    fn after_adding_to(name: &str, text: &str) -> Result<String> {
        let path = crate::project::output_folder("tune-tests")?.join(name);
        fs::write(&path, text)?;
        let (record, earlier) = Record::open(&path)?;
        record.add(&GAME.parse()?)?;
        assert_eq!(Record::open(&path)?.1.len(), earlier.len() + 1);
        Ok(fs::read_to_string(path)?)
    }

    #[test]
    fn it_goes_on_after_any_ending() {
        for ending in ["", "\n", "\nRen", "\nRenju 15 7,7 8,8,8"] {
            assert_eq!(
                after_adding_to("endings", &format!("{GAME}{ending}")).unwrap(),
                format!("{GAME}\n{GAME}\n")
            );
        }
        assert!(after_adding_to("endings", &format!("{GAME}\r\n\r\n")).is_ok());
    }

    #[test]
    fn a_line_that_is_no_game_is_named() {
        for (text, cause) in [
            ("\nRenju 15 7,7 7,7,8,8,0\n", "line 2: the point is occupied"),
            ("Renju 15 7,7 8,8,20,8,0\n", "line 1: the point is off the board"),
            ("Renju 15 7,7\n", "line 1: it has no searched move"),
            ("shopping list", "it names no rule"),
        ] {
            assert_eq!(format!("{:#}", after_adding_to("bad", text).unwrap_err()), cause);
        }
    }
}
