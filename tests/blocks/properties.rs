//! What must hold after any moves.

use beepcade::blocks::{Facing, Mode, Round, Shape, Side, Turn};
use beepcade::codec::Reader;
use proptest::prelude::*;

use crate::common::cases;
use crate::player::{Move, moves, plan};
use crate::position::{Position, piece_cells, saved, stack_cells};
use crate::reference::Reference;

/// An empty well, or one with a ragged stack that is full of overhangs or of rows about to clear.
pub(crate) fn rounds() -> impl Strategy<Value = Round> {
    let mode = prop::sample::select(&[Mode::Modern, Mode::Modern, Mode::Classic][..]);
    (mode, any::<u64>(), 1..=20_u8, 0..16_usize, 30..100_u32).prop_map(
        |(mode, seed, level, height, density)| {
            let level = if seed % 2 == 0 { 1 } else { level };
            if height == 0 {
                return Round::new(mode, seed).with_first_level(level);
            }
            let mut rng = beepcade::Rng::new(seed);
            let width = if mode == Mode::Modern { 10 } else { 19 };
            let shaft = 1 + rng.below(width - 1);
            let mut cell = |x| if x == 0 || (x != shaft && rng.below(100) < density) { 'S' } else { '.' };
            let picture: Vec<String> = (0..height).map(|_| (0..width).map(&mut cell).collect()).collect();
            let mut bytes =
                Position { level, ..Position::new(&picture.join(" "), Shape::T, Facing::Up, (3, 15)) }
                    .bytes();
            bytes[1..9].copy_from_slice(&seed.to_le_bytes());
            Round::restore(&mut Reader::new(&bytes)).unwrap()
        },
    )
}

/// Makes a move in both, and checks that they still agree.
fn follow(step: Move, round: &mut Round, reference: &mut Reference) {
    let (modern, before) = (round.mode() == Mode::Modern, round.clone());
    let (accepted, lock) = step.make(round);
    match step {
        Move::Shift(side) => {
            assert_eq!(accepted, reference.slide((if side == Side::Left { -1 } else { 1 }, 0)))
        }
        Move::Turn(turn) => assert_eq!(accepted, reference.turn(if turn == Turn::Clockwise { 1 } else { 3 })),
        Move::SoftDrop => {
            assert_eq!(accepted, reference.slide((0, -1)));
            reference.score += u32::from(accepted && modern);
        }
        Move::HardDrop => assert_eq!((accepted, lock.map(|lock| lock.piece)), (modern, before.ghost())),
        Move::Hold if accepted => {
            assert_eq!(round.held(), before.piece().map(|piece| piece.shape()));
            reference.enter(before.held().unwrap_or(before.preview()[0]));
        }
        // When a piece falls is tested elsewhere. Here it must fall straight down, through nothing.
        Move::Tick if lock.is_none() => {
            while reference.piece() != piece_cells(round) {
                assert!(reference.slide((0, -1)));
            }
        }
        _ => {}
    }
    if let Some(lock) = lock {
        reference.lock(if step == Move::HardDrop { 2 } else { 0 });
        if lock.rows > 0 {
            round.step();
        }
        match before.preview().first().copied().or(round.piece().map(|piece| piece.shape())) {
            Some(shape) => reference.enter(shape),
            None => reference.over |= reference.blocks_the_entrance(),
        }
    }
    assert_eq!(stack_cells(round), Vec::from_iter(reference.stack.clone()));
    assert_eq!((round.score(), round.rows_cleared()), (reference.score, reference.rows));
    assert_eq!((u32::from(round.level()), round.is_over()), (reference.level(), reference.over));
    assert_eq!(piece_cells(round), if reference.over { vec![] } else { reference.piece() });
}

pub(crate) fn assert_legal(round: &Round) {
    let well = round.well();
    for (x, y) in piece_cells(round) {
        assert!((0..well.width()).contains(&x) && y >= 0 && well.get(x, y).is_none(), "{round:?}");
    }
    let has_full_row = (0..32).any(|row| well.is_full(row));
    assert_eq!(has_full_row, round.piece().is_none() && !round.is_over());
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn any_moves_agree_with_the_reference(mut round in rounds(), moves in moves(150)) {
        let mut reference = Reference::of(&round);
        for step in moves {
            if step != Move::TakeBack && !round.is_over() {
                follow(step, &mut round, &mut reference);
            }
        }
    }

    #[test]
    fn cells_are_conserved_and_nothing_overlaps(mut round in rounds(), moves in moves(150)) {
        let mut expected = stack_cells(&round).len();
        for step in moves {
            let full_rows = (0..32).filter(|&row| round.well().is_full(row)).count();
            expected += 4 * step.make(&mut round).1.iter().len();
            if step == Move::Tick {
                expected -= full_rows * round.well().width() as usize;
            }
            prop_assert_eq!(stack_cells(&round).len(), expected);
            assert_legal(&round);
        }
    }

    #[test]
    fn a_turn_taken_back_leaves_no_trace(
        mut round in rounds(), before in moves(30), clockwise: bool, between in moves(3),
    ) {
        before.iter().for_each(|step| _ = step.make(&mut round));
        round.take_back_turn();
        let mut unturned = round.clone();
        prop_assume!(round.turn(if clockwise { Turn::Clockwise } else { Turn::Counterclockwise }));
        let mut has_locked = false;
        for step in between.iter().filter(|step| matches!(step, Move::Shift(_) | Move::Tick)) {
            has_locked |= step.make(&mut round).1.is_some() | step.make(&mut unturned).1.is_some();
        }
        prop_assert_eq!(round.take_back_turn(), !has_locked);
        prop_assert!(has_locked || round == unturned);
    }

    #[test]
    fn a_round_restored_at_any_moment_is_the_same_round(mut round in rounds(), moves in moves(60)) {
        for step in moves {
            step.make(&mut round);
            let bytes = saved(&round);
            let mut reader = Reader::new(&bytes);
            prop_assert_eq!(&Round::restore(&mut reader).unwrap(), &round);
            prop_assert!(reader.is_empty());
        }
    }

    #[test]
    fn a_damaged_save_is_refused_or_legal(mut round in rounds(), moves in moves(20), value: u8) {
        moves.iter().for_each(|step| _ = step.make(&mut round));
        let bytes = saved(&round);
        for place in 0..bytes.len() {
            prop_assert!(Round::restore(&mut Reader::new(&bytes[..place])).is_err());
            for value in [value, value % 8, 0xFF] {
                let damaged = [&bytes[..place], &[value], &bytes[place + 1..]].concat();
                let Ok(mut round) = Round::restore(&mut Reader::new(&damaged)) else { continue };
                for step in moves.iter().take(20).chain(&[Move::HardDrop, Move::Tick]) {
                    assert_legal(&round);
                    step.make(&mut round);
                }
            }
        }
    }
}

#[test]
fn long_games_agree_with_the_reference() {
    for mode in [Mode::Modern, Mode::Classic] {
        let mut round = Round::new(mode, 3);
        let mut reference = Reference::of(&round);
        while round.rows_cleared() < 210 {
            assert!(!round.is_over(), "{mode:?} ended after {} rows", round.rows_cleared());
            let finish = if mode == Mode::Modern { vec![Move::HardDrop] } else { vec![Move::SoftDrop; 18] };
            for step in plan(&round).into_iter().chain(finish) {
                follow(step, &mut round, &mut reference);
            }
            if mode == Mode::Classic {
                follow(Move::Tick, &mut round, &mut reference);
            }
        }
    }
}

#[test]
fn modern_deals_shuffled_bags_of_seven() {
    let mut first_bags = std::collections::HashSet::new();
    for seed in 0..20 {
        let mut round = Round::new(Mode::Modern, seed);
        let mut dealt = vec![];
        for _ in 0..28 {
            dealt.push(round.piece().unwrap().shape());
            plan(&round)
                .iter()
                .chain(&[Move::HardDrop, Move::Tick])
                .for_each(|step| _ = step.make(&mut round));
        }
        assert!(dealt.chunks(7).all(|bag| Shape::ALL.iter().all(|shape| bag.contains(shape))), "{dealt:?}");
        assert_ne!(dealt[..14], dealt[14..]);
        first_bags.insert(dealt[..7].to_vec());
    }
    assert!(first_bags.len() >= 19);
}

#[test]
fn a_hold_is_allowed_once_between_locks_and_never_in_classic() {
    let mut round = Round::new(Mode::Modern, 1);
    assert_eq!((round.hold(), round.hold()), (true, false));
    round.hard_drop();
    assert_eq!((round.hold(), round.hold()), (true, false));

    let mut classic = Round::new(Mode::Classic, 1);
    assert_eq!((classic.hold(), classic.ghost(), classic.preview()), (false, None, &[][..]));
}
