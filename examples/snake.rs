//! A sixth game, in the menu beside the five: `cargo run --release --example snake`.
//!
//! All but `main` needs only `core`, so it can go into a firmware as it is. `snake/tests.rs` tests it.

use beepcade::audio::Effect;
use beepcade::game::{Control, Game, Hud, Info, Outcome, Pace, Stage, Step};
use beepcade::gfx::{Canvas, Color, Damage, Label, Sprite};
use beepcade::mock::Rig;
use beepcade::{AllGames, Arcade, Buttons, Direction, Point, Rect, Rng, Screen, sprite};
use minifb::{Key, Scale, Window, WindowOptions};

// The field is the same on every screen, and so is the game.
const COLUMNS: i32 = 12;
const ROWS: i32 = 10;

const ICON: Sprite = sprite![
    "........######..",
    "......#######o#.",
    ".....###.######+",
    ".....###........",
    "..#..#########..",
    ".+++...########.",
    "+++++.......###.",
    "+++++.......###.",
    ".+++..#########.",
    ".....########...",
];
const INKS: [Color; 3] = [Color::GREEN, Color::RED, Color::BACKGROUND];
static INFO: Info = Info::new("snake", "Snake", Pace::Action, ICON, INKS);

#[derive(Clone, Copy, Default, PartialEq)]
enum Tile {
    #[default]
    Grass,
    Apple,
    /// Faces the way it last moved.
    Head(Direction),
    /// Faces the next piece, so that the tail can follow.
    Body(Direction),
}

#[derive(Clone, Copy, Default)]
struct Field([[Tile; COLUMNS as usize]; ROWS as usize]);

impl Field {
    fn get(&self, at: Point) -> Option<Tile> {
        self.0.get(at.y as usize)?.get(at.x as usize).copied()
    }

    fn set(&mut self, at: Point, tile: Tile) {
        self.0[at.y as usize][at.x as usize] = tile;
    }

    /// The pixels of what lies `at` a place. A piece of the body reaches to the next.
    fn shape(&self, at: Point, lawn: Rect) -> Rect {
        let side = lawn.width() / COLUMNS;
        let square = |at: Point| Rect::new(lawn.left() + at.x * side, lawn.top() + at.y * side, side, side);
        match self.get(at) {
            Some(Tile::Body(onward)) => square(at).union(square(at.neighbor(onward))).inset(1, 1),
            Some(Tile::Head(_) | Tile::Apple) => square(at),
            _ => Rect::EMPTY,
        }
    }
}

/// Where the field goes on this screen: as large as whole pixels allow, with room for a fence.
fn lawn(stage: &Stage) -> Rect {
    let room = Hud::board(stage).inset(1, 1);
    let side = (room.width() / COLUMNS).min(room.height() / ROWS);
    room.centered(side * COLUMNS, side * ROWS)
}

fn places() -> impl Iterator<Item = Point> {
    (0..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| Point::new(x, y)))
}

#[derive(Default)]
struct Snake {
    field: Field,
    head: Point,
    tail: Point,
    seed: u64,
    apples: u32,
    steps_since_move: u32,
    ending: Option<Outcome>,
    /// The field as it is on the screen.
    shown: Field,
    hud: Hud,
}

impl Snake {
    fn drop_apple(&mut self) {
        let grass = || places().filter(|&at| self.field.get(at) == Some(Tile::Grass));
        let choice = Rng::stream(self.seed, self.apples).below(grass().count() as u32);
        let place = grass().nth(choice as usize);
        match place {
            Some(at) => self.field.set(at, Tile::Apple),
            None => self.ending = Some(Outcome::won("Full up!")),
        }
    }

    fn crawl(&mut self, way: Direction, step: &mut Step<'_>) {
        let ahead = self.head.neighbor(way);
        let is_eating = self.field.get(ahead) == Some(Tile::Apple);
        // The tail moves out of the way, so the head may take its place.
        if !is_eating && ahead != self.tail && self.field.get(ahead) != Some(Tile::Grass) {
            self.ending = Some(Outcome::lost("Game over"));
            return;
        }
        if !is_eating && let Some(Tile::Body(onward)) = self.field.get(self.tail) {
            self.field.set(self.tail, Tile::Grass);
            self.tail = self.tail.neighbor(onward);
        }
        self.field.set(self.head, Tile::Body(way));
        self.field.set(ahead, Tile::Head(way));
        (self.head, self.steps_since_move) = (ahead, 0);
        if is_eating {
            self.apples += 1;
            step.play(Effect::CONFIRM);
            self.drop_apple();
        }
    }
}

impl Game for Snake {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn controls(&self, _: &Stage) -> &'static [Control] {
        const { &[Control::directions("Turn")] }
    }

    fn start(&mut self, _: &Stage, seed: u64) {
        *self =
            Self { tail: Point::new(0, ROWS / 2), head: Point::new(1, ROWS / 2), seed, ..Self::default() };
        self.field.set(self.tail, Tile::Body(Direction::Right));
        self.field.set(self.head, Tile::Head(Direction::Right));
        self.drop_apple();
    }

    fn step(&mut self, step: &mut Step<'_>) {
        let (None, Some(Tile::Head(facing))) = (self.ending, self.field.get(self.head)) else { return };
        let turn = Direction::ALL.into_iter().find(|&way| step.pressed(way) && way != facing.opposite());
        self.steps_since_move += 1;
        // A press moves at once, so that two quick turns both count. Every fourth apple quickens the pace.
        if turn.is_some() || self.steps_since_move + self.apples.min(32) / 4 >= 15 {
            self.crawl(turn.unwrap_or(facing), step);
        }
    }

    fn outcome(&self, _: &Stage) -> Option<Outcome> {
        self.ending.map(|ending| ending.with_score(self.apples))
    }

    fn damage(&mut self, stage: &Stage, damage: &mut Damage) {
        let lawn = lawn(stage);
        for at in places().filter(|&at| self.field.get(at) != self.shown.get(at)) {
            damage.add(self.field.shape(at, lawn).union(self.shown.shape(at, lawn)));
        }
        self.shown = self.field;
        let (apples, time) = (Label::new().number(self.apples), Label::new().clock(stage.seconds()));
        self.hud.update(stage, damage, [("Apples", apples), ("Time", time)], "←↑↓→ Turn");
    }

    fn paint(&self, stage: &Stage, canvas: &mut Canvas<'_>) {
        let lawn = lawn(stage);
        self.hud.paint(stage, canvas);
        canvas.fill(lawn, Color::dark(0x18_30_31));
        canvas.outline(lawn.inset(-1, -1), 1, Color::RULE);
        for at in places().filter(|&at| self.shown.get(at) != Some(Tile::Grass)) {
            let color = if self.shown.get(at) == Some(Tile::Apple) { Color::RED } else { Color::GREEN };
            canvas.rounded(self.shown.shape(at, lawn), lawn.width(), color);
        }
        let head = self.shown.shape(self.head, lawn);
        canvas.disc(head.inset(head.width() / 3, head.width() / 3), Color::BACKGROUND);
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut workspace = vec![0; beepcade::WORKSPACE_WORDS];
    let arcade = Arcade::with_games((AllGames::default(), Snake::default()), &mut workspace, 0);
    let arcade = arcade.opening_on("snake").seeded_by_first_press();
    let mut rig = Rig::new(arcade, Screen::color(240, 240), Buttons::GAMEPAD, vec![0; 240 * 240])?;

    let options = WindowOptions { scale: Scale::X2, ..WindowOptions::default() };
    let mut window = Window::new("Arrows  B: X  A: Z  Start: Enter", 240, 240, options)?;
    window.set_target_fps(50);
    let keys = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Z, Key::X, Key::Enter];
    while window.is_open() && !window.is_key_down(Key::Escape) {
        let held = Buttons::GAMEPAD.iter().zip(keys).filter(|&(_, key)| window.is_key_down(key));
        rig.hold(held.map(|(button, _)| button).collect::<Buttons>(), 20)?;
        let pixels = rig.panel().pixels().map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
        window.update_with_buffer(&pixels.collect::<Vec<u32>>(), 240, 240)?;
    }
    Ok(())
}

#[cfg(test)]
#[path = "snake/tests.rs"]
mod tests;
