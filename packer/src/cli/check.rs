use super::{Context, Stop, level_flags::LevelFlags};
use levelpack::{
    levels::{self, Codec},
    terminal::counted,
};
use std::{io::Write, path::PathBuf};

/// Run every check, and write nothing
#[derive(clap::Args)]
#[command(after_help = "Example:\n  levelpack check levels/ --deny touching-words")]
pub struct Check {
    /// Level files, or folders of them
    #[arg(default_value = ".", value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    flags: LevelFlags,
}

impl Check {
    pub fn run(self, context: &mut Context) -> Result<(), Stop> {
        let packs = levels::compile(
            &self.inputs,
            &self.flags.into_options(Codec::default()),
            &mut context.diagnostics,
        );
        if !context.diagnostics.has_errors() {
            let levels = counted(packs.iter().map(|pack| pack.level_count).sum(), "level");
            writeln!(
                context.out,
                "ok: {levels} in {}",
                counted(packs.len(), "file")
            )?;
        }
        Ok(())
    }
}
