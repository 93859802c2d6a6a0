//! Names output files, and puts them in place without ever leaving half of one.

use crate::{
    diagnostics::{Check, Diagnostic},
    inputs::Input,
    language::Language,
};
use rayon::prelude::*;
use std::{
    fs,
    io::{self, Write},
    path::{Component, Path, PathBuf},
};
use tempfile::TempPath;

/// An output with no portable name, or two inputs for one output.
pub const OUTPUT_NAME: Check = Check::fatal("output-name");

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

/// Writes every file beside its place, then renames them all into place.
///
/// A failed write changes no earlier output, and a game that has an old file mapped keeps its bytes.
pub fn write_all(files: &[(PathBuf, &[u8])]) -> Result<(), Diagnostic> {
    put_in_place(files, false)
}

/// [`write_all`] for people's own files, which keep their permissions.
pub fn edit_all(files: &[(PathBuf, &[u8])]) -> Result<(), Diagnostic> {
    put_in_place(files, true)
}

fn put_in_place(files: &[(PathBuf, &[u8])], keeps_permissions: bool) -> Result<(), Diagnostic> {
    let staged: Vec<_> = (files.par_iter())
        .map(|(path, bytes)| {
            stage(path, bytes, keeps_permissions).map_err(|e| Diagnostic::io("write", path, &e))
        })
        .collect();
    let staged: Vec<TempPath> = staged.into_iter().collect::<Result<_, _>>()?;
    for (temporary, (path, _)) in staged.into_iter().zip(files) {
        (temporary.persist(path)).map_err(|e| Diagnostic::io("replace", path, &e.error))?;
    }
    Ok(())
}

/// [`write_all`] for one file.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    write_all(&[(path.to_owned(), bytes)])
}

fn stage(path: &Path, bytes: &[u8], keeps_permissions: bool) -> io::Result<TempPath> {
    // Found now, since the rename would fail after others have happened, or replace a device.
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return Err(io::Error::other(
            "something other than a file has this name",
        ));
    }
    let folder = path
        .parent()
        .filter(|parent| !parent.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut builder = tempfile::Builder::new();
    // Unity skips hidden files. tempfile's own files would be readable by their owner alone.
    let mut file = (builder.prefix(".levelpack-").suffix(".tmp"))
        .make_in(folder, |path| fs::File::create_new(path))?;
    if keeps_permissions && let Ok(existing) = fs::metadata(path) {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file.into_temp_path())
}
