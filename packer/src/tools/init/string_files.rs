//! Picks out the files that may be strings, and sorts them by the folder that holds their languages.

use super::{
    names,
    scan::{Tree, folder, shown, stem},
};
use crate::{
    diagnostics::Diagnostics,
    files::{
        inputs::{Input, has_extension, is_paperwork},
        language::Language,
    },
    strings::{
        EXTENSIONS, StringOptions,
        formats::{self, WORD_TAGS, is_in_values_folder},
    },
};
use std::{collections::BTreeMap, path::Path};

const ONLY_FOR_STRINGS: &[&str] = &["po", "pot", "arb", "xlf", "xliff"];
/// Names that leave little doubt, beside `i18n` and `l10n`.
const STRONG_HINTS: &[&str] = &["locale", "localization", "localisation", "translation"];
const HINTS: &[&str] =
    &["string", "localizable", "lang", "langfile", "language", "intl", "message", "ui"];
/// Folders of other people's code, which has strings of its own.
const THIRD_PARTY: &[&str] = &["addon", "plugin", "vendor", "thirdparty"];

/// The files of each folder. A folder inside another is a part of that one.
pub(super) fn by_home<'t>(files: &[&'t Path], tree: &Tree) -> BTreeMap<&'t Path, Vec<&'t Path>> {
    let mut all = Vec::from_iter(
        files.iter().filter(|own| may_be_strings(own, tree)).map(|own| (home(own), *own)),
    );
    all.sort();
    let mut homes = BTreeMap::<&Path, Vec<_>>::new();
    for (home, path) in all {
        let outer =
            home.ancestors().filter(|own| homes.contains_key(own) && is_named_for_strings(own));
        homes.entry(outer.last().unwrap_or(home)).or_default().push(path);
    }
    homes
}

fn may_be_strings(path: &Path, tree: &Tree) -> bool {
    let folders = shown(folder(path));
    let is_left_over = names::suggests(&folders, names::LEFTOVERS) && !is_suggested(&shown(path));
    let is_foreign = names::suggests(&folders, THIRD_PARTY) && !has_extension(path, &["csv"]);
    if !has_extension(path, EXTENSIONS) || is_paperwork(path) || is_left_over || is_foreign {
        return false;
    }
    let path_on_disk = tree.root.join(path);
    if has_extension(path, &["xml"]) {
        return is_in_values_folder(&path_on_disk);
    }
    has_extension(path, ONLY_FOR_STRINGS)
        || is_suggested(&shown(path))
        || has_extension(path, &["csv", "tsv"]) && has_several_languages(&path_on_disk)
        || has_extension(path, &["properties"]) && is_in_bundle(path, tree)
}

fn has_several_languages(table: &Path) -> bool {
    // A column such as `ID` would stop the reading, and proves nothing.
    let aliases = WORD_TAGS.iter().map(|tag| (tag.to_string(), None)).collect();
    let options = StringOptions { aliases, ..StringOptions::default() };
    formats::read(&Input::from(table), &options, Diagnostics::default()).languages.len() > 1
}

/// Whether its folder is for translations, whose sentences would pass for the words of levels.
pub(super) fn is_translation(path: &Path) -> bool {
    let name = shown(path);
    has_extension(path, EXTENSIONS)
        && is_strongly_suggested(&shown(folder(path)))
        && !names::suggests(&name, names::LEVELS)
        && !names::suggests(&name, &["word", "wordlist", "dictionary"])
}

fn is_strongly_suggested(name: &str) -> bool {
    let lower = name.to_lowercase();
    names::suggests(name, STRONG_HINTS) || lower.contains("i18n") || lower.contains("l10n")
}

pub(super) fn is_suggested(name: &str) -> bool {
    names::suggests(name, HINTS) || is_strongly_suggested(name)
}

pub(super) fn is_named_for_strings(folder: &Path) -> bool {
    is_suggested(stem(folder))
}

/// Whether it is one of a pair such as `text.properties` and `text_de.properties`.
fn is_in_bundle(path: &Path, tree: &Tree) -> bool {
    let translates = |one: &Path, base: &Path| {
        let tag = stem(one).strip_prefix(stem(base)).and_then(|rest| rest.strip_prefix('_'));
        tag.and_then(Language::known).is_some_and(|own| own.is_common())
    };
    let mut beside = tree
        .files
        .iter()
        .filter(|own| own.extension() == path.extension() && folder(own) == folder(path));
    beside.any(|own| translates(own, path) || translates(path, own))
}

/// The language of a folder such as `de` or `German`.
pub(super) fn language_named(name: &str) -> Option<Language> {
    Language::known(name).filter(Language::is_common).or_else(|| Language::named(name))
}

/// The folder that holds all languages of a file's kind: `locales` for `locales/de/menu.json`.
fn home(path: &Path) -> &Path {
    if has_extension(path, &["xml"]) {
        return folder(folder(path));
    }
    let is_language = |own: &Path| {
        let name = own.file_name().and_then(|own| own.to_str()).unwrap_or_default();
        name == "LC_MESSAGES" || language_named(name).is_some()
    };
    let mut folders = folder(path).ancestors();
    let marked = folders.clone().find(|own| is_language(own) && is_named_for_strings(folder(own)));
    marked.map(folder).or_else(|| folders.find(|own| !is_language(own))).unwrap_or(Path::new(""))
}
