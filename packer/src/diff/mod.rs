//! What changed between two builds, and whether players' saved progress survives it.

mod level;
mod pack;
mod text;

pub use level::{Differences, WordChanges, Words};
pub use pack::{Changed, Listed, Moved, PackDiff, Version};
pub use text::{Limits, write};

use crate::{
    diagnostics::{Check, Diagnostic, Diagnostics, Severity::Error},
    inputs,
    inspect::PackFile,
    levels,
    terminal::counted,
};
use rayon::prelude::*;
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

/// A shipped pack is gone.
pub(crate) const REMOVED_PACK: Check = Check::new("removed-pack", Error);
/// A shipped level is gone.
pub(crate) const REMOVED_LEVEL: Check = Check::new("removed-level", Error);
/// A shipped level has another index.
pub(crate) const MOVED_LEVEL: Check = Check::new("moved-level", Error);
/// A shipped level has other answers or another grid.
pub(crate) const CHANGED_LEVEL: Check = Check::new("changed-level", Error);
/// Every check of an update.
pub(crate) const CHECKS: &[Check] = &[REMOVED_PACK, REMOVED_LEVEL, MOVED_LEVEL, CHANGED_LEVEL];

/// Compares two packs, or two folders of them, or a pack with its namesake in a folder. What breaks
/// saved progress is also reported as a problem.
pub fn compare(old: &Path, new: &Path, diagnostics: &mut Diagnostics) -> Vec<PackDiff> {
    let mut found = diagnostics.fork();
    let pairs = pair_files(old, new, &mut found);
    // With a mistyped path, every pack would seem to be new or gone.
    let pairs = if found.has_errors() {
        BTreeMap::new()
    } else {
        pairs
    };
    diagnostics.merge(found);
    let outcomes: Vec<_> = (pairs.into_par_iter())
        .map(|(name, paths)| {
            let [old, new] = paths.map(|path| path.as_deref().map(PackFile::open).transpose());
            PackDiff::new(name, old?.as_ref(), new?.as_ref())
        })
        .collect();
    let packs: Vec<_> = outcomes
        .into_iter()
        .filter_map(|outcome| diagnostics.take(outcome))
        .collect();
    diagnostics.extend(packs.iter().flat_map(problems));
    packs
}

/// The old and the new file of each name.
fn pair_files(
    old: &Path,
    new: &Path,
    found: &mut Diagnostics,
) -> BTreeMap<String, [Option<PathBuf>; 2]> {
    let file_name = |path: &Path| path.file_name().map(PathBuf::from).unwrap_or_default();
    let single = match (old.is_dir(), new.is_dir()) {
        (true, true) => None,
        (false, true) => Some([old.to_owned(), new.join(file_name(old))]),
        (true, false) => Some([old.join(file_name(new)), new.to_owned()]),
        (false, false) => Some([old.to_owned(), new.to_owned()]),
    };
    let portable = |path: PathBuf| {
        let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
        parts.join("/")
    };
    if let Some(paths) = single {
        return [(portable(file_name(&paths[1])), paths.map(Some))].into();
    }
    let mut pairs = BTreeMap::<_, [_; 2]>::new();
    for (side, folder) in [old, new].into_iter().enumerate() {
        for input in inputs::find(&[folder.to_owned()], &[levels::EXTENSION], found) {
            let name = portable(input.subfolder.join(file_name(&input.path)));
            pairs.entry(name).or_default()[side] = Some(input.path);
        }
    }
    pairs
}

/// One problem for each kind of harm, since the comparison itself lists the levels.
fn problems(pack: &PackDiff) -> Vec<Diagnostic> {
    let Some(old) = &pack.old else {
        return Vec::new();
    };
    let Some(new) = &pack.new else {
        let message = format!(
            "the new build lacks this pack of {}",
            counted(old.levels, "level")
        );
        let problem = Diagnostic::new(REMOVED_PACK, message).in_file(&old.path);
        let help = "build it again or, to drop it, pass --allow removed-pack";
        return vec![problem.in_language(&old.language).with_help(help)];
    };
    let kinds = [
        (
            REMOVED_LEVEL,
            pack.removed
                .first()
                .map(|level| (&level.id, pack.removed.len())),
            "removed",
            "keep every shipped level; an attribute can tell the game to skip one",
        ),
        (
            MOVED_LEVEL,
            pack.moved
                .first()
                .map(|level| (&level.id, pack.moved.len())),
            "moved",
            "add levels at the end or, if the game saves ids and not indices, pass --allow moved-level",
        ),
        (
            CHANGED_LEVEL,
            pack.changed
                .first()
                .map(|level| (&level.id, pack.changed.len())),
            "given other answers or another grid",
            "give a new puzzle a new id or, if the game resets such levels, pass --allow changed-level",
        ),
    ];
    let found = kinds.into_iter().filter_map(|(check, levels, harm, help)| {
        let message = match levels? {
            (id, 1) => format!("shipped level {id} was {harm}"),
            (id, count) => format!(
                "{} were {harm}, starting with {id}",
                counted(count, "shipped level")
            ),
        };
        let problem = Diagnostic::new(check, message).in_file(&new.path);
        Some(problem.in_language(&new.language).with_help(help))
    });
    found.collect()
}
