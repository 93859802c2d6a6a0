//! What the library promises to other programs, beside [`build_script`](crate::build_script).

use crate::{cli, diagnostics::Diagnostics};
use std::{ffi::OsString, fmt};

/// What a command would have printed.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Output {
    /// Its standard output, which is JSON after `--json`.
    pub results: String,
    /// Its warnings and errors, which are JSON lines after `--message-format json`.
    pub messages: String,
}

/// Bad input, a failed check or bad usage. It prints as the messages that say which.
#[derive(Clone)]
pub struct Error(Output);

impl Error {
    /// All that the failed command printed, such as the changes that `diff` found.
    pub fn output(&self) -> &Output {
        &self.0
    }

    fn with_messages(messages: String) -> Self {
        Self(Output {
            messages,
            ..Output::default()
        })
    }

    pub(crate) fn of(problems: &Diagnostics) -> Self {
        Self::with_messages(problems.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.messages.trim_end())
    }
}

// `unwrap` and `main` print errors with `Debug`, and people have to read that.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for Error {}

/// Runs any command of `levelpack` in this process, and returns what it would have printed.
///
/// ```
/// let version = levelpack::run(["--version"])?;
/// assert!(version.results.starts_with("levelpack "));
///
/// let error = levelpack::run(["verify", "missing.lpak"]).unwrap_err();
/// assert!(error.to_string().starts_with("missing.lpak: error[io]"));
/// # Ok::<(), levelpack::Error>(())
/// ```
pub fn run(arguments: impl IntoIterator<Item: Into<OsString>>) -> Result<Output, Error> {
    let (mut results, mut messages) = (Vec::new(), Vec::new());
    let arguments = arguments.into_iter().map(Into::into).collect();
    let has_failed = match cli::execute(arguments, &mut results) {
        Ok((problems, format)) => {
            problems.write(format, &mut messages).is_err() || problems.has_errors()
        }
        Err(usage) if usage.use_stderr() => return Err(Error::with_messages(usage.to_string())),
        Err(help) => {
            results = help.to_string().into_bytes();
            false
        }
    };
    let [results, messages] =
        [results, messages].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let output = Output { results, messages };
    if has_failed {
        Err(Error(output))
    } else {
        Ok(output)
    }
}
