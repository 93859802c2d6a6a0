//! The only code that writes files, and the one rule for replacing them.
//!
//! A file is replaced only if it is still exactly what Levelpack wrote, or the user forces it. Force
//! or not, no output may be an input, or share its path with another.

mod destination;
mod path;
mod proof;
mod staging;

pub(crate) use destination::{Destination, Edit, lock};
pub(crate) use path::{check_name, folder, folder_of, real, stays_inside};
pub(crate) use proof::{Comment, Proof, is_archive, plain_text, seal};

use crate::{
    diagnostics::{Diagnostic, Diagnostics, checks::OUTPUT_NAME},
    files::inputs::InputPaths,
};
use foldhash::HashSet;
use proof::{RECORD_NAME, Record};
use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// No output is larger, so a larger file is not even read.
const MAX_BYTES: u64 = 4 << 30;

pub(crate) struct Output<'a> {
    pub path: PathBuf,
    pub bytes: &'a [u8],
    /// How the file that is there now shows that it may be replaced.
    pub proof: Proof<'a>,
}

impl<'a> Output<'a> {
    pub fn new(path: impl Into<PathBuf>, bytes: &'a [u8], proof: Proof<'a>) -> Self {
        let path = path.into();
        Self { path, bytes, proof }
    }
}

/// Writes one command's outputs.
pub(crate) struct Writer<'a> {
    /// The folder that holds most of them. Another run that writes there waits.
    folder: &'a Path,
    inputs: InputPaths,
    /// Whether to replace files that Levelpack did not write, or that have been changed.
    force: bool,
}

impl<'a> Writer<'a> {
    pub fn new(folder: &'a Path, inputs: InputPaths, force: bool) -> Self {
        Self { folder, inputs, force }
    }

    /// Writes all outputs or none. Each is renamed into place, so a game that has an old file
    /// mapped keeps its bytes.
    pub fn write(&self, outputs: &[Output<'_>], diagnostics: &mut Diagnostics) -> Option<()> {
        let destination = diagnostics.take(self.lock(outputs))?;
        let mut files = self.changes(outputs, diagnostics)?;
        let record = self.updated_record(outputs);
        files.extend(record.as_ref().map(|(path, bytes)| (&**path, &**bytes)));
        diagnostics.take(destination.write(&files))
    }

    pub fn lock(&self, outputs: &[Output<'_>]) -> Result<Destination, Diagnostic> {
        Destination::lock(self.folder, outputs.iter().map(|output| &*output.path))
    }

    /// The outputs that differ from the files in their places, or `None` if any is refused. Leaving
    /// the others alone spares an engine from importing them again.
    pub fn changes<'o>(
        &self,
        outputs: &'o [Output<'_>],
        diagnostics: &mut Diagnostics,
    ) -> Option<Vec<(&'o Path, &'o [u8])>> {
        let (record, is_input) = (Record::read(self.folder), self.inputs.matcher());
        let (mut changes, mut places, mut is_refused) = (Vec::new(), HashSet::default(), false);
        for output in outputs {
            let real = real(&output.path);
            // Windows and macOS take names that differ in case for one.
            let verdict = if !places.insert(real.to_string_lossy().to_lowercase()) {
                Err(refusal("two outputs have this path", "give each its own"))
            } else if is_input(&real) {
                let fault = "this path is among the inputs, so no output may have it";
                Err(refusal(fault, "write to another place"))
            } else {
                self.is_change(output, &record)
            };
            match diagnostics.take(verdict.map_err(|problem| problem.in_file(&output.path))) {
                Some(true) => changes.push((&*output.path, output.bytes)),
                Some(false) => {}
                None => is_refused = true,
            }
        }
        (!is_refused).then_some(changes)
    }

    fn is_change(&self, output: &Output<'_>, record: &Record) -> Result<bool, Diagnostic> {
        let old = match existing_bytes(&output.path) {
            Ok(Some(old)) => old,
            Err(error) if !self.force => {
                return Err(Diagnostic::io("replace", &output.path, &error));
            }
            _ => return Ok(true),
        };
        let is_same_text = |old| Some(old) == plain_text(output.bytes);
        if old == output.bytes || plain_text(&old).is_some_and(is_same_text) {
            return Ok(false);
        }
        // A crash can leave a file full of zeros.
        let is_blank = old.iter().all(|b| *b == 0 || b.is_ascii_whitespace());
        let recorded = record.get(self.name_of(output));
        if self.force || is_blank || output.proof.holds(&output.path, &old, recorded) {
            return Ok(true);
        }
        let fault = match output.proof {
            Proof::None => "this file exists, and holds something else",
            _ => "Levelpack did not write this file, or it has been changed since",
        };
        let help = "move it away, write to another place, or replace it with --force";
        Err(refusal(fault, help))
    }

    fn name_of<'o>(&self, output: &'o Output<'_>) -> &'o Path {
        let below_folder = output.path.strip_prefix(self.folder);
        below_folder.unwrap_or(&output.path)
    }

    /// The record's path and bytes, if any output needs one.
    fn updated_record(&self, outputs: &[Output<'_>]) -> Option<(PathBuf, Vec<u8>)> {
        let mut record = None;
        for output in outputs {
            if let Proof::Record(_) = output.proof {
                let record = record.get_or_insert_with(|| Record::read(self.folder));
                record.set(self.name_of(output), output.bytes);
            }
        }
        Some((self.folder.join(RECORD_NAME), record?.to_bytes()))
    }
}

fn refusal(fault: &str, help: &str) -> Diagnostic {
    Diagnostic::new(OUTPUT_NAME, fault).with_help(help)
}

/// The bytes of the file at `path`. Anything else in its place is left for the write to report.
pub(crate) fn existing_bytes(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::metadata(path) {
        Ok(file) if file.len() > MAX_BYTES => Err(io::ErrorKind::FileTooLarge.into()),
        Ok(file) if file.is_file() => fs::read(path).map(Some),
        _ => Ok(None),
    }
}
