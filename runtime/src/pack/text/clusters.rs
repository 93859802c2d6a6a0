//! Spelling with tiles of several UTF-16 units, such as `NY` or `हुं`, from the pack's own text.

use super::{TextBuffer, indices};
use crate::pack::format::{MAX_TILES, TextTable};

#[derive(Clone, Copy)]
pub(crate) struct Clusters<'a> {
    pub(crate) texts: TextTable<'a>,
    pub(crate) tiles: [u16; MAX_TILES],
}

impl Clusters<'_> {
    #[inline(always)]
    fn tile(&self, index: usize) -> u64 {
        self.tiles.get(index).copied().unwrap_or(0).into()
    }

    #[inline]
    pub(crate) fn spell_utf8<'b>(
        &self,
        nibbles: u64,
        len: usize,
        buffer: &'b mut TextBuffer<u8>,
    ) -> &'b str {
        let length = indices(nibbles, len).fold(0, |length, index| {
            let (rest, tile_length) = self.texts.locate(self.tile(index));
            // Copying too much in one move is quicker than a loop to the exact length.
            match rest.first_chunk::<16>().filter(|_| tile_length <= 16) {
                Some(&chunk) => {
                    buffer.put(length, chunk);
                    length + tile_length
                }
                None => buffer.append(length, rest.iter().copied().take(tile_length)),
            }
        });
        core::str::from_utf8(buffer.first(length)).unwrap_or("")
    }

    #[inline]
    pub(crate) fn spell_utf16<'b>(
        &self,
        nibbles: u64,
        len: usize,
        buffer: &'b mut TextBuffer<u16>,
    ) -> &'b [u16] {
        let length = indices(nibbles, len).fold(0, |length, index| {
            let tile = core::str::from_utf8(self.texts.get(self.tile(index)));
            buffer.append(length, tile.unwrap_or("").encode_utf16())
        });
        buffer.first(length)
    }
}
