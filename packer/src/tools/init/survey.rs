//! Finds where in a file there are levels.

use super::{
    language,
    letters::{HALF, MOST, share, spells_with_reuse, spread},
    mapping::{answers_of, are_records, names_in, number_of},
    names, tables,
};
use crate::{
    diagnostics::Diagnostic,
    files::{
        document::{Builder, Document, FieldPath, Kind, Node, Step},
        inputs::{Input, has_extension, is_paperwork},
        language::Language,
        text_file,
    },
    levels::{Column, LevelOptions, sources::FileKind},
};
use std::{collections::VecDeque, path::Path};

/// How many values at a path are looked at, and how many paths in a file.
const SAMPLES: usize = 16;
const MAX_PATHS: usize = 200;
const MAX_DEPTH: usize = 8;
const MAX_PICTURE_BYTES: u64 = 16 << 10;

/// A file that could hold levels.
pub(super) struct Content {
    pub kind: FileKind,
    input: Input,
    text: String,
}

/// Levels in a file.
#[derive(Clone)]
pub(super) struct Site {
    pub each: FieldPath,
    pub count: usize,
    /// The field of the answers, and those of the first level in alphabetical order.
    pub answers: FieldPath,
    pub first_words: Vec<String>,
    /// The language that the file itself names.
    pub language: Option<Language>,
    /// The names of the levels' fields.
    pub fields: Vec<String>,
    /// The first level's place in the game, if a field gives it.
    pub number: Option<u64>,
}

impl Site {
    pub(super) fn is_whole_file(&self) -> bool {
        !self.each.steps().iter().any(Step::is_repeated)
    }

    /// Whether levels with these fields have the one that holds its answers.
    pub(super) fn has_answers_in(&self, fields: &[String]) -> bool {
        let is_among = |name: &str| fields.iter().any(|own| own.eq_ignore_ascii_case(name));
        matches!(self.answers.steps(), [Step::Field(name), ..] if is_among(name))
    }

    /// Whether one mapping could read both. A single level shows too little to tell.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.each == other.each
            && (self.is_whole_file()
                || self.answers == other.answers
                || self.has_answers_in(&other.fields)
                || other.has_answers_in(&self.fields))
    }
}

impl Content {
    /// `None` for other kinds of file.
    pub(super) fn read(path: &Path) -> Option<Self> {
        let input = Input::from(path);
        let with_pictures =
            LevelOptions { columns: vec![(Column::Grid, ".".into())], ..LevelOptions::default() };
        let kind = FileKind::of(&input, &with_pictures).filter(|_| !is_paperwork(path))?;
        let most = match kind {
            FileKind::Table => return Some(Self { kind, input, text: String::new() }),
            FileKind::Picture => MAX_PICTURE_BYTES,
            FileKind::Document(format) => format.max_bytes(),
        };
        // Most assets are meshes, fonts and settings.
        let is_script = || text_file::start_of(&input, None).contains("\nMonoBehaviour:");
        (!has_extension(path, &["asset"]) || is_script()).then_some(())?;
        Some(Self { kind, text: text_file::read_up_to(most, &input, None).ok()?, input })
    }

    /// What keeps a file of a kind that is read from being read at all.
    pub(super) fn fault(path: &Path) -> Option<Diagnostic> {
        let input = Input::from(path);
        let read = |most| text_file::read_up_to(most, &input, None);
        let outcome = match FileKind::of(&input, &LevelOptions::default())? {
            FileKind::Document(format) => read(format.max_bytes())
                .and_then(|text| Document::parse(&text, format, None).map(drop)),
            _ => read(text_file::MAX_BYTES).map(drop),
        };
        outcome.err().map(|fault| fault.in_file(path))
    }

    pub(super) fn parse(&self) -> Option<Document<'_>> {
        match self.kind {
            FileKind::Table => tables::read(&self.input),
            FileKind::Document(format) => Document::parse(&self.text, format, None).ok(),
            FileKind::Picture => {
                let mut builder = Builder::default();
                builder.add(Kind::Text, "", &self.text, 1).ok().map(|()| builder.finish())
            }
        }
    }
}

/// The outermost values of the document that are levels.
pub(super) fn sites(document: &Document<'_>, kind: FileKind) -> Vec<Site> {
    let (root, mut sites) = (document.root(), Vec::new());
    let mut queue = VecDeque::from([(FieldPath::default(), vec![root])]);
    for _ in 0..MAX_PATHS {
        let Some((each, nodes)) = queue.pop_front() else { break };
        let may_be_levels = match nodes[0].kind() {
            Kind::Object => true,
            Kind::List => {
                let is_flat = |own: &Node<'_>| own.children().all(|item| item.text().is_some());
                each.steps().last().is_some_and(Step::is_repeated)
                    && (nodes.iter().all(is_flat) || are_records(&nodes))
            }
            _ => kind == FileKind::Picture,
        };
        let found = may_be_levels.then(|| answers_of(&nodes)).flatten();
        match found.filter(|(answers, words)| {
            !has_inner_levels(&nodes, answers) && !has_other_level(nodes[0], answers, &words[0])
        }) {
            Some((answers, mut words)) => {
                let mut first_words = words.swap_remove(0);
                first_words.sort();
                sites.push(Site {
                    count: each.all(root).len(),
                    language: language::declared(nodes[0], &each),
                    fields: names_in(&nodes).into_iter().map(String::from).collect(),
                    number: number_of(nodes[0]).map(|own| own.1),
                    each,
                    answers,
                    first_words,
                });
            }
            None if each.steps().len() < MAX_DEPTH => {
                for step in steps_into(&nodes) {
                    let path = FieldPath::of(&[step]);
                    let mut inner = Vec::from_iter(nodes.iter().flat_map(|&own| path.all(own)));
                    inner.retain(|own| own.children().next().is_some());
                    queue.extend(
                        (!inner.is_empty())
                            .then(|| (each.then(path.steps()), spread(inner, SAMPLES))),
                    );
                }
            }
            None => {}
        }
    }
    sites
}

/// A chapter with one level has that level's words, too.
fn has_inner_levels(nodes: &[Node<'_>], answers: &FieldPath) -> bool {
    let items = nodes.iter().flat_map(|&own| answers.all(own)).flat_map(Node::children);
    let items = Vec::from_iter(items.take(SAMPLES));
    items.first().is_some_and(|own| own.kind() == Kind::Object)
        && answers_of(&items).is_some_and(|own| own.1[0].len() > 1)
}

/// Whether an object on the way to `answers` stands beside a level with other letters, as `1` does
/// in `{"1": {..}, "2": {..}}`. Then `node` is no level, but holds several.
fn has_other_level(node: Node<'_>, answers: &FieldPath, words: &[String]) -> bool {
    let (letters, steps) = (words.concat(), answers.steps());
    let is_other = |object: Node<'_>| {
        answers_of(&[object]).is_some_and(|(_, words)| {
            share(words[0].iter().map(|word| spells_with_reuse(&letters, word))) < MOST
        })
    };
    (1..steps.len()).any(|depth| {
        let (outer, inner) = (FieldPath::of(&steps[..depth - 1]), FieldPath::of(&steps[depth..]));
        let beside = outer.all(node).into_iter().flat_map(Node::children);
        let alike = Vec::from_iter(beside.filter(|&own| !inner.all(own).is_empty()).take(SAMPLES));
        alike.len() > 1 && alike.into_iter().any(is_other)
    })
}

/// An object's keys are data, such as the names of chapters, if its values are alike. Not so for
/// `levels` beside `daily`, or `en` beside `de`, which make packs of their own.
fn steps_into(nodes: &[Node<'_>]) -> Vec<Step> {
    let mut steps =
        Vec::from_iter(nodes.iter().any(|own| own.kind() == Kind::List).then_some(Step::Items));
    let objects = nodes.iter().filter(|own| own.kind() == Kind::Object);
    let values = objects.flat_map(|own| own.children().take(100));
    let values = Vec::from_iter(values.filter(|own| own.children().next().is_some()));
    let mut keys = Vec::from_iter(values.iter().map(|own| own.key()));
    keys.sort_unstable();
    keys.dedup();
    let shape = |value: Node<'_>| {
        let inner = value.children().next().filter(|_| value.kind() == Kind::List).unwrap_or(value);
        let fields = inner.children().filter(|_| inner.kind() == Kind::Object).take(20);
        (value.kind(), Vec::from_iter(fields.map(|own| names::without_digits(own.key()))))
    };
    let shapes = Vec::from_iter(values.iter().map(|&own| shape(own)));
    // Levels have fields, so many lists of numbers beside them are no majority.
    let with_fields = Vec::from_iter(shapes.iter().filter(|own| !own.1.is_empty()));
    let usual = with_fields.get(with_fields.len() / 2).copied().or(shapes.get(shapes.len() / 2));
    let are_alike = usual.is_some_and(|(kind, names)| {
        let is_like = |other: &(Kind, Vec<String>)| {
            // Lists of any two things may both have an `id` and a `name`.
            let shared = share(other.1.iter().map(|own| names.contains(own)));
            other.0 == *kind && (other.1 == *names || shared > HALF)
        };
        share(shapes.iter().map(is_like)) > 0.6
    });
    let is_numbered = |key: &&str| names::is_numbered(key);
    let is_name = |key: &&str| {
        !is_numbered(key)
            && (names::suggests(key, names::SIDE_LEVELS) || key.eq_ignore_ascii_case("levels"))
    };
    let are_names = keys.len() <= 4 && keys.iter().any(is_name)
        || keys.iter().all(|key| language::of_key(key).is_some());
    if !are_names && (are_alike && keys.len() > 1 || keys.iter().all(is_numbered)) {
        steps.push(Step::Values);
    } else {
        steps.extend(
            names_in(nodes)
                .iter()
                .filter(|name| keys.contains(name))
                .map(|&name| Step::Field(name.into())),
        );
    }
    steps
}
