//! UI strings, from translators' files to one catalog for each language.
//!
//! [`compile`] runs four public steps over one model, the [`StringSet`]:
//!
//! 1. [`read()`] gathers the files.
//! 2. [`check()`] compares each translation with its source, and takes out those that cannot be used.
//! 3. [`resolve()`] applies fallback and `{@references}`, and [`fit`] tries the result in its fonts.
//! 4. [`encode`] writes a language's catalog.
//!
//! A text that is taken out before step 3 falls back, and its scene with it.

mod catalog;
mod check;
pub mod checks;
pub mod fit;
mod formats;
pub(crate) mod key_padding;
pub mod keys;
pub mod lookup;
pub mod message;
mod model;
mod options;
pub mod plurals;
mod pseudo;
mod read;
mod resolve;
pub mod voice;

pub use catalog::{encode, first_id};
pub use check::check;
pub use formats::EXTENSIONS;
pub(crate) use formats::{Note, PO_KEY_HEADER, is_table_header, tab};
pub use model::{Notes, Place, StringSet, Text, Translation};
pub use options::{Options, Setup};
pub use pseudo::{Pseudo, pseudo_locales};
pub use read::{find_inputs, read, read_inputs};
pub(crate) use resolve::chains;
pub use resolve::{Coverage, Resolved, ResolvedText, resolve};

use crate::{
    diagnostics::Diagnostics,
    language::Language,
    terminal::{Columns, grouped},
};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// The file extension of catalogs.
pub const CATALOG_EXTENSION: &str = "lcat";

/// What is known of a catalog, short of its bytes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CatalogSummary {
    /// Its path below the output folder, such as `story/pt-br.lcat`.
    pub name: String,
    /// Its language.
    pub language: Language,
    /// Whether the others are translated from it.
    pub is_source: bool,
    /// Its size in bytes.
    pub size: usize,
    /// Where its texts come from.
    pub coverage: Coverage,
}

/// A catalog that is ready to be written.
#[derive(Clone, Debug)]
pub struct CompiledCatalog {
    /// Its name, language and coverage.
    pub summary: CatalogSummary,
    /// The file.
    pub bytes: Vec<u8>,
}

/// The catalogs for some files and folders. After an error there are none.
pub fn compile(
    paths: &[PathBuf],
    options: &Options,
    diagnostics: &mut Diagnostics,
) -> Vec<CompiledCatalog> {
    let setup = Setup::load(options, diagnostics);
    compile_sets(&mut read(paths, options, diagnostics), &setup, diagnostics)
}

/// The steps of [`compile`] that follow reading.
pub fn compile_sets(
    sets: &mut [StringSet],
    setup: &Setup,
    diagnostics: &mut Diagnostics,
) -> Vec<CompiledCatalog> {
    let mut catalogs = Vec::new();
    for set in sets.iter_mut() {
        check(set, diagnostics);
        if setup.options.fall_back {
            fit::remove_misfits(set, setup, diagnostics);
        }
        let mut resolved = resolve(set, diagnostics);
        fit::check(set, &resolved, setup, diagnostics);
        add_pseudo_locales(&mut resolved, &setup.options);
        let encoded: Vec<_> = resolved.par_iter().map(encode).collect();
        for (resolved, bytes) in resolved.iter().zip(encoded) {
            catalogs.extend(diagnostics.take(bytes).map(|bytes| CompiledCatalog {
                summary: CatalogSummary {
                    name: set.output_name(resolved.language),
                    language: resolved.language.clone(),
                    is_source: *resolved.language == set.source().language,
                    size: bytes.len(),
                    coverage: resolved.coverage,
                },
                bytes,
            }));
        }
    }
    if let Some(recordings) = &setup.recordings {
        recordings.check(sets, diagnostics);
    }
    if diagnostics.has_errors() {
        catalogs.clear();
    }
    catalogs
}

/// A pseudo-locale that the files give themselves is left as it is.
pub(crate) fn add_pseudo_locales(resolved: &mut Vec<Resolved<'_>>, options: &Options) {
    let Some(form) = options.pseudo else { return };
    for pseudo in pseudo_locales(&resolved[0], form) {
        if resolved.iter().all(|real| real.language != pseudo.language) {
            resolved.push(pseudo);
        }
    }
}

/// A row for each catalog, with its coverage and size.
pub fn coverage_table<'a>(catalogs: impl IntoIterator<Item = &'a CatalogSummary>) -> Columns {
    let mut table = Columns::new(2);
    table.row([
        "catalog",
        "language",
        "strings",
        "own",
        "inherited",
        "missing",
        "coverage",
        "bytes",
    ]);
    for catalog in catalogs {
        let coverage = catalog.coverage;
        table.row([
            catalog.name.clone(),
            catalog.language.to_string(),
            grouped(coverage.total()),
            grouped(coverage.own),
            grouped(coverage.inherited),
            grouped(coverage.missing),
            format!("{}%", coverage.percent()),
            grouped(catalog.size),
        ]);
    }
    table
}
