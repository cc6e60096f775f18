use std::fs;
use std::io::Cursor;
use std::ops::ControlFlow;

use anyhow::Result;
use beepcade::game::Game;
use beepcade::{AllGames, Button};
use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;

use super::folder::{Folder, taps};
use super::shared;
use crate::capture::Outputs;
use crate::handheld::content::Content;
use crate::handheld::frame::Frame;
use crate::handheld::keypad::{KeyAction, Keypad};
use crate::handheld::script::Script;
use crate::live::{self, Frontend};
use crate::session::Session;

#[path = "../../../tests/audio/reference.rs"]
#[allow(dead_code, reason = "the library's tests use the rest")]
mod reference;

#[test]
fn the_summary_tells_the_game_and_its_state() {
    let folder = Folder::new("summary");
    let first_frame = r#"{"game":"slide","state":"title","pixels_sent":8192,"millis":0,"offered":["slide","sudoku","gomoku","blocks","runner"]}"#;
    assert_eq!(folder.play("", "--board oled --game slide"), first_frame);
    assert!(folder.play("", "--seed 1").starts_with(r#"{"game":"menu","state":"title""#));
    assert!(folder.play(taps("b"), "--game slide").contains(r#""state":"playing""#));
    assert!(folder.play(taps("b start"), "--game slide").contains(r#""state":"paused""#));
    assert!(folder.play(taps("b start"), "--game slide --board arcade").contains(r#""state":"playing""#));
}

#[test]
fn a_failure_is_one_line_that_names_the_file_the_place_and_the_cause() {
    let folder = Folder::new("errors");
    folder.write("good", "b 50");
    folder.write("bad", "b 50\nhop 50");
    folder.write("tune", "tune::c,\nx");
    folder.write("open", "# Too few givens\n.....1..1.43.31.");
    folder.write("clash", "11..............");
    fs::File::create(folder.0.join("huge")).unwrap().set_len(17 << 20).unwrap();
    for (line, start) in [
        ("--script @bad", "bad: line 2: unknown button `hop`"),
        ("--script @huge", "huge: the file is larger than the limit of 16 MB"),
        ("--script @missing", "missing: "),
        ("--song @tune", "tune: line 2, column 1: unknown note"),
        ("--puzzle @open", "open: line 2: the puzzle has more than one solution"),
        ("--puzzle @clash", "clash: line 1: "),
        ("--picture @tune", "tune: this is not a PNG, JPEG, WebP, GIF, TIFF or BMP picture"),
        ("--script @good --gif @good/run.gif", "good"),
        ("--script @good --wav -", "`-` is standard input"),
        ("--script - --song -", "only one FILE can be standard input"),
        ("--game chess", "invalid value 'chess' for '--game <GAME>' [possible values: slide, sudoku,"),
        ("--board 63x64", "invalid value '63x64' for '--board <gamekit|oled|arcade|WxH>': the screen must"),
        ("--export-picture @out", "the following required arguments were not provided: --picture <FILE>"),
    ] {
        let message = folder.error(line);
        assert!(message.starts_with(start) && !message.contains('\n'), "{message}");
    }
}

#[test]
fn the_gif_lasts_as_long_as_the_run_and_ends_on_the_screenshot() {
    let folder = Folder::new("gif");
    // The long rest is more than one frame's delay can hold.
    let script = taps("b left up right down start down") + "none 700000\ndown 31";
    folder.play(script, "--game slide --board 160x128 --gif @gif --screenshot @png");
    let frames =
        GifDecoder::new(Cursor::new(folder.read("gif"))).unwrap().into_frames().collect_frames().unwrap();
    assert_eq!(frames.iter().map(|frame| frame.delay().numer_denom_ms().0).sum::<u32>(), 700_740);
    let screenshot = image::load_from_memory(&folder.read("png")).unwrap().into_rgba8();
    assert_eq!(screenshot.dimensions(), (160, 128));
    assert!(*frames.last().unwrap().buffer() == screenshot);
}

#[test]
fn an_exported_picture_plays_as_its_source_does() {
    let folder = Folder::new("picture");
    let photo = image::RgbImage::from_fn(500, 333, |x, y| image::Rgb([x as u8, y as u8, (x ^ y) as u8]));
    photo.save(folder.0.join("photo.png")).unwrap();
    crate::run(folder.arguments("--picture @photo.png --export-picture @photo.bmp").unwrap()).unwrap();
    let screenshot = |flags: &str| {
        folder.play(taps("b"), &format!("--game slide --screenshot @png{flags}"));
        folder.read("png")
    };
    assert!(screenshot(" --picture @photo.png") == screenshot(" --picture @photo.bmp"));
    assert!(screenshot(" --picture @photo.png") != screenshot(""));
}

#[test]
fn a_photo_is_shrunk_to_the_size_of_the_puzzle() {
    let folder = Folder::new("sharp");
    let photo = image::RgbImage::from_fn(500, 500, |x, y| image::Rgb([(x * 5) as u8, (y * 5) as u8, 0]));
    photo.save(folder.0.join("photo.png")).unwrap();
    for (board, side) in [("gamekit", 192), ("arcade", 104), ("oled", 64), ("128x160", 126)] {
        let flags = format!("--board {board} --picture @photo.png --export-picture @photo.bmp");
        crate::run(folder.arguments(&flags).unwrap()).unwrap();
        assert_eq!(image::load_from_memory(&folder.read("photo.bmp")).unwrap().width(), side, "{board}");
    }
}

#[test]
fn the_users_own_sudoku_is_the_one_that_starts_and_can_be_won() {
    let folder = Folder::new("puzzle");
    folder.write("puzzle", "\u{FEFF}. 2 3 4\r\n3 4 1 2\r\n2 1 4 3\r\n4 3 2 1\r\n");
    let fill_corner = taps("b none up up up left left left b up b") + "none 3000";
    assert!(folder.play(fill_corner, "--game sudoku --puzzle @puzzle").contains(r#""state":"over""#));
}

/// A player who taps three buttons in a row now and then, at whatever real times those turns fall on.
struct Tapper {
    bursts: std::vec::IntoIter<[Button; 3]>,
    turns: u32,
}

impl Frontend for Tapper {
    fn read_keys(&mut self, keypad: &mut Keypad) -> Result<ControlFlow<()>> {
        self.turns += 1;
        if self.turns.is_multiple_of(25) {
            let Some(burst) = self.bursts.next() else { return Ok(ControlFlow::Break(())) };
            for button in burst {
                keypad.push(button.into(), KeyAction::Down);
                keypad.push(button.into(), KeyAction::Up);
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn show(&mut self, _: &Frame) -> Result<()> {
        Ok(())
    }
}

/// Plays in real time, and replays the recording with no flag but the outputs.
fn assert_replays(flags: &str, bursts: Vec<[Button; 3]>, is_thinking: fn(&AllGames) -> bool) {
    let folder = Folder::new(&flags.replace(' ', ""));
    let outputs = |name: &str| {
        format!("--record @{name}.txt --gif @{name}.gif --wav @{name}.wav --screenshot @{name}.png")
    };
    let arguments = folder.arguments(&format!("{flags} {}", outputs("live"))).unwrap();
    let content = Content::load(&arguments.setup).unwrap();
    let mut session: Session = Session::start(&arguments.setup, content, &arguments.outputs, None).unwrap();
    let mut tapper = Tapper { bursts: bursts.into_iter(), turns: 0 };
    live::follow_real_time(&mut session, &mut tapper, None).unwrap();
    let summary = session.summary();
    session.finish().unwrap();

    assert!(summary.contains("playing"), "{summary}");
    assert_eq!(folder.play(folder.read("live.txt"), &outputs("replay")), summary);
    for kind in ["txt", "gif", "wav", "png"] {
        assert!(folder.read(&format!("live.{kind}")) == folder.read(&format!("replay.{kind}")), "{kind}");
    }

    let Script { setup, steps, .. } =
        Script::parse(str::from_utf8(&folder.read("live.txt")).unwrap()).unwrap();
    let mut session: Session =
        Session::start(&setup, Content::load(&setup).unwrap(), &Outputs::default(), None).unwrap();
    let mut has_pressed_during_thought = false;
    for step in steps {
        has_pressed_during_thought |=
            !step.reading.buttons().is_empty() && is_thinking(session.core().games());
        session.play(&[step]).unwrap();
    }
    assert!(has_pressed_during_thought);
}

#[test]
fn live_play_replays_exactly_with_presses_made_while_a_hint_is_sought() {
    use Button::{A, B, Down, Left, Right, Select, Up};
    let bursts = vec![[B, Left, Up], [Select, Up, Right], [Select, Down, A], [Select, B, Left]];
    assert_replays("--game slide --seed 5 --board 200x128", bursts, |games| games.slide.is_thinking());
}

#[test]
fn live_play_replays_exactly_with_presses_made_while_the_computer_thinks() {
    use Button::{B, Down, Left, Right, Up};
    let bursts = vec![
        [Down, Right, Right],
        [Right, Right, Right],
        [Right, Right, Right],
        [Right, B, Up],
        [B, Left, Left],
        [Up, Up, Left],
        [B, Down, Right],
        [B, Right, Up],
    ];
    assert_replays("--game gomoku --seed 5 --board gamekit", bursts, |games| games.gomoku.is_thinking());
}

/// The frequency of a square wave from its first rise to its last, or 0 for silence.
fn measure_hertz(samples: &[i16], rate: u32) -> f64 {
    let rises: Vec<usize> = (1..samples.len()).filter(|&at| samples[at - 1] < 0 && samples[at] > 0).collect();
    let [first, .., last] = rises[..] else { return 0.0 };
    (rises.len() - 1) as f64 * f64::from(rate) / (last - first) as f64
}

/// Measures every step of one whole loop of sequencer text in the WAV.
fn assert_sounds(name: &str, text: &str, steps: usize) {
    /// These steps are heard under the sound of leaving the menu, so they are measured on the second loop.
    const COVERED: usize = 2;
    let folder = Folder::new(name);
    folder.write("song", text);
    let music_on = taps(&format!("b start {} up up b", "down ".repeat(12)));
    let music_start = music_on.lines().count() * 50;
    let script = format!("{music_on}start 50\nnone {}", (steps + COVERED) * 120);
    folder.play(script, "--game slide --song @song --wav @wav");

    let mut wave = hound::WavReader::new(Cursor::new(folder.read("wav"))).unwrap();
    let rate = wave.spec().sample_rate;
    let samples: Vec<i16> = wave.samples().map(Result::unwrap).collect();
    let notes = reference::read_sequence(text, 1.0);
    for step in COVERED..steps + COVERED {
        let sounding = notes.iter().filter(|note| (note.start..note.end).contains(&((step % steps) as f64)));
        let expected = f64::from(sounding.map(|note| note.pitch).max().map_or(0, reference::hertz));
        // The game sees the press up to a sixtieth of a second late, and a repeated note ends early.
        let [from, to] = [18, 104].map(|millis| (music_start + step * 120 + millis) * rate as usize / 1000);
        let measured = measure_hertz(&samples[from..to], rate);
        assert!(
            (measured - expected).abs() <= expected / 1000.0,
            "step {step}: {measured} Hz for {expected}"
        );
    }
}

#[test]
fn the_wav_holds_the_users_song() {
    assert_sounds("wav", "4 A4 2 0;0 C5 1 0;1 E7 2 0;4 C#6 1 0;6 G2 1 0", 8);
}

#[test]
#[ignore = "needs the outside data"]
fn outside_data_songs_are_in_the_wav_at_their_pitches_and_times() {
    assert_sounds("melody", &shared::outside_data("songs/melody.txt"), 784);
    assert_sounds("chords", &shared::outside_data("songs/chords.txt"), 372);
}
