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
    clusters::Clusters,
    planes::{Planes, lane, lanes},
    vector::Vectors,
};
use crate::pack::format::{MAX_TILES, Outline, Tiles};

/// The widest tile, and whether the processor has a byte shuffle.
#[derive(Clone, Copy)]
enum Method {
    OneByte(Vectors),
    TwoBytes(Vectors),
    ThreeBytes(Vectors),
    Scalar,
}

#[derive(Clone, Copy)]
pub(crate) struct LetterTable<'a> {
    method: Method,
    /// All zeros if there are `clusters`.
    planes: Planes,
    clusters: Option<Clusters<'a>>,
}

impl<'a> LetterTable<'a> {
    #[inline(always)]
    pub(crate) fn new(outline: &Outline, tiles: &Tiles, file: &'a [u8]) -> Self {
        let table = tiles.units(file);
        let mut units = [0; MAX_TILES];
        for (place, (unit, &number)) in units.iter_mut().zip(&outline.tiles).enumerate() {
            if place == Outline::COMMON_TILES && outline.wheel().len() <= place {
                break;
            }
            let at = 2 * usize::from(number);
            let pair = table.get(at..at + 2).and_then(|pair| pair.try_into().ok());
            *unit = pair.map_or(Tiles::NO_UNIT, u16::from_le_bytes);
        }
        let used = i16::from(outline.tile_count);
        let units =
            lanes(|place| lane(&units, place) & u16::from((place as i16) < used).wrapping_neg());
        Self::from_units(&units, Vectors::detect()).unwrap_or_else(|| Self {
            method: Method::Scalar,
            planes: Planes::new(&[0; MAX_TILES]),
            clusters: Some(Clusters {
                texts: Tiles::texts(file),
                tiles: outline.tiles,
            }),
        })
    }

    /// `None` if there is a surrogate among `units`.
    #[inline(always)]
    fn from_units(units: &[u16; MAX_TILES], vectors: Option<Vectors>) -> Option<Self> {
        let any_bits = units.iter().fold(0, |bits, unit| bits | unit);
        if any_bits >= Tiles::NO_UNIT && units.iter().any(|unit| (0xd800..0xe000).contains(unit)) {
            return None;
        }
        let method = match (vectors, any_bits) {
            (Some(vectors), ..0x80) => Method::OneByte(vectors),
            (Some(vectors), ..0x800) => Method::TwoBytes(vectors),
            (Some(vectors), _) => Method::ThreeBytes(vectors),
            (None, _) => Method::Scalar,
        };
        Some(Self {
            method,
            planes: Planes::new(units),
            clusters: None,
        })
    }

    #[inline(always)]
    pub(crate) fn spell_utf8<'b>(
        &self,
        nibbles: u64,
        len: usize,
        buffer: &'b mut TextBuffer<u8>,
    ) -> &'b str {
        let length = match self.method {
            Method::OneByte(vectors) => self.planes.one_byte(vectors, nibbles, len, buffer),
            Method::TwoBytes(vectors) if len <= 8 => {
                self.planes.two_bytes(vectors, nibbles, len, buffer)
            }
            _ => return self.spell_rarer_utf8(nibbles, len, buffer),
        };
        // SAFETY: see the module's notes.
        unsafe { core::str::from_utf8_unchecked(buffer.first(length)) }
    }

    #[inline(never)]
    fn spell_rarer_utf8<'b>(
        &self,
        nibbles: u64,
        len: usize,
        buffer: &'b mut TextBuffer<u8>,
    ) -> &'b str {
        let by_vector = match (self.method, &self.clusters) {
            (Method::ThreeBytes(vectors), _) if len <= 5 => {
                self.planes.three_bytes(vectors, nibbles, len, buffer)
            }
            (_, Some(clusters)) => return clusters.spell_utf8(nibbles, len, buffer),
            _ => None,
        };
        let length = by_vector.unwrap_or_else(|| self.planes.scalar_utf8(nibbles, len, buffer));
        // SAFETY: see the module's notes.
        unsafe { core::str::from_utf8_unchecked(buffer.first(length)) }
    }

    #[inline(always)]
    pub(crate) fn spell_utf16<'b>(
        &self,
        nibbles: u64,
        len: usize,
        buffer: &'b mut TextBuffer<u16>,
    ) -> &'b [u16] {
        match (self.method, &self.clusters) {
            (
                Method::OneByte(vectors) | Method::TwoBytes(vectors) | Method::ThreeBytes(vectors),
                _,
            ) => {
                self.planes.vector_utf16(vectors, nibbles, buffer);
            }
            (Method::Scalar, Some(clusters)) => return clusters.spell_utf16(nibbles, len, buffer),
            (Method::Scalar, None) => self.planes.scalar_utf16(nibbles, len, buffer),
        }
        buffer.first(len)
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
                let table = LetterTable::from_units(&units, vectors).unwrap();
                let text = table.spell_utf8(nibbles, len, &mut narrow);
                assert_eq!(
                    text.as_bytes(),
                    String::from_utf16(&expected).unwrap().as_bytes()
                );
                assert_eq!(table.spell_utf16(nibbles, len, &mut wide), expected);
            }
        }
    }

    #[test]
    fn a_surrogate_never_reaches_the_planes() {
        for surrogate in 0xd800..0xe000 {
            let mut units = [0x41; MAX_TILES];
            units[usize::from(surrogate) % MAX_TILES] = surrogate;
            assert!(LetterTable::from_units(&units, Vectors::detect()).is_none());
        }
    }
}
