//! What outputs are called, and which file a path leads to.

use crate::diagnostics::{Diagnostic, checks::OUTPUT_NAME};
use std::path::{Component, Path, PathBuf};

/// As in Linux.
const MAX_LINKS: usize = 40;

/// The output's folder below the output folder: empty, or such as `daily/`.
pub fn folder(subfolder: &Path) -> Result<String, Diagnostic> {
    if !stays_inside(subfolder) {
        let message = "this must be a folder below the output folder, such as `daily`";
        return Err(Diagnostic::new(OUTPUT_NAME, message).in_file(subfolder));
    }
    let mut name = String::new();
    for folder in subfolder {
        let folder = folder.to_string_lossy();
        check_name(&folder)?;
        name += &format!("{}/", folder.to_ascii_lowercase());
    }
    Ok(name)
}

/// Refuses the name of an input's folder or file, if an output could not have it on every system.
pub fn check_name(name: &str) -> Result<(), Diagnostic> {
    let (fault, reason) = if !name.is_ascii() {
        ("is not ASCII", "Android bundles mishandle such names")
    } else if name.contains('\\') {
        ("has a backslash", "Windows takes that for a folder")
    } else if name.contains(':') {
        ("has a colon", "Windows takes that for a drive")
    } else {
        return Ok(());
    };
    let problem = Diagnostic::new(OUTPUT_NAME, format!("the name `{name}` {fault}"));
    Err(problem.with_help(format!("rename it: outputs mirror it, and {reason}")))
}

/// Whether a path that is joined to a folder stays inside it.
pub fn stays_inside(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_)))
}

/// The file that a write to `path` replaces. A link stays, even one whose target is missing.
pub(super) fn target_of(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = path.read_link() else { break };
        path = folder_of(&path).join(target);
    }
    path
}

pub(crate) fn folder_of(path: &Path) -> PathBuf {
    let parent = path.parent().filter(|parent| *parent != Path::new(""));
    parent.unwrap_or(Path::new(".")).to_owned()
}

/// The one name of a file or folder, without links or dots. It need not exist yet.
pub(crate) fn real(path: &Path) -> PathBuf {
    let mut real = Path::new(".").canonicalize().unwrap_or_default();
    for part in target_of(path).components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => _ = real.pop(),
            _ => real.push(part),
        }
        if let Component::Normal(_) = part {
            real = real.canonicalize().unwrap_or(real);
        }
    }
    real
}
