//! A reader for each kind of string file. Each fills in a [`Contents`].

mod json;
mod notes;
mod plural_forms;
mod po;
mod srt;
pub(crate) mod tab;
mod table;
mod xliff;

pub(crate) use notes::Note;
pub(crate) use po::PO_KEY_HEADER;
pub(crate) use table::is_table_header;

use super::{
    Notes, Place, Text,
    checks::{BAD_STRING_FILE, IGNORED_CONTENT, LANGUAGE_MISMATCH},
};
use crate::{
    diagnostics::{Diagnostic, Diagnostics},
    inputs::Input,
    language::{Language, UNKNOWN_LANGUAGE},
    text_file::{self, Encoding, Lines},
};
use std::{ffi::OsStr, path::Path, sync::Arc};

/// The extensions of string files.
pub const EXTENSIONS: &[&str] = &[
    "csv", "tsv", "xlsx", "tab", "txt", "po", "pot", "arb", "json", "xlf", "xliff", "srt",
];

/// Tags that are also words in names such as `how_to_play` and `no_ads`.
const WORD_TAGS: &[&str] = &[
    "am", "an", "as", "be", "he", "hi", "id", "in", "is", "it", "my", "no", "or", "so", "to",
];

/// What one file holds.
pub(super) struct Contents {
    pub input: Input,
    /// Each language that the file names, even with no text yet, and its texts by key.
    pub languages: Vec<(Language, Vec<(String, Text)>)>,
    /// The source texts beside the translations, with their language if the file tells it.
    pub originals: Vec<(String, Option<Language>, Text)>,
    pub notes: Vec<(String, Notes, Place)>,
    /// The keys of rows without any text.
    pub blank_keys: Vec<(String, Place)>,
    pub diagnostics: Diagnostics,
    file: Arc<Path>,
}

pub(super) fn read(
    input: &Input,
    encoding: Option<&'static Encoding>,
    diagnostics: Diagnostics,
) -> Contents {
    let mut contents = Contents {
        input: input.clone(),
        languages: Vec::new(),
        originals: Vec::new(),
        notes: Vec::new(),
        blank_keys: Vec::new(),
        diagnostics,
        file: input.path.as_path().into(),
    };
    let text = || text_file::read(&input.path, encoding);
    let extension = input
        .path
        .extension()
        .unwrap_or_default()
        .to_ascii_lowercase();
    let outcome = match extension.to_str().unwrap_or_default() {
        "csv" | "tsv" | "xlsx" => table::read(encoding, &mut contents),
        "tab" | "txt" => text().and_then(|text| tab::read(&text, &mut contents)),
        "po" | "pot" => text().and_then(|text| po::read(&text, &mut contents)),
        "arb" | "json" => text().and_then(|text| json::read(&text, &mut contents)),
        "xlf" | "xliff" => text().and_then(|text| xliff::read(&text, &mut contents)),
        "srt" => text().and_then(|text| srt::read(&text, &mut contents)),
        _ => Err(
            Diagnostic::new(BAD_STRING_FILE, "this is no kind of string file")
                .with_help(format!("string files end in .{}", EXTENSIONS.join(", ."))),
        ),
    };
    contents.diagnostics.take(outcome);
    let warnings = contents
        .languages
        .iter()
        .filter_map(|(language, _)| language.country_warning());
    contents.diagnostics.extend(warnings);
    contents.diagnostics.place_in_file(&input.path);
    contents
}

/// The language in a file's name, or in its folder's, as in `de/menu.json`.
pub(super) fn language_of_path(input: &Input) -> Result<Language, Diagnostic> {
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

fn language_of_folder(name: &OsStr) -> Option<Language> {
    Language::known(name.to_str()?)
}

impl Contents {
    /// The input, less the folders that only sort files by language.
    pub fn catalog_input(&self) -> Input {
        let is_own_language = |folder: &OsStr| matches!(self.languages.as_slice(), [(own, _)] if language_of_folder(folder).is_some_and(|named| named.is_written_like(own)));
        let folders = self.input.subfolder.iter();
        Input {
            subfolder: folders
                .filter(|folder| *folder != "LC_MESSAGES" && !is_own_language(folder))
                .collect(),
            path: self.input.path.clone(),
        }
    }

    fn place(&self, line: usize) -> Place {
        Place {
            file: self.file.clone(),
            line,
        }
    }

    /// The language of a file that may declare one, at `line`.
    fn language(&mut self, declared: Option<&str>, line: usize) -> Result<Language, Diagnostic> {
        let named = language_of_path(&self.input);
        let Some(tag) = declared.map(str::trim).filter(|tag| !tag.is_empty()) else {
            return named;
        };
        let declared = parse_tag(tag, line)?;
        Ok(match named {
            // Tools often write `pt` into `pt_BR.po`.
            Ok(named) if named.to_string().starts_with(&format!("{declared}-")) => named,
            Ok(named) if named.is_common() && disagree(&named, &declared) => {
                let message = format!(
                    "its name says {named}, but it declares {declared}, and is read as that"
                );
                self.diagnostics
                    .push(Diagnostic::new(LANGUAGE_MISMATCH, message).at_line(line));
                declared
            }
            _ => declared,
        })
    }

    /// The position in `languages` of the list for this one.
    fn declare(&mut self, language: Language) -> usize {
        let known = self
            .languages
            .iter()
            .position(|(known, _)| *known == language);
        known.unwrap_or_else(|| {
            self.languages.push((language, Vec::new()));
            self.languages.len() - 1
        })
    }

    /// The key, or `None` after reporting why it cannot be one.
    fn key(&mut self, key: &str, line: usize) -> Option<String> {
        let fault = match key {
            "" => "this text has no key",
            _ if key.contains('\0') => "a key cannot hold the character U+0000",
            _ => return Some(super::key_padding::restore(key)),
        };
        self.diagnostics.push(malformed(fault, line));
        None
    }

    fn add_text(&mut self, language: usize, key: &str, text: Text) {
        self.languages[language].1.push((key.into(), text));
    }

    fn add_pattern(&mut self, language: usize, key: &str, pattern: &str, line: usize) {
        self.add_text(language, key, Text::parse(pattern.into(), self.place(line)));
    }

    fn add_notes<'a>(
        &mut self,
        key: &str,
        line: usize,
        given: impl IntoIterator<Item = (Note, &'a str)>,
    ) {
        let mut notes = Notes::default();
        for (note, value) in given {
            if let Err(fault) = note.set(value.trim(), &mut notes) {
                self.diagnostics.push(
                    Diagnostic::new(IGNORED_CONTENT, fault)
                        .at_line(line)
                        .for_key(key),
                );
            }
        }
        if notes != Notes::default() {
            self.notes.push((key.into(), notes, self.place(line)));
        }
    }
}

/// `pt-PT` and `pt-BR` do; `pt` and `pt-BR` do not.
fn disagree(one: &Language, other: &Language) -> bool {
    let regions = one.identifier().region.zip(other.identifier().region);
    !one.is_written_like(other) || regions.is_some_and(|(one, other)| one != other)
}

fn parse_tag(tag: &str, line: usize) -> Result<Language, Diagnostic> {
    // gettext writes a script or a variant as a modifier.
    let tag = tag.replace("@latin", "-Latn").replace('@', "-");
    (tag.parse()).map_err(|fault: String| Diagnostic::new(UNKNOWN_LANGUAGE, fault).at_line(line))
}

fn malformed(message: impl Into<String>, line: usize) -> Diagnostic {
    Diagnostic::new(BAD_STRING_FILE, message).at_line(line)
}
