//! Builds or checks a project, and writes its report.

use super::{PROOF, Report};
use crate::{
    diagnostics::{Diagnostic, Diagnostics, checks::OUTPUT_NAME},
    files::{inputs::has_extension, output},
    project::{Build, BuiltFile, Project},
};
use std::path::Path;

/// Builds `project`, with a report at `path`. After an error it writes only the report.
pub fn build_with_report(project: &Project, path: &Path, found: &mut Diagnostics) -> Option<Build> {
    prepare(project, path, found)?;
    let mut build = project.update(found);
    let report = Report::of(project, &build, found);
    if found.has_errors() {
        write_alone(&report, project, path, found);
        return None;
    }
    build.files.push(page(&report, path, found));
    let installed = project.install(build, found).ok();
    if installed.is_none() {
        // If the report itself was refused, that has been said.
        project
            .writer(&output::folder_of(path))
            .write(&[page(&report, path, found).as_output()], &mut found.fork());
    }
    installed
}

/// Runs `check`, which makes a build in memory, and writes a report of it at `path`.
pub fn check_with_report(
    project: &Project,
    path: &Path,
    found: &mut Diagnostics,
    check: impl FnOnce(&mut Diagnostics) -> Build,
) -> Option<Build> {
    prepare(project, path, found)?;
    let build = check(found);
    write_alone(&Report::of(project, &build, found), project, path, found);
    Some(build)
}

/// Reports why a project cannot be loaded, so that no page of an earlier build stays in place.
pub fn report_failure(
    problem: Diagnostic,
    project: &Path,
    path: Option<&Path>,
    force: bool,
    found: &mut Diagnostics,
) {
    found.push(problem);
    let path = path.map(Path::to_owned).or_else(|| Project::report_despite_errors(project));
    let nothing = Project { force, ..Project::default() };
    if let Some(path) = path.filter(|path| prepare(&nothing, path, found).is_some()) {
        write_alone(&Report::default(), &nothing, &path, found);
    }
}

fn prepare(project: &Project, path: &Path, found: &mut Diagnostics) -> Option<()> {
    found.adopt(&project.policy);
    found.keep_all();
    let problem = Diagnostic::new(OUTPUT_NAME, "a report's name must end in .html").in_file(path);
    found.take(has_extension(path, &["html", "htm"]).then_some(()).ok_or(problem))
}

fn page(report: &Report, path: &Path, found: &Diagnostics) -> BuiltFile {
    BuiltFile { path: path.into(), bytes: report.html(found.all()).into_bytes(), proof: PROOF }
}

fn write_alone(report: &Report, project: &Project, path: &Path, found: &mut Diagnostics) {
    let page = page(report, path, found);
    project.writer(&output::folder_of(path)).write(&[page.as_output()], found);
}
