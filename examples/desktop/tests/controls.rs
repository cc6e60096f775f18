//! Touch, the encoder, digits and Enter, from a script and from the keyboard and the mouse.

use beepcade::{Button, Point, Reading, Screen, State};
use clap::ValueEnum;
use crossterm::event::KeyCode;
use winit::event::MouseScrollDelta;

use super::folder::Folder;
use crate::capture::Outputs;
use crate::handheld::board::Board;
use crate::handheld::content::Content;
use crate::handheld::controls::ControlSet;
use crate::handheld::keypad::{KeyAction, Keypad};
use crate::handheld::setup::{GameName, Setup};
use crate::handheld::step::Step;
use crate::live::mouse::Mouse;
use crate::live::{keys, window};
use crate::session::Session;

struct Desk {
    setup: Setup,
    session: Session,
    keypad: Keypad,
}

impl Desk {
    fn new(setup: Setup) -> Self {
        let session =
            Session::start(&setup, Content::load(&setup).unwrap(), &Outputs::default(), None).unwrap();
        Self { setup, session, keypad: Keypad::default() }
    }

    /// Types `keys` in one burst, as a terminal may tell of them, and waits until they have acted.
    fn type_in(&mut self, keys: &[KeyCode]) -> State {
        for &key in keys {
            assert!(keys::handle(key, KeyAction::Tap, self.setup.controls(), &mut self.keypad).is_continue());
        }
        (0..100 * (keys.len() + 1)).for_each(|_| self.session.tick(self.keypad.tick()).unwrap());
        self.session.core().state()
    }
}

#[test]
fn enter_confirms_on_every_page_and_board_and_pauses_a_game() {
    let sets = ControlSet::value_variants().iter().copied().map(Some).chain([None]);
    for (board, controls) in sets.flat_map(|set| [Board::GameKit, Board::Oled].map(|board| (board, set))) {
        let mut desk = Desk::new(Setup { board: Some(board), controls, ..Setup::default() });
        let states = [State::Title, State::Playing, State::Paused, State::Playing];
        assert_eq!(states.map(|_| desk.type_in(&[KeyCode::Enter])), states, "{board} {controls:?}");
    }
}

#[test]
fn enter_leaves_when_leave_is_chosen() {
    for board in [Board::GameKit, Board::Oled] {
        let is_left = |downs| {
            let mut desk =
                Desk::new(Setup { board: Some(board), game: Some(GameName::Runner), ..Setup::default() });
            let keys = [vec![KeyCode::Enter; 2], vec![KeyCode::Down; downs], vec![KeyCode::Enter]];
            desk.type_in(&keys.concat()) == State::Menu
        };
        assert!((5..9).any(is_left), "{board}");
    }
}

#[test]
fn digits_write_in_sudoku_in_their_order_among_the_arrows() {
    let mut desk = Desk::new(Setup { game: Some(GameName::Sudoku), ..Setup::default() });
    desk.type_in(&[KeyCode::Enter]);
    let givens = *desk.session.core().games().sudoku.grid().unwrap();
    let keys = (0..givens.size()).flat_map(|_| [KeyCode::Char('3'), KeyCode::Right]);
    desk.type_in(&keys.collect::<Vec<_>>());
    let sudoku = &desk.session.core().games().sudoku;
    let row = (0..givens.size()).map(|column| beepcade::sudoku::Cell::new(column, 0));
    assert!(row.clone().any(|cell| givens.get(cell) == 0));
    for cell in row {
        assert_eq!(
            sudoku.grid().unwrap().get(cell),
            if givens.get(cell) == 0 { 3 } else { givens.get(cell) }
        );
    }
}

#[test]
fn the_mouse_touches_the_pixel_under_it_and_its_wheel_turns() {
    let at = |x, y| window::pixel_at((x, y), (301, 200), Screen::mono(128, 64));
    assert_eq!(
        [at(22.0, 36.0), at(25.9, 38.0), at(-5.0, 900.0)],
        [(0, 0), (1, 1), (0, 63)].map(|(x, y)| Point::new(x, y))
    );

    let (mut mouse, mut keypad) = (Mouse::default(), Keypad::default());
    mouse.move_to(Point::new(1, 2), &mut keypad);
    mouse.set_button(true, &mut keypad);
    mouse.move_to(Point::new(3, 4), &mut keypad);
    mouse.set_button(false, &mut keypad);
    for lines in [-2.0, 0.5, 0.5] {
        mouse.scroll(MouseScrollDelta::LineDelta(0.0, lines), &mut keypad);
    }
    let steps = [(); 6].map(|()| Step { reading: keypad.tick(), millis: 1 }.to_string());
    assert_eq!(steps, ["touch 1,2 1", "touch 3,4 1", "none 1", "turn 2 1", "none 1", "turn -1 1"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_wheel_that_is_a_pair_of_buttons_turns_once_a_click() {
    let (mut mouse, mut keypad) = (Mouse::default(), Keypad::default());
    for is_down in [true, false, true, false] {
        mouse.note_raw_button(5, is_down);
        mouse.scroll(MouseScrollDelta::LineDelta(0.0, -1.0), &mut keypad);
    }
    assert_eq!((0..10).map(|_| keypad.tick().detents()).sum::<i16>(), 2);
}

#[test]
fn a_turn_is_spread_over_its_time_and_steps_combine() {
    let step = |text| Step::parse(text).unwrap().unwrap();
    let detents = |text| step(text).readings().map(Reading::detents).collect::<Vec<_>>();
    assert_eq!(detents("turn -2 6"), [-1, 0, 0, -1, 0, 0]);
    assert_eq!(detents("Turn +5, 2 ms"), [3, 2]);
    let all = Reading::from(Button::B)
        .with_touch(Point::new(40, 12))
        .with_digit(7)
        .with_enter(true)
        .with_detents(-3);
    assert_eq!(step("TOUCH 40, 12 + b + turn -3 + enter + digit 7 50"), Step { reading: all, millis: 50 });
    assert_eq!(step(&Step { reading: all, millis: 50 }.to_string()).reading, all);
}

#[test]
fn new_controls_work_and_replay_in_either_edition() {
    let folder = Folder::new("controls");
    for edition in ["", "edition 2\n"] {
        for (script, game) in [
            ("controls encoder\nturn 4 40\nturn -2 20\nnone 50\nb 50\nnone 50\nb 50\nnone 50", "gomoku"),
            ("controls touch\ntouch 100,130 50\nnone 50\ntouch 220,228 50\nnone 50", "gomoku"),
            ("controls two-buttons\na 50\nnone 50\nb 50\nnone 50\nb 50\nnone 50", "sudoku"),
        ] {
            let summary =
                folder.play(format!("{edition}{script}"), "--record @recording --screenshot @played.png");
            assert!(
                summary.contains(&format!(r#""game":"{game}","state":"playing""#)),
                "{script}: {summary}"
            );
            assert_eq!(folder.play(folder.read("recording"), "--screenshot @replayed.png"), summary);
            assert!(folder.read("played.png") == folder.read("replayed.png"));
        }
    }
}
