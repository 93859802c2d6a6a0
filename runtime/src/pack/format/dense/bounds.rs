//! The first and the last of a part's words in the pack's usual order.
//!
//! Every part of a level is offered the same words by the dictionary. If a part's bonus words run
//! from `ACRE` to `TRACE`, it is asked about no others, so a sorted list costs little more in parts
//! than in one piece.

use super::{Model, Order, Original, Source, WheelLetters, Within, WordFacts, list::Candidate};
use crate::pack::format::{Direction, MAX_TILES, TileIndices};

/// A word's tier, its key within the tier, and its letters with the first on top.
type Key = ((u8, u16), u64);

/// The bounds of one group of words.
#[derive(Clone, Copy)]
struct Range {
    order: Order,
    wheel_size: u8,
    first: Key,
    last: Key,
}

/// The bounds of the main words, and of the bonus words outside the grid, if the part has any.
pub(super) struct Bounds([Option<Range>; 2]);

impl Bounds {
    #[inline(never)]
    pub(super) fn ask(
        model: &Model<'_>,
        source: &mut impl Source,
        letters: &WheelLetters,
    ) -> Option<Self> {
        let mut ranges = [None; 2];
        for (range, is_bonus) in ranges.iter_mut().zip([false, true]) {
            let has_words = source.any(2, |original| {
                Some(original.words.iter().any(|word| word.is_unplaced_bonus() == is_bonus).into())
            });
            if has_words == 1 {
                *range = Some(ask_range(model, source, letters, is_bonus)?);
            }
        }
        Some(Self(ranges))
    }

    /// Whether the part may have a word as a main word, and as a bonus word.
    #[inline(never)]
    pub(super) fn admit(&self, word: Candidate, rank: u16) -> [bool; 2] {
        let admits = |range: &Option<Range>| {
            range.as_ref().is_some_and(|range| {
                (range.first..=range.last).contains(&key(range.order, range.wheel_size, word, rank))
            })
        };
        let [main, bonus] = &self.0;
        [admits(main), admits(bonus)]
    }
}

/// Places in the grid are not known yet, so an order by them comes down to the alphabet.
#[inline(always)]
fn key(order: Order, wheel_size: u8, word: Candidate, rank: u16) -> Key {
    let (len, direction) = (word.len, Direction::None);
    let facts = WordFacts { len, wheel_size, rank, direction, position: (0, 0) };
    (order.key(facts), word.letters)
}

fn ask_range(
    model: &Model<'_>,
    source: &mut impl Source,
    letters: &WheelLetters,
    is_bonus: bool,
) -> Option<Range> {
    let (order, wheel_size) = (model.settings.order_of(is_bonus), letters.wheel.len() as u8);
    let key_of =
        |&(word, rank): &(TileIndices, u16)| key(order, wheel_size, Candidate::of(word), rank);
    let rank_width = if order.within == Within::Rank { model.dictionary.rank_width } else { 0 };
    let mut keys = [Key::default(); 2];
    for (bound, is_last) in keys.iter_mut().zip([false, true]) {
        let mut true_bound = (TileIndices::default(), 0);
        source.update_original(|original: &mut Original<'_>| {
            let ranked = original.words.iter().zip(original.ranks);
            let group = ranked.filter(|(word, _)| word.is_unplaced_bonus() == is_bonus);
            let words = group.map(|(word, &rank)| (letters.of_places(word.tiles), rank));
            let found = if is_last { words.max_by_key(key_of) } else { words.min_by_key(key_of) };
            true_bound = found.unwrap_or_default();
        });
        let (true_word, true_rank) = true_bound;
        let mut word = TileIndices::default();
        for position in 0..=source.any(MAX_TILES, |_| true_word.len().checked_sub(1)) {
            let letter = source.any(letters.all().len(), |_| Some(true_word.at(position).into()));
            word = word.pushed(letter as u8)?;
        }
        let rank =
            source.any(1 << rank_width, |_| Some(usize::from(true_rank) % (1 << rank_width)));
        *bound = key_of(&(word, rank as u16));
    }
    let [first, last] = keys;
    Some(Range { order, wheel_size, first, last })
}
