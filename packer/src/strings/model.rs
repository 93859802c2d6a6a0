//! Strings as they were read, whatever the format of their files.

use super::{
    CATALOG_EXTENSION,
    message::{self, Part},
};
use crate::{
    diagnostics::{Check, Diagnostic},
    language::Language,
};
use std::{cmp::Ordering, collections::BTreeMap, fmt, path::Path, sync::Arc};

/// The strings of one catalog, in every language.
#[derive(Clone, Debug)]
pub struct StringSet {
    /// The catalog's folder below the output folder: empty, or such as `story/`.
    pub folder: String,
    /// The source first, then the other languages by tag.
    pub translations: Vec<Translation>,
    /// What the files say about each key.
    pub notes: BTreeMap<String, Notes>,
}

/// The texts of one language, by key.
#[derive(Clone, Debug)]
pub struct Translation {
    /// Their language.
    pub language: Language,
    /// A missing translation has no entry.
    pub texts: BTreeMap<String, Text>,
}

/// One message in one language.
#[derive(Clone, Debug)]
pub struct Text {
    /// The message as typed, or in ICU syntax if its file has plurals of its own.
    pub pattern: String,
    /// Its parts, or what is wrong with it.
    pub parsed: Result<Vec<Part>, String>,
    /// Where it stands.
    pub place: Place,
}

/// A line of a file, or a row of a sheet.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The file.
    pub file: Arc<Path>,
    /// The line, from 1.
    pub line: usize,
}

/// What a key's texts have in common.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    /// Advice for translators.
    pub comment: Option<String>,
    /// The screen whose keys fall back together.
    pub scene: Option<String>,
    /// Who says it.
    pub speaker: Option<String>,
    /// The most characters that fit.
    pub max_length: Option<usize>,
    /// The width of its box in pixels.
    pub max_width: Option<usize>,
    /// The most lines that fit.
    pub max_lines: Option<usize>,
    /// The name of its font.
    pub font: Option<String>,
    /// The size of its font in pixels.
    pub font_size: Option<f32>,
    /// When a subtitle is shown, as SubRip writes it, by the tag of each language that says so.
    pub timings: BTreeMap<String, String>,
}

impl StringSet {
    /// The language that the others are translated from.
    pub fn source(&self) -> &Translation {
        &self.translations[0]
    }

    /// The scene that `key` belongs to.
    pub fn scene_of(&self, key: &str) -> Option<&str> {
        self.notes.get(key)?.scene.as_deref()
    }

    /// The path of a language's catalog below the output folder.
    pub fn output_name(&self, language: &Language) -> String {
        format!(
            "{}{}.{CATALOG_EXTENSION}",
            self.folder,
            language.file_stem()
        )
    }
}

impl Translation {
    /// Finds texts for keys that are asked for in sorted order, in one pass over them all.
    pub(super) fn in_order<'a>(&'a self) -> impl FnMut(&str) -> Option<&'a Text> {
        let mut texts = self.texts.iter().peekable();
        move |key| loop {
            match texts.peek()?.0.as_str().cmp(key) {
                Ordering::Less => _ = texts.next(),
                Ordering::Equal => return texts.next().map(|(_, text)| text),
                Ordering::Greater => return None,
            }
        }
    }

    /// A problem with the text of `key`, at its place.
    pub fn problem(&self, key: &str, check: Check, message: impl Into<String>) -> Diagnostic {
        let problem = match self.texts.get(key) {
            Some(text) => text.place.problem(check, message),
            None => Diagnostic::new(check, message),
        };
        problem.for_key(key).in_language(&self.language)
    }
}

impl Text {
    /// Parses a message in ICU syntax.
    pub fn parse(pattern: String, place: Place) -> Self {
        Self {
            parsed: message::parse(&pattern),
            pattern,
            place,
        }
    }

    /// A message that was built or changed part by part.
    pub fn from_parts(parts: Vec<Part>, place: Place) -> Self {
        Self {
            pattern: message::print(&parts),
            parsed: Ok(parts),
            place,
        }
    }

    /// Whether it has words of its own, unlike an empty text or a lone reference.
    pub fn needs_translation(&self) -> bool {
        !matches!(self.parts(), [] | [Part::Reference(_)])
    }

    /// Its parts. A broken message has none.
    pub fn parts(&self) -> &[Part] {
        self.parsed.as_deref().unwrap_or_default()
    }
}

impl Place {
    /// A problem here.
    pub fn problem(&self, check: Check, message: impl Into<String>) -> Diagnostic {
        (Diagnostic::new(check, message).in_file(&self.file)).at_line(self.line)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {} of {}", self.line, self.file.display())
    }
}
