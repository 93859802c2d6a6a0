use super::{Context, Stop, examples};
use crate::{
    diagnostics::{
        Diagnostic,
        checks::{NO_INPUT, OUTPUT_NAME, UNKNOWN_LANGUAGE},
    },
    files::{
        inputs::InputPaths,
        language::Language,
        output::{Output, Proof, Writer},
    },
    project::CONFIG_NAME,
    tools::init,
};
use std::{io::Write, path::PathBuf};

/// Find a game's level and string files, and write a levelpack.toml for them
#[derive(clap::Args)]
#[command(after_help = examples(&["init my-game --language en"]))]
pub struct Init {
    /// The game's folder
    #[arg(default_value = ".")]
    folder: PathBuf,
    /// The language of levels whose files do not name one
    #[arg(long, value_name = "TAG")]
    language: Option<Language>,
}

impl Init {
    pub(super) fn run(self, context: &mut Context) -> Result<(), Stop> {
        let (folder, path) = (&self.folder, self.folder.join(CONFIG_NAME));
        folder.read_dir().map_err(|error| Diagnostic::io("read", folder, &error))?;
        if path.symlink_metadata().is_ok() {
            let problem = Diagnostic::new(OUTPUT_NAME, "`init` never replaces a configuration");
            return Err(problem.in_file(&path).with_help("edit it, or move it away first").into());
        }
        let proposal = init::propose(folder, self.language.as_ref());
        let Some(config) = proposal.config else {
            write!(context.out, "{}", proposal.summary)?;
            let problem = match proposal.lacks_language {
                true => Diagnostic::new(UNKNOWN_LANGUAGE, "nothing tells the levels' language")
                    .with_help("run it again with --language TAG"),
                false => {
                    Diagnostic::new(NO_INPUT, "no levels or strings were found that can be read")
                        .with_help("levels may be in CSV, xlsx, JSON, YAML or pictures of grids; export those in source code or a database as JSON")
                }
            };
            return Err(problem.in_file(folder).into());
        };
        let output = Output::new(&path, config.as_bytes(), Proof::None);
        let writer = Writer::new(folder, InputPaths::default(), false);
        writer.write(&[output], &mut context.diagnostics).ok_or(Stop::Reported)?;
        write!(context.out, "{}", proposal.summary)?;
        let first = match proposal.summary.unsettled.is_empty() {
            true => "",
            false => "look into what could not be settled, and then ",
        };
        Ok(writeln!(context.out, "Wrote {}. Next, {first}run `levelpack build`.", path.display())?)
    }
}
