//! Names output files, and puts them in place without ever leaving half of one.

mod destination;

pub(crate) use destination::Destination;

use crate::{
    diagnostics::{Check, Diagnostic},
    inputs::Input,
    language::Language,
};
use std::{
    fs,
    path::{Component, Path, PathBuf},
};

/// An output with no portable name, two inputs for one output, or an output in another file's place.
pub(crate) const OUTPUT_NAME: Check = Check::fatal("output-name");

/// The output's path below the output folder, such as `daily/pt-br.lpak`.
pub fn name(input: &Input, language: &Language, extension: &str) -> Result<String, Diagnostic> {
    Ok(format!(
        "{}{}.{extension}",
        folder(input)?,
        language.file_stem()
    ))
}

/// The output's folder below the output folder: empty, or such as `daily/`.
pub fn folder(input: &Input) -> Result<String, Diagnostic> {
    let mut name = String::new();
    for folder in &input.subfolder {
        let folder = folder.to_string_lossy();
        if !folder.is_ascii() {
            let message = format!("the folder name `{folder}` is not ASCII");
            return Err(Diagnostic::new(OUTPUT_NAME, message)
                .in_file(&input.path)
                .with_help(
                    "rename it: outputs mirror it, and Android bundles mishandle such names",
                ));
        }
        name += &format!("{}/", folder.to_ascii_lowercase());
    }
    Ok(name)
}

/// Whether a path that is joined to a folder stays inside it.
pub fn stays_inside(path: &Path) -> bool {
    path.components()
        .all(|part| matches!(part, Component::Normal(_)))
}

/// Writes all files or none. Most are in `folder`, and another run that writes there waits.
///
/// Each is renamed into place, so a game that has an old file mapped keeps its bytes.
pub fn write_all(folder: &Path, files: &[(PathBuf, &[u8])]) -> Result<(), Diagnostic> {
    Destination::lock(Some(folder), files.iter().map(|(path, _)| path))?.write(files)
}

/// [`write_all`] for people's own files, which keep their permissions.
pub(crate) fn edit_all(files: &[(PathBuf, &[u8])]) -> Result<(), Diagnostic> {
    let destination = Destination::lock(None, files.iter().map(|(path, _)| path))?;
    destination.keeping_permissions().write(files)
}

/// [`write_all`] for one file.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    let path = path.to_owned();
    Destination::lock(None, [&path])?.write(&[(path, bytes)])
}

/// Whether the file has these bytes. Leaving it alone spares an engine from importing it again.
pub(crate) fn holds(path: &Path, bytes: &[u8]) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() == bytes.len() as u64)
        && fs::read(path).is_ok_and(|old| old == bytes)
}

/// Whether writing to `path` would replace something.
pub(crate) fn has_content(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0)
}
