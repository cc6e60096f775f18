//! Reading the user's files within a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// The limit for scripts and puzzles.
pub(crate) const MAX_TEXT_BYTES: usize = 16 << 20;

pub(crate) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// What a message calls the file.
pub(crate) fn name(path: &Path) -> String {
    if is_standard_input(path) { "standard input".into() } else { path.display().to_string() }
}

/// Hands the bytes of a file to `parse`, and puts the file's name before any error.
pub(crate) fn load<T>(path: &Path, max_bytes: usize, parse: impl FnOnce(Vec<u8>) -> Result<T>) -> Result<T> {
    read(path, max_bytes as u64).and_then(parse).with_context(|| name(path))
}

/// [`load`] for text, however an editor saved it.
pub(crate) fn load_text<T>(
    path: &Path,
    max_bytes: usize,
    parse: impl FnOnce(String) -> Result<T>,
) -> Result<T> {
    load(path, max_bytes, |bytes| parse(decode(&bytes)?))
}

fn read(path: &Path, max_bytes: u64) -> Result<Vec<u8>> {
    let too_large = || format!("the file is larger than the limit of {} MB", max_bytes >> 20);
    let source: Box<dyn Read> = if is_standard_input(path) {
        Box::new(io::stdin())
    } else {
        let file = File::open(path)?;
        ensure!(file.metadata()?.len() <= max_bytes, too_large());
        Box::new(file)
    };
    let mut bytes = Vec::new();
    source.take(max_bytes + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= max_bytes, too_large());
    Ok(bytes)
}

/// UTF-8 or UTF-16, with or without a byte-order mark; failing those, Latin-1.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<u16>>())
    };
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => utf16(u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, ..] => String::from_utf8_lossy(bytes).into_owned(),
        _ => str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().copied().map(char::from).collect(), String::from),
    };
    ensure!(!text.contains('\0'), "this is not a text file");
    Ok(text.replace('\u{FEFF}', "").replace("\r\n", "\n").replace('\r', "\n"))
}
