//! Gives a level, as bonus words, all the words of a list that its wheel spells.

use crate::{
    diagnostics::{Diagnostic, checks::LIMIT, wording::grouped},
    files::language::Language,
    levels::{
        LevelData, Text,
        anagrams::{Anagrams, Tile},
        wheel::{
            SameTiles, Speller, SpellingError, TileCounts, TileKeys, capital, composed, decomposed,
        },
    },
};
use foldhash::HashSet;
use levelpack_runtime::{
    Direction, Role,
    pack_format::{Entry, MAX_TILES, MAX_WORDS, TileIndices},
};
use std::{fmt, sync::OnceLock};

/// No word is this long, and the index recurses once for each character.
const MAX_WORD_BYTES: usize = 16 * MAX_TILES;

/// One language's words.
///
/// An index of their characters finds the few that a wheel may spell. The wheel's [`Speller`] then
/// decides, as it does for a level's own words.
pub(crate) struct Dictionary {
    keys: TileKeys,
    /// The shortest first, then by key. One order for all levels packs best.
    words: Vec<Word>,
    /// For wheels that give each tile once, and for those that reuse them.
    indices: [OnceLock<Anagrams>; 2],
}

struct Word {
    key: Text,
    written: Text,
    /// Most wheels have capitals, and changing a word's case for each would take most of the time.
    capitals: Text,
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dictionary of {} words", self.words.len())
    }
}

impl Dictionary {
    pub(super) fn new<'a>(
        words: impl Iterator<Item = &'a str>,
        same_tiles: &SameTiles,
        language: &Language,
    ) -> Self {
        let keys = TileKeys::new(same_tiles, language);
        let words = words
            .filter(|word| word.len() <= MAX_WORD_BYTES && !word.contains(char::is_whitespace));
        let mut words = Vec::from_iter(words.map(|word| {
            let written = Text::from(composed(word));
            let capitals = capital(&written, language).into();
            Word { key: keys.key(word).into(), written, capitals }
        }));
        words.retain(|word| !word.key.is_empty());
        words.sort_by_cached_key(|word| (word.key.chars().count(), word.key.clone()));
        Self { keys, words, indices: Default::default() }
    }

    /// Appends the words of at least `shortest` tiles that `level` lacks.
    pub(crate) fn fill(
        &self,
        level: &mut LevelData,
        shortest: usize,
        reuses_tiles: bool,
    ) -> Result<(), Diagnostic> {
        let index = self.indices[usize::from(reuses_tiles)].get_or_init(|| {
            Anagrams::new(self.words.iter().map(|word| characters(&word.key, reuses_tiles)))
        });
        let wheel = String::from_iter(level.wheel.iter().map(|tile| self.keys.key(tile)));
        let speller = Speller::sharing(&level.wheel, &self.keys);
        let counts = TileCounts::of(&level.wheel);
        let has_small_letters = level.wheel.iter().any(|tile| tile.contains(char::is_lowercase));
        let mut taken = HashSet::from_iter(level.words.iter().map(|word| word.tiles));
        // With tiles such as `N`, `Y` and `NY`, the level may have a word in other tiles.
        let has_long_tiles = level.wheel.iter().any(|tile| tile.chars().nth(1).is_some());
        let own_words = level.words.iter().filter(|_| has_long_tiles);
        let own_texts = HashSet::from_iter(own_words.map(|word| level.text(word.tiles)));
        let mut added = Vec::new();
        for id in index.spelled_by(&characters(&wheel, reuses_tiles)) {
            let word = &self.words[id as usize];
            let text = if has_small_letters { &word.written } else { &word.capitals };
            let Some((indices, written)) = spell(&speller, text) else { continue };
            if indices.len() >= shortest
                && (reuses_tiles || counts.overused(indices).is_none())
                && (own_texts.is_empty() || !own_texts.contains(&level.text(indices)))
                && taken.insert(indices)
            {
                added.push((Entry::new(indices, Direction::None, (0, 0), Role::Bonus), written));
            }
        }
        let count = level.words.len() + added.len();
        if count > MAX_WORDS {
            let (count, most) = (grouped(count), grouped(MAX_WORDS));
            let message = format!("with the dictionary's it has {count} words; the most is {most}");
            return Err(Diagnostic::new(LIMIT, message)
                .with_help("raise `shortest-word`, or use a shorter list"));
        }
        let attribute_count = level.attributes_of_word(0).len();
        level.word_attributes.resize(count * attribute_count, Text::default());
        level.words.reserve_exact(added.len());
        for (word, written) in added {
            level.spellings.push(level.words.len(), written);
            level.words.push(word);
        }
        Ok(())
    }
}

/// A list cannot mark tiles, so of several ways the one with the fewest tiles counts.
fn spell(speller: &Speller<'_>, word: &str) -> Option<(TileIndices, Option<Text>)> {
    match speller.read(word) {
        Ok(read) => Some(read),
        Err(SpellingError::Ambiguous(ways)) => {
            Some((ways.into_iter().min_by_key(|way| way.len())?, None))
        }
        Err(_) => None,
    }
}

/// A key's characters, sorted. Korean syllables count as their letters, which may be the tiles.
fn characters(key: &str, each_once: bool) -> Vec<Tile> {
    let has_syllables = key.contains(|c| ('\u{ac00}'..='\u{d7a3}').contains(&c));
    let key = if has_syllables { decomposed(key) } else { key.into() };
    let mut characters = Vec::from_iter(key.chars().map(Tile::from));
    characters.sort_unstable();
    if each_once {
        characters.dedup();
    }
    characters
}
