//! Brings a project's output folder up to date.

use super::{
    Build, Project,
    build::{Compiled, Files},
    cache::{self, Cache},
    is_project, manifest,
};
use crate::{
    diagnostics::Diagnostic,
    inputs::has_extension,
    levels,
    output::{self, Destination, OUTPUT_NAME},
    strings::CATALOG_EXTENSION,
};
use std::{
    collections::BTreeSet,
    fs, io,
    path::{Path, PathBuf},
};

/// What a build does with a folder that holds another project's build.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ForeignBuild {
    Refuse,
    Replace,
}

impl Project {
    /// Writes the files that differ, and removes those that only earlier builds made.
    ///
    /// The cache is renamed first, and names the files of both builds, so that the next run can
    /// finish what a killed one began. The manifest follows its files, and so never lacks one.
    pub(super) fn install(
        &self,
        compiled: Compiled,
        foreign: ForeignBuild,
    ) -> Result<Build, Diagnostic> {
        let (mut build, mut files, mut cache) = (compiled.build, compiled.files, compiled.cache);
        let paths = files.iter().map(|(path, _)| path);
        let destination = Destination::lock(Some(&self.output), paths)?;
        // Read again, since another build may have ended meanwhile.
        let earlier = Cache::read(self);
        cache.project = self.claim_folder(&earlier, foreign)?;
        let names: BTreeSet<_> = build.file_names().map(String::from).collect();
        let stale = &(&earlier.files | &manifest::listed_files(&self.output)) - &names;
        files.retain(|(path, bytes)| !output::holds(path, bytes));
        build.written = files.iter().map(|(path, _)| path.clone()).collect();

        cache.files = &names | &stale;
        self.write_with_cache(&destination, &cache, &files)?;
        for name in stale.iter().map(Path::new).filter(|name| is_output(name)) {
            build.removed.extend(self.remove(name)?);
        }
        cache.files = names;
        self.write_with_cache(&destination, &cache, &Files::new())?;
        Ok(build)
    }

    fn write_with_cache(
        &self,
        destination: &Destination,
        cache: &Cache,
        files: &Files,
    ) -> Result<(), Diagnostic> {
        let cache = Some((Cache::path(self), cache.to_bytes()));
        let cache = cache.filter(|(path, bytes)| !output::holds(path, bytes));
        let all = cache.iter().chain(files);
        destination.write(&Vec::from_iter(
            all.map(|(path, bytes)| (path.clone(), bytes.as_slice())),
        ))
    }

    /// The way from the output folder to this project. A folder has one manifest, and so holds one
    /// project. If the earlier one is no longer there, this is the same one, moved. One without
    /// a configuration may also have gained it.
    fn claim_folder(&self, earlier: &Cache, foreign: ForeignBuild) -> Result<String, Diagnostic> {
        let real = |path: &Path| {
            let found = Path::new(".").join(path).canonicalize();
            found.map_err(|error| Diagnostic::io("read", path, &error))
        };
        let (root, folder) = (real(&self.root)?, real(&self.output)?);
        let own = real(self.config.as_ref().unwrap_or(&self.root))?;
        if foreign == ForeignBuild::Refuse
            && !earlier.project.is_empty()
            && let Ok(other) = folder.join(&earlier.project).canonicalize()
            && other != own
            && other != root
            && is_project(&other)
        {
            let message = format!("this folder holds the build of {}", other.display());
            let help = format!(
                "give each project its own output folder or, to replace that build, delete {}",
                cache::NAME
            );
            let problem = Diagnostic::new(OUTPUT_NAME, message).in_file(&self.output);
            return Err(problem.with_help(help));
        }
        let way = Path::new(".").join(pathdiff::diff_paths(&own, folder).unwrap_or(own));
        Ok(way.to_string_lossy().into())
    }

    /// Removes a file, and the folders that this leaves empty. Gives its path if it was there.
    fn remove(&self, name: &Path) -> Result<Option<PathBuf>, Diagnostic> {
        let path = self.output.join(name);
        match fs::remove_file(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Diagnostic::io("remove", &path, &error)),
            Ok(()) => {
                let folders = path.ancestors().skip(1);
                let mut folders = folders.take_while(|folder| *folder != self.output);
                let _ = folders.try_for_each(fs::remove_dir);
                Ok(Some(path))
            }
        }
    }
}

/// Whatever a manifest or a cache says, a build removes only what it could have made.
fn is_output(name: &Path) -> bool {
    output::stays_inside(name) && has_extension(name, &[levels::EXTENSION, CATALOG_EXTENSION])
}
