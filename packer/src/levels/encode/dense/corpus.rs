//! A pack's levels, with a number for each different word.

use super::{Ranks, parts};
use crate::levels::{LevelData, wheel::TileCounts};
use foldhash::HashMap;
use levelpack_runtime::pack_format::{
    Entry, MAX_TILES, Outline, TileIndices,
    dense::{Original, Settings, WheelOrder, shared_place},
};

/// A word's tile numbers, each plus one, then zeros. Words of this type sort by the alphabet.
pub(super) type Word = [u16; MAX_TILES];

pub(super) fn word_of(outline: &Outline, indices: TileIndices) -> Word {
    let mut word = [0; MAX_TILES];
    for (tile, index) in word.iter_mut().zip(indices.indices()) {
        *tile = outline.tiles[usize::from(index)] + 1;
    }
    word
}

pub(super) struct Corpus<'a> {
    levels: &'a [LevelData],
    outlines: &'a [Outline],
    /// The different words, in alphabetical order, and the number of levels that have each.
    pub(super) words: Vec<(Word, u32)>,
    pub(super) numbers: HashMap<Word, u32>,
    /// The numbers of each level's words, one level after another.
    level_words: Vec<u32>,
    level_starts: Vec<usize>,
    /// For each level, the first that has the same wheel, size and words.
    firsts: Vec<u32>,
    /// The levels that repeat none. The model learns from these alone.
    distinct: Vec<usize>,
    /// For each distinct level of several parts, the number of words in each but the last.
    part_lengths: HashMap<usize, Vec<u16>>,
}

impl<'a> Corpus<'a> {
    pub(super) fn new(levels: &'a [LevelData], outlines: &'a [Outline]) -> Self {
        let (mut numbers, mut words) = (HashMap::default(), Vec::new());
        let (mut level_words, mut level_starts) = (Vec::new(), vec![0]);
        let (mut seen, mut firsts, mut distinct) = (HashMap::default(), Vec::new(), Vec::new());
        for (index, (level, outline)) in levels.iter().zip(outlines).enumerate() {
            let first = *seen.entry((outline, &level.words)).or_insert(index);
            firsts.push(first as u32);
            distinct.extend((first == index).then_some(index));
            for word in level.words.iter().map(|entry| word_of(outline, entry.tiles)) {
                let number = *numbers.entry(word).or_insert_with(|| {
                    words.push((word, 0));
                    words.len() as u32 - 1
                });
                words[number as usize].1 += u32::from(first == index);
                level_words.push(number);
            }
            level_starts.push(level_words.len());
        }
        words.sort_unstable();
        let mut renumbered = vec![0; words.len()];
        for (new, (word, _)) in (0..).zip(&words) {
            renumbered[numbers.insert(*word, new).expect("it was counted") as usize] = new;
        }
        level_words.iter_mut().for_each(|number| *number = renumbered[*number as usize]);
        let part_lengths = distinct
            .iter()
            .map(|&index| (index, parts::lengths(&levels[index].words)))
            .filter(|(_, lengths)| !lengths.is_empty())
            .collect();
        Self {
            levels,
            outlines,
            words,
            numbers,
            level_words,
            level_starts,
            firsts,
            distinct,
            part_lengths,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.levels.len()
    }

    /// The number of levels that repeat none.
    pub(super) fn distinct_count(&self) -> usize {
        self.distinct.len()
    }

    /// The index of the level itself, unless it repeats an earlier one.
    pub(super) fn first_like(&self, index: usize) -> usize {
        self.firsts[index] as usize
    }

    pub(super) fn level(&self, index: usize) -> (&'a Outline, &'a [Entry]) {
        (&self.outlines[index], &self.levels[index].words)
    }

    pub(super) fn numbers_in_level(&self, index: usize) -> &[u32] {
        &self.level_words[self.level_starts[index]..self.level_starts[index + 1]]
    }

    pub(super) fn ranks_in_level(&self, index: usize, ranks: &Ranks) -> Vec<u16> {
        self.numbers_in_level(index).iter().map(|&number| ranks.of_word[number as usize]).collect()
    }

    pub(super) fn original<'r>(&'r self, index: usize, ranks: &'r [u16]) -> Original<'r> {
        let (outline, words) = self.level(index);
        let lengths = self.part_lengths.get(&index).map_or(&[][..], Vec::as_slice);
        Original::new(outline, words, ranks, lengths)
    }

    /// The indices of at most `most` distinct levels, spread evenly.
    pub(super) fn sample(&self, most: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        let (len, count) = (self.distinct.len() as u64, self.distinct.len().min(most));
        (0..count).map(move |step| self.distinct[(step as u64 * len / count as u64) as usize])
    }

    /// All settings but the orders. `None` if there are no words.
    pub(super) fn settings(&self) -> Option<Settings> {
        let levels = self.levels.iter();
        let lengths =
            levels.clone().flat_map(|level| &level.words).map(|word| word.tiles.len() as u8);
        let (shortest, longest) = (lengths.clone().min()?, lengths.max()?);
        let percent_with = |has: &dyn Fn(usize) -> bool| {
            let sample = self.sample(1000);
            100 * sample.clone().filter(|&index| has(index)).count() / sample.len()
        };
        let wheel_order = if percent_with(&|index| self.outlines[index].wheel().is_sorted()) >= 50 {
            WheelOrder::Sorted
        } else if percent_with(&|index| has_wheel_as_word(&self.levels[index])) >= 50 {
            WheelOrder::Spelled
        } else {
            WheelOrder::Shuffled
        };
        Some(Settings {
            shortest,
            longest,
            max_width: levels.clone().map(|level| level.width).max()?,
            max_height: levels.map(|level| level.height).max()?,
            reuses_tiles: percent_with(&|index| reuses_tiles(&self.levels[index])) >= 25,
            shares_letter: percent_with(&|index| shared_place(self.level(index).1).is_some()) >= 75,
            wheel_order,
            levels_in_parts: (256 * self.part_lengths.len()).div_ceil(self.distinct.len()).min(255)
                as u8,
            ..Settings::default()
        })
    }
}

fn reuses_tiles(level: &LevelData) -> bool {
    let counts = TileCounts::of(&level.wheel);
    level.words.iter().any(|word| counts.overused(word.tiles).is_some())
}

fn has_wheel_as_word(level: &LevelData) -> bool {
    level.words.iter().any(|word| level.tiles(word.tiles).eq(&level.wheel))
}
