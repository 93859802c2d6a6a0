//! Takes an assembled level through the word lists and the checks.

use crate::{
    diagnostics::{Diagnostics, checks::TILE_REUSE},
    levels::{
        LevelData, LevelOptions, Vocabulary,
        checks::{LevelChecker, is_droppable},
        wheel::hide_words,
    },
};

/// Use one for many levels: it keeps its buffers.
pub(super) struct Finisher<'a> {
    options: &'a LevelOptions,
    vocabulary: &'a Vocabulary,
    checker: LevelChecker<'a>,
    /// How many blocked words it has left out.
    pub(super) dropped_words: usize,
}

impl<'a> Finisher<'a> {
    pub(super) fn new(options: &'a LevelOptions, vocabulary: &'a Vocabulary) -> Self {
        let checker = LevelChecker::new(&vocabulary.blocklist, options.shortest_word.into());
        Self { options, vocabulary, checker, dropped_words: 0 }
    }

    /// `lines` has each word's line.
    pub(super) fn finish(
        &mut self,
        level: &mut LevelData,
        has_derived_wheel: bool,
        lines: &mut Vec<usize>,
        found: &mut Diagnostics,
    ) {
        let first_line = lines[0];
        if self.options.drop_blocked {
            self.drop_blocked(level, lines);
        }
        self.checker.check(level, has_derived_wheel, lines, found);
        if let Some(dictionary) = &self.vocabulary.dictionary {
            let (shortest, reuses_tiles) = (self.options.shortest_word, !found.wants(TILE_REUSE));
            if let Err(problem) = dictionary.fill(level, shortest.into(), reuses_tiles) {
                found.push(problem.at_line(first_line).in_level(&level.id));
            }
        }
        if has_derived_wheel {
            hide_words(level, &self.vocabulary.blocklist);
        }
        self.checker.check_wheel_order(level, lines, found);
    }

    fn drop_blocked(&mut self, level: &mut LevelData, lines: &mut Vec<usize>) {
        for index in (0..level.words.len()).rev() {
            let word = &level.words[index];
            // A level cannot be stored without any word.
            if level.words.len() > 1
                && is_droppable(word)
                && self.vocabulary.blocklist.contains(&level.text(word.tiles))
            {
                level.remove_word(index);
                lines.remove(index);
                self.dropped_words += 1;
            }
        }
    }
}
