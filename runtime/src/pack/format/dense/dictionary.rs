//! The words that several levels share, as a trie that is searched where it lies.
//!
//! Edges are numbered breadth first, so a node's edges are neighbours, and the nodes come in the
//! order of the edges that lead to them. Three bits for each edge then give the whole shape.

use super::{Letters, MAX_DICTIONARY_TILES, MAX_RANK_WIDTH};
use crate::pack::format::{
    BitSink, Cursor, MAX_TILES, Spelling,
    bits::{mask, peek, width_of},
};

const BLOCK: usize = 32;
/// The bits that one load is sure to give.
const LOAD_BITS: u32 = 56;
/// Bounds a search of damaged bytes. A real wheel needs a few hundred.
const MAX_STEPS: u32 = 1 << 15;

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
    is_empty: bool,
    tile_width: u32,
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
        let tile_width = width_of(
            edges
                .iter()
                .fold(1, |widest, edge| edge.tile.max(widest))
                .into(),
        );
        let number_width = width_of(edges.len() as u64);
        sink.put_varint(edges.len() as u64);
        sink.put_bytes(&[tile_width as u8, rank_width]);
        let mut node_starts = (1u64..)
            .zip(edges)
            .filter(|(_, edge)| edge.is_last)
            .map(|(next, _)| next);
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
            edges
                .iter()
                .filter_map(field)
                .for_each(|value| sink.put(value.into(), width));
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
        Self::read(&mut Cursor(bytes))
    }

    pub(super) fn read(cursor: &mut Cursor<'a>) -> Option<Self> {
        let edge_count = u64::from(u32::try_from(cursor.varint()?).ok()?);
        let tile_width = cursor
            .byte()
            .filter(|width| (1..=16).contains(width))?
            .into();
        let rank_width = cursor
            .byte()
            .filter(|&width| width <= MAX_RANK_WIDTH)?
            .into();
        let number_width = width_of(edge_count);
        let mut list = |count: u64, width: u32| {
            let rest = cursor.0;
            cursor
                .take((count * u64::from(width)).div_ceil(8))
                .map(|_| rest)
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

    /// Calls `found` with each word that `letters` can spell and its rank, in alphabetical order,
    /// until it returns `None`.
    #[inline]
    pub fn search(
        &self,
        letters: &Letters,
        reuses_tiles: bool,
        found: impl FnMut(Spelling, u16) -> Option<()>,
    ) {
        let per_load = LOAD_BITS.checked_div(self.tile_width).unwrap_or(1);
        let lowest_bits = mask(per_load * self.tile_width)
            .checked_div(mask(self.tile_width))
            .unwrap_or(0);
        let mut search = Search {
            trie: *self,
            found,
            patterns: [0; MAX_TILES],
            stock: [0; MAX_TILES],
            lowest_bits,
            highest_bits: lowest_bits.wrapping_shl(self.tile_width.wrapping_sub(1)),
            per_load,
            inverse_width: 1024u32.div_ceil(self.tile_width.max(1)),
            steps: MAX_STEPS,
        };
        let mut in_stock = 0;
        for (index, (letter, (pattern, stock))) in (0..).zip(
            letters
                .all()
                .iter()
                .zip(search.patterns.iter_mut().zip(&mut search.stock)),
        ) {
            *pattern = lowest_bits.wrapping_mul(letter.tile.into());
            *stock = if reuses_tiles { u8::MAX } else { letter.stock };
            in_stock |=
                u32::from(u64::from(letter.tile) <= mask(self.tile_width)) << (index % MAX_TILES);
        }
        if !self.is_empty {
            search.node(0, 0, 0, in_stock);
        }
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
    let positions = BIT_POSITIONS
        .get((bits >> shift & 0xff) as usize)
        .copied()
        .unwrap_or(0);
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

struct Search<'a, Found> {
    trie: Dictionary<'a>,
    found: Found,
    /// Each letter's tile in every field of a load, to compare with several edges at once.
    patterns: [u64; MAX_TILES],
    stock: [u8; MAX_TILES],
    lowest_bits: u64,
    highest_bits: u64,
    per_load: u32,
    /// 1,024 over the width of a tile, which spares a division.
    inverse_width: u32,
    steps: u32,
}

impl<Found: FnMut(Spelling, u16) -> Option<()>> Search<'_, Found> {
    /// Follows the edges from `first` to their node's last, after a word of `len` letters.
    /// It recurses at most 8 deep.
    fn node(&mut self, mut first: u32, word: u32, len: u32, in_stock: u32) -> Option<()> {
        loop {
            self.steps = self.steps.checked_sub(1)?;
            let edges_left = peek(self.trie.lasts, first.into()).trailing_zeros() + 1;
            let tiles = peek(
                self.trie.tiles,
                u64::from(first) * u64::from(self.trie.tile_width),
            );
            let in_node =
                self.highest_bits & mask(edges_left.min(self.per_load) * self.trie.tile_width);
            let mut untried = in_stock;
            while untried != 0 {
                let letter = untried.trailing_zeros() % MAX_TILES as u32;
                untried &= untried - 1;
                // A field of zeros borrows from its highest bit.
                let differences = tiles ^ self.patterns.get(letter as usize)?;
                let matches = differences.wrapping_sub(self.lowest_bits) & !differences & in_node;
                if matches != 0 {
                    let edge =
                        first.wrapping_add(matches.trailing_zeros() * self.inverse_width / 1024);
                    self.edge(
                        edge,
                        word | letter.wrapping_shl(4 * len),
                        len + 1,
                        letter,
                        in_stock,
                    )?;
                }
            }
            if edges_left <= self.per_load {
                return Some(());
            }
            first = first.wrapping_add(self.per_load);
        }
    }

    #[inline(always)]
    fn edge(&mut self, edge: u32, word: u32, len: u32, letter: u32, in_stock: u32) -> Option<()> {
        let trie = &self.trie;
        if let Some((words_before, in_block)) = trie.locate(trie.words, 1, edge) {
            let at = (u64::from(words_before) + u64::from(in_block)) * u64::from(trie.rank_width);
            (self.found)(
                Spelling::new(word.into(), len),
                (peek(trie.ranks, at) & mask(trie.rank_width)) as u16,
            )?;
        }
        let stock = *self.stock.get(letter as usize)?;
        let in_stock = in_stock & !(u32::from(stock == 1) << letter);
        let can_go_on = in_stock != 0 && len < MAX_DICTIONARY_TILES as u32;
        if let Some((first, nodes_before)) =
            trie.locate(trie.parents, 0, edge).filter(|_| can_go_on)
        {
            let children = self.skip_nodes(first, nodes_before)?;
            *self.stock.get_mut(letter as usize)? = stock.wrapping_sub(1);
            self.node(children, word, len, in_stock)?;
            *self.stock.get_mut(letter as usize)? = stock;
        }
        Some(())
    }

    /// The start of the node that is `count` nodes after the one at `start`, which is not the root.
    #[inline(always)]
    fn skip_nodes(&mut self, start: u32, mut count: u32) -> Option<u32> {
        let mut at = start.checked_sub(1)?;
        loop {
            match select(peek(self.trie.lasts, at.into()) & mask(LOAD_BITS), count) {
                Ok(bit) => return Some(at.wrapping_add(bit + 1)),
                Err(nodes) => (at, count) = (at.wrapping_add(LOAD_BITS), count - nodes),
            }
            self.steps = self.steps.checked_sub(1)?;
        }
    }
}
