//! Files for the people who translate, voice and typeset a game.

mod charset;
mod overwrite;
mod po;
mod script;
mod sheet;
mod subtitles;
mod work;
mod xliff;

use crate::{
    diagnostics::{Check, Diagnostic, Diagnostics, Severity},
    inputs::{Input, NO_INPUT},
    language::Language,
    levels, output,
    project::{LevelList, Project, loose},
    strings::{self, Resolved, StringSet, Translation, voice::Recordings},
};
use rayon::prelude::*;
use std::path::{Path, PathBuf};
use work::Work;

/// A text that the chosen format cannot hold.
pub const UNEXPORTABLE_TEXT: Check = Check::fatal("unexportable-text");
/// An export that has no file to write.
pub const NOTHING_TO_EXPORT: Check = Check::new("nothing-to-export", Severity::Warning);

pub(crate) const CHECKS: &[Check] = &[UNEXPORTABLE_TEXT, NOTHING_TO_EXPORT];

/// What to export.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// What each language lacks, as a workbook
    #[default]
    Xlsx,
    /// The same for gettext's tools
    Po,
    /// The same as XLIFF 1.2
    #[value(alias = "xlf")]
    Xliff,
    /// A workbook of lines for each speaker
    Script,
    /// The subtitles in each language
    Srt,
    /// Each language's characters, for a font atlas
    Charset,
}

impl Format {
    fn is_for_translators(self) -> bool {
        matches!(self, Self::Xlsx | Self::Po | Self::Xliff)
    }
}

/// How to export.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// What to write.
    pub format: Format,
    /// The languages to write it for, new ones too. Without any, all that the game has.
    pub languages: Vec<Language>,
    /// Whether translators also get the texts that are translated already.
    pub all: bool,
}

impl Options {
    fn wants(&self, language: &Language) -> bool {
        self.languages.is_empty() || self.languages.contains(language)
    }
}

/// A file that is ready to be written.
#[derive(Clone, Debug)]
pub struct Exported {
    /// Its path below the output folder.
    pub name: String,
    /// How many texts, lines, cues or characters it has.
    pub entries: usize,
    /// The file.
    pub bytes: Vec<u8>,
}

/// The files of a game.
pub struct Sources {
    project: Project,
    strings: Vec<Input>,
}

impl Sources {
    /// A project's files.
    pub fn of_project(project: Project, diagnostics: &mut Diagnostics) -> Self {
        let strings = strings::find_inputs(&project.strings, diagnostics);
        Self { project, strings }
    }

    /// Level files and string files, or folders of them.
    pub fn of_paths(
        paths: &[PathBuf],
        string_options: strings::Options,
        diagnostics: &mut Diagnostics,
    ) -> Self {
        let mut options = levels::Options::default();
        options.read.encoding = string_options.encoding;
        let (lists, strings) = loose::sort(paths, &options, diagnostics);
        let list = |paths| LevelList {
            paths,
            folder: String::new(),
            options: options.clone(),
        };
        let project = Project {
            levels: lists.into_iter().map(list).collect(),
            string_options,
            ..Project::default()
        };
        Self { project, strings }
    }
}

/// Writes the files into `folder`. After an error it has written none, and returns none.
pub fn export(
    sources: &Sources,
    options: &Options,
    folder: &Path,
    diagnostics: &mut Diagnostics,
) -> Vec<Exported> {
    let files = compile(sources, options, diagnostics);
    let placed: Vec<_> = (files.iter())
        .map(|file| (folder.join(&file.name), file.bytes.as_slice()))
        .collect();
    overwrite::check(sources, options, &files, folder, diagnostics);
    let is_written =
        !diagnostics.has_errors() && diagnostics.take(output::write_all(&placed)).is_some();
    if is_written { files } else { Vec::new() }
}

/// The files of an export, without writing them.
pub fn compile(
    sources: &Sources,
    options: &Options,
    diagnostics: &mut Diagnostics,
) -> Vec<Exported> {
    let project = &sources.project;
    // A project that denies broken translations must still be able to send them out for repair.
    if !options.format.is_for_translators() {
        diagnostics.adopt(&project.policy);
    }
    let sets = checked_sets(sources, options, diagnostics);
    if diagnostics.has_errors() {
        return Vec::new();
    }
    let files = match options.format {
        Format::Xlsx => for_translators(&sets, options, "xlsx", Work::workbook),
        Format::Po => for_translators(&sets, options, "po", po::write),
        Format::Xliff => for_translators(&sets, options, "xlf", xliff::write),
        Format::Script => {
            let voice = project.string_options.voice.as_ref();
            let recordings = voice.map(|folder| Recordings::find(folder, diagnostics));
            let languages = shown(&sets, project, options, diagnostics);
            script::write(&languages, recordings.as_ref())
        }
        Format::Srt => subtitles::write(&shown(&sets, project, options, diagnostics)),
        Format::Charset => {
            let languages = shown(&sets, project, &Options::default(), diagnostics);
            charset::write(&languages, project, options, diagnostics)
        }
    };
    if files.is_empty() {
        diagnostics.push(nothing_to_export(options.format));
    }
    let files = files.into_iter();
    files.filter_map(|file| diagnostics.take(file)).collect()
}

type Files = Vec<Result<Exported, Diagnostic>>;

/// With an empty translation for each language that is asked for and new.
fn checked_sets(
    sources: &Sources,
    options: &Options,
    diagnostics: &mut Diagnostics,
) -> Vec<StringSet> {
    if sources.strings.is_empty() && options.format != Format::Charset && !diagnostics.has_errors()
    {
        diagnostics.push(Diagnostic::new(
            NO_INPUT,
            "there is no string file to export",
        ));
    }
    let mut sets = strings::read_inputs(
        &sources.strings,
        &sources.project.string_options,
        diagnostics,
    );
    // A catalog that nobody has begun in one of the game's languages is missing there too.
    let present = sets.iter().flat_map(|set| &set.translations);
    let mut languages: Vec<_> = present.map(|own| own.language.clone()).collect();
    languages.extend(
        options
            .languages
            .iter()
            .filter(|own| !own.is_pseudo())
            .cloned(),
    );
    for set in &mut sets {
        strings::check(set, diagnostics);
        for language in &languages {
            if set.translations.iter().all(|own| own.language != *language) {
                let (language, texts) = (language.clone(), Default::default());
                set.translations.push(Translation { language, texts });
            }
        }
    }
    sets
}

fn for_translators<'a>(
    sets: &'a [StringSet],
    options: &Options,
    extension: &str,
    write: impl Fn(&Work<'a>) -> Result<Vec<u8>, Diagnostic> + Sync,
) -> Files {
    let all: Vec<_> = sets.iter().flat_map(|set| Work::of(set, options)).collect();
    let file = |work: &Work<'a>| {
        let name = format!(
            "{}{}.{extension}",
            work.set.folder,
            work.language.file_stem()
        );
        Ok(Exported {
            name,
            entries: work.items.len(),
            bytes: write(work).map_err(|problem| problem.in_language(work.language))?,
        })
    };
    all.par_iter().map(file).collect()
}

/// A catalog as a player of one language sees it.
type Shown<'a> = (&'a StringSet, Resolved<'a>);

fn shown<'a>(
    sets: &'a [StringSet],
    project: &Project,
    options: &Options,
    diagnostics: &mut Diagnostics,
) -> Vec<Shown<'a>> {
    let mut all = Vec::new();
    for set in sets {
        let mut resolved = strings::resolve(set, diagnostics);
        strings::add_pseudo_locales(&mut resolved, &project.string_options);
        resolved.retain(|own| options.wants(own.language));
        all.extend(resolved.into_iter().map(|own| (set, own)));
    }
    all
}

fn nothing_to_export(format: Format) -> Diagnostic {
    let (message, help) = match format {
        Format::Script => ("no string has a speaker", "add a `speaker` column or note"),
        Format::Srt => ("there are no subtitles", "add a .srt file to the strings"),
        Format::Charset => (
            "no language has any text",
            "check the tags after --language",
        ),
        Format::Xlsx | Format::Po | Format::Xliff => (
            "no translation is missing",
            "--language TAG starts a new language, and --all adds what is translated",
        ),
    };
    Diagnostic::new(NOTHING_TO_EXPORT, message).with_help(help)
}
