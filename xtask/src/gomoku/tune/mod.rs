//! `cargo xtask tune`: the engine plays itself, and new weights are fitted to what its searches found.
//!
//! A search knows more than the weights that guide it, so each round of this makes them better.

mod game;
mod large;
mod optimizer;
mod player;
mod record;
mod small;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use anyhow::{Context, Result, ensure};
use beepcade::Rng;
use beepcade::gomoku::Network;

use self::game::Game;
use self::player::Player;
use self::record::Record;

const SMALL_WEIGHTS: &str = "src/games/gomoku/engine/search/weights.bin";
const NETWORK: &str = "src/games/gomoku/engine/search/large/network.bin";
/// One game in this many is kept out of the fit, to measure it.
const HELD_OUT: usize = 40;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Games to play in each round. They join those of earlier runs in the record.
    #[arg(long, default_value_t = 20_000)]
    games: u32,
    /// Nodes to search for each move.
    #[arg(long, default_value_t = 5_000, value_parser = clap::value_parser!(u32).range(100..))]
    nodes: u32,
    /// Passes over the record; 0 only plays.
    #[arg(long, default_value_t = 4)]
    epochs: u32,
    /// Games in each round that tune the search's margins.
    #[arg(long, value_name = "GAMES", default_value_t = 0, conflicts_with = "small")]
    margin_games: u32,
    /// Each round plays with the network that the last one wrote.
    #[arg(long, default_value_t = 1, conflicts_with = "small")]
    rounds: u32,
    /// Games to play side by side.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1024))]
    threads: u32,
    /// Begin the first fit from random weights and the small engine's margins.
    #[arg(long, conflicts_with = "small")]
    fresh: bool,
    /// Play with the small engine and fit its weights, which would change levels 2 to 5.
    #[arg(long)]
    small: bool,
    /// Decides the openings, so that two machines can play different games.
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Where the games are kept [default: target/tune/games.txt].
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Where the weights go. A network that is already there is the one to go on from [default: the engine's own].
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let project = crate::project::root();
    let record = options.record.clone().unwrap_or_else(|| project.join("target/tune/games.txt"));
    let output = options
        .output
        .clone()
        .unwrap_or_else(|| project.join(if options.small { SMALL_WEIGHTS } else { NETWORK }));
    let named = || output.display().to_string();
    let mut bytes = match output.exists() && !options.small {
        true => fs::read(&output).with_context(named)?,
        false => Network::built_in().as_bytes().to_vec(),
    };
    // By way of another name, so that an interruption leaves the old file whole.
    let unfinished = output.with_extension("unfinished");
    fs::write(&unfinished, []).and_then(|()| fs::remove_file(&unfinished)).with_context(named)?;
    let keep = |bytes: Vec<u8>| {
        fs::write(&unfinished, &bytes).and_then(|()| fs::rename(&unfinished, &output)).with_context(named)?;
        println!("wrote {}; keep it only if it wins a match against the old one", named());
        anyhow::Ok(bytes)
    };
    for round in 0..options.rounds {
        let network =
            (!options.small).then(|| Network::from_bytes(&bytes)).transpose().with_context(named)?;
        let mut games =
            extend_record(&record, network, options).with_context(|| record.display().to_string())?;
        if options.epochs > 0 {
            ensure!(games.len() >= 20, "a fit needs at least 20 games, and there are {}", games.len());
            // The latest games are held out, since earlier rounds have seen the others.
            let first_held_out = games.len() - games.len().div_ceil(HELD_OUT);
            let (training, held_out) = games.split_at_mut(first_held_out);
            bytes = keep(match network {
                Some(network) => large::fit(
                    (round > 0 || !options.fresh).then_some(network),
                    training,
                    held_out,
                    options.epochs,
                )?,
                None => small::fit(training, held_out, options.epochs)?,
            })?;
        }
        if options.margin_games > 0 {
            let network = Network::from_bytes(&bytes)?;
            bytes =
                keep(large::margins::tune(network, options.margin_games, options.nodes, options.threads)?)?;
        }
    }
    Ok(())
}

/// Plays the new games, writing each down at once, and returns all games.
fn extend_record(path: &Path, network: Option<Network<'_>>, options: &Options) -> Result<Vec<Game>> {
    let (record, earlier) = Record::open(path)?;
    let seed = u64::from(options.seed) << 32 | u64::from(options.nodes);
    side_by_side(options.games, options.threads, "games", |number| {
        let mut rng = Rng::stream(seed, (earlier.len() as u32).wrapping_add(number));
        record.add(&Game::play(&mut Player::new(network), &mut rng, options.nodes)?)
    })?;
    Ok(if options.games == 0 { earlier } else { Record::open(path)?.1 })
}

/// Does `job` for each number below `count`, on so many `threads`, until one fails.
fn side_by_side(count: u32, threads: u32, unit: &str, job: impl Fn(u32) -> Result<()> + Sync) -> Result<()> {
    let (bar, next) = (super::progress_bar(count, unit)?, AtomicU32::new(0));
    let take =
        || next.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |next| (next < count).then(|| next + 1));
    let work = || {
        while let Ok(number) = take() {
            job(number).inspect_err(|_| next.store(count, Ordering::Relaxed))?;
            bar.inc(1);
        }
        anyhow::Ok(())
    };
    let result = thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("no thread panics"))
    });
    bar.finish_and_clear();
    result
}
