//! One word of a level.
//!
//! # Why the `unsafe` holds
//!
//! Every [`Unpacked`] has from 1 to 16 tiles, and a number below 16 in each of its 16 lanes.
#![allow(unsafe_code)]

use super::{
    Attributes, Letters, Level, TextBuffer,
    batch::Unpacked,
    format::{Direction, Entry, Role, TileIndices, Value},
};
use core::fmt;

/// One word of a [`Level`].
#[derive(Clone, Copy)]
pub struct Word<'l> {
    pub(super) level: &'l Level<'l>,
    pub(super) unpacked: Unpacked,
    pub(super) index: u16,
}

impl<'l> Word<'l> {
    /// The word's tiles as UTF-8, spelled into `buffer`.
    #[inline(always)]
    pub fn text<'b>(&self, buffer: &'b mut TextBuffer<u8>) -> &'b str {
        // SAFETY: an `Unpacked` keeps to the ranges that spelling needs.
        unsafe { self.level.table.spell_utf8(self.unpacked.tiles, self.unpacked.len, buffer) }
    }

    /// The word's tiles as UTF-16, spelled into `buffer`.
    #[inline(always)]
    pub fn text_utf16<'b>(&self, buffer: &'b mut TextBuffer<u16>) -> &'b [u16] {
        // SAFETY: an `Unpacked` keeps to the ranges that spelling needs.
        unsafe { self.level.table.spell_utf16(self.unpacked.tiles, self.unpacked.len, buffer) }
    }

    /// The text of each tile, in reading order.
    pub fn tiles(&self) -> Letters<'l> {
        Letters::new(self.level.file, &self.level.outline(), self.entry().tiles)
    }

    /// Each tile's place on the wheel. Of equal tiles, it is always the first.
    #[inline]
    pub fn tile_indices(&self) -> impl ExactSizeIterator<Item = u8> + use<> {
        self.entry().tiles.indices()
    }

    /// The number of tiles, which is the number of cells it takes.
    #[inline]
    pub fn tile_count(&self) -> usize {
        self.unpacked.len
    }

    /// How it lies in the grid.
    #[inline]
    pub fn direction(&self) -> Direction {
        self.unpacked.direction
    }

    /// The first tile's column, from 0. It is 0 for a word outside the grid.
    #[inline]
    pub fn x(&self) -> u8 {
        self.unpacked.x
    }

    /// The first tile's row, from 0 at the top. It is 0 for a word outside the grid.
    #[inline]
    pub fn y(&self) -> u8 {
        self.unpacked.y
    }

    /// Whether the player must find it.
    #[inline]
    pub fn role(&self) -> Role {
        self.unpacked.role
    }

    /// Its place among the level's words, from 0.
    #[inline]
    pub fn index(&self) -> usize {
        self.index.into()
    }

    /// The columns that were packed with `--word-column`.
    pub fn attributes(&self) -> Attributes<'l> {
        Attributes::of_word(self.level.file, self.level.index, self.index)
    }

    /// One of [`attributes`](Self::attributes). ASCII case in `name` does not matter.
    pub fn attribute(&self, name: &str) -> Option<Value<'l>> {
        self.attributes().get(name)
    }

    /// The word as the format stores it.
    #[doc(hidden)]
    #[inline]
    pub fn entry(&self) -> Entry {
        let Unpacked { tiles, len, direction, role, x, y } = self.unpacked;
        Entry::new(TileIndices::packed(tiles, len), direction, (x, y), role)
    }
}

impl fmt::Display for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text(&mut TextBuffer::new()))
    }
}

impl fmt::Debug for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (direction, role) = (self.direction().name(), self.role().name());
        write!(f, "{self} ({direction} at {}, {}; {role})", self.x(), self.y())
    }
}
