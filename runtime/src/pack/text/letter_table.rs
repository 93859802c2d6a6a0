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
    TextBuffer,
    planes::{Planes, lane, lanes},
    vector::Vectors,
};
use crate::pack::format::{MAX_TILES, Outline, Tiles, nibble::Record};

/// The widest tile, and whether the processor has a byte shuffle.
#[derive(Clone, Copy)]
enum Method {
    OneByte(Vectors),
    TwoBytes(Vectors),
    ThreeBytes(Vectors),
    Scalar,
    /// Some tile has several units, so the planes are of no use.
    Unfit,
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
        Self::of_units(
            &lanes(|place| lane(units, place) & lane(keep, place)),
            Vectors::detect(),
        )
    }

    #[inline(never)]
    pub(crate) fn of_outline(outline: &Outline, tiles: &Tiles, file: &[u8]) -> Self {
        let mut units = [0; MAX_TILES];
        for (unit, &number) in units.iter_mut().zip(outline.wheel()) {
            *unit = tiles.unit(file, number);
        }
        Self::of_units(&units, Vectors::detect())
    }

    #[inline(always)]
    fn of_units(units: &[u16; MAX_TILES], vectors: Option<Vectors>) -> Self {
        let any_bits = units.iter().fold(0, |bits, unit| bits | unit);
        let method = match (vectors, any_bits) {
            (Some(vectors), ..0x80) => Method::OneByte(vectors),
            (Some(vectors), ..0x800) => Method::TwoBytes(vectors),
            _ if units.iter().any(|unit| (0xd800..0xe000).contains(unit)) => Method::Unfit,
            (Some(vectors), _) => Method::ThreeBytes(vectors),
            (None, _) => Method::Scalar,
        };
        Self {
            method,
            planes: Planes::new(units),
        }
    }

    /// The common cases of [`spell_utf8`](Self::spell_utf8), small enough to inline. The error
    /// hands the buffer back.
    #[inline(always)]
    pub(crate) fn quick_utf8<'b>(
        &self,
        nibbles: u64,
        len: usize,
        buffer: &'b mut TextBuffer<u8>,
    ) -> Result<&'b str, &'b mut TextBuffer<u8>> {
        let length = match self.method {
            Method::OneByte(vectors) => self.planes.one_byte(vectors, nibbles, len, buffer),
            Method::TwoBytes(vectors) if len <= 8 => {
                self.planes.two_bytes(vectors, nibbles, len, buffer)
            }
            _ => return Err(buffer),
        };
        // SAFETY: see the module's notes.
        Ok(unsafe { core::str::from_utf8_unchecked(buffer.first(length)) })
    }

    /// The error, which hands the buffer back, is for a wheel with a tile of several units.
    #[inline(always)]
    pub(crate) fn spell_utf8<'b>(
        &self,
        nibbles: u64,
        len: usize,
        buffer: &'b mut TextBuffer<u8>,
    ) -> Result<&'b str, &'b mut TextBuffer<u8>> {
        let by_vector = match self.method {
            Method::ThreeBytes(vectors) if len <= 5 => {
                self.planes.three_bytes(vectors, nibbles, len, buffer)
            }
            Method::Unfit => return Err(buffer),
            _ => None,
        };
        let length = by_vector.unwrap_or_else(|| self.planes.scalar_utf8(nibbles, len, buffer));
        // SAFETY: see the module's notes.
        Ok(unsafe { core::str::from_utf8_unchecked(buffer.first(length)) })
    }

    /// [`spell_utf8`](Self::spell_utf8) for UTF-16.
    #[inline(always)]
    pub(crate) fn spell_utf16<'b>(
        &self,
        nibbles: u64,
        len: usize,
        buffer: &'b mut TextBuffer<u16>,
    ) -> Result<&'b [u16], &'b mut TextBuffer<u16>> {
        match self.method {
            Method::OneByte(vectors) | Method::TwoBytes(vectors) | Method::ThreeBytes(vectors) => {
                self.planes.vector_utf16(vectors, nibbles, buffer);
            }
            Method::Scalar => self.planes.scalar_utf16(nibbles, len, buffer),
            Method::Unfit => return Err(buffer),
        }
        Ok(buffer.first(len))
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
                let table = LetterTable::of_units(&units, vectors);
                let quick = table.quick_utf8(nibbles, len, &mut narrow);
                let text = quick
                    .or_else(|buffer| table.spell_utf8(nibbles, len, buffer))
                    .ok()
                    .unwrap();
                assert_eq!(
                    text.as_bytes(),
                    String::from_utf16(&expected).unwrap().as_bytes()
                );
                assert_eq!(
                    table.spell_utf16(nibbles, len, &mut wide).ok().unwrap(),
                    expected
                );
            }
        }
    }

    #[test]
    fn planes_with_a_surrogate_are_never_used() {
        for surrogate in 0xd800..0xe000 {
            let mut units = [0x41; MAX_TILES];
            units[usize::from(surrogate) % MAX_TILES] = surrogate;
            for vectors in [Vectors::detect(), None] {
                assert!(matches!(
                    LetterTable::of_units(&units, vectors).method,
                    Method::Unfit
                ));
            }
        }
    }
}
