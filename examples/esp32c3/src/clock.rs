//! The time, and sleep until a time.

use esp_hal::peripherals::SYSTIMER;
use esp_hal::time::{Duration, Instant};
use esp_hal::timer::Timer;
use esp_hal::timer::systimer::{Alarm, SystemTimer};
use esp_hal::{handler, interrupt};

/// The system timer, with an alarm to wake the core.
pub struct Clock {
    alarm: Alarm<'static>,
    /// What `millis` last returned, before wrapping.
    last_millis: u64,
}

impl Clock {
    /// Takes the timer's first alarm.
    pub fn new(timer: SYSTIMER<'static>) -> Self {
        let alarm = SystemTimer::new(timer).alarm0;
        alarm.enable_auto_reload(false);
        alarm.set_interrupt_handler(wake);
        alarm.enable_interrupt(true);
        Self { alarm, last_millis: 0 }
    }

    /// Milliseconds since power-on. The console does not mind that they wrap.
    pub fn millis(&mut self) -> u32 {
        self.last_millis = micros() / 1000;
        self.last_millis as u32
    }

    /// Stops the core until `millis` after the last reading, so that time spent on work is not slept again.
    pub fn sleep(&mut self, millis: u32) {
        let end = (self.last_millis + u64::from(millis)) * 1000;
        // A pending interrupt ends the wait even while it cannot be taken, so an early alarm is not missed.
        critical_section::with(|_| {
            let left = end.saturating_sub(micros());
            if left > 0 && self.alarm.load_value(Duration::from_micros(left)).is_ok() {
                self.alarm.start();
                interrupt::wait_for_interrupt();
                self.alarm.stop();
                self.alarm.clear_interrupt();
            }
        });
    }
}

fn micros() -> u64 {
    Instant::now().duration_since_epoch().as_micros()
}

/// The interrupt only has to be enabled: `sleep` clears it before it can be taken.
#[handler]
fn wake() {}
