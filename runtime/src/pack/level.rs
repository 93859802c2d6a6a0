//! One level of a pack.

use super::{
    Attributes, Letters, TextBuffer, Word, Words,
    batch::Unpacked,
    excerpt::Excerpt,
    format::{self, Ids, Outline, TileIndices, Value, nibble},
    text::LetterTable,
};
use core::fmt;

/// A wheel of tiles, the words it spells, and their grid.
///
/// It borrows the pack's bytes, and spells its words each time they are asked for.
#[derive(Clone)]
pub struct Level<'a> {
    pub(crate) file: &'a [u8],
    pub(crate) index: u32,
    pub(super) word_count: u16,
    pub(super) record: nibble::Record,
    /// The file from the record on, unless the record is in `excerpt`.
    pub(super) bytes: &'a [u8],
    pub(super) excerpt: Option<Excerpt>,
    pub(crate) table: LetterTable<'a>,
}

impl<'a> Level<'a> {
    #[inline]
    pub(super) fn record_bytes(&self) -> &[u8] {
        self.excerpt.as_ref().map_or(self.bytes, |excerpt| &excerpt.bytes)
    }

    /// The BCP 47 tag, such as `pt-BR`.
    pub fn language(&self) -> &'a str {
        format::language(self.file)
    }

    /// The `level` cell of the input. Unlike the index, it stays the same when levels are added.
    pub fn id(&self) -> Value<'a> {
        Ids::column(self.file).map_or_else(Value::default, |ids| ids.get(self.index.into()))
    }

    /// Its place in the pack, from 0.
    pub fn index(&self) -> usize {
        self.index as usize
    }

    /// The grid's columns; 0 without a grid.
    #[inline]
    pub fn width(&self) -> u8 {
        self.record.head().width
    }

    /// The grid's rows; 0 without a grid.
    #[inline]
    pub fn height(&self) -> u8 {
        self.record.head().height
    }

    /// The number of tiles on the wheel.
    #[inline]
    pub fn tile_count(&self) -> usize {
        self.record.head().tile_count.into()
    }

    /// The wheel's tiles in order, repeats included.
    pub fn letters(&self) -> Letters<'a> {
        Letters::new(self.file, &self.outline(), self.wheel().entry().tiles)
    }

    /// The wheel's tiles joined, as UTF-8.
    #[inline(always)]
    pub fn letters_text<'b>(&self, buffer: &'b mut TextBuffer<u8>) -> &'b str {
        self.wheel().text(buffer)
    }

    /// The wheel's tiles joined, as UTF-16.
    #[inline(always)]
    pub fn letters_utf16<'b>(&self, buffer: &'b mut TextBuffer<u16>) -> &'b [u16] {
        self.wheel().text_utf16(buffer)
    }

    /// The words, in the order of the input.
    #[inline(always)]
    pub fn words(&self) -> Words<'_> {
        Words::new(self)
    }

    /// The word whose text is exactly `guess`, as when the wheel's tiles are joined, or else the
    /// word whose [spelling](Word::spelling) is.
    pub fn find(&self, guess: &str) -> Option<Word<'_>> {
        let by_tiles = self.find_text(guess.chars().map(u32::from), &|word| {
            word.text(&mut TextBuffer::new()) == guess
        });
        by_tiles.or_else(|| self.find_respelled(&|spelling| spelling == guess))
    }

    /// [`find`](Self::find) for UTF-16.
    pub fn find_utf16(&self, guess: &[u16]) -> Option<Word<'_>> {
        let by_tiles = self.find_text(guess.iter().map(|&unit| unit.into()), &|word| {
            word.text_utf16(&mut TextBuffer::new()) == guess
        });
        let is_guess = |spelling: &str| spelling.encode_utf16().eq(guess.iter().copied());
        by_tiles.or_else(|| self.find_respelled(&is_guess))
    }

    /// The word that a swipe over these places of the wheel spells. Any of equal tiles will do.
    pub fn find_swipe(&self, places: &[u8]) -> Option<Word<'_>> {
        let outline = self.outline();
        let wheel = outline.wheel();
        let tiles = places.iter().try_fold(TileIndices::default(), |tiles, &place| {
            let tile = wheel.get(usize::from(place))?;
            tiles.pushed(wheel.iter().position(|other| other == tile)? as u8)
        })?;
        self.find_indices(tiles)
    }

    /// Turns `guess` into tiles once. Only where a tile has several characters, and so text may be cut
    /// in several ways, is each word spelled and given to `is_guess`.
    #[inline]
    fn find_text(
        &self,
        guess: impl Iterator<Item = u32>,
        is_guess: &dyn Fn(&Word<'_>) -> bool,
    ) -> Option<Word<'_>> {
        match self.table.has_one_unit_per_tile() {
            true => self.find_indices(self.table.indices_of(guess)?),
            false => self.words().find(is_guess),
        }
    }

    fn find_indices(&self, wanted: TileIndices) -> Option<Word<'_>> {
        let tiles = u128::from_le_bytes(wanted.unpacked());
        let used = u128::MAX.checked_shr(128 - 8 * wanted.len() as u32)?;
        self.words().find(|Word { unpacked: word, .. }| {
            (u128::from_le_bytes(word.tiles) & used == tiles) & (word.len == wanted.len())
        })
    }

    /// The tile in column `x` and row `y`, unless no word covers that cell.
    pub fn cell(&self, x: u8, y: u8) -> Option<&'a str> {
        let index = self.words().find_map(|word| word.entry().index_at(x, y))?;
        self.letters().nth(index.into())
    }

    /// The input's other columns.
    pub fn attributes(&self) -> Attributes<'a> {
        Attributes::of_level(self.file, self.index)
    }

    /// One of [`attributes`](Self::attributes). ASCII case in `name` does not matter.
    pub fn attribute(&self, name: &str) -> Option<Value<'a>> {
        self.attributes().get(name)
    }

    /// [`Word::attributes`] of the word at `index`, without going through the words before it.
    #[doc(hidden)]
    pub fn word_attributes(&self, index: usize) -> Option<Attributes<'a>> {
        let has_word = index < self.word_count.into();
        has_word.then(|| Attributes::of_word(self.file, self.index, index as u16))
    }

    /// The wheel, as if it were a word.
    #[inline]
    pub(super) fn wheel(&self) -> Word<'_> {
        Word { level: self, unpacked: Unpacked::wheel(self.record.head().tile_count), index: 0 }
    }

    pub(crate) fn outline(&self) -> Outline {
        self.record.outline(self.record_bytes())
    }
}

impl fmt::Debug for Level<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Level")
            .field("id", &self.id())
            .field("letters", &self.letters_text(&mut TextBuffer::new()))
            .finish_non_exhaustive()
    }
}
