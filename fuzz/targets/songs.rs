//! Text is refused at a place that is in it, or else is a song that loops and plays on the console.

#![no_main]

use beepcade::audio::Song;
use beepcade::slide::Slide;
use beepcade::{Arcade, Button};
use beepcade_fuzz::{SCREENS, as_if_in_flash, rig, seal};

const MILLIS: [u16; 5] = [0, 1, 30, 120, u16::MAX];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let text = String::from_utf8_lossy(input);
    // SAFETY: the song does not leave this function.
    let song = match Song::parse(unsafe { as_if_in_flash(&*text) }) {
        Ok(song) => song,
        Err(error) => {
            let lines = text.split(['\n', '\r']).count();
            return assert!((1..=lines).contains(&(error.line() as usize)), "{error}");
        }
    };
    let [step, arpeggio] = [input.len(), input.len() / 5].map(|choice| MILLIS[choice % MILLIS.len()]);
    let song = song.with_step_millis(step).with_arpeggio_millis(arpeggio);
    let length = song.millis();
    for time in [0, 1, length / 7, length / 2, length.saturating_sub(1), u32::MAX] {
        assert_eq!(song.tone_at(time), song.tone_at(time.checked_add(length).unwrap_or(time)));
    }

    let mut rig = rig(Arcade::with_games(Slide::new(), &mut [], 1).with_music(song), SCREENS[0]);
    let music_on = seal(b"BPCD\x01\0\0\x03");
    rig.console_mut().core_mut().restore(&music_on).unwrap();
    rig.tap(Button::B).unwrap();
    for stall in [300, length / 3, length] {
        rig.stall(stall % 100_000);
        rig.wait(8).unwrap();
    }
});
