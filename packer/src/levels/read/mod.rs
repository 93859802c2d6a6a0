//! Reads a level file: [`header`] finds the columns, [`rows`] parses the cells, and [`level`] and
//! [`words`] make each id's rows into a level.

mod header;
mod level;
mod rows;
mod words;

pub use header::Column;

use super::{
    Blocklist, LevelSet,
    checks::{self, LevelChecker, SetChecker},
};
use crate::{
    diagnostics::{Diagnostic, Diagnostics},
    inputs::NO_INPUT,
    language::Language,
    table::{BAD_TABLE, HeaderRule, Table},
    text_file::Encoding,
};
use foldhash::HashMap;
use header::Header;
use level::Assembler;
use rayon::prelude::*;
use rows::{Piece, Run};
use std::path::Path;

const LEVELS_PER_TASK: usize = 512;

/// The corner from which a file counts rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// y grows downwards.
    #[default]
    TopLeft,
    /// y grows upwards.
    BottomLeft,
}

/// How to understand a level file.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// The encoding of a file without a byte order mark, if it is not UTF-8.
    pub encoding: Option<&'static Encoding>,
    /// Where y is 0.
    pub origin: Origin,
    /// Columns that have another name in the file.
    pub renamed_columns: Vec<(Column, String)>,
    /// Columns to keep for each word.
    pub word_columns: Vec<String>,
    /// Columns to leave out.
    pub ignored_columns: Vec<String>,
}

/// Reads and checks a level file. `None` means that it has errors.
pub fn read(
    path: &Path,
    language: &Language,
    options: &ReadOptions,
    blocklist: &Blocklist,
    diagnostics: &mut Diagnostics,
) -> Option<LevelSet> {
    let mut found = diagnostics.fork();
    let set = read_pieces(path, options, &mut found).map(|(header, pieces)| {
        let assembler = Assembler {
            header: &header,
            language,
            origin: options.origin,
        };
        assemble(&assembler, &pieces, blocklist, &mut found)
    });
    if !found.has_errors() && set.as_ref().is_some_and(|set| set.levels.is_empty()) {
        found.push(Diagnostic::new(
            NO_INPUT,
            "there are no levels below the header",
        ));
    }
    let set = set.filter(|_| !found.has_errors());
    found.place_in_file(path);
    found.place_in_language(&language.to_string());
    diagnostics.merge(found);
    set
}

fn read_pieces(
    path: &Path,
    options: &ReadOptions,
    found: &mut Diagnostics,
) -> Option<(Header, Vec<Piece>)> {
    let rule = HeaderRule {
        matches: &|cells| header::is_header(cells, options),
        help: "name the columns `level` and `word`, or map other names, as in --column word=Answer",
    };
    let tables = Table::read(path, options.encoding, &rule, found);
    if tables.len() > 1 {
        let names: Vec<_> = tables
            .iter()
            .filter_map(|table| table.sheet.as_deref())
            .collect();
        let message = format!("several sheets hold levels: {}", names.join(", "));
        found.push(Diagnostic::new(BAD_TABLE, message).with_help("save each as a file of its own"));
        return None;
    }
    let table = tables.first()?;
    let header = Header::read(table, options, found)?;
    let (mut pieces, problems) =
        table.fold_rows(Piece::default, |piece, row| piece.add(&header, row));
    found.extend(problems);
    pieces
        .iter_mut()
        .for_each(|piece| found.extend(piece.problems.drain(..)));
    Some((header, pieces))
}

/// Every run with its piece, sorted so that each id's runs are together, in order of appearance.
fn group_by_id(pieces: &[Piece]) -> Vec<(usize, &Piece, &Run)> {
    let mut numbers = HashMap::default();
    let mut runs = Vec::new();
    for piece in pieces {
        for run in &piece.runs {
            let next = numbers.len();
            runs.push((*numbers.entry(run.id.as_str()).or_insert(next), piece, run));
        }
    }
    runs.sort_by_key(|&(number, ..)| number);
    runs
}

fn assemble(
    assembler: &Assembler<'_>,
    pieces: &[Piece],
    blocklist: &Blocklist,
    found: &mut Diagnostics,
) -> LevelSet {
    let runs = group_by_id(pieces);
    let groups: Vec<_> = runs.chunk_by(|a, b| a.0 == b.0).collect();
    let tasks: Vec<_> = (groups.par_chunks(LEVELS_PER_TASK))
        .map(|groups| {
            let (mut problems, mut levels) = (found.fork(), Vec::with_capacity(groups.len()));
            let (mut checker, mut lines) = (LevelChecker::new(blocklist), Vec::new());
            for group in groups {
                let runs = group.iter().map(|&(_, piece, run)| (piece, run));
                if let Some(level) = assembler.level(runs, &mut lines, &mut problems) {
                    checker.check(&level, &lines, &mut problems);
                    levels.push((level, group[0].2.line));
                }
            }
            (levels, problems)
        })
        .collect();
    let (mut levels, mut lines) = (Vec::with_capacity(groups.len()), Vec::new());
    let mut problems = found.fork();
    for (task_levels, task_problems) in tasks {
        problems.merge(task_problems);
        for (level, line) in task_levels {
            levels.push(level);
            lines.push(line);
        }
    }
    if let Some(hint) = checks::origin_hint(&levels, assembler.origin, &problems) {
        problems.advise(&[checks::OUT_OF_BOUNDS, checks::CROSSING_CONFLICT], hint);
    }
    SetChecker {
        levels: &levels,
        lines: &lines,
    }
    .check(&mut problems);
    found.merge(problems);
    LevelSet {
        language: assembler.language.clone(),
        schema: assembler
            .header
            .schema(pieces.iter().any(|piece| piece.has_roles)),
        levels,
    }
}
