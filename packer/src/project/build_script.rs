//! A build from a Cargo build script.

use super::{Build, Project};
use crate::{
    diagnostics::{
        Diagnostic, Diagnostics, Error, MessageFormat, Policy, checks::BAD_CONFIG,
        wording::printable,
    },
    files::output::{Output, Proof},
    strings::CodeLanguage,
};
use levelpack_runtime::game::format::MANIFEST_NAME;
use std::{
    env,
    path::{Path, PathBuf},
};

const FOLDER: &str = "levelpack";

/// Builds the project at `path` into `$OUT_DIR/levelpack/`, passes its warnings on to Cargo, and
/// has Cargo run the script again when an input changes. It writes nothing outside `$OUT_DIR`.
///
/// Two files there are for `include!`: `keys.rs` has the key constants, and `files.rs` is an
/// expression that embeds the whole build, for `Game::open`.
///
/// ```no_run
/// fn main() -> Result<(), levelpack::Error> {
///     levelpack::build_script("game")
/// }
/// ```
pub fn build_script(path: impl AsRef<Path>) -> Result<(), Error> {
    let mut diagnostics = Diagnostics::for_format(Policy::default(), MessageFormat::Human);
    diagnostics.attempt(|found| run(path.as_ref(), found))?;
    for line in diagnostics.to_string().lines() {
        println!("cargo::warning={line}");
    }
    Ok(())
}

fn run(path: &Path, diagnostics: &mut Diagnostics) -> Option<()> {
    let not_cargo =
        || Diagnostic::new(BAD_CONFIG, "OUT_DIR is not set, so this is no build script");
    let out = diagnostics.take(env::var_os("OUT_DIR").map(PathBuf::from).ok_or_else(not_cargo))?;
    let project = Project {
        output: out.join(FOLDER),
        key_constants: vec![(out.join("keys.rs"), CodeLanguage::Rust)],
        // The folder is this script's own, whichever project it named last time.
        force: true,
        is_lock_frozen: true,
        ..diagnostics.take(Project::load(path))?
    };
    // Watching the root notices a new levelpack.toml, but a root that holds Cargo's own output
    // changes with every build.
    let is_apart = project
        .root
        .canonicalize()
        .is_ok_and(|root| out.canonicalize().is_ok_and(|out| !out.starts_with(root)));
    let inputs = project.input_paths();
    for input in inputs.paths().chain(is_apart.then_some(&*project.root)) {
        println!("cargo::rerun-if-changed={}", printable(&input.to_string_lossy()));
    }
    let embedding = embedding(&project.build(diagnostics).ok()?);
    let output = Output::new(out.join("files.rs"), embedding.as_bytes(), Proof::None);
    project.writer(&out).write(&[output], diagnostics)
}

fn embedding(build: &Build) -> String {
    let entry =
        |name| format!("    ({name:?}, include_bytes!({:?})),\n", format!("{FOLDER}/{name}"));
    let entries: String =
        [MANIFEST_NAME].into_iter().chain(build.file_names()).map(entry).collect();
    format!("&[\n{entries}]\n")
}
