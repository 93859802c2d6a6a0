//! CSV, TSV and xlsx: a column of keys, then one for each language.

use super::{
    Contents,
    columns::{self, Cells, Column, is_table_header},
};
use crate::{
    diagnostics::Diagnostic,
    strings::Text,
    table::{HeaderRule, Row, Table, unpadded},
    text_file::Encoding,
};

pub(super) fn read(
    encoding: Option<&'static Encoding>,
    contents: &mut Contents,
) -> Result<(), Diagnostic> {
    let input = contents.input.clone();
    let rule = HeaderRule {
        matches: &|names| is_table_header(names, &input),
        help: "the first column holds the keys, and the others have language tags, as in `key,en,pt-BR`",
    };
    for table in Table::read(&input.path, encoding, &rule, &mut contents.diagnostics) {
        let add = |rows: &mut Vec<_>, row: Row<'_>, _: &mut _| {
            rows.extend(filled_cells(row, &table.header).map(|cells| (row.line, cells)));
        };
        let pieces = table.fold_rows(Vec::new, add, &mut contents.diagnostics);
        let mut rows: Vec<_> = pieces.into_iter().flatten().collect();
        let all = rows.iter().map(|(_, cells)| cells);
        let (key_column, columns) = columns::classify(&table, all, contents)?;
        drop(table);
        // Sorting the rows once spares sorting each language's texts.
        rows.sort_by(|a, b| key_in(&a.1, key_column).cmp(key_in(&b.1, key_column)));
        for (line, cells) in rows {
            read_row(line, cells, key_column, &columns, contents);
        }
    }
    Ok(())
}

/// `None` for a copy of the header, which sheets that were pasted together have.
fn filled_cells(row: Row<'_>, header: &[String]) -> Option<Cells> {
    let cells = row.cells().chain(std::iter::repeat(""));
    if cells.zip(header).all(|(cell, name)| unpadded(cell) == name) {
        return None;
    }
    let cells = row.cells().take(header.len()).enumerate();
    let filled = cells.filter(|(_, cell)| !cell.is_empty());
    Some(filled.map(|(column, cell)| (column, cell.into())).collect())
}

fn key_in(cells: &Cells, key_column: usize) -> &str {
    let found = cells.iter().find(|(column, _)| *column == key_column);
    found.map_or("", |(_, key)| unpadded(key))
}

fn read_row(
    line: usize,
    cells: Cells,
    key_column: usize,
    columns: &[Column],
    contents: &mut Contents,
) {
    let holds_text = |(column, _): &(usize, Box<str>)| {
        matches!(columns[*column], Column::Language(_) | Column::Original(_))
    };
    let (key, is_blank) = (key_in(&cells, key_column), !cells.iter().any(holds_text));
    if is_blank && key.is_empty() {
        return;
    }
    let Some(key) = contents.key(key, line) else {
        return;
    };
    if is_blank {
        contents
            .blank_keys
            .push((contents.place(line), key.clone()));
    }
    let notes = cells.iter().filter_map(|(at, cell)| match columns[*at] {
        Column::Note(note) => Some((note, &**cell)),
        _ => None,
    });
    contents.add_notes(&key, line, notes);
    for (column, cell) in cells {
        let text = Text::new(cell, contents.place(line));
        match columns[column] {
            Column::Language(language) => contents.add_text(language, &key, text),
            Column::Original(list) => contents.add_original(list, &key, text),
            Column::Note(_) | Column::Unused => {}
        }
    }
}
