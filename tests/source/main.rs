//! The shape of the source: imports run one way, the games have the same parts, and the manual's code is tested.

mod imports;
mod modules;

use std::fs;
use std::path::{Path, PathBuf};

const GAMES: [&str; 5] = ["slide", "sudoku", "gomoku", "blocks", "runner"];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The files under `folder` that end in `extension`, as paths from the root, with their text.
fn files(folder: &Path, extension: &str) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(root().join(folder)).unwrap().map(Result::unwrap) {
        let path = folder.join(entry.file_name());
        if entry.path().is_dir() {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|found| found == extension) {
            found.push((path, fs::read_to_string(entry.path()).unwrap()));
        }
    }
    found
}

fn is_in_name(sign: char) -> bool {
    sign.is_alphanumeric() || sign == '_'
}

#[test]
fn every_game_has_the_same_parts() {
    for game in GAMES {
        for part in ["engine", "options", "play", "view", "words", "art", "sounds"] {
            let path = root().join("src/games").join(game).join(part);
            assert!(path.is_dir() || path.with_extension("rs").is_file(), "{game} has no {part}");
        }
    }
}

/// The anchor that a heading gets.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&sign| is_in_name(sign) || sign == '-').collect()
}

#[test]
fn every_link_between_pages_arrives() {
    let mut pages = files(Path::new("docs"), "md");
    pages.push(("README.md".into(), include_str!("../../README.md").into()));
    let mut links = 0;
    for (page, text) in &pages {
        for link in text.split("](").skip(1).filter_map(|rest| rest.split(')').next()) {
            let (file, place) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => root().join(page),
                _ if file.ends_with(".md") => root().join(page).with_file_name(file),
                // The packaged crate has neither the gallery nor the firmware crates.
                _ if link.contains("://") || !root().join("xtask").exists() => continue,
                _ => {
                    assert!(root().join(page).with_file_name(file).exists(), "{}: {link}", page.display());
                    continue;
                }
            };
            let found = fs::read_to_string(target).unwrap_or_else(|_| panic!("{}: {link}", page.display()));
            let is_there = |line: &str| line.starts_with('#') && anchor(line) == place;
            assert!(place.is_empty() || found.lines().any(is_there), "{}: {link}", page.display());
            links += 1;
        }
    }
    assert!(links > 30);
}

#[test]
fn every_page_with_rust_in_it_is_a_doctest() {
    for (path, _) in files(Path::new("docs"), "md").iter().filter(|(_, text)| text.contains("```rust")) {
        let path = path.to_str().unwrap().replace('\\', "/");
        assert!(include_str!("../../src/lib.rs").contains(&path), "lib.rs does not include {path}");
    }
}
