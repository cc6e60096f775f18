//! Whole games, by button presses.

use beepcade::slide::Slide;
use beepcade::{Button, Buttons, Direction, Rng, State};

use crate::player::*;
use crate::reference::size;

#[test]
fn every_board_plays_its_usual_size_to_the_end_and_sets_a_record() {
    for (screen, side) in [(GAME_KIT, 4), (ARCADE, 4), (OLED, 3)] {
        let mut player =
            Player::at_title(Slide::new(), screen, Buttons::DIRECTIONS | Button::A | Button::B, 1);
        player.press(Button::B);
        assert_eq!(player.board().size(), size(side, side));
        let moves = player.board().solution(&mut []).count() as u32;
        player.solve_unaided();
        assert_eq!(
            player.core().outcome().map(|outcome| (outcome.is_win(), outcome.score())),
            Some((true, Some(moves)))
        );
    }
}

#[test]
fn a_move_off_the_edge_beeps_once_and_is_not_counted() {
    let mut player = Player::playing(OLED, 5, 2, &[]);
    player.hold(Button::Left, 1500).unwrap();
    player.wait(500).unwrap();
    let (board, moves, tones) =
        (player.board(), player.game().move_count(), player.speaker().tones_started());
    assert_eq!(board.gap() % 5, 0);
    player.hold(Button::Left, 1500).unwrap();
    assert_eq!((player.board(), player.game().move_count()), (board, moves));
    assert_eq!(player.speaker().tones_started() - tones, 2, "the two notes of one refusal");
}

#[test]
fn the_stick_moves_the_gap_or_as_an_option_the_tile() {
    for moves_tile in [false, true] {
        let mut player = Player::playing(OLED, 3, 3, if moves_tile { &[STICK] } else { &[] });
        let (mut expected, direction) = (player.board(), player.legal_move());
        expected.move_gap(direction);
        player.press(if moves_tile { direction.opposite() } else { direction });
        assert_eq!((player.board(), player.game().move_count()), (expected, 1));
    }
}

#[test]
fn undo_takes_back_the_last_255_moves_and_then_refuses() {
    let (mut player, mut rng) = (Player::playing(OLED, 4, 4, &[]), Rng::new(1));
    let mut boards = vec![player.board()];
    while boards.len() <= 300 {
        player.press(Direction::ALL[rng.below(4) as usize]);
        boards.push(player.board());
        boards.dedup();
    }
    player.choose(UNDO);
    for moves in (45..300).rev() {
        assert_eq!((player.board(), player.game().move_count()), (boards[moves].clone(), moves as u32));
        player.press(Button::A);
    }
    assert_eq!((player.board(), player.game().move_count()), (boards[45].clone(), 45));
}

#[test]
fn following_hints_finishes_even_after_straying_and_sets_no_record() {
    for (columns, rows) in [(2, 2), (3, 3), (4, 4), (7, 2), (5, 6)] {
        let (mut player, mut rng) = (Player::playing(OLED, columns, rows, &[]), Rng::new(2));
        for turn in 0..600 {
            if player.core().state() == State::Playing {
                let hint = player.ask_for_hint();
                let strays = turn < 40 && turn % 9 == 3;
                player.press(if strays { Direction::ALL[rng.below(4) as usize] } else { hint });
            }
        }
        assert_eq!(player.core().outcome().map(|outcome| outcome.score()), Some(None), "{columns}x{rows}");
    }
}

#[test]
fn hints_follow_the_solution_and_a_second_select_makes_the_move() {
    let mut player = Player::playing(OLED, 4, 3, &[]);
    for direction in player.board().solution(&mut []) {
        let mut expected = player.board();
        assert_eq!((player.ask_for_hint(), player.board()), (direction, expected.clone()));
        expected.move_gap(direction);
        player.press(Button::Select);
        assert_eq!((player.board(), player.game().hint()), (expected, None));
    }
    assert_eq!(player.core().state(), State::Over);
}

#[test]
fn a_move_made_while_it_thinks_leaves_no_stale_hint() {
    let mut player = Player::playing(OLED, 4, 4, &[]);
    player.choose(HINT);
    assert_eq!(player.game().hint(), None, "still thinking");
    let direction = player.legal_move();
    player.press(direction);
    player.wait(2000).unwrap();
    assert_eq!(player.game().hint(), None);
    let solution: Vec<Direction> = player.board().solution(&mut []).collect();
    player.choose(SOLVE);
    player.wait(10_000).unwrap();
    assert_eq!((player.core().state(), player.game().move_count()), (State::Over, 1 + solution.len() as u32));
}

#[test]
fn solve_it_stops_at_any_press_and_finishes_the_largest_board() {
    let mut player = Player::playing(OLED, 8, 8, &[]);
    player.choose(SOLVE);
    player.wait(2000).unwrap();
    player.press(Button::B);
    let moves = player.game().move_count();
    player.wait(2000).unwrap();
    assert!(moves > 10 && player.game().move_count() == moves);
    player.choose(SOLVE);
    player.wait(110_000).unwrap();
    assert_eq!(player.core().outcome().map(|outcome| outcome.score()), Some(None));
}

#[test]
fn the_press_that_puts_the_whole_picture_away_moves_nothing() {
    let mut player = Player::playing(OLED, 4, 4, &[]);
    let (tiles, direction) = (player.pixels(player.picture_area()), player.legal_move());
    player.press(Button::B);
    assert_ne!(player.pixels(player.picture_area()), tiles);
    player.press(direction);
    assert_eq!((player.game().move_count(), player.pixels(player.picture_area())), (0, tiles));
}
