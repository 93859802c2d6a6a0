//! A level's letter lookup table, and the choice of the fastest way to spell with it.
//!
//! # Why the `unsafe` holds
//!
//! Text from [`Planes`] becomes a `str` without a UTF-8 check. No byte of it comes from the file as
//! it is: `Planes::new` encodes all 16 places itself, from units that are checked here not to be
//! surrogates. Each way to spell is used only for the widths that it is made for, joins whole
//! encodings, and gives a length that falls between two of them.
#![allow(unsafe_code)]

use super::{
    TextBuffer, clusters,
    planes::{Planes, lane, lanes},
    vector::Vectors,
};
use crate::pack::format::{MAX_TILES, Outline, Tiles, nibble::Record};

/// It takes 5 KB, which a C library built for size does without.
const WIDE_UTF8_BY_VECTOR: bool = !cfg!(levelpack_small);

/// The widest tile, and whether the processor has a byte shuffle.
#[derive(Clone, Copy)]
enum Method {
    OneByte(Vectors),
    TwoBytes(Vectors),
    ThreeBytes(Vectors),
    Scalar,
    /// Some tile has several units. In place of units, the planes hold the tiles' numbers.
    Clusters,
}

#[derive(Clone, Copy)]
pub(crate) struct LetterTable {
    method: Method,
    planes: Planes,
}

impl LetterTable {
    #[inline(always)]
    pub(crate) fn of_record(record: &Record<'_>, tiles: &Tiles, file: &[u8]) -> Self {
        // A sliding window on this clears the places past the wheel's end.
        const KEEP: [[u16; MAX_TILES]; 2] = [[u16::MAX; MAX_TILES], [0; MAX_TILES]];
        let numbers @ (_, width) = record.wheel_bits(0);
        if width > Tiles::NARROW_WIDTH {
            return Self::of_outline(&record.outline(), tiles, file);
        }
        // A loop to the exact count would end in a mispredicted branch, so this reads too many.
        let mut halves = [tiles.eight_units(numbers), [0; 8]];
        if record.tile_count > 8 {
            halves[1] = tiles.eight_units(record.wheel_bits(8));
        }
        let keep = KEEP
            .as_flattened()
            .get(MAX_TILES.saturating_sub(record.tile_count.into())..);
        let keep = keep
            .and_then(<[u16]>::first_chunk)
            .unwrap_or(&[0; MAX_TILES]);
        let units = halves
            .as_flattened()
            .first_chunk()
            .unwrap_or(&[0; MAX_TILES]);
        let units = lanes(|place| lane(units, place) & lane(keep, place));
        Self::of_units(&units, Vectors::detect())
            .unwrap_or_else(|| Self::of_outline(&record.outline(), tiles, file))
    }

    #[inline(never)]
    pub(crate) fn of_outline(outline: &Outline, tiles: &Tiles, file: &[u8]) -> Self {
        let mut units = [0; MAX_TILES];
        for (unit, &number) in units.iter_mut().zip(outline.wheel()) {
            *unit = tiles.unit(file, number);
        }
        Self::of_units(&units, Vectors::detect()).unwrap_or_else(|| Self {
            method: Method::Clusters,
            planes: Planes::new(&outline.tiles),
        })
    }

    /// `None` if there is a surrogate among `units`.
    #[inline(always)]
    fn of_units(units: &[u16; MAX_TILES], vectors: Option<Vectors>) -> Option<Self> {
        let any_bits = units.iter().fold(0, |bits, unit| bits | unit);
        let method = match (vectors, any_bits) {
            (Some(vectors), ..0x80) => Method::OneByte(vectors),
            (Some(vectors), ..0x800) => Method::TwoBytes(vectors),
            _ if units.iter().any(|unit| (0xd800..0xe000).contains(unit)) => return None,
            (Some(vectors), _) => Method::ThreeBytes(vectors),
            (None, _) => Method::Scalar,
        };
        Some(Self {
            method,
            planes: Planes::new(units),
        })
    }

    /// `file` is the pack, which has the text of tiles of several units.
    #[inline(always)]
    pub(crate) fn spell_utf8<'b>(
        &self,
        file: &[u8],
        nibbles: u64,
        len: usize,
        buffer: &'b mut TextBuffer<u8>,
    ) -> &'b str {
        let length = match self.method {
            Method::OneByte(vectors) => self.planes.one_byte(vectors, nibbles, len, buffer),
            Method::TwoBytes(vectors) if WIDE_UTF8_BY_VECTOR && len <= 8 => {
                self.planes.two_bytes(vectors, nibbles, len, buffer)
            }
            _ => return self.spell_rarer_utf8(file, nibbles, len, buffer),
        };
        // SAFETY: see the module's notes.
        unsafe { core::str::from_utf8_unchecked(buffer.first(length)) }
    }

    #[cold]
    fn spell_rarer_utf8<'b>(
        &self,
        file: &[u8],
        nibbles: u64,
        len: usize,
        buffer: &'b mut TextBuffer<u8>,
    ) -> &'b str {
        let by_vector = match self.method {
            Method::ThreeBytes(vectors) if WIDE_UTF8_BY_VECTOR && len <= 5 => {
                self.planes.three_bytes(vectors, nibbles, len, buffer)
            }
            Method::Clusters => {
                return clusters::spell_utf8(file, self.planes.units(nibbles, len), buffer);
            }
            _ => None,
        };
        let length = by_vector.unwrap_or_else(|| self.planes.scalar_utf8(nibbles, len, buffer));
        // SAFETY: see the module's notes.
        unsafe { core::str::from_utf8_unchecked(buffer.first(length)) }
    }

    #[inline(always)]
    pub(crate) fn spell_utf16<'b>(
        &self,
        file: &[u8],
        nibbles: u64,
        len: usize,
        buffer: &'b mut TextBuffer<u16>,
    ) -> &'b [u16] {
        match self.method {
            Method::OneByte(vectors) | Method::TwoBytes(vectors) | Method::ThreeBytes(vectors) => {
                self.planes.vector_utf16(vectors, nibbles, buffer);
                buffer.first(len)
            }
            Method::Scalar | Method::Clusters => self.spell_rarer_utf16(file, nibbles, len, buffer),
        }
    }

    #[cold]
    fn spell_rarer_utf16<'b>(
        &self,
        file: &[u8],
        nibbles: u64,
        len: usize,
        buffer: &'b mut TextBuffer<u16>,
    ) -> &'b [u16] {
        let units = self.planes.units(nibbles, len);
        let length = match self.method {
            Method::Clusters => clusters::spell_utf16(file, units, buffer),
            _ => buffer.append(0, units),
        };
        buffer.first(length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pack::text::indices;
    use std::{string::String, vec::Vec};

    #[test]
    fn vector_and_scalar_paths_spell_what_std_does() {
        let has_vectors = cfg!(any(target_arch = "x86_64", target_arch = "aarch64"));
        assert_eq!(Vectors::detect().is_some(), has_vectors);
        let mut random = fastrand::Rng::with_seed(7);
        let (mut narrow, mut wide) = (TextBuffer::new(), TextBuffer::new());
        let ranges = [
            0..=0x7f,
            0x80..=0x7ff,
            0x800..=0xd7ff,
            0xe000..=0xffff,
            0x7e..=0x81,
            0x7fe..=0x801,
        ];
        for _ in 0..20_000 {
            let scripts = [0, 1].map(|_| random.choice(&ranges).unwrap());
            let units = [0; MAX_TILES].map(|_| {
                let script = random.choice(scripts).unwrap();
                random.u16(script.clone())
            });
            let (nibbles, len) = (random.u64(..), random.usize(1..=MAX_TILES));
            let expected: Vec<u16> = indices(nibbles, len).map(|index| units[index]).collect();
            for vectors in [Vectors::detect(), None] {
                let table = LetterTable::of_units(&units, vectors).unwrap();
                let text = table.spell_utf8(&[], nibbles, len, &mut narrow);
                assert_eq!(
                    text.as_bytes(),
                    String::from_utf16(&expected).unwrap().as_bytes()
                );
                assert_eq!(table.spell_utf16(&[], nibbles, len, &mut wide), expected);
            }
        }
    }

    #[test]
    fn planes_with_a_surrogate_are_never_used() {
        for surrogate in 0xd800..0xe000 {
            let mut units = [0x41; MAX_TILES];
            units[usize::from(surrogate) % MAX_TILES] = surrogate;
            for vectors in [Vectors::detect(), None] {
                assert!(LetterTable::of_units(&units, vectors).is_none());
            }
        }
    }
}
