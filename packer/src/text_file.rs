//! A file's bytes as text.

use crate::diagnostics::{Check, Diagnostic};
use std::{borrow::Cow, fs, path::Path};

pub use encoding_rs::Encoding;

/// Bytes that are not text in the expected encoding.
pub const ENCODING: Check = Check::fatal("encoding");

/// Reads `path` as `encoding`, or as its byte order mark says. Every line ends with `\n`.
pub fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<String, Diagnostic> {
    let bytes = fs::read(path).map_err(|error| Diagnostic::io("read", path, &error))?;
    Ok(unify_line_ends(&decode(&bytes, path, encoding)?.0).into_owned())
}

/// The text of the file at `path` with its own line ends, and the encoding that it is in.
pub(crate) fn decode<'b>(
    bytes: &'b [u8],
    path: &Path,
    encoding: Option<&'static Encoding>,
) -> Result<(Cow<'b, str>, &'static Encoding), Diagnostic> {
    let (text, encoding, malformed) = encoding.unwrap_or(encoding_rs::UTF_8).decode(bytes);
    let first_fault = if malformed {
        text.find(char::REPLACEMENT_CHARACTER)
    } else {
        memchr::memchr(0, text.as_bytes())
    };
    if let Some(offset) = first_fault {
        let before = unify_line_ends(&text[..offset]);
        let message = format!("this is not {} text", encoding.name());
        return Err(Diagnostic::new(ENCODING, message)
            .in_file(path)
            .at_line(line_at(&before, before.len()))
            .with_help(
                "save the file as UTF-8, or name its encoding, as in --encoding windows-1252",
            ));
    }
    Ok((text, encoding))
}

/// `text` with `\r\n` and `\r` turned into `\n`.
pub fn unify_line_ends(text: &str) -> Cow<'_, str> {
    if !text.contains('\r') {
        return text.into();
    }
    let mut pieces = text.split('\r');
    let mut unified = String::with_capacity(text.len());
    unified.extend(pieces.next());
    for piece in pieces {
        if !piece.starts_with('\n') {
            unified.push('\n');
        }
        unified.push_str(piece);
    }
    unified.into()
}

/// The line, from 1, of the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + memchr::memchr_iter(b'\n', &text.as_bytes()[..offset]).count()
}

/// The encoding with a label such as `windows-1251` or `shift_jis`.
pub fn encoding_named(label: &str) -> Result<&'static Encoding, String> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| format!("`{label}` is no encoding such as `windows-1252` or `shift_jis`"))
}

/// Finds the line of a byte without counting from the top each time.
pub(crate) struct Lines(Vec<usize>);

impl Lines {
    pub fn of(text: &str) -> Self {
        Self(memchr::memchr_iter(b'\n', text.as_bytes()).collect())
    }

    pub fn at(&self, offset: usize) -> usize {
        1 + self.0.partition_point(|&end| end < offset)
    }
}
