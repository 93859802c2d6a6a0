use super::{
    Context, Stop, examples,
    flags::{BuildFlags, ForceFlag},
    level_flags::codec_parser,
    pack::{dropped_words, size_table},
    strings::coverage_table,
};
use crate::{
    diagnostics::wording::counted,
    levels::Codec,
    tools::report::{build_with_report, report_failure},
};
use std::{io::Write, path::PathBuf};

/// Build a whole game: its levels, its strings and a manifest of its languages
#[derive(clap::Args)]
#[command(after_help = examples(&[
    "build",
    "build my-game -o Assets/StreamingAssets/levelpack --codec dense",
    "build --pseudo --report report.html",
]))]
pub struct Build {
    /// A levelpack.toml, or a folder with one or with levels/ and strings/
    #[arg(default_value = ".")]
    project: PathBuf,
    /// The output folder [default: the project's `output`, or build/ inside it]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// How to store the levels [default: the project's, or nibble]
    #[arg(long, value_parser = codec_parser())]
    codec: Option<Codec>,
    /// Also write an HTML page of sizes, coverage, problems and levels, even if the build fails
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// The number of this release, for games that download updates [default: the project's `version`]
    #[arg(long, value_name = "N")]
    build_version: Option<u64>,
    #[command(flatten)]
    force: ForceFlag,
    #[command(flatten)]
    flags: BuildFlags,
}

impl Build {
    pub(super) fn run(self, context: &mut Context) -> Result<(), Stop> {
        let found = &mut context.diagnostics;
        let mut project = self.flags.load(&self.project).map_err(|problem| {
            report_failure(problem, &self.project, self.report.as_deref(), self.force.force, found);
            Stop::Reported
        })?;
        project.output = self.output.unwrap_or(project.output);
        project.version = self.build_version.unwrap_or(project.version);
        project.force = self.force.force;
        for list in &mut project.levels {
            list.options.codec = self.codec.unwrap_or(list.options.codec);
        }
        let build = match self.report.as_ref().or(project.report.as_ref()) {
            Some(path) => build_with_report(&project, path, found).ok_or(Stop::Reported)?,
            None => project.build(found)?,
        };
        if !build.packs.is_empty() {
            writeln!(context.out, "{}{}", size_table(&build.packs), dropped_words(&build.packs))?;
        }
        if !build.catalogs.is_empty() {
            writeln!(context.out, "{}", coverage_table(&build.catalogs))?;
        }
        let changes = match (build.written.len(), build.removed.len()) {
            (0, 0) => "up to date".into(),
            (written, 0) => format!("{} written", counted(written, "file")),
            (written, removed) => {
                format!("{} written, {removed} removed", counted(written, "file"))
            }
        };
        let languages = counted(build.languages.len(), "language");
        let folder = project.output.display();
        Ok(writeln!(context.out, "{folder}: {languages}, {changes}")?)
    }
}
