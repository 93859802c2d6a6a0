//! The words of the part that is being decoded, in 8 bytes each.

use super::{
    MAX_RANK_WIDTH, WheelLetters,
    limits::{Limits, MAX_CANDIDATES},
};
use crate::pack::format::{Direction, Entry, Role, TileIndices, bits::mask};

/// Room for a part's details, for those of a batch of candidates, and for the one that all other
/// words share.
const MAX_DETAILS: usize = 128;
/// The letters that an [`Item`] has room for. Part of the format, since only these are sorted by.
const SHORT: usize = 8;

/// From the top: a 19-bit sort key, the first 8 letters, the length less one, two flags, and the
/// number of the word's [`Detail`]. Items thus sort by their key, and then by the alphabet.
/// The later fields break ties, so their order and the numbering of details are part of the format.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Item(u64);

impl Item {
    const KEY_AT: u32 = 45;
    const LETTERS_AT: u32 = 13;
    const LENGTH_AT: u32 = 9;
    /// The word is in the grid, or an answer.
    const MAIN: u64 = 1 << 8;
    /// The word is not from the dictionary.
    const NEW: u64 = 1 << 7;

    #[inline(always)]
    fn key(self) -> u32 {
        (self.0 >> Self::KEY_AT) as u32
    }

    /// Once the words are sorted, the top of the key is the group and the tier.
    #[inline(always)]
    pub(super) fn tier(self) -> usize {
        (self.key() >> MAX_RANK_WIDTH) as usize
    }

    /// Until the words are sorted, the key is the rank.
    #[inline(always)]
    pub(super) fn rank(self) -> u16 {
        self.key() as u16
    }

    #[inline(always)]
    pub(super) fn with_key(self, key: u32) -> Self {
        Self(self.0 & mask(Self::KEY_AT) | u64::from(key) << Self::KEY_AT)
    }

    #[inline(always)]
    pub(super) fn len(self) -> usize {
        (self.0 >> Self::LENGTH_AT & 0xf) as usize + 1
    }

    #[inline(always)]
    pub(super) fn is_main(self) -> bool {
        self.0 & Self::MAIN != 0
    }

    #[inline(always)]
    pub(super) fn as_main(self) -> Self {
        Self(self.0 | Self::MAIN)
    }

    #[inline(always)]
    pub(super) fn is_new(self) -> bool {
        self.0 & Self::NEW != 0
    }

    #[inline(always)]
    fn detail_number(self) -> usize {
        self.0 as usize % MAX_DETAILS
    }
}

/// A word of letters with the first in the highest nibble, so that it sorts by the alphabet.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) letters: u64,
    pub(super) len: u8,
}

impl Candidate {
    #[inline(always)]
    pub(super) fn of(word: TileIndices) -> Self {
        Self { letters: reverse_nibbles(word.nibbles()), len: word.len() as u8 }
    }

    #[inline(always)]
    pub(super) fn indices(self) -> TileIndices {
        TileIndices::new(reverse_nibbles(self.letters), self.len.into())
    }
}

#[inline(always)]
fn reverse_nibbles(nibbles: u64) -> u64 {
    const LOW: u64 = 0x0f0f_0f0f_0f0f_0f0f;
    let bytes = nibbles.swap_bytes();
    (bytes & LOW) << 4 | bytes >> 4 & LOW
}

/// The extra fields of a word that is in the grid, or longer than 8 tiles.
#[derive(Clone, Copy)]
pub(super) struct Detail {
    later_letters: u32,
    /// Until the word has its place, any direction but `None` means that it will get one.
    pub(super) direction: Direction,
    pub(super) is_placed_bonus: bool,
    pub(super) x: u8,
    pub(super) y: u8,
}

pub(super) struct WordList {
    items: [Item; MAX_CANDIDATES],
    len: usize,
    details: [Detail; MAX_DETAILS],
    /// A bit for each detail that is in use.
    used_details: u128,
}

impl WordList {
    const NO_DETAIL: Detail =
        Detail { later_letters: 0, direction: Direction::None, is_placed_bonus: false, x: 0, y: 0 };

    #[inline(always)]
    pub(super) fn new() -> Self {
        Self {
            items: [Item(0); MAX_CANDIDATES],
            len: 0,
            details: [Self::NO_DETAIL; MAX_DETAILS],
            used_details: 1,
        }
    }

    #[inline(always)]
    pub(super) fn items(&self) -> &[Item] {
        self.items.get(..self.len).unwrap_or_default()
    }

    #[inline(always)]
    pub(super) fn items_mut(&mut self) -> &mut [Item] {
        self.items.get_mut(..self.len).unwrap_or_default()
    }

    pub(super) fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    pub(super) fn clear(&mut self) {
        (self.len, self.used_details) = (0, 1);
    }

    pub(super) fn has_details(&self) -> bool {
        self.used_details > 1
    }

    pub(super) fn needs_detail(word: &Entry) -> bool {
        word.tiles.len() > SHORT || word.direction() != Direction::None
    }

    #[inline(always)]
    pub(super) fn is_full_for(&self, word: Candidate, limits: &Limits) -> bool {
        self.len >= limits.candidates
            || usize::from(word.len) > SHORT
                && self.used_details.count_ones() as usize > limits.detailed_candidates
    }

    /// Adds a word of letters. `None` if the list is full.
    #[inline(always)]
    pub(super) fn push(&mut self, word: Candidate, rank: u16, is_new: bool) -> Option<()> {
        let length = (u64::from(word.len).wrapping_sub(1) % 16) << Item::LENGTH_AT;
        let letters = word.letters >> 32 << Item::LETTERS_AT;
        let mut item =
            Item(letters | length | (u64::from(is_new) * Item::NEW)).with_key(rank.into());
        if usize::from(word.len) > SHORT {
            self.detail_mut(&mut item)?.later_letters = (word.indices().nibbles() >> 32) as u32;
        }
        *self.items.get_mut(self.len)? = item;
        self.len += 1;
        Some(())
    }

    #[inline(always)]
    pub(super) fn detail(&self, item: Item) -> Detail {
        self.details.get(item.detail_number()).copied().unwrap_or(Self::NO_DETAIL)
    }

    /// The item's own detail, which is added if it has none yet. `None` if there are too many.
    #[inline]
    pub(super) fn detail_mut(&mut self, item: &mut Item) -> Option<&mut Detail> {
        if item.detail_number() == 0 {
            let number = self.used_details.trailing_ones();
            *self.details.get_mut(number as usize)? = Self::NO_DETAIL;
            self.used_details |= 1 << number;
            item.0 |= u64::from(number);
        }
        self.details.get_mut(item.detail_number())
    }

    /// Frees the detail of an item that leaves the list.
    #[inline(always)]
    pub(super) fn release_detail(&mut self, item: Item) {
        if item.detail_number() != 0 {
            self.used_details &= !(1 << item.detail_number());
        }
    }

    /// Makes the positions relative to the cell `(left, top)`.
    pub(super) fn move_placed_words(&mut self, (left, top): (u8, u8)) {
        let count = MAX_DETAILS - self.used_details.leading_zeros() as usize;
        for detail in self.details.iter_mut().take(count) {
            (detail.x, detail.y) = (detail.x.wrapping_sub(left), detail.y.wrapping_sub(top));
        }
    }

    /// Respells every word with places on the wheel, once all questions are answered.
    #[inline(never)]
    pub(super) fn spell_on_wheel(&mut self, letters: &WheelLetters) {
        for item in self.items.iter_mut().take(self.len) {
            let old = (item.0 >> Item::LETTERS_AT) as u32;
            item.0 ^= u64::from(old ^ letters.eight_on_wheel(old)) << Item::LETTERS_AT;
            if let Some(detail) =
                self.details.get_mut(item.detail_number()).filter(|_| item.len() > SHORT)
            {
                detail.later_letters = letters.eight_on_wheel(detail.later_letters);
            }
        }
    }

    /// The word, spelled with letters until [`spell_on_wheel`](Self::spell_on_wheel).
    #[inline(always)]
    pub(super) fn word(&self, item: Item) -> TileIndices {
        let first = reverse_nibbles(item.0 >> Item::LETTERS_AT << 32);
        TileIndices::new(
            first | u64::from(self.detail(item).later_letters) << 32,
            item.len() as u32,
        )
    }

    #[inline(always)]
    pub(super) fn entry(&self, item: Item) -> Entry {
        let detail = self.detail(item);
        let role =
            if item.is_main() && !detail.is_placed_bonus { Role::Answer } else { Role::Bonus };
        Entry::new(self.word(item), detail.direction, (detail.x, detail.y), role)
    }
}
