//! Bytes are refused, or else are a BMP picture that the sliding puzzle can show on any screen.

#![no_main]

use beepcade::slide::{Picture, Slide};
use beepcade::{Arcade, Button};
use beepcade_fuzz::{SCREENS, as_if_in_flash, rig};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // SAFETY: the picture does not leave this function.
    let Ok(picture) = Picture::from_bmp(unsafe { as_if_in_flash(input) }) else { return };
    let (right, bottom) = (picture.width() - 1, picture.height() - 1);
    for (x, y) in [(0, 0), (right, 0), (0, bottom), (right, bottom)] {
        assert!(picture.pixel(x, y).is_some());
    }

    // The header has these two bytes spare.
    let (screen, has_drawing) = (SCREENS[usize::from(input[6] % 4)], input[7] % 2 == 1);
    let pictures = [if has_drawing { picture.with_one_bit(picture) } else { picture }];
    // SAFETY: the rig is dropped first.
    let slide = Slide::new().with_pictures(unsafe { as_if_in_flash(&pictures) });
    let mut rig = rig(Arcade::with_games(slide, &mut [], 1), screen);
    rig.tap(Button::B).unwrap();
    rig.check_picture().unwrap();
});
