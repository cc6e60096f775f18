//! Reading the user's files within a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// The limit for scripts and puzzles.
pub const MAX_TEXT_BYTES: usize = 16 << 20;

/// Whether the path is `-`.
pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// What a message calls the file.
pub fn name(path: &Path) -> String {
    if is_standard_input(path) { "standard input".into() } else { super::printable(&path.to_string_lossy()) }
}

/// Hands the bytes of a file to `parse`, and puts the file's name before any error.
pub fn load<T>(path: &Path, max_bytes: usize, parse: impl FnOnce(Vec<u8>) -> Result<T>) -> Result<T> {
    read(path, max_bytes as u64).and_then(parse).with_context(|| name(path))
}

/// [`load`] for text, however an editor saved it.
pub fn load_text<T>(path: &Path, max_bytes: usize, parse: impl FnOnce(String) -> Result<T>) -> Result<T> {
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

/// UTF-8, or UTF-16 with its byte-order mark, with any line endings. A stray byte becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> Result<String> {
    tidy(&encoding_rs::UTF_8.decode(bytes).0)
}

/// Decoded text as the readers want it: with plain line endings and no byte-order mark.
pub fn tidy(text: &str) -> Result<String> {
    ensure!(!text.contains('\0'), "this is not a text file, or its encoding is not marked: save it as UTF-8");
    // Files that were joined have a mark each.
    Ok(text.replace('\u{FEFF}', "").replace("\r\n", "\n").replace('\r', "\n"))
}
