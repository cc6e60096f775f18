use std::path::Path;

use beepcade::{Button, Buttons};
use proptest::prelude::*;

use super::shared;
use crate::common::files;
use crate::handheld::script::Script;
use crate::handheld::setup::Setup;
use crate::handheld::step::Step;

fn read(bytes: &[u8]) -> Script {
    Script::parse(&files::decode(bytes).unwrap()).unwrap()
}

#[test]
fn a_script_as_people_type_and_save_it_reads_like_a_clean_one() {
    let clean = read(b"seed 7\nnone 500\nleft+a 100\n");
    assert_eq!(clean.setup.seed, Some(7));
    let left_and_a = Step { reading: (Button::Left | Button::A).into(), millis: 100 };
    assert_eq!(clean.steps, [Step { reading: Buttons::NONE.into(), millis: 500 }, left_and_a]);

    let units = || "\u{FEFF}seed 7\r\nnone 500\r\nleft+a 100".encode_utf16();
    for bytes in [
        &b"\xEF\xBB\xBFSEED 7 # lucky\r\n\r\n  None\t500\r\nA + Left 100 ms # both\r\n"[..],
        b"# caf\xE9\rseed\t7\rnone,500ms\rleft+a;100",
        &units().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
        &units().flat_map(u16::to_be_bytes).collect::<Vec<_>>(),
    ] {
        assert_eq!(read(bytes), clean, "{}", bytes.escape_ascii());
    }
}

#[test]
fn utf_16_without_its_mark_is_refused_with_the_remedy() {
    let bytes: Vec<u8> = "b 50".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(files::decode(&bytes).unwrap_err().to_string().ends_with("save it as UTF-8"));
}

#[test]
fn each_mistake_names_its_line_and_cause() {
    for (text, start) in [
        ("none 5\n\njump 50", "line 3: unknown button `jump`"),
        ("b", "line 1: expected buttons and milliseconds"),
        ("50 b", "line 1: unknown button `50`"),
        ("b 1,000", "line 1: unknown button `1`"),
        ("b -5", "line 1: expected a whole number of milliseconds, not `-5`"),
        ("b 1.5", "line 1: expected a whole number of milliseconds, not `1.5`"),
        ("none 86400000\nb 1", "line 2: the script runs for more than 24 hours"),
        ("b 1\nb 99999999999999999999999", "line 2: the script runs for more than 24 hours"),
        ("touch 40 50", "line 1: expected a pixel and milliseconds"),
        ("touch -1,4 50", "line 1: expected a pixel and milliseconds"),
        ("turn 50", "line 1: expected up to 32767 detents"),
        ("turn 3 0", "line 1: 3 detents need at least 1 ms"),
        ("turn -900 5", "line 1: 900 detents need at least 90 ms"),
        ("digit 10 50", "line 1: expected a digit from 0 to 9"),
        ("controls wheel", "line 1: bad controls `wheel`: expected one of gamepad, dpad,"),
        ("seed x", "line 1: bad seed `x`"),
        ("save-bytes 425", "line 1: bad save-bytes `425`: expected 1 to 65535 pairs"),
        ("game chess", "line 1: bad game `chess`"),
        ("board 100x31", "line 1: bad board `100x31`: the screen must be at least"),
        ("board 65776x240", "line 1: bad board `65776x240`: the screen must be at most"),
        ("b 1\nseed 3", "line 2: `seed` must come before the first step"),
    ] {
        let message = Script::parse(text).expect_err(text).to_string();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn flags_come_before_a_script_and_its_paths_start_at_its_folder() {
    let script = read(b"seed 1\nboard oled\nsong Prelude in C#.txt");
    let setup = Setup { seed: Some(2), ..Setup::default() }.or_from_script(script.setup, Path::new("tunes"));
    assert_eq!((setup.seed, setup.board), (Some(2), "oled".parse().ok()));
    assert_eq!(setup.song, Some(Path::new("tunes").join("Prelude in C#.txt")));
}

#[test]
fn every_setting_is_written_as_it_is_read() {
    let file = std::path::absolute("a #1").unwrap();
    let file = file.display();
    let text = format!(
        "board 320x240\npanel grey\nround\ncontrols five-way\ngame runner\nseed 9\npicture {file}\npuzzle {file}\nsong {file}\nsong-step 90\narpeggio 30\nsave-bytes 42ff\n"
    );
    assert_eq!(read(text.as_bytes()).setup.to_string(), text);
}

#[cfg(unix)]
#[test]
fn a_name_that_a_line_cannot_hold_is_written_in_hexadecimal() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    let song = |name: &[u8]| Setup {
        song: Some(OsStr::from_bytes(name).into()),
        is_first_edition: true,
        ..Setup::default()
    };
    assert_eq!(song(b"/a\nb 9").to_string(), "song-bytes 2f610a622039 # /a\\nb 9\n");
    assert_eq!(song("/new\\n 五子棋.txt".as_bytes()).to_string(), "song /new\\n 五子棋.txt\n");
    for name in [&b"/a\rb"[..], b"/\x1b[2J", b"/caf\xE9", b"/space ", b"/\"quoted\"", b"/\xEF\xBB\xBFmark"] {
        let text = song(name).to_string();
        assert_eq!(text.matches(char::is_control).count(), 1, "{text:?}");
        assert_eq!(read(text.as_bytes()), Script { setup: song(name), ..Script::default() });
    }
}

proptest! {
    #![proptest_config(shared::cases(1000))]

    #[test]
    fn any_step_reads_back(held in prop::sample::subsequence(Buttons::GAMEPAD.iter().collect::<Vec<_>>(), 0..=8), millis in 0..86_400_000u64) {
        let step = Step { reading: held.into_iter().collect::<Buttons>().into(), millis };
        prop_assert_eq!(read(step.to_string().as_bytes()).steps, [step]);
    }

    #[test]
    fn any_text_is_refused_or_reads_the_same_when_written_out(
        text in "((none|b|left|seed|board|game|touch|turn|digit|enter|ms|[0-9]{1,4}|x|\\PC)[ +#\n]{0,2}){0,5}",
    ) {
        if let Ok(script) = Script::parse(&text) {
            let steps: String = script.steps.iter().map(|step| format!("{step}\n")).collect();
            prop_assert_eq!(Script::parse(&format!("{}{steps}", script.setup)), Ok(script));
        }
    }
}
