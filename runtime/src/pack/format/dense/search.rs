//! Lists the dictionary's words that a wheel can spell.
//!
//! The search goes breadth first, in two loops for each depth. Going depth first would be shorter
//! to write, but would mispredict a branch for nearly every edge, and take twice the time.

use super::{Dictionary, WheelLetters, dictionary::LOAD_BITS, limits::Limits, list::Candidate};
use crate::pack::format::{MAX_TILES, TileIndices, VERSION, bits::mask};

/// Part of the format: a path is dropped when the queue is full. The encoder drops the same paths,
/// and spells out the words that are missed.
const SHORT_QUEUE: usize = 256;
const LONG_QUEUE: usize = 1024;
/// Part of the format: a larger wheel gets the long queue, as does one whose words reuse tiles.
/// The others are spared the time to clear it.
const TILES_FOR_SHORT_QUEUE: usize = 9;
/// Part of the format: paths are also dropped after this many loads, which bounds a search of
/// damaged bytes.
const MAX_LOADS: u32 = 1 << 16;
/// Part of the format: with more letters than this, each first letter gets a search of its own, so
/// that the paths fit the queue.
const LETTERS_FOR_ONE_SEARCH: usize = 7;

/// The most tiles in a word of the dictionary, which is as many as a path has room for.
pub fn longest_in_dictionary(reuses_tiles: bool) -> u32 {
    (if reuses_tiles { Path::EDGE_AT } else { Path::TILES_AT }) / 4
}

/// An entry of the queue: the start of a word, and where it leads in the trie.
///
/// On the wheel `ACT`, whose letters are 0, 1 and 2, the path for `CA` holds:
///
/// | Bits | Field | Value |
/// | --- | --- | --- |
/// | 44 to 63 | An edge | The first edge of the node after `CA` |
/// | 28 to 43 | The unused tiles | `0b100`, for `T` |
/// | 0 to 27 | The letters, a nibble each | `0x100`: `C`, `A`, and a free nibble |
///
/// `follow_edges` moves the path to the edge for `T`, and puts that tile's index in the free nibble.
/// `visit_edges` then replaces the index with its letter, and marks the tile as used.
///
/// Where words reuse tiles, no tile is ever used up, so the letters take bits 0 to 43.
#[derive(Clone, Copy)]
struct Path(u64);

impl Path {
    const EDGE_AT: u32 = 44;
    const TILES_AT: u32 = 28;

    #[inline(always)]
    fn edge(self) -> u32 {
        (self.0 >> Self::EDGE_AT) as u32
    }

    #[inline(always)]
    fn at_edge(self, edge: u32) -> Self {
        Self(self.0 & mask(Self::EDGE_AT) | u64::from(edge) << Self::EDGE_AT)
    }

    #[inline(always)]
    fn tiles(self) -> u16 {
        (self.0 >> Self::TILES_AT) as u16
    }
}

struct Search<'s, const QUEUE_SIZE: usize> {
    trie: &'s Dictionary<'s>,
    /// For each tile, in the order of the letters: its number in every field of a load, to compare
    /// with several edges at once.
    patterns: [u64; MAX_TILES],
    /// For each tile, the bits to XOR into a path that takes it. They replace the tile's index with
    /// its letter, and clear its bit among the unused tiles.
    tile_updates: [u64; MAX_TILES],
    /// The tiles that are the same letter as the one before.
    repeats: u16,
    /// All tiles if words reuse them, and otherwise none.
    reusable: u16,
    longest: u32,
    edges_per_load: u32,
    lowest_bits: u64,
    highest_bits: u64,
    /// 1,024 over the width of a field, to multiply by instead of dividing.
    inverse_width: u32,
    queue: [Path; QUEUE_SIZE],
    loads_left: u32,
    head: usize,
    tail: usize,
}

impl Dictionary<'_> {
    /// Calls `found` with each word that `letters` can spell and its rank, until it returns `None`.
    pub fn search(
        &self,
        letters: &WheelLetters,
        reuses_tiles: bool,
        mut found: impl FnMut(TileIndices, u16) -> Option<()>,
    ) -> Option<()> {
        self.search_within(&Limits::of_version(VERSION), letters, reuses_tiles, |word, rank| {
            found(word.indices(), rank)
        })
    }

    #[inline(always)]
    pub(super) fn search_within(
        &self,
        limits: &Limits,
        letters: &WheelLetters,
        reuses_tiles: bool,
        found: impl FnMut(Candidate, u16) -> Option<()>,
    ) -> Option<()> {
        let spells_many = reuses_tiles || letters.wheel.len() > TILES_FOR_SHORT_QUEUE;
        match limits.has_long_queue && spells_many {
            true => self.search_with_queue::<LONG_QUEUE>(letters, reuses_tiles, found),
            false => self.search_with_queue::<SHORT_QUEUE>(letters, reuses_tiles, found),
        }
    }

    #[inline(never)]
    fn search_with_queue<const QUEUE_SIZE: usize>(
        &self,
        letters: &WheelLetters,
        reuses_tiles: bool,
        mut found: impl FnMut(Candidate, u16) -> Option<()>,
    ) -> Option<()> {
        let edges_per_load = LOAD_BITS.checked_div(self.tile_width).filter(|_| !self.is_empty)?;
        let lowest_bits =
            mask(edges_per_load * self.tile_width).checked_div(mask(self.tile_width))?;
        let mut search = Search {
            trie: self,
            patterns: [0; MAX_TILES],
            tile_updates: [0; MAX_TILES],
            repeats: 0,
            reusable: 0,
            longest: longest_in_dictionary(reuses_tiles),
            edges_per_load,
            lowest_bits,
            highest_bits: lowest_bits.wrapping_shl(self.tile_width.wrapping_sub(1)),
            inverse_width: 1024u32.div_ceil(self.tile_width.max(1)),
            queue: [Path(0); QUEUE_SIZE],
            loads_left: MAX_LOADS,
            head: 0,
            tail: 0,
        };
        let all = search.set_tiles(letters, reuses_tiles);
        search.reusable = if reuses_tiles { all } else { 0 };
        let root = Path(u64::from(all ^ search.reusable) << Path::TILES_AT);
        let mut untried = all & !search.repeats;
        while untried != 0 {
            let splits_search = letters.all().len() > LETTERS_FOR_ONE_SEARCH;
            let firsts = if splits_search { untried & untried.wrapping_neg() } else { untried };
            untried ^= firsts;
            search.follow_edges(root, firsts);
            for len in 1..search.longest + 1 {
                search.visit_edges(len, &mut found)?;
                for _ in search.head..search.tail {
                    let path = search.pop();
                    search.follow_edges(path, all);
                }
            }
        }
        Some(())
    }
}

impl<const QUEUE_SIZE: usize> Search<'_, QUEUE_SIZE> {
    /// Returns the set of all tiles. A tile too wide for the trie's fields is in none of its words.
    fn set_tiles(&mut self, letters: &WheelLetters, reuses_tiles: bool) -> u16 {
        let known = (0..)
            .zip(letters.all())
            .filter(|(_, letter)| u64::from(letter.tile) <= mask(self.trie.tile_width));
        let copies = known.flat_map(|(index, letter)| {
            (0..letter.copies).map(move |copy| (index, letter.tile, copy))
        });
        let mut all = 0;
        let tiles = self.patterns.iter_mut().zip(&mut self.tile_updates).zip(0..MAX_TILES);
        for (((pattern, update), place), (letter, number, copy)) in tiles.zip(copies) {
            *pattern = self.lowest_bits.wrapping_mul(number.into());
            *update = u64::from(!reuses_tiles) << place << Path::TILES_AT | (place as u64 ^ letter);
            self.repeats |= u16::from(copy > 0) << place;
            all |= 1 << place;
        }
        all
    }

    #[inline(always)]
    fn pop(&mut self) -> Path {
        self.head += 1;
        self.queue.get((self.head - 1) % QUEUE_SIZE).copied().unwrap_or(Path(0))
    }

    /// Writes either way, so that there is no branch.
    #[inline(always)]
    fn push_if(&mut self, is_wanted: bool, path: Path) {
        if let Some(place) = self.queue.get_mut(self.tail % QUEUE_SIZE) {
            *place = path;
        }
        self.tail += usize::from(is_wanted);
    }

    /// Queues each edge of the node at `path` that one of its unused tiles in `wanted` can take.
    #[inline(always)]
    fn follow_edges(&mut self, mut path: Path, wanted: u16) {
        let (width, unused) = (self.trie.tile_width, path.tiles() | self.reusable);
        // Of equal tiles, only the first unused one is tried.
        let allowed = u32::from(unused & wanted & !(self.repeats & unused << 1));
        while self.loads_left > 0 && self.tail - self.head < QUEUE_SIZE - MAX_TILES {
            self.loads_left -= 1;
            let (edge_tiles, edges_left) = self.trie.edges_from(path.edge());
            let in_node = self.highest_bits & mask(edges_left.min(self.edges_per_load) * width);
            let mut untried = allowed;
            while untried != 0 {
                let tile = untried.trailing_zeros() as usize % MAX_TILES;
                untried &= untried - 1;
                // A field of zeros borrows from its highest bit.
                let differences = edge_tiles ^ self.patterns.get(tile).copied().unwrap_or(0);
                let matches = differences.wrapping_sub(self.lowest_bits) & !differences & in_node;
                let step =
                    u64::from((matches | 1 << 63).trailing_zeros() * self.inverse_width / 1024);
                self.push_if(
                    matches != 0,
                    Path((path.0 | tile as u64).wrapping_add(step << Path::EDGE_AT)),
                );
            }
            if edges_left <= self.edges_per_load {
                break;
            }
            path = path.at_edge(path.edge() + self.edges_per_load);
        }
    }

    /// Reports the words that the queued edges complete, and queues the nodes that they lead to.
    #[inline(always)]
    fn visit_edges(
        &mut self,
        len: u32,
        found: &mut impl FnMut(Candidate, u16) -> Option<()>,
    ) -> Option<()> {
        for _ in self.head..self.tail {
            let path = self.pop();
            let path = Path(path.0 ^ self.tile_updates.get(path.0 as usize % MAX_TILES)?);
            if let Some(rank) = self.trie.rank(path.edge()) {
                found(
                    Candidate { letters: path.0.wrapping_shl(64 - 4 * len), len: len as u8 },
                    rank,
                )?;
            }
            if let Some(children) =
                self.trie.children(path.edge(), &mut self.loads_left).filter(|_| len < self.longest)
            {
                let letters = path.0 & mask(4 * self.longest);
                self.push_if(true, Path(path.0 ^ letters | letters << 4).at_edge(children));
            }
        }
        Some(())
    }
}
