//! The rules again, written the obvious way.

use std::collections::{HashMap, VecDeque};

use beepcade::Direction;
use beepcade::slide::Size;

pub(crate) fn size(columns: u8, rows: u8) -> Size {
    Size::new(columns, rows).unwrap()
}

pub(crate) fn every_size() -> impl Iterator<Item = Size> {
    (2..=8).flat_map(|columns| (2..=8).map(move |rows| size(columns, rows)))
}

pub(crate) fn goal(size: Size) -> Vec<u8> {
    (1..size.cell_count() as u8).chain([0]).collect()
}

/// The tiles after the gap moves, unless it would leave the board.
pub(crate) fn moved(size: Size, tiles: &[u8], direction: Direction) -> Option<Vec<u8>> {
    let (columns, rows) = (i32::from(size.columns()), i32::from(size.rows()));
    let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
    let (x, y) = (gap as i32 % columns + direction.offset().0, gap as i32 / columns + direction.offset().1);
    ((0..columns).contains(&x) && (0..rows).contains(&y)).then(|| {
        let mut tiles = tiles.to_vec();
        tiles.swap(gap, (y * columns + x) as usize);
        tiles
    })
}

/// Checks that `moves` are legal and end at the goal, and counts them.
#[track_caller]
pub(crate) fn check_solution(size: Size, tiles: &[u8], moves: impl Iterator<Item = Direction>) -> usize {
    let (mut now, mut count) = (tiles.to_vec(), 0);
    for direction in moves.take(10_000) {
        now = moved(size, &now, direction).unwrap_or_else(|| panic!("{size} {tiles:?}: off the edge"));
        count += 1;
    }
    assert_eq!(now, goal(size), "{size} {tiles:?}");
    count
}

/// Every position that can be reached from the goal, with its fewest moves.
pub(crate) fn distances(size: Size) -> HashMap<Vec<u8>, usize> {
    let mut distances = HashMap::from([(goal(size), 0)]);
    let mut queue = VecDeque::from([(goal(size), 0)]);
    while let Some((tiles, distance)) = queue.pop_front() {
        for next in Direction::ALL.into_iter().filter_map(|direction| moved(size, &tiles, direction)) {
            distances.entry(next.clone()).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    distances
}

/// The textbook rule, by inversions.
pub(crate) fn is_solvable(size: Size, tiles: &[u8]) -> bool {
    let numbers: Vec<u8> = tiles.iter().copied().filter(|&tile| tile != 0).collect();
    let inversions: usize =
        (0..numbers.len()).map(|i| numbers[..i].iter().filter(|&&n| n > numbers[i]).count()).sum();
    let rows_below_gap =
        tiles.iter().rev().position(|&tile| tile == 0).unwrap() / usize::from(size.columns());
    (inversions + if size.columns().is_multiple_of(2) { rows_below_gap } else { 0 }).is_multiple_of(2)
}
