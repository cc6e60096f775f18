//! Reading the user's text files, however their editor saved them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

const LIMIT_MEGABYTES: u64 = 16;

/// A file's text, and what to call the file in a message.
pub(crate) struct Input {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl Input {
    /// Reads `path`, or standard input for `-`.
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let (name, text) = if path == Path::new("-") {
            ("standard input".to_owned(), read_text(io::stdin()))
        } else {
            (path.display().to_string(), File::open(path).map_err(Into::into).and_then(read_text))
        };
        Ok(Self { text: text.with_context(|| name.clone())?, name })
    }
}

fn read_text(source: impl Read) -> Result<String> {
    let limit = LIMIT_MEGABYTES << 20;
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "it is larger than the limit of {LIMIT_MEGABYTES} MB");
    let text = decode(&bytes);
    ensure!(!text.contains('\0'), "it is not a text file");
    Ok(text)
}

/// UTF-8 or UTF-16, with or without a byte-order mark; failing those, Latin-1.
fn decode(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<u16>>())
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] | rest @ [1..=0x7F, 0, 1..=0x7F, 0, ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] | rest @ [0, 1..=0x7F, 0, 1..=0x7F, ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => text.to_owned(),
            Err(_) => rest.iter().copied().map(char::from).collect(),
        },
    }
}
