//! Lists the files of a game's folder.

use crate::{
    diagnostics::Diagnostic,
    files::inputs::{is_hidden, natural_key},
};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// What engines and package managers download or generate.
const GENERATED: &[&str] = &[
    "node_modules",
    "bower_components",
    "Pods",
    "PackageCache",
    "ProjectSettings",
    "__pycache__",
    "venv",
    "site-packages",
    "build",
    "dist",
    "target",
    "obj",
    "coverage",
];
/// Unity's, beside its `Assets`.
const UNITY_GENERATED: &[&str] = &["Library", "Temp", "Logs", "Packages", "UserSettings"];

/// A game's files, by their paths below its folder and in natural order.
pub(super) struct Tree {
    pub root: PathBuf,
    pub files: Vec<PathBuf>,
    /// The folders that were not looked into.
    pub skipped: Vec<PathBuf>,
}

impl Tree {
    pub(super) fn scan(root: &Path) -> Self {
        let (mut files, mut skipped) = (Vec::new(), Vec::new());
        let below = |path: &Path| path.strip_prefix(root).unwrap_or(path).to_owned();
        let walk = WalkDir::new(root).min_depth(1).follow_links(true).into_iter();
        let walk = walk.filter_entry(|entry| {
            // A configuration cannot spell other names.
            let Some(name) = entry.file_name().to_str().filter(|own| !own.contains('\\')) else {
                skipped.push(below(entry.path()));
                return false;
            };
            let is_generated = entry.file_type().is_dir()
                && (GENERATED.contains(&name)
                    || UNITY_GENERATED.contains(&name)
                        && entry.path().with_file_name("Assets").is_dir());
            skipped.extend(is_generated.then(|| below(entry.path())));
            !is_generated && !is_hidden(entry.path())
        });
        files.extend(
            walk.flatten().filter(|own| own.file_type().is_file()).map(|own| below(own.path())),
        );
        files.retain(|own| own.extension().is_none_or(|own| own != "meta"));
        files.sort_by_cached_key(|own| (natural_key(own), own.clone()));
        skipped.sort();
        Self { root: root.into(), files, skipped }
    }

    /// A problem of one of its files, by the path below the game's folder and without its help.
    pub(super) fn describe(&self, problem: &Diagnostic) -> String {
        let (text, root) = (problem.to_string(), self.root.join("").display().to_string());
        let line = text.lines().next().unwrap_or_default();
        line.strip_prefix(&root).unwrap_or(line).into()
    }
}

/// A path below the game's folder, as the configuration and the summary write it.
pub(super) fn shown(path: &Path) -> String {
    let parts = Vec::from_iter(path.iter().map(|part| part.to_string_lossy()));
    if parts.is_empty() { ".".into() } else { parts.join("/") }
}

pub(super) fn stem(path: &Path) -> &str {
    path.file_stem().and_then(|own| own.to_str()).unwrap_or_default()
}

pub(super) fn folder(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}
