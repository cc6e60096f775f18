//! Music and effects.

use beepcade::Button::{A, B, Down, Left, Start};
use beepcade::{Buttons, Tone, song};

use crate::buttons::playing;
use crate::common::{OLED, Rig, arcade, rig_of, tap};
use crate::probe::{BEEP_HERTZ, Probe};

fn hertz(rig: &Rig<Probe>) -> Option<u32> {
    rig.speaker().tone().map(Tone::hertz)
}

fn switch(rig: &mut Rig<Probe>, pause_menu_row: usize) {
    tap(rig, &[Start]);
    tap(rig, &[Down].repeat(pause_menu_row));
    tap(rig, &[B, A]);
}

const SOUND: usize = 4;
const MUSIC: usize = 5;

#[test]
fn music_starts_off_and_keeps_time_under_an_effect() {
    let mut rig = playing(Probe::puzzle(), Buttons::GAMEPAD);
    rig.wait(500).unwrap();
    assert_eq!(hertz(&rig), None);

    // The tune is c, d, e, f, a second each, and has played for 100 ms after this.
    switch(&mut rig, MUSIC);
    rig.wait(700).unwrap();
    assert_eq!(hertz(&rig), Some(523));
    rig.hold(Left, 250).unwrap();
    assert_eq!(hertz(&rig), Some(BEEP_HERTZ.into()));
    rig.wait(100).unwrap();
    assert_eq!(hertz(&rig), Some(587));
    rig.wait(900).unwrap();
    assert_eq!(hertz(&rig), Some(659));

    tap(&mut rig, &[Start]);
    rig.wait(500).unwrap();
    assert_eq!(hertz(&rig), None, "a paused console is silent");
}

#[test]
fn with_the_sound_off_nothing_sounds() {
    let mut rig = playing(Probe::puzzle(), Buttons::GAMEPAD);
    switch(&mut rig, MUSIC);
    switch(&mut rig, SOUND);
    let before = rig.speaker().tones_started();
    tap(&mut rig, &[Left]);
    rig.wait(3000).unwrap();
    assert_eq!(rig.speaker().tones_started(), before);
}

#[test]
fn the_firmwares_song_replaces_the_games() {
    let arcade = arcade(Probe::puzzle(), 1).with_music(song!("own:d=1,o=4,b=60:a"));
    let mut rig = rig_of(arcade, OLED, Buttons::GAMEPAD);
    tap(&mut rig, &[B]);
    switch(&mut rig, MUSIC);
    rig.wait(1000).unwrap();
    assert_eq!(hertz(&rig), Some(440));
}
