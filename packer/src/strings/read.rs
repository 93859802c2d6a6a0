//! Gathers string files into one set for each catalog.

use super::{
    Notes, Options, Place, StringSet, Text, Translation,
    checks::{DUPLICATE_KEY, IGNORED_CONTENT, NO_SOURCE, OUTDATED_SOURCE, UNKNOWN_KEY},
    formats::{self, Contents},
};
use crate::{
    diagnostics::{Diagnostic, Diagnostics},
    inputs::{self, Input, has_extension},
    language::Language,
    output,
};
use rayon::prelude::*;
use std::{
    collections::{BTreeMap, btree_map::Entry},
    path::PathBuf,
};

/// Reads files and folders. Each subfolder is a catalog of its own, unless it names a language.
pub fn read(paths: &[PathBuf], options: &Options, diagnostics: &mut Diagnostics) -> Vec<StringSet> {
    read_inputs(&find_inputs(paths, diagnostics), options, diagnostics)
}

/// The string files among `paths`, less the read-me files and licences that lie beside them.
pub fn find_inputs(paths: &[PathBuf], diagnostics: &mut Diagnostics) -> Vec<Input> {
    let mut found = inputs::find(paths, formats::EXTENSIONS, diagnostics);
    found.retain(|input| {
        if !has_extension(&input.path, &["txt"]) || paths.contains(&input.path) {
            return true;
        }
        let name = input
            .path
            .file_name()
            .unwrap_or_default()
            .to_ascii_lowercase();
        let starts = |start: &&str| name.as_encoded_bytes().starts_with(start.as_bytes());
        if ["readme", "license", "licence", "copying", "notice"]
            .iter()
            .any(starts)
        {
            return false;
        }
        let is_table = formats::language_of_path(input).is_ok();
        if !is_table {
            let problem = Diagnostic::new(
                IGNORED_CONTENT,
                "its name has no language, so it is not read",
            );
            let help = "if it is a string table, end its name with a tag, as in `menu_en.txt`";
            diagnostics.push(problem.in_file(&input.path).with_help(help));
        }
        is_table
    });
    found
}

/// [`read()`], for files that have been found already.
pub fn read_inputs(
    inputs: &[Input],
    options: &Options,
    diagnostics: &mut Diagnostics,
) -> Vec<StringSet> {
    let read_one = |input| formats::read(input, options.encoding, diagnostics.fork());
    let mut files: Vec<Contents> = inputs.par_iter().map(read_one).collect();
    for file in &mut files {
        diagnostics.merge(std::mem::take(&mut file.diagnostics));
    }
    let source = source_language(&files, options);
    let mut folders = BTreeMap::<String, Vec<Contents>>::new();
    for file in files {
        let Some(folder) = diagnostics.take(output::folder(&file.catalog_input())) else {
            continue;
        };
        folders.entry(folder).or_default().push(file);
    }
    let gather = |(folder, files)| gather(folder, files, &source, diagnostics);
    folders.into_iter().filter_map(gather).collect()
}

/// The one asked for, or the one that the files declare, or English in whatever form they have.
fn source_language(files: &[Contents], options: &Options) -> Language {
    let declared = || {
        files
            .iter()
            .flat_map(|file| &file.originals)
            .find_map(|(_, language, _)| language.clone())
    };
    options.source.clone().or_else(declared).unwrap_or_else(|| {
        let languages = files.iter().flat_map(|file| &file.languages);
        let has_originals = files.iter().any(|file| !file.originals.is_empty());
        let present = |tag: &&str| {
            languages
                .clone()
                .any(|(language, _)| language.to_string() == *tag)
        };
        let tag = ["en", "en-US", "en-GB"]
            .into_iter()
            .find(present)
            .filter(|_| !has_originals);
        tag.unwrap_or("en").parse().expect("a fixed tag")
    })
}

fn gather(
    folder: String,
    files: Vec<Contents>,
    source: &Language,
    diagnostics: &mut Diagnostics,
) -> Option<StringSet> {
    let first_file = files.first()?.input.path.clone();
    let mut set = Gathering::default();
    let (mut originals, mut blanks) = (Vec::new(), Vec::new());
    for file in files {
        for (language, texts) in file.languages {
            set.add_texts(&language, texts, language == *source, diagnostics);
        }
        for (key, notes, place) in file.notes {
            set.add_notes(key, notes, &place, diagnostics);
        }
        originals.extend(file.originals);
        blanks.extend(file.blank_keys);
    }
    set.add_originals(originals, source, diagnostics);
    let Some(own) = set
        .languages
        .remove(&source.to_string())
        .filter(|own| !own.texts.is_empty())
    else {
        // After an unreadable file, this would only be its echo.
        if !diagnostics.has_errors() {
            set.languages
                .retain(|_, translation| !translation.texts.is_empty());
            let others = Vec::from_iter(set.languages.into_keys()).join(", ");
            let message =
                format!("no file of this catalog has text in the source language, {source}");
            let help = match others.as_str() {
                "" => "there is no text in any other either".into(),
                _ => format!("add some, or name another with --source; the files have: {others}"),
            };
            diagnostics.push(
                Diagnostic::new(NO_SOURCE, message)
                    .in_file(&first_file)
                    .with_help(help),
            );
        }
        return None;
    };
    let translations: Vec<_> = [own]
        .into_iter()
        .chain(set.languages.into_values())
        .collect();
    for (key, place) in blanks {
        if translations
            .iter()
            .all(|translation| !translation.texts.contains_key(&key))
        {
            let problem = place.problem(
                UNKNOWN_KEY,
                "it has no text in any language, so it is left out",
            );
            diagnostics.push(problem.for_key(&key));
        }
    }
    Some(StringSet {
        folder,
        translations,
        notes: set.notes,
    })
}

#[derive(Default)]
struct Gathering {
    languages: BTreeMap<String, Translation>,
    notes: BTreeMap<String, Notes>,
}

impl Gathering {
    fn texts_of(&mut self, language: &Language) -> &mut BTreeMap<String, Text> {
        let empty = || Translation {
            language: language.clone(),
            texts: BTreeMap::new(),
        };
        &mut self
            .languages
            .entry(language.to_string())
            .or_insert_with(empty)
            .texts
    }

    fn add_texts(
        &mut self,
        language: &Language,
        mut texts: Vec<(String, Text)>,
        is_source: bool,
        diagnostics: &mut Diagnostics,
    ) {
        // A tree fills faster in order.
        texts.sort_by(|a, b| a.0.cmp(&b.0));
        let known = self.texts_of(language);
        for (key, text) in texts
            .into_iter()
            .filter(|(_, text)| is_source || !text.pattern.is_empty())
        {
            match known.entry(key) {
                Entry::Vacant(slot) => _ = slot.insert(text),
                Entry::Occupied(first) if first.get().pattern == text.pattern => {}
                Entry::Occupied(first) => {
                    diagnostics
                        .push(duplicate(first.key(), first.get(), &text).in_language(language));
                }
            }
        }
    }

    /// A bilingual file's copy of the source counts where no file of that language has the key.
    fn add_originals(
        &mut self,
        mut originals: Vec<(String, Option<Language>, Text)>,
        source: &Language,
        diagnostics: &mut Diagnostics,
    ) {
        // A msgid goes before an export's copy of it.
        originals.sort_by_key(|(_, declared, _)| declared.is_some());
        for (key, declared, text) in originals {
            // `--source en` renames an XLIFF file's `en-US`.
            let language = declared
                .as_ref()
                .filter(|declared| !declared.is_written_like(source));
            let language = language.unwrap_or(source);
            match self.texts_of(language).entry(key) {
                Entry::Vacant(slot) => _ = slot.insert(text),
                Entry::Occupied(first) if first.get().pattern == text.pattern => {}
                // A msgid may be a mere name, which the source language's own file translates.
                Entry::Occupied(_) if declared.is_none() => {}
                Entry::Occupied(first) if first.get().place.file == text.place.file => {
                    diagnostics
                        .push(duplicate(first.key(), first.get(), &text).in_language(language));
                }
                Entry::Occupied(first) => {
                    let message = format!(
                        "its source text differs from the one in use, on {}",
                        first.get().place
                    );
                    let problem = text
                        .place
                        .problem(OUTDATED_SOURCE, message)
                        .for_key(first.key());
                    diagnostics.push(
                        problem.with_help("update the older file, and review its translation"),
                    );
                }
            }
        }
    }

    /// The first file to give a note decides it.
    fn add_notes(
        &mut self,
        key: String,
        notes: Notes,
        place: &Place,
        diagnostics: &mut Diagnostics,
    ) {
        let known = self.notes.entry(key.clone()).or_default();
        if let Some((first, second)) = known
            .scene
            .as_ref()
            .zip(notes.scene.as_ref())
            .filter(|(a, b)| a != b)
        {
            let message = format!("it is in scene `{second}` here, and in `{first}` elsewhere");
            diagnostics.push(place.problem(DUPLICATE_KEY, message).for_key(&key));
        }
        let mut timings = notes.timings;
        timings.append(&mut known.timings);
        *known = Notes {
            comment: known.comment.take().or(notes.comment),
            scene: known.scene.take().or(notes.scene),
            speaker: known.speaker.take().or(notes.speaker),
            max_length: known.max_length.or(notes.max_length),
            max_width: known.max_width.or(notes.max_width),
            max_lines: known.max_lines.or(notes.max_lines),
            font: known.font.take().or(notes.font),
            font_size: known.font_size.or(notes.font_size),
            timings,
        };
    }
}

fn duplicate(key: &str, first: &Text, second: &Text) -> Diagnostic {
    let message = format!("this key has another text on {}", first.place);
    let problem = second.place.problem(DUPLICATE_KEY, message).for_key(key);
    problem.with_help("delete one, or give it another key")
}
