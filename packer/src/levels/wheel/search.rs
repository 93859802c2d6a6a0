//! Finds the ways to cut a text into tiles.

use super::{SpellingError, TileCounts, split_tiles};
use crate::levels::Text;
use levelpack_runtime::pack_format::TileIndices;

/// Only a wheel such as `A AA AAA` needs more steps, and its words are better marked with spaces.
const MAX_SEARCH_STEPS: usize = 10_000;

/// `None` if `tiles`, which stand for a wheel's and have these `counts`, cannot spell the word.
pub(super) fn search(
    word: &str,
    tiles: &[Text],
    counts: TileCounts,
) -> Option<Result<TileIndices, SpellingError>> {
    let mut search = Search {
        tiles,
        counts,
        is_marked: word.contains(char::is_whitespace),
        steps: 0,
        without_reuse: Vec::new(),
        with_reuse: Vec::new(),
    };
    search.extend(TileIndices::default(), word);
    let ways =
        if search.without_reuse.is_empty() { search.with_reuse } else { search.without_reuse };
    match ways[..] {
        _ if search.steps > MAX_SEARCH_STEPS => Some(Err(SpellingError::Ambiguous(Vec::new()))),
        [] => None,
        [only] => Some(Ok(only)),
        _ => Some(as_one_tile(word, tiles).ok_or(SpellingError::Ambiguous(ways))),
    }
}

/// A word that a reader sees as one character is that tile: `कि` is `कि`, even beside the tiles `क`
/// and `ि`. Spaces can mark the two tiles, but nothing could mark the one.
fn as_one_tile(word: &str, tiles: &[Text]) -> Option<TileIndices> {
    let index = tiles.iter().position(|tile| tile == word)?;
    let indices = TileIndices::default().pushed(index as u8);
    indices.filter(|_| split_tiles(word).len() == 1)
}

/// Looks for up to two spellings that the wheel has enough tiles for, and two that reuse a tile.
struct Search<'a> {
    tiles: &'a [Text],
    counts: TileCounts,
    is_marked: bool,
    steps: usize,
    without_reuse: Vec<TileIndices>,
    with_reuse: Vec<TileIndices>,
}

impl Search<'_> {
    fn extend(&mut self, start: TileIndices, rest: &str) {
        self.steps += 1;
        let reuses = self.counts.overused(start).is_some();
        let is_settled = self.without_reuse.len() > 1 || reuses && self.with_reuse.len() > 1;
        if is_settled || self.steps > MAX_SEARCH_STEPS {
            return;
        }
        if rest.is_empty() {
            return if reuses { &mut self.with_reuse } else { &mut self.without_reuse }.push(start);
        }
        for (index, tile) in self.tiles.iter().enumerate() {
            let is_first_of_its_kind = self.counts.0[index] > 0;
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
