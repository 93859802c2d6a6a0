//! The fields of some levels that could hold a wheel or words.

use super::words::{SPARE_TILES, TOO_FEW, WORDS_PER_SPARE_TILE};
use crate::{
    files::document::{FieldPath, Kind, Node, Step},
    levels::{Picture, UNITY_FIELDS, direction_named},
    tools::init::{
        letters::{HALF, MOST, NEARLY_ALL, folded, is_letter, items, share, spare_tiles},
        names,
    },
};
use foldhash::HashSet;
use levelpack_runtime::{Direction, pack_format::MAX_TILES};

/// How much of a level is looked at: its fields and their depth, and its words.
const MAX_FIELDS: usize = 64;
const MAX_DEPTH: usize = 3;
pub(super) const MAX_WORDS: usize = 500;
/// The most items of a level that is a list, and the most parts of a text such as `1,0,PEA,H`.
const MAX_RECORD_FIELDS: usize = 12;
const MAX_PARTS: usize = 12;
/// How much of a word's object or list is looked at.
const MAX_WORD_FIELDS: usize = 16;
const MAX_WORD_ITEMS: usize = 6;
/// How many words show where their text is, and how many levels whether a field is a picture.
const SAMPLE_WORDS: usize = 50;
const SAMPLE_PICTURES: usize = 4;
/// The most letters of a usual tile, such as `NY`.
const TILE_LETTERS: usize = 2;
/// A field that is named as a wheel may have longer tiles, if it has more of them than this.
const FEW_TILES: usize = 3;
/// A packed word has at least its x and its y beside it.
const COORDINATES: usize = 2;
/// Among keys that are data, a smaller part than this looks like the name of a field.
const MAX_NAMES_AMONG_KEYS: f64 = 0.2;

/// A field that holds words.
pub(super) struct WordField {
    /// The path from the level to the field.
    pub path: FieldPath,
    pub shape: Shape,
    /// Each level's words, folded. What is no word is an empty text.
    pub words: Vec<Vec<String>>,
}

pub(super) enum Shape {
    /// A text, or a list of texts.
    List,
    /// The path to each word's object or list, and from there to its text.
    Items(FieldPath, FieldPath),
    /// Texts such as `1,0,PEA,H`: what stands around their parts, and which part is the word.
    Packed(Vec<String>, usize),
    /// The path to its width if it has no rows, and each word's first cell and whether it is across.
    Picture(Option<FieldPath>, Vec<Vec<(i32, i32, bool)>>),
}

/// A field, or two, that could hold the wheel.
pub(super) struct WheelField {
    pub paths: Vec<FieldPath>,
    /// Each level's letters, folded.
    pub letters: Vec<String>,
    pub is_list: bool,
}

impl WordField {
    /// The path that leads to each word's text.
    pub(super) fn word_path(&self) -> FieldPath {
        match &self.shape {
            Shape::Items(items, word) => items.then(word.steps()),
            _ => self.path.clone(),
        }
    }

    pub(super) fn suggests(&self, hints: &[&str]) -> bool {
        names::suggests(&self.path.to_string(), hints)
    }

    /// Its place in a level that is a list.
    pub(super) fn place_in_record(&self) -> Option<usize> {
        match self.path.steps() {
            [Step::Item(place)] => Some(*place),
            _ => None,
        }
    }

    pub(super) fn has_several_words(&self) -> bool {
        self.words.iter().any(|words| words.len() > 1)
    }
}

pub(super) fn first<'d>(path: &FieldPath, start: Node<'d>) -> Option<Node<'d>> {
    let mut first = None;
    path.visit(start, &mut |node| first = first.or(Some(node)));
    first
}

pub(super) fn text<'d>(path: &FieldPath, start: Node<'d>) -> &'d str {
    first(path, start).and_then(Node::text).unwrap_or_default().trim()
}

/// The names that any of `objects` has, in the order first seen.
pub(in crate::tools::init) fn names_in<'d>(objects: &[Node<'d>]) -> Vec<&'d str> {
    let mut names = Vec::<&str>::new();
    let objects = objects.iter().filter(|own| own.kind() == Kind::Object);
    for name in objects.flat_map(|object| object.children().take(MAX_FIELDS)).map(Node::key) {
        let is_new = !names.iter().any(|own| own.eq_ignore_ascii_case(name));
        if is_new && names.len() < MAX_FIELDS && !name.is_empty() && !UNITY_FIELDS.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// Whether these are lists such as `["TAC", ["CAT", "ACT"]]`, whose items are fields without names.
pub(in crate::tools::init) fn are_records(values: &[Node<'_>]) -> bool {
    let is_record = |value: &Node<'_>| {
        value.kind() == Kind::List
            && value.children().nth(MAX_RECORD_FIELDS).is_none()
            && value.children().any(|own| own.kind() == Kind::Text)
            && value.children().any(|own| own.kind() == Kind::List)
    };
    share(values.iter().map(is_record)) > NEARLY_ALL
}

/// The paths to the fields of `levels`, and to those of the objects in them.
pub(super) fn paths(levels: &[Node<'_>]) -> Vec<FieldPath> {
    if are_records(levels) {
        let count = levels.iter().map(|own| own.children().count()).max().unwrap_or(0);
        let items = (0..count.min(MAX_RECORD_FIELDS)).map(|own| FieldPath::of(&[Step::Item(own)]));
        return items.collect();
    }
    let (mut paths, mut next) = (vec![FieldPath::default()], 0);
    while let Some(path) = paths.get(next).cloned().filter(|own| own.steps().len() < MAX_DEPTH) {
        let objects = Vec::from_iter(levels.iter().filter_map(|&level| first(&path, level)));
        let names = names_in(&objects);
        // Where each level has other names, they are data, such as words.
        let most = objects.iter().map(|own| own.children().count()).max().unwrap_or(0);
        if next == 0 || names.len() <= 2 * most && paths.len() < MAX_FIELDS {
            paths.extend(names.iter().map(|name| path.then_field(name)));
        }
        next += 1;
    }
    paths
}

/// The paths from a word's object or list to its plain values.
pub(super) fn leaves(items: &[Node<'_>], depth: usize) -> Vec<FieldPath> {
    let Some(sample) = items.iter().find(|own| own.children().next().is_some()) else {
        return Vec::from_iter(
            items.iter().any(|own| own.text().is_some()).then(FieldPath::default),
        );
    };
    let steps = match sample.kind() {
        _ if depth == 0 => Vec::new(),
        Kind::Object => names_in(items)
            .iter()
            .take(MAX_WORD_FIELDS)
            .map(|&name| Step::Field(name.into()))
            .collect(),
        _ if sample.children().all(|own| own.text().is_none()) => vec![Step::Items],
        _ => (0..sample.children().count().min(MAX_WORD_ITEMS)).map(Step::Item).collect(),
    };
    let below = |step: Step| {
        let path = FieldPath::of(&[step]);
        let inner = Vec::from_iter(items.iter().filter_map(|&item| first(&path, item)));
        Vec::from_iter(leaves(&inner, depth - 1).iter().map(|rest| path.then(rest.steps())))
    };
    steps.into_iter().flat_map(below).collect()
}

pub(super) fn wheels(levels: &[Node<'_>], paths: &[FieldPath]) -> Vec<WheelField> {
    let mut candidates = vec![FieldPath::of(&[Step::Key])];
    for path in paths.iter().filter(|own| !own.steps().is_empty()) {
        candidates.push(path.clone());
        let items = path.then(&[Step::Items]);
        if names::suggests(&path.to_string(), names::WHEEL) {
            let tiles = Vec::from_iter(levels.iter().filter_map(|&level| first(&items, level)));
            candidates.extend(names_in(&tiles).iter().map(|name| items.then_field(name)));
        }
    }
    let mut wheels =
        Vec::from_iter(candidates.into_iter().filter_map(|path| wheel_at(path, levels)));
    // A Spelling Bee may keep its centre letter apart.
    let is_centre = |own: &&WheelField| own.letters.iter().all(|own| own.chars().count() == 1);
    let pairs = wheels.iter().filter(is_centre).take(2).flat_map(|centre| {
        let lacks_centre = |outer: &&WheelField| {
            outer.letters.iter().zip(&centre.letters).all(|(outer, centre)| !outer.contains(centre))
        };
        wheels.iter().filter(lacks_centre).map(|outer| WheelField {
            paths: [&centre.paths[..], &outer.paths].concat(),
            letters: centre
                .letters
                .iter()
                .zip(&outer.letters)
                .map(|(a, b)| format!("{a}{b}"))
                .collect(),
            is_list: outer.is_list,
        })
    });
    let pairs = Vec::from_iter(pairs);
    wheels.extend(pairs);
    wheels
}

fn wheel_at(path: FieldPath, levels: &[Node<'_>]) -> Option<WheelField> {
    let mut is_list = false;
    let letters = Vec::from_iter(levels.iter().map(|&level| {
        let mut nodes = path.all(level);
        if let [list] = nodes[..]
            && list.kind() == Kind::List
        {
            nodes = list.children().take(MAX_TILES + 1).collect();
            is_list = true;
        }
        let texts = nodes.iter().map(|own| own.text().filter(|_| own.kind() == Kind::Text));
        let tiles =
            Vec::from_iter(texts.flat_map(|text| items(text.unwrap_or("?"))).take(MAX_TILES + 1));
        let letters = folded(&tiles.concat()).unwrap_or_default();
        let count = letters.chars().count();
        // A list of words is no list of tiles.
        let fits = count <= TILE_LETTERS * MAX_TILES
            && (tiles.len() == 1
                || count
                    < TILE_LETTERS * tiles.len()
                        + usize::from(
                            tiles.len() > FEW_TILES
                                && names::suggests(&path.to_string(), names::WHEEL),
                        ) * count);
        if fits { letters } else { String::new() }
    }));
    let is_usual = share(letters.iter().map(|own| !own.is_empty())) > HALF;
    is_usual.then(|| WheelField { paths: vec![path], letters, is_list })
}

pub(super) fn word_fields(levels: &[Node<'_>], paths: &[FieldPath]) -> Vec<WordField> {
    let mut fields = Vec::new();
    for path in paths {
        let values = Vec::from_iter(levels.iter().map(|&level| first(path, level)));
        let is_filled = |own: &&Node<'_>| {
            own.text().map_or(own.children().next().is_some(), |text| !text.is_empty())
        };
        let Some(&sample) = values.iter().flatten().find(is_filled) else { continue };
        if let Some(picture) = picture(path, levels, paths) {
            fields.push(picture);
        } else if sample.kind() != Kind::Object && sample.children().all(|own| own.text().is_some())
        {
            fields.extend(packed(path, &values).or_else(|| list(path, &values)));
        } else if sample.kind() == Kind::List {
            fields.extend(in_items(path, &[Step::Items], levels));
        } else if !path.steps().is_empty() {
            fields.extend(in_items(path, &[Step::Values], levels));
            fields.extend(in_items(path, &[Step::Values, Step::Items], levels));
        }
    }
    // Such fields lie inside one that was found whole, as `words.across` does in `words`.
    let whole = fields.iter().filter_map(|field| match &field.shape {
        Shape::Items(items, _) if is_keyed_by_data(field, items, levels) => {
            Some(field.path.clone())
        }
        _ => None,
    });
    let whole = Vec::from_iter(whole);
    fields.retain(|field| match &field.shape {
        Shape::Items(items, _) if items.steps()[field.path.steps().len()] == Step::Values => {
            whole.contains(&field.path)
        }
        Shape::Picture(..) => true,
        _ => !whole.iter().any(|outer| field.path.strip_prefix(outer).is_some()),
    });
    fields
}

/// Whether an object's keys are words, numbers or directions, and not names such as `bonus`.
fn is_keyed_by_data(field: &WordField, items: &FieldPath, levels: &[Node<'_>]) -> bool {
    let objects = Vec::from_iter(levels.iter().filter_map(|&level| first(&field.path, level)));
    let is_name = |key: &&str| {
        [names::ANSWERS, names::BONUS, names::ACCEPTED, names::WHEEL, &["word"]]
            .iter()
            .any(|hints| names::suggests(key, hints))
            && key.contains(char::is_lowercase)
    };
    let are_keys = field.word_path().steps().last() == Some(&Step::Key);
    let could_be_played = |words: &Vec<String>| {
        words.len() > 1 && spare_tiles(words) <= SPARE_TILES + words.len() / WORDS_PER_SPARE_TILE
    };
    // Keys that all levels have, such as `min` and `max`, are no words.
    let are_fixed = levels.len() > TOO_FEW && field.words.iter().all(|own| *own == field.words[0]);
    items.steps()[field.path.steps().len()] == Step::Values
        && (!are_keys || !are_fixed && share(field.words.iter().map(could_be_played)) > HALF)
        && share(names_in(&objects).iter().map(is_name)) < MAX_NAMES_AMONG_KEYS
}

fn checked(path: &FieldPath, shape: Shape, words: Vec<Vec<String>>) -> Option<WordField> {
    let is_word = |word: &String| {
        word.chars().nth(1).is_some()
            && direction_named(word).is_none()
            && !matches!(word.as_str(), "TRUE" | "FALSE")
            // Colours such as FFFFFF are made of few letters, too.
            && !(matches!(word.len(), 6 | 8) && word.bytes().all(|own| own.is_ascii_hexdigit()))
    };
    // A level's words differ, unlike its items' styles or states.
    let count: usize = words.iter().map(Vec::len).sum();
    let distinct: usize = words.iter().map(|own| HashSet::from_iter(own).len()).sum();
    let are_words = share(words.iter().flatten().map(is_word)) >= MOST && 3 * distinct >= 2 * count;
    are_words.then(|| WordField { path: path.clone(), shape, words })
}

fn texts(value: Option<Node<'_>>) -> Vec<&str> {
    let nodes = value.into_iter().chain(value.into_iter().flat_map(Node::children));
    nodes.take(MAX_WORDS).filter_map(Node::text).collect()
}

fn list(path: &FieldPath, values: &[Option<Node<'_>>]) -> Option<WordField> {
    let words = values.iter().map(|&value| {
        let words = texts(value).into_iter().flat_map(items).take(MAX_WORDS);
        words.map(|word| folded(word).unwrap_or_default()).collect()
    });
    checked(path, Shape::List, words.collect())
}

fn in_items(path: &FieldPath, steps: &[Step], levels: &[Node<'_>]) -> Vec<WordField> {
    let to_items = path.then(steps);
    let items = levels.iter().map(|&level| to_items.all(level));
    let items = Vec::from_iter(items.map(|all| Vec::from_iter(all.into_iter().take(MAX_WORDS))));
    let some = Vec::from_iter(items.iter().flatten().copied().take(SAMPLE_WORDS));
    let mut ways = leaves(&some, 2);
    ways.retain(|way| !way.steps().iter().any(Step::is_repeated));
    ways.extend((steps == [Step::Values]).then(|| FieldPath::of(&[Step::Key])));
    ways.extend(some.first().is_some_and(|own| own.kind() == Kind::List).then(FieldPath::default));
    let field = |way: FieldPath| {
        let word = |&item: &Node<'_>| {
            let tiles = texts(first(&way, item));
            let is_one =
                tiles.len() == 1 || tiles.iter().all(|own| own.chars().count() <= TILE_LETTERS);
            folded(&tiles.concat()).filter(|_| is_one).unwrap_or_default()
        };
        some.iter().any(|item| !word(item).is_empty()).then_some(())?;
        let words = items.iter().map(|items| items.iter().map(word).collect()).collect();
        checked(path, Shape::Items(to_items.clone(), way.clone()), words)
    };
    ways.into_iter().filter_map(field).collect()
}

/// The items of a text such as `1,0,PEA,H|0,0,APE,V`, or of a list of such texts.
pub(super) fn packed_items(value: Option<Node<'_>>) -> Vec<&str> {
    let items = texts(value).into_iter().flat_map(|text| {
        let separator = ['|', '\n', ';'].into_iter().find(|&own| text.contains(own));
        let fits = |&own: &char| {
            text.split(own).next().is_some_and(|item| parts(item).0.len() > COORDINATES)
        };
        let separator = separator.filter(fits).or(Some(',').filter(fits));
        text.split(separator.unwrap_or('\n')).map(str::trim).filter(|item| !item.is_empty())
    });
    items.take(MAX_WORDS).collect()
}

/// The words and numbers of an item, and what stands before, between and after them.
pub(super) fn parts(item: &str) -> (Vec<&str>, Vec<&str>) {
    let is_part = |own: char| is_letter(own) || own.is_ascii_digit();
    let (mut parts, mut gaps, mut rest) = (Vec::new(), Vec::new(), item);
    while let Some(mut start) = rest.find(is_part).filter(|_| parts.len() < MAX_PARTS) {
        let end = rest[start..].find(|own| !is_part(own)).map_or(rest.len(), |end| start + end);
        let may_be_sign = start > 1 || parts.is_empty();
        if may_be_sign && rest[..start].ends_with('-') && rest[start..end].parse::<u8>().is_ok() {
            start -= 1;
        }
        gaps.push(&rest[..start]);
        parts.push(&rest[start..end]);
        rest = &rest[end..];
    }
    gaps.push(rest);
    (parts, gaps)
}

fn packed(path: &FieldPath, values: &[Option<Node<'_>>]) -> Option<WordField> {
    let (sample, gaps) =
        parts(values.iter().find_map(|&value| packed_items(value).first().copied())?);
    let numbers = sample.iter().filter(|part| part.parse::<i16>().is_ok()).count();
    (numbers >= COORDINATES && sample.len() < MAX_PARTS).then_some(())?;
    (0..sample.len()).filter(|&slot| folded(sample[slot]).is_some()).find_map(|slot| {
        let word = |item| parts(item).0.get(slot).and_then(|own| folded(own)).unwrap_or_default();
        let words = values.iter().map(|&value| packed_items(value).into_iter().map(word).collect());
        let gaps = gaps.iter().map(|&gap| gap.into()).collect();
        checked(path, Shape::Packed(gaps, slot), words.collect())
    })
}

fn picture(path: &FieldPath, levels: &[Node<'_>], paths: &[FieldPath]) -> Option<WordField> {
    let is_grid = names::suggests(&path.to_string(), names::GRID);
    let is_width =
        |own: &&FieldPath| names::suggests(&own.to_string(), &["width", "col", "column"]);
    let widths = paths.iter().filter(|_| is_grid).filter(is_width).take(1).map(Some);
    [None].into_iter().chain(widths).find_map(|width| {
        let read = |&level: &Node<'_>| {
            let node = first(path, level).filter(|own| own.kind() != Kind::Object)?;
            let picture =
                Picture::read(node, width.and_then(|own| text(own, level).parse().ok())).ok()?;
            let words = picture.words(node).ok()?;
            let is_down = words.iter().any(|word| word.direction == Direction::Vertical);
            (picture.has_gaps() && is_down).then_some(words)
        };
        levels.iter().take(SAMPLE_PICTURES).find_map(read)?;
        let pictures = Vec::from_iter(levels.iter().map(|level| read(level).unwrap_or_default()));
        (share(pictures.iter().map(|own| !own.is_empty())) > HALF).then_some(())?;
        let (words, places) = pictures
            .iter()
            .map(|words| {
                let each = words.iter().map(|word| {
                    let ((x, y), is_across) =
                        (word.position, word.direction == Direction::Horizontal);
                    (
                        folded(&word.text.replace(' ', "")).unwrap_or_default(),
                        (x as i32, y as i32, is_across),
                    )
                });
                each.unzip()
            })
            .unzip();
        checked(path, Shape::Picture(width.cloned(), places), words)
    })
}
