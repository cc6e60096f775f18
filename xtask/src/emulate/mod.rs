//! `cargo xtask emulate`: plays each firmware in its emulator, and checks its pictures, sound and timing.

mod benchmarks;
mod board;
mod bots;
mod crowded;
mod emulator;
mod panel;
mod player;
mod power_cut;
mod report;
mod session;
mod storage;
mod timeline;
mod tour;

use anyhow::{Context, Result};
use beepcade::Button::{Down, Left, Up};
use beepcade::runner::Runner;
use beepcade::{Arcade, WORKSPACE_WORDS};

use crate::budgets::{Budget, Table};
use crate::firmware::{self, Build, Chip, Firmware};
use benchmarks::Benchmarks;
use emulator::{Emulator, Event};
use player::{MENU, Player};
use session::Session;
use storage::Storage;
use timeline::MILLI;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Play the action games for longer, and time the AI, the sudoku generator and the hints.
    #[arg(long)]
    full: bool,
    /// Only this firmware.
    #[arg(long, value_name = "FIRMWARE")]
    only: Option<Firmware>,
    /// Only this game.
    #[arg(long, value_parser = MENU)]
    game: Option<String>,
    /// Only the power cut.
    #[arg(long, conflicts_with_all = ["game", "full"])]
    power_cut: bool,
    /// Only the repaints of crowded screens.
    #[arg(long, conflicts_with_all = ["only", "full", "power_cut"])]
    crowded: bool,
    /// What the chip's source of noise gives.
    #[arg(long, default_value_t = 0x0123_4567_89AB_CDEF)]
    entropy: u64,
    /// List the functions that took the RP2040's cycles.
    #[arg(long)]
    profile: bool,
}

impl Options {
    fn games(&self) -> Vec<&'static str> {
        MENU.into_iter().filter(|game| self.game.as_ref().is_none_or(|only| only == game)).collect()
    }

    fn action_millis(&self) -> u64 {
        if self.full { 75_000 } else { 7_000 }
    }
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let mut table = Table::default();
    let suits_runner_alone = options.games().contains(&"runner") && !options.power_cut;
    for firmware in [Firmware::Gamekit, Firmware::Oled, Firmware::Runner] {
        let is_suitable = firmware != Firmware::Runner || suits_runner_alone;
        if is_suitable && options.only.is_none_or(|only| only == firmware) {
            let build = firmware.build()?;
            if firmware == Firmware::Gamekit && !options.power_cut && options.games() != ["runner"] {
                table.heading(&format!("{}, crowded screens, emulated", firmware.title()));
                crowded::run(&build, options, &mut table).context(firmware.title())?;
            }
            if options.crowded {
                break;
            }
            if firmware != Firmware::Runner && options.game.is_none() {
                table.heading(&format!("{}, through a power cut, emulated", firmware.title()));
                power_cut::run(&build, options.entropy, &mut table).context(firmware.title())?;
            }
            if options.power_cut {
                continue;
            }
            table.heading(&format!("{}, emulated", firmware.title()));
            let tour = if firmware == Firmware::Runner { tour_runner } else { tour_arcade };
            tour(&build, options, &mut table).context(firmware.title())?;
            if options.full && firmware == Firmware::Gamekit {
                for game in options.games() {
                    Benchmarks {
                        build: &build,
                        entropy: options.entropy,
                        table: &mut table,
                        longest_poll: 0,
                    }
                    .run(game)?;
                }
            }
        }
    }
    println!("\nThe panels' pictures are in target/emulate/.");
    table.finish()
}

fn tour_arcade(build: &Build, options: &Options, table: &mut Table) -> Result<()> {
    let mut workspace = vec![0; WORKSPACE_WORDS];
    let mut player =
        Player::new(Session::boot(build, options.entropy, |seed| Arcade::new(&mut workspace, seed))?);
    let games = options.games();
    tour::arcade(&mut player, &games, options.action_millis())?;
    report::timing(&player, table)?;
    report::pitch(&player, table)?;
    if build.firmware.chip() == Chip::Esp32c3 {
        tour::bus_faults(&mut player, if games.last() == MENU.first() { [Down, Up] } else { [Up, Down] })?;
    }

    let session = &mut player.session;
    table.kilobytes("Peak stack", session.stack_bytes, Budget::None);
    table.kilobytes(
        "RAM, statics and stack",
        build.elf.static_ram_bytes + session.stack_bytes,
        firmware::RAM_BUDGET,
    );
    session.print_summary();
    if options.profile && build.firmware.chip() == Chip::Rp2040 {
        report::profile(&session.take_profile()?, &build.elf);
    }
    Ok(())
}

fn tour_runner(build: &Build, options: &Options, table: &mut Table) -> Result<()> {
    let arcade = |seed| Arcade::with_games(Runner::classic(), &mut [], seed);
    let mut player = Player::new(Session::boot(build, options.entropy, arcade)?);
    tour::runner_alone(&mut player, options.action_millis())?;
    report::timing(&player, table)?;
    tour::bus_faults(&mut player, [Left, Left])?;

    let ram = build.elf.static_ram_bytes + player.session.stack_bytes;
    table.kilobytes("RAM, statics and stack", ram, Budget::None);
    table.kilobytes(
        "RAM added to the drivers",
        ram.saturating_sub(baseline_ram()?),
        firmware::RUNNER_RAM_BUDGET,
    );
    player.session.print_summary();
    Ok(())
}

/// The statics and peak stack of the drivers alone, through a bus fault as well.
fn baseline_ram() -> Result<u64> {
    let build = Firmware::Baseline.build()?;
    let mut emulator = Emulator::power_on(&build, &Storage::blank().write_chip(&build)?, 0)?;
    emulator.send(&format!("hang\nrun {}", 100 * MILLI))?;
    loop {
        if let Event::Done { stack_bytes } = emulator.next_event()? {
            return Ok(build.elf.static_ram_bytes + stack_bytes);
        }
    }
}
