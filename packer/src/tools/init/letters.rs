//! Quick, lenient tests of which words a wheel spells. The level checks have the last word.

use crate::levels::wheel::{LIST_SEPARATORS, SameTiles, TileKeys};
use levelpack_runtime::pack_format::MAX_TILES;
use std::sync::LazyLock;

/// How large a [`share`] must be. Real files have a few faulty levels, so no test asks for all.
pub(super) const HALF: f64 = 0.5;
/// Enough to say what a field is, even in a small file with several faults.
pub(super) const MOST: f64 = 0.7;
/// Enough to rule out other readings.
pub(super) const NEARLY_ALL: f64 = 0.9;

/// English has no accented tiles, so its custom joins the most letters.
static KEYS: LazyLock<TileKeys> =
    LazyLock::new(|| TileKeys::new(&SameTiles::usual(), &"en".parse().expect("a fixed tag")));

/// Letters, and the marks that some scripts put on them.
pub(super) fn is_letter(own: char) -> bool {
    own.is_alphabetic()
        || matches!(own, '\u{300}'..='\u{36f}' | '\u{900}'..='\u{eff}' | '\u{200c}' | '\u{3099}')
}

/// `text` in capitals without accents, if it is one word that a wheel could spell.
pub(super) fn folded(text: &str) -> Option<String> {
    let text = text.trim();
    let is_word = (1..=8 * MAX_TILES).contains(&text.len()) && text.chars().all(is_letter);
    is_word.then(|| if text.is_ascii() { text.to_ascii_uppercase() } else { KEYS.key(text) })
}

pub(super) fn items(list: &str) -> impl Iterator<Item = &str> {
    let is_gap = |own: char| LIST_SEPARATORS.contains(&own) || own.is_whitespace();
    list.split(is_gap).filter(|item| !item.is_empty())
}

pub(super) fn spells(wheel: &str, word: &str) -> bool {
    word.chars().all(|letter| word.matches(letter).count() <= wheel.matches(letter).count())
}

pub(super) fn spells_with_reuse(wheel: &str, word: &str) -> bool {
    word.chars().all(|letter| wheel.contains(letter))
}

/// How many tiles a wheel for `words` needs beyond those of the longest, if one can hold them.
pub(super) fn spare_tiles(words: &[String]) -> usize {
    let mut wheel = String::new();
    for word in words {
        for letter in word.chars() {
            if word.matches(letter).count() > wheel.matches(letter).count() {
                wheel.push(letter);
            }
        }
        if wheel.chars().count() > MAX_TILES {
            return usize::MAX;
        }
    }
    wheel.chars().count() - words.iter().map(|word| word.chars().count()).max().unwrap_or(0)
}

/// The part of `outcomes` that are true, or 0 if there is none.
pub(super) fn share(outcomes: impl IntoIterator<Item = bool>) -> f64 {
    let count = |(hits, all): (u32, u32), hit| (hits + u32::from(hit), all + 1);
    let (hits, all) = outcomes.into_iter().fold((0, 0), count);
    f64::from(hits) / f64::from(all.max(1))
}

/// At most `most` of `all`, evenly spread.
pub(super) fn spread<T>(all: Vec<T>, most: usize) -> Vec<T> {
    let step = all.len().div_ceil(most).max(1);
    all.into_iter().step_by(step).collect()
}
