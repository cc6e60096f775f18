use std::fs;

use crc::{CRC_32_ISO_HDLC, Crc};

use super::folder::{Folder, taps};
use crate::handheld::content::Content;
use crate::handheld::script::Script;
use crate::session::Session;

const SLIDE: &str = "--board oled --game slide --save @save";

/// A save of that version which holds `sections`.
fn sealed(version: u8, sections: &[u8]) -> Vec<u8> {
    let length = (sections.len() as u16 + 12).to_le_bytes();
    let mut save = [&b"BPCD"[..], &[version], &length, &[1], sections].concat();
    save.extend(Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&save).to_le_bytes());
    save
}

fn start(folder: &Folder, line: &str) -> Session {
    let arguments = folder.arguments(line).unwrap();
    let mut setup = arguments.setup.clone();
    let saver = crate::prepare_files(arguments.saving.named(), &mut setup, &arguments).unwrap();
    Session::start(&setup, Content::load(&setup).unwrap(), &arguments.outputs, saver).unwrap()
}

fn play(session: &mut Session, script: &str) {
    session.play(&Script::parse(script).unwrap().steps).unwrap();
}

#[test]
fn a_game_goes_on_after_an_exit_and_after_a_kill_once_its_save_was_due() {
    for is_killed in [false, true] {
        let folder = Folder::new("continue");
        let mut session = start(&folder, SLIDE);
        play(&mut session, &taps("b left up right down"));
        assert!(folder.names().is_empty());
        let board = session.core().games().slide.board().clone();
        if is_killed {
            play(&mut session, "none 3000")
        } else {
            session.finish().unwrap()
        }

        let next = start(&folder, "--seed 9 --save @save");
        assert!(next.summary().starts_with(r#"{"game":"slide","state":"paused""#));
        assert_eq!(*next.core().games().slide.board(), board);
        assert_eq!(folder.names(), ["save"]);
    }
}

#[test]
fn the_file_is_replaced_whole_and_only_when_its_bytes_change() {
    let folder = Folder::new("replace");
    folder.play(taps("down up"), "--save @save");
    assert_eq!(folder.names(), ["script"]);
    folder.play(taps("b left"), SLIDE);
    let first = folder.read("save");

    // A second name for the same file shows whether it was written in place, replaced or left.
    fs::hard_link(folder.0.join("save"), folder.0.join("old")).unwrap();
    let mut session = start(&folder, "--save @save");
    play(&mut session, "none 5000");
    folder.write("old", "untouched");
    session.finish().unwrap();
    assert_eq!(folder.read("save"), b"untouched");

    folder.write("old", &first);
    folder.play(taps("start up right"), "--save @save");
    assert!(folder.read("save") != first && folder.read("old") == first);
}

#[test]
fn an_unusable_file_is_set_aside_and_its_notice_is_shown_and_replayed() {
    let folder = Folder::new("aside");
    let good = sealed(1, &[]);
    let clean = start(&folder, "--board oled").frame().pixels().to_vec();
    let unusable = [
        (good[..11].to_vec(), "damaged"),
        (sealed(2, &[]), "newer"),
        (sealed(1, b"\x05slide\x01\0\x09"), "damaged"),
        ([good, vec![1; 1 << 16]].concat(), "damaged"),
        (b"Dear diary".to_vec(), "not a beepcade save"),
        (vec![0; 500], "damaged"),
    ];
    for (number, (bytes, cause)) in (1..).zip(&unusable) {
        folder.write("save", bytes);
        let mut session = start(&folder, "--board oled --save @save --record @record --screenshot @live");
        let [note] = &session.take_notes()[..] else { panic!("one note for file {number}") };
        assert!(note.contains(cause) && note.ends_with(&format!("save.unused-{number}")), "{note}");
        assert!(session.frame().pixels() != clean);
        session.finish().unwrap();
        folder.play(folder.read("record"), "--screenshot @replay");
        assert!(folder.read("live") == folder.read("replay"));
        assert!(!folder.0.join("save").exists());
    }
    for (number, (bytes, _)) in (1..).zip(&unusable) {
        assert!(folder.read(&format!("save.unused-{number}")) == *bytes);
    }
    folder.write("save", "");
    assert!(start(&folder, "--board oled --save @save").frame().pixels() == clean, "an empty file is new");
}

#[test]
fn a_recording_holds_its_starting_save_and_touches_no_file() {
    let folder = Folder::new("replay");
    folder.play(taps("b left up"), SLIDE);
    let summary = folder.play(taps("start right down"), "--save @save --record @record --gif @live");
    let (end, before) = (folder.read("save"), folder.names());
    assert!(summary.contains("playing"));
    assert_eq!(folder.play(folder.read("record"), "--seed 0"), summary);
    assert!(folder.names() == before && folder.read("save") == end);

    folder.play(folder.read("record"), "--gif @replay --save @new");
    assert!(folder.read("live") == folder.read("replay") && folder.read("new") == end);
    folder.write("save", sealed(1, &[]));
    assert_ne!(folder.play(folder.read("record"), "--save @save"), summary, "a flag overrides the script");
}

#[test]
fn games_that_are_not_compiled_in_are_carried_over() {
    let folder = Folder::new("carry");
    let chess = [&b"\x05chess\x00\x10"[..], &[7; 0x1000]].concat();
    folder.write("save", sealed(1, &chess));
    folder.play(taps("b left start start up"), SLIDE);
    let save = folder.read("save");
    assert!(save[8..].starts_with(&chess) && save[8 + chess.len()..].starts_with(b"\x05slide"));
}

#[test]
fn a_failed_write_is_told_once_and_tried_again_while_the_game_goes_on() {
    let folder = Folder::new("failure");
    let mut session = start(&folder, &format!("{SLIDE} --screenshot @png"));
    let save = folder.0.join("save");
    fs::create_dir(&save).unwrap();
    play(&mut session, &(taps("b left up") + "none 10000"));
    assert!(matches!(&session.take_notes()[..], [note] if note.starts_with("cannot save to ")));
    assert!(matches!(&folder.names()[..], [draft, save] if draft.starts_with("png.") && save == "save"));

    fs::remove_dir(&save).unwrap();
    play(&mut session, "none 3000");
    assert!(folder.read("save").starts_with(b"BPCD") && session.summary().contains("playing"));

    fs::remove_file(&save).and_then(|()| fs::create_dir(&save)).unwrap();
    play(&mut session, &taps("right down"));
    assert!(session.finish().unwrap_err().to_string().starts_with("cannot save to "));
    assert!(image::load_from_memory(&folder.read("png")).is_ok());
}

#[test]
fn a_place_that_cannot_hold_a_save_is_refused_before_play() {
    let folder = Folder::new("places");
    folder.write("script", "b 50");
    folder.write("locked", sealed(1, &[]));
    let mut permissions = fs::metadata(folder.0.join("locked")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.0.join("locked"), permissions).unwrap();
    fs::create_dir(folder.0.join("folder")).unwrap();
    for (flags, start) in [
        ("--save @folder", "folder: this is a folder"),
        ("--save @missing/save", "missing/save: cannot write here: "),
        ("--save @missing/", "missing/: cannot write here: "),
        ("--save @script/save", "script/save: "),
        ("--save @locked", "locked: the file is read-only"),
        ("--save @folder/../script", "folder/../script: --save needs a file of its own"),
        ("--save @both --record @both", "both: --save needs a file of its own"),
        ("--save -", "`-` is standard input, which cannot be written"),
        ("--save @save --no-save", "the argument '--save <FILE>' cannot be used with '--no-save'"),
    ] {
        let message = folder.error(&format!("--script @script --gif @gif {flags}"));
        assert!(message.starts_with(start), "{message}");
    }
    assert_eq!(folder.names(), ["folder", "locked", "script"]);
}

#[test]
fn live_play_saves_in_the_data_folder_unless_told_otherwise() {
    let folder = Folder::new("default");
    let place =
        |line| folder.arguments(line).unwrap().saving.named_or_in(Some(folder.0.join("data"))).unwrap();
    assert_eq!([place("--no-save"), place("--save @mine")], [None, Some(folder.0.join("mine"))]);
    assert!(folder.names().is_empty());
    assert_eq!(place("--mute"), Some(folder.0.join("data/beepcade/progress.sav")));
    assert!(folder.0.join("data/beepcade").is_dir());
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_permissions_are_kept_and_a_special_file_is_refused() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new("links");
    let [save, real, circle] = ["save", "real", "circle"].map(|name| folder.0.join(name));
    symlink("real", &save).unwrap();
    folder.play(taps("b left"), SLIDE);
    let first = folder.read("real");
    fs::set_permissions(&real, PermissionsExt::from_mode(0o600)).unwrap();
    folder.play(taps("start up right"), "--save @save");
    assert!(save.is_symlink() && folder.read("real") != first);
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o600);

    symlink("circle", circle).unwrap();
    assert!(folder.error("--script @script --save @circle").ends_with("go round in a circle"));
    let _socket = std::os::unix::net::UnixListener::bind(folder.0.join("socket")).unwrap();
    assert!(folder.error("--script @script --save @socket").contains("needs an ordinary file"));
}
