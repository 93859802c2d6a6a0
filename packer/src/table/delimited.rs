//! Tables in delimited text.

use super::{BAD_TABLE, HeaderRule, MAX_TITLE_ROWS, Row, Table, as_header, is_blank};
use crate::{diagnostics::Diagnostic, text_file::line_at};
use csv::StringRecord;
use rayon::prelude::*;
use std::ops::Range;

const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
const PIECE_BYTES: usize = 1 << 19;

pub(super) struct Body {
    text: String,
    delimiter: u8,
    start: usize,
}

/// The table whose header comes first, under any delimiter.
pub(super) fn read(text: String, rule: &HeaderRule<'_>) -> Option<Table> {
    let header_with = |delimiter| {
        let mut records = Records::new(&text, delimiter, 0, 1);
        let mut titles = 0;
        while titles <= MAX_TITLE_ROWS {
            let line = records.advance()?;
            if let Some(header) = as_header(&records.cells, rule) {
                return Some((line, header, delimiter, records.offset()));
            }
            titles += usize::from(!is_blank(&records.cells));
        }
        None
    };
    let candidates = DELIMITERS.into_iter().filter_map(header_with);
    let (header_line, header, delimiter, start) =
        candidates.min_by_key(|(line, header, ..)| (*line, usize::MAX - header.len()))?;
    Some(Table {
        header,
        header_line,
        sheet: None,
        body: super::Body::Delimited(Body {
            text,
            delimiter,
            start,
        }),
    })
}

impl Body {
    /// Pieces are cut at line ends, on the guess that these end a record. Where one was inside a
    /// quoted cell, the piece before it reads past the cut, and the next is read again from there.
    pub(super) fn fold<S: Send>(
        &self,
        new_state: impl Fn() -> S + Sync,
        visit: impl Fn(&mut S, Result<Row<'_>, Diagnostic>) + Sync,
    ) -> Vec<S> {
        let read_piece = |range: Range<usize>, first_line| {
            let mut state = new_state();
            let mut records = Records::new(&self.text, self.delimiter, range.start, first_line);
            while records.offset() < range.end {
                let start = records.offset();
                let Some(line) = records.advance() else { break };
                let cells = &records.cells;
                if records.offset() == self.text.len() && self.ends_inside_quotes(start) {
                    let problem = Diagnostic::new(BAD_TABLE, "a quote opens here and never closes");
                    let help = "close it; inside a quoted cell, write a quote twice";
                    visit(&mut state, Err(problem.at_line(line).with_help(help)));
                } else {
                    visit(&mut state, Ok(Row { line, cells }));
                }
            }
            (state, records.offset(), records.line())
        };
        let cuts = self.cuts();
        let guesses: Vec<_> = (cuts.par_iter())
            .map(|(range, line)| read_piece(range.clone(), *line))
            .collect();
        let mut states = Vec::new();
        let (mut offset, mut line) = (self.start, 0);
        for ((range, _), guess) in cuts.into_iter().zip(guesses) {
            let state;
            (state, offset, line) = if range.start == offset {
                guess
            } else {
                read_piece(offset..range.end, line)
            };
            states.push(state);
        }
        states
    }

    /// Each piece's bytes and first line.
    fn cuts(&self) -> Vec<(Range<usize>, usize)> {
        let bytes = self.text.as_bytes();
        let mut cuts = Vec::new();
        let (mut start, mut line) = (self.start, line_at(&self.text, self.start));
        while start < bytes.len() {
            let least = (start + PIECE_BYTES).min(bytes.len());
            let line_end = memchr::memchr(b'\n', &bytes[least..]);
            let end = line_end.map_or(bytes.len(), |at| skip_empty_lines(bytes, least + at));
            cuts.push((start..end, line));
            line += memchr::memchr_iter(b'\n', &bytes[start..end]).count();
            start = end;
        }
        cuts
    }

    /// The csv crate lets an open quote run to the end of the file, swallowing every row after it.
    fn ends_inside_quotes(&self, last_record: usize) -> bool {
        let with_another_row = format!("{}\n.", &self.text[last_record..]);
        let mut records = Records::new(&with_another_row, self.delimiter, 0, 1);
        records.advance().and_then(|_| records.advance()).is_none()
    }
}

fn skip_empty_lines(bytes: &[u8], offset: usize) -> usize {
    offset + bytes[offset..].iter().take_while(|&&b| b == b'\n').count()
}

/// Records with their true lines: the csv crate's positions come before any empty lines.
struct Records<'a> {
    rest: &'a [u8],
    start: usize,
    first_line: usize,
    reader: csv::Reader<&'a [u8]>,
    cells: StringRecord,
}

impl<'a> Records<'a> {
    fn new(text: &'a str, delimiter: u8, start: usize, first_line: usize) -> Self {
        let rest = &text.as_bytes()[start..];
        let mut builder = csv::ReaderBuilder::new();
        builder
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true);
        Self {
            rest,
            start,
            first_line,
            reader: builder.from_reader(rest),
            cells: StringRecord::new(),
        }
    }

    fn empty_lines_ahead(&self) -> usize {
        let read = self.reader.position().byte() as usize;
        skip_empty_lines(self.rest, read) - read
    }

    /// Where the next record starts.
    fn offset(&self) -> usize {
        self.start + self.reader.position().byte() as usize + self.empty_lines_ahead()
    }

    /// The next record's line.
    fn line(&self) -> usize {
        self.first_line + self.reader.position().line() as usize - 1 + self.empty_lines_ahead()
    }

    /// Reads a record into `cells`, and gives its line.
    fn advance(&mut self) -> Option<usize> {
        let line = self.line();
        let read = self.reader.read_record(&mut self.cells);
        read.expect("UTF-8 in memory, with rows of any length")
            .then_some(line)
    }
}
