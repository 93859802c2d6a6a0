//! Makes a level of a wheel: which words go into the grid, and which are bonus words.

use super::{
    curve::{FEWEST_WORDS, Stage},
    grid::Grid,
    history::History,
    lexicon::{Lexicon, rarity},
    random::Random,
};
use crate::levels::{
    Blocklist, LevelData, Text,
    anagrams::{Tile, WordId},
    wheel::round_readings,
};
use levelpack_runtime::{
    Direction, Role,
    pack_format::{Entry, MAX_WORDS, TileIndices},
};
use std::cmp::Reverse;

/// Grids laid for each level, of which the best is kept.
const ATTEMPTS: usize = 10;
/// Beyond this [`rarity`], near rank 30,000, a word only fills a grid that would be too small.
const TOO_RARE: u32 = 24;

/// The most frequent of the longest `words`, of which there is at least one.
pub(super) fn longest_word(lexicon: &Lexicon, words: &[WordId]) -> WordId {
    let longest = words.iter().min_by_key(|&&word| Reverse(lexicon.word(word).len()));
    *longest.expect("a wheel is made from a word")
}

fn indices_on_wheel<T: PartialEq>(word: &[T], wheel: &[T]) -> TileIndices {
    let places = word.iter().map(|tile| wheel.iter().position(|other| other == tile));
    places
        .into_iter()
        .try_fold(TileIndices::default(), |indices, place| indices.pushed(place? as u8))
        .expect("the wheel spells the word")
}

/// Whether a grid may have two words that [are twins](super::grid::are_twins).
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Twins {
    Avoided,
    Allowed,
}

/// A grid of the fewest words allowed. Whether there is one depends on neither the seed nor the
/// wheel's order, so a wheel that passed this test always gives a level.
pub(super) fn smallest_grid(
    lexicon: &Lexicon,
    wheel: &[Tile],
    words: &[WordId],
    twins: Twins,
) -> Option<Grid> {
    let spell = |word: WordId| indices_on_wheel(lexicon.word(word), wheel);
    words.iter().find_map(|&first| {
        let mut grid = Grid::new(spell(first), true, Stage::of(wheel.len()).side);
        let mut random = Random::new(0);
        let others = words.iter().filter(|&&word| word != first);
        let mut placed = others.filter(|&&word| {
            (twins == Twins::Allowed || !grid.has_twin_of(spell(word)))
                && grid.add(spell(word), &mut random)
        });
        placed.nth(FEWEST_WORDS - 2).is_some().then_some(grid)
    })
}

fn bonus_word(indices: TileIndices) -> Entry {
    Entry::new(indices, Direction::None, (0, 0), Role::Bonus)
}

/// A word that may go into the grid.
#[derive(Clone, Copy)]
struct Choice {
    tiles: TileIndices,
    /// Low for a word that is common, long and seldom an answer.
    cost: i32,
}

/// Makes one level.
pub(super) struct Designer<'a> {
    pub(super) lexicon: &'a Lexicon,
    pub(super) blocklist: &'a Blocklist,
    /// The answers of the other levels.
    pub(super) history: &'a History,
    /// The level's place among them.
    pub(super) index: usize,
    pub(super) random: Random,
}

impl Designer<'_> {
    /// A level without an id, from a wheel that has a [`smallest_grid`].
    pub(super) fn level(&mut self, tiles: &[Tile]) -> LevelData {
        let mut wheel = Vec::from_iter(tiles.iter().map(|&tile| self.lexicon.text(tile).clone()));
        self.shuffle(&mut wheel);
        self.lay_out(wheel).expect("the wheel was tested")
    }

    /// Another level on the wheel of `old`, if that still gives a grid. Those of its words that the
    /// lists lack may have been added by hand, so they stay as bonus words unless they are blocked.
    pub(super) fn level_like(&mut self, old: &LevelData) -> Option<LevelData> {
        let mut wheel = old.wheel.clone();
        if self.shows_blocked_word(&wheel) {
            self.shuffle(&mut wheel);
        }
        let mut level = self.lay_out(wheel)?;
        for (index, word) in old.words.iter().enumerate() {
            let tiles = Vec::from_iter(old.tiles(word.tiles).map(Text::from));
            let indices = indices_on_wheel(&tiles, &level.wheel);
            if level.words.len() < MAX_WORDS
                && !level.words.iter().any(|word| word.tiles == indices)
                && !self.blocklist.contains(&tiles.concat())
            {
                level.spellings.push(level.words.len(), old.spellings.get(index).cloned());
                level.words.push(bonus_word(indices));
            }
        }
        Some(level)
    }

    fn lay_out(&mut self, wheel: Vec<Text>) -> Option<LevelData> {
        let lexicon = self.lexicon;
        let tiles = lexicon.tiles_of(&wheel);
        let mut words = lexicon.spelled_by(&tiles);
        words.truncate(MAX_WORDS);
        let answers = &words[..words.partition_point(|word| lexicon.ids().contains(word))];
        let grid = self
            .best_grid(&tiles, answers)
            .or_else(|| smallest_grid(lexicon, &tiles, answers, Twins::Avoided))
            .or_else(|| smallest_grid(lexicon, &tiles, answers, Twins::Allowed))?;

        let mut entries: Vec<Entry> = grid.entries().collect();
        let mut spellings = vec![None; entries.len()];
        lexicon.sort_by_length_and_text(&mut words);
        for word in words {
            let indices = indices_on_wheel(lexicon.word(word), &tiles);
            let written = lexicon.spelling(word).cloned();
            let placed = &entries[..grid.word_count()];
            if let Some(index) = placed.iter().position(|entry| entry.tiles == indices) {
                spellings[index] = written;
            } else {
                spellings.push(written);
                entries.push(bonus_word(indices));
            }
        }
        let (width, height) = grid.size();
        Some(LevelData {
            wheel,
            width: width as u8,
            height: height as u8,
            words: entries,
            spellings: spellings.into_iter().collect(),
            ..LevelData::default()
        })
    }

    /// Finds an order that gives no answer away and shows no blocked word, if there is one.
    fn shuffle(&mut self, wheel: &mut [Text]) {
        for _ in 0..32 {
            self.random.shuffle(wheel);
            let is_word = self.lexicon.find(&self.lexicon.tiles_of(wheel)).is_some();
            if !is_word && !self.shows_blocked_word(wheel) {
                break;
            }
        }
    }

    fn shows_blocked_word(&self, wheel: &[Text]) -> bool {
        !self.blocklist.is_empty()
            && round_readings(wheel).any(|text| self.blocklist.contains(&text))
    }

    fn best_grid(&mut self, wheel: &[Tile], words: &[WordId]) -> Option<Grid> {
        let stage = Stage::of(wheel.len());
        let wanted = (stage.words + self.random.below(3) as usize - 1).max(FEWEST_WORDS);
        let words = &words[..words.partition_point(|&word| rarity(word) <= TOO_RARE)];
        if words.len() < FEWEST_WORDS {
            return None;
        }
        let longest = longest_word(self.lexicon, words);
        let first = indices_on_wheel(self.lexicon.word(longest), wheel);
        let others = words.iter().filter(|&&word| word != longest);
        let mut choices: Vec<_> = others.map(|&word| self.choice(word, wheel)).collect();
        choices.sort_by_key(|choice| choice.cost);
        choices.truncate(3 * wanted);

        let attempts = (0..ATTEMPTS).map(|_| self.attempt(first, &choices, wanted, stage.side));
        let (_, grid) = attempts.max_by_key(|(value, grid)| (grid.word_count(), *value))?;
        (grid.word_count() >= FEWEST_WORDS).then_some(grid)
    }

    fn choice(&self, word: WordId, wheel: &[Tile]) -> Choice {
        let tiles = self.lexicon.word(word);
        let staleness = self.history.cost(word, self.index);
        Choice {
            tiles: indices_on_wheel(tiles, wheel),
            cost: (rarity(word) as usize + staleness) as i32 - 3 * tiles.len().min(6) as i32,
        }
    }

    /// One grid, and its value.
    fn attempt(
        &mut self,
        first: TileIndices,
        choices: &[Choice],
        wanted: usize,
        side: usize,
    ) -> (i32, Grid) {
        let random = &mut self.random;
        let mut grid = Grid::new(first, random.below(2) == 0, side);
        let mut waiting = choices.to_vec();
        // Long words are easier to fit while the grid is empty.
        let best = (wanted - 1).min(waiting.len());
        waiting[..best]
            .sort_by_cached_key(|choice| Reverse(choice.tiles.len() as u32 + random.below(4)));
        let mut cost = 0;
        while grid.word_count() < wanted
            && let Some(at) = waiting.iter().position(|choice| {
                !grid.has_twin_of(choice.tiles) && grid.add(choice.tiles, random)
            })
        {
            cost += waiting.remove(at).cost;
        }
        (grid.compactness() - 2 * cost, grid)
    }
}
