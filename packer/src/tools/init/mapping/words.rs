//! Chooses the fields of the wheel, the answers and the bonus words.

use super::fields::{Shape, WheelField, WordField};
use crate::tools::init::{
    letters::{HALF, MOST, NEARLY_ALL, share, spare_tiles, spells, spells_with_reuse},
    names,
};

/// The [`rank`] of a field that is named as the answers.
pub(super) const NAMED_AS_ANSWERS: i32 = 3;
/// Names that leave no room for more answers, as `main` would.
const ALL_THAT_IS_ASKED: &[&str] = &["answer", "solution", "target", "required"];
/// So few levels or words may fit by chance.
pub(super) const TOO_FEW: usize = 2;
/// Wheels fit equally well if they differ by less than one word in so many.
const FIT_STEPS: f64 = 20.0;
/// A wheel may have so many tiles beyond those of its longest word, and one more for every few words.
pub(super) const SPARE_TILES: usize = 2;
pub(super) const WORDS_PER_SPARE_TILE: usize = 4;
/// Answers are longer than the bonus words in at least this part of the levels.
const LEAST_WITH_LONGER_WORD: f64 = 0.2;

impl WheelField {
    pub(super) fn name(&self) -> String {
        Vec::from_iter(self.paths.iter().map(ToString::to_string)).join(" + ")
    }

    pub(super) fn is_named_so(&self) -> bool {
        names::suggests(&self.name(), names::WHEEL)
    }

    /// The part of the field's words that pass `test` with it.
    pub(super) fn fit(&self, field: &WordField, test: fn(&str, &str) -> bool) -> f64 {
        let levels = self.letters.iter().zip(&field.words);
        share(levels.flat_map(|(wheel, words)| {
            words.iter().map(move |word| !word.is_empty() && test(wheel, word))
        }))
    }
}

/// The wheel that spells the words of `field`. Of several, the name decides, since a level's longest
/// word spells them as well as its wheel does.
pub(super) fn wheel_for<'w>(field: &WordField, wheels: &'w [WheelField]) -> Option<&'w WheelField> {
    let fitting = wheels.iter().filter(|wheel| {
        let is_apart = wheel.paths.iter().all(|path| path.strip_prefix(&field.path).is_none())
            || field.path.steps().is_empty();
        let is_label = names::suggests(&wheel.name(), names::LABELS) && !wheel.is_named_so();
        // Only a field that is named as a wheel may have tiles that are used twice.
        let test = if wheel.is_named_so() { spells_with_reuse } else { spells };
        is_apart && !is_label && wheel.fit(field, test) >= MOST
    });
    fitting.rev().max_by_key(|wheel| {
        let percent = |test| (FIT_STEPS * wheel.fit(field, test)).round() as u8;
        let is_word = names::suggests(&wheel.name(), &["word", "base", "root"]);
        let name = (wheel.is_named_so(), !is_word, wheel.is_list);
        (name, percent(spells_with_reuse), std::cmp::Reverse(wheel.paths.len()), percent(spells))
    })
}

/// Whether the field has what a level's words have in common: few letters between them.
pub(super) fn is_playable(field: &WordField, wheels: &[WheelField]) -> bool {
    let filled = || field.words.iter().filter(|words| !words.is_empty());
    let differ = filled().any(|words| words.iter().any(|word| *word != words[0]));
    let is_named_so = field.suggests(names::ANSWERS) || field.suggests(&["word"]);
    if let Some(wheel) = wheel_for(field, wheels) {
        return differ && (wheel.is_named_so() || is_named_so || field.words.len() > TOO_FEW)
            || wheel.is_named_so() && is_named_so;
    }
    let has_grid = match field.shape {
        Shape::Picture(..) => {
            field.path.steps().is_empty()
                || field.suggests(names::GRID)
                || field.suggests(&["row", "matrix"])
        }
        Shape::Packed(..) => true,
        _ => false,
    };
    // Any two words may happen to have most of their letters in common.
    let spare = if has_grid || is_named_so && filled().flatten().count() > TOO_FEW {
        SPARE_TILES
    } else {
        0
    };
    let is_tight = |words: &Vec<String>| {
        words.len() > 1
            && spare_tiles(words) <= spare + words.len() / WORDS_PER_SPARE_TILE
            && !words.contains(&String::new())
    };
    differ
        && (has_grid || is_named_so || filled().count() > TOO_FEW)
        && share(filled().map(is_tight)) >= MOST
}

/// The part of the words of `field` that `other` has too, in the same level.
pub(super) fn overlap(field: &WordField, other: &WordField) -> f64 {
    let levels = field.words.iter().zip(&other.words);
    share(levels.flat_map(|(own, others)| own.iter().map(|word| others.contains(word))))
}

/// How much a field's name and shape speak for its being the answers.
pub(super) fn rank(field: &WordField) -> (bool, i32) {
    let weights = [
        (names::ANSWERS, NAMED_AS_ANSWERS),
        (&["word"][..], 1),
        (names::ACCEPTED, -2),
        (names::LABELS, -4),
        (names::BONUS, -8),
        (names::REJECTED, -8),
    ];
    let is_label = matches!(&field.shape, Shape::Items(_, word) if names::suggests(&word.to_string(), &["id", "hint", "clue", "scrambled"]));
    let score: i32 =
        weights.iter().filter(|(hints, _)| field.suggests(hints)).map(|own| own.1).sum();
    (field.has_several_words(), score - i32::from(is_label))
}

/// Whether its name rules it out as the answers, or most levels have nothing in it.
pub(super) fn cannot_be_answers(field: &WordField) -> bool {
    let is_label = field.suggests(names::LABELS)
        && !field.suggests(names::ANSWERS)
        && !field.suggests(&["word"]);
    is_label
        || field.suggests(names::BONUS)
        || field.suggests(names::REJECTED)
        || share(field.words.iter().map(Vec::is_empty)) > HALF
}

/// What another field of words is to the answers.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Relation {
    Copy,
    /// Some of the answers, a single word, or words that are not played.
    Note,
    Bonus,
    MoreAnswers,
    Unclear,
}

/// Whether `field` has a longest word of nearly every level, as answers do, and `other` does not.
fn has_longest_word(field: &WordField, other: &WordField) -> bool {
    let longest = |words: &Vec<String>| words.iter().map(|own| own.chars().count()).max();
    let levels = || field.words.iter().map(longest).zip(other.words.iter().map(longest));
    share(levels().map(|(own, other)| own >= other)) > NEARLY_ALL
        && share(levels().map(|(own, other)| own > other)) > LEAST_WITH_LONGER_WORD
}

pub(super) fn relation(other: &WordField, answers: &WordField, has_grid: bool) -> Relation {
    let (inside, around) = (overlap(other, answers), overlap(answers, other));
    let stem = |field: &WordField| {
        let lengths = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];
        let mut words = names::words(&field.path.to_string());
        words.retain(|word| !lengths.contains(&word.as_str()));
        words
    };
    if other.suggests(names::REJECTED) {
        Relation::Note
    } else if other.suggests(names::BONUS) || other.suggests(names::ACCEPTED) && inside < 1.0 {
        Relation::Bonus
    } else if inside > NEARLY_ALL && around > NEARLY_ALL {
        Relation::Copy
    } else if inside > NEARLY_ALL || !other.has_several_words() || other.suggests(names::LABELS) {
        Relation::Note
    } else if has_grid || around > NEARLY_ALL && rank(answers) > rank(other) {
        Relation::Bonus
    } else if other.place_in_record().is_some() {
        if has_longest_word(answers, other) { Relation::Bonus } else { Relation::Unclear }
    } else if stem(other) == stem(answers) {
        Relation::MoreAnswers
    } else if answers.suggests(ALL_THAT_IS_ASKED) && !other.suggests(names::ANSWERS) {
        Relation::Bonus
    } else {
        Relation::Unclear
    }
}
