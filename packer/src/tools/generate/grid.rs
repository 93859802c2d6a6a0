//! Lays words into a crossword in which no two touch except where they cross.

use super::{curve::WHEEL_SIZES, random::Random};
use levelpack_runtime::{
    Direction, Role,
    pack_format::{Entry, MAX_TILES, TileIndices},
};

/// The first word starts here, which leaves room on every side for the largest grid and a word
/// that is tried beyond it.
const MIDDLE: usize = 2 * *WHEEL_SIZES.end();
const STRIDE: usize = 2 * MIDDLE;
const ACROSS: usize = 1;
const DOWN: usize = STRIDE;
/// A crossing is worth this many cells of the bounding box.
const CROSSING_VALUE: i32 = 24;

/// A cell is 0, or holds a wheel index and a flag for each direction in which a word covers it.
fn flag(step: usize) -> u8 {
    if step == ACROSS { 0x10 } else { 0x20 }
}

#[derive(Clone, Copy)]
struct Placed {
    tiles: TileIndices,
    start: usize,
    step: usize,
}

impl Placed {
    fn cells(self) -> impl Iterator<Item = (usize, u8)> {
        self.tiles.indices().enumerate().map(move |(n, tile)| (self.start + n * self.step, tile))
    }
}

/// A tile that a word running along `step` might still cross.
struct Opening {
    at: usize,
    step: usize,
    tile: u8,
}

/// Whether a word running along `step` could put a tile here without touching another.
fn is_free(cells: &[u8], at: usize, step: usize) -> bool {
    let aside = ACROSS + DOWN - step;
    cells[at] | cells[at - aside] | cells[at + aside] == 0
}

/// The first and last columns and rows in use.
#[derive(Clone, Copy)]
struct Bounds([usize; 4]);

impl Bounds {
    fn with(self, word: Placed) -> Self {
        let (first, last) = (word.start, word.start + (word.tiles.len() - 1) * word.step);
        let [left, top, right, bottom] = self.0;
        Self([
            left.min(first % STRIDE),
            top.min(first / STRIDE),
            right.max(last % STRIDE),
            bottom.max(last / STRIDE),
        ])
    }

    fn size(self) -> (usize, usize) {
        let [left, top, right, bottom] = self.0;
        (right + 1 - left, bottom + 1 - top)
    }

    /// The area, and more for a long and thin shape, whose cells a screen must draw small.
    fn bulk(self) -> i32 {
        let (width, height) = self.size();
        (width * height + width.max(height).pow(2) / 2) as i32
    }
}

/// Whether one word is the other with one more tile at its end, as a plural often is.
pub(super) fn are_twins(a: TileIndices, b: TileIndices) -> bool {
    a.len().abs_diff(b.len()) == 1 && a.indices().zip(b.indices()).all(|(a, b)| a == b)
}

pub(super) struct Grid {
    cells: [u8; STRIDE * STRIDE],
    words: Vec<Placed>,
    openings: Vec<Opening>,
    bounds: Bounds,
    crossings: i32,
    longest_side: usize,
}

impl Grid {
    /// A grid of one word, which may grow to `longest_side` cells each way.
    pub(super) fn new(first: TileIndices, is_across: bool, longest_side: usize) -> Self {
        let mut grid = Self {
            cells: [0; STRIDE * STRIDE],
            words: Vec::with_capacity(16),
            openings: Vec::with_capacity(64),
            bounds: Bounds([MIDDLE; 4]),
            crossings: 0,
            longest_side,
        };
        grid.put(Placed {
            tiles: first,
            start: MIDDLE * STRIDE + MIDDLE,
            step: if is_across { ACROSS } else { DOWN },
        });
        grid
    }

    /// Lays a word where it crosses the most and needs the least new room, if it fits anywhere.
    pub(super) fn add(&mut self, tiles: TileIndices, random: &mut Random) -> bool {
        let mut best: Option<(i32, Placed)> = None;
        // For each tile, a bit for each position at which the word has it.
        let mut positions = [0u16; MAX_TILES];
        for (position, tile) in tiles.indices().enumerate() {
            positions[usize::from(tile)] |= 1 << position;
        }
        for &Opening { at, step, tile } in &self.openings {
            let mut left = positions[usize::from(tile)];
            while left != 0 {
                let start = at - left.trailing_zeros() as usize * step;
                left &= left - 1;
                let word = Placed { tiles, start, step };
                let Some(value) = self.value_of(word) else {
                    continue;
                };
                let value = value + random.below(12) as i32;
                if best.is_none_or(|(most, _)| value > most) {
                    best = Some((value, word));
                }
            }
        }
        best.map(|(_, word)| self.put(word)).is_some()
    }

    fn value_of(&self, word: Placed) -> Option<i32> {
        let is_empty = |at: usize| self.cells[at] == 0;
        if !is_empty(word.start - word.step) || !is_empty(word.start + word.tiles.len() * word.step)
        {
            return None;
        }
        let aside = ACROSS + DOWN - word.step;
        let mut crossings = 0;
        for (at, tile) in word.cells() {
            match self.cells[at] {
                0 if is_free(&self.cells, at, word.step) => {}
                cell if cell == tile | flag(aside) => crossings += 1,
                _ => return None,
            }
        }
        let bounds = self.bounds.with(word);
        let (width, height) = bounds.size();
        (width.max(height) <= self.longest_side).then(|| CROSSING_VALUE * crossings - bounds.bulk())
    }

    fn put(&mut self, word: Placed) {
        for (at, tile) in word.cells() {
            self.crossings += i32::from(self.cells[at] != 0);
            self.cells[at] |= tile | flag(word.step);
        }
        self.bounds = self.bounds.with(word);
        self.words.push(word);
        let step = ACROSS + DOWN - word.step;
        self.openings.extend(word.cells().map(|(at, tile)| Opening { at, step, tile }));
        self.openings.retain(|&Opening { at, step, .. }| {
            self.cells[at] & flag(step) == 0
                && (is_free(&self.cells, at - step, step) || is_free(&self.cells, at + step, step))
        });
    }

    pub(super) fn has_twin_of(&self, tiles: TileIndices) -> bool {
        self.words.iter().any(|word| are_twins(word.tiles, tiles))
    }

    pub(super) fn word_count(&self) -> usize {
        self.words.len()
    }

    /// Higher for a grid that is small and closely knit.
    pub(super) fn compactness(&self) -> i32 {
        CROSSING_VALUE * self.crossings - self.bounds.bulk()
    }

    pub(super) fn size(&self) -> (usize, usize) {
        self.bounds.size()
    }

    /// The words in the order in which they were laid.
    pub(super) fn entries(&self) -> impl Iterator<Item = Entry> {
        let [left, top, ..] = self.bounds.0;
        self.words.iter().map(move |word| {
            let direction = match word.step {
                ACROSS => Direction::Horizontal,
                _ => Direction::Vertical,
            };
            let (x, y) = (word.start % STRIDE - left, word.start / STRIDE - top);
            Entry::new(word.tiles, direction, (x as u8, y as u8), Role::Answer)
        })
    }
}
