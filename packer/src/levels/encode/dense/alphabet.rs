//! Learns the order of a pack's tiles, and divides them into classes.

use super::layering::PairCounts;
use crate::levels::LevelData;
use levelpack_runtime::pack_format::{
    Outline,
    dense::{MAX_PART_WORDS, Weights},
};

const SAMPLED_LEVELS: usize = 4000;

/// Puts `tiles`, which are sorted by code point, into the order that the levels' word lists follow,
/// if they follow one: Polish has Ą after A, and Turkish has I before İ.
pub fn sort_alphabetically(tiles: &mut Vec<&str>, levels: &[LevelData]) {
    let number = |tile| tiles.binary_search(&tile).unwrap_or(0) as u32;
    let (mut all_pairs, mut bonus_pairs) = (Vec::new(), Vec::new());
    for level in levels.iter().step_by(levels.len().div_ceil(SAMPLED_LEVELS).max(1)) {
        let wheel: Vec<u32> = level.wheel.iter().map(|tile| number(tile.as_str())).collect();
        for [before, after] in level.words.array_windows() {
            let (first, second) = (before.tiles, after.tiles);
            // Such neighbours are in alphabetical order under any of the usual ways to sort.
            if (before.is_unplaced_bonus(), first.len())
                == (after.is_unplaced_bonus(), second.len())
                && let Some((a, b)) = first.indices().zip(second.indices()).find(|(a, b)| a != b)
            {
                let pair = (wheel[usize::from(a)], wheel[usize::from(b)]);
                all_pairs.push(pair);
                bonus_pairs.extend(after.is_unplaced_bonus().then_some(pair));
            }
        }
    }
    if let Some(pair_counts) =
        [bonus_pairs, all_pairs].map(PairCounts::count).into_iter().find(PairCounts::agree)
    {
        *tiles = pair_counts.order(tiles.len()).into_iter().map(|number| tiles[number]).collect();
    }
}

/// The two lists of the runtime's `Alphabet`.
pub(super) struct Classes {
    pub(super) starts: Vec<u64>,
    pub(super) running_counts: Vec<u64>,
}

impl Classes {
    pub(super) fn of(levels: &[LevelData], outlines: &[Outline]) -> Self {
        let tiles = outlines.iter().flat_map(Outline::wheel).map(|&tile| usize::from(tile));
        let mut counts = vec![0u64; tiles.clone().max().map_or(0, |last| last + 1)];
        tiles.for_each(|tile| counts[tile] += 1);
        // The table of pairs has a byte for each two classes, which few levels would not repay,
        // unless they are very large.
        let large =
            levels.iter().map(|level| level.words.len()).filter(|&words| words > MAX_PART_WORDS);
        let most =
            (levels.len() / 2 + large.sum::<usize>() / 12).isqrt().clamp(1, Weights::MAX_CLASSES);
        let mut classes: Vec<(u64, u64)> = (0..).zip(counts.iter().copied()).collect();
        while classes.len() > most {
            classes = merge_rarest(&classes, (classes.len() - most).div_ceil(8));
        }
        let starts: Vec<u64> =
            classes.iter().map(|&(start, _)| start).chain([counts.len() as u64]).collect();
        // Only proportions matter, and small numbers take fewer bits.
        let scale = (counts.iter().sum::<u64>() / (64 * counts.len() as u64)).max(1);
        let mut running_counts = vec![0];
        for count in counts {
            running_counts.push(running_counts[running_counts.len() - 1] + count.div_ceil(scale));
        }
        Self { starts, running_counts }
    }

    pub(super) fn count(&self) -> usize {
        self.starts.len() - 1
    }
}

/// Merges up to `count` of the rarest pairs of neighbours. A class is its first tile and its uses.
fn merge_rarest(classes: &[(u64, u64)], count: usize) -> Vec<(u64, u64)> {
    let mut seconds: Vec<usize> = (1..classes.len()).collect();
    seconds.sort_by_key(|&second| classes[second - 1].1 + classes[second].1);
    let mut joins_previous = vec![false; classes.len() + 1];
    for &second in &seconds[..count] {
        joins_previous[second] = !joins_previous[second - 1] && !joins_previous[second + 1];
    }
    let mut merged: Vec<(u64, u64)> = Vec::new();
    for (&class, joins) in classes.iter().zip(joins_previous) {
        match merged.last_mut() {
            Some((_, uses)) if joins => *uses += class.1,
            _ => merged.push(class),
        }
    }
    merged
}
