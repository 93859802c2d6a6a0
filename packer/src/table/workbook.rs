//! Tables in xlsx workbooks.

use super::{
    BAD_TABLE, Body, HeaderRule, IGNORED_SHEET, MAX_TITLE_ROWS, Row, Table, Title, as_header,
};
use crate::{
    diagnostics::{Diagnostic, Diagnostics},
    text_file::unify_line_ends,
};
use calamine::{DataRef, Dimensions, Reader, SheetType, Xlsx, XlsxError};
use compact_str::{CompactString, ToCompactString, format_compact};
use csv::StringRecord;
use std::{fs::File, io::BufReader, path::Path};

/// Excel's own limit. A file may claim any column, and each row is padded up to its last cell.
const MAX_COLUMNS: u32 = 16_384;

/// A row's filled cells by column, since a sheet can be mostly empty.
pub(super) struct SheetRow {
    line: usize,
    cells: Vec<(usize, CompactString)>,
}

impl SheetRow {
    fn fill(&self, record: &mut StringRecord) {
        record.clear();
        for (column, text) in &self.cells {
            record.extend(std::iter::repeat_n("", column.saturating_sub(record.len())));
            record.push_field(text);
        }
    }
}

pub(super) fn for_each(rows: &[SheetRow], mut visit: impl FnMut(Row<'_>)) {
    let mut cells = StringRecord::new();
    for row in rows {
        row.fill(&mut cells);
        visit(Row {
            line: row.line,
            cells: &cells,
        });
    }
}

pub(super) fn read(
    path: &Path,
    rule: &HeaderRule<'_>,
    diagnostics: &mut Diagnostics,
) -> Result<Vec<Table>, Diagnostic> {
    let unreadable = |error: XlsxError| {
        Diagnostic::new(BAD_TABLE, format!("this is no readable xlsx file: {error}")).in_file(path)
    };
    let file = File::open(path).map_err(|error| Diagnostic::io("read", path, &error))?;
    let mut workbook = Xlsx::new(BufReader::new(file)).map_err(unreadable)?;
    let mut tables = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let (rows, faults) = read_sheet(&mut workbook, &sheet.name).map_err(unreadable)?;
        let merged = workbook
            .merge_cells_by_sheet_name(&sheet.name)
            .map_err(unreadable)?;
        let has_content = !rows.is_empty();
        if let Some(table) = find_table(rows, &merged, &sheet.name, rule) {
            let in_table = faults
                .into_iter()
                .filter(|f| f.line >= Some(table.header_line));
            diagnostics.extend(in_table.map(|fault| fault.in_file(path)));
            tables.push(table);
        } else if has_content {
            let message = format!("sheet `{}` has no header row and is not read", sheet.name);
            diagnostics.push(Diagnostic::new(IGNORED_SHEET, message).in_file(path));
        }
    }
    Ok(tables)
}

fn find_table(
    mut rows: Vec<SheetRow>,
    merged: &[Dimensions],
    name: &str,
    rule: &HeaderRule<'_>,
) -> Option<Table> {
    let mut cells = StringRecord::new();
    let mut top = rows.iter().take(MAX_TITLE_ROWS + 1).enumerate();
    let (index, mut header) = top.find_map(|(index, row)| {
        row.fill(&mut cells);
        Some((index, as_header(&cells, rule)?))
    })?;
    let mut body = rows.split_off(index + 1);
    merged.iter().for_each(|range| fill_down(&mut body, range));
    let titles = rows[..index].iter().map(|row| Title {
        line: row.line,
        filled_cells: row.cells.len(),
    });
    // As in the sheet's CSV export, the header is as wide as the widest row.
    let last_columns = body.iter().filter_map(|row| Some(row.cells.last()?.0 + 1));
    header.resize(last_columns.fold(header.len(), usize::max), String::new());
    Some(Table {
        header,
        header_line: rows[index].line,
        titles: titles.collect(),
        sheet: Some(name.to_owned()),
        body: Body::Sheet(body),
    })
}

/// A cell merged over several rows is meant for each, but only the first has its value.
fn fill_down(rows: &mut [SheetRow], range: &Dimensions) {
    let (first_line, column) = (range.start.0 as usize + 1, range.start.1 as usize);
    let start = rows.partition_point(|row| row.line < first_line);
    let place_in = |row: &SheetRow| {
        row.cells
            .binary_search_by_key(&column, |&(column, _)| column)
    };
    let Some((first, later)) = rows[start..]
        .split_first_mut()
        .filter(|(row, _)| row.line == first_line)
    else {
        return;
    };
    let Ok(at) = place_in(first) else { return };
    for row in later
        .iter_mut()
        .take_while(|row| row.line <= range.end.0 as usize + 1)
    {
        if let Err(gap) = place_in(row) {
            row.cells.insert(gap, first.cells[at].clone());
        }
    }
}

/// The sheet's filled rows, and its cells that hold no usable value.
fn read_sheet(
    workbook: &mut Xlsx<BufReader<File>>,
    name: &str,
) -> Result<(Vec<SheetRow>, Vec<Diagnostic>), XlsxError> {
    let mut reader = workbook.worksheet_cells_reader(name)?;
    let (mut rows, mut faults) = (Vec::<SheetRow>::new(), Vec::new());
    while let Some(cell) = reader.next_cell_with_formula()? {
        let (row, column) = cell.pos;
        if column >= MAX_COLUMNS {
            return Err(XlsxError::Unexpected("a cell lies beyond the last column"));
        }
        let line = row as usize + 1;
        let text = match (&cell.value, &cell.formula) {
            (DataRef::Empty, Some(_)) => Err("a formula that was never calculated".into()),
            (value, _) => cell_text(value),
        };
        match text {
            Ok(text) if text.is_empty() => {}
            Ok(text) => match rows.last_mut() {
                Some(last) if last.line == line => last.cells.push((column as usize, text)),
                _ => rows.push(SheetRow {
                    line,
                    cells: vec![(column as usize, text)],
                }),
            },
            Err(error) => {
                let message = format!("cell {} of sheet `{name}` holds {error}", column + 1);
                let help =
                    "let a spreadsheet calculate and save it, or type the cell again as text";
                faults.push(
                    Diagnostic::new(BAD_TABLE, message)
                        .at_line(line)
                        .with_help(help),
                );
            }
        }
    }
    Ok((rows, faults))
}

fn cell_text(value: &DataRef<'_>) -> Result<CompactString, String> {
    Ok(match value {
        DataRef::Empty => CompactString::default(),
        DataRef::SharedString(text) => unify_line_ends(text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            unify_line_ends(text).into()
        }
        DataRef::Int(number) => number.to_compact_string(),
        // A spreadsheet shows 15 digits, so 0.1 + 0.2 is 0.3 to its user.
        DataRef::Float(number) => {
            let shown: f64 = format!("{number:.14e}").parse().unwrap_or(*number);
            format_compact!("{shown}")
        }
        // A spreadsheet turns the typed word TRUE into a boolean.
        DataRef::Bool(true) => "TRUE".into(),
        DataRef::Bool(false) => "FALSE".into(),
        DataRef::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => {
            let seconds = (time.as_f64() * 86_400.0).round() as i64;
            let (hours, minutes) = (seconds / 3600, seconds / 60 % 60);
            format_compact!("{hours}:{minutes:02}:{:02}", seconds % 60)
        }
        DataRef::DateTime(date) => match date.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format_compact!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, _) => {
                format_compact!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
        },
        DataRef::Error(error) => return Err(format!("the error {error}")),
    })
}
