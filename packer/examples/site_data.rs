//! Usage: `site_data PROJECT DIR`. Compiles a project into a new folder, for the sample game's site.
//!
//! `levelpack build` would also write a cache there, and the project's own lock file, key constants
//! and report. This writes only what a game reads.

use levelpack::{Diagnostics, Project};
use std::{env, error::Error, fs, path::PathBuf, process::ExitCode};

fn main() -> ExitCode {
    let Err(error) = compile() else { return ExitCode::SUCCESS };
    eprintln!("{error}");
    ExitCode::FAILURE
}

fn compile() -> Result<(), Box<dyn Error>> {
    let paths: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [project, folder] = &paths[..] else { return Err("Usage: site_data PROJECT DIR".into()) };
    let mut project = Project::load(project)?;
    project.output = folder.clone();
    let mut warnings = Diagnostics::default();
    let build = project.compile(&mut warnings)?;
    eprint!("{warnings}");
    fs::create_dir(folder)?;
    for file in build.files.iter().filter(|file| file.path.starts_with(folder)) {
        fs::create_dir_all(file.path.parent().unwrap_or(folder))?;
        fs::write(&file.path, &file.bytes)?;
    }
    Ok(())
}
