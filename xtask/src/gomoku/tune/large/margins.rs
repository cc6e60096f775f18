//! Tunes the search's margins by simultaneous perturbation.
//!
//! Each pair of games is between two random nudges of all the margins, in opposite directions. The margins then
//! move a little towards the winner's.

use std::sync::Mutex;

use anyhow::Result;
use beepcade::Rng;
use beepcade::gomoku::{Board, Limits, Network};

use super::super::player::Player;
use super::super::{game, side_by_side};
use super::file::{self, Margins};

/// The first pair moves a margin by this much of its nudge for each game of lead, and the last by nothing.
const RATE: f32 = 0.12;

fn nudge(margin: i32) -> f32 {
    3.0 + margin as f32 / 4.0
}

/// The first player's wins less its losses, from one opening with either colour.
fn lead(players: &mut [Player<'_>; 2], opening: &Board, nodes: u32) -> Result<f32> {
    let mut lead = 0.0;
    for first in 0..2 {
        let mut board = opening.clone();
        players.iter_mut().for_each(Player::forget);
        for mover in (first..).map(|turn| turn % 2) {
            if board.outcome().is_some() || board.moves().len() >= game::MAX_MOVES {
                break;
            }
            let thought = players[mover].think(&board, Limits::NONE.with_depth(120).with_nodes(nodes), 0)?;
            if thought.winner == Some(board.turn()) {
                lead += if mover == 0 { 1.0 } else { -1.0 };
                break;
            }
            board.place(thought.best)?;
        }
    }
    Ok(lead)
}

/// The bytes of the `network` with new margins.
pub(in super::super) fn tune(network: Network<'_>, games: u32, nodes: u32, threads: u32) -> Result<Vec<u8>> {
    let (start, pairs) = (file::margins(network), games.div_ceil(2));
    let shared = Mutex::new(start.map(|margin| margin as f32));
    let whole =
        |margins: [f32; _]| -> Margins { margins.map(|margin| margin.round().clamp(0.0, 255.0) as i32) };
    let seed = start
        .iter()
        .fold(u64::from(nodes), |seed, &margin| seed.wrapping_mul(31).wrapping_add(margin as u64));
    side_by_side(pairs, threads, "pairs of games", |pair| {
        let mut rng = Rng::stream(seed, pair);
        let nudges = start.map(|margin| nudge(margin) * (2.0 * rng.below(2) as f32 - 1.0));
        let moved = |margins: [f32; _], by: f32| {
            std::array::from_fn(|index| (margins[index] + by * nudges[index]).max(0.0))
        };
        let now = *shared.lock().expect("no thread panics");
        let files = [1.0, -1.0].map(|side| file::with_margins(network.as_bytes(), whole(moved(now, side))));
        let mut players = [
            Player::new(Some(Network::from_bytes(&files[0])?)),
            Player::new(Some(Network::from_bytes(&files[1])?)),
        ];
        let lead = lead(
            &mut players,
            &game::opening(&mut Player::new(Some(network)), &mut rng, nodes, 100)?,
            nodes,
        )?;
        let mut margins = shared.lock().expect("no thread panics");
        *margins = moved(*margins, lead * RATE * (1.0 - pair as f32 / pairs as f32));
        Ok(())
    })?;
    let tuned = whole(shared.into_inner()?);
    println!("margins before: {start:?}\nmargins after:  {tuned:?}");
    Ok(file::with_margins(network.as_bytes(), tuned))
}
