//! The sliding puzzle: how long its solutions are, how long they take, and painting a picture.

#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;

use beepcade::slide::{Board, Planner, Size, Slide, WORKSPACE_WORDS};
use beepcade::{Arcade, Button, Buttons, Core, Rng, Screen};
use criterion::{Criterion, criterion_group, criterion_main};

const BOARDS: usize = 100;

/// The calls of [`Planner::think`] before the first hint.
fn first_hint(board: &Board, workspace: &mut [u32]) -> usize {
    let mut planner = Planner::new(board);
    1 + std::iter::repeat_with(|| planner.think(workspace)).take_while(Option::is_none).count()
}

fn planning(criterion: &mut Criterion) {
    let mut workspace = [0; WORKSPACE_WORDS];
    for size in [3, 4, 5, 6, 8].into_iter().filter_map(|side| Size::new(side, side).ok()) {
        let mut rng = Rng::new(1);
        let boards: Vec<Board> = (0..BOARDS).map(|_| Board::shuffled(size, &mut rng)).collect();
        let moves: usize = boards.iter().map(|board| board.solution(&mut workspace).count()).sum();
        let slices = boards.iter().map(|board| first_hint(board, &mut workspace)).max().unwrap_or(0);
        println!("{size}: mean {:.1} moves, first hint within {slices} slices", moves as f64 / BOARDS as f64);

        let mut boards = boards.iter().cycle();
        criterion.bench_function(&format!("slide/first hint/{size}"), |bencher| {
            bencher.iter(|| boards.next().map(|board| first_hint(board, &mut workspace)));
        });
        criterion.bench_function(&format!("slide/solution/{size}"), |bencher| {
            bencher.iter(|| boards.next().map(|board| board.solution(&mut workspace).count()));
        });
    }
}

fn painting(criterion: &mut Criterion) {
    for (name, screen) in [("240x240", Screen::color(240, 240)), ("128x64", Screen::mono(128, 64))] {
        let arcade = Arcade::with_games(Slide::new(), &mut [], 1);
        let mut core = Core::new(arcade, screen, Buttons::GAMEPAD).expect("the screen is large enough");
        let mut band = [0; 2048];
        let mut send_frame = |core: &mut Core<'_, Slide>| {
            while let Ok(Some(band)) = core.next_band(&mut band) {
                black_box(band.pixels());
            }
        };
        for millis in (0..200).step_by(10) {
            core.update(millis, if (50..100).contains(&millis) { Button::B.into() } else { Buttons::NONE });
            send_frame(&mut core);
        }
        assert_eq!(core.state(), beepcade::State::Playing);
        criterion.bench_function(&format!("slide/repaint/{name}"), |bencher| {
            bencher.iter(|| {
                core.repaint();
                core.update(200, Buttons::NONE);
                send_frame(&mut core);
            });
        });
    }
}

criterion_group!(benches, planning, painting);
criterion_main!(benches);
