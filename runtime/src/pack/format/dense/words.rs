//! Which words a part may have: those that the dictionary offers, and new ones.

use super::{
    Model, Source, Topic, WheelLetters,
    bounds::Bounds,
    list::{Candidate, WordList},
    roles::Candidates,
    weights::*,
};
use crate::pack::format::{Entry, MAX_TILES, TileIndices};

/// Leaves the part's words in `list`, each with its rank as its key.
pub(super) fn ask(
    model: &Model<'_>,
    source: &mut impl Source,
    letters: &WheelLetters,
    is_whole_level: bool,
    list: &mut WordList,
) -> Option<()> {
    source.set_topic(Topic::Choice);
    let shared = model.settings.shares_letter.then(|| ask_shared_letter(source, letters)).flatten();
    let bounds = if is_whole_level { None } else { Some(Bounds::ask(model, source, letters)?) };
    let bounds = bounds.as_ref();
    source.set_topic(Topic::NewWords);
    let mut candidates = Candidates::new(model, letters, bounds, list);
    let reuses_tiles = model.settings.reuses_tiles;
    model.dictionary.search_within(
        &model.limits,
        letters,
        reuses_tiles,
        #[inline(always)]
        |word, rank| {
            if shared.is_none_or(|letter| word.indices().has(letter))
                && bounds.is_none_or(|bounds| bounds.admit(word, rank) != [false; 2])
            {
                candidates.push(source, word, rank, false)?;
            }
            Some(())
        },
    );
    ask_new_words(model, source, letters, &mut candidates)?;
    candidates.ask_roles(source)
}

/// A letter that every word has. The last option is that there is none.
#[inline(never)]
fn ask_shared_letter(source: &mut impl Source, letters: &WheelLetters) -> Option<u8> {
    let count = letters.all().len();
    let index = source.any(count + 1, |original| {
        let place = shared_place(original.words);
        let index = letters.all().iter().position(|letter| Some(letter.place) == place);
        Some(index.unwrap_or(count))
    });
    (index < count).then_some(index as u8)
}

/// The first place on the wheel that all of `words` use.
pub fn shared_place(words: &[Entry]) -> Option<u8> {
    (0..MAX_TILES as u8).find(|&place| words.iter().all(|word| word.tiles.has(place)))
}

/// For each length, from the longest: "is there another new word?", and its letters.
#[inline(never)]
fn ask_new_words(
    model: &Model<'_>,
    source: &mut impl Source,
    letters: &WheelLetters,
    candidates: &mut Candidates<'_>,
) -> Option<()> {
    let wheel_size = letters.wheel.len();
    let has_whole_wheel = candidates.list.items().iter().any(|item| item.len() == wheel_size);
    for len in (model.settings.shortest.into()..=model.settings.longest.into()).rev() {
        let spare_tiles = (wheel_size + 1).saturating_sub(len);
        for count in 0.. {
            let so_far = 2 * usize::min(count, 2) + usize::from(has_whole_wheel);
            let features = [NEW_WORD.at(spare_tiles, so_far)];
            let mut unlisted = None;
            source.update_original(|original| unlisted = original.unlisted(len));
            if !source.flag(&features, |_| unlisted.is_some()) {
                break;
            }
            let (true_index, true_word) = unlisted.unwrap_or_default();
            let word = ask_letters(model, source, letters, len, true_word)?;
            let rank = match model.settings.sorts_by_rank() {
                true => source.any(1 << model.dictionary.rank_width, |original| {
                    Some((*original.ranks.get(true_index)?).into())
                }),
                false => 0,
            };
            candidates.push(source, Candidate::of(word), rank as u16, true)?;
        }
    }
    Some(())
}

fn ask_letters(
    model: &Model<'_>,
    source: &mut impl Source,
    letters: &WheelLetters,
    len: usize,
    true_word: TileIndices,
) -> Option<TileIndices> {
    let class_count = model.alphabet.class_count();
    let (mut word, mut uses, mut previous) =
        (TileIndices::default(), [0u8; MAX_TILES], class_count);
    let mut follows_wheel = len == letters.wheel.len();
    for position in 0..len {
        let is_last = usize::from(position + 1 == len);
        let features = |index: usize| {
            let letter = letters.get(index as u8);
            let left = letter.copies.saturating_sub(uses.get(index).copied().unwrap_or(0));
            let is_next_on_wheel =
                follows_wheel && usize::from(letters.wheel.at(position)) == index;
            [
                pair(class_count, previous, letter.class.into()),
                LETTER_COPIES.at(is_last, left.into()),
                LETTER_ON_WHEEL.at(position, is_next_on_wheel.into()),
            ]
        };
        let index = source.choice(letters.all().len(), features, |_| {
            Some(letters.wheel.at(true_word.at(position).into()).into())
        });
        word = word.pushed(index as u8)?;
        *uses.get_mut(index)? += 1;
        previous = letters.get(index as u8).class.into();
        follows_wheel &= usize::from(letters.wheel.at(position)) == index;
    }
    Some(word)
}
