//! Tables as people save them: CSV with any usual delimiter, or xlsx, with the header row anywhere
//! near the top.

mod delimited;
mod formula;
mod quotes;
mod workbook;

pub use formula::{guard_formula, unguard_formula};

use crate::{
    diagnostics::{Check, Diagnostic, Diagnostics, Severity},
    text_file::{self, Encoding},
};
use csv::StringRecord;
use std::path::Path;

/// A file with no header row, a row with too many cells, or a broken quote.
pub const BAD_TABLE: Check = Check::fatal("bad-table");
/// A workbook's sheet that has content but no header row.
pub const IGNORED_SHEET: Check = Check::new("ignored-sheet", Severity::Warning);

/// A row above the header that looks like data.
pub const IGNORED_ROW: Check = Check::new("ignored-row", Severity::Warning);

/// The file extensions of tables.
pub const EXTENSIONS: &[&str] = &["csv", "tsv", "xlsx"];

/// How many filled rows may stand above the header.
const MAX_TITLE_ROWS: usize = 50;

/// How the caller knows its header row.
pub struct HeaderRule<'a> {
    /// Gets a row's cells, trimmed.
    pub matches: &'a dyn Fn(&[&str]) -> bool,
    /// The fix for a file in which no row matches.
    pub help: &'a str,
}

/// A header and the rows below it.
pub struct Table {
    /// The header's cells, trimmed. Some may be empty.
    pub header: Vec<String>,
    /// The header's line.
    pub header_line: usize,
    /// The sheet's name, in a workbook.
    pub sheet: Option<String>,
    titles: Vec<Title>,
    body: Body,
}

/// A row above the header.
struct Title {
    line: usize,
    filled_cells: usize,
}

impl Title {
    fn of(line: usize, cells: &StringRecord) -> Self {
        let filled_cells = cells
            .iter()
            .filter(|cell| !unpadded(cell).is_empty())
            .count();
        Self { line, filled_cells }
    }
}

enum Body {
    Delimited(delimited::Body),
    Sheet(Vec<workbook::SheetRow>),
}

/// A row with at least one filled cell.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// The line it starts on, or its number in a sheet.
    pub line: usize,
    cells: &'a StringRecord,
}

impl<'a> Row<'a> {
    /// A cell as typed, with its padding. A short row has empty cells at its end.
    #[inline]
    pub fn cell(&self, column: usize) -> &'a str {
        self.cells.get(column).unwrap_or("")
    }

    /// The cells as typed, as far as the row goes.
    pub fn cells(&self) -> impl Iterator<Item = &'a str> {
        self.cells.iter()
    }
}

impl Table {
    /// Reads the table of a text file, or one for each sheet of a workbook that has a header.
    /// Without any, it reports an error.
    pub fn read(
        path: &Path,
        encoding: Option<&'static Encoding>,
        rule: &HeaderRule<'_>,
        diagnostics: &mut Diagnostics,
    ) -> Vec<Self> {
        let tables = if crate::inputs::has_extension(path, &["xlsx"]) {
            workbook::read(path, rule, diagnostics)
        } else {
            text_file::read(path, encoding).map(|text| Vec::from_iter(delimited::read(text, rule)))
        };
        if tables.as_ref().is_ok_and(Vec::is_empty) {
            let problem = Diagnostic::new(BAD_TABLE, "no header row found");
            diagnostics.push(problem.in_file(path).with_help(rule.help));
        }
        let tables = diagnostics.take(tables).unwrap_or_default();
        diagnostics.extend(
            tables
                .iter()
                .flat_map(Self::data_above_header)
                .map(|problem| problem.in_file(path)),
        );
        tables
    }

    /// Sorting a sheet together with its header leaves some of its rows above it.
    fn data_above_header(&self) -> impl Iterator<Item = Diagnostic> {
        let columns = self.header.iter().filter(|name| !name.is_empty()).count();
        let full = self
            .titles
            .iter()
            .filter(move |title| 2 * title.filled_cells > columns.max(2));
        full.map(|title| {
            let message = format!(
                "this row is not read, since it is above the header on line {}",
                self.header_line
            );
            Diagnostic::new(IGNORED_ROW, message)
                .at_line(title.line)
                .with_help("move the header to the top")
        })
    }

    /// Hands every row to `visit`. A large table is read in parallel, in pieces that each get their
    /// own state; the states come back in file order. The problems name no file.
    pub fn fold_rows<S: Send>(
        &self,
        new_state: impl Fn() -> S + Sync,
        visit: impl Fn(&mut S, Row<'_>) + Sync,
    ) -> (Vec<S>, Vec<Diagnostic>) {
        let new_piece = || (new_state(), Vec::new());
        let visit_row = |(state, problems): &mut (S, Vec<_>), row: Result<Row<'_>, _>| match row
            .and_then(|row| self.within_header(row))
        {
            Ok(row) if is_blank(row.cells) => {}
            Ok(row) => visit(state, row),
            Err(problem) => problems.push(problem),
        };
        let pieces = match &self.body {
            Body::Delimited(body) => body.fold(new_piece, visit_row),
            Body::Sheet(rows) => {
                let mut piece = new_piece();
                workbook::for_each(rows, |row| visit_row(&mut piece, Ok(row)));
                vec![piece]
            }
        };
        let (states, problems): (Vec<_>, Vec<_>) = pieces.into_iter().unzip();
        (states, problems.into_iter().flatten().collect())
    }

    fn within_header<'a>(&self, row: Row<'a>) -> Result<Row<'a>, Diagnostic> {
        let columns = self.header.len();
        let mut surplus = (columns..row.cells.len()).rev();
        let Some(last) = surplus.find(|&column| !row.cell(column).trim().is_empty()) else {
            return Ok(row);
        };
        let excess = match last + 1 - columns {
            1 => "one cell".to_owned(),
            count => format!("{count} cells"),
        };
        let message = format!(
            "{excess} too many: the header has {columns}, and `{}` stands beyond it",
            row.cell(last).trim()
        );
        Err(Diagnostic::new(BAD_TABLE, message)
            .at_line(row.line)
            .with_help("put quotes around a cell that holds the delimiter, or name the column"))
    }
}

/// `cell` without spaces at its ends, nor the invisible marks that come along when text is pasted.
#[inline]
pub fn unpadded(cell: &str) -> &str {
    cell.trim_matches(|c: char| {
        c.is_whitespace()
            || matches!(
                c,
                '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}'
            )
    })
}

fn is_blank(cells: &StringRecord) -> bool {
    cells.as_slice().trim_start().is_empty()
}

fn as_header(cells: &StringRecord, rule: &HeaderRule<'_>) -> Option<Vec<String>> {
    let names: Vec<&str> = cells.iter().map(unpadded).collect();
    (rule.matches)(&names).then(|| names.into_iter().map(String::from).collect())
}
