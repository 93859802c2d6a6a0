//! A whole game, as its `levelpack.toml` describes it.
//!
//! [`Project::build`] splits the work into jobs, runs those that the cache does not cover, and puts
//! their files in place with a manifest. [`build_script()`] does that for a `build.rs`.

mod build;
mod build_script;
mod cache;
mod config;
mod earlier_build;
pub mod given_files;
mod install;
mod jobs;
mod languages;
mod lock_file;
mod manifest;
mod matching;
mod preview;
pub mod tile_glyphs;

pub use build::{Build, BuiltFile};
pub use build_script::build_script;
pub use languages::BuiltLanguage;
pub(crate) use lock_file::LockFile;
pub(crate) use preview::Preview;

use crate::{
    diagnostics::Policy,
    files::{
        inputs::{Input, InputPaths, has_extension, is_folder},
        language::Language,
        text_file::Encoding,
    },
    levels::LevelOptions,
    strings::{CodeLanguage, StringOptions},
};
use std::path::{Path, PathBuf};

pub const CONFIG_NAME: &str = "levelpack.toml";
const LEVELS_FOLDER: &str = "levels";
const STRINGS_FOLDER: &str = "strings";

/// What to build, and where. [Load](Self::load) one, or start from the default and fill it in.
///
/// Its paths are used as they are, so a relative one starts from the current folder.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Project {
    /// The folder for packs, catalogs and the manifest.
    pub output: PathBuf,
    /// The number of this release. A game plays a download only if that has a higher one.
    pub version: u64,
    /// The language for players whose own is not there. By default the strings' source.
    pub default_language: Option<Language>,
    /// The level files, in lists that each have their own options.
    pub levels: Vec<LevelList>,
    /// The string files and folders.
    pub strings: Vec<Input>,
    /// How to read and check them, and the fonts.
    pub string_options: StringOptions,
    /// The file that remembers the source text of each translation. [`build`](Self::build) keeps
    /// it up to date. A loaded project has `levelpack.lock`, beside its configuration.
    pub lock: Option<PathBuf>,
    /// The files for key constants.
    pub key_constants: Vec<(PathBuf, CodeLanguage)>,
    /// The checks that the project changes. The caller's own policy overrides it.
    pub policy: Policy,
    /// Whether to replace files that Levelpack did not write, and another project's build.
    pub force: bool,
    /// The folder that the configuration's paths start from.
    pub(crate) root: PathBuf,
    pub(crate) config: Option<PathBuf>,
    /// Whether a build only reads the lock file.
    pub(crate) is_lock_frozen: bool,
    pub(crate) report: Option<PathBuf>,
    pub(crate) extract: ExtractOptions,
}

/// Level files that are read and packed alike: one `[[levels]]` table.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LevelList {
    /// Files and folders.
    pub inputs: Vec<Input>,
    /// Their packs' folder below the output folder: empty, or such as `daily`.
    pub folder: PathBuf,
    /// How to pack them.
    pub options: LevelOptions,
}

impl LevelList {
    /// A list whose packs go into the output folder itself.
    pub fn new(inputs: Vec<Input>, options: LevelOptions) -> Self {
        let folder = PathBuf::new();
        Self { inputs, folder, options }
    }
}

/// What to extract, and where to.
#[derive(Clone, Debug, Default)]
pub struct ExtractOptions {
    /// The game's files and folders.
    pub paths: Vec<PathBuf>,
    /// The string table. By default `<source>.tab` among the strings.
    pub table: Option<PathBuf>,
    /// The functions whose first argument is text. By default `Loc`.
    pub calls: Vec<String>,
    /// Whether to take the literals outside those calls too.
    pub all: bool,
    /// Literals to pass over outside those calls: a text with `*` for anything, or `Name()` for a call's.
    pub ignore: Vec<String>,
    /// Files with one such pattern on each line.
    pub ignore_lists: Vec<PathBuf>,
    /// The encoding of game files without a byte order mark. By default UTF-8.
    pub encoding: Option<&'static Encoding>,
}

/// Whether `path` is a configuration file, or a folder that has one or `levels/` or `strings/`.
pub(crate) fn is_project(path: &Path) -> bool {
    has_extension(path, &["toml"])
        || path.join(CONFIG_NAME).symlink_metadata().is_ok()
        || is_folder(&path.join(LEVELS_FOLDER))
        || is_folder(&path.join(STRINGS_FOLDER))
}

impl Project {
    /// All that the project reads from disk.
    pub(crate) fn input_paths(&self) -> InputPaths {
        // Cargo would run a build script every time if it watched a missing file.
        let lock = self.lock.iter().filter(|path| path.exists());
        let mut paths = InputPaths::default().with(self.config.iter().chain(lock), &[]);
        for list in &self.levels {
            paths = list.options.add_input_paths(&list.inputs, paths);
        }
        self.string_options.add_input_paths(&self.strings, paths)
    }
}
