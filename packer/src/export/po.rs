//! A translator's work as a PO file.

use super::work::Work;
use crate::{
    diagnostics::Diagnostic,
    strings::formats::{Note, PO_ESCAPES, PO_KEY_HEADER},
};

/// Editors show the `msgid` as the text to translate, so the key goes into the context.
pub(super) fn write(work: &Work<'_>) -> Result<Vec<u8>, Diagnostic> {
    let mut file = String::from("msgid \"\"\nmsgstr \"\"\n");
    for (name, value) in [
        (
            "Language",
            work.language.to_string().replace('-', "_").as_str(),
        ),
        ("MIME-Version", "1.0"),
        ("Content-Type", "text/plain; charset=UTF-8"),
        ("Content-Transfer-Encoding", "8bit"),
        ("X-Source-Language", &work.set.source().language.to_string()),
        PO_KEY_HEADER,
    ] {
        file += &format!("\"{name}: {value}\\n\"\n");
    }
    for item in &work.items {
        file.push('\n');
        for comment in Note::comments(item.notes) {
            file += &format!("#. {comment}\n");
        }
        if item.is_outdated {
            file += "#, fuzzy\n";
        }
        for (field, text) in [
            ("msgctxt", item.key),
            ("msgid", &item.original.pattern),
            ("msgstr", item.translation),
        ] {
            file.extend([field, " \""]);
            push_escaped(text, &mut file);
            file += "\"\n";
        }
    }
    Ok(file.into_bytes())
}

fn push_escaped(text: &str, file: &mut String) {
    for character in text.chars() {
        match PO_ESCAPES.iter().find(|(_, plain)| *plain == character) {
            Some((letter, _)) => file.extend(['\\', *letter]),
            None if character == '\0' => *file += r"\000",
            None => file.push(character),
        }
    }
}
