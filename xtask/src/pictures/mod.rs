//! `cargo xtask pictures`: paints the sliding puzzle's pictures, each in colour and in one bit.

mod balloons;
mod bmp;
mod reef;
mod rocket;
mod shape;
mod sheet;

use std::path::Path;

use anyhow::{Context, Result};

use sheet::Sheet;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../src/games/slide/pictures");

pub(crate) fn run() -> Result<()> {
    write("balloons", balloons::paint)?;
    write("reef", reef::paint)?;
    write("rocket", rocket::paint)
}

fn write(name: &str, paint: fn(&mut Sheet)) -> Result<()> {
    let mut sheet = Sheet::new();
    paint(&mut sheet);
    for (suffix, bytes) in [("", bmp::in_color(&sheet)), ("-1bit", bmp::in_one_bit(&sheet))] {
        let file = format!("{name}{suffix}.bmp");
        let path = Path::new(FOLDER).join(&file);
        std::fs::write(&path, &bytes).with_context(|| format!("cannot write {}", path.display()))?;
        println!("{file}: {} bytes", bytes.len());
    }
    Ok(())
}
