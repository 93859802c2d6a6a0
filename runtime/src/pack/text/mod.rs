//! Turns a word's nibbles into text.

mod clusters;
mod letter_table;
mod planes;
mod vector;

pub(crate) use letter_table::{LetterTable, SmallAlphabet};

use super::format::{MAX_TILE_BYTES, MAX_TILES};

/// The longest word, and room for a vector's worth of bytes past its end.
const CAPACITY: usize = MAX_TILES * MAX_TILE_BYTES + 16;

/// Room for any one word, as UTF-8 (`u8`) or UTF-16 (`u16`). Make one and use it for every word.
#[derive(Clone)]
// The C ABI spells straight into its caller's array.
#[repr(transparent)]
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

/// The wheel index of each of the first `len` nibbles.
#[inline(always)]
fn indices(nibbles: u64, len: usize) -> impl Iterator<Item = usize> {
    (0..len.min(MAX_TILES)).map(move |position| (nibbles >> (4 * position) & 0xf) as usize)
}
