//! Writes settings as TOML, in which a game's own text stays text.

use super::{mapping::Mapping, scan::shown, sets::Paths, tables::ROWS};
use crate::{
    diagnostics::wording::printable,
    files::{
        document::{FieldPath, Step},
        language::Language,
    },
    levels::sources::FileKind,
};
use std::path::PathBuf;

/// One table of the configuration.
#[derive(Clone, Default)]
pub(super) struct Table {
    header: &'static str,
    /// Each setting's comment and line. One whose line starts with `#` is only proposed.
    settings: Vec<(String, String)>,
}

/// JSON's escapes are TOML's too, but for U+007F.
pub(super) fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f")
}

pub(super) fn list(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let items = Vec::from_iter(items.into_iter().map(|own| quoted(own.as_ref())));
    match items.iter().map(String::len).sum::<usize>() {
        ..70 => format!("[{}]", items.join(", ")),
        _ => format!("[\n  {},\n]", items.join(",\n  ")),
    }
}

pub(super) fn path_list(paths: &[PathBuf]) -> String {
    list(paths.iter().map(|own| shown(own)))
}

pub(super) fn comment(text: &str) -> String {
    format!("# {}\n", printable(text))
}

pub(super) fn inline_table(values: &[(String, &str)]) -> String {
    let pairs =
        values.iter().map(|(value, meaning)| format!("{} = {}", quoted(value), quoted(meaning)));
    format!("{{ {} }}", Vec::from_iter(pairs).join(", "))
}

impl Table {
    pub(super) fn new(header: &'static str) -> Self {
        Self { header, settings: Vec::new() }
    }

    pub(super) fn set(&mut self, key: &str, value: impl std::fmt::Display, reason: &str) {
        self.settings.push((reason.into(), format!("{key} = {value}")));
    }

    /// Its text, without the comments that `earlier` has for the same settings.
    pub(super) fn text(&self, earlier: &[&Self]) -> String {
        let mut text = format!("{}\n", self.header);
        for setting @ (reason, line) in &self.settings {
            let is_said =
                |own: &&Self| own.settings.iter().any(|own| own == setting || own.0 == *reason);
            if !reason.is_empty() && !earlier.iter().any(is_said) {
                text += &comment(reason);
            }
            text += &format!("{line}\n");
        }
        text
    }
}

/// All that a `[[levels]]` table says.
pub(super) struct LevelSettings {
    pub kind: FileKind,
    pub paths: Paths,
    pub language: (Language, &'static str),
    pub folder: Option<String>,
    pub each: FieldPath,
    pub mapping: Mapping,
    pub word_columns: Vec<String>,
    pub has_same_tiles: bool,
}

impl LevelSettings {
    /// A table's column has a name, and no path.
    fn spelled(&self, path: &FieldPath) -> String {
        let is_table = self.kind == FileKind::Table
            && self.mapping.pattern.is_none()
            && !self.mapping.has(crate::Column::Grid);
        match path.steps().last() {
            Some(Step::Field(name)) if is_table && name != ROWS => name.clone(),
            _ => path.to_string(),
        }
    }

    pub(super) fn table(&self) -> Table {
        let (mut table, mapping) = (Table::new("[[levels]]"), &self.mapping);
        let order = if self.paths.inputs.len() > 1 {
            "Levels are in the order of this list, and in a folder by name, 2 before 10."
        } else {
            ""
        };
        table.set("paths", path_list(&self.paths.given), order);
        if !self.paths.ignored.is_empty() {
            table.set(
                "ignore-files",
                path_list(&self.paths.ignored),
                "These are no part of the same levels.",
            );
        }
        table.set("language", quoted(&self.language.0.to_string()), self.language.1);
        if let Some(folder) = &self.folder {
            table.set(
                "folder",
                quoted(folder),
                "Other levels are the language's main ones, so these get a pack of their own.",
            );
        }
        if self.kind != FileKind::Table && !self.each.steps().is_empty() {
            table.set("each", quoted(&self.each.to_string()), "Where the levels are.");
        }
        if let Some((id, reason)) = &mapping.id {
            table.set("id", quoted(id), reason);
        }
        let mut columns = mapping.columns.clone();
        columns.sort_by_key(|own| own.0);
        let mut grid_reason = mapping.grid_reason.as_deref();
        for (column, paths, reason) in &columns {
            let paths = Vec::from_iter(paths.iter().map(|path| self.spelled(path))).join(" + ");
            let is_position = matches!(column, crate::Column::Direction | crate::Column::X);
            let reason = if is_position { grid_reason.take().unwrap_or_default() } else { reason };
            table.set(&format!("columns.{}", column.name()), quoted(&paths), reason);
        }
        if let Some(pattern) = &mapping.pattern {
            table.set("pattern", quoted(pattern), grid_reason.unwrap_or_default());
        }
        for (key, values) in [("directions", &mapping.directions), ("roles", &mapping.roles)] {
            let is_plain = |(value, meaning): &(String, &str)| {
                value == meaning || key == "roles" && self.kind == FileKind::Table
            };
            if !values.iter().all(is_plain) {
                table.set(key, inline_table(values), "");
            }
        }
        self.add_counting(&mut table);
        for (key, names, reason) in [
            (
                "level-columns",
                &mapping.kept,
                "These stay attributes, though they look like a part of the level.",
            ),
            ("word-columns", &self.word_columns, "These differ from word to word."),
            ("ignore-columns", &mapping.ignored, "These add nothing to the other fields."),
        ] {
            if !names.is_empty() {
                table.set(key, list(names), reason);
            }
        }
        if self.has_same_tiles {
            table.set(
                "same-tiles",
                quoted("usual"),
                "Some words are spelled with letters that share a tile, as É and E do.",
            );
        }
        table
    }

    fn add_counting(&self, table: &mut Table) {
        match self.mapping.count_from {
            _ if self.mapping.crop => table.set(
                "crop",
                true,
                "Positions go below 0, so each grid is moved to start at 0.",
            ),
            Some(0) => table.set("count-from", 0, ""),
            Some(first) => table.set("count-from", first, "No level uses row or column 0."),
            None => {}
        }
        if self.mapping.is_upwards {
            table.set(
                "origin",
                quoted("bottom-left"),
                "The words fit their grids if y grows upwards.",
            );
        }
    }
}
