//! Codes: as text, on other boards, and entered with the buttons.

use beepcade::Button::{A, B, Down, Left, Right, Start, Up};
use beepcade::game::{Game, Info, Outcome, Pace, Stage, Step};
use beepcade::gfx::{Canvas, Color, Damage};
use beepcade::{AllGames, Arcade, Buttons, Challenge, ChallengeError, Games, State, WORKSPACE_WORDS, sprite};
use proptest::prelude::*;

use crate::assert_shows;
use crate::common::{GAMEKIT, GAMES, OLED, Rig, TWO_BUTTONS, arcade, cases, rig, rig_of, tap};
use crate::quiz::{Quiz, finish, quiz};

fn open<G: Games>(rig: &mut Rig<G>, code: &str) -> Result<(), ChallengeError> {
    rig.console_mut().core_mut().open_challenge(&code.parse().unwrap())?;
    rig.wait(0).unwrap();
    Ok(())
}

fn code<G: Games>(rig: &Rig<G>) -> String {
    rig.core().challenge().unwrap().to_string()
}

#[test]
fn a_code_reads_as_people_type_it_and_says_what_it_expected() {
    for typed in ["slide-00042-4-12", " Slide 00042-4-12\r\n", "SLIDE - 00042 4 012"] {
        assert_eq!(typed.parse::<Challenge>().unwrap().to_string(), "slide-00042-4-12");
    }
    let own: Challenge = "pub-quiz-2-12345".parse().unwrap();
    assert_eq!((own.game(), own.number()), (Some("pub-quiz-2"), 12_345));
    assert_eq!("12345-1".parse::<Challenge>().unwrap().game(), None);
    let long = format!("{}-12345", "x".repeat(256));
    for bad in [
        "",
        "slide",
        "slide-42-4-4",
        "slide-123456",
        "12345-256",
        "12345-+1",
        "12345-",
        "12345-1-1-1-1-1-1-1-1-1",
        &long,
    ] {
        assert!(bad.parse::<Challenge>().unwrap_err().to_string().contains("five digits"), "{bad}");
    }
}

proptest! {
    #![proptest_config(cases(500))]
    #[test]
    fn whatever_reads_as_a_code_prints_as_the_same_one(text in "[a-cÉ -]{0,4}[0-9]{4,6}([ -][0-9]{0,3}){0,9}") {
        if let Ok(challenge) = text.parse::<Challenge>() {
            prop_assert_eq!(challenge.to_string().parse(), Ok(challenge));
        }
    }
}

/// What the seed decides, once the game is under way.
fn position(rig: &mut Rig, game: &str) -> String {
    if game == "gomoku" {
        tap(rig, &[B]);
    }
    rig.wait(2500).unwrap();
    let games = rig.core().games();
    match game {
        "slide" => format!("{:?}", games.slide.board()),
        "sudoku" => format!("{:?}", games.sudoku.puzzle().unwrap()),
        "gomoku" => format!("{:?}", games.gomoku.board().moves().collect::<Vec<_>>()),
        "blocks" => format!("{:?}", games.blocks.round()),
        _ => format!("{:?}", games.runner.run()),
    }
}

#[test]
fn every_games_code_gives_the_same_game_on_another_board() {
    for game in GAMES {
        let mut first =
            rig_of(arcade(AllGames::default(), u64::MAX).opening_on(game), GAMEKIT, Buttons::GAMEPAD);
        assert_eq!(first.core().challenge(), None);
        tap(&mut first, &[B]);
        let (shared, wanted) = (code(&first), position(&mut first, game));
        tap(&mut first, &[Start]);
        assert_shows(&first, shared.split_once('-').unwrap().1);

        let on_other_board = |code: &str| {
            // Gomoku's computer would play otherwise with more, and says so below.
            let workspace = vec![0; WORKSPACE_WORDS + if game == "gomoku" { 0 } else { 1000 }].leak();
            let mut rig = rig_of(Arcade::new(workspace, 3), OLED, TWO_BUTTONS);
            open(&mut rig, code).unwrap();
            tap(&mut rig, &[B]);
            position(&mut rig, game)
        };
        assert_eq!(on_other_board(&shared), wanted, "{shared}");
        // Gomoku's computer has few answers to a first stone.
        assert!(game == "gomoku" || on_other_board(&shared.replace("67295", "67296")) != wanted, "{shared}");
    }
}

#[test]
fn a_board_says_why_it_cannot_play_a_code() {
    let mut small = rig_of(Arcade::new(&mut [], 1), GAMEKIT, Buttons::GAMEPAD);
    for (code, error) in [
        ("sudoku-00001-1-0-6", ChallengeError::CannotPlay),
        ("slide-00001-9-4", ChallengeError::CannotPlay),
        ("slide-00001-4-4-0-0-0-0-0-1", ChallengeError::CannotPlay),
        ("chess-00001", ChallengeError::UnknownGame),
        ("00001-4-4", ChallengeError::NoGame),
    ] {
        assert_eq!((open(&mut small, code), small.core().state()), (Err(error), State::Menu), "{code}");
    }
    let mut large = rig_of(Arcade::new(vec![0; 2 * WORKSPACE_WORDS].leak(), 1), GAMEKIT, Buttons::GAMEPAD);
    assert_eq!(open(&mut large, "gomoku-00001-0-4"), Err(ChallengeError::CannotPlay));
    let mut bare = rig_of(Arcade::bare(&mut [], 1), GAMEKIT, Buttons::GAMEPAD);
    assert_eq!(open(&mut bare, "slide-00001-4-4"), Err(ChallengeError::LeftOut));

    open(&mut small, "sudoku-00001").unwrap();
    tap(&mut small, &[A, Down, B, Right, Right, Right, Right, Right, Up, B]);
    assert_shows(&small, "Puzzle: Easy|This board can't play it");
    tap(&mut small, &[Down, B]);
    assert_eq!(small.core().state(), State::Playing);
}

#[test]
fn a_code_is_entered_with_the_buttons_and_leaves_the_chosen_options_alone() {
    let mut rig = quiz();
    tap(&mut rig, &[Down, B, Down, B, Up, Up, Right, Down, Right, Right, Right, Up, Right, Down, B]);
    assert_eq!((&*code(&rig), rig.core().games().level), ("pub-quiz-2-29001-9", 9));
    let seed = rig.core().games().seed;
    finish(&mut rig, 1);
    tap(&mut rig, &[Down, Down, Down, Down, Down, B]);
    assert_eq!((rig.core().state(), rig.core().games().seed), (State::Playing, seed), "Retry");
    finish(&mut rig, 1);
    tap(&mut rig, &[A, Down, B, Down, B, B]);
    assert_eq!(
        (rig.core().state(), rig.core().games().seed),
        (State::Playing, seed),
        "the last code is filled in"
    );
    finish(&mut rig, 1);
    tap(&mut rig, &[A, B]);
    assert!(rig.core().games().seed != seed && rig.core().games().level == 0);
}

/// A game that is only its id, which is as long as a console allows.
struct Longest;

const LONGEST_ID: &str = match str::from_utf8(&[b'x'; 255]) {
    Ok(id) => id,
    Err(_) => unreachable!(),
};

impl Game for Longest {
    fn info(&self) -> &'static Info {
        const { &Info::new(LONGEST_ID, "Longest", Pace::TurnBased, sprite!["#"], [Color::GREEN; 3]) }
    }

    fn start(&mut self, _: &Stage, _: u64) {}

    fn step(&mut self, _: &mut Step<'_>) {}

    fn outcome(&self, _: &Stage) -> Option<Outcome> {
        None
    }

    fn damage(&mut self, _: &Stage, _: &mut Damage) {}

    fn paint(&self, _: &Stage, _: &mut Canvas<'_>) {}
}

#[test]
fn a_code_holds_the_longest_id_that_a_game_may_have() {
    let mut first = rig(Longest, OLED, Buttons::GAMEPAD, 42);
    tap(&mut first, &[B]);
    let shared = code(&first);
    assert_eq!(shared, format!("{LONGEST_ID}-00042"));

    let mut second = rig((Quiz::default(), Longest), OLED, Buttons::GAMEPAD, 1);
    open(&mut second, &shared).unwrap();
    tap(&mut second, &[B]);
    assert_eq!(code(&second), shared);
}

#[test]
fn a_code_is_entered_with_three_buttons() {
    let mut rig = rig(Quiz::default(), OLED, Left | Right | B, 1);
    tap(&mut rig, &[Right, Right, Right, B, Right, B]);
    tap(&mut rig, &[Right, B, Left, B, B, B, Right, Right, B, Right]);
    assert_eq!(rig.core().state(), State::Title);
    tap(&mut rig, &[B]);
    assert_eq!(code(&rig), "pub-quiz-2-19002-1");
}

#[test]
fn opening_a_code_loses_no_game_until_the_player_starts_it() {
    let mut rig = quiz();
    tap(&mut rig, &[B, Right]);
    open(&mut rig, "55555-3").unwrap();
    assert_shows(&rig, "Ends the paused game");
    tap(&mut rig, &[Left, A, A, B]);
    assert_eq!((rig.core().state(), rig.core().games().score), (State::Playing, 1));
}

#[test]
fn a_small_seed_is_the_number_of_the_first_game_that_it_always_gave() {
    let mut new = rig(AllGames::default(), OLED, Buttons::GAMEPAD, 150);
    let mut bare = rig_of(Arcade::bare(&mut [], 150), OLED, Buttons::GAMEPAD);
    tap(&mut new, &[B, B]);
    tap(&mut bare, &[B, B]);
    assert!(code(&new).starts_with("slide-00150-3-3"));
    assert_eq!(new.core().games().slide.board(), bare.core().games().slide.board());
}
