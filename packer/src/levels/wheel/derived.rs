//! Makes a wheel for a level that gives none.

use super::{
    TileKeys,
    forms::{capital, composed, lower_case, upper_case},
    round_readings, smallest_wheel, split_tiles,
};
use crate::levels::{Blocklist, LevelData, Text};
use levelpack_runtime::pack_format::{MAX_TILES, TileIndices};
use xxhash_rust::xxh3::xxh3_64;

/// So many orders are tried, unless one shows no word at all.
const ORDERS_TRIED: u8 = 64;
/// Hardly any order hides all the shorter words.
const SHORTEST_HIDDEN: usize = 3;

/// The fewest tiles that spell `words`. No letter is there in two forms:
/// `Cat` and `act` need three tiles, so they become capitals.
pub(crate) fn derive_wheel<'a>(words: impl Iterator<Item = &'a str>, keys: &TileKeys) -> Vec<Text> {
    let plain_word = |word| split_tiles(word).into_iter().flat_map(|tile| plain_tiles(tile, keys));
    let mut words = Vec::from_iter(words.map(|word| Vec::from_iter(plain_word(word))));
    let wheel = smallest_wheel(&words);
    let keyed = Vec::from_iter(wheel.iter().map(|tile| (keys.key(tile), tile)));
    let first_with = |key: &str| keyed.iter().find(|other| other.0 == key).map(|other| other.1);
    if keyed.iter().all(|(key, tile)| first_with(key) == Some(tile)) {
        return wheel;
    }
    for tile in words.iter_mut().flatten() {
        *tile = capital(first_with(&keys.key(tile)).unwrap_or(tile), keys.language()).into();
    }
    smallest_wheel(&words)
}

/// The tiles that stand for a letter in a crossword, in the letter's case. `Œ` may take two,
/// and what is invisible takes none.
fn plain_tiles(letter: Text, keys: &TileKeys) -> Vec<Text> {
    let (key, language) = (keys.key(&letter), keys.language());
    let upper = upper_case(&letter, language);
    if key == composed(&upper) {
        return vec![letter];
    }
    split_tiles(&if upper == letter.as_str() { key } else { lower_case(&key, language).into() })
}

/// Puts the wheel in an order that gives away as little as it can. The same words always give the
/// same order.
pub(crate) fn hide_words(level: &mut LevelData, blocklist: &Blocklist) {
    let firsts = first_places(&level.wheel);
    let mut words = Vec::from_iter(level.words.iter().map(|word| word.tiles));
    words.retain(|word| word.len() >= SHORTEST_HIDDEN.min(firsts.len()));
    words.sort_unstable();
    let wheel_of = |order: &[u8]| -> Vec<Text> {
        order.iter().map(|&place| level.wheel[usize::from(place)].clone()).collect()
    };
    let mut best = (u64::MAX, Vec::new());
    for attempt in 0..ORDERS_TRIED {
        let mut order = Vec::from_iter(firsts.iter().copied().zip(0..));
        order.sort_by_cached_key(|&(_, place)| xxh3_64(&[attempt, place]));
        let order = Vec::from_iter(order.into_iter().map(|(first, _)| first));
        let mut cost = words_shown(&order, &words);
        if cost < best.0 && !blocklist.is_empty() {
            let is_blocked =
                round_readings(&wheel_of(&order)).any(|text| blocklist.contains(&text));
            cost += u64::from(is_blocked) << 48;
        }
        best = best.min((cost, order));
        if best.0 == 0 {
            break;
        }
    }
    let order = best.1;
    level.wheel = wheel_of(&order);
    let new_place = |old| order.iter().take_while(|&&other| other != old).count() as u8;
    for word in &mut level.words {
        let mut places = word.tiles.indices().map(new_place);
        word.tiles = places
            .try_fold(TileIndices::default(), TileIndices::pushed)
            .expect("as long as before");
    }
}

/// For each tile, the first place that has the same one. Words point there.
fn first_places(wheel: &[Text]) -> Vec<u8> {
    let first = |tile| wheel.iter().take_while(|other| *other != tile).count() as u8;
    wheel.iter().map(first).collect()
}

/// A word that fills the wheel weighs most, then one within it, then one that reads backwards or
/// across its ends.
fn words_shown(order: &[u8], sorted_words: &[TileIndices]) -> u64 {
    let count = order.len().min(MAX_TILES);
    let mut cost = 0;
    for start in 0..count {
        for (step, is_forward) in [(1, true), (count - 1, false)] {
            let mut run = TileIndices::default();
            for length in 1..=count {
                run = run.pushed(order[(start + (length - 1) * step) % count]).unwrap_or(run);
                let is_straight = is_forward && start + length <= count;
                cost += match (is_straight, length == count) {
                    (false, false) => continue,
                    _ if sorted_words.binary_search(&run).is_err() => continue,
                    (true, true) => 1 << 32,
                    (true, false) => 1 << 16,
                    (false, true) => 1,
                };
            }
        }
    }
    cost
}
