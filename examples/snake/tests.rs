//! Snake on the mock board.

use beepcade::mock::{Error, Rig};
use beepcade::{AllGames, Arcade, Button, Buttons, Direction, Point, Screen, State};

use super::{COLUMNS, Outcome, ROWS, Snake};

type SnakeRig = Rig<'static, Vec<u32>, (AllGames, Snake)>;

const OLED: Screen = Screen::mono(128, 64);

/// Finds the game at the end of the menu, and starts it.
fn start(screen: Screen) -> Result<SnakeRig, Error> {
    let arcade = Arcade::with_games((AllGames::default(), Snake::default()), &mut [], 7);
    let memory = vec![0; (screen.width() * screen.height()) as usize];
    let mut rig = Rig::new(arcade, screen, Buttons::FIVE_WAY, memory)?;
    for button in [Button::Down; 5].into_iter().chain([Button::B; 2]) {
        rig.tap(button)?;
    }
    assert_eq!((rig.core().state(), rig.core().game().unwrap().id()), (State::Playing, "snake"));
    Ok(rig)
}

fn snake(rig: &SnakeRig) -> &Snake {
    &rig.core().games().1
}

/// A round trip through every place: down the rows to and fro, and back up the last column.
fn round_trip(at: Point) -> Direction {
    match (at.x, at.y % 2) {
        (x, _) if x == COLUMNS - 1 && at.y > 0 => Direction::Up,
        (0, 0) => Direction::Down,
        (x, 1) if x == COLUMNS - 2 && at.y < ROWS - 1 => Direction::Down,
        (_, 0) => Direction::Left,
        _ => Direction::Right,
    }
}

fn follow_round_trip(rig: &mut SnakeRig) -> Result<(), Error> {
    rig.tap(round_trip(snake(rig).head))
}

#[test]
fn every_board_shows_the_same_game_with_no_damage_missed() -> Result<(), Error> {
    let mut ends = Vec::new();
    for screen in [Screen::color(240, 240), Screen::color(160, 128), OLED] {
        let mut rig = start(screen)?;
        while snake(&rig).apples < 3 {
            follow_round_trip(&mut rig)?;
            rig.check_picture()?;
            assert_eq!(snake(&rig).ending, None);
        }
        ends.push(snake(&rig).head);
    }
    assert_eq!(ends, [ends[0]; 3]);
    Ok(())
}

#[test]
fn it_cannot_turn_back_and_the_fence_ends_the_game() -> Result<(), Error> {
    let mut rig = start(OLED)?;
    rig.tap(Button::Left)?;
    rig.wait(7_000)?;
    assert_eq!(snake(&rig).head, Point::new(COLUMNS - 1, ROWS / 2));
    assert_eq!(rig.core().outcome().map(|outcome| outcome.is_win()), Some(false));
    Ok(())
}

#[test]
fn it_may_follow_its_tail_but_not_bite_its_body() -> Result<(), Error> {
    for (apples, is_bitten) in [(2, false), (3, true)] {
        let mut rig = start(OLED)?;
        while snake(&rig).apples < apples || snake(&rig).head.x != 7 {
            follow_round_trip(&mut rig)?;
            assert_eq!(snake(&rig).ending, None);
        }
        let head = snake(&rig).head;
        let (onward, aside) = (round_trip(head), if head.y == 0 { Direction::Down } else { Direction::Up });
        for way in [aside, onward.opposite(), aside.opposite()] {
            rig.tap(way)?;
        }
        assert_eq!(snake(&rig).ending.is_some(), is_bitten);
    }
    Ok(())
}

#[test]
fn filling_the_field_wins() -> Result<(), Error> {
    let mut rig = start(OLED)?;
    while snake(&rig).ending.is_none() {
        follow_round_trip(&mut rig)?;
    }
    rig.wait(3_000)?;
    assert_eq!(rig.core().outcome(), Some(Outcome::won("Full up!").with_score(118)));
    Ok(())
}
