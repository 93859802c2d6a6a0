//! Reads `levelpack.toml`.

mod one_or_many;
mod syntax_setting;
mod tables;
mod values;

use super::{CONFIG_NAME, LEVELS_FOLDER, Project, STRINGS_FOLDER};
use crate::{
    diagnostics::{
        Diagnostic, Policy, Severity,
        checks::{BAD_CONFIG, NO_INPUT},
        wording::code_point,
    },
    files::{
        inputs::{Input, has_extension},
        text_file,
    },
};
use std::path::{Path, PathBuf};
use tables::{Config, Verdict};

const MAX_BYTES: u64 = 1 << 20;

impl Project {
    /// Reads a configuration file, or the one in a folder. A folder needs none if it keeps its
    /// files in `levels/` and `strings/`.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Diagnostic> {
        let path = path.as_ref();
        let project = Self::read(path)?;
        if project.strings.is_empty() && project.levels.iter().all(|list| list.inputs.is_empty()) {
            let help = format!(
                "put files in {LEVELS_FOLDER}/ or {STRINGS_FOLDER}/, or list them in {CONFIG_NAME}"
            );
            return Err(Diagnostic::new(NO_INPUT, "there is nothing to build here")
                .in_file(path)
                .with_help(help));
        }
        if project.strings.is_empty() && !project.key_constants.is_empty() {
            let message = "[code] asks for key constants, but the project has no strings";
            let help = format!(
                "put files in {STRINGS_FOLDER}/, list them under [strings], or remove [code]"
            );
            let problem = Diagnostic::new(BAD_CONFIG, message).with_help(help);
            return Err(problem.in_file(project.config.as_deref().unwrap_or(path)));
        }
        Ok(project)
    }

    /// The `report` of a project that cannot be loaded, if that line of its configuration is readable.
    pub(crate) fn report_despite_errors(path: &Path) -> Option<PathBuf> {
        let file = if path.is_dir() { path.join(CONFIG_NAME) } else { path.into() };
        let text = text_file::read_up_to(MAX_BYTES, &Input::from(&file), None).ok()?;
        // Each line is parsed alone, since an unclosed quote above it would hide the key.
        let top = text.lines().take_while(|line| !line.trim_start().starts_with('['));
        let report = top.filter_map(|line| toml::from_str::<Config>(line).ok()?.report).next()?;
        Some(file.parent()?.join(report.0))
    }

    /// The project that `text` would give as the configuration in `root`.
    pub(crate) fn parse(text: &str, root: &Path) -> Result<Self, Diagnostic> {
        let (config, policy) = parse(text, &root.join(CONFIG_NAME))?;
        Ok(Self { policy, ..config.into_project(root) })
    }

    /// Like [`load`](Self::load), for a project that may have nothing to build yet.
    pub(crate) fn read(path: impl AsRef<Path>) -> Result<Self, Diagnostic> {
        let path = path.as_ref();
        let (root, file) = match path.is_dir() {
            true => {
                (path, Some(path.join(CONFIG_NAME)).filter(|file| file.symlink_metadata().is_ok()))
            }
            false => (path.parent().unwrap_or(path), Some(path.to_owned())),
        };
        // Messages then name `levels/en.csv`, with no `./` before it.
        let root = root.strip_prefix(".").unwrap_or(root);
        let (config, policy) = file.as_deref().map(read).transpose()?.unwrap_or_default();
        // Two configurations in one folder may have different strings.
        let name = file.as_deref().and_then(Path::file_name).unwrap_or(CONFIG_NAME.as_ref());
        let lock = Some(root.join(name).with_extension("lock"));
        Ok(Self { config: file, lock, policy, ..config.into_project(root) })
    }
}

fn read(file: &Path) -> Result<(Config, Policy), Diagnostic> {
    if file.is_file() && !has_extension(file, &["toml"]) {
        let problem = Diagnostic::new(BAD_CONFIG, "this is no .toml file").in_file(file);
        let help = "give the game's folder, or compile single files with `pack` or `strings`";
        return Err(problem.with_help(help));
    }
    parse(&text_file::read_up_to(MAX_BYTES, &file.into(), None)?, file)
}

fn parse(text: &str, file: &Path) -> Result<(Config, Policy), Diagnostic> {
    let problem = |message: &str, offset| {
        let line = text_file::line_at(text, offset);
        let problem = Diagnostic::new(BAD_CONFIG, message).in_file(file).at_line(line);
        let help = text.lines().nth(line - 1).and_then(typography_help);
        help.into_iter().fold(problem, Diagnostic::with_help)
    };
    let config: Config = toml::from_str(text)
        .map_err(|error| problem(error.message(), error.span().map_or(0, |span| span.start)))?;
    let mut policy = Policy::default();
    for (name, verdict) in &config.checks {
        let severity = match verdict {
            Verdict::Allow => Severity::Allowed,
            Verdict::Warn => Severity::Warning,
            Verdict::Deny => Severity::Error,
        };
        policy
            .set(name.get_ref(), severity)
            .map_err(|message| problem(&message, name.span().start))?;
    }
    Ok((config, policy))
}

/// Text copied from a page or a word processor looks right, and is no TOML.
fn typography_help(line: &str) -> Option<String> {
    let is_lookalike = |c: &char| !c.is_ascii() && (c.is_whitespace() || "‘’“”„".contains(*c));
    let found = code_point(line.chars().find(is_lookalike)?);
    Some(format!("the line has {found}; TOML takes only plain spaces and quotes"))
}
