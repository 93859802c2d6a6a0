//! What a string file's path tells: its language, and its catalog.

use crate::{diagnostics::Diagnostic, inputs::Input, language::Language, output};
use std::ffi::OsStr;

/// Tags that are also words in names such as `how_to_play` and `no_ads`.
const WORD_TAGS: &[&str] = &[
    "am", "an", "as", "be", "he", "hi", "id", "in", "is", "it", "my", "no", "or", "so", "to",
];

/// The language in a file's name, or in its folder's, as in `de/menu.json`.
pub(crate) fn language_of_path(input: &Input) -> Result<Language, Diagnostic> {
    let named = Language::from_file_name(&input.path);
    let mut folders = input.subfolder.iter().rev().filter_map(language_of_folder);
    let is_mere_word = |named: &Language| {
        let (tag, stem) = (named.to_string(), input.path.file_stem());
        WORD_TAGS.contains(&tag.as_str()) && stem.is_some_and(|stem| stem.len() > tag.len())
    };
    match (named, folders.find(Language::is_common)) {
        (Ok(named), _) if named.is_common() && !is_mere_word(&named) => Ok(named),
        (named, of_folder) => of_folder.map_or(named, Ok),
    }
}

pub(super) fn language_of_folder(name: &OsStr) -> Option<Language> {
    Language::known(name.to_str()?)
}

/// The folder of a file's catalog. One that is named for the file's only language does not count.
pub(crate) fn catalog_folder(input: &Input, only: Option<&Language>) -> Result<String, Diagnostic> {
    let sorts_by_language = |folder: &OsStr| {
        let languages = only.zip(language_of_folder(folder));
        folder == "LC_MESSAGES" || languages.is_some_and(|(own, named)| named.is_written_like(own))
    };
    let folders = input.subfolder.iter();
    output::folder(&Input {
        subfolder: folders.filter(|own| !sorts_by_language(own)).collect(),
        path: input.path.clone(),
    })
}
