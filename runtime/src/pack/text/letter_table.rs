//! A level's letter lookup table.
//!
//! # Why the `unsafe` holds
//!
//! Text from [`Planes`] or from units becomes a `str` without a UTF-8 check. No byte of it comes from
//! the file as it is: all 16 places are encoded here, from units that are checked not to be surrogates.
//! Each way to spell is used only for the widths that it is made for, joins whole encodings, and gives
//! a length that falls between two of them, within what it wrote.
#![allow(unsafe_code)]

use super::{TextBuffer, alphabet::is_surrogate, clusters::Clusters, planes::Planes};
use crate::pack::{
    format::{MAX_TILES, Outline, TileIndices, Tiles},
    vector::{Bytes, Vectors},
};
use core::str;

#[derive(Clone, Copy)]
pub(crate) enum LetterTable<'a> {
    Planes(Planes),
    /// Tiles of one unit each, on a processor without vectors.
    Units([u16; MAX_TILES]),
    Clusters(Clusters<'a>, Option<Vectors>),
}

impl<'a> LetterTable<'a> {
    #[inline(never)]
    pub(crate) fn of(outline: &Outline, tiles: &Tiles, file: &'a [u8]) -> Self {
        let (mut units, vectors) = ([0; MAX_TILES], Vectors::detect());
        for (unit, &number) in units.iter_mut().zip(outline.wheel()) {
            *unit = tiles.unit(file, number);
        }
        Self::of_units(units, outline.tile_count, vectors).unwrap_or_else(|| {
            Self::Clusters(Clusters::new(&Tiles::texts(file), outline.wheel()), vectors)
        })
    }

    /// `None` if there is a surrogate among `units`.
    #[inline]
    fn of_units(units: [u16; MAX_TILES], count: u8, vectors: Option<Vectors>) -> Option<Self> {
        if units.into_iter().any(is_surrogate) {
            return None;
        }
        Some(vectors.map_or(Self::Units(units), |vectors| {
            let plane = |shift: u32| {
                vectors
                    .load(units.map(|unit| (unit >> shift) as u8))
                    .shuffle(Planes::places(vectors, count))
            };
            Self::Planes(Planes::new(plane(0), plane(8)))
        }))
    }

    #[inline]
    pub(crate) fn vectors(&self) -> Option<Vectors> {
        match self {
            Self::Planes(planes) => Some(planes.vectors()),
            Self::Units(_) => None,
            Self::Clusters(_, vectors) => *vectors,
        }
    }

    /// Spells the first `len` of `tiles`, which are places on the wheel.
    ///
    /// # Safety
    ///
    /// `len` must be from 1 to 16, and every place below 16.
    #[inline(always)]
    pub(crate) unsafe fn spell_utf8<'b>(
        &self,
        tiles: Bytes,
        len: usize,
        buffer: &'b mut TextBuffer<u8>,
    ) -> &'b str {
        let length = match self {
            Self::Planes(planes) => planes.spell_utf8(tiles, len, buffer),
            _ => self.spell_scalar_utf8(u128::from_le_bytes(tiles), len, buffer),
        };
        // SAFETY: see the module's notes.
        unsafe { str::from_utf8_unchecked(buffer.written(length)) }
    }

    /// [`spell_utf8`](Self::spell_utf8) for UTF-16.
    ///
    /// # Safety
    ///
    /// The same.
    #[inline(always)]
    pub(crate) unsafe fn spell_utf16<'b>(
        &self,
        tiles: Bytes,
        len: usize,
        buffer: &'b mut TextBuffer<u16>,
    ) -> &'b [u16] {
        let length = match self {
            Self::Planes(planes) => {
                planes.spell_utf16(tiles, buffer);
                len
            }
            _ => self.spell_scalar_utf16(u128::from_le_bytes(tiles), len, buffer),
        };
        // SAFETY: each arm gives no more units than it wrote.
        unsafe { buffer.written(length) }
    }

    /// The tiles come as a number, so that the callers' loops need not keep them in memory.
    #[cold]
    fn spell_scalar_utf8(&self, tiles: u128, len: usize, buffer: &mut TextBuffer<u8>) -> usize {
        match self {
            Self::Units(units) => places(tiles, len).fold(0, |length, place| {
                let (mut bytes, unit) = ([0; 4], lane(units, place));
                let width = char::from_u32(unit.into())
                    .map_or(0, |tile| tile.encode_utf8(&mut bytes).len());
                buffer.put(length, bytes);
                length + width
            }),
            Self::Clusters(clusters, _) => clusters.spell_utf8(places(tiles, len), buffer),
            Self::Planes(_) => 0,
        }
    }

    #[cold]
    fn spell_scalar_utf16(&self, tiles: u128, len: usize, buffer: &mut TextBuffer<u16>) -> usize {
        match self {
            Self::Units(units) => {
                buffer.append(0, places(tiles, len).map(|place| lane(units, place)))
            }
            Self::Clusters(clusters, _) => clusters.spell_utf16(places(tiles, len), buffer),
            Self::Planes(_) => 0,
        }
    }

    /// Whether text can be cut into tiles in only one way, so that [`Self::indices_of`] applies.
    #[inline]
    pub(crate) fn has_one_unit_per_tile(&self) -> bool {
        !matches!(self, Self::Clusters(..))
    }

    /// The tiles that spell `text`, unless it has a character that the wheel lacks, or too many.
    #[inline]
    pub(crate) fn indices_of(&self, mut text: impl Iterator<Item = u32>) -> Option<TileIndices> {
        text.try_fold(TileIndices::default(), |tiles, character| {
            let unit = character.try_into().ok()?;
            let place = match self {
                Self::Planes(planes) => planes.place_of(unit),
                Self::Units(units) => units.iter().position(|&other| other == unit),
                Self::Clusters(..) => None,
            };
            tiles.pushed(place? as u8)
        })
    }
}

#[inline]
fn places(tiles: u128, len: usize) -> impl Iterator<Item = usize> {
    tiles.to_le_bytes().into_iter().take(len).map(|place| usize::from(place) % MAX_TILES)
}

#[inline]
pub(super) fn lane<T: Copy + Default>(lanes: &[T; MAX_TILES], index: usize) -> T {
    lanes.get(index).copied().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::{string::String, vec::Vec};

    #[test]
    fn vector_and_scalar_paths_spell_what_std_does() {
        let has_vectors = cfg!(any(target_arch = "x86_64", target_arch = "aarch64"));
        assert_eq!(Vectors::detect().is_some(), has_vectors);
        let mut random = fastrand::Rng::with_seed(7);
        let (mut narrow, mut wide) = (TextBuffer::new(), TextBuffer::new());
        let ranges =
            [0..=0x7f, 0x80..=0x7ff, 0x800..=0xd7ff, 0xe000..=0xffff, 0x7e..=0x81, 0x7fe..=0x801];
        for _ in 0..20_000 {
            let scripts = [0, 1].map(|_| random.choice(&ranges).unwrap());
            let units = [0; MAX_TILES].map(|_| {
                let script = random.choice(scripts).unwrap();
                random.u16(script.clone())
            });
            let (tiles, len) = ([0; 16].map(|_| random.u8(..16)), random.usize(1..=MAX_TILES));
            let expected: Vec<u16> =
                tiles[..len].iter().map(|&place| units[usize::from(place)]).collect();
            for vectors in [Vectors::detect(), None] {
                let table = LetterTable::of_units(units, 16, vectors).unwrap();
                // SAFETY: both are drawn from the ranges that are allowed.
                let (utf8, utf16) = unsafe {
                    (
                        table.spell_utf8(tiles, len, &mut narrow),
                        table.spell_utf16(tiles, len, &mut wide),
                    )
                };
                assert_eq!(utf8.as_bytes(), String::from_utf16(&expected).unwrap().as_bytes());
                assert_eq!(utf16, expected);
                let found = table.indices_of(utf8.chars().map(u32::from)).unwrap();
                assert!(
                    found.indices().map(|place| units[usize::from(place)]).eq(expected.clone())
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
                assert!(LetterTable::of_units(units, 16, vectors).is_none());
            }
        }
    }
}
