//! How two levels with one id differ.

use crate::levels::{LevelData, Schema, Text};
use levelpack_runtime::{Direction, Role, pack_format::Entry};
use serde::Serialize;
use std::collections::BTreeSet;

/// Words that only one of two levels has in a role.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct WordChanges {
    /// Only in the new level.
    pub added: Vec<String>,
    /// Only in the old level.
    pub removed: Vec<String>,
}

impl WordChanges {
    /// Whether both levels have the same.
    pub fn is_empty(&self) -> bool {
        self.added.is_empty() && self.removed.is_empty()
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
            let (old, new) = (old.words_in(role), new.words_in(role));
            WordChanges {
                added: new.difference(&old).map(|word| word.concat()).collect(),
                removed: old.difference(&new).map(|word| word.concat()).collect(),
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

/// A word by its tiles' text, which a shuffled wheel does not change.
type Word<'a> = [&'a str];
type Grid<'a> = (u8, u8, BTreeSet<(u8, u8, Direction, &'a Word<'a>)>);

/// One of the two levels.
pub(super) struct Side<'a> {
    level: &'a LevelData,
    schema: &'a Schema,
    /// The tiles of all words in a row.
    tiles: Vec<&'a str>,
}

impl<'a> Side<'a> {
    pub(super) fn new(level: &'a LevelData, schema: &'a Schema) -> Self {
        let tiles = level
            .words
            .iter()
            .flat_map(|word| level.tiles(word.spelling));
        Self {
            level,
            schema,
            tiles: tiles.collect(),
        }
    }

    /// What saved progress depends on.
    pub(super) fn puzzle(&self) -> impl std::hash::Hash {
        (self.words_in(Role::Answer), self.grid())
    }

    fn words(&self) -> impl Iterator<Item = (&Entry, &Word<'_>)> {
        let mut rest = &self.tiles[..];
        self.level.words.iter().map(move |entry| {
            let word;
            (word, rest) = rest.split_at(entry.spelling.len());
            (entry, word)
        })
    }

    fn words_in(&self, role: Role) -> BTreeSet<&Word<'_>> {
        let in_role = self.words().filter(|(entry, _)| entry.role() == role);
        in_role.map(|(_, word)| word).collect()
    }

    /// Each with its index, in order.
    fn words_shared_with(&self, other: &Side<'_>) -> Vec<(usize, &Word<'_>)> {
        let theirs: foldhash::HashSet<_> = other.words().map(|(_, word)| word).collect();
        let mine = self.words().map(|(_, word)| word).enumerate();
        mine.filter(|(_, word)| theirs.contains(word)).collect()
    }

    fn grid(&self) -> Grid<'_> {
        let placed = self
            .words()
            .filter(|(entry, _)| entry.direction() != Direction::None);
        let placed = placed.map(|(entry, word)| (entry.x, entry.y, entry.direction(), word));
        (self.level.width, self.level.height, placed.collect())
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
        words: &[(usize, &'s Word<'s>)],
    ) -> BTreeSet<(&'s str, &'s Word<'s>, &'s str)> {
        let of_level = (&self.schema.attributes, &[][..], &self.level.attributes[..]);
        let of_words = words.iter().map(|&(index, word)| {
            (
                &self.schema.word_attributes,
                word,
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
