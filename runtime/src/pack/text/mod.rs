//! Turns a word's nibbles into text.

mod letter_table;
mod vector;

pub(crate) use letter_table::LetterTable;

use super::format::{MAX_TILE_BYTES, MAX_TILES, Outline, Spelling, Tiles};

const CAPACITY: usize = MAX_TILES * MAX_TILE_BYTES;

/// Room for any one word, as UTF-8 (`u8`) or UTF-16 (`u16`). Make one and use it for every word.
#[derive(Clone)]
pub struct TextBuffer<Unit>([Unit; CAPACITY]);

impl<Unit: Copy + Default> TextBuffer<Unit> {
    /// An empty buffer.
    #[inline]
    pub fn new() -> Self {
        Self([Unit::default(); CAPACITY])
    }

    /// Appends `units` after the first `length`, and returns the new length.
    #[inline(always)]
    fn append(&mut self, length: usize, units: impl Iterator<Item = Unit>) -> usize {
        let free = self.0.get_mut(length..).unwrap_or_default();
        length
            + free
                .iter_mut()
                .zip(units)
                .map(|(to, unit)| *to = unit)
                .count()
    }

    #[inline(always)]
    fn put<const N: usize>(&mut self, at: usize, units: [Unit; N]) {
        if let Some(place) = self.0.get_mut(at..).and_then(<[Unit]>::first_chunk_mut) {
            *place = units;
        }
    }

    #[inline(always)]
    fn first(&self, length: usize) -> &[Unit] {
        self.0.get(..length).unwrap_or_default()
    }
}

impl<Unit: Copy + Default> Default for TextBuffer<Unit> {
    fn default() -> Self {
        Self::new()
    }
}

fn tile_texts<'a>(
    file: &'a [u8],
    outline: &Outline,
    word: Spelling,
) -> impl Iterator<Item = &'a [u8]> {
    let texts = Tiles::texts(file);
    let numbers = word
        .indices()
        .filter_map(|index| outline.tiles.get(usize::from(index)));
    numbers.map(move |&number| texts.get(number.into()))
}

/// Spells a word of a wheel with tiles longer than one UTF-16 unit.
#[inline(never)]
pub(crate) fn join_utf8<'b>(
    file: &[u8],
    outline: &Outline,
    word: Spelling,
    buffer: &'b mut TextBuffer<u8>,
) -> &'b str {
    let tiles = tile_texts(file, outline, word);
    let length = tiles.fold(0, |length, tile| {
        buffer.append(length, tile.iter().copied())
    });
    core::str::from_utf8(buffer.first(length)).unwrap_or("")
}

/// [`join_utf8`] for UTF-16.
#[inline(never)]
pub(crate) fn join_utf16<'b>(
    file: &[u8],
    outline: &Outline,
    word: Spelling,
    buffer: &'b mut TextBuffer<u16>,
) -> &'b [u16] {
    let tiles = tile_texts(file, outline, word).filter_map(|tile| core::str::from_utf8(tile).ok());
    let length = tiles.fold(0, |length, tile| buffer.append(length, tile.encode_utf16()));
    buffer.first(length)
}
