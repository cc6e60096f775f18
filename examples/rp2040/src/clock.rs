//! The time, and sleep until a time.

use cortex_m::peripheral::NVIC;
use embedded_hal::delay::DelayNs;
use rp2040_hal::Timer;
use rp2040_hal::fugit::ExtU64;
use rp2040_hal::pac::{Interrupt, interrupt};
use rp2040_hal::timer::{Alarm, Alarm0, Instant};

/// The alarm compares 32 bits of microseconds, which last 71 minutes.
const LONGEST_SLEEP_MILLIS: u32 = 60_000;

pub struct Clock {
    timer: Timer,
    alarm: Alarm0,
    /// What `millis` last returned, before wrapping.
    last_millis: u64,
}

impl Clock {
    pub fn new(mut timer: Timer) -> Self {
        let mut alarm = timer.alarm_0().unwrap();
        alarm.enable_interrupt();
        Self { timer, alarm, last_millis: 0 }
    }

    /// Milliseconds since power-on. The console does not mind that they wrap.
    pub fn millis(&mut self) -> u32 {
        self.last_millis = self.timer.get_counter().ticks() / 1000;
        self.last_millis as u32
    }

    /// Stops the core until `millis` after the last reading, so that time spent on work is not slept again.
    pub fn sleep(&mut self, millis: u32) {
        if millis > 0 {
            let end = self.last_millis + u64::from(millis.min(LONGEST_SLEEP_MILLIS));
            self.sleep_until(Instant::from_ticks(end * 1000));
        }
    }

    fn sleep_until(&mut self, end: Instant) {
        self.alarm.clear_interrupt();
        NVIC::unpend(Interrupt::TIMER_IRQ_0);
        if self.alarm.schedule_at(end).is_ok() {
            // SAFETY: no critical section relies on this interrupt being masked.
            unsafe { NVIC::unmask(Interrupt::TIMER_IRQ_0) };
            // An interrupt between the test and the wait leaves an event behind, so it cannot be missed.
            while NVIC::is_enabled(Interrupt::TIMER_IRQ_0) {
                cortex_m::asm::wfe();
            }
        }
    }
}

impl DelayNs for Clock {
    fn delay_ns(&mut self, nanos: u32) {
        // One more, since the present microsecond may be nearly over.
        self.sleep_until(self.timer.get_counter() + u64::from(nanos.div_ceil(1000) + 1).micros());
    }
}

#[interrupt]
fn TIMER_IRQ_0() {
    NVIC::mask(Interrupt::TIMER_IRQ_0);
}
