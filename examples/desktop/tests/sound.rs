use std::cell::RefCell;
use std::rc::Rc;

use beepcade::Tone;

use crate::sound::{Output, Speaker};

/// The sample rate of the device that is plugged in, and all that it was sent.
#[derive(Default)]
struct Socket {
    rate: Option<u32>,
    samples: Vec<i16>,
    openings: u32,
}

struct Stream {
    socket: Rc<RefCell<Socket>>,
    rate: Option<u32>,
}

impl Output for Stream {
    fn sample_rate(&self) -> u32 {
        self.rate.unwrap_or(1000)
    }

    fn send(&mut self, samples: Vec<i16>) {
        if !self.is_lost() {
            self.socket.borrow_mut().samples.extend(samples);
        }
    }

    fn is_lost(&self) -> bool {
        self.rate.is_none() || self.rate != self.socket.borrow().rate
    }
}

#[test]
fn sound_follows_the_device_at_its_own_rate_and_a_missing_one_is_sought_once_a_second() {
    let socket = Rc::new(RefCell::new(Socket { rate: Some(48_000), ..Socket::default() }));
    let plug = Rc::clone(&socket);
    let mut speaker = Speaker::through(move || {
        plug.borrow_mut().openings += 1;
        Box::new(Stream { socket: Rc::clone(&plug), rate: plug.borrow().rate })
    });
    let mut play_second = |rate: Option<u32>| {
        socket.borrow_mut().rate = rate;
        for _ in 0..1000 {
            speaker.push(crate::handheld::voice::Voice { tone: Tone::from_hertz(440), ..Default::default() });
            speaker.flush();
        }
        let samples = std::mem::take(&mut socket.borrow_mut().samples);
        let cycles = samples.windows(2).filter(|pair| pair[0] > 0 && pair[1] < 0).count();
        (samples.len(), cycles, socket.borrow().openings)
    };
    assert_eq!(play_second(Some(48_000)), (48_000, 440, 1));
    assert_eq!(play_second(Some(44_100)), (44_100 + 1323, 440, 2), "with 30 ms of lead");
    assert_eq!([play_second(None), play_second(None)], [(0, 0, 3), (0, 0, 4)]);
    assert_eq!(play_second(Some(16_000)), (16_000 + 480, 440, 5));
}
