//! Playing in a window.

use std::num::NonZeroU32;
use std::rc::Rc;

use anyhow::{Result, anyhow};
use beepcade::{Controls, Point, Screen};
use softbuffer::Surface;
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::{DeviceEvent, DeviceId, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::{Window, WindowId};

use super::keyboard::Keyboard;
use super::keys;
use super::mouse::Mouse;
use super::pace::Pacer;
use crate::handheld::frame::Frame;
use crate::handheld::setup::Setup;
use crate::session::Session;
use crate::{common, stop};

/// The window opens at the largest whole scale within this.
const ROOM: (usize, usize) = (960, 720);

/// Reaches the system's display, if there is one.
pub(super) fn connect() -> Result<EventLoop<()>> {
    // winit would panic without it.
    #[cfg(target_os = "linux")]
    anyhow::ensure!(
        std::env::var_os("DISPLAY").is_none() || xkbcommon_dl::x11::xkbcommon_x11_option().is_some(),
        "libxkbcommon-x11 is not installed"
    );
    EventLoop::new().map_err(plain)
}

/// Plays until the player quits, and finishes the session.
pub(super) fn play(
    display: EventLoop<()>,
    session: Session,
    pacer: Pacer,
    setup: &Setup,
    scale: Option<u8>,
) -> Result<()> {
    let mut play = Play {
        session: Some(session),
        pacer,
        keyboard: Keyboard::new(setup.controls()),
        mouse: Mouse::default(),
        screen: setup.screen(),
        controls: setup.controls(),
        scale,
        surface: None,
        shown_pixels: 0,
        outcome: Ok(()),
    };
    let ran = display.run_app(&mut play).map_err(plain);
    play.outcome.and(ran)
}

/// The cause alone: winit puts a line of its own source before it, and softbuffer's errors cannot be sent.
fn plain(error: impl ToString) -> anyhow::Error {
    let message = error.to_string();
    let cause = message.strip_prefix("os error at ").and_then(|rest| Some(rest.split_once(": ")?.1));
    anyhow!("{}", cause.unwrap_or(&message))
}

struct Play {
    /// Until the exit.
    session: Option<Session>,
    pacer: Pacer,
    keyboard: Keyboard,
    mouse: Mouse,
    screen: Screen,
    controls: Controls,
    scale: Option<u8>,
    surface: Option<Surface<Rc<Window>, Rc<Window>>>,
    shown_pixels: u64,
    outcome: Result<()>,
}

impl Play {
    fn open(&mut self, display: &ActiveEventLoop) -> Result<()> {
        let size = (self.screen.width() as usize, self.screen.height() as usize);
        // A dense monitor has several dots to a window pixel. A whole number of them keeps the picture sharp.
        let density = display.primary_monitor().map_or(1.0, |monitor| monitor.scale_factor()).max(1.0);
        let scale = self.scale.map_or(scale_within(ROOM, size), usize::from) * density as usize;
        let scaled = |scale: usize| PhysicalSize::new((size.0 * scale) as u32, (size.1 * scale) as u32);
        let attributes = Window::default_attributes()
            .with_title(format!("beepcade  |  {}", keys::legend(self.controls)))
            .with_inner_size(scaled(scale))
            .with_min_inner_size(scaled(1));
        let window = Rc::new(display.create_window(attributes).map_err(plain)?);
        let context = softbuffer::Context::new(Rc::clone(&window)).map_err(plain)?;
        self.surface = Some(Surface::new(&context, window).map_err(plain)?);
        eprintln!(
            "{}\nMusic starts off: to turn it on, press Enter in a game and choose Music.",
            keys::legend(self.controls)
        );
        Ok(())
    }

    fn take_turn(&mut self, display: &ActiveEventLoop) -> Result<()> {
        let (Some(session), Some(surface)) = (&mut self.session, &self.surface) else { return Ok(()) };
        display.set_control_flow(ControlFlow::WaitUntil(self.pacer.catch_up(session)?));
        session.take_notes().iter().for_each(|note| common::note(note));
        if session.frame().pixels_sent() != self.shown_pixels {
            surface.window().request_redraw();
        }
        Ok(())
    }

    fn draw(&mut self) -> Result<()> {
        let (Some(session), Some(surface)) = (&self.session, &mut self.surface) else { return Ok(()) };
        self.shown_pixels = session.frame().pixels_sent();
        let size = surface.window().inner_size();
        // A minimised window has no pixels.
        let Some((width, height)) = NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height)) else {
            return Ok(());
        };
        surface.resize(width, height).map_err(plain)?;
        let mut buffer = surface.buffer_mut().map_err(plain)?;
        paint(session.frame(), &mut buffer, size.width as usize);
        buffer.present().map_err(plain)
    }

    /// Ends the run at its first error.
    fn attempt(&mut self, display: &ActiveEventLoop, action: impl FnOnce(&mut Self) -> Result<()>) {
        if self.outcome.is_ok() {
            self.outcome = action(self);
        }
        if self.outcome.is_err() || stop::is_asked() {
            display.exit();
        }
    }
}

impl ApplicationHandler for Play {
    fn resumed(&mut self, display: &ActiveEventLoop) {
        self.attempt(display, |play| {
            play.open(display).map_err(|error| error.context("cannot open a window (try --terminal)"))
        });
    }

    fn window_event(&mut self, display: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let keypad = &mut self.pacer.keypad;
        match event {
            WindowEvent::KeyboardInput { event, .. } if !event.state.is_pressed() => {
                self.keyboard.release(event.physical_key, keypad);
            }
            // A synthetic press is a key that was down already, such as the Tab of Alt-Tab.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => {
                let asked = self.keyboard.press(event.physical_key, &event.key_without_modifiers(), keypad);
                if asked.is_break() {
                    display.exit();
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                let Some(size) = self.surface.as_ref().map(|surface| surface.window().inner_size()) else {
                    return;
                };
                self.mouse.move_to(pixel_at(position.into(), size.into(), self.screen), keypad);
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                self.mouse.set_button(state.is_pressed(), keypad)
            }
            WindowEvent::MouseWheel { delta, .. } => self.mouse.scroll(delta, keypad),
            WindowEvent::Focused(false) => {
                self.keyboard.lose_focus(keypad);
                self.mouse.set_button(false, keypad);
            }
            WindowEvent::Resized(_) => self.shown_pixels = 0,
            WindowEvent::RedrawRequested => self.attempt(display, Self::draw),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => display.exit(),
            _ => {}
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let DeviceEvent::Button { button, state } = event {
            self.mouse.note_raw_button(button, state.is_pressed());
        }
    }

    fn about_to_wait(&mut self, display: &ActiveEventLoop) {
        self.attempt(display, |play| play.take_turn(display));
    }

    /// The session is finished here because after Cmd-Q, or Quit in the Dock, macOS never returns from the loop.
    fn exiting(&mut self, display: &ActiveEventLoop) {
        let Some(mut session) = self.session.take().filter(|_| self.surface.is_some()) else { return };
        session.take_notes().iter().for_each(|note| common::note(note));
        match session.finish() {
            Err(error) if display.exiting() && self.outcome.is_ok() => self.outcome = Err(error),
            Err(error) => common::note(&common::one_line(&error)),
            Ok(()) => {}
        }
    }
}

/// Draws at the largest whole scale that fits, in the middle of a `buffer` whose rows are `width` long.
pub(crate) fn paint(frame: &Frame, buffer: &mut [u32], width: usize) {
    let (scale, left, top) = placement((width, buffer.len() / width), (frame.width(), frame.height()));
    buffer.fill(0);
    for (band, row) in
        buffer[top * width..].chunks_mut(scale * width).zip(frame.pixels().chunks(frame.width()))
    {
        for (block, &[red, green, blue]) in band[left..width].chunks_mut(scale).zip(row) {
            block.fill(u32::from_be_bytes([0, red, green, blue]));
        }
        for copy in 1..scale {
            band.copy_within(..width, copy * width);
        }
    }
}

/// The pixel of `screen` that is drawn at `position` in a window of this `size`, or else the nearest.
pub(crate) fn pixel_at(position: (f64, f64), size: (u32, u32), screen: Screen) -> Point {
    let (width, height) = (screen.width(), screen.height());
    let (scale, left, top) = placement((size.0 as usize, size.1 as usize), (width as usize, height as usize));
    let along =
        |at: f64, margin: usize, side: i32| (((at - margin as f64) / scale as f64) as i32).clamp(0, side - 1);
    Point::new(along(position.0, left, width), along(position.1, top, height))
}

/// The scale of a picture of this `size` in `room`, and its left and top margins.
fn placement(room: (usize, usize), size: (usize, usize)) -> (usize, usize, usize) {
    let scale = scale_within(room, size);
    (scale, room.0.saturating_sub(size.0 * scale) / 2, room.1.saturating_sub(size.1 * scale) / 2)
}

fn scale_within(room: (usize, usize), size: (usize, usize)) -> usize {
    (room.0 / size.0).min(room.1 / size.1).max(1)
}
