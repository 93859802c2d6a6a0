//! Finds levels in files that Levelpack does not read, and lists of words.

use super::{
    letters::{folded, is_letter, share, spells},
    names,
    scan::{Tree, folder, shown, stem},
    string_files::is_suggested,
    survey::Content,
};
use crate::{
    diagnostics::Diagnostic,
    files::{inputs::has_extension, text_file},
    levels::sources::{DATABASES, SOURCE_CODE},
};
use foldhash::HashSet;
use std::{io::Read, path::Path};

const OTHER_DATA: &[&str] = &[
    "asset", "bytes", "csv", "dat", "ini", "json", "jsonl", "plist", "prefab", "tres", "tsv",
    "txt", "xml", "yaml", "yml",
];
/// How much of a file is searched for levels.
const SEARCHED_BYTES: u64 = 64 << 10;
/// How much of it is searched for the names of a level's fields.
const HEAD_BYTES: usize = 1 << 10;
const MAX_LIST_BYTES: u64 = 32 << 20;
const MIN_LIST_WORDS: usize = 100;

/// What a file without readable levels is.
pub(super) enum Unread {
    /// It seems to have levels, which are not read for this reason.
    Levels(&'static str),
    /// It may have levels, but its syntax or encoding is wrong.
    Faulty(Box<Diagnostic>),
    WordList,
    /// An asset that is named as a level, and links to others.
    LinkedAsset,
}

pub(super) fn examine(path: &Path, tree: &Tree) -> Option<Unread> {
    if has_extension(path, DATABASES) && !stem(path).eq_ignore_ascii_case("thumbs") {
        return Some(Unread::Levels("databases are not read; export any levels as CSV or JSON"));
    }
    let is_code = has_extension(path, SOURCE_CODE);
    let is_named_so = names::suggests(&shown(path), names::LEVELS);
    let is_data =
        has_extension(path, OTHER_DATA) || path.extension().is_none() && is_numbered_level(path);
    (is_code || is_data).then_some(())?;
    (is_named_so || !has_extension(path, &["prefab"])).then_some(())?;
    let mut bytes = Vec::new();
    let content = crate::Input::from(tree.root.join(path)).open().ok()?;
    content.take(SEARCHED_BYTES).read_to_end(&mut bytes).ok()?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    if !is_code && is_word_list(&text) {
        return has_extension(path, &["txt", "json", "csv", "tsv"]).then_some(Unread::WordList);
    }
    let speaks_of_words = || {
        let start = &text[..text.floor_char_boundary(HEAD_BYTES)];
        !is_suggested(&shown(path))
            && (names::suggests(start, &["word", "answer", "solution"])
                || has_wheel_words(&text, 1))
    };
    if !is_code
        && !has_extension(path, &["asset"])
        && !names::suggests(&shown(path), names::LEFTOVERS)
        && (is_named_so || speaks_of_words())
        && let Some(fault) = Content::fault(&tree.root.join(path))
    {
        return Some(Unread::Faulty(fault.into()));
    }
    // Much code is named for levels, as `LevelButton` is, but holds none.
    let least_wheels = match is_named_so {
        true if is_code && !is_named_for_levels_alone(path) => 2,
        true => 1,
        false => 3,
    };
    if (is_numbered_level(path) || has_wheel_words(&text, least_wheels))
        && !names::suggests(&shown(path), &["test", "spec"])
    {
        return Some(Unread::Levels(match is_code {
            true => {
                "this source code seems to hold levels or their words, and is not read; have a script save them as JSON"
            }
            false => {
                "this seems to hold levels, but in a form that no mapping fits; convert them to JSON or CSV that spells out each level's words"
            }
        }));
    }
    let has_links = has_extension(path, &["asset"]) && text.matches(" guid: ").count() > 1;
    (has_links && names::suggests(stem(path), names::LEVELS)).then_some(Unread::LinkedAsset)
}

fn is_named_for_levels_alone(path: &Path) -> bool {
    names::words(stem(path)).len() == 1 && names::suggests(stem(path), names::LEVELS)
}

/// Whether it is named like `levels/7.dat`. Such a file may hold its words as numbers.
fn is_numbered_level(path: &Path) -> bool {
    is_named_for_levels_alone(folder(path))
        && names::is_numbered(stem(path))
        && !has_extension(path, &["asset", "prefab"])
        && !has_extension(path, SOURCE_CODE)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|own| !is_letter(own)).filter(|word| !word.is_empty())
}

/// Whether it is many words that do not repeat, with one on a line or all in one list.
fn is_word_list(text: &str) -> bool {
    let text = &text.replace(['\'', '’', '-'], "");
    let items = text
        .split(['\n', ','])
        .take(2000)
        .map(|item| words(item).count())
        .filter(|&count| count > 0);
    let all = Vec::from_iter(words(text).take(2000));
    all.len() >= MIN_LIST_WORDS
        && share(items.map(|count| count == 1)) > 0.95
        && 10 * HashSet::from_iter(&all).len() > 9 * all.len()
}

/// Whether `least` words each spell several of their neighbours, as a level's longest word does.
/// Only words in capitals, quotes, tags or lists count, so that prose and names do not.
fn has_wheel_words(text: &str, least: usize) -> bool {
    let is_set_apart = |word: &&str| {
        let start = word.as_ptr() as usize - text.as_ptr() as usize;
        let marks = ['"', '\'', '|', ',', '<', '>', '\n'];
        !word.contains(char::is_lowercase)
            || text[..start].ends_with(marks) && text[start + word.len()..].starts_with(marks)
    };
    let fitting =
        words(text).filter(|word| (3..=9).contains(&word.chars().count())).filter(is_set_apart);
    let all = Vec::from_iter(fitting.filter_map(folded).take(2000));
    let wheels = all.iter().enumerate().filter(|&(at, wheel)| {
        let near = &all[at.saturating_sub(8)..all.len().min(at + 12)];
        // The forms of one word start alike.
        let spelled = near.iter().filter(|word| !wheel.starts_with(*word) && spells(wheel, word));
        HashSet::from_iter(spelled).len() >= 3
    });
    HashSet::from_iter(wheels.map(|own| own.1)).len() >= least
}

/// The word list that has most of `answers`, or is named as one of bonus words.
pub(super) fn dictionary_for<'t>(
    answers: &[String],
    lists: &[&'t Path],
    tree: &Tree,
) -> Option<&'t Path> {
    let wanted: HashSet<_> = answers.iter().collect();
    let lists = lists.iter().filter(|path| !names::suggests(&shown(path), names::REJECTED));
    let scored = lists.take(8).filter_map(|&path| {
        let text =
            text_file::read_up_to(MAX_LIST_BYTES, &tree.root.join(path).into(), None).ok()?;
        let known: HashSet<_> =
            words(&text).filter_map(folded).filter(|word| wanted.contains(word)).collect();
        let is_named_so = names::suggests(stem(path), names::BONUS)
            || names::suggests(stem(path), names::ACCEPTED);
        let fits = 2 * known.len() > wanted.len() || is_named_so && !known.is_empty();
        fits.then_some((
            (!names::suggests(&shown(path), names::LEFTOVERS), is_named_so, known.len()),
            path,
        ))
    });
    scored.max().map(|own| own.1)
}
