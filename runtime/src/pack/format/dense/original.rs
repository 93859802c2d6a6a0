//! A level that is being encoded, from which the true answers are worked out.

use super::MAX_PART_WORDS;
use crate::pack::format::{Entry, Outline, TileIndices};

/// The slots of the hash table. Under half of them are ever in use.
const SLOTS: usize = 1024;

/// A level that is being encoded, one part at a time.
pub struct Original<'a> {
    pub(super) outline: &'a Outline,
    /// The part's words, and their ranks.
    pub(super) words: &'a [Entry],
    pub(super) ranks: &'a [u16],
    pub(super) later_words: &'a [Entry],
    later_ranks: &'a [u16],
    later_lengths: &'a [u16],
    /// A hash table of the indices into `words`, each plus one.
    slots: [u16; SLOTS],
    is_listed: [bool; MAX_PART_WORDS],
    /// What to add to a position in the level to get the position on the board.
    pub(super) board_offset: (u16, u16),
}

impl<'a> Original<'a> {
    /// `ranks` has each word's rank, and `lengths` the number of words in each part but the last.
    pub fn new(
        outline: &'a Outline,
        words: &'a [Entry],
        ranks: &'a [u16],
        lengths: &'a [u16],
    ) -> Self {
        let (len, later_lengths) = match lengths {
            [first, later @ ..] => (usize::from(*first), later),
            [] => (words.len(), lengths),
        };
        let len = len.min(MAX_PART_WORDS);
        let (words, later_words) = words.split_at_checked(len).unwrap_or_default();
        let (ranks, later_ranks) = ranks.split_at_checked(len).unwrap_or_default();
        let mut original = Self {
            outline,
            words,
            ranks,
            later_words,
            later_ranks,
            later_lengths,
            slots: [0; SLOTS],
            is_listed: [false; MAX_PART_WORDS],
            board_offset: (0, 0),
        };
        for (number, word) in (1..).zip(words) {
            let slot = original.slot_of(word.tiles);
            if let Some(slot) = original.slots.get_mut(slot) {
                *slot = number;
            }
        }
        original
    }

    pub(super) fn start_next_part(&mut self) {
        *self = Self::new(self.outline, self.later_words, self.later_ranks, self.later_lengths);
    }

    fn index_in(&self, slot: usize) -> Option<usize> {
        usize::from(*self.slots.get(slot)?).checked_sub(1)
    }

    /// The slot that has this word, or else the free one where it belongs.
    fn slot_of(&self, tiles: TileIndices) -> usize {
        let key = tiles.nibbles() ^ (tiles.len() as u64) << 59;
        let mut slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOTS.ilog2())) as usize;
        let word_in = |slot| self.words.get(self.index_in(slot)?);
        while word_in(slot).is_some_and(|word| word.tiles != tiles) {
            slot = (slot + 1) % SLOTS;
        }
        slot
    }

    pub(super) fn find(&self, tiles: TileIndices) -> Option<&'a Entry> {
        self.words.get(self.index_in(self.slot_of(tiles))?)
    }

    pub(super) fn mark_listed(&mut self, tiles: TileIndices) {
        let index = self.index_in(self.slot_of(tiles));
        if let Some(is_listed) = index.and_then(|index| self.is_listed.get_mut(index)) {
            *is_listed = true;
        }
    }

    /// The first word of `len` tiles that is not listed yet, and its index.
    pub(super) fn unlisted(&self, len: usize) -> Option<(usize, TileIndices)> {
        let mut words = self.words.iter().zip(&self.is_listed).enumerate();
        let (index, (word, _)) =
            words.find(|(_, (word, is_listed))| !**is_listed && word.tiles.len() == len)?;
        Some((index, word.tiles))
    }
}
