//! The adapters, against stand-ins for pins, ADCs, PWM channels and drivers.

#[path = "../common/mod.rs"]
mod common;

mod draw_target;
mod pins;
mod pwm;
mod stick;
