//! Levels in memory, between a file and a pack.

use super::WordSpellings;
use crate::files::language::Language;
use levelpack_runtime::{
    Direction, Error, Level, Pack, Role, TextBuffer,
    pack_format::{Entry, TileIndices},
};
use smol_str::ToSmolStr;

/// A string that needs no allocation while it is short.
pub type Text = smol_str::SmolStr;

/// One file's levels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelSet {
    pub language: Language,
    pub schema: Schema,
    pub levels: Vec<LevelData>,
}

/// The columns that levels have beyond the usual eight.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Schema {
    /// Whether the input gave roles.
    pub explicit_roles: bool,
    /// The names of the level attributes, sorted.
    pub attributes: Vec<String>,
    /// The names of the word attributes, sorted.
    pub word_attributes: Vec<String>,
}

impl Schema {
    /// A pack's columns.
    pub fn of<B: AsRef<[u8]>>(pack: &Pack<B>) -> Result<Self, Error> {
        let mut schema = Self { explicit_roles: pack.has_explicit_roles(), ..Self::default() };
        if let Some(level) = pack.levels().next().transpose()? {
            schema.attributes = level.attributes().map(|(name, _)| name.into()).collect();
            let of_words = level.words().take(1).flat_map(|word| word.attributes());
            schema.word_attributes = of_words.map(|(name, _)| name.into()).collect();
        }
        Ok(schema)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelData {
    /// The `level` cell.
    pub id: Text,
    /// The tiles in order, repeats included.
    pub wheel: Vec<Text>,
    pub width: u8,
    pub height: u8,
    pub words: Vec<Entry>,
    /// It goes by the words' indices, so it must change when they do.
    pub spellings: WordSpellings,
    /// A value for each of [`Schema::attributes`].
    pub attributes: Vec<Text>,
    /// For each word in turn, a value for each of [`Schema::word_attributes`].
    pub word_attributes: Vec<Text>,
}

impl LevelData {
    /// Everything that a pack holds of a level. A word that points past the wheel is `Corrupt`.
    pub fn decode(level: &Level<'_>) -> Result<Self, Error> {
        let mut data = Self {
            id: level.id().to_smolstr(),
            wheel: level.letters().map(Text::from).collect(),
            width: level.width(),
            height: level.height(),
            attributes: level.attributes().map(|(_, v)| v.to_smolstr()).collect(),
            ..Self::default()
        };
        let words = level.words();
        data.words.reserve_exact(words.len());
        for word in words {
            // Every word of a pack has the same columns, and usually none.
            if word.index() == 0 || !data.word_attributes.is_empty() {
                let values = word.attributes().map(|(_, value)| value.to_smolstr());
                data.word_attributes.extend(values);
            }
            data.words.push(word.entry());
        }
        if level.may_have_spellings() {
            let (mut tiles, mut written) = (TextBuffer::new(), TextBuffer::new());
            let spellings = level.words().map(|word| {
                let spelling = word.spelling(&mut written);
                (spelling != word.text(&mut tiles)).then(|| spelling.into())
            });
            data.spellings = spellings.collect();
        }
        let mut indices = data.words.iter().flat_map(|word| word.tiles.indices());
        let is_sound = indices.all(|index| usize::from(index) < data.wheel.len())
            && !data.wheel.iter().any(|tile| tile.is_empty());
        is_sound.then_some(data).ok_or(Error::Corrupt)
    }

    /// The text of each tile of a word.
    pub fn tiles(&self, word: TileIndices) -> impl Iterator<Item = &str> {
        word.indices().map(|index| self.wheel[usize::from(index)].as_str())
    }

    pub fn text(&self, word: TileIndices) -> String {
        self.tiles(word).collect()
    }

    /// The word at `index` as it is written.
    pub fn written(&self, index: usize) -> String {
        let spelling = self.spellings.get(index);
        spelling.map_or_else(|| self.text(self.words[index].tiles), Text::to_string)
    }

    /// The words that finish the level.
    pub fn answers(&self) -> impl Iterator<Item = &Entry> {
        self.words.iter().filter(|word| word.role() == Role::Answer)
    }

    /// The words in the grid.
    pub fn placed_words(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.words.iter().filter(|word| word.direction() != Direction::None)
    }

    /// The columns and rows that the placed words need.
    pub fn bounding_box(&self) -> (usize, usize) {
        let last_cells = self.placed_words().map(|word| {
            let (x, y, _) = word.cells().next_back().unwrap_or_default();
            (x + 1, y + 1)
        });
        last_cells.fold((0, 0), |(width, height), (x, y)| (width.max(x), height.max(y)))
    }

    /// Counts rows from the other end of a grid of `rows`. The error is the index of a word that
    /// starts beyond that grid.
    pub(super) fn flip_rows(&mut self, rows: u8) -> Result<(), usize> {
        for (index, word) in self.words.iter_mut().enumerate() {
            if word.direction() != Direction::None {
                word.y = rows.checked_sub(word.y + 1).ok_or(index)?;
            }
        }
        Ok(())
    }

    pub(super) fn remove_word(&mut self, index: usize) {
        let count = self.attributes_of_word(index).len();
        self.word_attributes.drain(index * count..(index + 1) * count);
        self.words.remove(index);
        self.spellings.remove(index);
    }

    /// The attribute values of the word at `index`.
    pub fn attributes_of_word(&self, index: usize) -> &[Text] {
        let count = self.word_attributes.len() / self.words.len().max(1);
        &self.word_attributes[index * count..][..count]
    }
}
