//! Text laid out for a terminal.

use std::{borrow::Cow, fmt};
use unicode_width::UnicodeWidthStr;

/// `text` with control characters escaped, so that input cannot drive the terminal.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(char::is_control) {
        return text.into();
    }
    let mut escaped = String::new();
    for character in text.chars() {
        if character.is_control() {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped.into()
}

/// The first `length` characters of `text`, with dots if there are more.
pub(crate) fn excerpt(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

/// "U+0041", which tells apart characters that look the same, such as Latin and Cyrillic A.
pub(crate) fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

/// As much of a cell or a word as a message quotes.
pub(crate) fn start_of(text: &str) -> String {
    excerpt(text, 60)
}

/// The first `most` items, and a count of the rest.
pub(crate) fn listed(mut items: impl Iterator<Item = String>, most: usize) -> String {
    let mut shown: Vec<_> = items.by_ref().take(most).collect();
    match items.count() {
        0 => {}
        more => shown.push(format!("and {more} more")),
    }
    shown.join(", ")
}

/// `number` with commas between its thousands.
pub fn grouped(number: usize) -> String {
    indicatif::HumanCount(number as u64).to_string()
}

/// "1 level", "3,000 levels".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", grouped(count))
}

/// Rows whose columns line up: text on the left, then figures aligned to the right.
pub struct Columns {
    text_columns: usize,
    rows: Vec<Vec<String>>,
}

impl Columns {
    /// No rows yet. The first `text_columns` columns are aligned to the left.
    pub fn new(text_columns: usize) -> Self {
        Self {
            text_columns,
            rows: Vec::new(),
        }
    }

    /// Adds a row.
    pub fn row(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        let cells = cells.into_iter();
        self.rows
            .push(cells.map(|cell| printable(cell.as_ref()).into()).collect());
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut widths = vec![0; self.rows.iter().map(Vec::len).max().unwrap_or(0)];
        for row in &self.rows {
            for (width, cell) in widths.iter_mut().zip(row) {
                *width = cell.width().max(*width);
            }
        }
        for row in &self.rows {
            let mut line = String::new();
            for (index, (cell, width)) in row.iter().zip(&widths).enumerate() {
                let padding = " ".repeat(width - cell.width());
                line += &if index < self.text_columns {
                    format!("{cell}{padding}  ")
                } else {
                    format!("{padding}{cell}  ")
                };
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
