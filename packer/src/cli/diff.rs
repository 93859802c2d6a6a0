use super::{Context, Stop, examples};
use crate::diff::{self, Limits};
use std::{
    io::{self, Write},
    path::PathBuf,
};

/// Compare two builds, and fail if the new one would break saved progress
#[derive(clap::Args)]
#[command(after_help = examples(&[
    "diff shipped/ build/",
    "diff shipped/en.lpak build/en.lpak --allow moved-level --all",
]))]
pub struct Diff {
    /// The pack that players have, or a folder of them
    old: PathBuf,
    /// The pack that is to replace it, or a folder of them
    new: PathBuf,
    /// List every change, not only the first few
    #[arg(long)]
    all: bool,
    /// Print every change as a JSON array, with an object for each pack
    #[arg(long)]
    json: bool,
}

impl Diff {
    pub(super) fn run(self, context: &mut Context) -> Result<(), Stop> {
        let packs = diff::compare(&self.old, &self.new, &mut context.diagnostics);
        if self.json {
            serde_json::to_writer(&mut context.out, &packs).map_err(io::Error::from)?;
            writeln!(context.out)?;
        } else {
            let limits = if self.all {
                Limits::NONE
            } else {
                Limits::SHORT
            };
            diff::write(&packs, limits, &mut context.out)?;
        }
        Ok(())
    }
}
