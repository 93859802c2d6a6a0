//! The buffer that a whole level is decoded into.
//!
//! # Why the `unsafe` holds
//!
//! The arrays start uninitialised, and `summary` says how much of them is written. It is emptied again
//! unless all of a level is there: its text, and each word's lane in every column.
//! Tiles and words are whole characters, and their lengths add up to the text's.
#![allow(unsafe_code)]

use super::{DecodedWord, Summary, TextUnit, WordBlock, WordSink, run};
use crate::{
    Direction, Error, Pack, Role,
    pack::{
        format::{Entry, MAX_TILES, MAX_WORDS},
        text::put,
    },
};
use core::{fmt, mem::MaybeUninit, ops::Range, slice, str};

/// For a wheel and the most words, all of the most tiles, with three bytes in each tile.
const USUAL_TEXT_BYTES: usize = (1 + MAX_WORDS) * MAX_TILES * 3;

/// Room for a whole level, as UTF-8 (`u8`) or UTF-16 (`u16`). [`Pack::read`] fills it.
///
/// It takes 256 KB, of which a level touches only what it needs, so make one and use it for every level.
/// That holds any level whose tiles have up to three bytes of text on average. `default` makes a buffer
/// with another number of `TEXT_BYTES`.
#[repr(C)]
pub struct LevelBuffer<Unit = u8, const TEXT_BYTES: usize = USUAL_TEXT_BYTES> {
    columns: Columns,
    alignment: [Unit; 0],
    text: [MaybeUninit<u8>; TEXT_BYTES],
}

/// The room to spare keeps the columns from being 4,096 bytes apart, where they would compete for one
/// set of the cache.
type Column<T> = [MaybeUninit<T>; MAX_WORDS + 1 + 80];

#[repr(C)]
struct Columns {
    summary: Summary,
    lengths: Column<u16>,
    tile_counts: Column<u8>,
    directions: Column<u8>,
    roles: Column<u8>,
    xs: Column<u8>,
    ys: Column<u8>,
    /// A nibble for each tile of all the words.
    tiles: [MaybeUninit<u8>; (MAX_WORDS + 1) * MAX_TILES / 2 + run::STEP],
    /// While words come one by one: how many nibbles there are, and the last if that is odd.
    tiles_so_far: (usize, u8),
}

const EMPTY: Summary =
    Summary { tile_ends: [0; MAX_TILES], word_count: 0, tile_count: 0, width: 0, height: 0 };

impl<B: AsRef<[u8]>> Pack<B> {
    /// Decodes the wheel, the size and all the words of the level at `index` into `buffer`, and returns
    /// that buffer. It is the quickest way to read every word.
    ///
    /// ```
    /// use levelpack_runtime::{LevelBuffer, Pack};
    ///
    /// # let path = "tests/golden/v1/game/en.lpak";
    /// let pack = Pack::open(std::fs::read(path)?)?;
    /// let mut buffer = LevelBuffer::new();
    /// let level = pack.read(0, &mut buffer)?;
    /// assert_eq!(level.letters_text(), "GLOD");
    /// assert!(level.words().any(|word| word.text() == "GOLD"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// After an error the buffer is empty. [`Error::BufferTooSmall`] gives the `TEXT_BYTES` that would do.
    #[inline]
    pub fn read<'b, Unit: TextUnit, const TEXT_BYTES: usize>(
        &self,
        index: usize,
        buffer: &'b mut LevelBuffer<Unit, TEXT_BYTES>,
    ) -> Result<&'b LevelBuffer<Unit, TEXT_BYTES>, Error> {
        let capacity = TEXT_BYTES / size_of::<Unit>();
        // SAFETY: `text` follows `alignment`, and has room for that many units.
        let text = unsafe { slice::from_raw_parts_mut(buffer.text.as_mut_ptr().cast(), capacity) };
        let error = match self.read_into::<Unit>(index, text, &mut buffer.columns) {
            Ok(length) if length <= capacity => return Ok(buffer),
            Ok(length) => Error::BufferTooSmall { needed: length * size_of::<Unit>() },
            Err(error) => error,
        };
        buffer.columns.summary = EMPTY;
        Err(error)
    }
}

impl<Unit: TextUnit> LevelBuffer<Unit> {
    /// An empty buffer.
    #[inline]
    pub const fn new() -> Self {
        Self::empty()
    }
}

impl<Unit: TextUnit, const TEXT_BYTES: usize> LevelBuffer<Unit, TEXT_BYTES> {
    #[inline]
    const fn empty() -> Self {
        let mut buffer = MaybeUninit::<Self>::uninit();
        // SAFETY: every other field may be uninitialised. A struct expression would copy the arrays.
        unsafe {
            (&raw mut (*buffer.as_mut_ptr()).columns.summary).write(EMPTY);
            (&raw mut (*buffer.as_mut_ptr()).columns.tiles_so_far).write((0, 0));
            buffer.assume_init()
        }
    }

    /// The grid's columns; 0 without a grid.
    #[inline]
    pub fn width(&self) -> u8 {
        self.columns.summary.width
    }

    /// The grid's rows; 0 without a grid.
    #[inline]
    pub fn height(&self) -> u8 {
        self.columns.summary.height
    }

    /// The number of tiles on the wheel.
    #[inline]
    pub fn tile_count(&self) -> usize {
        self.columns.summary.tile_count.into()
    }

    /// The words, in the order of the input.
    #[inline]
    pub fn words(&self) -> impl ExactSizeIterator<Item = DecodedWord<'_, Unit>> + Clone {
        let indices = 0..self.columns.summary.word_count.into();
        DecodedWords { buffer: self, indices, start: self.wheel().len(), first_tile: 0 }
    }

    #[inline]
    fn wheel(&self) -> &[Unit] {
        // SAFETY: see the module's notes.
        unsafe { self.units(0..self.columns.summary.tile_ends[MAX_TILES - 1].into()) }
    }

    fn tiles(&self) -> impl ExactSizeIterator<Item = &[Unit]> + Clone {
        let end_of =
            |place: usize| self.columns.summary.tile_ends.get(place).map_or(0, |&end| end.into());
        (0..self.tile_count()).map(move |place| {
            self.wheel().get(end_of(place.wrapping_sub(1))..end_of(place)).unwrap_or_default()
        })
    }

    /// # Safety
    ///
    /// `range` must lie within the level's text.
    #[inline]
    unsafe fn units(&self, range: Range<usize>) -> &[Unit] {
        // SAFETY: the caller promises it.
        unsafe {
            slice::from_raw_parts(
                self.text.as_ptr().cast::<Unit>().add(range.start),
                range.end - range.start,
            )
        }
    }
}

impl<const TEXT_BYTES: usize> LevelBuffer<u8, TEXT_BYTES> {
    /// The wheel's tiles in order, repeats included.
    pub fn letters(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        // SAFETY: see the module's notes.
        self.tiles().map(|tile| unsafe { str::from_utf8_unchecked(tile) })
    }

    /// The wheel's tiles joined.
    #[inline]
    pub fn letters_text(&self) -> &str {
        // SAFETY: see the module's notes.
        unsafe { str::from_utf8_unchecked(self.wheel()) }
    }
}

impl<const TEXT_BYTES: usize> LevelBuffer<u16, TEXT_BYTES> {
    /// The wheel's tiles in order, repeats included.
    pub fn tiles_utf16(&self) -> impl ExactSizeIterator<Item = &[u16]> + Clone {
        self.tiles()
    }

    /// The wheel's tiles joined.
    #[inline]
    pub fn letters_utf16(&self) -> &[u16] {
        self.wheel()
    }
}

impl<Unit: TextUnit, const TEXT_BYTES: usize> Default for LevelBuffer<Unit, TEXT_BYTES> {
    #[inline]
    fn default() -> Self {
        Self::empty()
    }
}

impl<Unit, const TEXT_BYTES: usize> fmt::Debug for LevelBuffer<Unit, TEXT_BYTES> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LevelBuffer")
            .field("words", &self.columns.summary.word_count)
            .finish_non_exhaustive()
    }
}

#[derive(Clone)]
struct DecodedWords<'b, Unit, const TEXT_BYTES: usize> {
    buffer: &'b LevelBuffer<Unit, TEXT_BYTES>,
    indices: Range<usize>,
    /// Where the next word starts, in the text and in the column of tiles.
    start: usize,
    first_tile: usize,
}

impl<'b, Unit: TextUnit, const TEXT_BYTES: usize> Iterator for DecodedWords<'b, Unit, TEXT_BYTES> {
    type Item = DecodedWord<'b, Unit>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let (index, columns) = (self.indices.next()?, &self.buffer.columns);
        let (start, first_tile) = (self.start, self.first_tile);
        // SAFETY: see the module's notes. Directions and roles are written only as their numbers.
        let word = unsafe {
            let lane = |column: &Column<u8>| column.get_unchecked(index).assume_init();
            let length = usize::from(columns.lengths.get_unchecked(index).assume_init());
            let tile_count = usize::from(lane(&columns.tile_counts));
            let tiles = columns.tiles.as_ptr().cast::<u8>().add(first_tile / 2);
            DecodedWord {
                text: self.buffer.units(start..start + length),
                tiles: slice::from_raw_parts(tiles, (first_tile % 2 + tile_count).div_ceil(2)),
                starts_in_high_nibble: first_tile % 2 == 1,
                tile_count,
                index,
                direction: core::mem::transmute::<u8, Direction>(lane(&columns.directions)),
                role: core::mem::transmute::<u8, Role>(lane(&columns.roles)),
                x: lane(&columns.xs),
                y: lane(&columns.ys),
            }
        };
        (self.start, self.first_tile) = (start + word.text.len(), first_tile + word.tile_count);
        Some(word)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl<Unit: TextUnit, const TEXT_BYTES: usize> ExactSizeIterator
    for DecodedWords<'_, Unit, TEXT_BYTES>
{
}

impl WordSink for Columns {
    #[inline]
    fn put_summary(&mut self, summary: Summary) {
        self.summary = summary;
    }

    #[inline]
    fn put_tiles(&mut self, tiles: &[u8]) {
        let (mut tiles, mut at) = (tiles, 0);
        while let Some((step, rest)) = tiles.split_first_chunk::<{ run::STEP }>() {
            put(&mut self.tiles, at, *step);
            (tiles, at) = (rest, at + run::STEP);
        }
    }

    #[inline(always)]
    fn put_block(&mut self, block: &WordBlock<'_>) {
        let first = block.first % (MAX_WORDS + 1);
        put(&mut self.lengths, first, block.lengths[0]);
        put(&mut self.lengths, first + 16, block.lengths[1]);
        put(&mut self.tile_counts, first, block.tile_counts);
        put(&mut self.directions, first, block.directions);
        put(&mut self.roles, first, block.roles);
        put(&mut self.xs, first, block.xs);
        put(&mut self.ys, first, block.ys);
    }

    #[inline]
    fn put_word(&mut self, index: usize, word: Entry, text: Range<usize>) {
        let index = index % (MAX_WORDS + 1);
        put(&mut self.lengths, index, [text.len() as u16]);
        put(&mut self.tile_counts, index, [word.tiles.len() as u8]);
        put(&mut self.directions, index, [word.direction() as u8]);
        put(&mut self.roles, index, [word.role() as u8]);
        put(&mut self.xs, index, [word.x]);
        put(&mut self.ys, index, [word.y]);

        let (before, last) = if index == 0 { (0, 0) } else { self.tiles_so_far };
        let (nibbles, len) = (word.tiles.nibbles(), word.tiles.len());
        let joined = if before % 2 == 0 {
            nibbles.into()
        } else {
            u128::from(nibbles) << 4 | u128::from(last)
        };
        put(&mut self.tiles, before / 2, joined.to_le_bytes());
        self.tiles_so_far = (before + len, word.tiles.at(len.wrapping_sub(1)));
    }
}
