//! A whole build: its languages, and the levels and strings of the current one.

pub mod format;
mod manifest;

pub use manifest::{FileInfo, LanguageInfo, Manifest};
