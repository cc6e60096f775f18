//! A PWM slice as a buzzer.

use core::convert::Infallible;

use beepcade::Buzzer;
use beepcade::adapters::PwmBuzzer;
use embedded_hal::pwm::{ErrorType, SetDutyCycle};
use rp2040_hal::fugit::HertzU32;
use rp2040_hal::pwm::{FreeRunning, Slice, SliceId};

/// Sounds on whichever of the slice's two channels has a pin.
pub fn on<I: SliceId>(mut slice: Slice<I, FreeRunning>, clock: HertzU32) -> impl Buzzer<Error = Infallible> {
    slice.enable();
    PwmBuzzer::new(BothChannels(slice), move |BothChannels(slice), hertz| {
        // The smallest divider that fits a period into 16 bits gives the truest pitch.
        let cycles = clock.to_Hz() / hertz;
        let divider = (cycles / u32::from(u16::MAX) + 1).min(u8::MAX.into());
        slice.set_div_int(divider as u8);
        slice.set_top((cycles / divider).min(u16::MAX.into()) as u16 - 1);
        Ok(())
    })
}

/// The HAL keeps the period in the slice and the duty in its channels; the adapter wants them as one.
struct BothChannels<I: SliceId>(Slice<I, FreeRunning>);

impl<I: SliceId> ErrorType for BothChannels<I> {
    type Error = Infallible;
}

impl<I: SliceId> SetDutyCycle for BothChannels<I> {
    fn max_duty_cycle(&self) -> u16 {
        self.0.channel_a.max_duty_cycle()
    }

    fn set_duty_cycle(&mut self, duty: u16) -> Result<(), Infallible> {
        self.0.channel_a.set_duty_cycle(duty)?;
        self.0.channel_b.set_duty_cycle(duty)
    }
}
