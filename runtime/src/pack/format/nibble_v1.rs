//! The nibble record of format version 1, which is only read.
//!
//! It is one string of bit fields: five counts, the wheel, and then each word with its length, its
//! place and its tiles. The pack's layout section has the range of each field.

use super::{
    Entry, MAX_TILES, MAX_WORDS, Outline, Section, TileIndices,
    bits::{mask, peek},
};

/// A field stores its value less `least`, in `width` bits.
#[derive(Clone, Copy, Default)]
struct Field {
    least: u16,
    width: u8,
}

/// The words of a record that are still to be read.
#[derive(Clone)]
pub(crate) struct Words<'a> {
    record: &'a [u8],
    /// The bit position of the next field.
    at: u64,
    remaining: usize,
    /// How many of them have a kind and a place.
    lead: usize,
    /// A word's length, kind, x and y.
    fields: [Field; 4],
}

/// Reads a record of `file`.
pub(crate) fn read<'a>(file: &[u8], record: &'a [u8]) -> Option<(Outline, Words<'a>)> {
    let (mut cursor, mut layout) = (Section::Layout.cursor(file), [Field::default(); 10]);
    for field in &mut layout {
        field.least = cursor.varint()?.try_into().ok()?;
        field.width = cursor.byte().filter(|&width| width <= 16)?;
    }
    let [tile_count, width, height, word_count, lead_count, tile, fields @ ..] = layout;
    let mut words = Words { record, at: 0, remaining: 0, lead: 0, fields };
    let mut outline = Outline {
        tile_count: words.field(tile_count) as u8,
        width: words.field(width) as u8,
        height: words.field(height) as u8,
        tiles: [0; MAX_TILES],
    };
    (words.remaining, words.lead) =
        (words.field(word_count).into(), words.field(lead_count).into());
    let wheel = outline.tiles.get_mut(..outline.tile_count.into())?;
    wheel.iter_mut().for_each(|number| *number = words.field(tile));
    (words.remaining <= MAX_WORDS).then_some((outline, words))
}

impl Words<'_> {
    fn bits(&mut self, width: u32) -> u64 {
        let bits = peek(self.record, self.at) & mask(width);
        self.at += u64::from(width);
        bits
    }

    fn field(&mut self, field: Field) -> u16 {
        field.least.wrapping_add(self.bits(field.width.into()) as u16)
    }
}

impl Iterator for Words<'_> {
    type Item = Entry;

    #[inline(never)]
    fn next(&mut self) -> Option<Entry> {
        self.remaining = self.remaining.checked_sub(1)?;
        let [length, kind, x, y] = self.fields;
        let length = u32::from(self.field(length)).min(MAX_TILES as u32);
        let mut place = (Entry::UNPLACED_BONUS, 0, 0);
        if let Some(lead) = self.lead.checked_sub(1) {
            self.lead = lead;
            place = (self.field(kind) as u8, self.field(x) as u8, self.field(y) as u8);
        }
        let nibbles = self.bits(4 * length.min(8)) | self.bits(4 * length.saturating_sub(8)) << 32;
        let (kind, x, y) = place;
        Some(Entry { tiles: TileIndices::new(nibbles, length), kind, x, y })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }
}

impl ExactSizeIterator for Words<'_> {}
