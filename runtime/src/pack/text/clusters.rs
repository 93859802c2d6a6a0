//! Spelling with tiles of several UTF-16 units, such as `NY` or `हुं`, from the pack's own text.

use super::TextBuffer;
use crate::pack::format::Tiles;

#[inline]
pub(super) fn spell_utf8<'b>(
    file: &[u8],
    tiles: impl Iterator<Item = u16>,
    buffer: &'b mut TextBuffer<u8>,
) -> &'b str {
    let texts = Tiles::texts(file);
    let length = tiles.fold(0, |length, tile| {
        let (rest, tile_length) = texts.locate(tile.into());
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

/// Returns the length.
#[inline]
pub(super) fn spell_utf16(
    file: &[u8],
    tiles: impl Iterator<Item = u16>,
    buffer: &mut TextBuffer<u16>,
) -> usize {
    let texts = Tiles::texts(file);
    tiles.fold(0, |length, tile| {
        let text = core::str::from_utf8(texts.get(tile.into()));
        buffer.append(length, text.unwrap_or("").encode_utf16())
    })
}
