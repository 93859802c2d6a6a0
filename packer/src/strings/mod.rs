//! UI strings, from translators' files to one catalog for each language.
//!
//! [`compile_strings`] runs four steps over one model, the [`StringSet`]:
//!
//! 1. [`read()`] gathers the files.
//! 2. [`check()`] compares each translation with its source, and takes out those that cannot be used.
//! 3. [`resolve_each`] applies fallback and `{@references}`, and `fit` tries the result in its fonts.
//! 4. [`encode`] writes a language's catalog.
//!
//! A text that is taken out before step 3 falls back, and its scene with it.

pub mod assets;
mod backslashes;
mod catalog;
mod compare;
pub mod constants;
mod find;
pub(crate) mod fit;
pub mod fonts;
pub(crate) mod formats;
mod gather;
pub(crate) mod key;
pub(crate) mod limits;
pub(crate) mod lock;
pub mod message;
mod model;
mod numbers;
mod options;
pub mod plurals;
mod pseudo;
mod read;
mod references;
mod resolve;
mod source;
mod syntax;
mod versions;
pub(crate) mod voice;

pub use catalog::{encode, first_id};
pub use compare::check;
pub(crate) use compare::check_as_typed;
pub use constants::{CodeLanguage, JavaClass};
pub(crate) use find::find_inputs;
pub use formats::strings_to_json;
pub(crate) use formats::{EXTENSIONS, is_table_header};
pub(crate) use model::in_order;
pub use model::{Key, Notes, Place, StringSet, Text, Translation};
pub use options::{Setup, StringOptions};
pub use pseudo::Pseudo;
pub(crate) use pseudo::added_locales;
#[cfg(feature = "internals")]
pub use pseudo::pseudo_locales;
pub use read::read;
pub(crate) use read::{read_catalogs, read_folders};
pub(crate) use resolve::chains;
pub use resolve::{Coverage, Gap, Resolved, ResolvedText, resolve_each};
pub use syntax::Syntax;

use crate::{
    diagnostics::{Diagnostic, Diagnostics, Error},
    files::{inputs::Input, language::Language},
};
use serde::{Deserialize, Serialize};

/// The file extension of catalogs.
pub(crate) const CATALOG_EXTENSION: &str = "lcat";

/// What is known of a catalog, short of its bytes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct CompiledCatalog {
    /// Its name, language and coverage.
    pub summary: CatalogSummary,
    /// The file.
    pub bytes: Vec<u8>,
}

/// The catalogs of some string files.
#[derive(Clone, Debug)]
pub struct CompiledStrings {
    /// One for each language and subfolder.
    pub catalogs: Vec<CompiledCatalog>,
    sets: Vec<StringSet>,
}

impl CompiledStrings {
    /// Source code with a constant for each key.
    pub fn key_constants(&self, language: &CodeLanguage) -> String {
        constants::source(&self.sets, language)
    }
}

/// Reads and checks string files, and gives a catalog for each language. Nothing is written.
///
/// Every warning and error goes into `diagnostics`. If there is an error, there are no catalogs.
pub fn compile_strings(
    inputs: &[Input],
    options: &StringOptions,
    diagnostics: &mut Diagnostics,
) -> Result<CompiledStrings, Error> {
    diagnostics.attempt(|found| {
        let mut sets = read(inputs, options, found);
        let catalogs = compile_sets(&mut sets, &Setup::load(options, found), found);
        Some(CompiledStrings { catalogs, sets })
    })
}

/// The steps of [`compile_strings`] that follow reading.
pub fn compile_sets(
    sets: &mut [StringSet],
    setup: &Setup,
    diagnostics: &mut Diagnostics,
) -> Vec<CompiledCatalog> {
    let mut catalogs = Vec::new();
    for set in sets.iter_mut() {
        check(set, diagnostics);
        fit::remove_misfits(set, setup, diagnostics);
        fit::report_unmeasured(set, setup, diagnostics);
        let compiled = resolve_each(set, diagnostics, |resolved, diagnostics| {
            fit::check(set, &resolved, setup, diagnostics);
            let pseudo = added_locales(set, &resolved, &setup.options);
            let all = [resolved].into_iter().chain(pseudo);
            Vec::from_iter(all.filter_map(|own| diagnostics.take(catalog_of(set, own))))
        });
        let start = catalogs.len();
        catalogs.extend(compiled.into_iter().flatten());
        catalogs[start..].sort_by_key(|catalog| catalog.summary.language.is_pseudo());
    }
    if let Some(recordings) = &setup.recordings {
        recordings.check(sets, diagnostics);
    }
    if diagnostics.has_errors() {
        catalogs.clear();
    }
    catalogs
}

fn catalog_of<'a>(
    set: &'a StringSet,
    mut resolved: Resolved<'a>,
) -> Result<CompiledCatalog, Diagnostic> {
    if !set.spellings.is_empty() {
        let respelled = |(key, own): (&'a Key, &Key)| {
            let position = resolved.texts.partition_point(|text| text.key < &**own);
            let text = resolved.texts[position].clone();
            ResolvedText { key, ..text }
        };
        resolved.texts = set.catalog_keys().into_iter().map(respelled).collect();
    }
    let mut bytes = encode(&resolved)?;
    bytes.shrink_to_fit();
    let summary = CatalogSummary {
        name: set.output_name(resolved.language),
        language: resolved.language.clone(),
        is_source: *resolved.language == set.source().language,
        size: bytes.len(),
        coverage: resolved.coverage,
    };
    Ok(CompiledCatalog { summary, bytes })
}
