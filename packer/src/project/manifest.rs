//! Decides which files each language uses, and writes that down for the runtime.

use super::{BAD_CONFIG, Build, INCOMPLETE_LANGUAGE, Project, matching::Candidates};
use crate::{
    diagnostics::{Diagnostic, Diagnostics},
    inputs::{NO_INPUT, has_extension},
    language::Language,
    levels, output,
    record::Record,
    strings::CATALOG_EXTENSION,
};
use levelpack_runtime::game::{
    Manifest,
    format::{ENVELOPE, Envelope, FileKind, MANIFEST_NAME},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

/// A language that a player can choose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BuiltLanguage {
    /// Its tag.
    pub language: Language,
    /// The packs and catalogs that it uses.
    pub files: Vec<LanguageFile>,
}

/// A pack or a catalog, as a language uses it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LanguageFile {
    /// Which of the two it is.
    pub kind: FileKind,
    /// Its path below the output folder.
    pub name: String,
    /// Its own language, which may be another than the one that uses it.
    pub language: Language,
}

impl LanguageFile {
    /// Its subfolder, which is empty for the main pack and the main catalog.
    pub fn group(&self) -> &str {
        self.name.rsplit_once('/').map_or("", |(folder, _)| folder)
    }
}

/// The files of one kind in one folder.
struct Group {
    files: Vec<LanguageFile>,
    candidates: Candidates,
}

impl Group {
    fn new(files: Vec<LanguageFile>) -> Self {
        let candidates = Candidates::new(files.iter().map(|file| &file.language));
        Self { files, candidates }
    }

    fn file_for(&self, language: &Language, default: &Language) -> Option<LanguageFile> {
        // A game can hide extra levels that a language lacks, but needs its main ones and all texts.
        let is_needed = self.files[0].kind == FileKind::Strings || self.files[0].group().is_empty();
        let fallback = || is_needed.then(|| self.candidates.closest(default).unwrap_or(0));
        (self.candidates.closest(language).or_else(fallback)).map(|index| self.files[index].clone())
    }
}

/// Every language that has a pack or a catalog, and the position of the default one.
pub(super) fn languages(
    project: &Project,
    build: &Build,
    diagnostics: &mut Diagnostics,
) -> Option<(Vec<BuiltLanguage>, usize)> {
    let catalogs = build
        .catalogs
        .iter()
        .map(|file| (FileKind::Strings, &file.name, &file.language));
    let packs = build
        .packs
        .iter()
        .map(|file| (FileKind::Levels, &file.name, &file.language));
    let (mut groups, mut tags) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for (kind, name, language) in catalogs.chain(packs) {
        let file = LanguageFile {
            kind,
            name: name.clone(),
            language: language.clone(),
        };
        groups
            .entry((kind, file.group().to_owned()))
            .or_default()
            .push(file);
        tags.push(language);
    }
    let groups: Vec<_> = groups.into_values().map(Group::new).collect();
    let default = diagnostics.take(default_language(project, build, &tags))?;
    let mut languages = Vec::<BuiltLanguage>::new();
    let source = build.catalogs.iter().find(|catalog| catalog.is_source);
    for language in tags {
        let file_in = |group: &Group| match (group.files[0].kind, source) {
            // A tester of `ar-XB` cannot solve Arabic levels.
            (FileKind::Levels, Some(source)) if language.is_pseudo() => {
                group.file_for(&source.language, default)
            }
            _ => group.file_for(language, default),
        };
        let files: Vec<_> = groups.iter().filter_map(file_in).collect();
        // Levels in `en` and strings in `en-US` are one entry in a menu.
        if languages.iter().all(|known| known.files != files) {
            languages.push(BuiltLanguage {
                language: language.clone(),
                files,
            });
        }
    }
    languages.sort_by_cached_key(|built| built.language.to_string());
    diagnostics.extend(
        languages
            .iter()
            .flat_map(gaps)
            .map(|gap| gap.in_file(project.place())),
    );
    let default = Candidates::new(languages.iter().map(|built| &built.language)).closest(default);
    Some((languages, default.unwrap_or(0)))
}

fn default_language<'a>(
    project: &Project,
    build: &Build,
    tags: &[&'a Language],
) -> Result<&'a Language, Diagnostic> {
    let closest = |wanted: &Language| Candidates::new(tags.iter().copied()).closest(wanted);
    let source = build.catalogs.iter().find(|catalog| catalog.is_source);
    let index = match (&project.default_language, source) {
        (Some(chosen), _) => closest(chosen).ok_or_else(|| {
            Diagnostic::new(
                BAD_CONFIG,
                format!("the default language, {chosen}, has neither levels nor strings"),
            )
        }),
        (None, Some(source)) => Ok(closest(&source.language).unwrap_or(0)),
        (None, None) => Ok("en".parse().ok().as_ref().and_then(closest).unwrap_or(0)),
    };
    let nothing = || Diagnostic::new(NO_INPUT, "there is nothing to build here");
    let language = index.and_then(|index| tags.get(index).copied().ok_or_else(nothing));
    language.map_err(|problem| problem.in_file(project.place()))
}

fn gaps(built: &BuiltLanguage) -> impl Iterator<Item = Diagnostic> {
    let borrowed = built.files.iter().filter(|file| {
        !built.language.is_pseudo() && !file.language.is_written_like(&built.language)
    });
    borrowed.map(|file| {
        let what = if file.kind == FileKind::Levels {
            "levels"
        } else {
            "strings"
        };
        let message = format!(
            "{} has no {what} of its own, and uses {}",
            built.language, file.name
        );
        Diagnostic::new(INCOMPLETE_LANGUAGE, message).in_language(&built.language)
    })
}

/// The manifest's bytes.
pub(super) fn encode(languages: &[BuiltLanguage], default: usize) -> Vec<u8> {
    let mut records = Record::default();
    for BuiltLanguage { language, files } in languages {
        let mut record = Record::default();
        record
            .field(language.to_string())
            .field(language.own_name());
        record.byte(language.is_right_to_left().into());
        for file in files {
            record
                .byte(file.kind as u8)
                .field(file.group())
                .field(&file.name);
        }
        records.field(record);
    }
    let mut matches = Record::default();
    for (locale, choice) in Candidates::new(languages.iter().map(|built| &built.language)).table() {
        matches
            .append(locale.language)
            .append(locale.script)
            .append(locale.region);
        matches.size(choice.map_or(0, |index| index + 1));
    }
    let mut file = Record(vec![0; Envelope::SIZE]);
    file.size(default).field(records).field(matches);
    ENVELOPE
        .seal(&mut file.0)
        .expect("a list of names is far below 4 GiB");
    file.0
}

/// The files that the manifest in `folder` lists and `languages` do not. No others are a build's own.
pub(super) fn stale_files(folder: &Path, languages: &[BuiltLanguage]) -> Vec<PathBuf> {
    let Ok(old) = Manifest::open(fs::read(folder.join(MANIFEST_NAME)).unwrap_or_default()) else {
        return Vec::new();
    };
    let mut names: BTreeSet<_> = old
        .languages()
        .flat_map(|old| old.files())
        .map(|file| file.path)
        .collect();
    for file in languages.iter().flat_map(|built| &built.files) {
        names.remove(file.name.as_str());
    }
    let is_output = |name: &&Path| {
        output::stays_inside(name) && has_extension(name, &[levels::EXTENSION, CATALOG_EXTENSION])
    };
    names
        .into_iter()
        .map(Path::new)
        .filter(is_output)
        .map(|name| folder.join(name))
        .collect()
}

impl Project {
    /// The file that a problem of the whole project is reported in.
    fn place(&self) -> &Path {
        self.config.as_ref().unwrap_or(&self.root)
    }
}
