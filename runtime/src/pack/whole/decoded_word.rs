//! A word in a [`LevelBuffer`](super::LevelBuffer).
//!
//! # Why the `unsafe` holds
//!
//! Only the buffer makes these, and it cuts its text between whole characters.
#![allow(unsafe_code)]

use crate::{Direction, Role};

/// One word of a [`LevelBuffer`](crate::LevelBuffer).
#[derive(Clone, Copy, Debug)]
pub struct DecodedWord<'b, Unit = u8> {
    /// Whole characters.
    pub(super) text: &'b [Unit],
    /// The bytes that have its nibbles.
    pub(super) tiles: &'b [u8],
    pub(super) starts_in_high_nibble: bool,
    pub(super) tile_count: usize,
    pub(super) index: usize,
    pub(super) direction: Direction,
    pub(super) role: Role,
    pub(super) x: u8,
    pub(super) y: u8,
}

impl<'b> DecodedWord<'b, u8> {
    /// The word's tiles joined.
    #[inline]
    pub fn text(&self) -> &'b str {
        // SAFETY: the buffer gives a word whole characters of UTF-8.
        unsafe { core::str::from_utf8_unchecked(self.text) }
    }
}

impl<'b> DecodedWord<'b, u16> {
    /// The word's tiles joined.
    #[inline]
    pub fn text_utf16(&self) -> &'b [u16] {
        self.text
    }
}

impl<'b, Unit> DecodedWord<'b, Unit> {
    /// Each tile's place on the wheel. Of equal tiles, it is always the first.
    #[inline]
    pub fn tile_indices(&self) -> impl ExactSizeIterator<Item = u8> + use<'b, Unit> {
        let (tiles, first) = (self.tiles, usize::from(self.starts_in_high_nibble));
        (first..first + self.tile_count)
            .map(move |at| tiles.get(at / 2).map_or(0, |pair| pair >> (at % 2 * 4) & 0xf))
    }

    /// The number of tiles, which is the number of cells it takes.
    #[inline]
    pub fn tile_count(&self) -> usize {
        self.tile_count
    }

    /// How it lies in the grid.
    #[inline]
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// The first tile's column, from 0. It is 0 for a word outside the grid.
    #[inline]
    pub fn x(&self) -> u8 {
        self.x
    }

    /// The first tile's row, from 0 at the top. It is 0 for a word outside the grid.
    #[inline]
    pub fn y(&self) -> u8 {
        self.y
    }

    /// Whether the player must find it.
    #[inline]
    pub fn role(&self) -> Role {
        self.role
    }

    /// Its place among the level's words, from 0.
    #[inline]
    pub fn index(&self) -> usize {
        self.index
    }
}
