//! A sheet of every game's pages for each screen, and the manual's gallery.

use beepcade::Button::{B, Down, Start, Up};
use beepcade::mock::Panel;
use beepcade::{Display, Point, Rect, Screen, State};

use crate::common::{ARCADE, GAMEKIT, OLED, Rig, UNUSUAL_SCREENS, tap};
use crate::{begin, offered, opened};

const GAP: i32 = 4;
const BORDER: [u8; 3] = [96; 3];

pub(crate) type Picture = Vec<[u8; 3]>;

pub(crate) fn picture(rig: &Rig) -> Picture {
    rig.check_picture().unwrap();
    rig.read_text().unwrap();
    rig.panel().pixels().collect()
}

/// Compares `rows` of pictures, each enlarged by `zoom`, with the PNG at `path`.
pub(crate) fn check_sheet(rows: &[Vec<Picture>], screen: Screen, zoom: i32, path: &str) {
    let (across, down) = (zoom * screen.width() + GAP, zoom * screen.height() + GAP);
    let columns = rows.iter().map(Vec::len).max().unwrap() as i32;
    let (width, height) = (columns * across + GAP, rows.len() as i32 * down + GAP);
    let color = |Point { x, y }| {
        let (left, top) = (x % across - GAP, y % down - GAP);
        let picture = rows.get((y / down) as usize).and_then(|row| row.get((x / across) as usize));
        let picture = picture.filter(|_| left >= 0 && top >= 0);
        picture
            .map_or(BORDER, |pixels| pixels[(top / zoom * screen.width() + left / zoom) as usize])
            .map(u16::from)
    };
    let points = (0..height).flat_map(|y| (0..width).map(move |x| Point::new(x, y)));
    let rgb565 =
        |[red, green, blue]: [u16; 3]| ((red >> 3) << 11 | (green >> 2) << 5 | blue >> 3).to_be_bytes();
    let bytes: Vec<u8> = points.map(color).flat_map(rgb565).collect();
    let mut sheet = Panel::new(Screen::color(width as u16, height as u16), vec![0; bytes.len() / 2]).unwrap();
    sheet.write(Rect::new(0, 0, width, height), &bytes).unwrap();
    sheet.check_golden(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
}

/// The title and the game, then the result of an action game or the pause menu of another.
fn pages_of(game: &'static str, screen: Screen, language: &str) -> Vec<Picture> {
    let mut rig = opened(Some(game), screen, language);
    let title = picture(&rig);
    begin(game, &mut rig);
    let play = picture(&rig);
    while rig.core().state() == State::Playing {
        match game {
            "blocks" => tap(&mut rig, &[Up]),
            "runner" => rig.wait(100).unwrap(),
            _ => tap(&mut rig, &[Start]),
        }
    }
    rig.wait(750).unwrap();
    vec![title, play, picture(&rig)]
}

/// The menu, Settings and its question.
fn pages_of_the_console(screen: Screen, language: &str) -> Vec<Picture> {
    let mut rig = opened(None, screen, language);
    let mut after = |presses: &[_]| {
        tap(&mut rig, presses);
        picture(&rig)
    };
    vec![after(&[Down]), after(&[Down, Down, Down, Down, B]), after(&[Down, Down, Down, Down, Down, B])]
}

#[test]
fn every_screen_shows_its_pages_as_their_sheet_does() {
    for (name, screen) in UNUSUAL_SCREENS {
        let in_both = |pages: &dyn Fn(&str) -> Vec<Picture>| [pages("en"), pages("zh")].concat();
        let mut rows = vec![in_both(&|language| pages_of_the_console(screen, language))];
        rows.extend(offered(screen).iter().map(|game| in_both(&|language| pages_of(game, screen, language))));
        check_sheet(&rows, screen, 1, &format!("tests/screens/pictures/{name}.png"));
    }
}

#[test]
fn the_gallery_shows_what_the_console_does() {
    let boards = [("240x240", GAMEKIT), ("160x128", ARCADE), ("128x64", OLED)];
    for (name, screen) in boards.into_iter().chain(UNUSUAL_SCREENS) {
        let games = offered(screen).into_iter().map(|game| pages_of(game, screen, "en").swap_remove(1));
        let row: Vec<_> =
            [pages_of_the_console(screen, "en").swap_remove(0)].into_iter().chain(games).collect();
        let zoom = if screen.height() > 128 || !screen.is_mono() && screen.height() > 64 { 1 } else { 2 };
        let per_row = if zoom * screen.width() > 150 { 3 } else { 6 };
        let rows: Vec<_> = row.chunks(per_row).map(<[_]>::to_vec).collect();
        check_sheet(&rows, screen, zoom, &format!("docs/gallery/{name}.png"));
    }
}
