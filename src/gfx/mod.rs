//! Drawing, for those who write a [`Game`](crate::game::Game).
//!
//! There is no frame buffer. A game says what changed through [`Damage`], and is then asked to
//! paint once for each band of it, on a [`Canvas`] that keeps only that band.

mod canvas;
mod color;
mod damage;
mod font;
mod glyphs;
mod label;
mod shapes;
mod sprite;
mod text;
pub(crate) mod theme;

pub use canvas::Canvas;
pub use color::Color;
pub use damage::Damage;
pub use font::Font;
pub use label::Label;
pub use sprite::Sprite;
pub use text::Align;
