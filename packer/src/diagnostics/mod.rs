//! Problems found in the input: what they are called, how much they matter, and where they are.

mod policy;
mod render;

pub use policy::{Check, Policy, Severity};
pub use render::MessageFormat;

use std::{
    fmt, io,
    path::{Path, PathBuf},
};

/// A file or folder that cannot be read or written.
pub const IO: Check = Check::fatal("io");

/// One problem, with its place and, where known, its fix.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Diagnostic(Box<Details>);

/// The fields of a [`Diagnostic`], which boxes them to keep `Result`s small.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Details {
    /// The check that found it.
    pub check: Check,
    /// The check's default, until [`Diagnostics::push`] applies a policy.
    pub severity: Severity,
    /// The file it is in.
    #[serde(serialize_with = "serialize_path")]
    pub file: Option<PathBuf>,
    /// The line, or a spreadsheet's row, from 1.
    pub line: Option<usize>,
    /// The name of a table's column.
    pub column: Option<String>,
    /// The id of a level.
    pub level: Option<String>,
    /// The key of a string.
    pub key: Option<String>,
    /// The language's tag.
    pub language: Option<String>,
    /// The cause.
    pub message: String,
    /// The fix.
    pub help: Option<String>,
}

fn serialize_path<S: serde::Serializer>(path: &Option<PathBuf>, to: S) -> Result<S::Ok, S::Error> {
    serde::Serialize::serialize(&path.as_deref().map(Path::to_string_lossy), to)
}

impl std::ops::Deref for Diagnostic {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl Diagnostic {
    /// A problem with no place yet.
    pub fn new(check: Check, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            check,
            severity: check.default_severity(),
            file: None,
            line: None,
            column: None,
            level: None,
            key: None,
            language: None,
            message: message.into(),
            help: None,
        }))
    }

    /// A failed file operation. `action` is a verb, such as "read".
    pub fn io(action: &str, path: &Path, error: &io::Error) -> Self {
        Self::new(IO, format!("cannot {action} it: {error}")).in_file(path)
    }

    /// Names the file.
    pub fn in_file(mut self, path: &Path) -> Self {
        self.0.file = Some(path.to_owned());
        self
    }

    /// Names the line.
    pub fn at_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }

    /// Names the column.
    pub fn in_column(mut self, name: &str) -> Self {
        self.0.column = Some(name.to_owned());
        self
    }

    /// Names the level.
    pub fn in_level(mut self, id: &str) -> Self {
        self.0.level = Some(id.to_owned());
        self
    }

    /// Names the string.
    pub fn for_key(mut self, key: &str) -> Self {
        self.0.key = Some(key.to_owned());
        self
    }

    /// Names the language.
    pub fn in_language(mut self, tag: impl fmt::Display) -> Self {
        self.0.language = Some(tag.to_string());
        self
    }

    /// Adds the fix.
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }
}

/// All the problems of a run, graded by a [`Policy`].
///
/// Parallel work takes a [`fork`](Self::fork) each and is [`merge`](Self::merge)d in input order,
/// so that messages do not depend on the thread count.
#[derive(Clone, Default)]
pub struct Diagnostics {
    policy: Policy,
    found: Vec<Diagnostic>,
    errors: usize,
}

impl Diagnostics {
    /// An empty list that grades by `policy`.
    pub fn new(policy: Policy) -> Self {
        Self {
            policy,
            ..Self::default()
        }
    }

    /// An empty list with the same policy.
    pub fn fork(&self) -> Self {
        Self::new(self.policy.clone())
    }

    /// The policy that it grades by.
    pub fn policy(&self) -> &Policy {
        &self.policy
    }

    /// From now on grades by `other` too, for the checks that its own policy leaves alone.
    pub fn adopt(&mut self, other: &Policy) {
        self.policy.fill_in(other);
    }

    /// Appends a fork's problems.
    pub fn merge(&mut self, mut fork: Self) {
        self.errors += fork.errors;
        self.found.append(&mut fork.found);
    }

    /// Whether `check` would be reported, so that costly ones can be skipped.
    pub fn wants(&self, check: Check) -> bool {
        self.policy.severity(check) != Severity::Allowed
    }

    /// Records a problem, unless its check is allowed.
    pub fn push(&mut self, mut diagnostic: Diagnostic) {
        diagnostic.0.severity = self.policy.severity(diagnostic.check);
        if diagnostic.severity != Severity::Allowed {
            self.errors += usize::from(diagnostic.severity == Severity::Error);
            self.found.push(diagnostic);
        }
    }

    /// The value, or `None` after recording the problem.
    pub fn take<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|problem| self.push(problem)).ok()
    }

    /// Puts the problems that name no file into `path`, and sorts all by line.
    pub fn place_in_file(&mut self, path: &Path) {
        for Diagnostic(details) in &mut self.found {
            details.file.get_or_insert_with(|| path.to_owned());
        }
        self.found.sort_by_key(|problem| problem.line);
    }

    /// Names the language of the problems that have none.
    pub fn place_in_language(&mut self, tag: &str) {
        for Diagnostic(details) in &mut self.found {
            details.language.get_or_insert_with(|| tag.to_owned());
        }
    }

    /// Gives every problem of `checks` a fix that only the whole input could reveal.
    pub fn advise(&mut self, checks: &[Check], help: &str) {
        for Diagnostic(details) in &mut self.found {
            if checks.contains(&details.check) {
                details.help = Some(help.to_owned());
            }
        }
    }

    /// Whether any problem is an error.
    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// Every problem, in order.
    pub fn all(&self) -> &[Diagnostic] {
        &self.found
    }
}

impl Extend<Diagnostic> for Diagnostics {
    fn extend<I: IntoIterator<Item = Diagnostic>>(&mut self, problems: I) {
        problems.into_iter().for_each(|problem| self.push(problem));
    }
}

impl std::error::Error for Diagnostic {}

impl std::error::Error for Diagnostics {}

// `unwrap` and `main` print errors with `Debug`, and a build script's user should be able to read that.
impl fmt::Debug for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
