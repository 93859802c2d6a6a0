//! The values that stand beside each word, and so may be its position, direction or role.

use super::fields::{self, MAX_WORDS, Shape, WordField, first, leaves, packed_items, parts};
use crate::{
    files::document::{FieldPath, Kind, Node, Step},
    tools::init::{
        letters::{NEARLY_ALL, share},
        names,
    },
};
use std::collections::BTreeSet;

/// How many words are searched for details, and how deep.
const SAMPLE_WORDS: usize = 2000;
const MAX_DEPTH: usize = 3;
/// A detail with more values than this is no role.
const MAX_ROLES: usize = 4;

pub(super) struct Detail {
    pub place: Place,
    /// A value for each word of each level.
    pub values: Vec<Vec<String>>,
    /// Where each word lists its cells: the value of its second cell.
    pub seconds: Option<Vec<Vec<String>>>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Place {
    Path(FieldPath),
    /// A part of a packed text.
    Slot(usize),
}

impl Detail {
    /// Its own name, without the way to it.
    pub(super) fn name(&self) -> &str {
        match &self.place {
            Place::Path(path) => match path.steps().last() {
                Some(Step::Field(name)) => name,
                _ => "",
            },
            Place::Slot(_) => "",
        }
    }

    pub(super) fn distinct(&self) -> BTreeSet<String> {
        self.values.iter().flatten().map(|value| value.to_lowercase()).collect()
    }

    pub(super) fn is_position(&self) -> bool {
        let filled = self.values.iter().flatten().filter(|value| !value.is_empty());
        share(filled.map(|value| number(value).is_some())) > NEARLY_ALL
    }

    pub(super) fn is_flag(&self) -> bool {
        self.distinct().iter().all(|own| matches!(&**own, "true" | "false" | "0" | "1" | ""))
    }

    /// The role of each of its values, if it tells bonus words from answers.
    pub(super) fn roles(&self) -> Option<Vec<(String, &'static str)>> {
        let (values, is_flag) = (self.distinct(), self.is_flag());
        let is_set = |value: &str| matches!(value, "true" | "1");
        let is_bonus: &dyn Fn(&str) -> bool =
            if is_flag && names::suggests(self.name(), names::BONUS) {
                &is_set
            } else if is_flag
                && names::suggests(self.name(), names::ANSWERS)
                && values.iter().any(|own| is_set(own))
            {
                &|value| !is_set(value)
            } else if values.len() <= MAX_ROLES
                && !names::suggests(self.name(), names::LABELS)
                && values.iter().any(|own| names::suggests(own, names::BONUS))
            {
                &|value| names::suggests(value, names::BONUS)
            } else {
                return None;
            };
        let flags = ["true", "false", "0", "1"].map(String::from).into_iter();
        let is_number = |own: &String| own.len() == 1;
        let flags = flags.filter(|own| is_flag && is_number(own) == values.iter().any(is_number));
        let all = BTreeSet::from_iter(flags.chain(values.iter().cloned())).into_iter();
        Some(
            all.map(|own| (own.clone(), if is_bonus(&own) { "bonus" } else { "answer" })).collect(),
        )
    }
}

pub(super) fn number(text: &str) -> Option<i32> {
    text.trim_end_matches(".0").parse::<i16>().ok().map(i32::from)
}

/// `paths` are those of the levels' fields, among which may be lists with an item for each word.
pub(super) fn of(field: &WordField, levels: &[Node<'_>], paths: &[FieldPath]) -> Vec<Detail> {
    let mut details = match &field.shape {
        Shape::Picture(..) => return Vec::new(),
        Shape::Packed(gaps, word) => return in_packed(field, levels, gaps.len() - 1, *word),
        Shape::Items(items, _) => in_items(items, levels),
        Shape::List => Vec::new(),
    };
    details.retain(|detail| detail.place != Place::Path(field.word_path()));
    let is_parallel = |path: &FieldPath| {
        levels.iter().zip(&field.words).all(|(&level, words)| {
            first(path, level).is_some_and(|own| {
                own.kind() == Kind::List && own.children().count() == words.len()
            })
        })
    };
    if !details.iter().any(Detail::is_position) && is_parallel(&field.path) {
        for path in paths.iter().filter(|&path| *path != field.path && is_parallel(path)) {
            let beside = in_items(&path.then(&[Step::Items]), levels).into_iter();
            details.extend(beside.filter(|detail| detail.seconds.is_none()));
        }
    }
    details
}

fn in_packed(field: &WordField, levels: &[Node<'_>], slots: usize, word: usize) -> Vec<Detail> {
    let detail = |slot| {
        let part = |item| parts(item).0.get(slot).map_or(String::new(), |&own: &&str| own.into());
        let of_level =
            |&level| packed_items(first(&field.path, level)).into_iter().map(part).collect();
        Detail {
            place: Place::Slot(slot),
            values: levels.iter().map(of_level).collect(),
            seconds: None,
        }
    };
    (0..slots).filter(|&slot| slot != word).map(detail).collect()
}

fn in_items(to_items: &FieldPath, levels: &[Node<'_>]) -> Vec<Detail> {
    let items = Vec::from_iter(levels.iter().map(|&level| to_items.all(level)));
    let mut ways =
        leaves(&Vec::from_iter(items.iter().flatten().copied().take(SAMPLE_WORDS)), MAX_DEPTH);
    ways.extend(
        to_items
            .steps()
            .ends_with(&[Step::Values, Step::Items])
            .then(|| FieldPath::of(&[Step::Key])),
    );
    let each = |value: &dyn Fn(Node<'_>) -> String| {
        Vec::from_iter(
            items.iter().map(|items| items.iter().take(MAX_WORDS).map(|&own| value(own)).collect()),
        )
    };
    let detail = |way: &FieldPath| {
        let second = |item: Node<'_>| {
            way.all(item).get(1).and_then(|own| own.text()).unwrap_or_default().into()
        };
        Detail {
            place: Place::Path(to_items.then(way.steps())),
            values: each(&|item| fields::text(way, item).into()),
            seconds: way.steps().iter().any(Step::is_repeated).then(|| each(&second)),
        }
    };
    ways.iter().map(detail).collect()
}
