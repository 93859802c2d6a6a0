//! Splits text into tiles, and makes wheels of them.

mod custom;
mod derived;
mod forms;
mod same_tiles;
mod search;
mod shared;
mod speller;
mod written;

pub(crate) use derived::{derive_wheel, hide_words};
pub use forms::composed;
pub(crate) use forms::{capital, decomposed, plain_capitals};
pub use same_tiles::{SameTiles, TileKeys};
pub(crate) use shared::setting_that_spells;
pub use speller::{Speller, SpellingError};
pub(crate) use written::align;

use super::Text;
use icu_segmenter::GraphemeClusterSegmenter;
use levelpack_runtime::pack_format::{MAX_TILES, TileIndices};

/// What parts the words of a list, in Latin, Arabic and East Asian typing.
pub(crate) const LIST_SEPARATORS: [char; 8] = ['|', ';', ',', '،', '؛', '、', '，', '；'];

/// What stands between the spaces of `text` or, if it has none, its grapheme clusters.
pub fn split_tiles(text: &str) -> Vec<Text> {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return (0..text.len()).map(|at| text[at..=at].into()).collect();
    }
    let text = composed(text);
    if text.contains(char::is_whitespace) {
        return text.split_whitespace().map(Text::from).collect();
    }
    // Millions of wheels may be kept, so each gets no more room than it can need.
    let mut tiles = Vec::with_capacity(text.chars().count());
    tiles.extend(graphemes(&text).map(Text::from));
    tiles
}

/// Each thing in `text` that a reader sees as one character.
fn graphemes(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let ends = GraphemeClusterSegmenter::new().segment_str(text).skip(1);
    ends.map(move |end| &text[std::mem::replace(&mut start, end)..end])
}

/// The fewest tiles that spell all `words`, in the order in which they are first needed.
/// It stops soon after the wheel is too large to store.
fn smallest_wheel(words: &[Vec<Text>]) -> Vec<Text> {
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

/// What players read on a round wheel, from each tile in turn.
pub(crate) fn round_readings(wheel: &[Text]) -> impl Iterator<Item = String> {
    (0..wheel.len()).map(|start| wheel[start..].concat() + &wheel[..start].concat())
}

/// How many times a wheel has each tile, kept at the tile's first place.
#[derive(Clone, Copy)]
pub(crate) struct TileCounts([u8; MAX_TILES]);

impl TileCounts {
    /// The counts of a wheel of at most 16 tiles.
    pub fn of(wheel: &[Text]) -> Self {
        let mut counts = [0; MAX_TILES];
        for tile in wheel {
            counts[wheel.iter().take_while(|other| *other != tile).count()] += 1;
        }
        Self(counts)
    }

    /// The first tile that `word` uses more often than the wheel has it.
    pub fn overused(mut self, word: TileIndices) -> Option<u8> {
        word.indices().find(|&index| {
            let left = &mut self.0[usize::from(index)];
            left.checked_sub(1).map(|fewer| *left = fewer).is_none()
        })
    }
}

/// The wheel as a level file has it: with spaces only if it would otherwise be misread.
pub(crate) fn write_wheel(wheel: &[Text]) -> String {
    let joined = wheel.concat();
    if split_tiles(&joined) == wheel { joined } else { wheel.join(" ") }
}
