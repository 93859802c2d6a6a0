//! Compiles word-puzzle levels and UI strings into archives for `levelpack-runtime`.

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod anagrams;
pub mod diagnostics;
pub mod diff;
pub mod export;
pub mod extract;
pub mod fonts;
pub mod generate;
pub mod inputs;
pub mod inspect;
pub mod language;
pub mod levels;
pub mod output;
pub mod project;
mod record;
pub mod report;
pub mod strings;
pub mod table;
pub mod terminal;
pub mod text_file;

pub use project::build_script;

use diagnostics::Check;

/// Compiles the manual's example.
#[cfg(doctest)]
#[doc = include_str!("../../docs/runtime.md")]
struct RuntimeManual;

/// Every named check.
pub fn all_checks() -> impl Iterator<Item = Check> {
    const FILE_CHECKS: &[Check] = &[
        diagnostics::IO,
        inputs::IGNORED_FILE,
        inputs::NO_INPUT,
        inspect::BAD_MANIFEST,
        language::COUNTRY_TAG,
        language::UNKNOWN_LANGUAGE,
        output::OUTPUT_NAME,
        table::BAD_TABLE,
        table::IGNORED_ROW,
        table::IGNORED_SHEET,
        text_file::ENCODING,
    ];
    [
        FILE_CHECKS,
        levels::checks::ALL,
        strings::checks::ALL,
        fonts::CHECKS,
        export::CHECKS,
        extract::CHECKS,
        project::CHECKS,
        generate::CHECKS,
        diff::CHECKS,
    ]
    .into_iter()
    .flatten()
    .copied()
}
