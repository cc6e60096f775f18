//! The gomoku AI's speed, on positions from its own games.

#![allow(missing_docs, reason = "criterion's macros make public items")]

use std::hint::black_box;

use beepcade::WORKSPACE_WORDS;
use beepcade::gomoku::{Attack, Board, Limits, Probe, Rule, Search, Solver, Spot, Verdict};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};

const LEVEL_GAMES: [(&str, &str); 3] = [
    ("12 stones", "f11 d11 d10 f12 e12 g10 e10 e9 d13 d9 e13 g9"),
    ("20 stones", "e8 e6 d8 f8 f6 e7 d7 c6 d9 d6 c5 b6 a6 c10 h10 e4 e5 d5 b7 e10"),
    (
        "30 stones",
        "k7 i6 j7 i7 j5 j8 i8 h6 g5 k6 g6 i5 g7 g4 h4 i3 i4 j3 h3 g9 l6 h8 f10 h9 h10 i10 f7 f9 i9 e8",
    ),
];

const WON_GAMES: [(&str, &str); 3] = [
    ("short", "d9 b10 b11 e8 e10 f9 f11 g12 d8 e12 d7 d6"),
    ("middling", "h5 h6 j12 k12 n4 e8 n13 k6 j11 f8 j10 j13 g7 f6 k11 f7 f9"),
    ("long", "l14 h7 i8 g7 h6 i9 i7 j8 h10 j6 j5 j10 h8"),
];

const PROBLEMS: [(&str, &str, Attack, Verdict); 4] = [
    (
        "a win by fours",
        "o8 k1 h9 o9 a8 m5 f11 c5 k7 f15 l10 e8 j14 f6 j4 d15 h7 m10 o13 d10 j3 n9 o4 o5 f12 f9 h5 o6 i5 e11 \
         m14 c3 d11 a5 n13 a13 b12 d14 c4 i8 m1 g4 b3 g6 k10 h12 c7 d5 n4 f2 c2 h8 c1 m8 e12 c14 i10 d2",
        Attack::Fours,
        Verdict::Win,
    ),
    (
        "no win by fours",
        "m14 m5 m3 h10 j5 n11 b7 h15 f2 a1 c11 c8 k14 e2 n10 f8 e8 d13 d7 l10 a13 a8 d9 c15 f12 h4 e5 n13 k13 \
         c12 a15 g5 h5 h13 o9 m10 m7 n6 o11 o4 m15 d6 m6 l12 l3 c7 h8 m13 d5 h7 i14 d4 l8 b6 b8 i15 l4 o7 n15 m4",
        Attack::Fours,
        Verdict::None,
    ),
    ("a win by threats", "j9 j8 e7 i6 i8 h7 i10 i7 k8 l7 h11 g12 k6", Attack::Threats, Verdict::Win),
    ("no win by threats", "j10 h5 e5 h11 d6 i6 f6 j7 g4 k8 l9 j9", Attack::Threats, Verdict::None),
];

fn board(moves: &str, rule: Rule) -> Board {
    let mut board = Board::new(15, rule).unwrap();
    for name in moves.split(' ') {
        board.place(name.parse().unwrap()).unwrap();
    }
    board
}

fn think(board: &Board, limits: Limits, workspace: &mut [u32]) -> Search {
    let mut search = Search::new(board, limits, 0);
    search.run(workspace, u32::MAX).unwrap();
    search
}

fn searches(criterion: &mut Criterion) {
    let mut workspace = vec![0; WORKSPACE_WORDS];
    for (group, games, limits) in [
        ("nodes a second", LEVEL_GAMES, Limits::NONE.with_nodes(50_000)),
        ("time to depth 10", LEVEL_GAMES, Limits::NONE.with_depth(10)),
        ("time to find a forced win", WON_GAMES, Limits::NONE.with_nodes(10_000_000)),
    ] {
        let mut group = criterion.benchmark_group(format!("gomoku/{group}"));
        group.sample_size(20);
        for (name, moves) in games {
            let board = board(moves, Rule::Freestyle);
            let search = think(&board, limits, &mut workspace);
            assert!(games != WON_GAMES || search.winner() == Some(board.turn()), "the {name} win was missed");
            group.throughput(Throughput::Elements(search.nodes().into()));
            group.bench_function(name, |bencher| bencher.iter(|| think(&board, limits, &mut workspace)));
        }
    }
}

#[cfg(feature = "gomoku-large")]
fn large_searches(criterion: &mut Criterion) {
    use beepcade::gomoku::{LargeSearch, Network};

    let mut workspace = vec![0; LargeSearch::WORKSPACE_WORDS];
    for (path, network) in [("vector", Network::built_in()), ("scalar", Network::built_in().scalar())] {
        let mut group = criterion.benchmark_group(format!("gomoku/large/{path} nodes a second"));
        group.sample_size(20);
        for (name, moves) in LEVEL_GAMES {
            // With a limit of depth, no node goes to the solver, which has no use for vectors.
            let limits = Limits::NONE.with_depth(120).with_nodes(50_000);
            let search = LargeSearch::new(Search::new(&board(moves, Rule::Freestyle), limits, 0), network);
            let mut think = || {
                let mut search = search.clone();
                search.finish(&mut workspace).unwrap();
                search.nodes()
            };
            group.throughput(Throughput::Elements(think().into()));
            group.bench_function(name, |bencher| bencher.iter(&mut think));
        }
    }
}

#[cfg(not(feature = "gomoku-large"))]
fn large_searches(_: &mut Criterion) {}

fn solutions(criterion: &mut Criterion) {
    let mut workspace = vec![0; WORKSPACE_WORDS];
    let mut group = criterion.benchmark_group("gomoku/solver");
    group.sample_size(20);
    for (name, moves, attack, expected) in PROBLEMS {
        let board = board(moves, Rule::Freestyle);
        let mut solve = || {
            let mut solver = Solver::new(&board, attack).with_nodes(10_000_000);
            assert_eq!(solver.finish(&mut workspace), Ok(expected), "{name}");
            solver.nodes()
        };
        group.throughput(Throughput::Elements(solve().into()));
        group.bench_function(name, |bencher| bencher.iter(&mut solve));
    }
}

fn moves(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("gomoku/every empty point");
    let (mut free, renju) = (board(LEVEL_GAMES[1].1, Rule::Freestyle), board(LEVEL_GAMES[1].1, Rule::Renju));
    let empty: Vec<Spot> = free.spots().filter(|&spot| free.get(spot).is_none()).collect();
    group.throughput(Throughput::Elements(empty.len() as u64));
    Probe::with(&free, &mut vec![0; WORKSPACE_WORDS], |probe| {
        group.bench_function("make and unmake", |bencher| {
            bencher.iter(|| {
                for &spot in &empty {
                    probe.make(black_box(spot));
                    probe.unmake();
                }
            });
        });
    });
    group.bench_function("place, detect a win and undo", |bencher| {
        bencher.iter(|| {
            for &spot in &empty {
                free.place(black_box(spot)).unwrap();
                black_box(free.outcome());
                free.undo();
            }
        });
    });
    group.bench_function("mark forbidden points", |bencher| {
        bencher.iter(|| empty.iter().filter(|&&spot| renju.ban(black_box(spot)).is_some()).count());
    });
}

criterion_group!(benches, searches, large_searches, solutions, moves);
criterion_main!(benches);
