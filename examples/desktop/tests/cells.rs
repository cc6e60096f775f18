use beepcade::{Display, Rect, Screen};
use proptest::prelude::*;

use super::shared;
use crate::handheld::board::Board;
use crate::handheld::frame::Frame;
use crate::live::cells::{best_board, nearest_of_256, render};

fn text(frame: &Frame, room: (usize, usize)) -> Vec<String> {
    render(frame, room).iter().map(|row| row.iter().map(|cell| cell.glyph).collect()).collect()
}

#[test]
fn one_bit_pixels_are_half_blocks_if_they_fit_and_else_braille() {
    let mut frame = Frame::new(Screen::mono(4, 4)).unwrap();
    frame.write(Rect::new(0, 0, 4, 4), &[0b0001, 0b0110, 0b1111, 0b1000]).unwrap();
    assert_eq!(text(&frame, (4, 2)), ["▀▄█ ", " ▀█▄"]);
    assert_eq!(text(&frame, (3, 2)), ["⠱⣇"]);
}

#[test]
fn a_colour_picture_that_does_not_fit_is_averaged() {
    let mut frame = Frame::new(Screen::color(2, 4)).unwrap();
    frame.write(Rect::new(0, 0, 1, 2), &[0xF8, 0x00, 0x00, 0x1F]).unwrap();
    let cell = render(&frame, (1, 1))[0][0];
    assert_eq!((cell.glyph, cell.ink, cell.paper), ('▀', [63, 0, 63], [0, 0, 0]));
}

#[test]
fn the_default_board_is_the_largest_that_fits() {
    let boards = [(80, 22), (200, 63), (160, 64), (240, 120)].map(best_board);
    assert_eq!(boards, [Board::Oled, Board::Oled, Board::Arcade, Board::GameKit]);
}

#[test]
fn colours_of_the_xterm_palette_map_to_themselves() {
    let colors = [[0, 0, 0], [255, 255, 255], [255, 135, 0], [8, 8, 8], [238, 238, 238]];
    assert_eq!(colors.map(nearest_of_256), [16, 231, 208, 232, 255]);
}

proptest! {
    #![proptest_config(shared::cases(200))]

    #[test]
    fn any_picture_fits_any_terminal(
        (width, height, is_mono) in (128..330u16, 64..330u16, any::<bool>()),
        room in (prop_oneof![0..3usize, 0..340usize], prop_oneof![0..3usize, 0..170usize]),
    ) {
        let screen = if is_mono { Screen::mono(width, height) } else { Screen::color(width, height) };
        let rows = render(&Frame::new(screen).unwrap(), room);
        prop_assert!(rows.len() <= room.1 && rows.iter().all(|row| row.len() <= room.0));
    }
}
