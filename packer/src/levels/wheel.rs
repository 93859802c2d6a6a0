//! Splits text into tiles, and spells words with them.

use super::Text;
use crate::language::Language;
use icu_casemap::CaseMapper;
use icu_normalizer::{ComposingNormalizer, DecomposingNormalizer};
use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};
use icu_segmenter::GraphemeClusterSegmenter;
use levelpack_runtime::pack_format::{MAX_TILES, Spelling};
use std::{borrow::Cow, cell::OnceCell};

/// Only a wheel such as `A AA AAA` needs more steps, and its words are better marked with spaces.
const MAX_SEARCH_STEPS: usize = 10_000;

/// What parts the words of a list, in Latin, Arabic and East Asian typing.
pub const LIST_SEPARATORS: [char; 8] = ['|', ';', ',', '،', '؛', '、', '，', '；'];

/// `text` with its accents composed.
pub fn composed(text: &str) -> Cow<'_, str> {
    ComposingNormalizer::new_nfc().normalize(text)
}

fn decomposed(text: &str) -> Text {
    DecomposingNormalizer::new_nfd().normalize(text).into()
}

/// `text` in capitals, by the language's rules.
pub fn upper_case<'a>(text: &'a str, language: &Language) -> Cow<'a, str> {
    CaseMapper::new().uppercase_to_string(text, language.identifier())
}

/// A tile in capitals, unless that would make it longer: `ß` is one tile, and `SS` two.
pub fn capital(tile: &str, language: &Language) -> String {
    let upper = composed(&upper_case(tile, language)).into_owned();
    if upper.chars().count() > tile.chars().count() {
        tile.into()
    } else {
        upper
    }
}

fn lower_case<'a>(text: &'a str, language: &Language) -> Cow<'a, str> {
    CaseMapper::new().lowercase_to_string(text, language.identifier())
}

/// `word` as a crossword has it: in capitals, and without what is invisible, Arabic and Hebrew
/// vowel marks, or Hebrew's final forms, none of which could be shared by a crossing word.
pub fn crossword_form(word: &str, language: &Language) -> String {
    if word.is_ascii() {
        return upper_case(word, language).into();
    }
    let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let capitals = composed(&upper_case(&composed(word).replace('ẞ', "ß"), language)).into_owned();
    let plain = capitals.chars().filter_map(|c| match c {
        '\u{5b0}'..='\u{5bd}' | '\u{5c1}' | '\u{5c2}' => None,
        '\u{640}' | '\u{64b}'..='\u{652}' | '\u{670}' => None,
        // Each comes just before its usual form.
        'ך' | 'ם' | 'ן' | 'ף' | 'ץ' => char::from_u32(u32::from(c) + 1),
        _ => Some(c).filter(|&c| !invisible.contains(c)),
    });
    plain.collect()
}

/// What stands between the spaces of `text` or, if it has none, its grapheme clusters.
pub fn split_tiles(text: &str) -> Vec<Text> {
    let text = composed(text);
    if text.contains(char::is_whitespace) {
        return text.split_whitespace().map(Text::from).collect();
    }
    let mut start = 0;
    let ends = GraphemeClusterSegmenter::new().segment_str(&text).skip(1);
    ends.map(|end| text[std::mem::replace(&mut start, end)..end].into())
        .collect()
}

/// The fewest tiles that spell all `words`, in the order in which they are first needed.
/// It stops soon after the wheel is too large to store.
pub fn smallest_wheel(words: &[Vec<Text>]) -> Vec<Text> {
    let mut wheel = Vec::new();
    let count = |tiles: &[Text], tile| tiles.iter().filter(|other| *other == tile).count();
    for word in words {
        for (position, tile) in word.iter().enumerate().take(MAX_TILES + 1) {
            if wheel.len() <= MAX_TILES && count(&word[..=position], tile) > count(&wheel, tile) {
                wheel.push(tile.clone());
            }
        }
    }
    wheel
}

/// Whether two of the tiles are one letter in two cases.
pub fn mixes_cases(wheel: &[Text], language: &Language) -> bool {
    wheel.iter().any(|tile| {
        let lower = lower_case(tile, language);
        lower != tile.as_str() && wheel.iter().any(|other| *other == lower)
    })
}

/// How many times a wheel has each tile, kept at the tile's first place.
#[derive(Clone, Copy)]
pub struct Stock([u8; MAX_TILES]);

impl Stock {
    /// The stock of a wheel of at most 16 tiles.
    pub fn of(wheel: &[Text]) -> Self {
        let mut counts = [0; MAX_TILES];
        for tile in wheel {
            counts[wheel.iter().take_while(|other| *other != tile).count()] += 1;
        }
        Self(counts)
    }

    /// The first tile that `word` uses more often than the wheel has it.
    pub fn overused(mut self, word: Spelling) -> Option<u8> {
        word.indices().find(|&index| {
            let left = &mut self.0[usize::from(index)];
            left.checked_sub(1).map(|fewer| *left = fewer).is_none()
        })
    }
}

/// Why a word has no one spelling.
#[derive(Debug, PartialEq, Eq)]
pub enum Misspelling {
    /// The wheel lacks this tile.
    OffWheel(Text),
    /// These are two of the ways. They are missing if there were too many to try.
    Ambiguous(Vec<Spelling>),
    /// It has more than 16 tiles.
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
}

impl<'a> Speller<'a> {
    /// A speller for `wheel`, whose cases are those of `language`.
    pub fn new(wheel: &'a [Text], language: &'a Language) -> Self {
        Self {
            wheel,
            language,
            characters: wheel.iter().map(|tile| tile.parse().ok()).collect(),
            looser_tiles: Default::default(),
        }
    }

    /// The tiles of `word`, in which spaces may mark them.
    pub fn spell(&self, word: &str) -> Result<Spelling, Misspelling> {
        if let Some(spelling) = self.spell_by_character(word) {
            return Ok(spelling);
        }
        if let Some(outcome) = self.search(word, self.wheel) {
            return outcome;
        }
        let word = composed(word);
        for (form, tiles) in LOOSER_FORMS.iter().zip(&self.looser_tiles) {
            let loosened = |text: &str| decomposed(&form(text, self.language));
            let tiles = tiles.get_or_init(|| {
                // The tile `ß` must not come to match `SS`.
                let keeps_length = |tile: &&Text| {
                    composed(&form(tile, self.language)).chars().count() <= tile.chars().count()
                };
                self.wheel
                    .iter()
                    .map(|tile| {
                        if keeps_length(&tile) {
                            loosened(tile)
                        } else {
                            decomposed(tile)
                        }
                    })
                    .collect()
            });
            if let Some(outcome) = self.search(&loosened(&word), tiles) {
                return outcome;
            }
        }
        Err(self.explain(&word))
    }

    /// Whether `text` is one whole tile.
    pub fn is_tile(&self, text: &str) -> bool {
        self.spell(&format!("{text} ")).is_ok()
    }

    #[inline]
    fn spell_by_character(&self, word: &str) -> Option<Spelling> {
        let characters = self.characters.as_ref()?;
        word.chars()
            .try_fold(Spelling::default(), |spelling, character| {
                spelling.pushed(characters.iter().position(|&c| c == character)? as u8)
            })
    }

    /// `None` if `tiles`, which stand for the wheel's, cannot spell the word.
    fn search(&self, word: &str, tiles: &[Text]) -> Option<Result<Spelling, Misspelling>> {
        let mut search = Search {
            tiles,
            stock: Stock::of(self.wheel),
            is_marked: word.contains(char::is_whitespace),
            steps: 0,
            fair: Vec::new(),
            reusing: Vec::new(),
        };
        search.extend(Spelling::default(), word);
        let ways = if search.fair.is_empty() {
            search.reusing
        } else {
            search.fair
        };
        match ways[..] {
            _ if search.steps > MAX_SEARCH_STEPS => Some(Err(Misspelling::Ambiguous(Vec::new()))),
            [] => None,
            [only] => Some(Ok(only)),
            _ => Some(Err(Misspelling::Ambiguous(ways))),
        }
    }

    fn explain(&self, word: &str) -> Misspelling {
        let upper = |text: &str| Text::from(composed(&upper_case(text, self.language)));
        let tiles: Vec<Text> = self.wheel.iter().map(|tile| upper(tile)).collect();
        let pieces = split_tiles(word);
        if pieces.len() > MAX_TILES {
            return Misspelling::TooLong;
        }
        let is_missing = |piece: &&Text| !tiles.iter().any(|tile| tile.contains(&*upper(piece)));
        let is_no_tile = |piece: &&Text| !tiles.contains(&upper(piece));
        let culprit = pieces
            .iter()
            .find(is_missing)
            .or(pieces.iter().find(is_no_tile));
        Misspelling::OffWheel(culprit.cloned().unwrap_or(word.into()))
    }

    /// The word as a level file has it: with spaces only if it would otherwise be misread.
    pub fn write(&self, word: Spelling) -> String {
        let tiles = word
            .indices()
            .map(|index| self.wheel[usize::from(index)].as_str());
        let joined: String = tiles.clone().collect();
        if self.characters.is_some() || self.spell(&joined) == Ok(word) {
            return joined;
        }
        tiles.collect::<Vec<_>>().join(" ")
    }
}

/// The wheel as a level file has it: with spaces only if it would otherwise be misread.
pub fn write_wheel(wheel: &[Text]) -> String {
    let joined = wheel.concat();
    if split_tiles(&joined) == wheel {
        joined
    } else {
        wheel.join(" ")
    }
}

/// Looks for up to two spellings that the wheel has enough tiles for, and two that reuse a tile.
struct Search<'a> {
    tiles: &'a [Text],
    stock: Stock,
    is_marked: bool,
    steps: usize,
    fair: Vec<Spelling>,
    reusing: Vec<Spelling>,
}

impl Search<'_> {
    fn extend(&mut self, start: Spelling, rest: &str) {
        self.steps += 1;
        let reuses = self.stock.overused(start).is_some();
        let is_settled = self.fair.len() > 1 || reuses && self.reusing.len() > 1;
        if is_settled || self.steps > MAX_SEARCH_STEPS {
            return;
        }
        if rest.is_empty() {
            return if reuses {
                &mut self.reusing
            } else {
                &mut self.fair
            }
            .push(start);
        }
        for (index, tile) in self.tiles.iter().enumerate() {
            let is_first_of_its_kind = self.stock.0[index] > 0;
            if is_first_of_its_kind
                && let Some(after) = rest.strip_prefix(tile.as_str())
                && (!self.is_marked || after.chars().next().is_none_or(char::is_whitespace))
                && let Some(longer) = start.pushed(index as u8)
            {
                self.extend(longer, after.trim_start());
            }
        }
    }
}
