//! The shape of the source: imports run one way, the games have the same parts, and the manual's code is tested.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up. A module may import only from the layers below its own.
const LAYERS: [&[&str]; 7] = [
    &["lean"],
    &["hal", "rng", "codec"],
    &["gfx", "audio", "input"],
    &["game"],
    &["games"],
    &["console"],
    &["adapters", "mock"],
];
const GAMES: [&str; 5] = ["slide", "sudoku", "gomoku", "blocks", "runner"];
/// All that an engine may take from outside itself.
const FOR_ENGINES: [&str; 5] =
    ["rng", "codec", "hal::Direction", "games::shared::SizeError", "games::shared::neighbor"];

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

/// Where a name at the crate's root is defined. `None` for a constant of the root's own.
fn home_of(name: &str) -> Option<String> {
    match name {
        "WORKSPACE_WORDS" => None,
        "song" => Some("audio".into()),
        "sprite" => Some("gfx".into()),
        "include_picture" => Some("games::slide".into()),
        _ if GAMES.contains(&name) => Some(format!("games::{name}")),
        _ if name.starts_with(char::is_lowercase) => Some(name.into()),
        _ => {
            let exports = include_str!("../../src/lib.rs").split("pub use ").skip(1);
            let export =
                exports.filter_map(|rest| rest.split_once(';')?.0.split_once("::")).find(|(_, names)| {
                    names.split(|sign: char| !is_in_name(sign)).any(|exported| exported == name)
                });
            Some(format!("{}::{name}", export.unwrap_or_else(|| panic!("lib.rs has no {name}")).0))
        }
    }
}

fn is_in_name(sign: char) -> bool {
    sign.is_alphanumeric() || sign == '_'
}

/// Every path from `crate` or `super` in the text of `module`, made absolute. Comments and tests do not count.
fn imports(module: &[&str], text: &str) -> Vec<String> {
    let lines = text.lines().take_while(|&line| line != "#[cfg(test)]");
    let code: String = lines.flat_map(|line| [line.split("//").next().unwrap(), " "]).collect();
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let mut found = Vec::new();
    for (start, _) in starts.filter(|&(start, _)| !code[..start].ends_with("::")) {
        let rest = &code[start..];
        let (path, after) = rest.split_at(rest.find(|sign| !is_in_name(sign) && sign != ':').unwrap());
        let group = after.strip_prefix('{').filter(|_| path.ends_with("::"));
        for member in group.map_or("", |group| group.split('}').next().unwrap()).split(',') {
            let mut absolute = module.to_vec();
            for name in path.split("::").chain(member.trim().split("::")).filter(|name| !name.is_empty()) {
                match name {
                    "crate" => absolute.clear(),
                    "super" => drop(absolute.pop()),
                    _ => absolute.push(name),
                }
            }
            if let Some(home) = absolute.first().and_then(|name| home_of(name)) {
                found.push([&[home.as_str()], &absolute[1..]].concat().join("::"));
            }
        }
    }
    found
}

fn layer(module: &str) -> usize {
    let layer = LAYERS.iter().position(|layer| layer.contains(&module));
    layer.unwrap_or_else(|| panic!("`{module}` needs a place in LAYERS"))
}

fn is_allowed(module: &[&str], import: &str) -> bool {
    let imported: Vec<&str> = import.split("::").collect();
    match (module, &imported[..]) {
        (["games", own, "engine", ..], ["games", other, "engine", ..]) => own == other,
        (["games", _, "engine", ..], _) => FOR_ENGINES.iter().any(|allowed| import.starts_with(allowed)),
        (["games", own, ..], ["games", other, ..]) => own == other || *other == "shared",
        _ => module[0] == imported[0] || layer(imported[0]) < layer(module[0]),
    }
}

fn forbidden_imports(path: &Path, text: &str) -> Vec<String> {
    let path = path.with_extension("");
    let module: Vec<&str> =
        path.iter().skip(1).map(|name| name.to_str().unwrap()).filter(|&name| name != "mod").collect();
    let forbidden = imports(&module, text).into_iter().filter(|import| !is_allowed(&module, import));
    forbidden.map(|import| format!("{} imports {import}", module.join("::"))).collect()
}

#[test]
fn imports_run_one_way() {
    let sources = files(Path::new("src"), "rs");
    let modules = sources.iter().filter(|(path, _)| !path.ends_with("lib.rs"));
    let faults: Vec<String> = modules.flat_map(|(path, text)| forbidden_imports(path, text)).collect();
    assert!(sources.len() > 100 && faults.is_empty(), "{faults:#?}");
}

#[test]
fn an_import_the_wrong_way_is_found_however_it_is_spelt() {
    for (path, text) in [
        ("src/gfx/text.rs", "use crate::game::Stage;"),
        ("src/gfx/text.rs", "use crate::{Rect,\n Console};"),
        ("src/gfx/mod.rs", "use super::audio::Song;"),
        ("src/games/slide/play.rs", "let cell = crate::sudoku::Cell::new(0, 0);"),
        ("src/games/shared/grid.rs", "use super::super::slide::Size;"),
        ("src/games/runner/engine/run.rs", "use crate::{Direction, Button};"),
        ("src/games/runner/engine/mod.rs", "use super::art;"),
    ] {
        assert_eq!(forbidden_imports(Path::new(path), text).len(), 1, "{text}");
    }
}

#[test]
fn every_game_has_the_same_parts() {
    for game in GAMES {
        for part in ["engine", "options", "play", "view", "art", "sounds"] {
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
                _ => continue,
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
