use beepcade::{Button, Buttons, Display, Rect, Screen};
use winit::keyboard::{Key, KeyCode as Position};

use crate::handheld::frame::Frame;
use crate::handheld::keypad::Keypad;
use crate::live::keyboard::Keyboard;
use crate::live::window;

fn settled(keypad: &mut Keypad) -> Buttons {
    (0..100).map(|_| keypad.tick().buttons()).last().unwrap()
}

#[test]
fn a_key_acts_by_its_label_and_the_two_under_the_left_hand_also_by_their_place() {
    const QUIT: Option<Buttons> = None;
    let [a, b] = [Button::A, Button::B].map(|button| Some(Buttons::from(button)));
    for (layout, position, label, expected) in [
        ("QWERTY", Position::KeyQ, "q", QUIT),
        ("QWERTY", Position::KeyW, "w", Some(Buttons::NONE)),
        ("AZERTY", Position::KeyQ, "a", a),
        ("AZERTY", Position::KeyW, "z", a),
        ("AZERTY", Position::KeyZ, "w", a),
        ("AZERTY", Position::KeyA, "q", QUIT),
        ("QWERTZ", Position::KeyY, "z", a),
        ("QWERTZ", Position::KeyZ, "y", a),
        ("Dvorak", Position::KeyB, "x", b),
        ("Russian", Position::KeyX, "ч", b),
        ("Russian", Position::KeyQ, "й", Some(Buttons::NONE)),
    ] {
        let (mut keyboard, mut keypad) = (Keyboard::new(Buttons::GAMEPAD.into()), Keypad::default());
        let asked = keyboard.press(position.into(), &Key::Character(label.into()), &mut keypad);
        assert_eq!(asked.is_continue().then(|| settled(&mut keypad)), expected, "{layout} {label}");
        keyboard.release(position.into(), &mut keypad);
        assert_eq!(settled(&mut keypad), Buttons::NONE, "{layout} {label}");
    }
}

#[test]
fn a_key_whose_release_goes_to_another_window_comes_up_and_works_again() {
    let (mut keyboard, mut keypad) = (Keyboard::new(Buttons::GAMEPAD.into()), Keypad::default());
    for _ in 0..2 {
        assert!(
            keyboard.press(Position::KeyX.into(), &Key::Character("x".into()), &mut keypad).is_continue()
        );
        assert_eq!(settled(&mut keypad), Button::B.into());
        keyboard.lose_focus(&mut keypad);
        assert_eq!(settled(&mut keypad), Buttons::NONE);
    }
}

#[test]
fn the_picture_is_centred_at_a_whole_scale_and_cut_only_where_the_window_is_too_small() {
    let mut frame = Frame::new(Screen::color(128, 64)).unwrap();
    frame.write(Rect::new(0, 0, 128, 64), &[0xFF; 128 * 64 * 2]).unwrap();
    for (width, height, lit) in [(301, 200, Rect::new(22, 36, 256, 128)), (100, 50, Rect::new(0, 0, 100, 50))]
    {
        let mut buffer = vec![7; (width * height) as usize];
        window::paint(&frame, &mut buffer, width as usize);
        let is_lit = |index: i32| {
            (lit.left()..lit.right()).contains(&(index % width))
                && (lit.top()..lit.bottom()).contains(&(index / width))
        };
        assert!((0..).zip(buffer).all(|(index, pixel)| pixel == if is_lit(index) { 0xFF_FFFF } else { 0 }));
    }
}
