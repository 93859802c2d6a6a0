use super::{Context, Stop, examples, flags::BuildFlags};
use crate::{
    project::{self, Project},
    terminal::counted,
};
use std::{io::Write, path::PathBuf};

/// Run every check of a build, and write nothing
#[derive(clap::Args)]
#[command(after_help = examples(&["check", "check levels/ strings/ui.csv --deny touching-words"]))]
pub struct Check {
    /// A project; or level files and string files, or folders of them
    #[arg(default_value = ".", value_name = "PROJECT|INPUT")]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    flags: BuildFlags,
}

impl Check {
    pub(super) fn run(self, context: &mut Context) -> Result<(), Stop> {
        let (levels, strings) = self.flags.into_options();
        let build = match self.inputs.as_slice() {
            [path] if project::is_project(path) => {
                let mut project = Project::load(path)?;
                project.overrule(&levels, strings);
                project.check(&mut context.diagnostics)
            }
            paths => Some(project::loose::check(
                paths,
                &levels,
                &strings,
                &mut context.diagnostics,
            )),
        };
        drop(levels);
        let Some(build) = build.filter(|_| !context.diagnostics.has_errors()) else {
            return Ok(());
        };
        if !build.packs.is_empty() {
            let levels = counted(build.packs.iter().map(|pack| pack.levels).sum(), "level");
            writeln!(
                context.out,
                "ok: {levels} in {}",
                counted(build.packs.len(), "file")
            )?;
        }
        if !build.catalogs.is_empty() {
            let sources = build.catalogs.iter().filter(|catalog| catalog.is_source);
            let strings = counted(
                sources.map(|catalog| catalog.coverage.total()).sum(),
                "string",
            );
            writeln!(
                context.out,
                "ok: {strings} in {}",
                counted(build.catalogs.len(), "catalog")
            )?;
        }
        Ok(())
    }
}
