//! What a script gets with and without `edition 2`.

use super::folder::{Folder, taps};

const TO_SETTINGS: &str = "down down down down down b";

fn text(folder: &Folder, name: &str) -> String {
    String::from_utf8(folder.read(name)).unwrap()
}

#[test]
fn only_edition_2_has_settings_and_each_records_as_what_it_is() {
    let folder = Folder::new("editions");
    assert!(folder.play(taps(TO_SETTINGS), "--record @first").contains(r#""game":"runner""#));
    assert!(folder.play(format!("edition 2\n{}", taps(TO_SETTINGS)), "--record @second").contains("menu"));
    assert!(!text(&folder, "first").contains("edition") && text(&folder, "second").contains("\nedition 2\n"));
    folder.write("later", "edition 3");
    assert_eq!(
        folder.error("--script @later"),
        "later: line 1: bad edition `3`: expected 1 or 2; a later one needs a newer beepcade"
    );
}

#[test]
fn a_language_comes_from_a_flag_a_line_or_the_save_in_that_order() {
    let folder = Folder::new("language");
    let shot = |script: &str, flags: &str| {
        folder.play(format!("edition 2\n{script}"), format!("--screenshot @shot.png {flags}").trim());
        folder.read("shot.png")
    };
    let (english, chinese) = (shot("", ""), shot("", "--language zh --save @save --record @recording"));
    assert!(english != chinese && text(&folder, "recording").contains("\nlanguage zh\n"));
    assert!(shot("language ZH", "") == chinese && shot("language zh", "--language en") == english);
    assert!(shot("", "--save @save") == chinese && shot("language en", "--save @save") == english);
    assert!(folder.error("--language fr").contains("expected en or zh"));
}

#[test]
fn each_step_of_volume_halves_the_wave() {
    let folder = Folder::new("volume");
    folder.play(
        format!("edition 2\n{}none 400\n{}", taps(TO_SETTINGS), "left 50\nnone 450\n".repeat(5)),
        "--wav @sound.wav",
    );
    let samples: Vec<i16> =
        hound::WavReader::new(&folder.read("sound.wav")[..]).unwrap().into_samples().flatten().collect();
    let peaks: Vec<i16> =
        samples.chunks(24_000).map(|half_second| *half_second.iter().max().unwrap()).collect();
    assert_eq!(peaks, [4000, 4000, 2000, 1000, 500, 250, 0]);
}

#[test]
fn a_recording_holds_the_computers_moves_and_replays_them_whatever_the_engine_would_play() {
    let folder = Folder::new("answers");
    let script = format!("edition 2\ngame gomoku\n{}none 1500\n", taps("b b"));
    folder.play(&script, "--record @recording --save @played");
    let recording = text(&folder, "recording");
    let answer = recording.lines().find(|line| line.starts_with("computer ")).unwrap();
    folder.play(&recording, "--record @again --save @replayed");
    assert!(text(&folder, "again") == recording && folder.read("replayed") == folder.read("played"));

    folder.play(recording.replace(answer, "computer 0,0 3"), "--record @cornered --save @other");
    assert!(
        text(&folder, "cornered").contains("\ncomputer 0,0 3\n")
            && folder.read("other") != folder.read("played")
    );
    // A point that is taken or off the board leaves the computer to think for itself.
    for spot in ["9,9", "200,0"] {
        folder.play(recording.replace(answer, &format!("computer {spot} 3")), &format!("--save @{spot}"));
        assert_eq!(folder.read(spot), folder.read("played"));
    }
}

#[cfg(feature = "gomoku-large")]
#[test]
fn only_edition_2_has_legend_and_a_recording_holds_its_moves() {
    let folder = Folder::new("legend");
    let script = format!("game gomoku\n{}none 2500\n", taps("down left left left left left left left b b"));
    let level_in = |save: &str| {
        let bytes = folder.read(save);
        bytes[bytes.windows(6).position(|id| id == b"gomoku").unwrap() + 10]
    };
    folder.play(&script, "--save @first");
    folder.play(format!("edition 2\n{script}"), "--record @recording --save @played");
    assert_eq!([level_in("first"), level_in("played")], [4, 16]);
    let recording = text(&folder, "recording");
    assert!(recording.contains("\ncomputer "), "{recording}");
    folder.play(&recording, "--save @replayed");
    assert_eq!(folder.read("replayed"), folder.read("played"));
}

#[test]
fn a_challenge_comes_from_a_flag_or_a_line_and_is_the_same_whatever_the_seed() {
    let folder = Folder::new("challenge");
    let shot = |lines: &str, flags: &str| {
        let summary = folder
            .play(format!("edition 2\n{lines}\n{}", taps("b")), &format!("--screenshot @shot.png {flags}"));
        assert!(summary.contains(r#""game":"slide","state":"playing""#), "{summary}");
        folder.read("shot.png")
    };
    let wanted = shot("", "--challenge slide-73519-5-3 --seed 1 --record @recording");
    assert!(text(&folder, "recording").contains("\nchallenge slide-73519-5-3\n"));
    assert!(shot("challenge Slide 73519 5 3 # from a friend", "--seed 2") == wanted);
    assert!(
        shot("game slide", "--challenge 73519-5-3") == wanted
            && shot("game slide", "--challenge 73518-5-3") != wanted
    );

    folder.write("new", "edition 2");
    folder.write("old", "b 50");
    for (flags, cause) in [
        ("--script @new --challenge slide-73519-9-9", "challenge slide-73519-9-9: this board cannot play"),
        ("--script @new --challenge 73519-4-4", "must begin with its game"),
        ("--script @new --challenge chess-73519", "expected slide, sudoku"),
        ("--script @new --challenge slide-735", "five digits"),
        ("--script @old --challenge slide-73519-4-4", "needs the line `edition 2`"),
    ] {
        assert!(folder.error(flags).contains(cause), "{}", folder.error(flags));
    }
}
