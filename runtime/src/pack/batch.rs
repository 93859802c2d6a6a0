//! Up to 32 words of a level, unpacked so that taking each is a few loads.
//!
//! # Why the `unsafe` holds
//!
//! The arrays start uninitialised, since clearing them would take as long as filling them. Every way to
//! fill a batch sets `count` last. By then each column has a lane for each word, with directions and
//! roles only as their numbers, and `tiles` has every word's tiles and 16 bytes more.
#![allow(unsafe_code)]

use super::{
    columns::{Columns, WORDS_PER_STEP, joined},
    format::{
        Direction, MAX_TILES, Role,
        nibble::{Position, Record},
    },
    text::put,
    vector::{Bytes, Vectors},
};
use core::mem::{MaybeUninit, transmute};

/// The tiles are unpacked in steps of this many bytes. Unpacking too many costs less than a
/// mispredicted branch.
const STEP: usize = 80;
/// For a first tile in the middle of a byte, all words, and a vector past the last one's start.
const TILES: usize = (1 + WORDS_PER_STEP * MAX_TILES + 16).next_multiple_of(2 * STEP);

/// One word.
#[derive(Clone, Copy)]
pub(crate) struct Unpacked {
    /// Each tile's place on the wheel. The lanes past the last tile are below 16 too.
    pub(super) tiles: Bytes,
    /// From 1 to 16.
    pub(crate) len: usize,
    pub(crate) direction: Direction,
    pub(crate) role: Role,
    pub(crate) x: u8,
    pub(crate) y: u8,
}

impl Unpacked {
    /// Every place of a wheel in order.
    #[inline]
    pub(super) fn wheel(tile_count: u8) -> Self {
        let tiles = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
        let len = usize::from(tile_count).clamp(1, MAX_TILES);
        Self { tiles, len, direction: Direction::None, role: Role::Bonus, x: 0, y: 0 }
    }
}

#[derive(Clone)]
pub(super) struct Batch {
    count: usize,
    /// The next word, and where in `tiles` it starts.
    next: usize,
    next_tile: usize,
    /// The tile counts, directions, roles, x and y.
    columns: [[MaybeUninit<u8>; WORDS_PER_STEP]; 5],
    tiles: [MaybeUninit<u8>; TILES],
}

impl Batch {
    #[inline]
    pub(super) fn new() -> Self {
        let columns = [const { [MaybeUninit::uninit(); WORDS_PER_STEP] }; 5];
        Self {
            count: 0,
            next: 0,
            next_tile: 0,
            columns,
            tiles: [const { MaybeUninit::uninit() }; TILES],
        }
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        (self.next, self.count) = (0, 0);
    }

    pub(super) fn truncate(&mut self, count: usize) {
        self.count = self.count.min(count);
    }

    /// How many words `next` has given.
    #[inline]
    pub(super) fn taken(&self) -> usize {
        self.next
    }

    #[inline]
    pub(super) fn is_used_up(&self) -> bool {
        self.next >= self.count
    }

    #[inline(always)]
    pub(super) fn next(&mut self) -> Option<Unpacked> {
        if self.is_used_up() {
            return None;
        }
        // SAFETY: see the module's notes.
        let word = unsafe {
            let lane = |column: &[MaybeUninit<u8>]| column.get_unchecked(self.next).assume_init();
            let [tile_counts, directions, roles, xs, ys] = &self.columns;
            Unpacked {
                tiles: self.tiles.as_ptr().add(self.next_tile).cast::<Bytes>().read(),
                len: lane(tile_counts).into(),
                direction: transmute::<u8, Direction>(lane(directions)),
                role: transmute::<u8, Role>(lane(roles)),
                x: lane(xs),
                y: lane(ys),
            }
        };
        (self.next, self.next_tile) = (self.next + 1, self.next_tile + word.len);
        Some(word)
    }

    /// Takes the words from `at` on, of the record that `bytes` starts with, and moves `at` past them.
    #[inline(never)]
    pub(super) fn fill(
        &mut self,
        vectors: Option<Vectors>,
        record: &Record,
        bytes: &[u8],
        at: &mut Position,
    ) {
        let count = record.head().word_count.saturating_sub(at.word).min(WORDS_PER_STEP);
        if vectors.and_then(|vectors| self.fill_by_vector(vectors, record, bytes, at)).is_none() {
            self.fill_by_word(record, bytes, at, count);
        }
        (self.next, self.count) = (0, count);
    }

    /// Words of one tile, which stand for those that a damaged level lacks.
    pub(super) fn fill_with_blanks(&mut self) {
        let lanes = [1, Direction::None as u8, Role::Bonus as u8, 0, 0];
        self.columns = lanes.map(|lane| [MaybeUninit::new(lane); WORDS_PER_STEP]);
        put(&mut self.tiles, 0, [0; WORDS_PER_STEP + 16]);
        (self.next, self.next_tile, self.count) = (0, 0, WORDS_PER_STEP);
    }

    /// `None` if the file ends too soon for whole vectors.
    #[inline]
    fn fill_by_vector(
        &mut self,
        vectors: Vectors,
        record: &Record,
        bytes: &[u8],
        at: &mut Position,
    ) -> Option<()> {
        let step = Columns::new(vectors, record, bytes)?.step(at.word);
        let columns = [
            joined(step.tile_counts),
            joined(step.directions),
            joined(step.roles),
            joined(step.xs),
            joined(step.ys),
        ];
        // SAFETY: `MaybeUninit<u8>` has the layout of `u8`.
        self.columns = unsafe {
            transmute::<[[u8; WORDS_PER_STEP]; 5], [[MaybeUninit<u8>; WORDS_PER_STEP]; 5]>(columns)
        };
        let tile_count = step.tile_counts[0].add(step.tile_counts[1]).sum();
        let (mut packed, mut unpacked) = (bytes.get(record.tiles_at() + at.tile / 2..)?, 0);
        while unpacked < 1 + tile_count + 16 {
            let (step, rest) = packed.split_first_chunk::<STEP>()?;
            let room = self.tiles.get_mut(unpacked..)?.first_chunk_mut::<{ 2 * STEP }>()?;
            for index in 0..STEP / 16 {
                let tiles = vectors.load(*step.get(16 * index..)?.first_chunk()?).nibbles();
                put(room, 32 * index, joined(tiles));
            }
            (packed, unpacked) = (rest, unpacked + 2 * STEP);
        }
        self.next_tile = at.tile % 2;
        (at.word, at.tile) = (at.word + WORDS_PER_STEP, at.tile + tile_count);
        Some(())
    }

    #[inline(never)]
    fn fill_by_word(&mut self, record: &Record, bytes: &[u8], at: &mut Position, count: usize) {
        let mut end = 0;
        for index in 0..count {
            let word = record.word(bytes, at);
            let lanes =
                [word.tiles.len() as u8, word.direction() as u8, word.role() as u8, word.x, word.y];
            for (column, lane) in self.columns.iter_mut().zip(lanes) {
                put(column, index, [lane]);
            }
            put(&mut self.tiles, end, word.tiles.unpacked());
            end += word.tiles.len();
        }
        self.next_tile = 0;
    }
}
