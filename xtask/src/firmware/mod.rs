//! `cargo xtask firmware`: builds each firmware, writes its image, and checks its size.

mod elf;
mod uf2;

use std::fs;
use std::ops::Range;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
pub(crate) use elf::Elf;

use crate::budgets::{Budget, Table};
use crate::packages;

pub(crate) const RAM_BUDGET: Budget = Budget::AtMost(72.0);
pub(crate) const RUNNER_RAM_BUDGET: Budget = Budget::AtMost(2.5);
const FLASH_BUDGET: Budget = Budget::AtMost(192.0);
const RUNNER_FLASH_BUDGET: Budget = Budget::AtMost(20.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Firmware {
    /// All five games on the RP2040 Game Kit.
    Gamekit,
    /// All five games on the ESP32-C3.
    Oled,
    /// The runner alone on the ESP32-C3.
    Runner,
    /// The drivers of `Runner` with no console.
    #[value(skip)]
    Baseline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chip {
    Rp2040,
    Esp32c3,
}

impl Chip {
    fn folder(self) -> &'static str {
        match self {
            Self::Rp2040 => "rp2040",
            Self::Esp32c3 => "esp32c3",
        }
    }

    fn target(self) -> &'static str {
        match self {
            Self::Rp2040 => "thumbv6m-none-eabi",
            Self::Esp32c3 => "riscv32imc-unknown-none-elf",
        }
    }

    fn ram(self) -> &'static [Range<u64>] {
        match self {
            Self::Rp2040 => &[0x2000_0000..0x2004_0000, 0x2004_0000..0x2004_2000],
            Self::Esp32c3 => &[0x3FC8_0000..0x3FCE_0000, 0x4037_C000..0x403E_0000, 0x5000_0000..0x5000_2000],
        }
    }
}

/// A firmware's files in `target/firmware/`.
pub(crate) struct Build {
    pub(crate) firmware: Firmware,
    pub(crate) elf: Elf,
    pub(crate) elf_path: PathBuf,
    pub(crate) image_path: PathBuf,
}

impl Firmware {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Gamekit => "gamekit",
            Self::Oled => "oled",
            Self::Runner => "runner",
            Self::Baseline => "baseline",
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Gamekit => "RP2040 Game Kit, all five games",
            Self::Oled => "ESP32-C3, all five games",
            Self::Runner => "ESP32-C3, the runner alone",
            Self::Baseline => "ESP32-C3, drivers only",
        }
    }

    pub(crate) fn chip(self) -> Chip {
        if self == Self::Gamekit { Chip::Rp2040 } else { Chip::Esp32c3 }
    }

    /// Builds it as `cargo build --release` does in its folder, and returns the path of the ELF file.
    ///
    /// `shortens_calls` lets the linker shrink RISC-V's 8-byte calls. That takes an unstable flag, which keeps the
    /// panic messages, and a second one that drops them again. Given to every crate, as a folder's configuration
    /// would, the second breaks build scripts that probe the compiler.
    fn compile(self, shortens_calls: bool) -> Result<PathBuf> {
        let (chip, target_folder) = (self.chip(), packages::output_folder("boards")?);
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(packages::root().join("examples").join(chip.folder()));
        cargo.args(["rustc", "--quiet", "--locked", "--release", "--bin", self.name()]);
        cargo.arg("--target-dir").arg(&target_folder);
        if matches!(self, Self::Runner | Self::Baseline) {
            cargo.arg("--no-default-features");
        }
        if shortens_calls {
            cargo.env("RUSTFLAGS", "-C target-feature=+relax").args(["--", "-C", "linker-plugin-lto"]);
        }
        packages::run(&mut cargo).with_context(|| {
            format!("cannot build {} (it needs `rustup target add {}`)", self.name(), chip.target())
        })?;
        Ok(target_folder.join(chip.target()).join("release").join(self.name()))
    }

    /// Builds it, and writes its image.
    pub(crate) fn build(self) -> Result<Build> {
        let (chip, compiled) = (self.chip(), self.compile(self == Self::Oled)?);
        let elf_path =
            packages::output_folder("firmware")?.join(format!("{}-{}.elf", chip.folder(), self.name()));
        fs::copy(compiled, &elf_path)?;
        let elf = Elf::read(&elf_path, chip.ram())?;
        let image_path = elf_path.with_extension(if chip == Chip::Rp2040 { "uf2" } else { "bin" });
        match chip {
            Chip::Rp2040 => fs::write(&image_path, uf2::encode(&elf.flash_image(uf2::FLASH_START)?))?,
            Chip::Esp32c3 => {
                let mut esptool = packages::python()?;
                esptool.args(
                    "-m esptool --chip esp32c3 elf2image --flash-mode dio --flash-size 4MB -o".split(' '),
                );
                packages::run(esptool.args([&image_path, &elf_path]).stdout(Stdio::null()))?;
            }
        }
        Ok(Build { firmware: self, elf, elf_path, image_path })
    }
}

/// The size of those of the sliding puzzle's pictures that are in `elf`.
fn picture_bytes(elf: &Elf) -> Result<u64> {
    let mut total = 0;
    for entry in fs::read_dir(packages::root().join("src/games/slide/pictures"))? {
        let picture = fs::read(entry?.path())?;
        if !picture.is_empty() && elf.contains(&picture) {
            total += picture.len() as u64;
        }
    }
    Ok(total)
}

pub(crate) fn run() -> Result<()> {
    let mut table = Table::default();
    let heading = |table: &mut Table, build: &Build| {
        let image = build.image_path.strip_prefix(packages::root()).unwrap_or(&build.image_path);
        table.heading(&format!("{} ({})", build.firmware.title(), image.display()));
    };

    for firmware in [Firmware::Gamekit, Firmware::Oled] {
        let build = firmware.build()?;
        let (elf, pictures) = (&build.elf, picture_bytes(&build.elf)?);
        heading(&mut table, &build);
        table.kilobytes("Flash, pictures aside", elf.flash_bytes - pictures, FLASH_BUDGET);
        if firmware == Firmware::Oled {
            let plain = Elf::read(&firmware.compile(false)?, firmware.chip().ram())?.flash_bytes - pictures;
            table.kilobytes("The same from `cargo build`, with long calls", plain, Budget::None);
        }
        table.kilobytes("Flash for pictures", pictures, Budget::None);
        table.kilobytes("RAM in statics", elf.static_ram_bytes, RAM_BUDGET);
    }

    let (runner, baseline) = (Firmware::Runner.build()?, Firmware::Baseline.build()?.elf);
    let added = |measure: fn(&Elf) -> u64| measure(&runner.elf).saturating_sub(measure(&baseline));
    heading(&mut table, &runner);
    table.kilobytes("Flash", runner.elf.flash_bytes, Budget::None);
    table.kilobytes("Flash added to the drivers", added(|elf| elf.flash_bytes), RUNNER_FLASH_BUDGET);
    table.kilobytes(
        "RAM in statics added to the drivers",
        added(|elf| elf.static_ram_bytes),
        RUNNER_RAM_BUDGET,
    );
    println!("\n`cargo xtask emulate` measures the stack and adds it to the RAM.");
    table.finish()
}
