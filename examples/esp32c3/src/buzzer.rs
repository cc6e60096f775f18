//! The LED PWM controller as a buzzer.

use beepcade::Buzzer;
use beepcade::adapters::PwmBuzzer;
use esp_hal::gpio::{DriveMode, OutputPin};
use esp_hal::ledc::channel::{self, ChannelIFace};
use esp_hal::ledc::timer::{self, Timer, TimerIFace};
use esp_hal::ledc::{LSGlobalClkSource, Ledc, LowSpeed};
use esp_hal::peripherals::LEDC;
use esp_hal::time::Rate;
use static_cell::StaticCell;

/// A passive buzzer on `pin`.
pub fn buzzer(ledc: LEDC<'static>, pin: impl OutputPin + 'static) -> impl Buzzer<Error = channel::Error> {
    // A channel borrows its timer for good, so the pitch is set through a second handle to that timer.
    static BORROWED: StaticCell<Timer<'static, LowSpeed>> = StaticCell::new();
    let mut ledc = Ledc::new(ledc);
    ledc.set_global_slow_clock(LSGlobalClkSource::APBClk);
    let borrowed = BORROWED.init(ledc.timer(timer::Number::Timer0));
    let mut timer = ledc.timer(timer::Number::Timer0);
    set_pitch(borrowed, 440).unwrap();

    let mut channel = ledc.channel(channel::Number::Channel0, pin);
    let silent = channel::config::Config { timer: borrowed, duty_pct: 0, drive_mode: DriveMode::PushPull };
    channel.configure(silent).unwrap();
    PwmBuzzer::new(channel, move |_, hertz| set_pitch(&mut timer, hertz))
}

fn set_pitch(timer: &mut Timer<'static, LowSpeed>, hertz: u32) -> Result<(), channel::Error> {
    // What the divider can make of 80 MHz at 12 bits of duty, which is all that can be heard.
    let frequency = Rate::from_hz(hertz.clamp(20, 19_000));
    let (duty, clock_source) = (timer::config::Duty::Duty12Bit, timer::LSClockSource::APBClk);
    timer
        .configure(timer::config::Config { duty, clock_source, frequency })
        .map_err(|_| channel::Error::Timer)
}
