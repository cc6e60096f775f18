//! The lines of firmware that build a console for a board.

use crate::handheld::board::Board;
use crate::handheld::controls::ControlSet;
use crate::handheld::panel::Panel;
use crate::handheld::setup::Setup;

pub(crate) fn of(setup: &Setup) -> String {
    let screen = setup.screen();
    let (panel, width, height) = (Panel::of(screen), screen.width(), screen.height());
    let shape = if screen.is_round() { ".round()" } else { "" };
    let controls = match (setup.controls, setup.board.unwrap_or_default()) {
        (Some(set), _) => expression(set).into(),
        (None, Board::Oled | Board::Arcade) => format!("{}\n    .with_touch()", expression(ControlSet::Dpad)),
        (None, _) => format!("{}\n    .with_touch()", expression(ControlSet::Gamepad)),
    };
    let names = ["Arcade", "Button::", "Buttons", "Controls", "Core", "Screen", "WORKSPACE_WORDS"];
    let body = format!(
        "let screen = Screen::{panel}({width}, {height}){shape};\n\
         let controls = {controls};\n\
         let mut workspace = [0; WORKSPACE_WORDS];\n\
         let arcade = Arcade::new(&mut workspace, seed);\n\
         let mut core = Core::with_controls(arcade, screen, controls)?;"
    );
    let used = names.iter().filter(|name| body.contains(*name)).map(|name| name.trim_end_matches(':'));
    format!("use beepcade::{{{}}};\n\n{body}", used.collect::<Vec<_>>().join(", "))
}

fn expression(set: ControlSet) -> &'static str {
    match set {
        ControlSet::Gamepad => "Controls::from(Buttons::GAMEPAD)",
        ControlSet::Dpad => "Controls::from(Buttons::FIVE_WAY | Button::A)",
        ControlSet::FiveWay => "Controls::from(Buttons::FIVE_WAY)",
        ControlSet::ThreeButtons => "Controls::from(Button::Left | Button::Right | Button::B)",
        ControlSet::TwoButtons => "Controls::from(Button::A | Button::B)",
        ControlSet::Encoder => "Controls::from(Button::B).with_encoder()",
        ControlSet::Touch => "Controls::TOUCH",
    }
}
