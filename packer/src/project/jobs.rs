//! The pieces of a build, each of which is done again or not as a whole.

use super::{LevelList, LockFile, Project};
use crate::{
    diagnostics::{Diagnostic, Diagnostics, checks::OUTPUT_NAME},
    files::{
        inputs::Input,
        output::{self, Edit, Proof},
    },
    levels::{self, ListCache, PackSummary, Source, WordLists},
    project::tile_glyphs,
    strings::{self, CatalogSummary, Setup, constants},
};
use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

/// One pack, or all the strings, since any of their files can change any catalog.
pub(super) enum Job {
    Levels(Source, Arc<ListSetup>),
    Strings(Vec<Input>, Arc<Setup>, LockFile),
}

/// What the files of a list share.
pub(super) struct ListSetup {
    options: levels::LevelOptions,
    lists: WordLists,
    /// For its fonts.
    shared: Arc<Setup>,
}

/// What a job made, short of the bytes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct JobSummary {
    pub packs: Vec<PackSummary>,
    pub catalogs: Vec<CatalogSummary>,
}

impl ListSetup {
    pub fn read(&self, source: &Source, diagnostics: &mut Diagnostics) -> Option<levels::LevelSet> {
        let Source { inputs, language, .. } = source;
        let vocabulary = self.lists.for_language(language);
        levels::read_sound_levels(inputs, language, &self.options, &vocabulary, diagnostics)
            .map(|(set, _)| set)
    }
}

impl JobSummary {
    /// The path of each pack and catalog, below the output folder.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        let packs = self.packs.iter().map(|pack| &pack.name);
        packs.chain(self.catalogs.iter().map(|catalog| &catalog.name))
    }
}

pub(super) fn plan(project: &Project, diagnostics: &mut Diagnostics) -> Vec<Job> {
    let shared = Arc::new(Setup::load(&project.string_options, diagnostics));
    let mut jobs = Vec::new();
    let mut first_paths = HashMap::<String, PathBuf>::default();
    let mut cache = ListCache::default();
    for LevelList { inputs, folder, options } in &project.levels {
        let mut sources = levels::find_sources(inputs, options, diagnostics);
        let folder = diagnostics.take(output::folder(folder)).unwrap_or_default();
        let languages = sources.iter().map(|source| &source.language);
        let lists = WordLists::read(options, languages, &mut cache, diagnostics);
        for source in &mut sources {
            source.output_name.insert_str(0, &folder);
            let first = first_paths.get(&source.output_name);
            diagnostics.extend(first.map(|first| name_clash(source, first)));
        }
        let (options, shared) = (options.clone(), shared.clone());
        let setup = Arc::new(ListSetup { options, lists, shared });
        for source in sources {
            first_paths.insert(source.output_name.clone(), source.path().into());
            jobs.push(Job::Levels(source, setup.clone()));
        }
    }
    let inputs = strings::find_inputs(&project.strings, &project.string_options, diagnostics);
    if !inputs.is_empty() {
        jobs.push(Job::Strings(inputs, shared, LockFile::of(project, diagnostics)));
    }
    jobs
}

fn name_clash(source: &Source, first: &Path) -> Diagnostic {
    let (name, first) = (&source.output_name, first.display());
    let message = format!("an earlier list makes {name} already, from {first}");
    let problem = Diagnostic::new(OUTPUT_NAME, message).in_file(source.path());
    problem.with_help("give one of the lists a `folder`")
}

impl Job {
    /// The files that it reads, short of the fonts and word lists, which the settings cover.
    pub fn inputs(&self) -> &[Input] {
        match self {
            Self::Levels(source, _) => &source.inputs,
            Self::Strings(inputs, ..) => inputs,
        }
    }

    /// The lock file as the job finds it.
    pub fn lock(&self) -> Option<&[u8]> {
        match self {
            Self::Levels(..) => None,
            Self::Strings(.., lock) => lock.bytes.as_deref(),
        }
    }

    /// Everything else that its result depends on.
    pub fn settings(&self, project: &Project) -> String {
        match self {
            Self::Levels(source, setup) => {
                let options = levels::LevelOptions {
                    blocklists: Vec::new(),
                    dictionaries: Vec::new(),
                    ..setup.options.clone()
                };
                let shared =
                    (setup.lists.fingerprint(&source.language), setup.shared.fonts.fingerprint());
                let names = Vec::from_iter(source.inputs.iter().map(Input::name_in_folder));
                format!("{:?}", (names, &source.output_name, &source.language, options, shared))
            }
            Self::Strings(inputs, setup, _) => {
                let files = inputs.iter().map(|own| (&own.subfolder, setup.options.syntax_of(own)));
                let files = Vec::from_iter(files);
                let code =
                    Vec::from_iter(project.key_constants.iter().map(|(_, language)| language));
                format!("{:?}", (files, setup.fingerprint(), code))
            }
        }
    }

    /// Where its files go, in the order of [`run`](Self::run)'s.
    pub fn outputs(
        &self,
        summary: &JobSummary,
        project: &Project,
    ) -> Vec<(PathBuf, Proof<'static>)> {
        let archives = summary.names().map(|name| project.output.join(name));
        let mut outputs: Vec<_> = archives.map(|path| (path, Proof::Archive)).collect();
        if let Self::Strings(..) = self {
            let code = project.key_constants.iter();
            outputs.extend(code.map(|(path, _)| (path.clone(), constants::PROOF)));
        }
        outputs
    }

    /// What it makes, the bytes of each file, and the change that the lock file needs.
    pub fn run(
        &self,
        project: &Project,
        keeps_lock: bool,
        diagnostics: &mut Diagnostics,
    ) -> (JobSummary, Vec<Vec<u8>>, Option<Edit>) {
        let (mut summary, mut files, mut lock_edit) = (JobSummary::default(), Vec::new(), None);
        match self {
            Self::Levels(source, setup) => {
                if let Some(pack) =
                    levels::compile_source(source, &setup.options, &setup.lists, diagnostics)
                {
                    tile_glyphs::check(source, &pack, &setup.shared.fonts, diagnostics);
                    summary.packs.push(pack.summary);
                    files.push(pack.bytes);
                }
            }
            Self::Strings(inputs, setup, lock) => {
                let mut sets = lock.read_strings(inputs, &project.string_options, diagnostics);
                lock_edit = keeps_lock.then(|| lock.edit_for(&sets)).flatten();
                for catalog in strings::compile_sets(&mut sets, setup, diagnostics) {
                    summary.catalogs.push(catalog.summary);
                    files.push(catalog.bytes);
                }
                for (_, language) in &project.key_constants {
                    files.push(constants::source(&sets, language).into_bytes());
                }
            }
        }
        (summary, files, lock_edit)
    }
}
