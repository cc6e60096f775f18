//! `cargo xtask match`: two players, each opening once with either colour.

mod beginner;
mod book;
mod engine;
pub(super) mod ladder;
mod side_by_side;
mod sprt;
mod table;
mod tally;
#[cfg(test)]
mod tests;

use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use beepcade::gomoku::{Board, Level, Rule};

use self::book::Book;
use self::engine::{Engine, Terms};
use self::sprt::Sprt;
use self::table::{Player, Table};
use self::tally::Tally;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("players").required(true).multiple(true).args(["levels", "engines", "write_openings"]))]
pub(crate) struct Options {
    /// Two Gomocup engines, each as a command with its arguments in one pair of quotes.
    #[arg(num_args = 2, value_names = ["FIRST", "SECOND"])]
    engines: Vec<String>,
    /// Two of the console's levels instead.
    #[arg(long, num_args = 2, value_names = ["FIRST", "SECOND"], conflicts_with = "engines")]
    levels: Vec<Level>,
    /// Games to play, rounded up to whole pairs [default: 200, or up to 100000 with --sprt].
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: Option<u32>,
    /// Games to play side by side. Timed ones need a core each.
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    concurrency: u16,
    /// Stop once it is clear whether the first player's lead is ELO0 or ELO1, with 5% of either error.
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Milliseconds a move: one figure, or one for each engine.
    #[arg(long, value_name = "MS[,MS]", value_delimiter = ',', default_value = "100")]
    time: Vec<u32>,
    /// Nodes a move, in place of the time: one figure, or one for each engine, where 0 keeps the time.
    #[arg(long, value_name = "N[,N]", value_delimiter = ',', default_value = "0")]
    nodes: Vec<u32>,
    /// Points along a side of the board.
    #[arg(long, default_value_t = 15)]
    size: u8,
    /// freestyle, exactly-five or renju.
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    /// Openings to play first, a line each as x,y offsets from the centre. Random level ones follow.
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Play the file's openings this many times, turned or mirrored each time.
    #[arg(long, default_value_t = 1, requires = "openings", value_parser = clap::value_parser!(u8).range(1..=8))]
    symmetries: u8,
    /// Play nothing, but write the openings of these games to a file, for --openings or c-gomoku-cli.
    #[arg(long, value_name = "FILE", conflicts_with = "sprt")]
    write_openings: Option<PathBuf>,
    /// Decides the random openings and how the levels vary.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Options {
    fn pairs(&self) -> u32 {
        self.games.unwrap_or(if self.sprt.is_some() { 100_000 } else { 200 }).div_ceil(2)
    }

    fn player(&self, seat: usize) -> Result<Player> {
        let for_seat = |figures: &[u32], flag: &str| match figures {
            [both] => Ok(*both),
            [_, _] => Ok(figures[seat]),
            _ => bail!("{flag} takes one figure or two"),
        };
        let terms =
            Terms { milliseconds: for_seat(&self.time, "--time")?, nodes: for_seat(&self.nodes, "--nodes")? };
        match (self.levels.get(seat), self.engines.get(seat)) {
            (Some(&level), _) => Ok(Player::Level(level)),
            (None, Some(command)) => Ok(Player::Engine(Engine::new(command, terms))),
            (None, None) => bail!("a match needs two players"),
        }
    }
}

pub(crate) fn run(options: &Options, output: &mut impl Write) -> Result<()> {
    let empty = Board::new(options.size, options.rule)?;
    let book = Book::new(empty, options.openings.as_deref(), options.symmetries, options.seed)?;
    match &options.write_openings {
        Some(path) => write_openings(options, &book, path, output),
        None => play(options, &book, output),
    }
}

fn write_openings(options: &Options, book: &Book, path: &Path, output: &mut impl Write) -> Result<()> {
    let mut workspace = vec![0; beepcade::WORKSPACE_WORDS];
    let lines = (0..options.pairs()).map(|pair| Ok(book::line(&book.opening(pair, &mut workspace)?.0)));
    let text: String = lines.collect::<Result<_>>()?;
    if path.as_os_str() == "-" {
        return Ok(output.write_all(text.as_bytes())?);
    }
    std::fs::write(path, text).with_context(|| path.display().to_string())
}

fn play(options: &Options, book: &Book, output: &mut impl Write) -> Result<()> {
    let players = || anyhow::Ok([options.player(0)?, options.player(1)?]);
    let names = players()?.map(|player| player.name());
    let tables = (0..options.concurrency).map(|_| players().map(Table::new)).collect::<Result<_>>()?;
    let (mut tally, mut times) = (Tally::default(), [Vec::new(), Vec::new()]);
    let bar = super::progress_bar(2 * options.pairs(), "games")?;
    let play_pair = |table: &mut Table, number| table.play_pair(book, number);
    side_by_side::run(tables, options.pairs(), play_pair, |pair| {
        pair.forfeits.iter().for_each(|forfeit| bar.suspend(|| eprintln!("{forfeit}")));
        tally.forfeits += pair.forfeits.len();
        tally.add_pair(pair.half_points);
        times.iter_mut().zip(pair.times).for_each(|(all, latest)| all.extend(latest));
        let standing = options.sprt.map(|sprt| sprt.weigh(tally.pairs));
        let evidence = standing.map(|standing| format!(", {standing}")).unwrap_or_default();
        bar.set_message(format!("{:.1}%{evidence}", 100.0 * tally.score()));
        bar.inc(2);
        match standing.and_then(|standing| standing.accepted()) {
            Some(_) => ControlFlow::Break(()),
            None => ControlFlow::Continue(()),
        }
    })?;
    bar.finish_and_clear();

    writeln!(output, "{} against {}\n{tally}", names[0], names[1])?;
    if let Some(sprt) = options.sprt {
        writeln!(output, "SPRT: {}", sprt.weigh(tally.pairs))?;
    }
    for (name, times) in names.iter().zip(times) {
        let mean = times.iter().sum::<Duration>() / times.len().max(1) as u32;
        let longest = times.into_iter().max().unwrap_or_default();
        writeln!(output, "{name}: {mean:.1?} a move, {longest:.1?} at most")?;
    }
    Ok(())
}
