use super::{
    Context, Stop, examples,
    flags::{BuildFlags, ForceFlag},
    pack::dropped_words,
};
use crate::{
    diagnostics::wording::counted,
    project::{given_files, is_project},
    tools::report::{check_with_report, report_failure},
};
use std::{io::Write, path::PathBuf};

/// Run every check of a build, without building
#[derive(clap::Args)]
#[command(after_help = examples(&["check", "check levels/ strings/ui.csv --deny touching-words"]))]
pub struct Check {
    /// A project; or level files and string files, or folders of them
    #[arg(default_value = ".", value_name = "PROJECT|INPUT")]
    inputs: Vec<PathBuf>,
    /// Write an HTML page of sizes, coverage, problems and levels
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    #[command(flatten)]
    force: ForceFlag,
    #[command(flatten)]
    flags: BuildFlags,
}

impl Check {
    pub(super) fn run(self, context: &mut Context) -> Result<(), Stop> {
        let found = &mut context.diagnostics;
        let report = self.report.as_deref();
        let (mut project, is_whole) = match self.inputs.as_slice() {
            [path] if is_project(path) => match self.flags.load(path) {
                Ok(project) => (project, true),
                Err(problem) if report.is_none() => return Err(problem.into()),
                Err(problem) => {
                    report_failure(problem, path, report, self.force.force, found);
                    return Err(Stop::Reported);
                }
            },
            paths => (self.flags.sort(paths, found), false),
        };
        project.force = self.force.force;
        let check = |found: &mut _| match is_whole {
            true => project.compile_in_part(found),
            false => given_files::check(&project, found),
        };
        let build = match report {
            Some(path) => check_with_report(&project, path, found, check).ok_or(Stop::Reported)?,
            None => check(found),
        };
        if found.has_errors() {
            return Ok(());
        }
        if !build.packs.is_empty() {
            let levels = counted(build.packs.iter().map(|pack| pack.levels).sum(), "level");
            let files = counted(build.packs.len(), "file");
            write!(context.out, "{}", dropped_words(&build.packs))?;
            writeln!(context.out, "ok: {levels} in {files}")?;
        }
        if !build.catalogs.is_empty() {
            let sources = build.catalogs.iter().filter(|catalog| catalog.is_source);
            let count = sources.map(|catalog| catalog.coverage.total()).sum();
            let (strings, catalogs) =
                (counted(count, "string"), counted(build.catalogs.len(), "catalog"));
            writeln!(context.out, "ok: {strings} in {catalogs}")?;
        }
        Ok(())
    }
}
