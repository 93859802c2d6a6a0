//! A level file that gains levels or has some replaced, while its other bytes stay as they are.

use super::Outcome;
use crate::{
    diagnostics::{Diagnostic, Diagnostics, checks::UNEDITABLE_LEVELS},
    files::{
        inputs::Input,
        language::Language,
        output::Edit,
        table::guard_formula,
        text_file::{self, MAX_BYTES},
    },
    levels::{
        self, Column, Content, Layout, LevelData, LevelOptions, LevelRow, LevelSet, Text,
        sources::FileKind,
        wheel::{Speller, TileKeys, write_wheel},
    },
    tools::document::Document,
};
use levelpack_runtime::Direction;
use std::{ops::Range, path::Path};

const NEEDED_COLUMNS: [Column; 6] =
    [Column::Level, Column::Letters, Column::Word, Column::Direction, Column::X, Column::Y];
const UNPACK_HELP: &str = "`levelpack unpack` writes the file's pack as a table that can be edited";

pub(super) struct LevelFile<'a> {
    pub(super) set: LevelSet,
    document: Document,
    layout: Layout,
    delimiter: u8,
    options: &'a LevelOptions,
}

impl<'a> LevelFile<'a> {
    /// Reads a file in which the levels with the ids `redo` may be replaced.
    pub(super) fn read(
        path: &Path,
        language: &Language,
        options: &'a LevelOptions,
        redo: &[String],
        diagnostics: &mut Diagnostics,
    ) -> Option<Self> {
        let refusal = |fault: &str| uneditable(fault).in_file(path).with_help(UNPACK_HELP);
        let not_text = || refusal("only a table in a text file, such as CSV, can be edited");
        let bytes = diagnostics.take(text_file::read_bytes(&path.into(), MAX_BYTES))?;
        let input = Input::bytes(path, &bytes);
        if FileKind::of(&input, options).is_some_and(|kind| kind != FileKind::Table) {
            return diagnostics.take(Err(not_text()));
        }
        let fault = "the file is not edited, since it has errors as `generate` reads it";
        let set = read_levels(&input, language, options, fault, diagnostics)?;
        let layout = Layout::read(&input, options, redo, &mut diagnostics.fork());
        let (delimiter, layout) = diagnostics
            .take(layout.and_then(|it| Some((it.delimiter?, it))).ok_or_else(not_text))?;
        let is_missing = |column: &Column| !layout.columns.contains(&Content::Fixed(*column));
        if let Some(column) = NEEDED_COLUMNS.into_iter().find(is_missing) {
            let fault =
                format!("a crossword cannot be written without the column `{}`", column.name());
            return diagnostics.take(Err(refusal(&fault)));
        }
        let document = diagnostics.take(Document::new(path, Some(bytes), options.encoding))?;
        Some(Self { set, document, layout, delimiter, options })
    }

    /// The edit after which the file holds the outcome's levels. It is read back to make sure.
    pub(super) fn edit(self, outcome: &Outcome, diagnostics: &mut Diagnostics) -> Option<Edit> {
        let replacements = self.replacements(outcome);
        let edit = diagnostics.take(self.document.with_replacements(&replacements))?;
        let input = Input::bytes(&edit.path, &edit.after);
        let fault = "the file is not edited, since the result would have errors";
        let read = read_levels(&input, &self.set.language, self.options, fault, diagnostics)?;
        let is_right = |(index, (read, meant)): (usize, (&LevelData, &LevelData))| match outcome
            .made
            .binary_search(&index)
        {
            Ok(_) => {
                (&read.id, &read.wheel, &read.words) == (&meant.id, &meant.wheel, &meant.words)
            }
            Err(_) => read == meant,
        };
        let mut pairs = read.levels.iter().zip(&outcome.levels).enumerate();
        if read.levels.len() != outcome.levels.len() || !pairs.all(is_right) {
            let fault =
                "the file is not edited, since its levels would not be read as they are meant";
            let problem = uneditable(fault).in_file(&edit.path).with_help(UNPACK_HELP);
            return diagnostics.take(Err(problem));
        }
        Some(edit)
    }

    /// A level's new rows take the place of its first old one, or else go to the end.
    fn replacements(&self, outcome: &Outcome) -> Vec<(Range<usize>, String)> {
        let text = &self.document.text;
        let starts = line_starts(text);
        let offset = |line: usize| starts.get(line - 1).copied().unwrap_or(text.len());
        let first_line = starts.get(1).map_or("", |&start| &text[..start]);
        let line_end = ["\r\n", "\r"].into_iter().find(|end| first_line.ends_with(end));
        let line_end = line_end.unwrap_or("\n");

        let (mut replacements, mut added) = (Vec::new(), String::new());
        for level in outcome.made.iter().map(|&index| &outcome.levels[index]) {
            let old = Vec::from_iter(self.layout.rows.iter().filter(|row| level.id == row.level));
            let mut rows = self.rows(level, &old, line_end);
            for LevelRow { lines, .. } in old {
                replacements
                    .push((offset(lines.start)..offset(lines.end), std::mem::take(&mut rows)));
            }
            added += &rows;
        }
        replacements.sort_by_key(|(range, _)| range.start);
        if !added.is_empty() {
            let gap = if text.ends_with(['\n', '\r']) { "" } else { line_end };
            replacements.push((text.len()..text.len(), format!("{gap}{added}")));
        }
        replacements
    }

    /// A row for each word of `level`, with what its `old` rows have in the file's own columns.
    fn rows(&self, level: &LevelData, old: &[&LevelRow], line_end: &str) -> String {
        let speller = Speller::new(&level.wheel, &self.set.language);
        let keys = TileKeys::new(&self.options.same_tiles, &self.set.language);
        let key = |word: &str| keys.key(&word.replace(' ', ""));
        let old_words: Vec<_> = old.iter().map(|row| key(&row.word)).collect();
        let shared_cell = |place: usize| {
            let cell = old.first()?.cells[place].as_str();
            old.iter().all(|row| row.cells[place].trim() == cell.trim()).then_some(cell)
        };
        let shared: Vec<_> = (0..self.layout.columns.len()).map(shared_cell).collect();
        let mut text = String::new();
        for (index, word) in level.words.iter().enumerate() {
            let written = speller.write(word.tiles, level.spellings.get(index));
            let own_key = key(&written);
            let own_row = old_words.iter().position(|other| *other == own_key).map(|at| old[at]);
            let is_placed = word.direction() != Direction::None;
            let fixed_cell = |column| match column {
                Column::Level => level.id.to_string(),
                Column::Letters => write_wheel(&level.wheel),
                Column::Width => level.width.to_string(),
                Column::Height => level.height.to_string(),
                Column::Word => written.clone(),
                Column::Direction => word.direction().name().into(),
                Column::X if is_placed => word.x.to_string(),
                Column::Y if is_placed => word.y.to_string(),
                Column::Role if self.set.schema.explicit_roles => word.role().name().into(),
                _ => String::new(),
            };
            let cells = self.layout.columns.iter().enumerate().map(|(place, content)| {
                let own = own_row.map(|row| row.cells[place].as_str());
                match content {
                    Content::Fixed(column) => Text::from(guard_formula(&fixed_cell(*column))),
                    Content::WordAttribute => own.unwrap_or_default().into(),
                    Content::Other => own.or(shared[place]).unwrap_or_default().into(),
                }
            });
            text += &self.row_text(cells);
            text += line_end;
        }
        text
    }

    fn row_text(&self, cells: impl Iterator<Item = Text>) -> String {
        let mut builder = csv::WriterBuilder::new();
        builder.delimiter(self.delimiter).buffer_capacity(256);
        let mut csv = builder.from_writer(Vec::new());
        csv.write_record(cells.map(String::from)).expect("one row, in memory");
        let mut bytes = csv.into_inner().expect("memory takes any write");
        bytes.pop();
        String::from_utf8(bytes).expect("the cells are text")
    }
}

/// The file's warnings are left to `build`. Its errors are reported, and then `fault`.
fn read_levels(
    input: &Input,
    language: &Language,
    options: &LevelOptions,
    fault: &str,
    diagnostics: &mut Diagnostics,
) -> Option<LevelSet> {
    let mut found = diagnostics.fork();
    let inputs = std::slice::from_ref(input);
    let read = levels::read(inputs, language, options, &Default::default(), &mut found);
    if read.is_none() {
        diagnostics.merge(found);
        diagnostics.push(uneditable(fault).in_file(&input.path));
    }
    read.map(|(set, _)| set)
}

/// The offset of each line, whichever way the lines end.
fn line_starts(text: &str) -> Vec<usize> {
    let breaks = text.match_indices(['\n', '\r']).map(|(at, _)| at);
    let ends = breaks.filter(|&at| !text[at..].starts_with("\r\n")).map(|at| at + 1);
    [0].into_iter().chain(ends).collect()
}

pub(super) fn uneditable(fault: &str) -> Diagnostic {
    Diagnostic::new(UNEDITABLE_LEVELS, fault)
}
