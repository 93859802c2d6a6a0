//! The tiles of a wheel or a word, one by one.

use super::format::{MAX_TILES, Outline, TextTable, TileIndices, Tiles};
use core::fmt;

/// The text of each tile of a wheel or a word.
#[derive(Clone)]
pub struct Letters<'a> {
    texts: TextTable<'a>,
    tiles: [u16; MAX_TILES],
    indices: TileIndices,
    positions: core::ops::Range<usize>,
}

impl<'a> Letters<'a> {
    pub(super) fn new(file: &'a [u8], outline: &Outline, indices: TileIndices) -> Self {
        Self {
            texts: Tiles::texts(file),
            tiles: outline.tiles,
            indices,
            positions: 0..indices.len(),
        }
    }
}

impl<'a> Iterator for Letters<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<&'a str> {
        let index = self.indices.at(self.positions.nth(skipped)?);
        let bytes = self.texts.get((*self.tiles.get(usize::from(index))?).into());
        Some(core::str::from_utf8(bytes).unwrap_or(""))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.positions.size_hint()
    }
}

impl ExactSizeIterator for Letters<'_> {}

impl fmt::Debug for Letters<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
