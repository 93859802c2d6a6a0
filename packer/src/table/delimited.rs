//! Tables in delimited text.

use super::{
    BAD_TABLE, HeaderRule, MAX_TITLE_ROWS, Row, Table, Title, as_header, is_blank,
    quotes::{self, Verdict},
};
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
        let mut titles = Vec::new();
        while titles.len() <= MAX_TITLE_ROWS {
            let line = records.advance()?;
            if let Some(header) = as_header(&records.cells, rule) {
                return Some((line, header, delimiter, records.offset(), titles));
            }
            if !is_blank(&records.cells) {
                titles.push(Title::of(line, &records.cells));
            }
        }
        None
    };
    let candidates = DELIMITERS.into_iter().filter_map(header_with);
    let (header_line, header, delimiter, start, titles) =
        candidates.min_by_key(|(line, header, ..)| (*line, usize::MAX - header.len()))?;
    Some(Table {
        header,
        header_line,
        titles,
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
                let Some(line) = records.advance() else { break };
                let cells = &records.cells;
                if let Some(fault) = records.fault {
                    let problem = Diagnostic::new(BAD_TABLE, fault);
                    let help = "put the whole cell in quotes, and write each quote inside it twice";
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
}

fn skip_empty_lines(bytes: &[u8], offset: usize) -> usize {
    offset + bytes[offset..].iter().take_while(|&&b| b == b'\n').count()
}

/// Records with their true lines: the csv crate's positions come before any empty lines.
struct Records<'a> {
    rest: &'a str,
    delimiter: u8,
    start: usize,
    first_line: usize,
    reader: csv::Reader<&'a [u8]>,
    cells: StringRecord,
    /// What is wrong with the quotes of the record in `cells`.
    fault: Option<&'static str>,
}

impl<'a> Records<'a> {
    fn new(text: &'a str, delimiter: u8, start: usize, first_line: usize) -> Self {
        let rest = &text[start..];
        Self {
            rest,
            delimiter,
            start,
            first_line,
            reader: reader(rest, delimiter),
            cells: StringRecord::new(),
            fault: None,
        }
    }

    fn empty_lines_ahead(&self) -> usize {
        let read = self.reader.position().byte() as usize;
        skip_empty_lines(self.rest.as_bytes(), read) - read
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
        const INFALLIBLE: &str = "UTF-8 in memory, with rows of any length";
        let (line, from) = (self.line(), self.offset() - self.start);
        let has_record = self.reader.read_record(&mut self.cells).expect(INFALLIBLE);
        let record = self
            .rest
            .get(from..self.reader.position().byte() as usize)
            .unwrap_or("");
        self.fault = None;
        if memchr::memchr(b'"', record.as_bytes()).is_some() {
            match quotes::review(record, self.delimiter.into()) {
                Verdict::Sound => {}
                Verdict::Broken(fault) => self.fault = Some(fault),
                Verdict::Repaired(record) => {
                    _ = reader(&record, self.delimiter)
                        .read_record(&mut self.cells)
                        .expect(INFALLIBLE)
                }
            }
        }
        has_record.then_some(line)
    }
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    builder.from_reader(text.as_bytes())
}
