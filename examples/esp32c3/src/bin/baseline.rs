//! The drivers of `runner` with no console, as a yardstick for its size: a bar that follows the stick.

#![no_std]
#![no_main]

use beepcade::{Display, Rect};
use beepcade_esp32c3::{Clock, Oled};
use esp_hal::analog::adc::{Adc, AdcCalBasic, AdcConfig, Attenuation};
use esp_hal::clock::CpuClock;

esp_bootloader_esp_idf::esp_app_desc!();

#[esp_hal::main]
fn main() -> ! {
    let mut chip = esp_hal::init(esp_hal::Config::default().with_cpu_clock(CpuClock::max()));
    let mut clock = Clock::new(chip.SYSTIMER);
    let seed = beepcade_esp32c3::seed(chip.RNG, chip.ADC1.reborrow());

    let mut inputs = AdcConfig::new();
    let mut x = inputs.enable_pin_with_cal::<_, AdcCalBasic<_>>(chip.GPIO2, Attenuation::_11dB);
    let mut adc = Adc::new(chip.ADC1, inputs);
    let mut oled = Oled::new(chip.I2C0, chip.GPIO4, chip.GPIO5);

    loop {
        if oled.start().is_ok() {
            loop {
                let now = clock.millis();
                let column =
                    nb::block!(adc.read_oneshot(&mut x)).map_or(0, |reading| i32::from(reading) / 32);
                let page = (now / 1000 % 8) as i32;
                if oled.write(Rect::new(column, page * 8, 1, 8), &[seed as u8]).is_err() {
                    break;
                }
                clock.sleep(16);
            }
        }
    }
}
