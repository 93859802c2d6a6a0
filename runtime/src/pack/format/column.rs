//! Columns of text with random access: ids and attributes.
//!
//! A value is a template and a number, so `world-3/17` shares `world-3/` with its neighbours.

use super::{BitSink, Packed, Section, Sequence, Template, Value, numbers::partition_point};
use crate::cursor::Cursor;

/// Byte strings, found by number.
#[derive(Clone, Copy, Default)]
pub struct TextTable<'a> {
    offsets: Packed<'a>,
    bytes: &'a [u8],
}

impl<'a> TextTable<'a> {
    /// Writes `texts`.
    pub fn write<'t>(sink: &mut dyn BitSink, texts: impl Iterator<Item = &'t [u8]> + Clone) {
        let ends = texts.clone().scan(0u64, |end, text| {
            *end = end.wrapping_add(text.len() as u64);
            Some(*end)
        });
        Packed::write(sink, core::iter::once(0).chain(ends));
        texts.for_each(|text| sink.put_bytes(text));
    }

    pub(crate) fn read(cursor: &mut Cursor<'a>) -> Option<Self> {
        let offsets = Packed::read(cursor)?;
        let bytes = cursor.0;
        cursor.take(offsets.get(offsets.len().checked_sub(1)?))?;
        Some(Self { offsets, bytes })
    }

    pub(crate) fn len(&self) -> u64 {
        self.offsets.len().saturating_sub(1)
    }

    /// Empty for a number that the table lacks.
    #[inline]
    pub(crate) fn get(&self, number: u64) -> &'a [u8] {
        let text = self.bytes.get(self.range(number));
        text.filter(|_| number < self.len()).unwrap_or_default()
    }

    /// The file from the first text on.
    pub(crate) fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// Where a text lies in [`bytes`](Self::bytes).
    #[inline]
    pub(crate) fn range(&self, number: u64) -> core::ops::Range<usize> {
        self.offsets.get(number) as usize..self.offsets.get(number.wrapping_add(1)) as usize
    }
}

/// A [`TextTable`] of templates, then two [`Sequence`]s: each row's template, and its number.
#[derive(Clone, Copy)]
pub struct Column<'a> {
    templates: TextTable<'a>,
    template_numbers: Sequence<'a>,
    numbers: Sequence<'a>,
}

impl<'a> Column<'a> {
    fn read(cursor: &mut Cursor<'a>) -> Option<Self> {
        Some(Self {
            templates: TextTable::read(cursor)?,
            template_numbers: Sequence::read(cursor)?,
            numbers: Sequence::read(cursor)?,
        })
    }

    fn template(&self, row: u64) -> &'a [u8] {
        self.templates.get(self.template_numbers.get(row))
    }

    pub(crate) fn get(&self, row: u64) -> Value<'a> {
        let template = Template::read(self.template(row));
        template.map_or_else(Value::default, |t| Value::new(t, self.numbers.get(row)))
    }

    /// Writes a column of `count` rows from `first`.
    pub(crate) fn copy_rows(&self, sink: &mut dyn BitSink, first: u64, count: u64) {
        let rows = (0..count).map(|row| first.wrapping_add(row));
        TextTable::write(sink, rows.clone().map(|row| self.template(row)));
        Sequence::write_each(sink, 0..count);
        Sequence::write_each(sink, rows.map(|row| self.numbers.get(row)));
    }
}

/// A [`Column`] of ids, then a [`Sequence`] of the level indices in the order of their ids.
pub struct Ids<'a> {
    column: Column<'a>,
    order: Sequence<'a>,
}

impl<'a> Ids<'a> {
    /// Ids sort by length, then by bytes, which leaves counted levels in their own order.
    pub fn sort_key(id: &str) -> (usize, &[u8]) {
        (id.len(), id.as_bytes())
    }

    /// Finds the section in a pack. The C library does so once, and not for each level.
    pub fn read(file: &'a [u8]) -> Option<Self> {
        let mut cursor = Section::Ids.cursor(file);
        Some(Self { column: Column::read(&mut cursor)?, order: Sequence::read(&mut cursor)? })
    }

    pub(crate) fn column(file: &'a [u8]) -> Option<Column<'a>> {
        Column::read(&mut Section::Ids.cursor(file))
    }

    /// The id of the level at `index`.
    pub fn get(&self, index: u64) -> Value<'a> {
        self.column.get(index)
    }

    /// The index of an id, among `count` levels.
    pub fn find(&self, id: Value<'_>, count: u64) -> Option<u64> {
        let is_match = |&index: &u64| index < count && self.column.get(index) == id;
        // Most games count their levels, so the number in the id tells the index.
        let number = id.last_number();
        let guess = number.map(|number| number.wrapping_sub(self.column.numbers.get(0)));
        guess.filter(is_match).or_else(|| {
            let rank = partition_point(count, |rank| {
                let other = self.column.get(self.order.get(rank));
                let by_length = other.len().cmp(&id.len());
                by_length.then_with(|| other.bytes().cmp(id.bytes())).is_lt()
            });
            Some(self.order.get(rank)).filter(is_match)
        })
    }
}

/// A count, then that many names, each followed by its [`Column`].
#[derive(Clone)]
pub struct ColumnList<'a> {
    cursor: Cursor<'a>,
    remaining: u64,
}

impl<'a> ColumnList<'a> {
    fn read(mut cursor: Cursor<'a>) -> Self {
        let remaining = cursor.varint().unwrap_or(0);
        Self { cursor, remaining }
    }

    pub(crate) fn of_levels(file: &'a [u8]) -> Self {
        Self::read(Section::Attributes.cursor(file))
    }

    /// The columns with a row for each word, and the row of a level's first word.
    pub(crate) fn of_words(file: &'a [u8], level: u64) -> (Self, u64) {
        let mut cursor = Section::WordAttributes.cursor(file);
        match Sequence::read(&mut cursor) {
            Some(first_rows) => (Self::read(cursor), first_rows.get(level)),
            None => (Self::read(Cursor(&[])), 0),
        }
    }

    /// Writes the list with only `count` rows from `first`.
    pub(crate) fn copy_rows(self, sink: &mut dyn BitSink, first: u64, count: u64) {
        sink.put_varint(self.clone().count() as u64);
        for (name, column) in self {
            sink.put_sized(name.as_bytes());
            column.copy_rows(sink, first, count);
        }
    }
}

impl<'a> Iterator for ColumnList<'a> {
    type Item = (&'a str, Column<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        self.remaining = self.remaining.checked_sub(1)?;
        Some((self.cursor.text()?, Column::read(&mut self.cursor)?))
    }
}
