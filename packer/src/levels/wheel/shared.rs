//! Spells a word that has letters which the wheel lacks, with tiles that are the same.

use super::{
    SameTiles, Speller, SpellingError, TileCounts, TileKeys,
    forms::{capital, decomposed, lower_case, without_presentation_forms},
    graphemes,
    search::search,
};
use crate::levels::Text;
use levelpack_runtime::pack_format::TileIndices;
use std::cmp::Reverse;

/// The values of `same-tiles` under which `wheel`, which lacks the tile `missing`, would spell `word`.
pub(crate) fn setting_that_spells(
    word: &str,
    missing: &str,
    wheel: &[Text],
    keys: &TileKeys,
) -> Option<Vec<String>> {
    let language = keys.language();
    let letter = capital(missing, language);
    let base = |text: &str| decomposed(&capital(text, language)).chars().next();
    let relative = wheel.iter().find(|tile| base(tile) == base(&letter));
    let group = relative.map(|tile| capital(tile, language) + &letter);
    let usual = "usual".to_owned();
    let with_group =
        group.into_iter().flat_map(|group| [vec![group.clone()], vec![usual.clone(), group]]);
    [vec![usual.clone()]].into_iter().chain(with_group).find(|values| {
        SameTiles::parse(values).is_ok_and(|more| {
            let keys = TileKeys::new(&more.and(keys.setting()), language);
            Speller::sharing(wheel, &keys).spell(word).is_ok()
        })
    })
}

/// A wheel, with the key of each tile.
pub(super) struct SharedWheel<'a> {
    wheel: &'a [Text],
    keys: &'a TileKeys,
    tile_keys: Vec<Text>,
    /// Each tile's key, if each is one plain letter. A word's key then gives its tiles.
    characters: Option<Vec<char>>,
}

impl<'a> SharedWheel<'a> {
    pub(super) fn new(wheel: &'a [Text], keys: &'a TileKeys) -> Self {
        let key_of = |tile: &Text| {
            let (tile, key) = (without_presentation_forms(tile), keys.key(tile));
            // The tiles ß and Œ must not come to match SS and OE.
            let keeps_length = graphemes(&key).count() == graphemes(&tile).count();
            Text::from(if keeps_length { key } else { capital(&tile, keys.language()) })
        };
        let tile_keys: Vec<Text> = wheel.iter().map(key_of).collect();
        let is_upper = wheel == tile_keys;
        let character = |(tile, key): (&Text, &Text)| {
            let is_plain = is_upper || lower_case(key, keys.language()) == tile.as_str();
            key.parse().ok().filter(|_| is_plain && keys.key(tile) == key.as_str())
        };
        let characters = wheel.iter().zip(&tile_keys).map(character).collect();
        Self { wheel, keys, tile_keys, characters }
    }

    /// The quick way for most wheels. `None` says nothing about the word.
    pub(super) fn spell_by_character(&self, word: &str) -> Option<TileIndices> {
        let characters = self.characters.as_ref()?;
        let indices =
            self.keys.key(word).chars().try_fold(TileIndices::default(), |tiles, letter| {
                tiles.pushed(characters.iter().position(|&c| c == letter)? as u8)
            });
        indices.filter(|indices| !indices.is_empty())
    }

    /// `None` if no tiles are the same as the word's letters.
    pub(super) fn spell(&self, word: &str) -> Option<Result<TileIndices, SpellingError>> {
        let word = without_presentation_forms(word);
        let is_marked = word.contains(char::is_whitespace);
        let letters = graphemes(&word).map(|letter| (letter, self.letter_key(letter, is_marked)));
        let letters: Vec<_> = letters.collect();
        let key: String = letters.iter().map(|(_, key)| key.as_str()).collect();
        if key.trim().is_empty() {
            return None;
        }
        let outcome = search(key.trim_start(), &self.tile_keys, TileCounts::of(&self.tile_keys))?;
        Some(outcome.map(|kinds| self.choose_tiles(kinds, &letters)))
    }

    /// Whether a tile is the same as `letter`, or has it in it.
    pub(super) fn has(&self, letter: &str) -> bool {
        let key = self.letter_key(letter, false);
        graphemes(&key).all(|part| self.tile_keys.iter().any(|tile| tile.contains(part)))
    }

    /// Œ takes the tile Œ if there is one, and else O and E.
    fn letter_key(&self, letter: &str, is_marked: bool) -> String {
        let own = capital(letter, self.keys.language());
        if self.tile_keys.iter().any(|key| *key == own) {
            return own;
        }
        let key = self.keys.key(letter);
        if is_marked { Vec::from_iter(graphemes(&key)).join(" ") } else { key }
    }

    /// `kinds` has the first tile with each key. Of the tiles with that key, a letter takes its
    /// own, or else one that is still free and as close to it as can be.
    fn choose_tiles(&self, kinds: TileIndices, letters: &[(&str, String)]) -> TileIndices {
        let language = self.keys.language();
        let form = |text: &str| decomposed(&capital(&without_presentation_forms(text), language));
        let forms: Vec<Text> = self.wheel.iter().map(|tile| form(tile)).collect();
        let written: Vec<Text> =
            self.written_parts(kinds, letters).map(|part| form(&part)).collect();
        let own_tile = |part: &Text| forms.iter().position(|form| form == part);
        let first_equal =
            |place: usize| self.wheel.iter().take_while(|tile| **tile != self.wheel[place]).count();
        let mut left = TileCounts::of(self.wheel).0;
        let take = |place: usize, left: &mut [u8]| left[place] = left[place].saturating_sub(1);
        written.iter().filter_map(own_tile).for_each(|place| take(place, &mut left));

        let mut indices = TileIndices::default();
        for (kind, part) in kinds.indices().map(usize::from).zip(&written) {
            let key = &self.tile_keys[kind];
            let place = own_tile(part).unwrap_or_else(|| {
                let same = (0..self.wheel.len()).filter(|&place| self.tile_keys[place] == *key);
                let closest = same.map(first_equal).max_by_key(|&place| {
                    let form = &forms[place];
                    let shared = if part.starts_with(form.as_str()) { form.len() } else { 0 };
                    (left[place] > 0, shared, *form == decomposed(key), Reverse(place))
                });
                closest.inspect(|&place| take(place, &mut left)).unwrap_or(kind)
            });
            indices = indices.pushed(place as u8).unwrap_or(indices);
        }
        indices
    }

    /// For each tile, the letters that lie wholly within it.
    fn written_parts(
        &self,
        kinds: TileIndices,
        letters: &[(&str, String)],
    ) -> impl Iterator<Item = String> {
        let mut end = 0;
        let spans = letters.iter().map(|(letter, key)| {
            let start = end;
            end += key.split_whitespace().map(str::len).sum::<usize>();
            (*letter, start..end)
        });
        let spans: Vec<_> = spans.filter(|(_, span)| !span.is_empty()).collect();
        let mut end = 0;
        kinds.indices().map(move |kind| {
            let start = end;
            end += self.tile_keys[usize::from(kind)].len();
            let within = spans.iter().filter(|(_, span)| start <= span.start && span.end <= end);
            within.map(|(letter, _)| *letter).collect()
        })
    }
}
