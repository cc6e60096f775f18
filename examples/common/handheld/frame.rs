//! The picture on the glass.

use beepcade::mock::{self, Panel};
use beepcade::{Display, Point, Rect, Screen};

/// Red, green and blue.
pub(crate) type Color = [u8; 3];

/// A [`Display`] that keeps its pixels as windows and image files want them.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    /// Decodes the wire format, and checks every write.
    panel: Panel<Vec<u32>>,
    pixels: Vec<Color>,
}

impl Frame {
    pub(crate) fn new(screen: Screen) -> Result<Self, mock::Error> {
        let count = (screen.width() * screen.height()) as usize;
        Ok(Self { panel: Panel::new(screen, vec![0; count])?, pixels: vec![[0; 3]; count] })
    }

    pub(crate) fn width(&self) -> usize {
        self.screen().width() as usize
    }

    pub(crate) fn height(&self) -> usize {
        self.screen().height() as usize
    }

    /// Row by row.
    pub(crate) fn pixels(&self) -> &[Color] {
        &self.pixels
    }

    pub(crate) fn pixel(&self, x: usize, y: usize) -> Color {
        self.pixels[y * self.width() + x]
    }

    /// Since the start. While it stays the same, so does the picture.
    pub(crate) fn pixels_sent(&self) -> u64 {
        self.panel.pixels_sent()
    }
}

impl Display for Frame {
    type Error = mock::Error;

    fn screen(&self) -> Screen {
        self.panel.screen()
    }

    fn write(&mut self, area: Rect, bytes: &[u8]) -> Result<(), mock::Error> {
        self.panel.write(area, bytes)?;
        let width = self.width();
        for y in area.top()..area.bottom() {
            for x in area.left()..area.right() {
                self.pixels[y as usize * width + x as usize] = self.panel.rgb(Point::new(x, y));
            }
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<(), mock::Error> {
        self.panel.flush()
    }
}
