//! The board as the search sees it: every empty point's shapes and class, kept up to date move by move.

use bytemuck::{Pod, Zeroable};

use super::class::{self, Class, Threats};
use super::lines::{self, Lines, WALL};
use super::network::Sums;
use super::point::{Area, POINTS, Point};
use super::shape::{Shape, Shapes};
use crate::games::gomoku::engine::board::Board;
use crate::games::gomoku::engine::grid::Grid;
use crate::games::gomoku::engine::renju;
use crate::games::gomoku::engine::rules::{Rule, Stone};

/// Room in the journal that any one move fits into.
const MAX_CHANGES: usize = 4 * 10 + 1;
/// With one, adding a vector that changes nothing costs less than a branch round it.
const HAS_VECTOR_UNIT: bool = cfg!(any(target_feature = "sse2", target_feature = "neon"));

/// The position that a search starts from.
#[derive(Clone, Debug)]
pub(super) struct Root {
    pub(super) grid: Grid,
    pub(super) rule: Rule,
    pub(super) turn: Stone,
}

impl Root {
    pub(super) fn new(board: &Board) -> Self {
        Self { grid: board.grid().clone(), rule: board.rule(), turn: board.turn() }
    }
}

/// A point's shapes, a byte for each direction: black's and, above it, white's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(4))]
struct Star([u8; 4]);

/// What is known of each point. All zeros is a board with no points at all.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Cells {
    pub(super) lines: Lines,
    /// Stale under a stone.
    shapes: [Star; POINTS],
    classes: [[Class; POINTS]; 2],
}

/// Totals over the board after one move. The search keeps one for each ply instead of undoing them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Summary {
    pub(super) sums: [Sums; 2],
    pub(super) threats: [Threats; 2],
    /// A bit for each row in which a colour has, or has had, a fork or a four.
    pub(super) threat_rows: [u32; 2],
    pub(super) area: Area,
    /// Picks the place in the hash table.
    pub(super) key: u32,
    /// Tells apart the positions that share a place.
    pub(super) check: u16,
    pub(super) last_move: Point,
    covered_classes: [Class; 2],
    journal_end: u16,
}

impl Summary {
    #[cfg_attr(any(target_feature = "sse2", target_feature = "neon"), inline(always))]
    #[cfg_attr(not(any(target_feature = "sse2", target_feature = "neon")), inline(never))]
    fn replace(&mut self, side: usize, point: Point, old: Class, new: Class) {
        self.sums[side].replace(old, new);
        if old >= class::DOUBLE_THREE || new >= class::DOUBLE_THREE {
            self.threats[side].replace(old, new);
            self.threat_rows[side] |= 1 << point.y();
        }
    }

    fn add_stone(&mut self, point: Point, stone: Stone, size: u8) {
        let random = super::mix(2 * point.index() as u32 + stone as u32 + 1);
        self.key ^= random;
        self.check ^= super::mix(random) as u16;
        self.area.include(point, size);
    }
}

/// What a move changed at one point: which neighbour it is, the bits of its shapes that flipped, and its
/// classes before.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(4))]
pub(super) struct Change {
    /// Four times the place along the line, plus the direction.
    neighbour: u8,
    flipped: u8,
    classes: [Class; 2],
}

impl Change {
    #[inline(always)]
    fn point(self, played: Point) -> Point {
        static OFFSETS: [i16; 64] =
            table!(64, |neighbour| (neighbour as i16 / 4 - 5) * Point::step(neighbour % 4));
        played.offset(OFFSETS[usize::from(self.neighbour) % 64])
    }

    fn direction(self) -> usize {
        usize::from(self.neighbour) % 4
    }
}

/// A view of the workspace as a position, `ply` moves from the root.
pub(super) struct Position<'a> {
    pub(super) root: &'a Root,
    pub(super) cells: &'a mut Cells,
    pub(super) summaries: &'a mut [Summary],
    pub(super) journal: &'a mut [Change],
    pub(super) shapes: Shapes,
    pub(super) ply: usize,
}

impl Position<'_> {
    /// The first step of setting up cleared memory.
    pub(super) fn begin(&mut self) {
        let sums = [Stone::Black, Stone::White].map(|stone| Sums::new(self.root.rule, stone));
        self.summaries[0] = Summary { sums, area: Area::EMPTY, last_move: Point::NONE, ..Summary::zeroed() };
    }

    /// The second step, for each point.
    pub(super) fn lay(&mut self, point: Point) {
        let stone = self.root.grid.get(point.into());
        self.cells.lines.lay(point, stone);
        if let Some(stone) = stone {
            self.summaries[0].add_stone(point, stone, self.root.grid.size());
        }
    }

    /// The last step, for each empty point.
    pub(super) fn classify(&mut self, point: Point) {
        let shapes = self.fresh_shapes(point).to_le_bytes();
        self.cells.shapes[point.index()] = Star(shapes);
        for stone in [Stone::Black, Stone::White] {
            let class = self.class_of(shapes, stone);
            self.cells.classes[stone as usize][point.index()] = class;
            self.summaries[0].replace(stone as usize, point, class::OCCUPIED, class);
        }
    }

    /// The shapes at `point` as the lines give them.
    pub(super) fn fresh_shapes(&self, point: Point) -> u32 {
        let windows = self.cells.lines.around(point);
        windows.iter().rev().fold(0, |shapes, &window| shapes << 8 | u32::from(self.shapes.at_centre(window)))
    }

    fn class_of(&self, shapes: [u8; 4], stone: Stone) -> Class {
        class::of(u32::from_le_bytes(shapes) >> (4 * stone as u32), self.root.rule.has_bans(stone))
    }

    #[inline(always)]
    pub(super) fn turn(&self) -> Stone {
        if self.ply.is_multiple_of(2) { self.root.turn } else { self.root.turn.opponent() }
    }

    #[inline(always)]
    pub(super) fn summary(&self) -> &Summary {
        &self.summaries[self.ply]
    }

    /// The threats of the player to move, and of the opponent.
    pub(super) fn threats(&self) -> (Threats, Threats) {
        let (threats, turn) = (&self.summary().threats, self.turn());
        (threats[turn as usize], threats[turn.opponent() as usize])
    }

    pub(super) fn classes(&self, stone: Stone) -> &[Class; POINTS] {
        &self.cells.classes[stone as usize]
    }

    /// Takes any `point`, even one off the board.
    pub(super) fn class(&self, point: Point, stone: Stone) -> Class {
        self.classes(stone).get(point.index()).copied().unwrap_or(class::OCCUPIED)
    }

    pub(super) fn is_empty(&self, point: Point) -> bool {
        self.class(point, Stone::Black) != class::OCCUPIED
    }

    pub(super) fn shape(&self, point: Point, direction: usize, stone: Stone) -> Shape {
        self.cells.shapes[point.index()].0[direction] >> (4 * stone as u32) & 15
    }

    /// The class that `point` would keep if the point `steps` away in `direction` were blocked.
    pub(super) fn class_if_blocked(
        &self,
        point: Point,
        (direction, steps): (usize, i32),
        stone: Stone,
    ) -> Class {
        let Star(mut shapes) = self.cells.shapes[point.index()];
        shapes[direction] =
            self.shapes.at_centre(self.cells.lines.window(point, direction, 0) | WALL << (2 * (5 + steps)));
        self.class_of(shapes, stone)
    }

    /// The move made `ago` plies before the latest, if it was made within the search.
    pub(super) fn earlier_move(&self, ago: usize) -> Point {
        self.summaries[self.ply.saturating_sub(ago)].last_move
    }

    /// The points whose shapes the move `ago` plies before the latest changed.
    pub(super) fn changed_points(&self, ago: usize) -> impl Iterator<Item = Point> {
        let ply = self.ply.saturating_sub(ago);
        let (before, after) = (&self.summaries[ply.saturating_sub(1)], &self.summaries[ply]);
        let changes = &self.journal[before.journal_end.into()..after.journal_end.into()];
        changes.iter().map(|change| change.point(after.last_move))
    }

    #[inline(always)]
    pub(super) fn is_legal(&self, point: Point) -> bool {
        match self.class(point, self.turn()) {
            class::OCCUPIED | class::BANNED => false,
            class::DOUBTFUL_THREE | class::DOUBTFUL_FOUR => !self.is_double_three(point),
            _ => true,
        }
    }

    #[cold]
    fn is_double_three(&self, point: Point) -> bool {
        let (mut grid, mut stone) = (self.root.grid.clone(), self.root.turn);
        for summary in &self.summaries[1..=self.ply] {
            grid.toggle(summary.last_move.into(), stone);
            stone = stone.opponent();
        }
        renju::ban(&grid, point.into()).is_some()
    }

    /// Whether the memory holds one more move.
    pub(super) fn has_room(&self) -> bool {
        self.ply + 1 < self.summaries.len()
            && usize::from(self.summary().journal_end) + MAX_CHANGES <= self.journal.len()
    }

    /// Plays on the empty `point`. There must be room.
    #[inline(never)]
    pub(super) fn make(&mut self, point: Point) {
        let (stone, rule) = (self.turn(), self.root.rule);
        self.summaries[self.ply + 1] = self.summaries[self.ply];
        self.ply += 1;
        let (cells, summary) = (&mut *self.cells, &mut self.summaries[self.ply]);
        summary.add_stone(point, stone, self.root.grid.size());
        summary.last_move = point;
        for side in 0..2 {
            let covered = core::mem::replace(&mut cells.classes[side][point.index()], class::OCCUPIED);
            summary.covered_classes[side] = covered;
            summary.replace(side, point, covered, class::OCCUPIED);
        }
        cells.lines.toggle(point, stone);
        let journal = &mut self.journal[summary.journal_end.into()..];
        let count = cells.reshape(point, self.shapes, journal);
        summary.journal_end += count as u16;
        cells.reclassify(point, &mut journal[..count], summary, rule.has_bans(Stone::Black));
    }

    /// Takes back the latest move.
    #[inline(never)]
    pub(super) fn unmake(&mut self) {
        let &Summary { last_move: point, covered_classes, journal_end, .. } = self.summary();
        self.ply -= 1;
        let (stone, start) = (self.turn(), self.summary().journal_end);
        let cells = &mut *self.cells;
        [cells.classes[0][point.index()], cells.classes[1][point.index()]] = covered_classes;
        cells.lines.toggle(point, stone);
        cells.restore(point, &self.journal[start.into()..journal_end.into()]);
    }
}

// These loops take most of the search's time. Each is kept apart so that it fits a Cortex-M0+'s registers.
impl Cells {
    /// Updates the shapes around the move just `played`. Returns how many changed.
    #[inline(never)]
    fn reshape(&mut self, played: Point, shapes: Shapes, journal: &mut [Change]) -> usize {
        let (reach, mut count) = (shapes.reach(), 0);
        for direction in 0..4 {
            let step = Point::step(direction);
            for first in [5 - reach, 6] {
                let mut line = self.lines.window(played, direction, first as i32 - 5);
                let mut point = played.offset((first as i16 - 5) * step);
                for place in first..first + reach {
                    if lines::is_centre_empty(line) {
                        let (new, slot) =
                            (shapes.at_centre(line), &mut self.shapes[point.index()].0[direction]);
                        let flipped = new ^ core::mem::replace(slot, new);
                        if HAS_VECTOR_UNIT || flipped != 0 {
                            (journal[count].neighbour, journal[count].flipped) =
                                ((4 * place + direction) as u8, flipped);
                            count += usize::from(flipped != 0);
                        }
                    }
                    (line, point) = (line >> 2, point.offset(step));
                }
            }
        }
        count
    }

    #[inline(never)]
    fn reclassify(&mut self, played: Point, changes: &mut [Change], summary: &mut Summary, is_renju: bool) {
        for change in changes {
            let point = change.point(played);
            let shapes = u32::from_le_bytes(self.shapes[point.index()].0);
            change.classes = [self.classes[0][point.index()], self.classes[1][point.index()]];
            let mut update = |side: usize, has_bans| {
                if HAS_VECTOR_UNIT || change.flipped >> (4 * side) & 15 != 0 {
                    let (old, new) = (change.classes[side], class::of(shapes >> (4 * side), has_bans));
                    self.classes[side][point.index()] = new;
                    if HAS_VECTOR_UNIT || old != new && (old >= class::FIRST_TWO || new >= class::FIRST_TWO) {
                        summary.replace(side, point, old, new);
                    }
                }
            };
            update(0, is_renju);
            update(1, false);
        }
    }

    #[inline(never)]
    fn restore(&mut self, played: Point, changes: &[Change]) {
        for &change in changes {
            let index = change.point(played).index();
            self.shapes[index].0[change.direction()] ^= change.flipped;
            [self.classes[0][index], self.classes[1][index]] = change.classes;
        }
    }
}
