use beepcade::adapters::{ButtonPins, Combined, CombinedError, Stick};
use beepcade::{Button, Buttons, Input};
use embedded_hal::digital::{ErrorKind, ErrorType, InputPin};

struct Pin(Result<bool, ErrorKind>);

const HIGH: Pin = Pin(Ok(true));
const LOW: Pin = Pin(Ok(false));
const BROKEN: Pin = Pin(Err(ErrorKind::Other));

impl ErrorType for Pin {
    type Error = ErrorKind;
}

impl InputPin for Pin {
    fn is_high(&mut self) -> Result<bool, ErrorKind> {
        self.0
    }

    fn is_low(&mut self) -> Result<bool, ErrorKind> {
        self.0.map(|high| !high)
    }
}

#[test]
fn a_button_is_held_at_its_active_level() {
    let pins = || [(Button::A, LOW), (Button::B, HIGH), (Button::Start, LOW)];
    assert_eq!(ButtonPins::active_low(pins()).read(), Ok(Button::A | Button::Start));
    assert_eq!(ButtonPins::active_high(pins()).read(), Ok(Button::B.into()));
    assert_eq!(ButtonPins::active_low(pins()).available(), Button::A | Button::B | Button::Start);
}

#[test]
fn either_of_two_pins_holds_their_button() {
    assert_eq!(ButtonPins::active_low([(Button::B, LOW), (Button::B, HIGH)]).read(), Ok(Button::B.into()));
    assert_eq!(ButtonPins::active_low([(Button::B, HIGH), (Button::B, LOW)]).read(), Ok(Button::B.into()));
}

#[test]
fn a_stick_and_buttons_read_as_one() {
    let stick = Stick::new(0..=255, || Ok::<_, ()>([128_u8, 0]));
    let mut both = Combined::new(stick, ButtonPins::active_low([(Button::A, HIGH), (Button::B, LOW)]));
    assert_eq!(both.available(), Buttons::DIRECTIONS | Button::A | Button::B);
    assert_eq!(both.read(), Ok(Button::Up | Button::B));
}

#[test]
fn an_error_names_the_half_that_failed() {
    let one = |pin| ButtonPins::active_low([(Button::A, pin)]);
    assert_eq!(Combined::new(one(BROKEN), one(LOW)).read(), Err(CombinedError::First(ErrorKind::Other)));
    let error = Combined::new(one(LOW), one(BROKEN)).read().unwrap_err();
    assert_eq!(error.to_string(), "the second input failed: Other");
}
