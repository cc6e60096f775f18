//! Playing in the terminal.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::{Result, ensure};
use beepcade::{Buttons, Controls};
use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, KeyboardEnhancementFlags,
};
use crossterm::style::{self, Colors, Print, ResetColor, SetColors};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use super::cells::{self, Cell, Size};
use super::{Frontend, keys};
use crate::common;
use crate::handheld::board::Board;
use crate::handheld::frame::{Color, Frame};
use crate::handheld::keypad::{KeyAction, Keypad};

/// The keys, and a line of advice.
const FOOTER_ROWS: usize = 2;

/// The terminal in raw mode, until this is dropped.
pub(crate) struct Terminal {
    board: Board,
    controls: Controls,
    is_enhanced: bool,
    has_true_color: bool,
    /// What is on the screen, so that only changes are sent. `None` when all must be drawn again.
    shown: Option<Vec<Vec<Cell>>>,
    room: Size,
    events: Receiver<io::Result<Event>>,
    /// The latest, which takes the place of the advice.
    note: Option<String>,
}

/// The cells that there are for the picture.
fn room() -> Size {
    let (columns, rows) = terminal::size().ok().filter(|&size| size != (0, 0)).unwrap_or((80, 24));
    (columns.into(), usize::from(rows).saturating_sub(FOOTER_ROWS))
}

/// crossterm never returns from reading a terminal that has closed, so the game does not wait for it.
fn read_in_background() -> Receiver<io::Result<Event>> {
    let (sender, events) = mpsc::channel();
    thread::spawn(move || while sender.send(event::read()).is_ok() {});
    events
}

impl Terminal {
    /// The board to play when none is asked for.
    pub(crate) fn best_board() -> Board {
        cells::best_board(room())
    }

    pub(crate) fn open(board: Board, controls: Controls) -> Result<Self> {
        ensure!(io::stdout().is_terminal(), "standard output is a file or a pipe (try --script)");
        terminal::enable_raw_mode()?;
        let is_enhanced = terminal::supports_keyboard_enhancement().unwrap_or(false);
        let has_true_color = cfg!(windows)
            || std::env::var("COLORTERM").is_ok_and(|kind| kind == "truecolor" || kind == "24bit");
        let events = read_in_background();
        let this = Self {
            board,
            controls,
            is_enhanced,
            has_true_color,
            shown: None,
            room: room(),
            events,
            note: None,
        };
        let mut out = io::stdout();
        execute!(out, terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)?;
        if is_enhanced {
            // Enter and Tab report their release only when all keys are sent as escape codes.
            let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
                | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
                | KeyboardEnhancementFlags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
            execute!(out, event::PushKeyboardEnhancementFlags(flags), event::EnableFocusChange)?;
        }
        Ok(this)
    }

    fn reports_releases(&self) -> bool {
        self.is_enhanced || cfg!(windows)
    }

    fn handle_key(&self, key: KeyEvent, keypad: &mut Keypad) -> ControlFlow<()> {
        if key.modifiers.contains(KeyModifiers::CONTROL) && key.code == KeyCode::Char('c') {
            return ControlFlow::Break(());
        }
        let action = match key.kind {
            KeyEventKind::Repeat => return ControlFlow::Continue(()),
            KeyEventKind::Release => KeyAction::Up,
            KeyEventKind::Press if self.reports_releases() => KeyAction::Down,
            KeyEventKind::Press if key.modifiers.contains(KeyModifiers::SHIFT) => KeyAction::LongTap,
            KeyEventKind::Press => KeyAction::Tap,
        };
        keys::handle(key.code, action, self.controls, keypad)
    }

    fn advice(&self) -> String {
        let (columns, rows) = cells::exact_size(self.board.screen());
        if let Some(note) = &self.note {
            note.clone()
        } else if !cells::fits((columns, rows), self.room) {
            format!(
                "Shrunk to fit. Board {} needs a terminal of {columns}x{}.",
                self.board,
                rows + FOOTER_ROWS
            )
        } else {
            let long_press = if self.reports_releases() { "" } else { "Shift: long press  " };
            format!("{long_press}Music: in the pause menu  Board: {}", self.board)
        }
    }

    fn color(&self, color @ [r, g, b]: Color) -> style::Color {
        if self.has_true_color {
            style::Color::Rgb { r, g, b }
        } else {
            style::Color::AnsiValue(cells::nearest_of_256(color))
        }
    }
}

impl Frontend for Terminal {
    fn read_keys(&mut self, keypad: &mut Keypad) -> Result<ControlFlow<()>> {
        // It has closed, and not every shell passes the signal on.
        if !io::stdout().is_terminal() {
            return Ok(ControlFlow::Break(()));
        }
        while let Ok(event) = self.events.try_recv() {
            match event? {
                Event::Key(key) if self.handle_key(key, keypad).is_break() => {
                    return Ok(ControlFlow::Break(()));
                }
                Event::FocusLost => keypad.push(Buttons::GAMEPAD, KeyAction::Up),
                Event::Resize(..) => (self.room, self.shown) = (room(), None),
                _ => {}
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn show(&mut self, frame: &Frame) -> Result<()> {
        let rows = cells::render(frame, self.room);
        let mut out = Vec::new();
        if self.shown.is_none() {
            queue!(out, ResetColor, Clear(ClearType::All))?;
            for (y, line) in (rows.len() as u16..).zip([keys::legend(self.controls), self.advice()]) {
                queue!(out, cursor::MoveTo(0, y), Print(line))?;
            }
        }
        let (mut place, mut colors) = (None, None);
        for (y, row) in rows.iter().enumerate() {
            for (x, cell) in row.iter().enumerate() {
                if self.shown.as_ref().is_some_and(|shown| shown[y][x] == *cell) {
                    continue;
                }
                if place.replace((x + 1, y)) != Some((x, y)) {
                    queue!(out, cursor::MoveTo(x as u16, y as u16))?;
                }
                if colors.replace((cell.ink, cell.paper)) != Some((cell.ink, cell.paper)) {
                    queue!(out, SetColors(Colors::new(self.color(cell.ink), self.color(cell.paper))))?;
                }
                queue!(out, Print(cell.glyph))?;
            }
        }
        self.shown = Some(rows);
        io::stdout().write_all(&out)?;
        Ok(io::stdout().flush()?)
    }

    /// The note goes under the picture, and on the shell's own screen, where it outlasts the game.
    fn tell(&mut self, note: String) -> Result<()> {
        execute!(io::stdout(), ResetColor, terminal::LeaveAlternateScreen, terminal::EnableLineWrap)?;
        common::note(&note);
        // In raw mode a new line does not go back to the left.
        execute!(io::stdout(), Print('\r'), terminal::EnterAlternateScreen, terminal::DisableLineWrap)?;
        (self.note, self.shown) = (Some(common::printable(&note)), None);
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // Each fails only when the terminal is gone, and then there is nothing to put back.
        let mut out = io::stdout();
        if self.is_enhanced {
            let _ = execute!(out, event::PopKeyboardEnhancementFlags, event::DisableFocusChange);
        }
        let _ =
            execute!(out, ResetColor, cursor::Show, terminal::EnableLineWrap, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
