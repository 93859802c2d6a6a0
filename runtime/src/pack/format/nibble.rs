//! The nibble codec: a level in columns, with its words as 4-bit indices into its wheel.
//!
//! A record is a head, the wheel, and then a column each for the words' lengths, kinds, places and
//! tiles. The head tells where every column starts, so no word waits for the one before it, and one
//! vector instruction handles 16 words or 16 tiles.

use super::{
    BitSink, Entry, MAX_TILES, MAX_WORDS, Outline, TileIndices,
    bits::{load, mask, peek, width_of},
};

// The first byte has the tile count less one, then the bytes in a place (2 bits), then two flags.
const PLACE_SIZE_AT: u32 = 4;
const HAS_KINDS: u64 = 1 << 6;
const LONG_HEAD: u64 = 1 << 7;

/// The widths of the word count, the lead count, the grid's width and its height.
const SHORT_COUNTS: [u32; 4] = [8, 6, 5, 5];
const LONG_COUNTS: [u32; 4] = [16, 16, 8, 8];

/// The longest head and wheel, and the padding of the three columns of nibbles.
pub(crate) const MAX_OVERHEAD: usize = 7 + 2 * MAX_TILES + 3;
/// The most nibbles that a word of the lead takes for its kind and its place.
pub(crate) const MAX_LEAD_NIBBLES: usize = 5;

/// In a record without kinds, a length has 3 bits and counts up from this.
#[inline]
fn shortest_beside_direction(tile_count: u8) -> u8 {
    tile_count.max(8) - 7
}

/// `div_ceil` would take more instructions, to guard against an overflow that no count here reaches.
#[inline]
fn bytes_for(bits: usize) -> usize {
    (bits + 7) >> 3
}

/// What all records of a pack share: the width of a tile's number.
#[derive(Clone, Copy)]
pub struct Layout {
    tile_width: u8,
}

impl Layout {
    /// For a pack with this many different tiles.
    pub fn new(tile_count: usize) -> Self {
        let greatest = u16::try_from(tile_count.saturating_sub(1)).unwrap_or(u16::MAX);
        Self { tile_width: width_of(greatest.into()) as u8 }
    }

    pub(crate) fn tile_width(&self) -> u8 {
        self.tile_width
    }

    /// Writes a level's record, up to a whole byte.
    #[inline(never)]
    pub fn write_record<W: Iterator<Item = Entry>>(
        &self,
        sink: &mut (impl BitSink + ?Sized),
        outline: &Outline,
        words: impl Fn() -> W,
    ) {
        let head = Head::of(outline, words());
        let lead = || words().take(head.lead_count);
        head.write(sink);
        outline.wheel().iter().for_each(|&tile| sink.put(tile.into(), self.tile_width.into()));
        sink.align();
        for word in words() {
            let is_vertical = !head.has_kinds && word.kind == Entry::VERTICAL_ANSWER;
            let length = (word.tiles.len() as u8).wrapping_sub(head.shortest());
            sink.put((length | u8::from(is_vertical) << 3).into(), 4);
        }
        sink.align();
        if head.has_kinds {
            lead().for_each(|word| sink.put(word.kind.into(), 4));
            sink.align();
        }
        for shift in [0, 4].into_iter().take(head.place_size.into()) {
            lead().for_each(|word| {
                sink.put((word.x >> shift & 0xf | word.y >> shift << 4).into(), 8)
            });
        }
        words().for_each(|word| sink.put(word.tiles.nibbles(), 4 * word.tiles.len() as u32));
        sink.align();
    }

    /// Reads a record's head.
    #[inline(always)]
    pub(crate) fn read_record(&self, bytes: &[u8]) -> Option<Record> {
        let (head, wheel_at) = Head::read(load(bytes, 0))?;
        let lengths_at =
            wheel_at + bytes_for(usize::from(head.tile_count) * usize::from(self.tile_width));
        let kinds_at = lengths_at + bytes_for(4 * head.word_count);
        let places_at = kinds_at + if head.has_kinds { bytes_for(4 * head.lead_count) } else { 0 };
        let tiles_at = places_at + head.lead_count * usize::from(head.place_size);
        let tile_width = self.tile_width;
        Some(Record { head, tile_width, wheel_at, lengths_at, kinds_at, places_at, tiles_at })
    }
}

/// A record's counts, and which columns it has.
#[derive(Clone, Copy)]
pub(crate) struct Head {
    pub(crate) tile_count: u8,
    pub(crate) width: u8,
    pub(crate) height: u8,
    pub(crate) word_count: usize,
    /// How many words have a kind and a place. The words after them are bonus words outside the grid.
    pub(crate) lead_count: usize,
    /// The bytes in a place: 0 if all are at (0, 0), and 2 if an x or a y is above 15.
    pub(crate) place_size: u8,
    /// Without a column of kinds, the lead is all answers in the grid, and the top bit of a word's
    /// length says that it is vertical.
    pub(crate) has_kinds: bool,
}

impl Head {
    #[inline]
    fn of(outline: &Outline, words: impl Iterator<Item = Entry>) -> Self {
        let shortest = usize::from(shortest_beside_direction(outline.tile_count));
        let (mut word_count, mut lead_count, mut placed_answers) = (0usize, 0, 0usize);
        let (mut coordinate_bits, mut length_bits) = (0, 0);
        for word in words {
            word_count = word_count.wrapping_add(1);
            lead_count = if word.is_unplaced_bonus() { lead_count } else { word_count };
            placed_answers =
                placed_answers.wrapping_add((word.kind <= Entry::VERTICAL_ANSWER).into());
            coordinate_bits |= word.x | word.y;
            length_bits |= word.tiles.len().wrapping_sub(shortest);
        }
        Self {
            tile_count: outline.tile_count,
            width: outline.width,
            height: outline.height,
            word_count,
            lead_count,
            place_size: width_of(coordinate_bits.into()).div_ceil(4) as u8,
            has_kinds: placed_answers != lead_count || length_bits >= 8,
        }
    }

    fn write(&self, sink: &mut (impl BitSink + ?Sized)) {
        let counts = [self.word_count, self.lead_count, self.width.into(), self.height.into()];
        let is_short = counts.iter().zip(SHORT_COUNTS).all(|(count, width)| count >> width == 0);
        let flags = u64::from(self.place_size) << PLACE_SIZE_AT
            | if self.has_kinds { HAS_KINDS } else { 0 }
            | if is_short { 0 } else { LONG_HEAD };
        sink.put(u64::from(self.tile_count.wrapping_sub(1) & 0xf) | flags, 8);
        for (&count, width) in counts.iter().zip(if is_short { SHORT_COUNTS } else { LONG_COUNTS })
        {
            sink.put(count as u64, width);
        }
    }

    /// The head at the low end of `bits`, and its size in bytes.
    #[inline(always)]
    fn read(bits: u64) -> Option<(Self, usize)> {
        let counts = |widths: [u32; 4]| {
            let mut rest = bits >> 8;
            let mut next = |width| {
                let count = (rest & mask(width)) as usize;
                rest >>= width;
                count
            };
            let [first, second, third, fourth] = widths;
            let size = 1 + (first + second + third + fourth) as usize / 8;
            ([next(first), next(second), next(third), next(fourth)], size)
        };
        let ([word_count, lead_count, width, height], size) =
            if bits & LONG_HEAD == 0 { counts(SHORT_COUNTS) } else { counts(LONG_COUNTS) };
        let head = Self {
            tile_count: (bits as u8 & 0xf) + 1,
            width: width as u8,
            height: height as u8,
            word_count,
            lead_count,
            place_size: (bits >> PLACE_SIZE_AT) as u8 & 3,
            has_kinds: bits & HAS_KINDS != 0,
        };
        (word_count <= MAX_WORDS).then_some((head, size))
    }

    /// The length that a nibble of 0 stands for.
    #[inline]
    pub(crate) fn shortest(&self) -> u8 {
        if self.has_kinds { 1 } else { shortest_beside_direction(self.tile_count) }
    }
}

/// A record's head, and the byte at which each column starts. Unsafe code relies on their agreeing.
#[derive(Clone, Copy)]
pub(crate) struct Record {
    head: Head,
    tile_width: u8,
    wheel_at: usize,
    lengths_at: usize,
    kinds_at: usize,
    places_at: usize,
    tiles_at: usize,
}

/// How many words of a record have been read, and how many tiles they had.
#[derive(Clone, Copy, Default)]
pub(crate) struct Position {
    pub(crate) word: usize,
    pub(crate) tile: usize,
}

impl Record {
    #[inline]
    pub(crate) fn head(&self) -> &Head {
        &self.head
    }

    #[inline]
    pub(crate) fn wheel_at(&self) -> usize {
        self.wheel_at
    }

    #[inline]
    pub(crate) fn lengths_at(&self) -> usize {
        self.lengths_at
    }

    #[inline]
    pub(crate) fn kinds_at(&self) -> usize {
        self.kinds_at
    }

    #[inline]
    pub(crate) fn places_at(&self) -> usize {
        self.places_at
    }

    #[inline]
    pub(crate) fn tiles_at(&self) -> usize {
        self.tiles_at
    }

    /// `bytes` starts with the record.
    pub(crate) fn outline(&self, bytes: &[u8]) -> Outline {
        let Head { tile_count, width, height, .. } = self.head;
        let (mut tiles, tile_width) = ([0; MAX_TILES], u32::from(self.tile_width));
        for (tile, place) in tiles.iter_mut().zip(0..u32::from(tile_count)) {
            let at = 8 * self.wheel_at as u64 + u64::from(place * tile_width);
            *tile = (peek(bytes, at) & mask(tile_width)) as u16;
        }
        Outline { tiles, tile_count, width, height }
    }

    /// Reads the word `at` a position without vectors, and moves the position on.
    #[inline]
    pub(crate) fn word(&self, bytes: &[u8], at: &mut Position) -> Entry {
        let (head, index) = (&self.head, at.word);
        let byte = |at: usize| bytes.get(at).copied().unwrap_or(0);
        let nibble = |column: usize| byte(column + index / 2) >> (index % 2 * 4) & 0xf;
        let (length, kind) = match head.has_kinds {
            true => (nibble(self.lengths_at), nibble(self.kinds_at)),
            false => (nibble(self.lengths_at) & 7, nibble(self.lengths_at) >> 3),
        };
        let tiles =
            TileIndices::in_run(bytes, 2 * self.tiles_at + at.tile, length + head.shortest());
        (at.word, at.tile) = (index + 1, at.tile + tiles.len());
        if index >= head.lead_count {
            return Entry { tiles, kind: Entry::UNPLACED_BONUS, x: 0, y: 0 };
        }
        let place = |size, at| if head.place_size >= size { byte(at + index) } else { 0 };
        let (near, far) = (place(1, self.places_at), place(2, self.places_at + head.lead_count));
        Entry { tiles, kind, x: near & 0xf | far << 4, y: near >> 4 | far & 0xf0 }
    }
}
