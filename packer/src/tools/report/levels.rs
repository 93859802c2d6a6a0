//! A pack's levels in the form that `page/pack.js` reads.
//!
//! Most words are bonus words, and most of those follow from the wheel. So the page gets the pack's
//! words once, finds those that a wheel spells, and is told only which of them the level has.

use crate::levels::{
    LevelData, LevelSet, Text,
    anagrams::{Anagrams, Tile, WordId},
};
use foldhash::HashMap;
use levelpack_runtime::{
    Direction, Role,
    pack_format::{MAX_TILES, TileIndices},
};
use serde::Serialize;
use std::collections::BTreeMap;

/// A wheel can spell a word for each subset of its tiles. With more subsets than this for each of
/// a level's words, listing those is quicker than the search.
const SUBSETS_PER_WORD: usize = 64;

/// Each list but `words` and `spellings` has an item for every level. Like stands with like, to compress well.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Levels {
    /// What stands between the tiles of a word or a wheel: nothing, if each is one code point.
    separator: &'static str,
    /// Every word of the pack, by length and then by tiles.
    words: Vec<String>,
    /// How each of `words` is written where it first stands. It is empty for "as its tiles".
    spellings: Vec<Text>,
    attribute_names: Vec<String>,
    word_attribute_names: Vec<String>,
    ids: Vec<Text>,
    wheels: Vec<String>,
    sizes: Vec<[u8; 2]>,
    /// The words of which there is more to say than that they are bonus words, as places in `words`.
    listed: Vec<Vec<WordId>>,
    /// For each of those in turn: x, y, and the direction plus 3 for a bonus word.
    places: Vec<Vec<u8>>,
    /// Those of them that this level writes in another way, by their place in `listed`.
    own_spellings: Vec<BTreeMap<usize, String>>,
    /// Of the other words that the wheel spells, how many in a row are bonus words, then how many
    /// are not, and so on.
    bonus_runs: Vec<Vec<u32>>,
    /// The level's values, then each listed word's.
    attributes: Vec<Vec<Text>>,
}

/// A word's length, then its tiles.
type Key = (u8, [u16; MAX_TILES]);

/// A pack's tiles and words, each numbered in sorted order.
struct Vocabulary {
    tiles: Vec<Text>,
    ids: HashMap<Key, WordId>,
    words: Vec<Key>,
}

fn key(word: TileIndices, wheel: &[Tile]) -> Key {
    let mut tiles = [0; MAX_TILES];
    for (tile, index) in tiles.iter_mut().zip(word.indices()) {
        *tile = wheel[usize::from(index)] as u16;
    }
    (word.len() as u8, tiles)
}

fn tiles_of(key: &Key) -> impl Iterator<Item = Tile> {
    key.1[..key.0.into()].iter().map(|&tile| tile.into())
}

impl Vocabulary {
    fn of(levels: &[LevelData]) -> Self {
        let tiles: foldhash::HashSet<_> = levels.iter().flat_map(|level| &level.wheel).collect();
        let mut vocabulary = Self {
            tiles: tiles.into_iter().cloned().collect(),
            ids: HashMap::default(),
            words: Vec::new(),
        };
        vocabulary.tiles.sort_unstable();
        for level in levels {
            let wheel = vocabulary.wheel(level);
            vocabulary.ids.extend(level.words.iter().map(|word| (key(word.tiles, &wheel), 0)));
        }
        vocabulary.words.extend(vocabulary.ids.keys());
        vocabulary.words.sort_unstable();
        vocabulary.ids.extend(vocabulary.words.iter().copied().zip(0..));
        vocabulary
    }

    /// Empty if no word is written otherwise than its tiles.
    fn first_spellings(&self, levels: &[LevelData]) -> Vec<Text> {
        if levels.iter().all(|level| level.spellings.is_empty()) {
            return Vec::new();
        }
        let mut spellings = vec![Text::default(); self.words.len()];
        for level in levels.iter().rev() {
            let wheel = self.wheel(level);
            for (index, word) in level.words.iter().enumerate() {
                let id = self.ids[&key(word.tiles, &wheel)];
                spellings[id as usize] = level.spellings.get(index).cloned().unwrap_or_default();
            }
        }
        spellings
    }

    fn wheel(&self, level: &LevelData) -> Vec<Tile> {
        let number = |tile| self.tiles.partition_point(|other| other < tile) as Tile;
        level.wheel.iter().map(number).collect()
    }

    fn text(&self, word: &Key, separator: &str) -> String {
        let tiles: Vec<_> = tiles_of(word).map(|tile| self.tiles[tile as usize].as_str()).collect();
        tiles.join(separator)
    }
}

impl Levels {
    pub(super) fn of(LevelSet { schema, levels, .. }: LevelSet) -> Self {
        let vocabulary = Vocabulary::of(&levels);
        let anagrams = Anagrams::new(vocabulary.words.iter().map(|word| tiles_of(word).collect()));
        let is_simple = vocabulary.tiles.iter().all(|tile| tile.chars().count() == 1);
        let separator = if is_simple { "" } else { " " };
        let mut all = Self {
            separator,
            words: vocabulary.words.iter().map(|word| vocabulary.text(word, separator)).collect(),
            spellings: vocabulary.first_spellings(&levels),
            attribute_names: schema.attributes,
            word_attribute_names: schema.word_attributes,
            ..Self::default()
        };
        levels.into_iter().for_each(|level| all.push(level, &vocabulary, &anagrams));
        all
    }

    fn push(&mut self, level: LevelData, vocabulary: &Vocabulary, anagrams: &Anagrams) {
        let wheel = vocabulary.wheel(&level);
        let mut sorted_wheel = wheel.clone();
        sorted_wheel.sort_unstable();
        let spelled = match 1 << wheel.len() <= SUBSETS_PER_WORD * level.words.len() {
            true => anagrams.spelled_by(&sorted_wheel),
            false => Vec::new(),
        };
        // `None` for a word that is listed.
        let mut is_bonus = vec![Some(false); spelled.len()];
        let (mut listed, mut places) = (Vec::new(), Vec::new());
        let mut own_spellings = BTreeMap::new();
        for (index, word) in level.words.iter().enumerate() {
            let id = vocabulary.ids[&key(word.tiles, &wheel)];
            let first_spelling = self.spellings.get(id as usize).filter(|text| !text.is_empty());
            let has_own_spelling = level.spellings.get(index) != first_spelling;
            if has_own_spelling {
                own_spellings.insert(listed.len(), level.written(index));
            }
            // Where `tile-reuse` is allowed, the wheel does not spell every word.
            let at = spelled.binary_search(&id);
            let is_plain = (word.direction(), word.role()) == (Direction::None, Role::Bonus)
                && level.word_attributes.is_empty()
                && !has_own_spelling
                && at.is_ok();
            if let Ok(at) = at {
                is_bonus[at] = is_bonus[at].and(is_plain.then_some(true));
            }
            if !is_plain {
                listed.push(id);
                places.extend([word.x, word.y, word.direction() as u8 + 3 * word.role() as u8]);
            }
        }
        self.bonus_runs.push(runs(is_bonus.into_iter().flatten()));
        self.ids.push(level.id);
        self.wheels.push(level.wheel.join(self.separator));
        self.sizes.push([level.width, level.height]);
        self.listed.push(listed);
        self.places.push(places);
        self.own_spellings.push(own_spellings);
        self.attributes.push([level.attributes, level.word_attributes].concat());
    }
}

/// The lengths of the runs of bonus words and of others.
fn runs(flags: impl Iterator<Item = bool>) -> Vec<u32> {
    let mut runs = vec![0];
    for is_bonus in flags {
        if is_bonus == (runs.len() % 2 == 0) {
            runs.push(0);
        }
        *runs.last_mut().expect("it starts with one") += 1;
    }
    // A last run of other words goes without saying.
    runs.truncate(runs.len() - 1 + runs.len() % 2);
    runs
}
