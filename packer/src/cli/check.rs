use super::{Context, Stop, level_flags::LevelFlags, string_flags::StringFlags};
use levelpack::{
    language::Language,
    levels::Codec,
    project::{self, Project},
    strings,
    terminal::counted,
};
use std::{io::Write, path::PathBuf};

/// Run every check of a build, and write nothing
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  levelpack check\n  levelpack check levels/ ui.csv --deny touching-words"
)]
pub struct Check {
    /// A project; or level files and string files, or folders of them
    #[arg(default_value = ".", value_name = "PROJECT|INPUT")]
    inputs: Vec<PathBuf>,
    /// The language that strings are translated from [default: an XLIFF file's, or en]
    #[arg(long, value_name = "TAG")]
    source: Option<Language>,
    #[command(flatten)]
    flags: LevelFlags,
    #[command(flatten)]
    string_flags: StringFlags,
}

impl Check {
    pub fn run(self, context: &mut Context) -> Result<(), Stop> {
        let levels = self.flags.into_options(Codec::default());
        let strings = strings::Options {
            source: self.source,
            encoding: levels.read.encoding,
            ..self.string_flags.into_options()
        };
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
