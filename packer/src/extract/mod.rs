//! Moves the text in a game's scripts and XML files into a string table.
//!
//! [`plan`] finds the texts and gives each an id. [`Plan::write`] appends the new ones to the table,
//! then puts `ID|` in front of each where it stands. Files only ever gain bytes.

mod document;
mod ignore;
mod ledger;
mod lexer;
mod literal;
mod script;
mod xml;

use crate::{
    diagnostics::{Check, Diagnostic, Diagnostics, IO, Severity::Warning},
    inputs::{self, has_extension},
    output, strings,
    text_file::{Encoding, Lines},
};
use document::Document;
use ignore::IgnoreList;
use ledger::Ledger;
use lexer::Dialect;
use rayon::prelude::*;
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

/// A text that is marked for translation, but cannot be given an id.
pub const SKIPPED_TEXT: Check = Check::new("skipped-text", Warning);
/// A script or an XML file whose syntax cannot be followed. It is left alone.
pub const SKIPPED_FILE: Check = Check::new("skipped-file", Warning);
/// An id in a game's file that no string file has.
pub const MISSING_KEY: Check = Check::new("missing-key", Warning);
/// A key of the table that no file uses.
pub const UNUSED_KEY: Check = Check::new("unused-key", Warning);
/// An `ID|original text` whose text is not the table's.
pub const CHANGED_TEXT: Check = Check::new("changed-text", Warning);

pub(crate) const CHECKS: &[Check] = &[
    SKIPPED_TEXT,
    SKIPPED_FILE,
    MISSING_KEY,
    UNUSED_KEY,
    CHANGED_TEXT,
];

/// The extensions of the files that are searched: C#, Java, JavaScript, TypeScript, GDScript and XML.
pub const EXTENSIONS: &[&str] = &["cs", "java", "js", "mjs", "ts", "gd", "xml", "xaml", "uxml"];
/// Folders of other people's code, or of a compiler's.
const FOREIGN_FOLDERS: &[&str] = &["node_modules", "PackageCache", "obj"];
const USUAL_CALL: &str = "Loc";

/// What to extract, and where to.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The game's files and folders.
    pub paths: Vec<PathBuf>,
    /// The string table. By default `<source>.tab` among the strings.
    pub table: Option<PathBuf>,
    /// The functions whose first argument is text. By default `Loc`.
    pub calls: Vec<String>,
    /// Whether to take the literals outside those calls too.
    pub all: bool,
    /// Literals to pass over outside those calls: a text with `*` for anything, or `Name()` for a call's.
    pub ignore: Vec<String>,
    /// Files with one such pattern on each line.
    pub ignore_lists: Vec<PathBuf>,
    /// The encoding of game files without a byte order mark. By default UTF-8.
    pub encoding: Option<&'static Encoding>,
}

/// A text in a game's file that has no id yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The file.
    pub file: PathBuf,
    /// The line, from 1.
    pub line: usize,
    /// The text as the game reads it.
    pub text: String,
    /// The id that it gets, or `None` if it is left, being outside the calls.
    pub id: Option<String>,
}

/// What an extraction would do.
pub struct Plan {
    /// The texts without an id, in the order of their files.
    pub findings: Vec<Finding>,
    /// The string table.
    pub table: PathBuf,
    /// How many rows it gains.
    pub new_rows: usize,
    /// Each changed file and its new bytes, the table first.
    changes: Vec<(Document, Vec<u8>)>,
}

/// A literal or an element, as a scanner gives it.
struct Candidate {
    /// Where its id goes, in the decoded file.
    offset: usize,
    text: String,
    /// Whether a call or an attribute marks it for translation.
    is_marked: bool,
    /// The innermost call around it.
    call: String,
    /// Why no id can be put in.
    obstacle: Option<&'static str>,
}

/// A scanner's fault, and its offset.
type Fault = (String, usize);

/// Reads the game's files and its `strings`, whose keys count as known. After an error it gives `None`.
pub fn plan(
    options: &Options,
    strings: &[PathBuf],
    string_options: &strings::Options,
    diagnostics: &mut Diagnostics,
) -> Option<Plan> {
    let ignored = diagnostics.take(IgnoreList::read(options))?;
    let mut ledger = Ledger::read(
        options.table.as_deref(),
        strings,
        string_options,
        diagnostics,
    )?;
    let files = find_files(&options.paths, diagnostics);
    let scanned: Vec<_> = files.par_iter().map(|path| scan(path, options)).collect();
    let is_complete = scanned.iter().all(Result::is_ok);
    let scanned: Vec<_> = (scanned.into_iter())
        .filter_map(|file| diagnostics.take(file))
        .collect();
    let all = scanned.iter().flat_map(|(_, candidates)| candidates);
    all.for_each(|candidate| ledger.reserve(&candidate.text));
    let (mut findings, mut changes) = (Vec::new(), Vec::new());
    for (document, mut candidates) in scanned {
        candidates
            .retain(|own| own.is_marked || ledger.is_known(&own.text) || !ignored.covers(own));
        let mut tagger = Tagger {
            options,
            ledger: &mut ledger,
            findings: &mut findings,
            diagnostics,
        };
        let insertions = tagger.tag(&document, candidates);
        if !insertions.is_empty() {
            changes.extend(
                diagnostics
                    .take(document.with(&insertions))
                    .map(|bytes| (document, bytes)),
            );
        }
    }
    if is_complete {
        ledger.report_unused(diagnostics);
    }
    let (table, new_rows) = (ledger.path().to_owned(), ledger.new_rows());
    if new_rows > 0 {
        changes.insert(0, diagnostics.take(ledger.into_change())?);
    }
    (!diagnostics.has_errors()).then_some(Plan {
        findings,
        table,
        new_rows,
        changes,
    })
}

impl Plan {
    /// Changes the files. The table is in place before any id is, so a run that is cut short loses
    /// nothing, and the next one finishes it.
    pub fn write(&self) -> Result<(), Diagnostic> {
        let place =
            |(document, bytes): &'_ (Document, Vec<u8>)| Ok((document.target()?, bytes.clone()));
        let files: Vec<_> = self
            .changes
            .iter()
            .map(place)
            .collect::<Result<_, Diagnostic>>()?;
        let files = files
            .iter()
            .map(|(path, bytes)| (path.clone(), bytes.as_slice()));
        output::edit_all(&files.collect::<Vec<_>>())
    }
}

/// Each file once, however many paths or links lead to it.
fn find_files(paths: &[PathBuf], diagnostics: &mut Diagnostics) -> Vec<PathBuf> {
    let (mut seen, mut found) = (
        BTreeSet::new(),
        inputs::find(paths, EXTENSIONS, diagnostics),
    );
    found.retain(|input| {
        let is_foreign = |folder| FOREIGN_FOLDERS.iter().any(|name| *name == folder);
        !input.subfolder.iter().any(is_foreign) && seen.insert(input.path.canonicalize().ok())
    });
    found.into_iter().map(|input| input.path).collect()
}

fn scan(path: &Path, options: &Options) -> Result<(Document, Vec<Candidate>), Diagnostic> {
    if !has_extension(path, EXTENSIONS) {
        let help = format!("text is taken from .{}", EXTENSIONS.join(", ."));
        let problem = Diagnostic::new(IO, "this is no kind of file that can be searched");
        return Err(problem.in_file(path).with_help(help));
    }
    let document = Document::read(path, options.encoding)?;
    let usual = [USUAL_CALL.to_owned()];
    let calls = if options.calls.is_empty() {
        &usual[..]
    } else {
        &options.calls
    };
    let scanned = match Dialect::of(path) {
        Some(dialect) => script::scan(&document.text, dialect, calls),
        None => xml::scan(&document.text),
    };
    match scanned {
        Ok(candidates) => Ok((document, candidates)),
        Err((fault, offset)) => {
            let problem =
                Diagnostic::new(SKIPPED_FILE, format!("{fault}, so the file is left alone"));
            Err(problem
                .in_file(path)
                .at_line(Lines::of(&document.text).at(offset)))
        }
    }
}

struct Tagger<'a> {
    options: &'a Options,
    ledger: &'a mut Ledger,
    findings: &'a mut Vec<Finding>,
    diagnostics: &'a mut Diagnostics,
}

impl Tagger<'_> {
    fn obstacle(&self, Candidate { text, obstacle, .. }: &Candidate) -> Option<&'static str> {
        let trimmed = text.trim_start();
        // An XML formatter indents an element's text, id and all.
        let is_indented = trimmed != text && trimmed.contains('|') && self.ledger.is_known(trimmed);
        obstacle
            .or(text
                .contains('\0')
                .then_some("a string table cannot hold U+0000"))
            .or(is_indented
                .then_some("white space stands before this id, which hides it from `translate`"))
    }

    /// What to insert where.
    fn tag(&mut self, document: &Document, candidates: Vec<Candidate>) -> Vec<(usize, String)> {
        let (lines, mut insertions) = (Lines::of(&document.text), Vec::new());
        for candidate in candidates {
            let (file, line) = (&document.path, lines.at(candidate.offset));
            let is_wanted = candidate.is_marked || self.options.all;
            let obstacle = self.obstacle(&candidate);
            let place = |problem: Diagnostic| problem.in_file(file).at_line(line);
            if let Some(obstacle) = obstacle.filter(|_| is_wanted) {
                self.ledger.count_use(candidate.text.trim_start());
                self.diagnostics
                    .push(place(Diagnostic::new(SKIPPED_TEXT, obstacle)));
            } else if self.ledger.is_tagged(&candidate.text) {
                let problem = self.ledger.note_use(&candidate.text, is_wanted);
                self.diagnostics.extend(problem.map(place));
            } else if candidate.is_marked && self.ledger.is_missing_key(&candidate.text) {
                let problem = Diagnostic::new(MISSING_KEY, "no string file has this key")
                    .with_help(
                        "add its string; if it is text, type an id of your own and `|` before it",
                    );
                self.diagnostics
                    .push(place(problem.for_key(&candidate.text)));
            } else if !candidate.text.trim().is_empty() {
                let id = is_wanted.then(|| self.ledger.id_for(&candidate.text));
                insertions.extend(id.iter().map(|id| (candidate.offset, format!("{id}|"))));
                let (file, text) = (file.clone(), candidate.text);
                self.findings.push(Finding {
                    file,
                    line,
                    text,
                    id,
                });
            }
        }
        insertions
    }
}
