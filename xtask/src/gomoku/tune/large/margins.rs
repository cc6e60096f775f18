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
const RATE: f32 = 0.08;
/// A game is judged after so many plies, or once a player sees such a score.
const JUDGED_AFTER: usize = 24;
const DECIDED: i16 = 600;

fn nudge(margin: i32) -> f32 {
    3.0 + margin as f32 / 4.0
}

/// How far the first of the `players` gets ahead, in games, from one opening with either colour.
///
/// The end of a game costs much and tells little, so a `referee` with the old margins scores it before that.
fn lead<'a>(
    players: &mut [Player<'a>; 2],
    referee: &mut Player<'a>,
    opening: &Board,
    nodes: u32,
) -> Result<f32> {
    let (limits, mut lead) = (Limits::NONE.with_depth(120).with_nodes(nodes), 0.0);
    for first in 0..2 {
        let (mut board, mut is_decided) = (opening.clone(), false);
        players.iter_mut().for_each(Player::forget);
        for ply in 0.. {
            let mover = (first + ply) % 2;
            let is_judged = is_decided || ply >= JUDGED_AFTER;
            let thought =
                if is_judged { &mut *referee } else { &mut players[mover] }.think(&board, limits, 0)?;
            if let Some(score) = thought.score.filter(|_| is_judged || thought.winner == Some(board.turn())) {
                lead += (2.0 * game::chance(score) - 1.0) * if mover == 0 { 1.0 } else { -1.0 };
                break;
            }
            is_decided |= thought.score.is_some_and(|score| score.abs() > DECIDED);
            board.place(thought.best)?;
            if board.outcome().is_some() {
                break;
            }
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
        let mut referee = Player::new(Some(network));
        let opening = game::opening(&mut referee, &mut rng, nodes.min(2000), 100)?;
        let lead = lead(&mut players, &mut referee, &opening, nodes)?;
        let mut margins = shared.lock().expect("no thread panics");
        *margins = moved(*margins, lead * RATE * (1.0 - pair as f32 / pairs as f32));
        Ok(())
    })?;
    let tuned = whole(shared.into_inner()?);
    println!("margins before: {start:?}\nmargins after:  {tuned:?}");
    Ok(file::with_margins(network.as_bytes(), tuned))
}
