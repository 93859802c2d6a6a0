//! Knows the exports of release 0.1.0, which kept no record of what it wrote.
//!
//! Such a file may be replaced if it has an export's form, and no text that the strings lack.

use super::{Format, po};
use crate::{
    diagnostics::Diagnostics,
    files::{output::plain_text, text_file::unify_line_ends},
    project::Project,
    strings::{self, StringSet, formats::PO_KEY_HEADER, message},
};
use foldhash::HashSet;
use std::{
    io::{self, Cursor},
    path::Path,
    sync::OnceLock,
};
use zip::ZipArchive;

pub(super) struct EarlierExports<'a> {
    project: &'a Project,
    format: Format,
    known_texts: OnceLock<HashSet<String>>,
}

impl<'a> EarlierExports<'a> {
    pub fn new(project: &'a Project, format: Format) -> Self {
        Self { project, format, known_texts: OnceLock::new() }
    }

    pub fn is_untouched(&self, path: &Path, bytes: &[u8]) -> bool {
        let text = plain_text(bytes).unwrap_or_default();
        match self.format {
            Format::Xlsx => was_never_saved(bytes) && self.has_known_translations(path),
            Format::Csv | Format::Table | Format::Keys => false,
            Format::Script => was_never_saved(bytes),
            Format::Xliff => {
                text.contains("strings\" datatype=\"plaintext\"")
                    && self.has_known_translations(path)
            }
            Format::Po => {
                text.contains(PO_KEY_HEADER.0) && text.lines().all(|l| self.is_po_line(l))
            }
            Format::Srt => {
                let is_cue_number = |line: &str| line.bytes().all(|byte| byte.is_ascii_digit());
                let is_known = |line| is_cue_number(line) || self.known_texts().contains(line);
                !text.is_empty() && text.lines().all(is_known)
            }
            Format::Charset => {
                text.contains("0123456789") && text.chars().is_sorted_by(|a, b| a < b)
            }
        }
    }

    fn is_po_line(&self, line: &str) -> bool {
        let starts = ["#. ", "#, fuzzy", "msgctxt \"", "msgid \"", "msgstr \"\""];
        let is_header_field =
            line.starts_with('"') && line.contains(": ") && line.ends_with("\\n\"");
        line.is_empty()
            || is_header_field
            || starts.iter().any(|start| line.starts_with(start))
            || self.known_texts().contains(line)
    }

    fn has_known_translations(&self, path: &Path) -> bool {
        let options =
            strings::StringOptions { encoding: None, ..self.project.string_options.clone() };
        let mut found = Diagnostics::default();
        let sets = strings::read(&[path.into()], &options, &mut found);
        let translations = sets.iter().flat_map(|set| &set.translations[1..]);
        let mut texts = translations.flat_map(|translation| translation.texts.values());
        !found.has_errors()
            && texts.all(|text| self.known_texts().contains(&*unify_line_ends(&text.pattern)))
    }

    /// The strings are read again, since the checks have taken out the broken translations.
    fn known_texts(&self) -> &HashSet<String> {
        self.known_texts.get_or_init(|| {
            let (inputs, options) = (&self.project.strings, &self.project.string_options);
            let sets = strings::read(inputs, options, &mut Diagnostics::default());
            sets.iter().flat_map(|set| self.texts_of(set)).collect()
        })
    }

    /// Every text of `set`, as the format writes it.
    fn texts_of(&self, set: &StringSet) -> Vec<String> {
        let texts = set.translations.iter().flat_map(|own| own.texts.values());
        match self.format {
            Format::Po => texts.map(|text| po::field("msgstr", &text.pattern)).collect(),
            Format::Srt => {
                let shown = texts.map(|text| message::literal(&text.parts()).into_owned());
                let lines = shown.flat_map(|text| Vec::from_iter(text.lines().map(String::from)));
                let timings = set.notes.values().flat_map(|notes| &notes.timings);
                lines.chain(timings.map(|(_, times)| times.clone())).collect()
            }
            _ => texts.map(|text| unify_line_ends(&text.pattern).into()).collect(),
        }
    }
}

/// An export has a fixed date of its last change, which any spreadsheet replaces.
fn was_never_saved(workbook: &[u8]) -> bool {
    let properties = || {
        let mut zip = ZipArchive::new(Cursor::new(workbook)).ok()?;
        io::read_to_string(zip.by_name("docProps/core.xml").ok()?).ok()
    };
    properties().is_some_and(|xml| xml.contains(">2000-01-01T00:00:00Z</dcterms:modified>"))
}
