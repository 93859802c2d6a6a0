//! Which of the candidates a part takes, and in which role.

use super::{
    Model, Original, Source, Topic, WheelLetters,
    bounds::Bounds,
    list::{Candidate, Item, WordList},
    weights::*,
};
use crate::pack::format::{Direction, Role, TileIndices};

/// The words that a part may have. The list holds those that it has taken, and then a batch of
/// those that it has not been asked about.
pub(super) struct Candidates<'a> {
    model: &'a Model<'a>,
    letters: &'a WheelLetters,
    /// `None` if the part is a whole level.
    bounds: Option<&'a Bounds>,
    pub(super) list: &'a mut WordList,
    taken: usize,
    mains: usize,
    left_out: usize,
}

impl<'a> Candidates<'a> {
    pub(super) fn new(
        model: &'a Model<'a>,
        letters: &'a WheelLetters,
        bounds: Option<&'a Bounds>,
        list: &'a mut WordList,
    ) -> Self {
        Self { model, letters, bounds, list, taken: 0, mains: 0, left_out: 0 }
    }

    /// Adds a word of letters. `None` if there is no room for it.
    #[inline(always)]
    pub(super) fn push(
        &mut self,
        source: &mut impl Source,
        word: Candidate,
        rank: u16,
        is_new: bool,
    ) -> Option<()> {
        if self.list.is_full_for(word, &self.model.limits) {
            self.make_room(source, word)?;
        }
        self.list.push(word, rank, is_new)?;
        source.update_original(|original| {
            original.mark_listed(self.letters.on_wheel(word.indices()))
        });
        Some(())
    }

    #[cold]
    fn make_room(&mut self, source: &mut impl Source, word: Candidate) -> Option<()> {
        if self.model.limits.has_batches {
            self.ask_roles(source)?;
            source.set_topic(Topic::NewWords);
        }
        (!self.list.is_full_for(word, &self.model.limits)).then_some(())
    }

    /// For each word of the batch: "is it a main word?", and if not, "is it a bonus word?".
    #[inline(never)]
    pub(super) fn ask_roles(&mut self, source: &mut impl Source) -> Option<()> {
        source.set_topic(Topic::Choice);
        match self.bounds {
            Some(bounds) => self.ask_each(source, |word, rank| bounds.admit(word, rank)),
            None => self.ask_each(source, |_, _| [true; 2]),
        }
    }

    /// Generic in `admit`, so that a level of one part pays nothing for bounds.
    #[inline(always)]
    fn ask_each(
        &mut self,
        source: &mut impl Source,
        admit: impl Fn(Candidate, u16) -> [bool; 2],
    ) -> Option<()> {
        let Self { model, letters, mut taken, mut mains, mut left_out, .. } = *self;
        let list = &mut *self.list;
        let (count, wheel_size) = (list.items().len(), letters.wheel.len());
        let count_class = magnitude(count + left_out).saturating_sub(1);
        for index in self.taken..count {
            let mut item = *list.items().get(index)?;
            let [may_be_main, may_be_bonus] = admit(Candidate::of(list.word(item)), item.rank());
            let true_answer =
                |original: &Original<'_>| original.find(letters.on_wheel(list.word(item))).copied();
            let class = rank_class(model, item, wheel_size);
            let spare_tiles = wheel_size.saturating_sub(item.len());
            let features = [
                MAIN_RANK.at(class, count_class),
                MAIN_LENGTH.at(spare_tiles, item.len().saturating_sub(3)),
            ];
            if may_be_main
                && source.flag(&features, |original| {
                    true_answer(original).is_some_and(|word| !word.is_unplaced_bonus())
                })
            {
                let word = letters.on_wheel(list.word(item));
                item = item.as_main();
                ask_kind(source, list, &mut item, word)?;
                mains += 1;
            } else if !item.is_new() {
                let features = [
                    BONUS_RANK.at(class, count_class),
                    BONUS_LEFT_OUT.at(left_out, magnitude(4 * (taken - mains))),
                ];
                if !(may_be_bonus
                    && source.flag(&features, |original| true_answer(original).is_some()))
                {
                    left_out += usize::from(may_be_bonus);
                    list.release_detail(item);
                    continue;
                }
            }
            *list.items_mut().get_mut(taken)? = item;
            taken += 1;
        }
        list.truncate(taken);
        (self.taken, self.mains, self.left_out) = (taken, mains, left_out);
        Some(())
    }
}

/// The top 3 bits of a dictionary word's rank; 8 for a new word, or 9 if it uses the whole wheel.
#[inline(always)]
fn rank_class(model: &Model<'_>, item: Item, wheel_size: usize) -> usize {
    match item.is_new() {
        true => 8 + usize::from(item.len() == wheel_size),
        false => (u32::from(item.rank()) << 3).wrapping_shr(model.dictionary.rank_width) as usize,
    }
}

/// A main word is an answer, or in the grid, or both.
#[inline(always)]
fn ask_kind(
    source: &mut impl Source,
    list: &mut WordList,
    item: &mut Item,
    word: TileIndices,
) -> Option<()> {
    let is_placed = |original: &Original<'_>| {
        original.find(word).is_some_and(|entry| entry.direction() != Direction::None)
    };
    if source.flag(&[MAIN_KIND.at(0, 0)], is_placed) {
        let is_bonus = |original: &Original<'_>| {
            original.find(word).is_some_and(|entry| entry.role() == Role::Bonus)
        };
        let detail = list.detail_mut(item)?;
        detail.direction = Direction::Horizontal;
        detail.is_placed_bonus = source.flag(&[MAIN_KIND.at(0, 1)], is_bonus);
    }
    Some(())
}
