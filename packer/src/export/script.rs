//! What each actor says, and the file that each line is recorded in.

use super::{Exported, Files, Shown, sheet::Sheet};
use crate::{
    diagnostics::Diagnostic,
    language::Language,
    strings::{
        Notes, ResolvedText, StringSet, message,
        voice::{self, Recordings},
    },
};
use rayon::prelude::*;
use std::collections::BTreeMap;

struct Line<'a> {
    set: &'a StringSet,
    language: &'a Language,
    text: &'a ResolvedText<'a>,
    original: &'a crate::strings::Text,
    notes: &'a Notes,
}

/// A speaker has one script for a language, whichever catalogs the lines are in.
pub(super) fn write(languages: &[Shown<'_>], recordings: Option<&Recordings>) -> Files {
    let mut scripts = BTreeMap::<String, Vec<Line<'_>>>::new();
    for (set, resolved) in languages
        .iter()
        .filter(|(_, own)| !own.language.is_pseudo())
    {
        let language = resolved.language;
        for (text, original) in resolved.texts.iter().zip(set.source().texts.values()) {
            let Some(notes) = set.notes.get(text.key) else {
                continue;
            };
            let Some(speaker) = &notes.speaker else {
                continue;
            };
            let speaker = voice::file_name(&speaker.to_lowercase());
            let name = format!("{}/{speaker}.xlsx", language.file_stem());
            let line = Line {
                set,
                language,
                text,
                original,
                notes,
            };
            scripts.entry(name).or_default().push(line);
        }
    }
    let file = |(name, mut lines): (String, Vec<Line<'_>>)| {
        lines.sort_by_key(|line| &line.original.place);
        let (entries, bytes) = (lines.len(), workbook(&lines, recordings)?);
        Ok(Exported {
            name,
            entries,
            bytes,
        })
    };
    scripts.into_par_iter().map(file).collect()
}

fn workbook(lines: &[Line<'_>], recordings: Option<&Recordings>) -> Result<Vec<u8>, Diagnostic> {
    let (language, source) = (lines[0].language, &lines[0].set.source().language);
    let mut sheet = Sheet::new();
    for (header, language) in [
        ("file", None),
        ("line", Some(language)),
        ("original", Some(source)),
        ("scene", None),
        ("comment", None),
        ("status", None),
    ] {
        sheet.column(header, language);
    }
    for line in lines {
        let stem = voice::stem(line.set, line.text.key);
        let is_translated = line.text.language.is_written_like(language);
        let spoken =
            is_translated.then(|| message::visible(&message::literal(&line.text.parts), "..."));
        let status = match recordings.map(|all| all.has(language, &stem)) {
            _ if !is_translated => "not translated",
            Some(true) => "recorded",
            Some(false) => "to record",
            None => "",
        };
        let cells: [&str; 6] = [
            &format!("{}/{stem}.wav", language.file_stem()),
            spoken.as_deref().unwrap_or(""),
            if language == source {
                ""
            } else {
                &line.original.pattern
            },
            line.notes.scene.as_deref().unwrap_or(""),
            line.notes.comment.as_deref().unwrap_or(""),
            status,
        ];
        sheet.row(cells, line.text.key, line.original)?;
    }
    sheet.finish()
}
