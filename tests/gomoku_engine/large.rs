//! What the large engine promises. No test here rests on the moves of one network.

use std::cell::Cell;
use std::collections::HashSet;

use beepcade::gomoku::{
    Attack, Board, LargeProbe, LargeSearch, Level, Limits, Network, NetworkError, Outcome, Probe, Rule,
    Search, SearchError, Spot, Stone, Verdict,
};
use beepcade::{Rng, WORKSPACE_WORDS};
use proptest::prelude::*;

use crate::common;
use crate::positions::{any_game, clustered_move, drawn, random_game, think};
use crate::search::rubbish;
use crate::solver::{crowded, late_in_a_game, solve};

const WORDS: usize = LargeSearch::MIN_WORKSPACE_WORDS;
/// The part of a table's slot that does not say which position it is about.
const FINDING_BITS: u64 = 0xffff_ffff << 16;

fn large(board: &Board, nodes: u32) -> LargeSearch<'static> {
    LargeSearch::new(Search::new(board, Limits::NONE.with_nodes(nodes), 0), Network::built_in())
}

fn finished(mut search: LargeSearch<'_>) -> LargeSearch<'_> {
    search.finish(&mut vec![0xdead_beef; WORDS]).unwrap();
    search
}

fn findings(search: &LargeSearch<'_>) -> (Vec<Spot>, u32, u8, i16) {
    (search.line().collect(), search.nodes(), search.depth(), search.score())
}

/// The score, and each move's promise.
fn opinion(judge: &mut LargeProbe, network: Network<'_>, probe: &Probe<'_>) -> (i32, Vec<(Spot, i32)>) {
    let mut promises = Vec::new();
    (judge.judge(network, probe, |spot, promise| promises.push((spot, promise))), promises)
}

/// A whole file with any weights and margins at all.
fn wild_network(seed: u64) -> Vec<u8> {
    let words = Network::built_in().as_bytes().len() / 4 - LargeProbe::LANES / 2;
    let mut bytes: Vec<u8> = rubbish(words, seed).into_iter().flat_map(u32::to_le_bytes).collect();
    bytes.extend(LargeProbe::trailer(&bytes));
    bytes
}

fn sharing(mut search: LargeSearch<'static>, table: &[Cell<u64>]) -> LargeSearch<'static> {
    let mut workspace = vec![0; WORDS];
    while search.run_sharing(&mut workspace, &table, 500).unwrap().is_none() {}
    search
}

/// A position that is far from decided.
fn calm(rule: Rule) -> Board {
    let mut board = Board::new(15, rule).unwrap();
    "f11 d11 d10 f12 e12 g10".split(' ').for_each(|spot| board.place(spot.parse().unwrap()).unwrap());
    board
}

proptest! {
    #![proptest_config(common::cases(100))]

    #[test]
    fn slices_rubbish_and_vectors_change_nothing_and_the_line_is_legal(board in any_game(), seed: u64) {
        let whole = finished(large(&board, 1000));
        let search = Search::new(&board, Limits::NONE.with_nodes(1000), 0);
        let mut sliced = LargeSearch::new(search, Network::built_in().scalar());
        let (mut rng, mut memory) = (Rng::new(seed), rubbish(WORDS + 16, seed));
        let workspace = &mut memory[rng.below(16) as usize..][..WORDS];
        while sliced.run(workspace, rng.below(100)).unwrap().is_none() {}
        prop_assert_eq!(findings(&sliced), findings(&whole));
        prop_assert_eq!(whole.line().next(), whole.best());
        let mut board = board;
        for spot in whole.line() {
            prop_assert_eq!(board.place(spot), Ok(()));
        }
    }

    #[test]
    fn the_network_follows_moves_and_undoing_as_a_scalar_recomputation_does(root in any_game(), seed: u64) {
        let (mut board, mut rng, mut fresh) = (root.clone(), Rng::new(seed), vec![0; WORKSPACE_WORDS]);
        let (mut follower, network) = (Box::new(LargeProbe::empty()), Network::built_in());
        Probe::with(&root, &mut vec![0; WORKSPACE_WORDS], |probe| {
            for _ in 0..24 {
                if board.outcome().is_some() || board != root && rng.below(3) == 0 {
                    board.undo();
                    probe.unmake();
                } else {
                    let spot = clustered_move(&board, &mut rng);
                    board.place(spot).unwrap();
                    probe.make(spot);
                }
                // It is asked only now and then.
                if rng.below(2) == 0 {
                    let anew = |probe: &mut Probe<'_>| opinion(&mut LargeProbe::empty(), network.scalar(), probe);
                    assert_eq!(Some(opinion(&mut follower, network, probe)), Probe::with(&board, &mut fresh, anew));
                }
            }
        });
    }
}

#[test]
fn any_weights_and_any_table_give_a_legal_move_and_the_same_one_without_vectors() {
    for seed in 0..12 {
        let (bytes, rng) = (wild_network(seed), &mut Rng::new(seed));
        let board = random_game(9 + seed as u8, Rule::ALL[seed as usize % 3], 6, rng);
        let network = Network::from_bytes(&bytes).unwrap();
        let [vector, scalar] = [network, network.scalar()].map(|network| {
            finished(LargeSearch::new(Search::new(&board, Limits::NONE.with_nodes(1000), 0), network))
        });
        assert_eq!(findings(&vector), findings(&scalar));
        let table = vec![Cell::new(0); (seed * seed * seed) as usize];
        sharing(large(&board, 1000), &table);
        // Each position still finds its slot, but with the move, score and depth of a collision.
        table.iter().for_each(|slot| slot.set(slot.get() ^ (rng.next_u64() & FINDING_BITS)));
        for search in [vector, sharing(large(&board, 1000), &table)] {
            assert_eq!(board.check(search.best().unwrap()), Ok(()));
        }
    }
}

#[test]
fn a_file_that_is_cut_short_foreign_or_damaged_is_refused() {
    let whole = Network::built_in().as_bytes();
    assert!(whole.len() <= 2_000_000 && Network::from_bytes(whole).is_ok());
    let mut damaged = whole.to_vec();
    damaged[whole.len() / 2] ^= 1;
    let refusals =
        [&[][..], &whole[1..], &vec![0; whole.len()], &damaged].map(|bytes| Network::from_bytes(bytes).err());
    let unknown = Some(NetworkError::Unknown);
    assert_eq!(refusals, [unknown, unknown, unknown, Some(NetworkError::Damaged)]);
}

#[test]
fn a_finished_game_and_a_small_workspace_are_errors() {
    let (mut board, five) = drawn(Rule::Freestyle, "XXXX*");
    assert_eq!(
        large(&board, 9).run(&mut vec![0; WORDS - 1], 1),
        Err(SearchError::WorkspaceTooSmallForNetwork)
    );
    assert_eq!(
        LargeSearch::new(Search::new(&board, Level::One, 0), Network::built_in()).finish(&mut []),
        Ok(five)
    );
    board.place(five).unwrap();
    assert_eq!(large(&board, 9).finish(&mut vec![0; WORDS]), Err(SearchError::GameOver));
}

#[test]
fn it_starts_again_when_its_workspace_has_been_used_or_moved() {
    let (board, mut memory) = (calm(Rule::Freestyle), vec![0; WORDS + 1]);
    let mut small = Search::new(&board, Limits::NONE.with_nodes(3000), 0);
    assert_eq!(small.run(&mut memory[..WORDS], 500), Ok(None));
    let mut search = LargeSearch::new(small.clone(), Network::built_in());
    assert_eq!(search.run(&mut memory[..WORDS], 500), Ok(None));
    assert_eq!(small.run(&mut memory[..WORDS], 500), Ok(None));
    assert_eq!(search.run(&mut memory[..WORDS], 900), Ok(None));
    memory.rotate_right(1);
    search.finish(&mut memory[1..]).unwrap();
    assert_eq!(findings(&search), findings(&finished(large(&board, 3000))));
}

#[test]
fn excluding_gives_every_other_move_once_and_then_says_that_none_is_left() {
    let mut board = Board::new(5, Rule::Freestyle).unwrap();
    board.place(Spot::new(2, 2)).unwrap();
    let (mut search, mut workspace, mut found) = (large(&board, 300), vec![0; WORDS], HashSet::new());
    let end = loop {
        match search.finish(&mut workspace) {
            Ok(spot) if board.check(spot).is_ok() && found.insert(spot) => search.exclude(spot),
            end => break end,
        }
    };
    assert_eq!((end, found.len()), (Err(SearchError::NoMoveLeft), 24));

    let (board, five) = drawn(Rule::Freestyle, "XXXX*");
    for mut search in
        [large(&board, 300), LargeSearch::new(Search::new(&board, Level::One, 0), Network::built_in())]
    {
        search.exclude(five);
        assert_eq!((search.finish(&mut workspace), search.best()), (Err(SearchError::NoMoveLeft), None));
    }
}

#[test]
fn excluding_the_only_defences_does_not_name_a_winner() {
    let mut board = Board::default();
    "g8 a1 h8 a15 i8".split(' ').for_each(|spot| board.place(spot.parse().unwrap()).unwrap());
    let mut search = large(&board, 1000);
    "e8 f8 j8 k8".split(' ').for_each(|spot| search.exclude(spot.parse().unwrap()));
    search.finish(&mut vec![0; WORDS]).ok();
    assert_eq!((search.score() < -4000, search.winner()), (true, None));
}

#[test]
fn a_kept_table_saves_nodes_but_tells_nothing_to_another_rule_or_board() {
    let to_depth = |board: &Board| {
        LargeSearch::new(Search::new(board, Limits::NONE.with_depth(8), 0), Network::built_in())
    };
    let empty = || vec![Cell::new(0); 1 << 20];
    let (board, table, mut wider) =
        (calm(Rule::Freestyle), empty(), Board::new(16, Rule::Freestyle).unwrap());
    assert!(sharing(to_depth(&board), &table).line().count() >= 4);
    // One position's saving is a matter of luck, so those of many are added up.
    let mut nodes = [0; 2];
    for seed in 0..20 {
        let (game, table) = (random_game(15, Rule::Freestyle, 5, &mut Rng::new(seed)), empty());
        nodes.iter_mut().for_each(|sum| *sum += sharing(to_depth(&game), &table).nodes());
    }
    assert!(nodes[1] < nodes[0] / 2, "{nodes:?}");
    board.moves().for_each(|spot| wider.place(spot).unwrap());
    for other in [calm(Rule::ExactlyFive), wider] {
        let [after, alone] = [&table, &empty()].map(|table| sharing(to_depth(&other), table).nodes());
        assert!(after > alone / 4 * 3, "{after} nodes against {alone}");
    }
}

#[test]
fn it_finds_what_the_solver_finds_in_a_tenth_of_its_nodes() {
    let (mut wins, mut rescued) = (0, 0);
    for seed in 0..300 {
        let (rule, rng) = (Rule::ALL[seed % 3], &mut Rng::new(seed as u64));
        let board = if seed % 2 == 0 { crowded(15, rule, 60, rng) } else { late_in_a_game(15, rule, rng) };
        let (verdict, solver) = solve(&board, Attack::Threats, 100, WORDS);
        if verdict == Verdict::Win {
            let search = finished(large(&board, 1000));
            let is_only_move = search.nodes() == 0 && search.best() == Some(solver.line()[0]);
            assert!(search.winner() == Some(board.turn()) || is_only_move, "{board:?}");
            wins += 1;

            // As a caller does whose clock stops the search at once.
            let (mut timed, workspace) = (large(&board, u32::MAX), &mut vec![0; WORDS]);
            while timed.nodes() == 0 && timed.run(workspace, 1).unwrap().is_none() {}
            if timed.winner().is_none() && timed.nodes() > 0 {
                timed.wrap_up();
                timed.finish(workspace).unwrap();
                let mut end = board.clone();
                timed.line().for_each(|spot| end.place(spot).unwrap());
                assert_eq!(timed.winner(), Some(board.turn()), "{board:?}");
                assert!(
                    end.outcome() == Some(Outcome::Win(board.turn())) || timed.line().count() == 32,
                    "{board:?}"
                );
                rescued += 1;
            }
        }
    }
    assert!(wins >= 50 && rescued >= 20, "{wins} wins, of which the solver had to find {rescued}");
}

#[test]
fn it_beats_the_small_engine_at_equal_nodes_under_every_rule() {
    for &rule in Rule::ALL {
        let mut lead = 0;
        let openings = (0..).map(|seed| random_game(15, rule, 5, &mut Rng::new(seed)));
        let level = openings.filter(|board| think(board, Level::Four, 0).1.score().abs() < 100).take(24);
        for (mut board, own) in level.flat_map(|board| [(board.clone(), Stone::Black), (board, Stone::White)])
        {
            while board.outcome().is_none() && board.moves().len() < 80 {
                let small = || think(&board, Limits::NONE.with_nodes(300), 0).0;
                let spot =
                    if board.turn() == own { finished(large(&board, 300)).best().unwrap() } else { small() };
                board.place(spot).unwrap();
            }
            if let Some(Outcome::Win(winner)) = board.outcome() {
                lead += if winner == own { 1 } else { -1 };
            }
        }
        assert!(lead >= 10, "{rule:?}: {lead} more wins than losses in 48 games");
    }
}
