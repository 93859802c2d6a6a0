//! Checks that compare the levels of a file with each other.

use super::{REPEATED_LEVEL, REPEATED_WHEEL};
use crate::{
    diagnostics::{Check, Diagnostic, Diagnostics},
    levels::LevelData,
};
use foldhash::{HashMap, fast::FixedState};
use levelpack_runtime::pack_format::{Entry, Spelling};
use rayon::prelude::*;
use std::hash::{BuildHasher, Hash};

/// The levels of one file.
pub struct SetChecker<'a> {
    /// The levels.
    pub levels: &'a [LevelData],
    /// Each level's first line, or nothing.
    pub lines: &'a [usize],
}

impl SetChecker<'_> {
    /// Reports repeated wheels and levels. The order of tiles and words makes no difference.
    pub fn check(&self, found: &mut Diagnostics) {
        let hash_of = |level: &LevelData| {
            let tiles = level
                .wheel
                .iter()
                .map(|tile| FixedState::default().hash_one(tile));
            tiles.fold(0, u64::wrapping_add)
        };
        // Sorting by a hash finds the few levels that are worth comparing.
        let mut by_wheel: Vec<(u64, usize)> = self
            .levels
            .par_iter()
            .map(hash_of)
            .zip(0..self.levels.len())
            .collect();
        by_wheel.par_sort_unstable();
        for suspects in by_wheel
            .chunk_by(|a, b| a.0 == b.0)
            .filter(|same| same.len() > 1)
        {
            self.report(suspects, REPEATED_WHEEL, "tiles", sorted_wheel, found);
            self.report(
                suspects,
                REPEATED_LEVEL,
                "wheel, words and grid",
                puzzle,
                found,
            );
        }
    }

    fn report<'a, Key: Hash + Eq>(
        &'a self,
        suspects: &[(u64, usize)],
        check: Check,
        what: &str,
        key_of: impl Fn(&'a LevelData) -> Key,
        found: &mut Diagnostics,
    ) {
        if !found.wants(check) {
            return;
        }
        let mut firsts = HashMap::default();
        for &(_, index) in suspects {
            let first = *firsts.entry(key_of(&self.levels[index])).or_insert(index);
            if first != index {
                let message = format!("it has the same {what} as level {}", self.levels[first].id);
                let problem = Diagnostic::new(check, message).in_level(&self.levels[index].id);
                found.push(
                    self.lines
                        .get(index)
                        .into_iter()
                        .fold(problem, |p, &line| p.at_line(line)),
                );
            }
        }
    }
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
        let mut indices = level.tiles(word.spelling).map(new_index);
        let mut word = *word;
        word.spelling = indices
            .try_fold(Spelling::default(), Spelling::pushed)
            .expect("as long as before");
        word
    };
    let mut words: Vec<_> = level.words.iter().map(respelled).collect();
    words.sort_unstable();
    (wheel, level.width, level.height, words)
}
