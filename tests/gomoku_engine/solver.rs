//! The solver is never wrong, however it is run, and full strength finds what it finds.

use beepcade::gomoku::{
    Attack, Board, Level, Limits, Rule, Search, SearchError, Solver, Spot, Stone, Verdict,
};
use beepcade::{Rng, WORKSPACE_WORDS};
use proptest::prelude::*;

use crate::common;
use crate::exhaustive::Exhaustive;
use crate::positions::{any_game, drawn, think};
use crate::reference::at;

const SMALLEST: usize = Search::MIN_WORKSPACE_WORDS;

pub(crate) fn solve(board: &Board, attack: Attack, nodes: u32, words: usize) -> (Verdict, Solver) {
    let mut solver = Solver::new(board, attack).with_nodes(nodes);
    (solver.finish(&mut vec![0xdead_beef; words]).unwrap(), solver)
}

/// Every move is legal, every attack is of the kind asked for, and only the last move makes five.
fn replay(board: &Board, attack: Attack, line: &[Spot]) {
    let (mut reference, mut stone) = (Exhaustive::new(board), board.turn());
    for &spot in line {
        assert!(
            reference.plain.winner().is_none() && reference.is_legal(at(spot), stone),
            "{board:?} {line:?}"
        );
        reference.plain.set(at(spot), Some(stone));
        // On a large board, the reference would take too long to tell a lesser threat.
        let must_threaten = stone == board.turn() && (attack == Attack::Fours || board.size() < 9);
        let is_five = reference.plain.winner().is_some();
        assert!(!must_threaten || is_five || reference.is_threatened(attack), "{board:?} {line:?}");
        stone = stone.opponent();
    }
    assert_eq!(reference.plain.winner(), Some(board.turn()), "{board:?} {line:?}");
}

/// Stones strewn evenly, with no four on the board: there are many ways to attack, and none is obvious.
pub(crate) fn crowded(size: u8, rule: Rule, stones: usize, rng: &mut Rng) -> Board {
    let mut board = Board::new(size, rule).unwrap();
    let mut spots: Vec<Spot> = board.spots().collect();
    rng.shuffle(&mut spots);
    for spot in spots {
        let stone = board.turn();
        if board.moves().len() < stones && board.place(spot).is_ok() {
            let mut again = Solver::with_stones(&board, [], stone, Attack::Fours).unwrap().with_nodes(3);
            if again.finish(&mut [0; SMALLEST]).is_err() || !again.line().is_empty() {
                board.undo();
            }
        }
    }
    board
}

/// A game between weak players, a few moves before its end.
pub(crate) fn late_in_a_game(size: u8, rule: Rule, rng: &mut Rng) -> Board {
    let mut board = crowded(size, rule, usize::from(size) + rng.below(12) as usize, rng);
    while !board.is_over() {
        board.place(think(&board, Level::Two, rng.next_u64()).0).unwrap();
    }
    (0..7 + 2 * rng.below(4)).for_each(|_| _ = board.undo());
    board
}

/// Compares boards under each rule until it has seen enough long wins and long proofs of none.
fn agrees_with_exhaustive_search(attack: Attack, enough: u32, make: impl Fn(Rule, &mut Rng) -> Board) {
    let enough = common::cases(enough).cases;
    for &rule in Rule::ALL {
        let (mut wins, mut proofs, rng) = (0, 0, &mut Rng::new(1));
        for _ in 0..500 * enough {
            let board = make(rule, rng);
            let (verdict, solver) = solve(&board, attack, 3000, 4 * WORKSPACE_WORDS);
            let is_by_fours = || solve(&board, Attack::Fours, 3000, WORKSPACE_WORDS).0 == Verdict::Win;
            let count = match verdict {
                Verdict::Win if solver.line().len() >= 7 && is_by_fours() == (attack == Attack::Fours) => {
                    &mut wins
                }
                Verdict::None if solver.nodes() > 50 => &mut proofs,
                _ => continue,
            };
            let mut reference = Exhaustive::new(&board);
            if *count == enough {
                continue;
            }
            let is_won = reference.wins(attack);
            if reference.has_given_up() {
                continue;
            }
            *count += 1;
            assert_eq!(verdict == Verdict::Win, is_won, "{board:?}");
            if is_won {
                replay(&board, attack, solver.line());
            }
            // In the smallest workspace most places in the memo are shared, and its ring goes round.
            assert!(
                [verdict, Verdict::Unknown].contains(&solve(&board, attack, 20_000, SMALLEST).0),
                "{board:?}"
            );
            if (wins, proofs) == (enough, enough) {
                break;
            }
        }
        assert_eq!((wins, proofs), (enough, enough), "{rule}");
    }
}

#[test]
fn verdicts_by_fours_agree_with_exhaustive_search() {
    agrees_with_exhaustive_search(Attack::Fours, 15, |rule, rng| {
        crowded(10, rule, 30 + rng.below(8) as usize, rng)
    });
}

#[test]
fn verdicts_by_threats_agree_with_exhaustive_search() {
    agrees_with_exhaustive_search(Attack::Threats, 6, |rule, rng| match rng.below(4) {
        0 => crowded(8, rule, 26 + rng.below(8) as usize, rng),
        _ => late_in_a_game(9, rule, rng),
    });
}

/// The solver tries only the defences that bear on a threat, which is hardest to tell of a long win by fours.
/// Here the attacker has such a win, but must first block a four along the top edge.
#[test]
fn a_threat_to_win_by_fours_holds_against_every_reply_on_a_full_size_board() {
    let enough = common::cases(12).cases as usize;
    let holds = |board: &Board| {
        let (attacker, defender) = (board.turn(), board.turn().opponent());
        let mut stones: Vec<(Spot, Stone)> = (0..4).map(|x| (Spot::new(x, 0), defender)).collect();
        let solve = |stones: &[(Spot, Stone)], attack, nodes| {
            let mut solver =
                Solver::with_stones(board, stones.to_vec(), attacker, attack).ok()?.with_nodes(nodes);
            Some((solver.finish(&mut [0; WORKSPACE_WORDS]).ok()?, solver))
        };
        solve(&[], Attack::Fours, 500).filter(|(_, solver)| solver.line().len() > 5)?;
        stones.push((*solve(&stones, Attack::Threats, 3000)?.1.line().first()?, attacker));
        let mut reference = Exhaustive::new(board);
        stones.iter().for_each(|&(spot, stone)| reference.plain.set(at(spot), Some(stone)));
        for reply in board.spots().filter(|&reply| reference.is_legal(at(reply), defender)) {
            let stones = [&stones[..], &[(reply, defender)]].concat();
            assert_eq!(
                solve(&stones, Attack::Threats, 500_000).unwrap().0,
                Verdict::Win,
                "{board:?} {reply}"
            );
        }
        Some(())
    };
    for &rule in Rule::ALL {
        let rng = &mut Rng::new(1);
        let boards = (0..500 * enough).map(|_| crowded(15, rule, 60 + rng.below(30) as usize, rng));
        assert_eq!(boards.filter_map(|board| holds(&board)).take(enough).count(), enough, "{rule}");
    }
}

proptest! {
    #![proptest_config(common::cases(200))]

    #[test]
    fn lines_replay_and_slices_rubbish_and_intruders_change_nothing(
        board in any_game(),
        attack in prop::sample::select(&[Attack::Fours, Attack::Threats][..]),
        words in prop_oneof![Just(SMALLEST), SMALLEST..5 * WORKSPACE_WORDS],
        seed: u64,
    ) {
        let (verdict, whole) = solve(&board, attack, 3000, words);
        if verdict == Verdict::Win {
            replay(&board, attack, whole.line());
        }
        let (mut sliced, mut rng) = (Solver::new(&board, attack).with_nodes(3000), Rng::new(seed));
        let mut workspace: Vec<u32> = (0..words).map(|_| rng.next_u32()).collect();
        sliced.run(&mut workspace, rng.below(300)).unwrap();
        match seed % 3 {
            0 => drop(Search::new(&board, Limits::NONE, 0).run(&mut workspace, 99)),
            1 => drop(sliced.clone().think(&mut workspace)),
            _ => {}
        }
        while sliced.run(&mut workspace, rng.below(60)).unwrap().is_none() {
            prop_assert!(sliced.line().is_empty());
        }
        prop_assert_eq!((sliced.line(), sliced.nodes()), (whole.line(), whole.nodes()));
        prop_assert_eq!(sliced.think(&mut workspace), Ok(Some(verdict)));
        prop_assert!(whole.nodes() < 3060);
    }
}

#[test]
fn white_wins_renju_by_forcing_black_onto_each_kind_of_forbidden_point() {
    // White's four at `*` can be blocked only below it: at an overline, a double four or a double three.
    for below in ["XXX.XX", "XXX..... ....X .....X ......X", ".XX..... ....X .....X"] {
        for rule in [Rule::Renju, Rule::ExactlyFive] {
            let (mut board, four) = drawn(rule, &format!("...X ...O ...O ...O ...* {below}"));
            board.place(Spot::new(14, 0)).unwrap();
            let (verdict, solver) = solve(&board, Attack::Fours, 1000, WORKSPACE_WORDS);
            if rule == Rule::Renju {
                assert_eq!(
                    (solver.line().first(), solver.line().get(2)),
                    (Some(&four), Some(&Spot::new(3, 5)))
                );
                replay(&board, Attack::Fours, solver.line());
            } else {
                assert_eq!(verdict, Verdict::None);
            }
        }
    }
}

#[test]
fn black_defends_in_renju_by_a_distant_stone_that_makes_forbidden_points_legal() {
    // White's fours in the column can be blocked only at double threes, which a stone at `*` makes four-threes.
    let picture = ". . . .....XX .......OX .......O.X ........XX*O ......XO...O .....X.X";
    let (mut board, defence) = drawn(Rule::Renju, picture);
    board.place(Spot::new(14, 0)).unwrap();
    assert_eq!(solve(&board, Attack::Fours, 1000, WORKSPACE_WORDS).1.line().len(), 3);
    // With a four to block first, white only threatens that.
    let verdict = |more: &[(Spot, Stone)]| {
        let stones = (0..4).map(|x| (Spot::new(x, 0), Stone::Black)).chain(more.to_vec());
        let solver = Solver::with_stones(&board, stones, Stone::White, Attack::Threats).unwrap();
        solver.with_nodes(20_000).finish(&mut [0; WORKSPACE_WORDS]).unwrap()
    };
    assert_ne!(verdict(&[]), Verdict::Win);
    let after = |reply| verdict(&[(Spot::new(4, 0), Stone::White), (reply, Stone::Black)]);
    assert_eq!([Spot::new(14, 7), defence].map(after), [Verdict::Win, Verdict::None]);
}

#[test]
fn a_memo_so_small_that_most_hashes_collide_changes_no_verdict() {
    let mut compared = 0;
    for seed in 0..60 {
        let board = late_in_a_game(15, Rule::ALL[seed % 3], &mut Rng::new(seed as u64));
        let [small, large] = [SMALLEST, 1 << 18].map(|words| solve(&board, Attack::Threats, 10_000, words));
        if small.0 != Verdict::Unknown && large.0 != Verdict::Unknown {
            assert_eq!(small.0, large.0, "{board:?}");
            compared += u32::from(small.1.nodes() > 500);
        }
    }
    assert!(compared >= 5, "{compared}");
}

#[test]
fn a_finished_game_and_a_small_workspace_are_errors_and_no_nodes_are_unknown() {
    let (board, five) = drawn(Rule::Freestyle, "XXXX*");
    let finish = |mut solver: Solver, words| solver.finish(&mut vec![0; words]);
    assert_eq!(finish(Solver::new(&board, Attack::Fours), SMALLEST - 1), Err(SearchError::WorkspaceTooSmall));
    assert_eq!(finish(Solver::new(&board, Attack::Fours).with_nodes(0), SMALLEST), Ok(Verdict::Unknown));
    let over = Solver::with_stones(&board, [(five, Stone::Black)], Stone::White, Attack::Fours).unwrap();
    assert_eq!(finish(over, SMALLEST), Err(SearchError::GameOver));
}

#[test]
fn a_search_that_is_stopped_early_never_takes_a_won_game_for_lost() {
    for seed in 0..300 {
        let board = crowded(15, Rule::ALL[seed % 3], 60, &mut Rng::new(seed as u64));
        if solve(&board, Attack::Threats, 500, WORKSPACE_WORDS).0 == Verdict::Win {
            let (mut search, workspace) =
                (Search::new(&board, Level::Four, 0), &mut vec![0; WORKSPACE_WORDS]);
            while search.run(workspace, 1).unwrap().is_none() {
                assert_ne!(search.winner(), Some(board.turn().opponent()), "{board:?}");
            }
        }
    }
}

#[test]
fn full_strength_finds_what_the_solver_finds_in_a_tenth_of_its_nodes() {
    let (mut wins, mut rescued) = (0, 0);
    for seed in 0..300 {
        let (rule, rng) = (Rule::ALL[seed % 3], &mut Rng::new(seed as u64));
        let board = if seed % 2 == 0 { crowded(15, rule, 60, rng) } else { late_in_a_game(15, rule, rng) };
        let (verdict, solver) = solve(&board, Attack::Threats, 500, WORKSPACE_WORDS);
        if verdict != Verdict::Win {
            continue;
        }
        let (spot, search) = think(&board, Limits::NONE.with_nodes(5000), 0);
        let is_only_move = search.nodes() == 0 && spot == solver.line()[0];
        assert!(search.winner() == Some(board.turn()) || is_only_move, "{board:?}");
        assert!(search.nodes() < 5120);
        wins += 1;

        // As a caller does that stops by the clock.
        let (mut timed, workspace) = (Search::new(&board, Limits::NONE, 0), &mut vec![0; WORKSPACE_WORDS]);
        while timed.nodes() == 0 && timed.run(workspace, 1).unwrap().is_none() {}
        if timed.winner().is_none() && timed.nodes() > 0 {
            timed.wrap_up();
            assert!(timed.run(workspace, 2000).unwrap().is_some() && timed.winner() == Some(board.turn()));
            rescued += u32::from(search.nodes() > 4500);
        }
    }
    println!("{wins} wins, of which the search alone missed {rescued}");
    assert!(wins >= 50 && rescued >= 1);
}

#[test]
#[ignore = "needs BEEPCADE_DATA"]
fn outside_data_wins_by_fours_on_crowded_boards() {
    let cases = common::outside_data("gomoku-fours.txt");
    for (fewest, moves) in cases.lines().map(|case| case.split_once(' ').unwrap()) {
        let (fewest, mut board): (usize, _) = (fewest.parse().unwrap(), Board::default());
        moves.split_whitespace().for_each(|spot| board.place(spot.parse().unwrap()).unwrap());
        for words in [WORKSPACE_WORDS, 1 << 20] {
            let (verdict, solver) = solve(&board, Attack::Fours, 10_000_000, words);
            println!(
                "{fewest} fours, {words} words: {verdict}, {} moves, {} nodes",
                solver.line().len(),
                solver.nodes()
            );
            assert_eq!(verdict, if fewest > 0 { Verdict::Win } else { Verdict::None });
            if fewest > 0 {
                replay(&board, Attack::Fours, solver.line());
                assert!(solver.line().len() > 2 * fewest);
            }
        }
    }
    assert!(cases.lines().count() >= 12);
}
