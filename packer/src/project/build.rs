//! Runs a project's jobs, and brings its output folder up to date.

use super::{
    BuiltLanguage, Project,
    cache::{self, Cache, Entry},
    jobs::{self, Job, Made},
    manifest,
};
use crate::{
    diagnostics::{Diagnostic, Diagnostics},
    language::Language,
    levels::CompiledPack,
    output,
    strings::CatalogSummary,
};
use levelpack_runtime::game::format::MANIFEST_NAME;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// All that a project's output holds, whether this run made it or an earlier one.
#[derive(Clone, Debug, Default)]
pub struct Build {
    /// The languages of the manifest, by tag.
    pub languages: Vec<BuiltLanguage>,
    /// The packs.
    pub packs: Vec<PackSummary>,
    /// The catalogs.
    pub catalogs: Vec<CatalogSummary>,
    /// How many jobs had to run: one for each level file, and one for all the strings.
    pub jobs_run: usize,
    /// The files that this run wrote, since they were missing or different.
    pub written: Vec<PathBuf>,
    /// The outputs of the last build that this run removed.
    pub removed: Vec<PathBuf>,
}

/// What is known of a pack, short of its bytes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackSummary {
    /// Its path below the output folder, such as `daily/en.lpak`.
    pub name: String,
    /// Its language.
    pub language: Language,
    /// How many levels it has.
    pub levels: usize,
    /// How many words they have.
    pub words: usize,
    /// The size of its level file in bytes.
    pub input_size: usize,
    /// Its own size in bytes.
    pub size: usize,
}

impl PackSummary {
    /// The figures of a pack.
    pub fn of(pack: &CompiledPack) -> Self {
        Self {
            name: pack.source.output_name.clone(),
            language: pack.source.language.clone(),
            levels: pack.level_count,
            words: pack.word_count,
            input_size: pack.source.size as usize,
            size: pack.bytes.len(),
        }
    }
}

type Files = Vec<(PathBuf, Vec<u8>)>;

/// What the jobs gave. After an error it lacks the part of those that failed.
pub(super) struct Compiled {
    pub build: Build,
    /// What the jobs that ran have made. The others' files are in the output folder.
    pub files: Files,
    pub jobs: Vec<Job>,
    cache: Cache,
}

/// A job that ran, or that did not need to.
struct Done {
    key: Option<u128>,
    entry: Entry,
    /// `None` if it did not run.
    files: Option<Files>,
    diagnostics: Diagnostics,
}

impl Project {
    /// Builds what has changed since the last time. After an error it gives `None`, and has
    /// changed no output but the report.
    pub fn build(&self, diagnostics: &mut Diagnostics) -> Option<Build> {
        let compiled = self.compile(&Cache::read(self), diagnostics);
        let report = self.report_file(&compiled, diagnostics);
        if diagnostics.has_errors() {
            let (path, page) = report?;
            diagnostics.take(output::write(&path, &page));
            return None;
        }
        let Compiled {
            mut build,
            mut files,
            cache,
            ..
        } = compiled;
        files.extend(report);
        let stale = manifest::stale_files(&self.output, &build.languages);
        files.retain(|(path, bytes)| !holds(path, bytes));
        build.written = files.iter().map(|(path, _)| path.clone()).collect();
        files.extend(
            Some((Cache::path(self), cache.to_bytes())).filter(|(path, bytes)| !holds(path, bytes)),
        );
        let files: Vec<_> = files
            .iter()
            .map(|(path, bytes)| (path.clone(), bytes.as_slice()))
            .collect();
        diagnostics.take(output::write_all(&files))?;
        for path in stale {
            if diagnostics.take(self.remove(&path)) == Some(true) {
                build.removed.push(path);
            }
        }
        (!diagnostics.has_errors()).then_some(build)
    }

    /// Does all of a build but write it.
    pub fn check(&self, diagnostics: &mut Diagnostics) -> Option<Build> {
        let build = self.compile(&Cache::default(), diagnostics).build;
        (!diagnostics.has_errors()).then_some(build)
    }

    fn compile(&self, cache: &Cache, diagnostics: &mut Diagnostics) -> Compiled {
        diagnostics.adopt(&self.policy);
        let jobs = jobs::plan(self, diagnostics);
        if let Some(progress) = &self.progress {
            progress.set_length(jobs.iter().map(Job::weight).sum());
        }
        let run = |job| self.run(job, cache, diagnostics.fork());
        let done: Vec<Done> = jobs.par_iter().with_max_len(1).map(run).collect();
        let (mut build, mut files, mut cache) = (Build::default(), Files::new(), Cache::default());
        for job in done {
            diagnostics.merge(job.diagnostics);
            let Made { packs, catalogs } = job.entry.made.clone();
            build.packs.extend(packs);
            build.catalogs.extend(catalogs);
            build.jobs_run += usize::from(job.files.is_some());
            files.extend(job.files.into_iter().flatten());
            cache.0.extend(job.key.map(|key| (key, job.entry)));
        }
        if !diagnostics.has_errors()
            && let Some((languages, default)) = manifest::languages(self, &build, diagnostics)
        {
            files.push((
                self.output.join(MANIFEST_NAME),
                manifest::encode(&languages, default),
            ));
            build.languages = languages;
        }
        Compiled {
            build,
            files,
            cache,
            jobs,
        }
    }

    fn run(&self, job: &Job, cache: &Cache, mut diagnostics: Diagnostics) -> Done {
        let key = cache::key(job, self, diagnostics.policy());
        if let Some(entry) = key.and_then(|key| cache.fresh(key, job, self)) {
            diagnostics.extend(entry.warnings(self));
            self.progress
                .iter()
                .for_each(|progress| progress.inc(job.weight()));
            return Done {
                key,
                entry: entry.clone(),
                files: None,
                diagnostics,
            };
        }
        let (made, bytes) = job.run(self, &mut diagnostics);
        let paths = job.outputs(&made, self);
        Done {
            // An input that was saved while the job ran may not be the one that it read.
            key: key.filter(|_| key == cache::key(job, self, diagnostics.policy())),
            entry: Entry::new(made, &bytes, diagnostics.all(), self),
            files: Some(paths.into_iter().zip(bytes).collect()),
            diagnostics,
        }
    }

    /// Removes a file, and the folders that this leaves empty. Tells whether it was there.
    fn remove(&self, path: &Path) -> Result<bool, Diagnostic> {
        match fs::remove_file(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
            Err(error) => Err(Diagnostic::io("remove", path, &error)),
            Ok(()) => {
                let mut folders = path
                    .ancestors()
                    .skip(1)
                    .take_while(|folder| *folder != self.output);
                let _ = folders.try_for_each(fs::remove_dir);
                Ok(true)
            }
        }
    }
}

/// A file that is right already keeps its time stamp, so that no engine imports it again.
fn holds(path: &Path, bytes: &[u8]) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() == bytes.len() as u64)
        && fs::read(path).is_ok_and(|old| old == bytes)
}
