//! CSV, TSV and xlsx: a column of keys, then one for each language.

use super::{Contents, Note, language_of_path};
use crate::{
    diagnostics::Diagnostic,
    inputs::Input,
    language::Language,
    strings::{
        Text,
        checks::{IGNORED_COLUMN, STRAY_SPACE},
    },
    table::{HeaderRule, Row, Table},
    text_file::Encoding,
};

/// Headers for the text in a table of one language, which its file's name tells.
const TEXT_HEADERS: &[&str] = &["text", "value", "translation", "message"];
const KEY_HEADERS: &[&str] = &["key", "keys"];

enum Column {
    Language(usize),
    /// A copy of the source, as in an export.
    Original(Language),
    Note(Note),
    Unused,
}

type Rows = Vec<(usize, Vec<String>)>;

pub(super) fn read(
    encoding: Option<&'static Encoding>,
    contents: &mut Contents,
) -> Result<(), Diagnostic> {
    let input = contents.input.clone();
    let own = language_of_path(&input).ok();
    let rule = HeaderRule {
        matches: &|names| is_table_header(names, &input),
        help: "the first column holds the keys, and the others have language tags, as in `key,en,pt-BR`",
    };

    for table in Table::read(&input.path, encoding, &rule, &mut contents.diagnostics) {
        let (pieces, problems) = table.fold_rows(Rows::new, |rows, row: Row<'_>| {
            let cells = (0..table.header.len()).map(|column| row.cell(column).to_owned());
            rows.push((row.line, cells.collect()));
        });
        contents.diagnostics.extend(problems);
        read_rows(
            &table,
            &pieces.into_iter().flatten().collect(),
            own.as_ref(),
            contents,
        );
    }
    Ok(())
}

fn is_one_of(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// Whether a row can be the header of a table of strings.
pub(crate) fn is_table_header(names: &[&str], input: &Input) -> bool {
    let has_key = names.iter().any(|name| is_one_of(name, KEY_HEADERS));
    let names_text = |name: &&str| {
        (has_key || names.iter().any(|name| is_id(name)))
            && is_one_of(name, TEXT_HEADERS)
            && language_of_path(input).is_ok()
    };
    (names.iter().skip(usize::from(!has_key)))
        .any(|name| language_in(name).is_some() || names_text(name))
}

/// The language of `de`, `pt_BR`, or Unity's `Chinese (Simplified)(zh-Hans)`.
fn language_in(header: &str) -> Option<Language> {
    if let Some((_, tag)) = header
        .strip_suffix(')')
        .and_then(|start| start.rsplit_once('('))
    {
        return Language::known(tag.trim());
    }
    // Thousands of rare languages have tags such as `max` and `tag`.
    Language::known(header).filter(|language| header.len() == 2 || language.is_common())
}

fn read_rows(table: &Table, rows: &Rows, own: Option<&Language>, contents: &mut Contents) {
    let is_blank =
        |column: &usize| table.header[*column].is_empty() && filled(rows, *column).next().is_none();
    let named = table
        .header
        .iter()
        .position(|name| is_one_of(name, KEY_HEADERS));
    let key_column = named.unwrap_or_else(|| (0..table.header.len()).take_while(is_blank).count());
    let columns: Vec<_> = (0..table.header.len())
        .map(|column| match column {
            _ if column == key_column => Column::Unused,
            _ => classify(table, rows, column, own, contents),
        })
        .collect();
    // Sheets that were pasted together repeat their header.
    let is_header = |cells: &[String]| cells.iter().map(|cell| cell.trim()).eq(&table.header);
    for (line, cells) in rows.iter().filter(|(_, cells)| !is_header(cells)) {
        let (mut texts, mut notes, mut original) = (Vec::new(), Vec::new(), None);
        for (column, cell) in columns
            .iter()
            .zip(cells)
            .filter(|(_, cell)| !cell.is_empty())
        {
            match column {
                Column::Language(language) => texts.push((*language, cell)),
                Column::Original(language) => original = Some((language, cell)),
                Column::Note(note) => notes.push((*note, cell.as_str())),
                Column::Unused => {}
            }
        }
        let (key, is_blank) = (
            cells[key_column].trim(),
            texts.is_empty() && original.is_none(),
        );
        if is_blank && key.is_empty() {
            continue;
        }
        let Some(key) = contents.key(key, *line) else {
            continue;
        };
        if is_blank {
            contents
                .blank_keys
                .push((key.clone(), contents.place(*line)));
        }
        for (language, pattern) in texts {
            contents.add_pattern(language, &key, pattern, *line);
        }
        if let Some((language, pattern)) = original {
            let text = Text::parse(pattern.clone(), contents.place(*line));
            contents
                .originals
                .push((key.clone(), Some(language.clone()), text));
        }
        contents.add_notes(&key, *line, notes);
    }
}

fn filled(rows: &Rows, column: usize) -> impl Iterator<Item = &str> {
    let cells = rows.iter().map(move |(_, cells)| cells[column].trim());
    cells.filter(|cell| !cell.is_empty())
}

fn classify(
    table: &Table,
    rows: &Rows,
    column: usize,
    own: Option<&Language>,
    contents: &mut Contents,
) -> Column {
    let name = table.header[column].as_str();
    if is_unity_id(table, rows, column) {
        return Column::Unused;
    }
    let label = name.split_once('(').map_or(name, |(label, _)| label);
    if let Some(note) = Note::named(name).or_else(|| Note::named(label)) {
        return Column::Note(note);
    }
    if let Some(language) = name
        .strip_suffix("(source)")
        .and_then(|tag| Language::known(tag.trim()))
    {
        return Column::Original(language);
    }
    let is_only_text = || {
        is_one_of(name, TEXT_HEADERS)
            && table
                .header
                .iter()
                .all(|name| is_id(name) || language_in(name).is_none())
    };
    let named = language_in(name).filter(|language| !is_lookalike(name, language, rows, column));
    if let Some(language) = named.or_else(|| own.filter(|_| is_only_text()).cloned()) {
        if is_padded(rows, column) {
            let problem = Diagnostic::new(
                STRAY_SPACE,
                "every text starts with a space, which will be shown",
            );
            contents.diagnostics.push(
                problem
                    .at_line(table.header_line)
                    .in_column(name)
                    .with_help("save the table without spaces after its delimiters"),
            );
        }
        return Column::Language(contents.declare(language));
    }
    if let Some(example) = filled(rows, column).next() {
        let example: String = example.chars().take(30).collect();
        let message = match name {
            "" => format!(
                "column {} has text, such as `{example}`, but no header, and is not read",
                column + 1
            ),
            _ => format!("column `{name}` is neither a language nor a note, and is not read"),
        };
        let help = "head a language with its tag, as in `de` or `German (de)`; \
                    the notes are comment, scene, speaker, max_length, max_width, max_lines, font \
                    and font_size";
        let problem = Diagnostic::new(IGNORED_COLUMN, message).at_line(table.header_line);
        contents.diagnostics.push(problem.with_help(help));
    }
    Column::Unused
}

/// `No`, `Duration (ms)` and `VO` are not Norwegian, Malay and Volapük.
fn is_lookalike(header: &str, language: &Language, rows: &Rows, column: usize) -> bool {
    let mut cells = filled(rows, column)
        .filter(|cell| *cell != header)
        .peekable();
    let has_only_numbers = cells.peek().is_some() && cells.all(is_number);
    header != language.to_string() && (has_only_numbers || header == "VO")
}

fn is_number(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_ascii_digit()) && cell.parse::<f64>().is_ok()
}

fn is_padded(rows: &Rows, column: usize) -> bool {
    let mut texts = rows
        .iter()
        .map(|(_, cells)| &cells[column])
        .filter(|cell| !cell.is_empty());
    texts.clone().nth(1).is_some() && texts.all(|text| text.starts_with(' '))
}

fn is_id(name: &str) -> bool {
    name.eq_ignore_ascii_case("id")
}

/// Unity numbers its entries in a column `Id`, which is also the tag of Indonesian.
fn is_unity_id(table: &Table, rows: &Rows, column: usize) -> bool {
    let name = &table.header[column];
    is_id(name)
        && filled(rows, column).all(|cell| cell == name || is_number(cell))
        && (name != "id" || filled(rows, column).next().is_some())
}
