//! The dense codec: a level as the answers to a series of questions, arithmetic-coded.
//!
//! [`Model::first_part`] and [`Model::next_part`] are the one description of a level. They ask a
//! [`Source`] for the `wheel`, and then for each [`Part`]: for its `words` among those that the
//! [`Dictionary`] says the wheel can spell, for their `order`, and for their places in the `grid`.
//! The [`Decoder`] answers from a record. The [`Encoder`], and the packer when it learns the
//! [`Weights`], answer from the [`Original`].
//!
//! # The constants are part of the format
//!
//! A record decodes only if the decoder asks exactly the questions that the encoder answered, with
//! exactly the same odds. Every limit, table size and threshold in these modules takes part in
//! that, including the numbers written into the questions, and so do `MAX_TILES` and `MAX_WORDS`.
//! Changing one makes existing packs decode to other levels, so it needs a new format version, and
//! the old value must stay in `Limits`. The few that only affect speed say so.

mod board;
mod bounds;
mod coder;
mod dictionary;
mod grid;
mod limits;
mod list;
mod list_sort;
mod model;
mod order;
mod original;
mod part;
mod record;
mod roles;
mod search;
mod settings;
mod sorting;
mod source;
mod weights;
mod wheel;
mod words;

pub use coder::{Decoder, Encoder};
pub use dictionary::{Dictionary, Edge};
pub use limits::{MAX_DETAILED_WORDS, MAX_EDGES, MAX_PART_WORDS, MAX_RANK_WIDTH};
pub use model::Model;
pub use original::Original;
pub use part::Part;
pub use record::StoredLevel;
pub use search::longest_in_dictionary;
pub use settings::{Settings, WheelOrder};
pub use sorting::{Order, Tier, Within, WordFacts};
pub use source::{Source, Topic};
pub use weights::{Feature, Weights};
pub use wheel::{Alphabet, WheelLetters};
pub use words::shared_place;

pub(crate) use part::Bookmark;

use super::MAX_WORDS;

impl Model<'_> {
    /// Asks `source` for a level's wheel, size and first words, and leaves them in a new `part`.
    /// The level has this index among `count`. `None` means that the answers make no level.
    #[inline(always)]
    pub fn first_part(
        &self,
        source: &mut impl Source,
        (index, count): (u32, u32),
        part: &mut Part,
    ) -> Option<()> {
        // Levels grow harder through a game, so how far in a level is tells much about it.
        let stage = (u64::from(index) * weights::STAGES as u64).checked_div(count.into())? as usize;
        let wheel_order = self.settings.wheel_order;
        let letters = wheel::ask(&self.alphabet, wheel_order, source, stage, &mut part.outline)?;
        if self.settings.levels_in_parts > 0 {
            self.ask_word_count(source, part);
        }
        self.ask_part(source, &letters, true, part)
    }

    /// Replaces `part`, which is not its level's last, with the one after it.
    pub fn next_part(&self, source: &mut impl Source, part: &mut Part) -> Option<()> {
        source.update_original(|original| original.start_next_part());
        part.words_before = part.end();
        part.list.clear();
        self.ask_part(source, &self.alphabet.letters(part.outline.wheel()), false, part)
    }

    /// "Has the level several parts?", and if so, "how many words?".
    #[inline(never)]
    fn ask_word_count(&self, source: &mut impl Source, part: &mut Part) {
        source.set_topic(Topic::Choice);
        let starts = [0, self.settings.levels_in_parts.into(), 256];
        let start = |option: usize| starts.get(option).copied().unwrap_or(0);
        let answer =
            source.share(2, start, |original| Some(original.later_words.is_empty().into()));
        part.is_whole_level = answer == 1;
        if !part.is_whole_level {
            part.words_left = source.any(MAX_WORDS + 1, |original| {
                Some(original.words.len() + original.later_words.len())
            }) as u16;
        }
    }

    /// The topics are not inlined here, so that the stack holds only one topic's frame at a time.
    #[inline(never)]
    fn ask_part(
        &self,
        source: &mut impl Source,
        letters: &WheelLetters,
        is_first: bool,
        part: &mut Part,
    ) -> Option<()> {
        words::ask(self, source, letters, part.is_whole_level, &mut part.list)?;
        if !part.is_whole_level {
            let len = part.list.items().len();
            part.words_left = part.words_left.checked_sub(len as u16)?;
            (part.is_last() || len >= MAX_DETAILED_WORDS).then_some(())?;
        }
        // Words usually cross an earlier word, so the order is asked first, unless it depends on
        // the grid.
        let order_needs_grid = self.settings.used_orders().any(|order| order.needs_grid());
        for is_grid_turn in [order_needs_grid, !order_needs_grid] {
            match is_grid_turn {
                true => grid::ask(self, source, letters, is_first, part)?,
                false => order::ask(&self.settings, source, letters, &mut part.list)?,
            }
        }
        part.list.spell_on_wheel(letters);
        Some(())
    }
}
