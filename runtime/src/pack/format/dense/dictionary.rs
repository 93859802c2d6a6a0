//! The words that several levels share, as a trie that is searched where it lies.
//!
//! Edges are numbered breadth first, so a node's edges are neighbours, and the nodes come in the
//! order of the edges that lead to them. Three bits for each edge then give the whole shape.

use super::MAX_RANK_WIDTH;
use crate::cursor::Cursor;
use crate::pack::format::{
    BitSink,
    bits::{mask, peek, width_of},
};

/// Part of the format: the edges in one block of the index.
const BLOCK: usize = 32;
/// Part of the format, because searches count their loads: the bits that one load gives.
pub(super) const LOAD_BITS: u32 = 56;

/// An edge of the trie, for the writer.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// The tile that it adds. A node's edges are sorted by this.
    pub tile: u16,
    /// Whether it is its node's last.
    pub is_last: bool,
    /// Whether the node that it leads to has edges.
    pub has_children: bool,
    /// The rank of the word that it completes, if it does.
    pub rank: Option<u16>,
}

/// The trie.
#[derive(Clone, Copy)]
pub struct Dictionary<'a> {
    pub(super) is_empty: bool,
    pub(super) tile_width: u32,
    pub(super) rank_width: u32,
    /// For each block of edges, where the children of its first parent start, and the number of
    /// words before it.
    blocks: &'a [u8],
    number_width: u32,
    /// A bit for each edge: whether it is its node's last, has children, and completes a word.
    lasts: &'a [u8],
    parents: &'a [u8],
    words: &'a [u8],
    tiles: &'a [u8],
    ranks: &'a [u8],
}

impl<'a> Dictionary<'a> {
    /// Writes the section.
    pub fn write(sink: &mut dyn BitSink, edges: &[Edge], rank_width: u8) {
        let tile_width =
            width_of(edges.iter().fold(1, |widest, edge| edge.tile.max(widest)).into());
        let number_width = width_of(edges.len() as u64);
        sink.put_varint(edges.len() as u64);
        sink.put_bytes(&[tile_width as u8, rank_width]);
        let mut node_starts =
            (1u64..).zip(edges).filter(|(_, edge)| edge.is_last).map(|(next, _)| next);
        let (mut children, mut word_count) = (node_starts.next(), 0);
        for block in edges.chunks(BLOCK) {
            sink.put(children.unwrap_or(0), number_width);
            sink.put(word_count, number_width);
            block
                .iter()
                .filter(|edge| edge.has_children)
                .for_each(|_| children = node_starts.next());
            word_count += block.iter().filter(|edge| edge.rank.is_some()).count() as u64;
        }
        sink.align();
        let mut put_list = |field: fn(&Edge) -> Option<u16>, width| {
            edges.iter().filter_map(field).for_each(|value| sink.put(value.into(), width));
            sink.align();
        };
        put_list(|edge| Some(edge.is_last.into()), 1);
        put_list(|edge| Some(edge.has_children.into()), 1);
        put_list(|edge| Some(edge.rank.is_some().into()), 1);
        put_list(|edge| Some(edge.tile), tile_width);
        put_list(|edge| edge.rank, rank_width.into());
    }

    /// Reads the section, which 8 more bytes must follow.
    pub fn from_bytes(bytes: &'a [u8]) -> Option<Self> {
        let mut cursor = Cursor(bytes);
        let edge_count = u64::from(u32::try_from(cursor.varint()?).ok()?);
        let tile_width = cursor.byte().filter(|width| (1..=16).contains(width))?.into();
        let rank_width = cursor.byte().filter(|&width| width <= MAX_RANK_WIDTH)?.into();
        let number_width = width_of(edge_count);
        let mut list = |count: u64, width: u32| {
            let rest = cursor.0;
            cursor.take((count * u64::from(width)).div_ceil(8)).map(|_| rest)
        };
        Some(Self {
            is_empty: edge_count == 0,
            tile_width,
            rank_width,
            number_width,
            blocks: list(edge_count.div_ceil(BLOCK as u64), 2 * number_width)?,
            lasts: list(edge_count, 1)?,
            parents: list(edge_count, 1)?,
            words: list(edge_count, 1)?,
            tiles: list(edge_count, tile_width)?,
            ranks: cursor.0,
        })
    }

    /// If `edge` is in `set`: its block's number in `column`, and how many of the block's edges
    /// before it are in `set` too.
    #[inline(always)]
    fn locate(&self, set: &[u8], column: u32, edge: u32) -> Option<(u32, u32)> {
        const SIZE: u32 = BLOCK as u32;
        let up_to_edge =
            (peek(set, (edge / SIZE * SIZE).into()) as u32) << (SIZE - 1 - edge % SIZE);
        (up_to_edge >> (SIZE - 1) == 1).then(|| {
            let at = u64::from(edge / SIZE * 2 + column) * u64::from(self.number_width);
            (
                (peek(self.blocks, at) & mask(self.number_width)) as u32,
                (up_to_edge << 1).count_ones(),
            )
        })
    }

    /// The rank of the word that `edge` completes, if it does.
    #[inline(always)]
    pub(super) fn rank(&self, edge: u32) -> Option<u16> {
        let (words_before, in_block) = self.locate(self.words, 1, edge)?;
        let at = (u64::from(words_before) + u64::from(in_block)) * u64::from(self.rank_width);
        Some((peek(self.ranks, at) & mask(self.rank_width)) as u16)
    }

    /// The first edge of the node that `edge` leads to, if that has edges.
    #[inline(always)]
    pub(super) fn children(&self, edge: u32, loads_left: &mut u32) -> Option<u32> {
        let (first, mut nodes_to_skip) = self.locate(self.parents, 0, edge)?;
        let mut at = first.checked_sub(1)?;
        loop {
            *loads_left = loads_left.checked_sub(1)?;
            match select(peek(self.lasts, at.into()) & mask(LOAD_BITS), nodes_to_skip) {
                Ok(bit) => return Some(at.wrapping_add(bit + 1)),
                Err(nodes) => {
                    (at, nodes_to_skip) = (at.wrapping_add(LOAD_BITS), nodes_to_skip - nodes)
                }
            }
        }
    }

    /// The tiles of the edges from `edge` on, and how many are left in its node (65 for more).
    #[inline(always)]
    pub(super) fn edges_from(&self, edge: u32) -> (u64, u32) {
        let tiles = peek(self.tiles, u64::from(edge) * u64::from(self.tile_width));
        (tiles, peek(self.lasts, edge.into()).trailing_zeros() + 1)
    }
}

/// The position of the set bit that has `index` set bits below it, or else the number of set bits.
#[inline(always)]
fn select(bits: u64, index: u32) -> Result<u32, u32> {
    const ONES: u64 = 0x0101_0101_0101_0101;
    let pairs = bits - (bits >> 1 & (0x55 * ONES));
    let fours = (pairs & (0x33 * ONES)) + (pairs >> 2 & (0x33 * ONES));
    // Byte `n` counts the set bits of bytes 0 to `n`.
    let running = ((fours + (fours >> 4)) & (0x0f * ONES)).wrapping_mul(ONES);
    let total = (running >> 56) as u32;
    if index >= total {
        return Err(total);
    }
    let beyond = (running + u64::from(127 - index) * ONES) & (0x80 * ONES);
    let shift = beyond.trailing_zeros() & 56;
    let in_byte = index - (running << 8 >> shift & 0xff) as u32;
    let positions = BIT_POSITIONS.get((bits >> shift & 0xff) as usize).copied().unwrap_or(0);
    Ok(shift + (positions.wrapping_shr(4 * in_byte) & 7))
}

/// The positions of each byte's set bits, a nibble each.
#[expect(clippy::indexing_slicing, reason = "runs at compile time")]
static BIT_POSITIONS: [u32; 256] = {
    let (mut table, mut byte) = ([0; 256], 1usize);
    while byte < 256 {
        table[byte] = table[byte & (byte - 1)] << 4 | byte.trailing_zeros();
        byte += 1;
    }
    table
};
