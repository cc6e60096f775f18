//! A Game Kit in a desktop window, built on the mock board.

use std::error::Error;

use beepcade::mock::Rig;
use beepcade::{Arcade, Buttons, Games, Screen};
use minifb::{Key, Scale, Window, WindowOptions};

/// In the order of [`Buttons::GAMEPAD`].
const KEYS: [Key; 8] = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Z, Key::X, Key::Enter, Key::Tab];

pub(crate) fn play(arcade: Arcade<'_, impl Games>) -> Result<(), Box<dyn Error>> {
    let mut rig = Rig::new(arcade, Screen::color(240, 240), Buttons::GAMEPAD, vec![0; 240 * 240])?;
    let options = WindowOptions { scale: Scale::X2, ..WindowOptions::default() };
    let mut window = Window::new("Arrows  B: X  A: Z  Start: Enter  Select: Tab", 240, 240, options)?;
    window.set_target_fps(50);
    while window.is_open() && !window.is_key_down(Key::Escape) {
        let held = Buttons::GAMEPAD.iter().zip(KEYS).filter(|&(_, key)| window.is_key_down(key));
        rig.hold(held.map(|(button, _)| button).collect::<Buttons>(), 20)?;
        let pixels = rig.panel().pixels().map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
        window.update_with_buffer(&pixels.collect::<Vec<u32>>(), 240, 240)?;
    }
    Ok(())
}
