//! How words are written, where that is not as their tiles: `CAFÉ` for the tiles `CAFE`.
//!
//! A pack's words repeat from level to level, so spellings are kept once for each different word.
//! The words themselves are not stored again. Each answers a few questions, such as "which variant
//! of E is your fourth tile?", and a hash of the word and the question finds the answer in a
//! [`Ribbon`].

use super::{
    BitSink, Packed, Section, TextTable,
    bits::{peek, width_of},
};

/// The first byte of a section that has a text for each word of its one level.
const LISTED: u8 = 0;
/// The first byte of a section that has variants of tiles, and a [`Ribbon`].
const HASHED: u8 = 1;

/// The spellings section of a pack that has one.
#[derive(Clone, Copy)]
pub struct Spellings<'a> {
    /// The variants of all tiles or, without a ribbon, the spellings themselves.
    texts: TextTable<'a>,
    /// Where each tile's variants start among the texts, and the ribbon.
    hashed: Option<(Packed<'a>, Ribbon<'a>)>,
}

impl<'a> Spellings<'a> {
    /// Writes the section from each tile's variants, and the bits of a solved [`Ribbon`].
    pub fn write_hashed(sink: &mut dyn BitSink, variants: &[&[&str]], starts: u32, bits: &[u8]) {
        sink.put(HASHED.into(), 8);
        let texts = variants.iter().flat_map(|of_tile| of_tile.iter());
        TextTable::write(sink, texts.map(|text| text.as_bytes()));
        Packed::write(sink, running_total(variants.iter().map(|of_tile| of_tile.len())));
        sink.put_varint(starts.into());
        sink.put_bytes(bits);
    }

    /// Starts the section of a pack of one level. The words' spellings must follow.
    pub(crate) fn start_listed(
        sink: &mut dyn BitSink,
        lengths: impl Iterator<Item = usize> + Clone,
    ) {
        sink.put(LISTED.into(), 8);
        Packed::write(sink, running_total(lengths));
    }

    /// `None` if every word of the pack is written as its tiles.
    pub(crate) fn read(file: &'a [u8]) -> Option<Self> {
        if Section::Spellings.size(file) == 0 {
            return None;
        }
        let mut cursor = Section::Spellings.cursor(file);
        let (kind, texts) = (cursor.byte()?, TextTable::read(&mut cursor)?);
        if kind == LISTED {
            return Some(Self { texts, hashed: None });
        }
        let first_variants = Packed::read(&mut cursor)?;
        let ribbon = Ribbon { starts: cursor.varint()? as u32, bits: cursor.0 };
        Some(Self { texts, hashed: Some((first_variants, ribbon)) })
    }

    /// Gives `put` the pieces of a word's spelling, or returns `false` if it is written as its
    /// tiles. `tiles` are tile numbers, and `place` is the level's index and the word's.
    pub(crate) fn spell(
        &self,
        tiles: &[u16],
        place: (u32, u16),
        put: &mut dyn FnMut(&[u8]),
    ) -> bool {
        let Some((first_variants, ribbon)) = self.hashed else {
            let text = self.texts.get(place.1.into());
            put(text);
            return !text.is_empty();
        };
        let word = Question::about(tiles);
        let count = ribbon.number(word);
        if count == 0 {
            return false;
        }
        let choice = ribbon.bits(word.choice_at(place), 0, Question::choice_width(count));
        for (position, &tile) in tiles.iter().enumerate() {
            let [first, end] = [0, 1].map(|next| first_variants.get(u64::from(tile) + next));
            let rank = match end.wrapping_sub(first) {
                0 | 1 => 0,
                _ => ribbon.number(word.variant_at(choice, position)),
            };
            put(self.texts.get(first.wrapping_add(rank.into())));
        }
        true
    }
}

fn running_total(sizes: impl Iterator<Item = usize> + Clone) -> impl Iterator<Item = u64> + Clone {
    core::iter::once(0).chain(sizes).scan(0u64, |total, size| {
        *total = total.wrapping_add(size as u64);
        Some(*total)
    })
}

/// The hash of a question about a word, whose answer is a number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Question(u64);

impl Question {
    /// How many spellings do these tiles have in the pack? It is 0 if they never have any but
    /// their own text.
    pub fn about(tiles: &[u16]) -> Self {
        tiles.iter().fold(Self(0), |hash, &tile| hash.with(tile.into()))
    }

    /// Which of them does this word of this level have?
    pub fn choice_at(self, (level, word): (u32, u16)) -> Self {
        self.with(1 << 62 | u64::from(level) << 16 | u64::from(word))
    }

    /// The bits of a choice among `count` spellings.
    pub fn choice_width(count: u32) -> u32 {
        width_of(count.saturating_sub(1).into())
    }

    /// Which variant of the tile at `position` does that spelling have?
    pub fn variant_at(self, choice: u32, position: usize) -> Self {
        self.with(2 << 62 | u64::from(choice) << 4 | position as u64)
    }

    /// The mixing step of SplitMix64.
    fn with(self, value: u64) -> Self {
        let sum = (self.0 ^ value).wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (sum ^ sum >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(mixed ^ mixed >> 31)
    }

    /// Where bit `step` of the answer is, in a ribbon with `starts` places: the first bit of a
    /// window, and a mask for the window, which is odd.
    pub fn window(self, step: u32, starts: u32) -> (u64, u64) {
        let hash = self.with(3 << 62 | u64::from(starts) << 8 | u64::from(step));
        (((hash.0 >> 32) * u64::from(starts)) >> 32, hash.with(0).0 >> (64 - Ribbon::WINDOW) | 1)
    }
}

/// Answers without their questions, in little more than their own bits: each bit of an answer is
/// the parity of a masked window of `bits`. The packer solves those equations. A question that it
/// did not ask gets an arbitrary answer.
#[derive(Clone, Copy)]
pub struct Ribbon<'a> {
    starts: u32,
    bits: &'a [u8],
}

impl Ribbon<'_> {
    /// The bits of a window, which one load can fetch.
    pub const WINDOW: u32 = 56;

    /// The bits of a number that is usually small, first to last: 0 is `0`, 1 is `10`, 2 and 3 are
    /// `110` and one more bit, 4 to 7 are `1110` and two more.
    pub fn code(number: u32) -> impl Iterator<Item = bool> {
        let width = width_of(number.into());
        let low_bits = (0..width.saturating_sub(1)).map(move |bit| number >> bit & 1 == 1);
        (0..=width).map(move |step| step < width).chain(low_bits)
    }

    #[inline(never)]
    fn bit(&self, question: Question, step: u32) -> u32 {
        let (start, mask) = question.window(step, self.starts);
        (peek(self.bits, start) & mask).count_ones() & 1
    }

    fn bits(&self, question: Question, first_step: u32, width: u32) -> u32 {
        (0..width).fold(0, |bits, at| bits | self.bit(question, first_step + at).wrapping_shl(at))
    }

    /// Reads a [`code`](Self::code).
    fn number(&self, question: Question) -> u32 {
        let width = (0..u32::BITS).take_while(|&step| self.bit(question, step) == 1).count() as u32;
        let Some(low_width) = width.checked_sub(1) else {
            return 0;
        };
        1u32.wrapping_shl(low_width) | self.bits(question, width + 1, low_width)
    }
}
