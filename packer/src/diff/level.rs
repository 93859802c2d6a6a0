//! How two levels with one id differ.

use crate::levels::{LevelData, Schema, Text};
use levelpack_runtime::{Direction, Role, pack_format::Entry};
use serde::Serialize;
use std::collections::BTreeSet;

/// Words in one allocation, since every level of a large pack may have changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words(Box<str>);

impl Words {
    /// Each word's text.
    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.split_terminator('\n')
    }

    /// Those of `words` that `others` lack. Both are sorted.
    fn missing(words: &[Word], others: &[Word]) -> Self {
        let missing = words
            .iter()
            .filter(|word| others.binary_search(word).is_err());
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
    /// Whether both levels have the same.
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
    /// The words that both levels have are in another order.
    pub word_order: bool,
    /// The names of the level and word attributes that have other values.
    pub attributes: BTreeSet<String>,
}

impl Differences {
    /// Whether a half-played level would no longer be the one that was saved.
    pub fn breaks_progress(&self) -> bool {
        self.grid || !self.answers.is_empty()
    }

    pub(super) fn between(old: &Side<'_>, new: &Side<'_>) -> Self {
        let words = |role| {
            let (old, new) = (&old.by_role[role as usize], &new.by_role[role as usize]);
            WordChanges {
                added: Words::missing(new, old),
                removed: Words::missing(old, new),
            }
        };
        let wheel_tiles = old.sorted_wheel() != new.sorted_wheel();
        let (old_common, new_common) = (old.words_shared_with(new), new.words_shared_with(old));
        let (old_values, new_values) = (old.attributes(&old_common), new.attributes(&new_common));
        Self {
            answers: words(Role::Answer),
            grid: old.grid() != new.grid(),
            bonus_words: words(Role::Bonus),
            wheel_tiles,
            wheel_order: !wheel_tiles && old.level.wheel != new.level.wheel,
            word_order: !(old_common.iter().map(|word| word.1))
                .eq(new_common.iter().map(|word| word.1)),
            attributes: (old_values.symmetric_difference(&new_values))
                .map(|&(name, ..)| name.to_owned())
                .collect(),
        }
    }
}

/// A word by its tiles' text, which a shuffled wheel does not change. Each ends in [`TILE_END`].
type Word = Text;
/// No level file holds it, and it sorts first.
const TILE_END: char = '\0';
type Grid<'a> = (u8, u8, Vec<(u8, u8, Direction, &'a Word)>);

/// One of the two levels.
pub(super) struct Side<'a> {
    level: &'a LevelData,
    schema: &'a Schema,
    words: Vec<Word>,
    /// The answers and the bonus words, sorted.
    by_role: [Vec<Word>; 2],
}

impl<'a> Side<'a> {
    pub(super) fn new(level: &'a LevelData, schema: &'a Schema) -> Self {
        let word_of = |entry: &Entry| {
            let mut word = Word::default();
            for tile in level.tiles(entry.spelling) {
                word.push_str(tile);
                word.push(TILE_END);
            }
            word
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
        Self {
            level,
            schema,
            words,
            by_role,
        }
    }

    /// What saved progress depends on.
    pub(super) fn puzzle(&self) -> impl std::hash::Hash {
        (&self.by_role[Role::Answer as usize], self.grid())
    }

    /// Each with its index, in order.
    fn words_shared_with(&self, other: &Side<'_>) -> Vec<(usize, &Word)> {
        let is_shared =
            |word| (other.by_role.iter()).any(|theirs| theirs.binary_search(word).is_ok());
        let mine = self.words.iter().enumerate();
        mine.filter(|&(_, word)| is_shared(word)).collect()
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

    /// Name, word and value of the level's attributes and those of `words`. An empty value is the
    /// same as a missing column.
    fn attributes<'s>(
        &'s self,
        words: &[(usize, &'s Word)],
    ) -> BTreeSet<(&'s str, &'s str, &'s str)> {
        let of_level = (&self.schema.attributes, "", &self.level.attributes[..]);
        let of_words = words.iter().map(|&(index, word)| {
            (
                &self.schema.word_attributes,
                word.as_str(),
                self.level.attributes_of_word(index),
            )
        });
        let mut all = BTreeSet::new();
        for (names, word, values) in of_words.chain([of_level]) {
            let filled = names
                .iter()
                .zip(values)
                .filter(|(_, value)| !value.is_empty());
            all.extend(filled.map(|(name, value)| (name.as_str(), word, value.as_str())));
        }
        all
    }
}
