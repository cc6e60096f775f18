//! Finding the lines that hold cells among comments, titles and rules.

use crate::games::sudoku::engine::grid::{MAX_SIZE, MIN_SIZE};

/// A line without its comment.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// Counted from 1.
    pub(super) number: u32,
    text: &'a str,
}

pub(super) fn is_empty_mark(symbol: char) -> bool {
    // Word processors turn a hyphen into a dash.
    matches!(symbol, '.' | '_' | '-' | '*' | '\u{b7}' | '\u{2010}'..='\u{2014}' | '\u{2212}')
}

fn is_given(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_empty_mark(symbol)
}

/// Of any script. The exact test would add kilobytes of tables to a firmware.
fn is_letter(symbol: char) -> bool {
    symbol.is_ascii_alphabetic() || !(symbol.is_ascii() || is_empty_mark(symbol))
}

fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, ',' | ';' | '|' | '/' | '"' | '\'' | '[' | ']' | '\u{1a}')
        || matches!(character, '\u{200b}' | '\u{feff}' | '\u{2018}'..='\u{201d}' | '\u{2500}'..='\u{257f}')
}

impl<'a> Line<'a> {
    /// One character for each cell.
    pub(super) fn symbols(self) -> impl Iterator<Item = char> + Clone + 'a {
        self.text.chars().flat_map(|character| match character {
            // Word processors also turn three full stops into an ellipsis.
            '\u{2026}' => core::iter::repeat_n('.', 3),
            _ => core::iter::repeat_n(character, usize::from(!is_separator(character))),
        })
    }

    pub(super) fn length(self) -> usize {
        self.symbols().count()
    }

    /// The number of cells in each run between separators.
    pub(super) fn word_lengths(self) -> impl Iterator<Item = usize> + 'a {
        self.text
            .split(is_separator)
            .map(move |text| Self { text, ..self }.length())
            .filter(|&length| length > 0)
    }

    /// Whether a spreadsheet has left cells blank between commas.
    pub(super) fn has_blank_fields(self) -> bool {
        [',', ';', '\t'].into_iter().any(|separator| {
            self.text.contains(separator) && self.text.split(separator).any(|field| field.trim().is_empty())
        })
    }

    fn count(self, wanted: impl Fn(char) -> bool) -> usize {
        self.symbols().filter(|&symbol| wanted(symbol)).count()
    }

    /// A line drawn across the page or between boxes. Dashes of a length that `fits` are empty cells instead.
    pub(super) fn is_rule(self, fits: impl Fn(usize) -> bool) -> bool {
        let length = self.length();
        let dashes = self.count(|symbol| symbol == '-');
        let strokes = dashes + self.count(|symbol| matches!(symbol, '+' | '=' | '`' | '~' | ':'));
        strokes == length && (dashes < length || !fits(length))
    }

    /// Words, as opposed to a puzzle with a slip in it: no run of givens, and letters that regions rarely use.
    pub(super) fn is_title(self) -> bool {
        let fewest_cells = usize::from(MIN_SIZE * MIN_SIZE);
        let mut run = 0;
        let has_givens = self.symbols().any(|symbol| {
            run = if is_given(symbol) { run + 1 } else { 0 };
            run >= fewest_cells - 1
        });
        if has_givens {
            return false;
        }
        let (letters, givens) = (self.count(is_letter), self.count(is_given));
        let unusual = self.count(|symbol| is_letter(symbol) && !matches!(symbol, 'a'..='i' | 'A'..='I'));
        let is_prose =
            (unusual >= 2 && letters >= 4) || (unusual > 0 && letters > givens && givens < fewest_cells / 2);
        let is_label =
            letters > 0 && (self.length() < MIN_SIZE.into() || self.text.trim_end().ends_with(':'));
        is_prose || is_label
    }

    /// Whether this can only be `length` cells of regions, however unusual their letters.
    pub(super) fn is_plainly_regions(self, length: usize) -> bool {
        let symbols = self.symbols();
        let is_one_case = [char::is_ascii_lowercase, char::is_ascii_uppercase]
            .map(|case| self.count(|symbol| case(&symbol)) == length);
        self.length() == length
            && is_one_case.contains(&true)
            && symbols.clone().zip(symbols.skip(1)).any(|(left, right)| left == right)
    }
}

/// The size of a puzzle whose row is `length` long.
pub(super) fn size_of_row(length: usize) -> Option<u8> {
    (MIN_SIZE..=MAX_SIZE).find(|&size| usize::from(size) == length)
}

/// The size of a puzzle written as `length` cells on one line, and whether that is one grid, two or three.
pub(super) fn size_of_line(length: usize) -> Option<(u8, usize)> {
    (MIN_SIZE..=MAX_SIZE)
        .flat_map(|size| (1..=3).map(move |grids| (size, grids)))
        .find(|&(size, grids)| usize::from(size * size) * grids == length)
}

/// The lines of a text that are not blank, whether they end in LF, CRLF or CR.
#[derive(Clone, Debug)]
pub(super) struct Lines<'a> {
    rest: &'a str,
    number: u32,
}

impl<'a> Lines<'a> {
    pub(super) const fn new(text: &'a str) -> Self {
        Self { rest: text, number: 0 }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        while !self.rest.is_empty() {
            let end = self.rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
            let (whole, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
            self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("");
            self.number = self.number.saturating_add(1);
            let line = Line { number: self.number, text: whole.split('#').next().unwrap_or("") };
            if line.symbols().next().is_some() {
                return Some(line);
            }
        }
        None
    }
}
