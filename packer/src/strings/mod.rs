//! UI strings, from translators' files to one catalog for each language.
//!
//! [`compile`] runs four public steps over one model, the [`StringSet`]:
//!
//! 1. [`read()`] gathers the files.
//! 2. [`check()`] compares each translation with its source, and takes out those that cannot be used.
//! 3. [`resolve()`] applies fallback and `{@references}`.
//! 4. [`encode`] writes a language's catalog.
//!
//! A text that is taken out before step 3 falls back, and its scene with it.

mod catalog;
mod check;
pub mod checks;
mod formats;
pub mod keys;
pub mod lookup;
pub mod message;
mod model;
pub mod plurals;
mod pseudo;
mod read;
mod resolve;

pub use catalog::{encode, first_id};
pub use check::check;
pub use formats::EXTENSIONS;
pub(crate) use formats::is_table_header;
pub use model::{Notes, Place, StringSet, Text, Translation};
pub use pseudo::{Pseudo, pseudo_locales};
pub use read::{find_inputs, read, read_inputs};
pub use resolve::{Coverage, Resolved, ResolvedText, resolve};

use crate::{
    diagnostics::Diagnostics,
    language::Language,
    terminal::{Columns, grouped},
    text_file::Encoding,
};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// The file extension of catalogs.
pub const CATALOG_EXTENSION: &str = "lcat";

/// How string files are read.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The language that the others are translated from. By default an XLIFF file's, or English.
    pub source: Option<Language>,
    /// The encoding of files without a byte order mark. By default UTF-8.
    pub encoding: Option<&'static Encoding>,
    /// Whether to add the pseudo-locales, and in which form.
    pub pseudo: Option<Pseudo>,
}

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
    compile_sets(&mut read(paths, options, diagnostics), options, diagnostics)
}

/// The steps of [`compile`] that follow reading.
pub fn compile_sets(
    sets: &mut [StringSet],
    options: &Options,
    diagnostics: &mut Diagnostics,
) -> Vec<CompiledCatalog> {
    let mut catalogs = Vec::new();
    for set in sets {
        check(set, diagnostics);
        let mut resolved = resolve(set, diagnostics);
        add_pseudo_locales(&mut resolved, options);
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
