//! A file's bytes as text.

use crate::diagnostics::{Check, Diagnostic};
use std::{borrow::Cow, fs, path::Path};

pub use encoding_rs::Encoding;

/// Bytes that are not text in the expected encoding.
pub const ENCODING: Check = Check::fatal("encoding");

/// Reads `path` as `encoding`, or as its byte order mark says. Every line ends with `\n`.
pub fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<String, Diagnostic> {
    let bytes = fs::read(path).map_err(|error| Diagnostic::io("read", path, &error))?;
    let (text, encoding, malformed) = encoding.unwrap_or(encoding_rs::UTF_8).decode(&bytes);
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
    Ok(unify_line_ends(&text).into_owned())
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
