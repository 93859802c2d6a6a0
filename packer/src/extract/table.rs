//! Finds the string table, and reads it together with the game's other strings.

use crate::{
    diagnostics::{Diagnostic, Diagnostics},
    inputs::{Input, has_extension},
    language::Language,
    output::OUTPUT_NAME,
    strings::{self, StringSet, checks::NO_SOURCE, formats::catalog_folder},
};
use std::path::{Path, PathBuf};

/// The table, which need not exist yet, among the strings.
pub(super) struct Table {
    pub path: PathBuf,
    /// The same file, as the places of its texts name it.
    pub listed_as: PathBuf,
    /// The folder of its catalog.
    pub folder: String,
    pub sets: Vec<StringSet>,
}

impl Table {
    pub fn read(
        given: Option<&Path>,
        strings: &[PathBuf],
        options: &strings::Options,
        diagnostics: &mut Diagnostics,
    ) -> Option<Self> {
        // The strings' warnings are for `check` to give, and there may be no strings yet.
        let mut found = Diagnostics::default();
        let mut inputs = strings::find_inputs(strings, &mut Diagnostics::default());
        let mut sets = strings::read_inputs(&inputs, options, &mut found);
        let source = sets.first().map(|set| set.source().language.clone());
        let path = diagnostics.take(table_path(
            given,
            strings,
            source.or(options.source.clone()),
        ))?;
        let (real, source) = (
            path.canonicalize().ok(),
            Language::from_file_name(&path).ok(),
        );
        let listed = (inputs.iter()).find(|input| input.path.canonicalize().ok() == real);
        let input = listed.cloned().unwrap_or_else(|| Input {
            path: path.clone(),
            subfolder: subfolder(&path, strings).unwrap_or_default(),
        });
        let folder = diagnostics.take(catalog_folder(&input, source.as_ref()))?;
        if listed.is_none() && path.exists() {
            inputs.push(input.clone());
            let options = strings::Options {
                source,
                ..options.clone()
            };
            sets = strings::read_inputs(&inputs, &options, &mut found);
        }
        let is_fatal = |own: &&Diagnostic| !own.check.is_adjustable() && own.check != NO_SOURCE;
        diagnostics.extend(found.all().iter().filter(is_fatal).cloned());
        Some(Self {
            path,
            listed_as: input.path,
            folder,
            sets,
        })
    }
}

/// A file's folder below the one of `roots` that it is in.
fn subfolder(file: &Path, roots: &[PathBuf]) -> Option<PathBuf> {
    let folder = file.parent()?.canonicalize().ok()?;
    let mut roots = roots.iter().flat_map(|root| root.canonicalize());
    roots.find_map(|root| Some(folder.strip_prefix(root).ok()?.into()))
}

fn table_path(
    given: Option<&Path>,
    strings: &[PathBuf],
    source: Option<Language>,
) -> Result<PathBuf, Diagnostic> {
    let stem = source.as_ref().map_or("en".into(), Language::file_stem);
    let Some(path) = given else {
        let folder = strings.iter().find(|path| path.is_dir());
        return Ok(folder
            .map_or(Path::new("strings"), PathBuf::as_path)
            .join(format!("{stem}.tab")));
    };
    let help = format!("name it for the source language, as in `{stem}.tab` or `code_{stem}.txt`");
    let fault = match Language::from_file_name(path) {
        _ if !has_extension(path, &["tab", "txt"]) => "a string table's name ends in .tab or .txt",
        Ok(own) if source.is_none_or(|source| source == own) => return Ok(path.into()),
        _ => "its name does not tell the source language",
    };
    Err(Diagnostic::new(OUTPUT_NAME, fault)
        .in_file(path)
        .with_help(help))
}
