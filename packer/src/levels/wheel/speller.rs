//! Spells words with a wheel's tiles.

use super::{
    TileCounts, TileKeys,
    forms::{composed, decomposed, lower_case, upper_case},
    search::search,
    shared::SharedWheel,
    split_tiles,
    written::{align, in_case_of},
};
use crate::{files::language::Language, levels::Text};
use levelpack_runtime::pack_format::{MAX_SPELLING_BYTES, MAX_TILES, TileIndices};
use std::cell::OnceCell;

/// Why a word has no one spelling.
#[derive(Debug, PartialEq, Eq)]
pub enum SpellingError {
    /// The wheel lacks this tile.
    OffWheel(Text),
    /// These are two of the ways. They are missing if there were too many to try.
    Ambiguous(Vec<TileIndices>),
    /// It has more than 16 tiles, or more bytes than 16 tiles can have.
    TooLong,
}

/// Ways to compare a word with tiles, from the strictest. The first that spells it counts.
const LOOSER_FORMS: [fn(&str, &Language) -> String; 4] = [
    |text, _| text.into(),
    |text, language| lower_case(text, language).into(),
    // A tile on its own has no final sigma.
    |text, language| lower_case(text, language).replace('ς', "σ"),
    |text, language| upper_case(text, language).into(),
];

/// Spells words with one wheel of at most 16 tiles.
pub struct Speller<'a> {
    wheel: &'a [Text],
    language: &'a Language,
    /// Each tile's character, if none has several. A word can then be read in one way only.
    characters: Option<Vec<char>>,
    looser_tiles: [OnceCell<Vec<Text>>; LOOSER_FORMS.len()],
    keys: Option<&'a TileKeys>,
    shared: OnceCell<SharedWheel<'a>>,
}

impl<'a> Speller<'a> {
    /// A speller for `wheel`, whose cases are those of `language`. No letters share a tile.
    pub fn new(wheel: &'a [Text], language: &'a Language) -> Self {
        Self {
            wheel,
            language,
            characters: wheel.iter().map(|tile| tile.parse().ok()).collect(),
            looser_tiles: Default::default(),
            keys: None,
            shared: OnceCell::new(),
        }
    }

    /// A speller that gives a letter which the wheel lacks a tile with the same key.
    pub fn sharing(wheel: &'a [Text], keys: &'a TileKeys) -> Self {
        Self { keys: Some(keys), ..Self::new(wheel, keys.language()) }
    }

    fn shared(&self) -> Option<&SharedWheel<'a>> {
        self.keys.map(|keys| self.shared.get_or_init(|| SharedWheel::new(self.wheel, keys)))
    }

    /// The tiles of `word`, and its spelling if it is written otherwise than they are.
    pub fn read(&self, word: &str) -> Result<(TileIndices, Option<Text>), SpellingError> {
        if let Some(tiles) = self.spell_by_character(word) {
            return Ok((tiles, None));
        }
        let tiles = self.spell(word)?;
        match in_case_of(self.wheel, word, &self.tiles(tiles).collect::<String>(), self.language) {
            Some(written) if written.len() > MAX_SPELLING_BYTES => Err(SpellingError::TooLong),
            written => Ok((tiles, written)),
        }
    }

    /// The tiles of `word`, in which spaces may mark them.
    pub fn spell(&self, word: &str) -> Result<TileIndices, SpellingError> {
        if let Some(indices) = self.spell_by_character(word) {
            return Ok(indices);
        }
        if let Some(indices) = self.shared().and_then(|shared| shared.spell_by_character(word)) {
            return Ok(indices);
        }
        let counts = TileCounts::of(self.wheel);
        if let Some(outcome) = search(word, self.wheel, counts) {
            return outcome;
        }
        let word = composed(word);
        for (form, tiles) in LOOSER_FORMS.iter().zip(&self.looser_tiles) {
            let loosened = |text: &str| decomposed(&form(text, self.language));
            // The tile `ß` must not come to match `SS`.
            let loosened_tile = |tile: &Text| {
                let grows =
                    composed(&form(tile, self.language)).chars().count() > tile.chars().count();
                if grows { decomposed(tile) } else { loosened(tile) }
            };
            let tiles = tiles.get_or_init(|| self.wheel.iter().map(loosened_tile).collect());
            if let Some(outcome) = search(&loosened(&word), tiles, counts) {
                return outcome;
            }
        }
        let outcome = self.shared().and_then(|shared| shared.spell(&word));
        outcome.unwrap_or_else(|| Err(self.explain(&word)))
    }

    /// Whether `text` is one whole tile.
    pub fn is_tile(&self, text: &str) -> bool {
        self.spell(&format!("{text} ")).is_ok()
    }

    #[inline]
    fn spell_by_character(&self, word: &str) -> Option<TileIndices> {
        let characters = self.characters.as_ref()?;
        word.chars().try_fold(TileIndices::default(), |indices, character| {
            indices.pushed(characters.iter().position(|&c| c == character)? as u8)
        })
    }

    fn explain(&self, word: &str) -> SpellingError {
        let upper = |text: &str| Text::from(composed(&upper_case(text, self.language)));
        let tiles: Vec<Text> = self.wheel.iter().map(|tile| upper(tile)).collect();
        let pieces = split_tiles(word);
        if pieces.len() > MAX_TILES {
            return SpellingError::TooLong;
        }
        let is_missing = |piece: &&Text| {
            !tiles.iter().any(|tile| tile.contains(&*upper(piece)))
                && !self.shared().is_some_and(|shared| shared.has(piece))
        };
        let is_no_tile = |piece: &&Text| !tiles.contains(&upper(piece));
        let culprit = pieces.iter().find(is_missing).or(pieces.iter().find(is_no_tile));
        SpellingError::OffWheel(culprit.cloned().unwrap_or(word.into()))
    }

    /// The word as a level file has it: with spaces only if it would otherwise be misread.
    pub fn write(&self, word: TileIndices, written: Option<&Text>) -> String {
        let joined: String = self.tiles(word).collect();
        if self.characters.is_some() || self.spell(&joined) == Ok(word) {
            return written.map_or(joined, Text::to_string);
        }
        let tiles = Vec::from_iter(self.tiles(word));
        let mut pieces = written.map(|written| align(written, &tiles)).unwrap_or(tiles);
        pieces.retain(|piece| !piece.is_empty());
        pieces.join(" ")
    }

    fn tiles(&self, word: TileIndices) -> impl Iterator<Item = &'a str> {
        word.indices().map(|index| self.wheel[usize::from(index)].as_str())
    }
}
