//! Playing in a window.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};

use anyhow::Result;
use beepcade::Buttons;
use crossterm::event::KeyCode;
use minifb::{InputCallback, Key, WindowOptions};

use super::keypad::{KeyAction, Keypad};
use super::{Frontend, keys};
use crate::board::Board;
use crate::frame::Frame;

/// The window opens at the largest whole scale within this.
const ROOM: (usize, usize) = (960, 720);

pub(crate) struct Window {
    window: minifb::Window,
    board: Board,
    /// Every edge, since a tap may come and go between two looks at the keyboard.
    key_edges: Receiver<(Key, bool)>,
    keys_down: Vec<Key>,
    was_active: bool,
    buffer: Vec<u32>,
}

struct EdgeSender(Sender<(Key, bool)>);

impl InputCallback for EdgeSender {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        // The receiver lives as long as the window.
        let _ = self.0.send((key, is_down));
    }
}

impl Window {
    pub(crate) fn open(board: Board, scale: Option<u8>) -> Result<Self> {
        let size = (board.screen().width() as usize, board.screen().height() as usize);
        let scale = scale.map_or(scale_within(ROOM, size), usize::from);
        let title = format!("beepcade  |  {}", keys::legend(board));
        let options = WindowOptions { resize: true, ..WindowOptions::default() };
        let mut window = minifb::Window::new(&title, size.0 * scale, size.1 * scale, options)?;
        window.set_target_fps(0);
        let (sender, key_edges) = mpsc::channel();
        window.set_input_callback(Box::new(EdgeSender(sender)));
        Ok(Self { window, board, key_edges, keys_down: Vec::new(), was_active: false, buffer: Vec::new() })
    }
}

impl Frontend for Window {
    fn read_keys(&mut self, keypad: &mut Keypad) -> Result<ControlFlow<()>> {
        self.window.update();
        for (key, is_down) in self.key_edges.try_iter() {
            // The keyboard's own repeat sends more presses; the console does its own.
            if is_down == self.keys_down.contains(&key) {
                continue;
            }
            self.keys_down.retain(|&other| other != key);
            self.keys_down.extend(is_down.then_some(key));
            let action = if is_down { KeyAction::Down } else { KeyAction::Up };
            if keys::handle(key_code(key), action, self.board, keypad).is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        // Another window will get the releases.
        let is_active = self.window.is_active();
        if std::mem::replace(&mut self.was_active, is_active) && !is_active {
            self.keys_down.clear();
            keypad.push(Buttons::GAMEPAD, KeyAction::Up);
        }
        Ok(if self.window.is_open() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    }

    /// Draws at the largest whole scale that fits, in the middle.
    fn show(&mut self, frame: &Frame) -> Result<()> {
        let (width, height) = self.window.get_size();
        let (width, height) = (width.max(frame.width()), height.max(frame.height()));
        let scale = scale_within((width, height), (frame.width(), frame.height()));
        let (left, top) = ((width - frame.width() * scale) / 2, (height - frame.height() * scale) / 2);
        self.buffer.clear();
        self.buffer.resize(width * height, 0);
        for (y, row) in frame.pixels().chunks(frame.width()).enumerate() {
            let start = (top + y * scale) * width + left;
            for (block, &[red, green, blue]) in self.buffer[start..].chunks_mut(scale).zip(row) {
                block.fill(u32::from_be_bytes([0, red, green, blue]));
            }
            for copy in 1..scale {
                self.buffer.copy_within(start..start + row.len() * scale, start + copy * width);
            }
        }
        Ok(self.window.update_with_buffer(&self.buffer, width, height)?)
    }
}

fn scale_within(room: (usize, usize), size: (usize, usize)) -> usize {
    (room.0 / size.0).min(room.1 / size.1).max(1)
}

fn key_code(key: Key) -> KeyCode {
    match key {
        Key::Up => KeyCode::Up,
        Key::Down => KeyCode::Down,
        Key::Left => KeyCode::Left,
        Key::Right => KeyCode::Right,
        Key::Enter | Key::NumPadEnter => KeyCode::Enter,
        Key::Backspace => KeyCode::Backspace,
        Key::Tab => KeyCode::Tab,
        Key::Escape => KeyCode::Esc,
        Key::Space => KeyCode::Char(' '),
        _ if (Key::A..=Key::Z).contains(&key) => KeyCode::Char((b'a' + (key as u8 - Key::A as u8)).into()),
        _ => KeyCode::Null,
    }
}
