//! How two levels with one id differ.

use crate::levels::{LevelData, Schema, Text};
use levelpack_runtime::{Direction, Role, pack_format::Entry};
use serde::Serialize;
use std::collections::BTreeSet;

/// A list of words. It takes one allocation, since every level of a large pack may have changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words(Box<str>);

impl Words {
    /// Each word's text.
    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.split_terminator('\n')
    }

    /// The `words` that are not in `others`. Both lists are sorted.
    fn missing(words: &[Word], others: &[Word]) -> Self {
        let missing = words.iter().filter(|word| others.binary_search(word).is_err());
        let text = missing.flat_map(|word| word.split(TILE_END).chain(["\n"]));
        Self(String::from_iter(text).as_str().into())
    }
}

impl Serialize for Words {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.iter())
    }
}

/// Words that only one of two levels has in a role.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct WordChanges {
    /// Only in the new level.
    pub added: Words,
    /// Only in the old level.
    pub removed: Words,
}

impl WordChanges {
    /// Whether both levels have the same words.
    pub fn is_empty(&self) -> bool {
        self.added.0.is_empty() && self.removed.0.is_empty()
    }
}

/// What differs in a level. The default is nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Differences {
    /// The words that finish the level.
    pub answers: WordChanges,
    /// The size, or which word lies where.
    pub grid: bool,
    /// The other accepted words.
    pub bonus_words: WordChanges,
    /// The wheel has other tiles.
    pub wheel_tiles: bool,
    /// The wheel has its tiles in another order.
    pub wheel_order: bool,
    /// An answer of both levels has another index among its level's words.
    pub answer_indices: bool,
    /// The words that both levels have are in another order.
    pub word_order: bool,
    /// How the words that both levels have are written.
    pub spellings: WordChanges,
    /// The names of the level and word attributes that have other values.
    pub attributes: BTreeSet<String>,
}

impl Differences {
    /// Whether the answers or the grid differ.
    pub fn is_another_puzzle(&self) -> bool {
        self.grid || !self.answers.is_empty()
    }

    pub(super) fn between(old: &SpelledLevel<'_>, new: &SpelledLevel<'_>) -> Self {
        let words = |role| {
            let (old, new) = (&old.by_role[role as usize], &new.by_role[role as usize]);
            WordChanges { added: Words::missing(new, old), removed: Words::missing(old, new) }
        };
        let wheel_tiles = old.sorted_wheel() != new.sorted_wheel();
        let (old_common, new_common) = (old.words_shared_with(new), new.words_shared_with(old));
        let (old_values, new_values) = (old.attributes(&old_common), new.attributes(&new_common));
        let grid = old.grid() != new.grid();
        Self {
            answers: words(Role::Answer),
            grid,
            answer_indices: old.has_answer_at_other_index(new, !grid),
            bonus_words: words(Role::Bonus),
            wheel_tiles,
            wheel_order: !wheel_tiles && old.level.wheel != new.level.wheel,
            word_order: !Iterator::eq(
                old_common.iter().map(|(_, word)| word),
                new_common.iter().map(|(_, word)| word),
            ),
            spellings: new.respelled_since(old),
            attributes: old_values
                .symmetric_difference(&new_values)
                .map(|&(name, ..)| name.to_owned())
                .collect(),
        }
    }
}

/// A word as the text of its tiles, each followed by [`TILE_END`]. Unlike the tiles' places on the
/// wheel, this stays the same when the wheel is shuffled.
type Word = Text;
/// No tile can hold this character, and it sorts before all others.
const TILE_END: char = '\0';
/// The width, the height, and each placed word after its x, y and direction.
type Grid<'a> = (u8, u8, Vec<(u8, u8, Direction, &'a Word)>);

/// A level with its words spelled out and sorted, ready to be compared.
pub(super) struct SpelledLevel<'a> {
    level: &'a LevelData,
    schema: &'a Schema,
    words: Vec<Word>,
    /// The answers and the bonus words, sorted.
    by_role: [Vec<Word>; 2],
}

impl<'a> SpelledLevel<'a> {
    pub(super) fn new(level: &'a LevelData, schema: &'a Schema) -> Self {
        let word_of = |entry: &Entry| -> Word {
            level.tiles(entry.tiles).flat_map(|tile| tile.chars().chain([TILE_END])).collect()
        };
        let words: Vec<_> = level.words.iter().map(word_of).collect();
        let mut by_role = [Vec::new(), Vec::new()];
        for (entry, word) in level.words.iter().zip(&words) {
            by_role[entry.role() as usize].push(word.clone());
        }
        for sorted in &mut by_role {
            sorted.sort_unstable();
            sorted.dedup();
        }
        Self { level, schema, words, by_role }
    }

    /// The answers and the grid, by which a level is recognised under another id.
    pub(super) fn puzzle(&self) -> impl std::hash::Hash {
        (&self.by_role[Role::Answer as usize], self.grid())
    }

    /// Whether an answer that `other` has too is missing from its index there. A word may lie in
    /// the grid twice, and `same_grid` lets its places tell the two apart.
    fn has_answer_at_other_index(&self, other: &Self, same_grid: bool) -> bool {
        let other_answers = &other.by_role[Role::Answer as usize];
        let place = |entry: &Entry| same_grid.then(|| (entry.x, entry.y, entry.direction()));
        let mut words = self.level.words.iter().zip(&self.words).enumerate();
        words.any(|(index, (entry, word))| {
            let is_same = |theirs: &Entry| {
                theirs.role() == Role::Answer
                    && other.words[index] == *word
                    && place(theirs) == place(entry)
            };
            entry.role() == Role::Answer
                && other_answers.binary_search(word).is_ok()
                && !other.level.words.get(index).is_some_and(is_same)
        })
    }

    /// The spellings that have changed, of the words that `old` has too.
    fn respelled_since(&self, old: &Self) -> WordChanges {
        if self.level.spellings.is_empty() && old.level.spellings.is_empty() {
            return WordChanges::default();
        }
        let written = |own: &Self, other: &Self| {
            let shared = own.words_shared_with(other).into_iter();
            let mut words =
                Vec::from_iter(shared.map(|(index, _)| own.level.written(index).into()));
            words.sort_unstable();
            words
        };
        let (new, old) = (written(self, old), written(old, self));
        WordChanges { added: Words::missing(&new, &old), removed: Words::missing(&old, &new) }
    }

    /// The words that `other` has too, in order, each with its index.
    fn words_shared_with(&self, other: &SpelledLevel<'_>) -> Vec<(usize, &Word)> {
        let is_shared =
            |word| other.by_role.iter().any(|theirs| theirs.binary_search(word).is_ok());
        let indexed = self.words.iter().enumerate();
        indexed.filter(|&(_, word)| is_shared(word)).collect()
    }

    fn grid(&self) -> Grid<'_> {
        let words = self.level.words.iter().zip(&self.words);
        let placed = words.filter(|(entry, _)| entry.direction() != Direction::None);
        let placed = placed.map(|(entry, word)| (entry.x, entry.y, entry.direction(), word));
        let mut placed: Vec<_> = placed.collect();
        placed.sort_unstable();
        (self.level.width, self.level.height, placed)
    }

    fn sorted_wheel(&self) -> Vec<&Text> {
        let mut wheel: Vec<_> = self.level.wheel.iter().collect();
        wheel.sort_unstable();
        wheel
    }

    /// The attributes of the level and of `words`, each as its name, its word (empty for the
    /// level's) and its value. An empty value counts as a missing column.
    fn attributes<'s>(
        &'s self,
        words: &[(usize, &'s Word)],
    ) -> BTreeSet<(&'s str, &'s str, &'s str)> {
        let of_level = (&self.schema.attributes, "", &self.level.attributes[..]);
        let of_words = words.iter().map(|&(index, word)| {
            (&self.schema.word_attributes, word.as_str(), self.level.attributes_of_word(index))
        });
        let mut all = BTreeSet::new();
        for (names, word, values) in of_words.chain([of_level]) {
            let filled = names.iter().zip(values).filter(|(_, value)| !value.is_empty());
            all.extend(filled.map(|(name, value)| (name.as_str(), word, value.as_str())));
        }
        all
    }
}
