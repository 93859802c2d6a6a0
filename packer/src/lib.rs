//! Compiles word-puzzle levels and UI strings into archives for `levelpack-runtime`.
//!
//! The library has two calls, and later releases keep both working:
//!
//! - [`build_script`] builds a game from its `build.rs`.
//! - [`run`] runs any command of the `levelpack` program, without starting a process.
//!
//! Whatever this page does not list is public only for Levelpack's own tests, benchmarks and
//! fuzzers. It may change in any release.

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod anagrams;
mod api;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod diagnostics;
#[doc(hidden)]
pub mod diff;
#[doc(hidden)]
pub mod export;
#[doc(hidden)]
pub mod extract;
#[doc(hidden)]
pub mod fonts;
#[doc(hidden)]
pub mod generate;
#[doc(hidden)]
pub mod inputs;
#[doc(hidden)]
pub mod inspect;
#[doc(hidden)]
pub mod language;
#[doc(hidden)]
pub mod levels;
#[doc(hidden)]
pub mod output;
#[doc(hidden)]
pub mod project;
mod record;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod strings;
#[doc(hidden)]
pub mod table;
#[doc(hidden)]
pub mod terminal;
#[doc(hidden)]
pub mod text_file;
mod xml;

pub use api::{Error, Output, run};
#[doc(inline)]
pub use project::build_script;

use diagnostics::Check;

/// Every named check.
#[doc(hidden)]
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
