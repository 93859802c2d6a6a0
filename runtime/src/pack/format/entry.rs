//! A level as numbers, which is what every codec stores and gives back.

use super::{
    Direction, MAX_TILES, Role,
    bits::{cold_path, load},
};

/// A word's tiles, as 4-bit indices into the wheel. Of equal tiles, the first is used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
// Padding would double an `Entry`, and those are most of the packer's memory.
#[repr(C, packed)]
pub struct TileIndices {
    /// The first tile is in the lowest 4 bits. Bits past the last tile are 0.
    nibbles: u64,
    len: u8,
}

impl TileIndices {
    /// The first `len` nibbles of `nibbles`. A length outside 1 to 16 wraps into that range.
    #[inline]
    pub fn new(nibbles: u64, len: u32) -> Self {
        let last = len.wrapping_sub(1) % MAX_TILES as u32;
        Self { nibbles: nibbles & !(!0xf << (4 * last)), len: last as u8 + 1 }
    }

    /// The `len` nibbles from the one at `first`, in a run of two to a byte that goes on for 8 bytes more.
    #[inline]
    pub(crate) fn in_run(run: &[u8], first: usize, len: u8) -> Self {
        let shift = first % 2 * 4;
        let mut nibbles = load(run, first / 2) >> shift;
        // A load that starts in the middle of a byte has only 15 nibbles.
        if usize::from(len) >= MAX_TILES {
            cold_path();
            nibbles |= load(run, first.div_ceil(2)) << shift;
        }
        Self::new(nibbles, len.into())
    }

    /// These with one more tile, unless it is full.
    #[inline]
    pub fn pushed(self, index: u8) -> Option<Self> {
        let nibble = u64::from(index & 0xf).checked_shl(4 * u32::from(self.len))?;
        Some(Self { nibbles: self.nibbles | nibble, len: self.len + 1 })
    }

    /// The indices, the first in the lowest 4 bits.
    #[inline]
    pub fn nibbles(self) -> u64 {
        self.nibbles
    }

    /// From a byte for each index, of which the first `len` count.
    #[inline]
    pub(crate) fn packed(indices: [u8; MAX_TILES], len: usize) -> Self {
        let pack = |mut bits: u64| {
            bits = (bits | bits >> 4) & 0x00ff_00ff_00ff_00ff;
            bits = (bits | bits >> 8) & 0x0000_ffff_0000_ffff;
            (bits | bits >> 16) & 0xffff_ffff
        };
        let indices = u128::from_le_bytes(indices);
        Self::new(pack(indices as u64) | pack((indices >> 64) as u64) << 32, len as u32)
    }

    /// A byte for each index, and 0 past the last.
    #[inline]
    pub(crate) fn unpacked(self) -> [u8; MAX_TILES] {
        let unpack = |mut bits: u64| {
            bits = (bits | bits << 16) & 0x0000_ffff_0000_ffff;
            bits = (bits | bits << 8) & 0x00ff_00ff_00ff_00ff;
            u128::from((bits | bits << 4) & 0x0f0f_0f0f_0f0f_0f0f)
        };
        (unpack(self.nibbles & 0xffff_ffff) | unpack(self.nibbles >> 32) << 64).to_le_bytes()
    }

    /// The number of tiles.
    #[inline]
    pub fn len(self) -> usize {
        self.len.into()
    }

    /// Whether there is no tile yet.
    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    /// The wheel index of the tile at `position`.
    #[inline]
    pub fn at(self, position: usize) -> u8 {
        (self.nibbles >> (position % MAX_TILES * 4) & 0xf) as u8
    }

    /// Whether one of its tiles has this wheel index.
    #[inline]
    pub fn has(self, index: u8) -> bool {
        self.indices().any(|other| other == index)
    }

    /// The wheel index of each tile.
    #[inline]
    pub fn indices(self) -> impl ExactSizeIterator<Item = u8> + DoubleEndedIterator + Clone {
        (0..self.len()).map(move |position| self.at(position))
    }
}

/// One word of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Entry {
    /// Its tiles.
    pub tiles: TileIndices,
    /// The direction in the low 2 bits, then the role.
    pub(crate) kind: u8,
    /// The first tile's column; 0 if the word is not placed.
    pub x: u8,
    /// The first tile's row; 0 if the word is not placed.
    pub y: u8,
}

impl Entry {
    const BONUS: u8 = 4;
    /// The greater of the two kinds that answers in the grid have.
    pub(crate) const VERTICAL_ANSWER: u8 = Direction::Vertical as u8;
    pub(crate) const UNPLACED_BONUS: u8 = Direction::None as u8 | Self::BONUS;

    /// A word at `(x, y)`, which is ignored for `Direction::None`.
    #[inline]
    pub fn new(tiles: TileIndices, direction: Direction, (x, y): (u8, u8), role: Role) -> Self {
        let (x, y) = if direction == Direction::None { (0, 0) } else { (x, y) };
        let kind = direction as u8 | (role as u8 * Self::BONUS);
        Self { tiles, kind, x, y }
    }

    /// How it lies in the grid.
    #[inline]
    pub fn direction(&self) -> Direction {
        match self.kind & 3 {
            0 => Direction::Horizontal,
            1 => Direction::Vertical,
            _ => Direction::None,
        }
    }

    /// Whether the player must find it.
    #[inline]
    pub fn role(&self) -> Role {
        if self.kind & Self::BONUS == 0 { Role::Answer } else { Role::Bonus }
    }

    /// Whether it is a bonus word outside the grid. The others are a level's main words.
    #[inline]
    pub fn is_unplaced_bonus(&self) -> bool {
        self.kind == Self::UNPLACED_BONUS
    }

    /// The wheel index of its tile in a cell, if it covers that cell.
    #[inline]
    pub fn index_at(&self, x: u8, y: u8) -> Option<u8> {
        let step = match self.direction() {
            Direction::Horizontal if y == self.y => x.checked_sub(self.x)?,
            Direction::Vertical if x == self.x => y.checked_sub(self.y)?,
            _ => return None,
        };
        self.tiles.indices().nth(step.into())
    }

    /// The column, row and wheel index of each cell that it covers.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = (usize, usize, u8)> + Clone + use<> {
        let (x, y) = (usize::from(self.x), usize::from(self.y));
        let (right, down, count) = match self.direction() {
            Direction::Horizontal => (1, 0, MAX_TILES),
            Direction::Vertical => (0, 1, MAX_TILES),
            Direction::None => (0, 0, 0),
        };
        let tiles = self.tiles.indices().enumerate().take(count);
        tiles.map(move |(step, index)| (x + right * step, y + down * step, index))
    }
}

/// A level without its words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Outline {
    /// The wheel, as numbers in the pack's [`Tiles`](super::Tiles). Unused places are 0.
    pub tiles: [u16; MAX_TILES],
    /// The number of tiles on the wheel.
    pub tile_count: u8,
    /// The grid's columns.
    pub width: u8,
    /// The grid's rows.
    pub height: u8,
}

impl Outline {
    /// The used part of `tiles`.
    #[inline]
    pub fn wheel(&self) -> &[u16] {
        let used = self.tiles.get(..self.tile_count.into());
        used.unwrap_or(&self.tiles)
    }
}
