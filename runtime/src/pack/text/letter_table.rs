//! A level's letter lookup table, for wheels whose tiles are one UTF-16 unit each.
//!
//! It keeps byte `n` of all 16 tiles in one vector, so one shuffle looks up a whole word.
//!
//! # Why the `unsafe` holds
//!
//! Text is returned as `str` without a UTF-8 check. No byte of it comes from the file as it is:
//! [`LetterTable::new`] encodes all 16 places itself, from units that it has checked not to be
//! surrogates, and `spell_utf8` joins whole encodings and cuts only between them.
#![allow(unsafe_code)]

use super::{
    TextBuffer,
    vector::{Bytes, Vectors},
};
use crate::pack::format::{MAX_TILES, Outline, Spelling};
use core::array::from_fn;

/// The fastest way to spell with a wheel.
#[derive(Clone, Copy)]
enum Method {
    /// Every tile is ASCII.
    OneByte(Vectors),
    /// Every tile has at most two UTF-8 bytes.
    TwoBytes(Vectors),
    /// Some tile has three.
    ThreeBytes(Vectors),
    /// The processor has no byte shuffle.
    Scalar,
    /// Some tile is longer than one unit. The table is all zeros.
    Unusable,
}

#[derive(Clone, Copy)]
pub(crate) struct LetterTable {
    /// The low and the high byte of each tile's UTF-16 unit.
    utf16: [Bytes; 2],
    /// Each tile's UTF-8 bytes, padded with 0.
    utf8: [Bytes; 3],
    method: Method,
}

/// For each set of two-byte tiles among eight, the shuffle that drops the others' padding.
static SQUEEZE: [Bytes; 256] = squeeze_table();

/// `count_ones` is a dozen instructions on an x86-64 of unknown age.
static ONES: [u8; 256] = ones_table();

#[expect(clippy::indexing_slicing, reason = "runs at compile time")]
const fn squeeze_table() -> [Bytes; 256] {
    let mut table = [[0x80; 16]; 256];
    let mut step = 0;
    let mut kept = 0;
    while step < 256 * 16 {
        let (wide_tiles, byte) = (step / 16, step % 16);
        if byte == 0 {
            kept = 0;
        }
        if byte % 2 == 0 || wide_tiles >> (byte / 2) & 1 == 1 {
            table[wide_tiles][kept] = byte as u8;
            kept += 1;
        }
        step += 1;
    }
    table
}

#[expect(clippy::indexing_slicing, reason = "runs at compile time")]
const fn ones_table() -> [u8; 256] {
    let mut table = [0; 256];
    let mut value = 0;
    while value < 256 {
        table[value] = value.count_ones() as u8;
        value += 1;
    }
    table
}

#[inline(always)]
fn lane(bytes: &Bytes, index: usize) -> u8 {
    bytes.get(index).copied().unwrap_or(0)
}

impl LetterTable {
    /// `units` has two bytes for each of the pack's one-unit tiles.
    #[inline(always)]
    pub(crate) fn new(outline: &Outline, units: &[u8]) -> Self {
        Self::with(outline, units, Vectors::detect())
    }

    #[inline(always)]
    fn with(outline: &Outline, units: &[u8], vectors: Option<Vectors>) -> Self {
        const SURROGATE: u16 = 0xd800;
        let wheel: [u16; MAX_TILES] = outline.tiles.map(|number| {
            let pair = units
                .get(2 * usize::from(number)..)
                .and_then(<[u8]>::first_chunk);
            pair.map_or(SURROGATE, |&pair| u16::from_le_bytes(pair))
        });
        let any_bits = wheel.iter().fold(0, |bits, unit| bits | unit);
        if any_bits >= SURROGATE && wheel.iter().any(|unit| unit & 0xf800 == SURROGATE) {
            return Self {
                utf16: [[0; 16]; 2],
                utf8: [[0; 16]; 3],
                method: Method::Unusable,
            };
        }
        let [low, high] = [
            wheel.map(|unit| unit as u8),
            wheel.map(|unit| (unit >> 8) as u8),
        ];
        let encoded = |byte: usize| {
            from_fn(|tile| {
                let (low, high) = (lane(&low, tile), lane(&high, tile));
                let (middle, last) = (high << 2 | low >> 6, 0x80 | low & 0x3f);
                let [first, second, third] = match (high, low) {
                    (0, ..0x80) => [low, 0, 0],
                    (..8, _) => [0xc0 | middle, last, 0],
                    _ => [0xe0 | high >> 4, 0x80 | middle & 0x3f, last],
                };
                match byte {
                    0 => first,
                    1 => second,
                    _ => third,
                }
            })
        };
        let method = match (vectors, any_bits) {
            (Some(vectors), ..0x80) => Method::OneByte(vectors),
            (Some(vectors), ..0x800) => Method::TwoBytes(vectors),
            (Some(vectors), _) => Method::ThreeBytes(vectors),
            (None, _) => Method::Scalar,
        };
        Self {
            utf16: [low, high],
            utf8: [encoded(0), encoded(1), encoded(2)],
            method,
        }
    }

    #[inline(always)]
    pub(crate) fn has_every_tile(&self) -> bool {
        !matches!(self.method, Method::Unusable)
    }

    #[inline(always)]
    pub(crate) fn spell_utf8<'b>(&self, word: Spelling, buffer: &'b mut TextBuffer<u8>) -> &'b str {
        let [first, second, _] = self.utf8;
        let length = match self.method {
            Method::OneByte(vectors) => {
                buffer.put(0, vectors.shuffle(first, vectors.spread(word.nibbles())));
                word.len()
            }
            Method::TwoBytes(vectors) if word.len() <= 8 => {
                let indices = vectors.spread(word.nibbles());
                let seconds = vectors.shuffle(second, indices);
                let [padded, _] = vectors.interleave(vectors.shuffle(first, indices), seconds);
                let wide_tiles = usize::from(vectors.top_bits(seconds)) & ((1 << word.len()) - 1);
                let squeeze = SQUEEZE.get(wide_tiles).copied().unwrap_or_default();
                buffer.put(0, vectors.shuffle(padded, squeeze));
                word.len() + usize::from(ONES.get(wide_tiles).copied().unwrap_or(0))
            }
            _ => self.spell_utf8_by_tile(word, buffer),
        };
        // SAFETY: the first `length` bytes are whole encodings from `with` (see the module's notes).
        unsafe { core::str::from_utf8_unchecked(buffer.first(length)) }
    }

    #[inline(never)]
    fn spell_utf8_by_tile(&self, word: Spelling, buffer: &mut TextBuffer<u8>) -> usize {
        word.indices().fold(0, |length, index| {
            let bytes = self.utf8.each_ref().map(|plane| lane(plane, index.into()));
            buffer.put(length, bytes);
            let [_, second, third] = bytes;
            length + usize::from(1 + (second >> 7) + (third >> 7))
        })
    }

    #[inline(always)]
    pub(crate) fn spell_utf16<'b>(
        &self,
        word: Spelling,
        buffer: &'b mut TextBuffer<u16>,
    ) -> &'b [u16] {
        let [low, high] = &self.utf16;
        match self.method {
            Method::OneByte(vectors) | Method::TwoBytes(vectors) | Method::ThreeBytes(vectors) => {
                let indices = vectors.spread(word.nibbles());
                let halves = vectors.interleave(
                    vectors.shuffle(*low, indices),
                    vectors.shuffle(*high, indices),
                );
                for (half, at) in halves.into_iter().zip([0, 8]) {
                    // SAFETY: both types are 16 bytes with no invalid values.
                    buffer.put(at, unsafe { core::mem::transmute::<Bytes, [u16; 8]>(half) });
                }
            }
            Method::Scalar | Method::Unusable => {
                let unit = |index: u8| {
                    u16::from_le_bytes([lane(low, index.into()), lane(high, index.into())])
                };
                buffer.append(0, word.indices().map(unit));
            }
        }
        buffer.first(word.len())
    }
}
