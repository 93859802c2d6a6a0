//! Checks that compare the levels of a file with each other.

use crate::{
    diagnostics::{
        Check, Diagnostic, Diagnostics,
        checks::{REPEATED_LEVEL, REPEATED_WHEEL},
    },
    levels::LevelData,
};
use foldhash::fast::RandomState;
use levelpack_runtime::pack_format::{Entry, MAX_TILES, TileIndices};
use rayon::prelude::*;
use std::hash::BuildHasher;

/// Reports repeated wheels and levels. The order of tiles and words makes no difference. `place`
/// puts a problem at the level with an index.
pub(crate) fn check_repeats(
    levels: &[LevelData],
    place: impl Fn(usize, Diagnostic) -> Diagnostic,
    found: &mut Diagnostics,
) {
    let mut report = |check: Check, what: &str, find: &dyn Fn() -> Vec<(usize, usize)>| {
        if !found.wants(check) {
            return;
        }
        for (index, first) in find() {
            if !found.only_counts(check) {
                let message = format!("it has the same {what} as level {}", levels[first].id);
                let problem = Diagnostic::new(check, message).in_level(&levels[index].id);
                found.push(place(index, problem));
            }
        }
    };
    report(REPEATED_WHEEL, "tiles", &|| repeats(levels, wheel_hash, sorted_wheel));
    report(REPEATED_LEVEL, "wheel, words and grid", &|| repeats(levels, puzzle_hash, puzzle));
}

/// In order, each level whose key an earlier one has, with the first of those.
fn repeats<'a, Key: Eq>(
    levels: &'a [LevelData],
    hash_of: fn(&LevelData, &RandomState) -> u64,
    key_of: fn(&'a LevelData) -> Key,
) -> Vec<(usize, usize)> {
    // Sorting by a hash finds the few levels that are worth comparing.
    let state = RandomState::default();
    let hashes = levels.par_iter().map(|level| hash_of(level, &state));
    let mut by_hash: Vec<(u64, usize)> = hashes.zip(0..levels.len()).collect();
    by_hash.par_sort_unstable();
    let mut repeats = Vec::new();
    let groups = by_hash.chunk_by(|a, b| a.0 == b.0);
    for suspects in groups.filter(|same| same.len() > 1) {
        let mut firsts: Vec<(Key, usize)> = Vec::new();
        for &(_, index) in suspects {
            let key = key_of(&levels[index]);
            match firsts.iter().find(|(other, _)| *other == key) {
                Some(&(_, first)) => repeats.push((index, first)),
                None => firsts.push((key, index)),
            }
        }
    }
    repeats.par_sort_unstable();
    repeats
}

fn tile_hashes(level: &LevelData, state: &RandomState) -> [u64; MAX_TILES] {
    std::array::from_fn(|index| level.wheel.get(index).map_or(0, |tile| state.hash_one(tile)))
}

/// A sum is the same in any order.
fn wheel_hash(level: &LevelData, state: &RandomState) -> u64 {
    tile_hashes(level, state).into_iter().fold(0, u64::wrapping_add)
}

fn puzzle_hash(level: &LevelData, state: &RandomState) -> u64 {
    let tiles = tile_hashes(level, state);
    let word_hash = |word: &Entry| {
        let indices = word.tiles.indices();
        let text = indices.fold(0, |hash: u64, index| {
            hash.wrapping_mul(31).wrapping_add(tiles[usize::from(index)])
        });
        state.hash_one((text, word.x, word.y, word.direction(), word.role()))
    };
    let size = state.hash_one((level.width, level.height));
    level.words.iter().map(word_hash).chain(tiles).fold(size, u64::wrapping_add)
}

fn sorted_wheel(level: &LevelData) -> Vec<&str> {
    let mut tiles: Vec<&str> = level.wheel.iter().map(|tile| tile.as_str()).collect();
    tiles.sort_unstable();
    tiles
}

/// What the player sees of a level, with the wheel and the words sorted.
fn puzzle(level: &LevelData) -> (Vec<&str>, u8, u8, Vec<Entry>) {
    let wheel = sorted_wheel(level);
    let new_index = |tile| wheel.partition_point(|other| *other < tile) as u8;
    let respelled = |word: &Entry| {
        let mut indices = level.tiles(word.tiles).map(new_index);
        let mut word = *word;
        word.tiles = indices
            .try_fold(TileIndices::default(), TileIndices::pushed)
            .expect("as long as before");
        word
    };
    let mut words: Vec<_> = level.words.iter().map(respelled).collect();
    words.sort_unstable();
    (wheel, level.width, level.height, words)
}
