//! Which levels have each word as an answer, so that answers can be spread out.

use super::lexicon::Lexicon;
use crate::levels::{LevelData, anagrams::WordId};
use foldhash::HashMap;

/// A word is avoided within this many levels of one that has it, the more the nearer that is.
const NEAR: usize = 40;
/// Each use within this many levels counts against a word too.
const FAR: usize = 1000;
/// Those uses cost their square over this. So a few hardly count, and the answers stay common
/// words, while about 22 outweigh any [`rarity`](super::lexicon::rarity).
const TOLERANCE: usize = 20;

/// For each word, the indices of its levels in rising order.
#[derive(Default)]
pub(super) struct History(HashMap<WordId, Vec<usize>>);

impl History {
    /// Notes the answers of the level at `index`.
    pub(super) fn add(&mut self, lexicon: &Lexicon, index: usize, level: &LevelData) {
        let wheel = lexicon.tiles_of(&level.wheel);
        for answer in level.answers() {
            let tiles = answer.tiles.indices().map(|place| wheel[usize::from(place)]);
            if let Some(word) = lexicon.find(&Vec::from_iter(tiles)) {
                let uses = self.0.entry(word).or_default();
                uses.insert(uses.partition_point(|&other| other < index), index);
            }
        }
    }

    /// How much speaks against `word` as an answer of the level at `index`.
    pub(super) fn cost(&self, word: WordId, index: usize) -> usize {
        let uses = self.0.get(&word).map_or(&[][..], Vec::as_slice);
        let uses = &uses[uses.partition_point(|&other| other + FAR < index)..];
        let uses = &uses[..uses.partition_point(|&other| other <= index + FAR)];
        let distance = uses.iter().map(|other| other.abs_diff(index)).min().unwrap_or(NEAR);
        NEAR.saturating_sub(distance) / 3 + uses.len().pow(2) / TOLERANCE
    }
}
