//! Tables in xlsx workbooks.

mod archive;
mod value;

use super::{
    BAD_TABLE, Body, Extent, HeaderRule, IGNORED_SHEET, Row, Table, Title, as_header,
    limits::{self, MAX_COLUMNS, MAX_ROW_BYTES, MAX_TITLE_ROWS},
};
use crate::{
    diagnostics::{Diagnostic, Diagnostics, LIMIT},
    terminal::grouped,
};
use archive::{Allowance, Rationed};
use calamine::{DataRef, Dimensions, Reader, SheetType, Xlsx};
use compact_str::CompactString;
use csv::StringRecord;
use rayon::prelude::*;
use std::{fmt, fs::File, io::BufReader, path::Path};
use zip::ZipArchive;

const MAX_SHEETS: usize = 1000;
const ROWS_PER_PIECE: usize = 1 << 14;
/// Less than the XML of any cell that a spreadsheet writes.
const CELL_BYTES: usize = 8;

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

    fn is_too_long(&self) -> bool {
        self.cells.iter().map(|(_, text)| text.len()).sum::<usize>() > MAX_ROW_BYTES
    }
}

/// Visits the rows in pieces, each with its own state.
pub(super) fn fold<S: Send>(
    rows: &[SheetRow],
    new_state: impl Fn() -> S + Sync,
    visit: impl Fn(&mut S, Row<'_>) + Sync,
) -> Vec<S> {
    let read_piece = |rows: &[SheetRow]| {
        let (mut state, mut cells) = (new_state(), StringRecord::new());
        for row in rows {
            row.fill(&mut cells);
            let (line, cells) = (row.line, &cells);
            visit(&mut state, Row { line, cells });
        }
        state
    };
    rows.par_chunks(ROWS_PER_PIECE).map(read_piece).collect()
}

/// The table of each sheet that has a header. The problems name no file.
pub(super) fn read(
    path: &Path,
    rule: &HeaderRule<'_>,
    extent: Extent,
    diagnostics: &mut Diagnostics,
) -> Result<Vec<Table>, Diagnostic> {
    let mut workbook = Workbook::open(path, extent)?;
    let mut sheets = workbook.xlsx.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    if sheets.len() > MAX_SHEETS {
        let message = format!("the workbook has more than {} sheets", grouped(MAX_SHEETS));
        return Err(Diagnostic::new(LIMIT, message));
    }
    let tables = sheets
        .iter()
        .map(|sheet| workbook.table(&sheet.name, rule, diagnostics));
    tables.filter_map(Result::transpose).collect()
}

fn unreadable(error: impl fmt::Display) -> Diagnostic {
    Diagnostic::new(BAD_TABLE, format!("this is no readable xlsx file: {error}"))
}

struct Workbook {
    xlsx: Xlsx<Rationed<BufReader<File>>>,
    extent: Extent,
    unpacked_size: usize,
    may_have_merged_cells: bool,
    /// For the text of the cells, in which a shared string counts each time that it is used.
    allowance: Allowance,
}

/// A cell with no usable value: its line, its column, and what it holds.
type Fault = (usize, usize, String);

impl Workbook {
    fn open(path: &Path, extent: Extent) -> Result<Self, Diagnostic> {
        let io_problem = |error| Diagnostic::io("read", path, &error);
        let file = File::open(path).map_err(io_problem)?;
        let size = file.metadata().map_err(io_problem)?.len();
        let (mut unpacked_size, mut may_have_merged_cells) = (0, false);
        // What is no zip file is left to calamine, which knows one that has a password.
        if let Ok(mut zip) = ZipArchive::new(BufReader::new(&file)) {
            unpacked_size = archive::unpacked_size(&mut zip).map_err(unreadable)?;
            Allowance::for_file_of(size).spend(unpacked_size)?;
            may_have_merged_cells =
                extent == Extent::Whole && archive::may_have_merged_cells(&mut zip);
        }
        Ok(Self {
            xlsx: Xlsx::new(Rationed::new(BufReader::new(file), size)).map_err(unreadable)?,
            extent,
            unpacked_size,
            may_have_merged_cells,
            allowance: Allowance::for_file_of(size),
        })
    }

    fn table(
        &mut self,
        name: &str,
        rule: &HeaderRule<'_>,
        diagnostics: &mut Diagnostics,
    ) -> Result<Option<Table>, Diagnostic> {
        let (mut top, faults) = self.read_sheet(name)?;
        let Some((index, mut header)) = find_header(&top, rule) else {
            if !top.is_empty() {
                let message = format!("sheet `{name}` has no header row and is not read");
                diagnostics.push(Diagnostic::new(IGNORED_SHEET, message));
            }
            return Ok(None);
        };
        let (mut body, header_line) = (top.split_off(index + 1), top[index].line);
        self.fill_merged_cells(name, &mut body)?;
        if let Some(row) = body.iter().find(|row| row.is_too_long()) {
            return Err(limits::row_too_long(row.line));
        }
        for row in &mut body {
            (row.cells).retain(|(column, text)| *column < header.len() || !text.trim().is_empty());
        }
        // As in the sheet's CSV export, the header is as wide as the widest row.
        let columns = body
            .iter()
            .flat_map(|row| &row.cells)
            .map(|cell| cell.0 + 1);
        header.resize(columns.fold(header.len(), usize::max), String::new());
        let most_rows = limits::most_rows(header.len(), self.unpacked_size);
        if body.len() > most_rows {
            return Err(limits::too_sparse(header.len(), most_rows));
        }
        let faults = faults.into_iter().filter(|fault| fault.0 >= header_line);
        diagnostics.extend(faults.map(|fault| explain(fault, name)));
        let titles = top[..index].iter().map(|row| Title {
            line: row.line,
            filled_cells: row.cells.len(),
        });
        Ok(Some(Table {
            header,
            header_line,
            titles: titles.collect(),
            sheet: Some(name.to_owned()),
            body: Body::Sheet(body),
        }))
    }

    /// The sheet's filled rows, and its cells that hold no usable value.
    fn read_sheet(&mut self, name: &str) -> Result<(Vec<SheetRow>, Vec<Fault>), Diagnostic> {
        let mut reader = self.xlsx.worksheet_cells_reader(name).map_err(unreadable)?;
        let (mut rows, mut faults) = (Vec::<SheetRow>::new(), Vec::new());
        while (self.extent == Extent::Whole || rows.len() <= MAX_TITLE_ROWS + 1)
            && let Some(cell) = (reader.next_cell_with_formula_metadata()).map_err(unreadable)?
        {
            let (line, column) = (cell.pos.0 as usize + 1, cell.pos.1 as usize);
            if column >= MAX_COLUMNS {
                return Err(limits::too_many_columns(line));
            }
            let text = match (&cell.value, &cell.formula) {
                (DataRef::Empty, Some(_)) => Err("a formula that was never calculated".into()),
                (value, _) => value::cell_text(value),
            };
            let length = text.as_ref().map_or(0, |text| text.len());
            self.allowance.spend(CELL_BYTES + length)?;
            match (text, rows.last_mut()) {
                (Err(content), _) => faults.push((line, column, content)),
                (Ok(text), _) if text.is_empty() => {}
                (Ok(text), Some(last)) if last.line == line => last.cells.push((column, text)),
                (Ok(text), _) => rows.push(SheetRow {
                    line,
                    cells: vec![(column, text)],
                }),
            }
        }
        Ok((rows, faults))
    }

    fn fill_merged_cells(&mut self, name: &str, rows: &mut [SheetRow]) -> Result<(), Diagnostic> {
        if !self.may_have_merged_cells {
            return Ok(());
        }
        let ranges = (self.xlsx.merge_cells_by_sheet_name(name)).map_err(unreadable)?;
        (ranges.iter()).try_for_each(|range| fill_down(rows, range, &mut self.allowance))
    }
}

/// The header's index and cells.
fn find_header(rows: &[SheetRow], rule: &HeaderRule<'_>) -> Option<(usize, Vec<String>)> {
    let mut cells = StringRecord::new();
    let mut top = rows.iter().take(MAX_TITLE_ROWS + 1).enumerate();
    top.find_map(|(index, row)| {
        row.fill(&mut cells);
        Some((index, as_header(&cells, rule)?))
    })
}

/// A cell merged over several rows is meant for each, but only the first has its value.
fn fill_down(
    rows: &mut [SheetRow],
    range: &Dimensions,
    allowance: &mut Allowance,
) -> Result<(), Diagnostic> {
    let (first_line, last_line) = (range.start.0 as usize + 1, range.end.0 as usize + 1);
    let column = range.start.1 as usize;
    let place_in = |row: &SheetRow| row.cells.binary_search_by_key(&column, |cell| cell.0);
    let start = rows.partition_point(|row| row.line < first_line);
    if let Some((first, later)) = rows[start..].split_first_mut()
        && first.line == first_line
        && let Ok(at) = place_in(first)
    {
        for row in later.iter_mut().take_while(|row| row.line <= last_line) {
            allowance.spend(CELL_BYTES + first.cells[at].1.len())?;
            if let Err(gap) = place_in(row) {
                row.cells.insert(gap, first.cells[at].clone());
            }
        }
    }
    Ok(())
}

fn explain((line, column, content): Fault, sheet: &str) -> Diagnostic {
    let message = format!("cell {} of sheet `{sheet}` holds {content}", column + 1);
    let help = "let a spreadsheet calculate and save it, or type the cell again as text";
    (Diagnostic::new(BAD_TABLE, message).at_line(line)).with_help(help)
}
