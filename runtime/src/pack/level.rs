//! One level of a pack.

use super::{
    Attributes, TextBuffer, Value, Word, Words,
    format::{
        self, ColumnList, Header, Ids, MAX_TILES, Outline, Spelling, TextTable, Tiles,
        dense::{self, UnpackedRecord},
        nibble,
    },
    text::LetterTable,
};
use crate::Error;
use core::fmt;

/// Every place of a wheel in order, as nibbles.
const WHOLE_WHEEL: u64 = 0xfedc_ba98_7654_3210;

/// A wheel of tiles, the words it spells, and their grid.
///
/// It borrows the pack's bytes, and spells its words each time they are asked for.
#[derive(Clone)]
pub struct Level<'a> {
    pub(crate) file: &'a [u8],
    pub(crate) index: u32,
    /// Its bytes are the file's, unless the level is `unpacked`.
    record: nibble::Record<'a>,
    unpacked: Option<UnpackedRecord>,
    pub(crate) table: LetterTable<'a>,
}

impl<'a> Level<'a> {
    /// Only the commonest case is inlined: a nibble pack with a small alphabet.
    #[inline(always)]
    pub(crate) fn read(file: &'a [u8], header: &Header, index: usize) -> Result<Self, Error> {
        if index >= header.level_count as usize {
            return Err(Error::NoSuchLevel);
        }
        let index = index as u32;
        let Some(alphabet) = header.alphabet.as_ref().filter(|_| !header.has_model) else {
            return Self::read_any(file, header, index);
        };
        let bytes = file
            .get(header.index.position(file, index)..)
            .ok_or(Error::Corrupt)?;
        super::prefetch::rest_of(bytes);
        let record = header.layout.read_record(bytes).ok_or(Error::Corrupt)?;
        let table = alphabet.table_of(&record);
        Ok(Self {
            file,
            index,
            record,
            unpacked: None,
            table,
        })
    }

    #[inline(never)]
    fn read_any(file: &'a [u8], header: &Header, index: u32) -> Result<Self, Error> {
        let (mut stored, mut kind_length) = (index, 0);
        if header.has_model {
            let record_of = |level| header.index.record(file, level).map(dense::Record::read);
            if let Some(dense::Record::Repeat(first)) = record_of(index) {
                stored = first.min(index);
            }
            match record_of(stored) {
                Some(dense::Record::Coded(coded)) => {
                    return Self::read_coded(file, header, (index, stored), coded);
                }
                Some(dense::Record::Plain(_)) => kind_length = 1,
                Some(dense::Record::Repeat(_)) | None => return Err(Error::Corrupt),
            }
        }
        let bytes = file.get(
            header
                .index
                .position(file, stored)
                .wrapping_add(kind_length)..,
        );
        let record = header.layout.read_record(bytes.ok_or(Error::Corrupt)?);
        let record = record.ok_or(Error::Corrupt)?;
        let table = LetterTable::of(&record.outline(), &header.tiles, file);
        Ok(Self {
            file,
            index,
            record,
            unpacked: None,
            table,
        })
    }

    /// `stored` is the index of the level that `coded` was written for.
    #[inline(never)]
    fn read_coded(
        file: &'a [u8],
        header: &Header,
        (index, stored): (u32, u32),
        coded: &[u8],
    ) -> Result<Self, Error> {
        let model = dense::Model::of_file(file).ok_or(Error::Corrupt)?;
        let mut decoder = dense::Decoder::new(model.weights, coded);
        let place = (stored, header.level_count);
        model.level(&mut decoder, place, &header.layout, |unpacked| {
            let record = header.layout.read_record(unpacked).ok_or(Error::Corrupt)?;
            Ok(Self {
                file,
                index,
                table: LetterTable::of(&record.outline(), &header.tiles, file),
                record: record.moved_to(&[]),
                unpacked: Some(*unpacked),
            })
        })
    }

    #[inline(always)]
    pub(crate) fn record(&self) -> nibble::Record<'_> {
        self.record.moved_to(
            self.unpacked
                .as_ref()
                .map_or(self.record.bytes(), |bytes| bytes),
        )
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
        self.record.width
    }

    /// The grid's rows; 0 without a grid.
    #[inline]
    pub fn height(&self) -> u8 {
        self.record.height
    }

    /// The number of tiles on the wheel.
    #[inline]
    pub fn tile_count(&self) -> usize {
        self.record.tile_count.into()
    }

    /// The wheel's tiles in order, repeats included.
    pub fn letters(&self) -> Letters<'a> {
        self.tiles_of(Spelling::new(WHOLE_WHEEL, self.record.tile_count.into()))
    }

    /// The wheel's tiles joined, as UTF-8.
    #[inline(always)]
    pub fn letters_text<'b>(&self, buffer: &'b mut TextBuffer<u8>) -> &'b str {
        self.table
            .spell_utf8(WHOLE_WHEEL, self.record.tile_count.into(), buffer)
    }

    /// The wheel's tiles joined, as UTF-16.
    #[inline(always)]
    pub fn letters_utf16<'b>(&self, buffer: &'b mut TextBuffer<u16>) -> &'b [u16] {
        self.table
            .spell_utf16(WHOLE_WHEEL, self.record.tile_count.into(), buffer)
    }

    /// The words, in the order of the input.
    #[inline(always)]
    pub fn words(&self) -> Words<'_> {
        Words::new(self)
    }

    /// The word whose text is exactly `guess`, as when the wheel's tiles are joined.
    pub fn find(&self, guess: &str) -> Option<Word<'_>> {
        let mut buffer = TextBuffer::new();
        self.words().find(|word| word.text(&mut buffer) == guess)
    }

    /// [`find`](Self::find) for UTF-16.
    pub fn find_utf16(&self, guess: &[u16]) -> Option<Word<'_>> {
        let mut buffer = TextBuffer::new();
        self.words()
            .find(|word| word.text_utf16(&mut buffer) == guess)
    }

    /// The word that a swipe over these places of the wheel spells. Any of equal tiles will do.
    pub fn find_swipe(&self, places: &[u8]) -> Option<Word<'_>> {
        let outline = self.outline();
        let wheel = outline.wheel();
        let spelling = places
            .iter()
            .try_fold(Spelling::default(), |spelling, &place| {
                let tile = wheel.get(usize::from(place))?;
                spelling.pushed(wheel.iter().position(|other| other == tile)? as u8)
            })?;
        self.words().find(|word| word.entry().spelling == spelling)
    }

    /// The tile in column `x` and row `y`, unless no word covers that cell.
    pub fn cell(&self, x: u8, y: u8) -> Option<&'a str> {
        let index = self.words().find_map(|word| word.entry().index_at(x, y))?;
        self.letters().nth(index.into())
    }

    /// The input's other columns.
    pub fn attributes(&self) -> Attributes<'a> {
        Attributes {
            columns: ColumnList::of_levels(self.file),
            row: self.index.into(),
        }
    }

    /// One of [`attributes`](Self::attributes). ASCII case in `name` does not matter.
    pub fn attribute(&self, name: &str) -> Option<Value<'a>> {
        self.attributes().named(name)
    }

    pub(crate) fn outline(&self) -> Outline {
        self.record().outline()
    }

    pub(crate) fn tiles_of(&self, spelling: Spelling) -> Letters<'a> {
        Letters {
            texts: Tiles::texts(self.file),
            tiles: self.outline().tiles,
            spelling,
            positions: 0..spelling.len(),
        }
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

/// The tiles of a wheel or a word, as text.
#[derive(Clone)]
pub struct Letters<'a> {
    texts: TextTable<'a>,
    tiles: [u16; MAX_TILES],
    spelling: Spelling,
    positions: core::ops::Range<usize>,
}

impl<'a> Iterator for Letters<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<&'a str> {
        let index = self.spelling.at(self.positions.nth(skipped)?);
        let bytes = self
            .texts
            .get((*self.tiles.get(usize::from(index))?).into());
        Some(core::str::from_utf8(bytes).unwrap_or(""))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.positions.size_hint()
    }
}

impl ExactSizeIterator for Letters<'_> {}
