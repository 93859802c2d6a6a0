use super::{Context, Stop, examples, flags::EncodingFlag, string_flags::StringFlags};
use crate::{
    output,
    strings::{self, Setup, constants},
};
use std::{io::Write, path::PathBuf};

/// Compile string files into one .lcat for each language
#[derive(clap::Args)]
#[command(after_help = examples(&[
    "strings strings/ui.csv -o Assets/StreamingAssets/strings",
    "strings strings/ -o catalogs --csharp Assets/Scripts/Keys.cs",
]))]
pub struct Strings {
    /// String files, or folders of them
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// The folder for the catalogs
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Write a Rust constant for each key to this file
    #[arg(long, value_name = "FILE")]
    rust: Option<PathBuf>,
    /// Write a C# constant for each key to this file
    #[arg(long, value_name = "FILE")]
    csharp: Option<PathBuf>,
    #[command(flatten)]
    encoding: EncodingFlag,
    #[command(flatten)]
    flags: StringFlags,
}

impl Strings {
    pub(super) fn run(self, context: &mut Context) -> Result<(), Stop> {
        let options = self.flags.into_options(self.encoding.encoding);
        let mut sets = strings::read(&self.inputs, &options, &mut context.diagnostics);
        let setup = Setup::load(&options, &mut context.diagnostics);
        let catalogs = strings::compile_sets(&mut sets, &setup, &mut context.diagnostics);
        for path in self.rust.iter().chain(&self.csharp) {
            context.diagnostics.take(constants::check_destination(path));
        }
        if context.diagnostics.has_errors() {
            return Ok(());
        }
        let code = [
            self.rust.map(|path| (path, constants::rust(&sets))),
            self.csharp.map(|path| (path, constants::csharp(&sets))),
        ];
        let code = code
            .iter()
            .flatten()
            .map(|(path, code)| (path.clone(), code.as_bytes()));
        let files = catalogs.iter().map(|catalog| {
            (
                self.output.join(&catalog.summary.name),
                catalog.bytes.as_slice(),
            )
        });
        output::write_all(&self.output, &files.chain(code).collect::<Vec<_>>())?;
        let table = strings::coverage_table(catalogs.iter().map(|catalog| &catalog.summary));
        Ok(write!(context.out, "{table}")?)
    }
}
