//! The usable words, and a trie that tells which of them a wheel spells.

use crate::levels::Text;
use foldhash::HashMap;
use std::ops::Range;

/// A tile's number in the [`Lexicon`].
pub(super) type Tile = u32;
/// A word's place in the list, which is its rank.
pub(super) type WordId = u32;

/// The words up to this rank are all equally well known.
const WELL_KNOWN: u32 = 500;

pub(super) struct Lexicon {
    tiles: Vec<Text>,
    words: Vec<Box<[Tile]>>,
    /// A trie of each word's sorted tiles. A node's children stand side by side, by tile.
    nodes: Vec<Node>,
    /// The words in the trie's order, so that anagrams are neighbours.
    anagrams: Vec<WordId>,
}

#[derive(Default)]
struct Node {
    tile: Tile,
    children: Range<u32>,
    anagrams: Range<u32>,
}

/// 0 for a well-known word, and 4 more each time that the rank doubles.
pub(super) fn rarity(word: WordId) -> u32 {
    let scale = |rank: u32| u128::from(rank).pow(4).ilog2();
    scale(word.max(WELL_KNOWN)) - scale(WELL_KNOWN)
}

impl Lexicon {
    /// `words` are different, and the most frequent is first.
    pub(super) fn new(words: &[Vec<Text>]) -> Self {
        let (mut numbers, mut tiles) = (HashMap::default(), Vec::new());
        let mut number_of = |tile| {
            *numbers.entry(tile).or_insert_with(|| {
                tiles.push(Text::clone(tile));
                tiles.len() as Tile - 1
            })
        };
        let words = words
            .iter()
            .map(|word| word.iter().map(&mut number_of).collect())
            .collect();
        let mut lexicon = Self {
            tiles,
            words,
            nodes: vec![Node::default()],
            anagrams: Vec::new(),
        };
        let mut keys: Vec<_> = lexicon.ids().map(|id| (lexicon.wheel_of(id), id)).collect();
        keys.sort_unstable();
        lexicon.fill(0, 0, &keys);
        lexicon
    }

    fn fill(&mut self, node: usize, depth: usize, keys: &[(Vec<Tile>, WordId)]) {
        let (ending, longer) = keys.split_at(keys.partition_point(|key| key.0.len() == depth));
        let first_word = self.anagrams.len() as u32;
        self.anagrams.extend(ending.iter().map(|key| key.1));
        self.nodes[node].anagrams = first_word..self.anagrams.len() as u32;

        let groups = longer.chunk_by(|a, b| a.0[depth] == b.0[depth]);
        let first_child = self.nodes.len();
        self.nodes.extend(groups.clone().map(|group| Node {
            tile: group[0].0[depth],
            ..Node::default()
        }));
        self.nodes[node].children = first_child as u32..self.nodes.len() as u32;
        for (child, group) in (first_child..).zip(groups) {
            self.fill(child, depth + 1, group);
        }
    }

    pub(super) fn ids(&self) -> Range<WordId> {
        0..self.words.len() as WordId
    }

    pub(super) fn word(&self, id: WordId) -> &[Tile] {
        &self.words[id as usize]
    }

    /// A word's tiles, sorted.
    pub(super) fn wheel_of(&self, id: WordId) -> Vec<Tile> {
        let mut wheel = self.word(id).to_vec();
        wheel.sort_unstable();
        wheel
    }

    pub(super) fn text(&self, tile: Tile) -> &Text {
        &self.tiles[tile as usize]
    }

    /// The words that a sorted wheel spells, the most frequent first.
    pub(super) fn spelled_by(&self, wheel: &[Tile]) -> Vec<WordId> {
        let mut words = Vec::new();
        self.walk(&self.nodes[0], wheel, &mut |node, _| {
            words.extend(self.words_at(node));
        });
        words.sort_unstable();
        words
    }

    /// Gives `visit` each word for which a sorted wheel lacks one tile, with that tile.
    pub(super) fn for_each_near_miss(&self, wheel: &[Tile], mut visit: impl FnMut(Tile, WordId)) {
        self.walk(&self.nodes[0], wheel, &mut |parent, unused| {
            for child in self.children(parent) {
                let rest = &unused[unused.partition_point(|&tile| tile < child.tile)..];
                if rest.first() != Some(&child.tile) {
                    self.walk(child, rest, &mut |node, _| {
                        self.words_at(node)
                            .iter()
                            .for_each(|&word| visit(child.tile, word));
                    });
                }
            }
        });
    }

    /// Visits `node` and all below it that `tiles` reach, each with the tiles that could follow.
    fn walk(&self, node: &Node, tiles: &[Tile], visit: &mut impl FnMut(&Node, &[Tile])) {
        visit(node, tiles);
        let children = self.children(node);
        for (index, tile) in tiles.iter().enumerate() {
            if (index == 0 || tiles[index - 1] != *tile)
                && let Ok(child) = children.binary_search_by_key(tile, |child| child.tile)
            {
                self.walk(&children[child], &tiles[index + 1..], visit);
            }
        }
    }

    fn children(&self, node: &Node) -> &[Node] {
        &self.nodes[node.children.start as usize..node.children.end as usize]
    }

    fn words_at(&self, node: &Node) -> &[WordId] {
        &self.anagrams[node.anagrams.start as usize..node.anagrams.end as usize]
    }
}
