//! Turns what the runtime decodes into the caller's structs.

use crate::{Bytes, LevelpackLevel, LevelpackSpan, LevelpackWord};
use core::{mem::MaybeUninit, ops::Range};
use levelpack_runtime::{
    Error, Pack, TextUnit,
    pack_format::Entry,
    whole_level::{Summary, TILE_BYTES_AFTER, WORDS_PER_STEP, WordBlock, WordSink},
};

/// A mask for each number of tiles.
/// cbindgen:ignore
static FIRST_NIBBLES: [u64; 32] = {
    let (mut masks, mut count) = ([u64::MAX; 32], 0);
    while count < 16 {
        masks[count] = (1 << (4 * count)) - 1;
        count += 1;
    }
    masks
};

/// Decodes a level into the caller's memory, and returns the length of its text.
#[inline(never)]
pub(crate) fn fill<Unit: TextUnit>(
    pack: &Pack<Bytes>,
    index: u32,
    level: &mut LevelpackLevel,
    words: &mut [MaybeUninit<LevelpackWord>],
    text: &mut [MaybeUninit<Unit>],
) -> Result<usize, Error> {
    pack.read_into(index as usize, text, &mut Fill { level, words, next_tile: 0 })
}

/// The caller's level and words. Words that it has no room for are left out.
struct Fill<'a> {
    level: &'a mut LevelpackLevel,
    words: &'a mut [MaybeUninit<LevelpackWord>],
    /// Where the next block starts, in the level's column of tiles.
    next_tile: usize,
}

impl WordSink for Fill<'_> {
    #[inline]
    fn put_summary(&mut self, summary: Summary) {
        let level = &mut *self.level;
        let [_, tile_ends @ ..] = &mut level.tile_starts;
        *tile_ends = summary.tile_ends;
        (level.word_count, level.tile_count) = (summary.word_count.into(), summary.tile_count);
        (level.width, level.height) = (summary.width, summary.height);
    }

    #[inline(always)]
    fn put_block(&mut self, block: &WordBlock<'_>) {
        let (places, tiles) =
            (self.words.get_mut(block.first..), block.tiles.get(self.next_tile / 2..));
        // The tiles run out only in a damaged level, which then comes again word by word.
        let (Some(places), Some(tiles)) =
            (places, tiles.and_then(<[u8]>::first_chunk::<TILE_BYTES_AFTER>))
        else {
            return;
        };
        let (mut start, mut tile) = (block.text_start as u32, self.next_tile % 2);
        let count = block.count.min(places.len()).min(WORDS_PER_STEP);
        for (index, place) in places.iter_mut().enumerate().take(count) {
            let lane = index % WORDS_PER_STEP;
            let (length, tile_count) =
                (block.lengths.as_flattened()[lane].into(), block.tile_counts[lane]);
            let bytes = tiles[tile / 2 % 256..].first_chunk().copied().unwrap_or_default();
            let nibbles = (u128::from_le_bytes(bytes) >> (tile % 2 * 4)) as u64;
            let [direction, role, x, y] = block.placements[lane];
            place.write(LevelpackWord {
                tiles: nibbles & FIRST_NIBBLES[usize::from(tile_count) % 32],
                text: LevelpackSpan { start, length },
                direction,
                role,
                x,
                y,
                tile_count: tile_count.into(),
            });
            (start, tile) = (start + length, tile + usize::from(tile_count));
        }
        self.next_tile += tile - self.next_tile % 2;
    }

    #[inline]
    fn put_word(&mut self, index: usize, word: Entry, text: Range<usize>) {
        if let Some(place) = self.words.get_mut(index) {
            place.write(LevelpackWord {
                tiles: word.tiles.nibbles(),
                text: LevelpackSpan { start: text.start as u32, length: text.len() as u32 },
                direction: word.direction() as u8,
                role: word.role() as u8,
                x: word.x,
                y: word.y,
                tile_count: word.tiles.len() as u32,
            });
        }
    }
}
