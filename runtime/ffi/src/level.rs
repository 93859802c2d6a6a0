//! A whole level in one call.

use crate::{
    LevelpackFile, LevelpackSpan, LevelpackStatus, LevelpackText, Units, Writer, append, as_pack,
    narrow, pointer, require_room, status_of,
};
use levelpack_runtime::{Level, TextBuffer, Word, pack_format};

/// The most tiles on a wheel or in a word.
pub const LEVELPACK_MAX_TILES: u32 = 16;
/// The most words in a level.
pub const LEVELPACK_MAX_WORDS: u32 = 4095;
/// `levelpack_level` is fastest when its text has this many units to spare.
pub const LEVELPACK_SPARE_UNITS: u32 = 2048;

/// Along a row, towards greater x.
pub const LEVELPACK_HORIZONTAL: u8 = 0;
/// Down a column.
pub const LEVELPACK_VERTICAL: u8 = 1;
/// Not in the grid.
pub const LEVELPACK_UNPLACED: u8 = 2;

/// A word that is needed to finish the level.
pub const LEVELPACK_ANSWER: u8 = 0;
/// A word that is accepted, but not needed.
pub const LEVELPACK_BONUS: u8 = 1;

const _: () = assert!(LEVELPACK_MAX_TILES as usize == pack_format::MAX_TILES);
const _: () = assert!(LEVELPACK_MAX_WORDS as usize == pack_format::MAX_WORDS);
const _: () = assert!(LEVELPACK_SPARE_UNITS as usize >= size_of::<TextBuffer<u8>>());

/// A level, less its words and its text.
#[repr(C)]
pub struct LevelpackLevel {
    /// The `level` cell of the input.
    pub id: LevelpackSpan,
    /// How many words it has.
    pub word_count: u32,
    /// The text starts with the wheel. Tile `n` runs from `tile_starts[n]` to `tile_starts[n + 1]`.
    pub tile_starts: [u16; 17],
    /// How many tiles the wheel has.
    pub tile_count: u8,
    /// The grid's columns; 0 without a grid.
    pub width: u8,
    /// The grid's rows; 0 without a grid.
    pub height: u8,
}

/// A word of a level.
#[repr(C)]
pub struct LevelpackWord {
    /// Its tile `n` is the wheel's tile `tiles >> 4 * n & 15`.
    pub tiles: u64,
    /// Its place in the text.
    pub text: LevelpackSpan,
    /// `LEVELPACK_HORIZONTAL`, `LEVELPACK_VERTICAL` or `LEVELPACK_UNPLACED`.
    pub direction: u8,
    /// `LEVELPACK_ANSWER` or `LEVELPACK_BONUS`.
    pub role: u8,
    /// The first tile's column, from 0.
    pub x: u8,
    /// The first tile's row, from 0 at the top.
    pub y: u8,
    /// How many tiles it has, which is how many cells it takes.
    pub tile_count: u32,
}

/// Decodes the level at `index`, from 0: its id, wheel, size and words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn levelpack_level(
    pack: *const LevelpackFile,
    index: u32,
    level: *mut LevelpackLevel,
    words: *mut LevelpackWord,
    word_capacity: u32,
    text: *mut LevelpackText,
) -> LevelpackStatus {
    status_of(|| {
        // SAFETY: the crate's contract.
        let (pack, out, words, mut text) = unsafe {
            let words = pointer::outputs(words, word_capacity)?;
            let text = Writer::new(text)?;
            (as_pack(pack)?, pointer::output(level)?, words, text)
        };
        // By reference, since a level is large enough for a move to show in the time.
        let decoded = pack.level(index as usize);
        let level = decoded.as_ref().map_err(|error| *error)?;
        *text.length = narrow(match &mut text.units {
            Units::Utf8(units) => fill(level, out, words, units),
            Units::Utf16(units) => fill(level, out, words, units),
        });
        out.id = text.push(&level.id().parts());
        require_room(out.word_count <= word_capacity).and(text.finish())
    })
}

/// Returns the length of the text, whether or not it fits.
#[inline(always)]
fn fill<U: Unit>(
    level: &Level<'_>,
    out: &mut LevelpackLevel,
    places: &mut [LevelpackWord],
    units: &mut [U],
) -> usize {
    let mut words = level.words();
    (out.width, out.height) = (level.width(), level.height());
    out.word_count = narrow(words.len());
    // A build for size keeps only the general way.
    let Some(buffer) = buffer_at(units, 0).filter(|_| !cfg!(levelpack_small)) else {
        return fill_by_copying(level, out, places, units);
    };
    let wheel = U::letters(level, buffer);
    let mut end = wheel.len();
    mark_tiles(level, wheel, out);
    for place in places.iter_mut() {
        let Some(buffer) = buffer_at(units, end) else {
            break;
        };
        let Some(word) = words.next() else {
            return end;
        };
        let length = U::word(&word, buffer).len();
        *place = describe(&word, end, length);
        end += length;
    }
    match words.len() {
        0 => end,
        _ => fill_by_copying(level, out, places, units),
    }
}

/// [`fill`], for a caller's buffers that have no room to spare, or too little.
#[cold]
#[inline(never)]
fn fill_by_copying<U: Unit>(
    level: &Level<'_>,
    out: &mut LevelpackLevel,
    places: &mut [LevelpackWord],
    units: &mut [U],
) -> usize {
    let mut buffer = TextBuffer::new();
    let wheel = U::letters(level, &mut buffer);
    let mut end = append(units, 0, wheel.iter().copied());
    mark_tiles(level, wheel, out);
    for word in level.words() {
        let text = U::word(&word, &mut buffer);
        if let Some(place) = places.get_mut(word.index()) {
            *place = describe(&word, end, text.len());
        }
        end = append(units, end, text.iter().copied());
    }
    end
}

#[inline(always)]
fn describe(word: &Word<'_>, start: usize, length: usize) -> LevelpackWord {
    LevelpackWord {
        tiles: word.entry().spelling.nibbles(),
        text: LevelpackSpan {
            start: start as u32,
            length: length as u32,
        },
        direction: word.direction() as u8,
        role: word.role() as u8,
        x: word.x(),
        y: word.y(),
        tile_count: word.tile_count() as u32,
    }
}

/// The caller's own units from `start` on, to spell straight into, if they have room for any word.
#[inline(always)]
fn buffer_at<U>(units: &mut [U], start: usize) -> Option<&mut TextBuffer<U>> {
    let room: &mut [U; LEVELPACK_SPARE_UNITS as usize] =
        units.get_mut(start..)?.first_chunk_mut()?;
    // SAFETY: a `TextBuffer` is transparent over an array, which fits as asserted above.
    Some(unsafe { &mut *room.as_mut_ptr().cast() })
}

/// Finds the tiles in the wheel's text. Most are one character, which spares looking each one up.
#[inline(always)]
fn mark_tiles<U: Unit>(level: &Level<'_>, wheel: &[U], out: &mut LevelpackLevel) {
    let (count, length) = (level.letters().len(), wheel.len() as u16);
    out.tile_count = count as u8;
    // Unused places are at the wheel's end, so that even a damaged word names no text outside it.
    if wheel.len() == count {
        out.tile_starts = core::array::from_fn(|tile| length.min(tile as u16));
        return;
    }
    out.tile_starts = [length; 17];
    let mut characters = 0;
    for (at, unit) in (0..).zip(wheel) {
        if let Some(start) = out.tile_starts.get_mut(characters) {
            *start = at;
        }
        characters += usize::from(unit.starts_character());
    }
    if characters != count {
        mark_long_tiles(level, U::length_of, length, &mut out.tile_starts);
    } else if let Some(end) = out.tile_starts.get_mut(count) {
        *end = length;
    }
}

#[cold]
#[inline(never)]
fn mark_long_tiles(
    level: &Level<'_>,
    length_of: fn(&str) -> usize,
    limit: u16,
    starts: &mut [u16],
) {
    let (mut tiles, mut end) = (level.letters(), 0);
    for start in starts {
        *start = end;
        let length = tiles.next().map_or(0, length_of);
        end = length.saturating_add(end.into()).min(limit.into()) as u16;
    }
}

/// A unit of UTF-8 or UTF-16.
trait Unit: Copy + Default {
    fn letters<'b>(level: &Level<'_>, buffer: &'b mut TextBuffer<Self>) -> &'b [Self];
    fn word<'b>(word: &Word<'_>, buffer: &'b mut TextBuffer<Self>) -> &'b [Self];
    fn length_of(text: &str) -> usize;
    fn starts_character(self) -> bool;
}

impl Unit for u8 {
    #[inline(always)]
    fn letters<'b>(level: &Level<'_>, buffer: &'b mut TextBuffer<u8>) -> &'b [u8] {
        level.letters_text(buffer).as_bytes()
    }

    #[inline(always)]
    fn word<'b>(word: &Word<'_>, buffer: &'b mut TextBuffer<u8>) -> &'b [u8] {
        word.text(buffer).as_bytes()
    }

    fn length_of(text: &str) -> usize {
        text.len()
    }

    fn starts_character(self) -> bool {
        self & 0xc0 != 0x80
    }
}

impl Unit for u16 {
    #[inline(always)]
    fn letters<'b>(level: &Level<'_>, buffer: &'b mut TextBuffer<u16>) -> &'b [u16] {
        level.letters_utf16(buffer)
    }

    #[inline(always)]
    fn word<'b>(word: &Word<'_>, buffer: &'b mut TextBuffer<u16>) -> &'b [u16] {
        word.text_utf16(buffer)
    }

    fn length_of(text: &str) -> usize {
        text.encode_utf16().count()
    }

    fn starts_character(self) -> bool {
        self & 0xfc00 != 0xdc00
    }
}
