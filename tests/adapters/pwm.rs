use beepcade::adapters::PwmBuzzer;
use beepcade::{Buzzer, Tone};
use embedded_hal::pwm::{ErrorKind, ErrorType, SetDutyCycle};

/// Counts microseconds, so the scale of its duty follows its frequency.
#[derive(Debug, Default, PartialEq)]
struct Channel {
    period: u16,
    high: u16,
}

impl ErrorType for Channel {
    type Error = ErrorKind;
}

impl SetDutyCycle for Channel {
    fn max_duty_cycle(&self) -> u16 {
        self.period
    }

    fn set_duty_cycle(&mut self, duty: u16) -> Result<(), ErrorKind> {
        self.high = duty;
        Ok(())
    }
}

type Mock = PwmBuzzer<Channel, fn(&mut Channel, u32) -> Result<(), ErrorKind>>;

fn buzzer() -> Mock {
    PwmBuzzer::new(Channel::default(), |channel, hertz| {
        channel.period = (1_000_000 / hertz).try_into().map_err(|_| ErrorKind::Other)?;
        Ok(())
    })
}

fn after(mut buzzer: Mock, notes: &[u16]) -> Channel {
    notes.iter().for_each(|&hertz| buzzer.set_tone(Tone::from_hertz(hertz)).unwrap());
    buzzer.release()
}

#[test]
fn each_note_is_a_square_wave() {
    assert_eq!(after(buzzer(), &[250, 1000]), Channel { period: 1000, high: 500 });
}

#[test]
fn volume_narrows_the_pulses() {
    assert_eq!(after(buzzer().with_volume(20), &[1000]).high, 100);
    assert_eq!(after(buzzer().with_volume(255), &[1000]).high, 500);
    assert_eq!(after(buzzer().with_volume(20).active_low(), &[1000]).high, 900);
}

#[test]
fn silence_leaves_no_current_flowing() {
    assert_eq!(after(buzzer(), &[1000, 0]).high, 0);
    assert_eq!(after(buzzer().active_low(), &[1000, 0]).high, 1000);
}

#[test]
fn a_note_that_cannot_be_set_ends_the_one_before() {
    let mut buzzer = buzzer();
    buzzer.set_tone(Tone::from_hertz(440)).unwrap();
    assert_eq!(buzzer.set_tone(Tone::from_hertz(1)), Err(ErrorKind::Other));
    assert_eq!(buzzer.release().high, 0);
}
