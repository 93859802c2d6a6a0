//! The nibble codec: a level as bit fields, and its words as 4-bit indices into its wheel.
//!
//! A record is five counts, the wheel, a head for each word, and then every word's nibbles. Heads
//! have fixed widths, so finding a word never waits for the one before it to be decoded.

use super::{
    BitSink, Entry, MAX_TILES, MAX_WORDS, Outline, Section, Spelling,
    bits::{mask, peek, width_of},
};

/// The fields of a record, in the order in which [`Layout`] stores their ranges.
#[derive(Clone, Copy)]
enum Field {
    TileCount,
    Width,
    Height,
    WordCount,
    /// Words after the lead are bonus words outside the grid, so their heads are only a length.
    LeadCount,
    Tile,
    Length,
    Kind,
    X,
    Y,
}

const FIELD_COUNT: usize = Field::Y as usize + 1;
const MAX_FIELD_WIDTH: u32 = 16;

/// A field stores its value less `least`, in `width` bits.
#[derive(Clone, Copy, Default)]
struct Range {
    least: u32,
    width: u32,
    mask: u32,
}

impl Range {
    fn new(least: u16, width: u32) -> Self {
        let mask = mask(width) as u32;
        Self {
            least: least.into(),
            width,
            mask,
        }
    }

    /// Takes the field from the low end of `bits`.
    #[inline(always)]
    fn take(&self, bits: &mut u64) -> u32 {
        let value = (*bits as u32 & self.mask).wrapping_add(self.least);
        *bits = bits.wrapping_shr(self.width);
        value
    }
}

/// Calls `visit` with each field of a record but the nibbles, in order.
fn for_each_field<W: Iterator<Item = Entry>>(
    outline: &Outline,
    words: &impl Fn() -> W,
    visit: &mut dyn FnMut(Field, u16),
) {
    let (mut count, mut lead) = (0u16, 0);
    for word in words() {
        count = count.saturating_add(1);
        lead = if word.kind == Entry::LOOSE_BONUS {
            lead
        } else {
            count
        };
    }
    visit(Field::TileCount, outline.tile_count.into());
    visit(Field::Width, outline.width.into());
    visit(Field::Height, outline.height.into());
    visit(Field::WordCount, count);
    visit(Field::LeadCount, lead);
    outline
        .wheel()
        .iter()
        .for_each(|&tile| visit(Field::Tile, tile));
    for (index, word) in words().enumerate() {
        visit(Field::Length, word.spelling.len() as u16);
        if index < lead.into() {
            visit(Field::Kind, word.kind.into());
            visit(Field::X, word.x.into());
            visit(Field::Y, word.y.into());
        }
    }
}

/// The least and the greatest value of each field in some levels.
#[derive(Clone, Copy, Default)]
pub struct Extent([Option<(u16, u16)>; FIELD_COUNT]);

impl Extent {
    /// Takes in one more level.
    pub fn add<W: Iterator<Item = Entry>>(&mut self, outline: &Outline, words: impl Fn() -> W) {
        for_each_field(outline, &words, &mut |field, value| {
            if let Some(bounds) = self.0.get_mut(field as usize) {
                // A word outside the grid must read as position 0 without a branch.
                let floor = if matches!(field, Field::X | Field::Y) {
                    0
                } else {
                    value
                };
                let (least, greatest) = bounds.unwrap_or((floor, value));
                *bounds = Some((least.min(value), greatest.max(value)));
            }
        });
    }

    /// The narrowest fields that hold every level taken in.
    pub fn layout(&self) -> Layout {
        Layout(self.0.map(|bounds| {
            let (least, greatest) = bounds.unwrap_or_default();
            Range::new(least, width_of(greatest.abs_diff(least).into()))
        }))
    }
}

/// The range of each field, chosen once for a pack.
#[derive(Clone, Copy)]
pub struct Layout([Range; FIELD_COUNT]);

impl Layout {
    /// Writes the section.
    pub fn write(&self, sink: &mut dyn BitSink) {
        for range in &self.0 {
            sink.put_varint(range.least.into());
            sink.put(range.width.into(), 8);
        }
    }

    pub(crate) fn read(file: &[u8]) -> Option<Self> {
        let mut cursor = Section::Layout.cursor(file);
        let mut ranges = [Range::default(); FIELD_COUNT];
        for range in &mut ranges {
            let least = cursor.varint()?.try_into().ok()?;
            let width = Some(cursor.byte()?.into()).filter(|&width| width <= MAX_FIELD_WIDTH)?;
            *range = Range::new(least, width);
        }
        Some(Self(ranges))
    }

    #[inline(always)]
    fn range(&self, field: Field) -> Range {
        self.0.get(field as usize).copied().unwrap_or_default()
    }

    /// Writes a level's record, up to a whole byte. The level must be in this layout's [`Extent`].
    pub fn write_record<W: Iterator<Item = Entry>>(
        &self,
        sink: &mut dyn BitSink,
        outline: &Outline,
        words: impl Fn() -> W,
    ) {
        for_each_field(outline, &words, &mut |field, value| {
            let range = self.range(field);
            sink.put(
                u32::from(value).wrapping_sub(range.least).into(),
                range.width,
            );
        });
        for Entry { spelling, .. } in words() {
            sink.put(spelling.nibbles(), 4 * spelling.len() as u32);
        }
        sink.align();
    }

    /// Reads a record up to its words.
    #[inline(always)]
    pub(crate) fn read_record<'a>(&self, record: &'a [u8]) -> Option<(Outline, Reader<'a>)> {
        use Field::*;
        let counts = [TileCount, Width, Height, WordCount, LeadCount].map(|f| self.range(f));
        let mut bits = peek(record, 0);
        let [tile_count, width, height, count, lead] = counts.map(|range| range.take(&mut bits));
        if tile_count as usize > MAX_TILES || count as usize > MAX_WORDS || lead > count {
            return None;
        }
        let tile = self.range(Tile);
        let wheel_at: u32 = counts.iter().map(|range| range.width).sum();
        let mut tiles = [0; MAX_TILES];
        // Eight at a time, since a loop to the exact count would end in a mispredicted branch.
        for (half, first) in tiles.chunks_exact_mut(8).zip([0, 8]) {
            if first < tile_count {
                for (number, place) in half.iter_mut().zip(first..) {
                    let mut bits = peek(record, (wheel_at + place * tile.width).into());
                    *number = if place < tile_count {
                        tile.take(&mut bits) as u16
                    } else {
                        0
                    };
                }
            }
        }
        let [length, kind, x, y] = [Length, Kind, X, Y].map(|field| self.range(field));
        let place_width = kind.width + x.width + y.width;
        let head_at = wheel_at + tile_count * tile.width;
        let nibble_at = head_at + count * length.width + lead * place_width;
        let outline = Outline {
            tiles,
            tile_count: tile_count as u8,
            width: width as u8,
            height: height as u8,
        };
        let reader = Reader {
            record,
            remaining: count,
            tail_count: count - lead,
            head_at,
            nibble_at,
            place_width,
            length,
            kind,
            x,
            y,
        };
        (nibble_at as usize / 8 < record.len()).then_some((outline, reader))
    }
}

/// Streams the words of a record.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    record: &'a [u8],
    remaining: u32,
    tail_count: u32,
    head_at: u32,
    nibble_at: u32,
    place_width: u32,
    length: Range,
    kind: Range,
    x: Range,
    y: Range,
}

impl Reader<'_> {
    #[inline(always)]
    pub(crate) fn remaining(&self) -> usize {
        self.remaining as usize
    }

    #[inline(always)]
    pub(crate) fn next(&mut self) -> Option<Entry> {
        self.remaining = self.remaining.checked_sub(1)?;
        let mut head = peek(self.record, self.head_at.into());
        let length = self.length.take(&mut head);
        self.head_at += self.length.width;
        let (mut kind, mut x, mut y) = (Entry::LOOSE_BONUS, 0, 0);
        if self.remaining >= self.tail_count {
            kind = self.kind.take(&mut head) as u8;
            x = self.x.take(&mut head) as u8;
            y = self.y.take(&mut head) as u8;
            self.head_at += self.place_width;
        }
        let mut nibbles = peek(self.record, self.nibble_at.into());
        if length > 14 {
            nibbles |= peek(self.record, u64::from(self.nibble_at) + 56) << 56;
        }
        self.nibble_at = self.nibble_at.wrapping_add(4 * length);
        let spelling = Spelling::new(nibbles, length);
        Some(Entry {
            spelling,
            kind,
            x,
            y,
        })
    }
}
