//! Reads string files, and sorts them into catalogs.

use super::{
    Options, StringSet, find_inputs,
    formats::{self, Contents},
    gather::gather,
    key,
};
use crate::{diagnostics::Diagnostics, inputs::Input, language::Language};
use rayon::prelude::*;
use std::{collections::BTreeMap, mem, path::PathBuf};

/// Reads files and folders. Each subfolder is a catalog of its own, unless it names a language.
pub fn read(paths: &[PathBuf], options: &Options, diagnostics: &mut Diagnostics) -> Vec<StringSet> {
    read_inputs(&find_inputs(paths, diagnostics), options, diagnostics)
}

/// [`read()`], for files that have been found already.
pub fn read_inputs(
    inputs: &[Input],
    options: &Options,
    diagnostics: &mut Diagnostics,
) -> Vec<StringSet> {
    let read_one = |input| formats::read(input, options.encoding, diagnostics.fork());
    let mut files: Vec<Contents> = inputs.par_iter().map(read_one).collect();
    for file in &mut files {
        diagnostics.merge(mem::take(&mut file.diagnostics));
    }
    let source = (options.source.clone()).unwrap_or_else(|| source_language(&files));
    let mut folders = BTreeMap::<String, Vec<Contents>>::new();
    for file in files {
        if let Some(folder) = diagnostics.take(file.catalog_folder()) {
            folders.entry(folder).or_default().push(file);
        }
    }
    let gather = |(folder, files)| gather(folder, files, &source, diagnostics);
    folders.into_iter().filter_map(gather).collect()
}

/// The one that the files declare, or English in whatever form they have.
fn source_language(files: &[Contents]) -> Language {
    let originals = files.iter().flat_map(|file| &file.originals);
    let mut filled = originals.clone().filter(|(_, texts)| !texts.is_empty());
    if let Some(declared) = filled.find_map(|(language, _)| language.clone()) {
        return declared;
    }
    // Beside msgids that are English text, `en_GB.po` is a translation; beside names, the source.
    let msgids = originals.flat_map(|(_, texts)| texts);
    let names = msgids.clone().filter(|(_, id)| key::is_name(&id.pattern));
    let are_names = 2 * names.count() >= msgids.count();
    let english = ["en", "en-US", "en-GB"].map(|tag| tag.parse().expect("a fixed tag"));
    let is_present = |wanted: &&Language| {
        let mut languages = files.iter().flat_map(|file| &file.languages);
        are_names && languages.any(|(language, _)| language == *wanted)
    };
    let found = english.iter().find(is_present);
    found.unwrap_or(&english[0]).clone()
}
