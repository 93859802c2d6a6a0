//! Files for the people who translate, voice and typeset a game.

mod charset;
mod code_page;
mod earlier_exports;
mod key_list;
mod plural_forms;
pub(super) mod po;
mod sheet;
mod spreadsheet;
mod string_table;
mod subtitles;
mod voice_script;
mod work;
mod xliff;

pub use code_page::CodePage;

use crate::{
    diagnostics::{
        Diagnostic, Diagnostics,
        checks::{NO_INPUT, NOTHING_TO_EXPORT},
    },
    files::{
        language::Language,
        output::{Output, Proof, Writer},
    },
    project::{LockFile, Project},
    strings::{self, Resolved, Setup, StringSet, Translation, fit},
};
use earlier_exports::EarlierExports;
use foldhash::HashSet;
use rayon::prelude::*;
use std::path::Path;
use work::Work;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Xlsx,
    Csv,
    Po,
    Xliff,
    Script,
    Srt,
    Charset,
    Table,
    Keys,
}

impl Format {
    fn is_for_translators(self) -> bool {
        matches!(self, Self::Xlsx | Self::Csv | Self::Po | Self::Xliff)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub format: Format,
    /// The languages to write it for, new ones too. Without any, all that the game has.
    pub languages: Vec<Language>,
    /// Whether translators also get the texts that are translated already.
    pub all: bool,
    /// The encoding of a string table. By default UTF-8.
    pub code_page: Option<CodePage>,
    /// Whether a character set also has the joined forms of its Arabic letters.
    pub joined_forms: bool,
    /// Whether to replace files that are no untouched exports.
    pub force: bool,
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
    pub bytes: Vec<u8>,
}

/// Writes the files into `folder`. After an error it has written none, and returns none.
pub fn export(
    project: &Project,
    options: &Options,
    folder: &Path,
    diagnostics: &mut Diagnostics,
) -> Vec<Exported> {
    let files = compile(project, options, diagnostics);
    let earlier = EarlierExports::new(project, options.format);
    let is_untouched = |path: &Path, bytes: &[u8]| earlier.is_untouched(path, bytes);
    let proof = Proof::Record(&is_untouched);
    let outputs = files.iter();
    let outputs = outputs.map(|file| Output::new(folder.join(&file.name), &file.bytes, proof));
    let writer = Writer::new(folder, project.input_paths(), options.force);
    let is_written =
        !diagnostics.has_errors() && writer.write(&Vec::from_iter(outputs), diagnostics).is_some();
    if is_written { files } else { Vec::new() }
}

fn compile(project: &Project, options: &Options, diagnostics: &mut Diagnostics) -> Vec<Exported> {
    // A project that denies broken translations must still be able to send them out for repair.
    if !options.format.is_for_translators() {
        diagnostics.adopt(&project.policy);
    }
    let mut sets = checked_sets(project, options, diagnostics);
    if diagnostics.has_errors() {
        return Vec::new();
    }
    let root = &project.root;
    let files = match options.format {
        Format::Xlsx => for_translators(&sets, root, options, "xlsx", spreadsheet::xlsx),
        Format::Csv => for_translators(&sets, root, options, "csv", spreadsheet::csv),
        Format::Po => for_translators(&sets, root, options, "po", po::write),
        Format::Xliff => for_translators(&sets, root, options, "xlf", xliff::write),
        Format::Script | Format::Srt | Format::Table => {
            for_players(&mut sets, project, options, diagnostics)
        }
        Format::Charset => charset::write(&sets, project, options, diagnostics),
        Format::Keys => vec![Ok(key_list::write(&sets))],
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
    project: &Project,
    options: &Options,
    diagnostics: &mut Diagnostics,
) -> Vec<StringSet> {
    if project.strings.is_empty() && options.format != Format::Charset && !diagnostics.has_errors()
    {
        diagnostics.push(Diagnostic::new(NO_INPUT, "there is no string file to export"));
    }
    let inputs = strings::find_inputs(&project.strings, &project.string_options, diagnostics);
    let lock = LockFile::of(project, diagnostics);
    let mut sets = lock.read_strings(&inputs, &project.string_options, diagnostics);
    // A catalog that nobody has begun in one of the game's languages is missing there too.
    let present = sets.iter().flat_map(|set| &set.translations);
    let asked = options.languages.iter().filter(|own| !own.is_pseudo());
    let mut seen = HashSet::default();
    let languages: Vec<_> = present
        .map(|own| &own.language)
        .chain(asked)
        .filter(|language| seen.insert(*language))
        .cloned()
        .collect();
    for set in &mut sets {
        match options.format.is_for_translators() {
            true => strings::check_as_typed(set, diagnostics),
            false => strings::check(set, diagnostics),
        }
        for language in &languages {
            if set.translations.iter().all(|own| own.language != *language) {
                set.translations.push(Translation::new(language.clone()));
            }
        }
    }
    sets
}

fn for_translators<'a>(
    sets: &'a [StringSet],
    root: &'a Path,
    options: &Options,
    extension: &str,
    write: impl Fn(&Work<'a>) -> Result<Vec<u8>, Diagnostic> + Sync,
) -> Files {
    let chains = |set| strings::chains(set).into_iter().skip(1).map(move |chain| (set, chain));
    let all: Vec<_> = sets
        .iter()
        .flat_map(chains)
        .filter(|(_, chain)| options.wants(&chain[0].language))
        .collect();
    let file = |work: Work<'a>| {
        let (folder, stem) = (&work.set.folder, work.language.file_stem());
        Ok(Exported {
            name: format!("{folder}{stem}.{extension}"),
            entries: work.items.len(),
            bytes: write(&work).map_err(|problem| problem.in_language(work.language))?,
        })
    };
    all.par_iter()
        .filter_map(|(set, chain)| Work::of(set, chain, root, options).map(&file))
        .collect()
}

/// Scripts, subtitles or string tables, with the texts that a build would show.
fn for_players(
    sets: &mut [StringSet],
    project: &Project,
    options: &Options,
    diagnostics: &mut Diagnostics,
) -> Files {
    let mut needed = project.string_options.clone();
    needed.fonts.retain(|_| needed.fall_back);
    needed.voice.take_if(|_| options.format != Format::Script);
    let setup = Setup::load(&needed, diagnostics);
    for set in sets.iter_mut() {
        fit::remove_misfits(set, &setup, diagnostics);
    }
    if options.format == Format::Script {
        let lines =
            shown(sets, project, diagnostics, |set, own| match options.wants(own.language) {
                true => voice_script::lines(set, own),
                false => Vec::new(),
            });
        return voice_script::write(lines.into_iter().flatten(), setup.recordings.as_ref());
    }
    if options.format == Format::Table {
        let tables = shown(sets, project, diagnostics, |set, own| {
            let page = options.code_page.as_ref();
            options.wants(own.language).then(|| string_table::write(set, &own, page))
        });
        return tables.into_iter().flatten().flatten().collect();
    }
    let films = shown(sets, project, diagnostics, |set, own| {
        options.wants(own.language).then(|| subtitles::films(set, &own))
    });
    films.into_iter().flatten().flatten().map(Ok).collect()
}

/// What `take` makes of each catalog as the players of each language see it.
fn shown<'a, T: Send>(
    sets: &'a [StringSet],
    project: &Project,
    diagnostics: &mut Diagnostics,
    take: impl Fn(&'a StringSet, Resolved<'a>) -> T + Sync,
) -> Vec<T> {
    let mut taken = Vec::new();
    for set in sets {
        let each = strings::resolve_each(set, diagnostics, |resolved, _| {
            let pseudo = strings::added_locales(set, &resolved, &project.string_options);
            let all = [resolved].into_iter().chain(pseudo);
            Vec::from_iter(all.map(|own| take(set, own)))
        });
        taken.extend(each.into_iter().flatten());
    }
    taken
}

fn nothing_to_export(format: Format) -> Diagnostic {
    let (message, help) = match format {
        Format::Script => ("no string has a speaker", "add a `speaker` column or note"),
        Format::Srt => ("there are no subtitles", "add a .srt file to the strings"),
        Format::Charset | Format::Table | Format::Keys => {
            ("no language has any text", "check the tags after --language")
        }
        Format::Xlsx | Format::Csv | Format::Po | Format::Xliff => (
            "no translation is missing",
            "--language TAG starts a new language, and --all adds what is translated",
        ),
    };
    Diagnostic::new(NOTHING_TO_EXPORT, message).with_help(help)
}
