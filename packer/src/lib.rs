#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![cfg_attr(not(feature = "internals"), deny(missing_docs))]
// The commands are the only callers of some functions in the layers below them.
#![cfg_attr(not(feature = "cli"), allow(unused))]

// Each module may use only those after it.
#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "cli")]
mod tools;

mod project;

mod levels;
mod strings;

mod files;

mod diagnostics;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
#[cfg(feature = "cli")]
pub use cli::run;
pub use diagnostics::{
    Check, Details, Diagnostic, Diagnostics, Error, Output, Policy, Progress, Severity, checks,
};
pub use files::{document::FieldPath, inputs::Input, language::Language, text_file::Encoding};
pub use levelpack_runtime::{Direction, Role};
pub use levels::{
    Codec, Column, CompiledPack, LevelDraft, LevelOptions, Origin, PackSummary, SameTiles,
    Template, WordDraft, compile_levels, levels_to_csv,
};
pub use project::{Build, BuiltFile, LevelList, Project, build_script};
pub use strings::{
    CatalogSummary, CodeLanguage, CompiledCatalog, CompiledStrings, Coverage, JavaClass, Pseudo,
    StringOptions, Syntax, compile_strings, fonts::FontOptions, strings_to_json,
};

/// The private modules, for Levelpack's own tests, benchmarks and fuzzers. They change freely.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! expose {
        ($($module:ident),*) => {
            $(pub mod $module { pub use crate::$module::*; })*
        };
    }
    expose!(diagnostics, files, levels, project, strings);
    #[cfg(feature = "cli")]
    expose!(tools);
}
