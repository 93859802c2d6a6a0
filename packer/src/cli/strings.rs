use super::{
    Context, Stop, examples,
    flags::{EncodingFlag, ForceFlag},
    string_flags::StringFlags,
};
use crate::{
    diagnostics::{Diagnostic, checks::OUTPUT_NAME, wording::grouped},
    files::{
        inputs::InputPaths,
        output::{Output, Proof, Writer},
    },
    strings::{
        CatalogSummary, CodeLanguage, JavaClass, StringOptions, assets::Assets, compile_strings,
        constants,
    },
    tools::Columns,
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
    /// Write a Java constant for each key to this file, which names the class
    #[arg(long, value_name = "FILE", requires = "java_package")]
    java: Option<PathBuf>,
    /// The package of that Java class, such as com.example.game
    #[arg(long, value_name = "NAME", requires = "java")]
    java_package: Option<String>,
    /// Leave this file or folder out
    #[arg(long, visible_alias = "ignore-files", value_name = "PATH")]
    ignore_file: Vec<PathBuf>,
    #[command(flatten)]
    force: ForceFlag,
    #[command(flatten)]
    encoding: EncodingFlag,
    #[command(flatten)]
    flags: StringFlags,
}

impl Strings {
    pub(super) fn run(self, context: &mut Context) -> Result<(), Stop> {
        let mut code_files = Vec::new();
        code_files.extend(self.rust.map(|path| (path, CodeLanguage::Rust)));
        code_files.extend(self.csharp.map(|path| (path, CodeLanguage::CSharp)));
        if let Some((path, package)) = self.java.zip(self.java_package) {
            let class = JavaClass::new(&path, &package)
                .map_err(|message| Diagnostic::new(OUTPUT_NAME, message).in_file(&path))?;
            code_files.push((path, CodeLanguage::Java(class)));
        }
        let mut options = StringOptions::default();
        self.flags.apply(self.encoding.encoding, &mut options);
        options.ignore_files.extend_from_slice(&self.ignore_file);
        let inputs: Vec<_> = self.inputs.iter().map(Into::into).collect();
        let compiled = compile_strings(&inputs, &options, &mut context.diagnostics)?;
        let catalogs = &compiled.catalogs;
        let code: Vec<_> = code_files
            .iter()
            .map(|(path, language)| (path, compiled.key_constants(language)))
            .collect();
        let code =
            code.iter().map(|(path, code)| Output::new(path, code.as_bytes(), constants::PROOF));
        let files = catalogs.iter().map(|catalog| {
            let path = self.output.join(&catalog.summary.name);
            Output::new(path, &catalog.bytes, Proof::Archive)
        });
        let writer = Writer::new(
            &self.output,
            options.add_input_paths(&inputs, InputPaths::default()),
            self.force.force,
        );
        let summaries = catalogs.iter().map(|catalog| &catalog.summary);
        let assets = context
            .diagnostics
            .attempt(|found| Some(Assets::of_catalogs(&options, summaries, found)))?;
        let assets = assets.files.iter().map(|(name, bytes)| {
            Output::new(self.output.join(name), bytes, Proof::Record(&|_, _| false))
        });
        let outputs: Vec<_> = files.chain(code).chain(assets).collect();
        writer.write(&outputs, &mut context.diagnostics).ok_or(Stop::Reported)?;
        let table = coverage_table(catalogs.iter().map(|catalog| &catalog.summary));
        Ok(write!(context.out, "{table}")?)
    }
}

/// A row for each catalog, with its coverage and size.
pub fn coverage_table<'a>(catalogs: impl IntoIterator<Item = &'a CatalogSummary>) -> Columns {
    let mut table = Columns::new(2);
    table.row("catalog,language,strings,own,inherited,missing,coverage,bytes".split(','));
    for catalog in catalogs {
        let coverage = catalog.coverage;
        table.row([
            catalog.name.clone(),
            catalog.language.to_string(),
            grouped(coverage.total()),
            grouped(coverage.own),
            grouped(coverage.inherited),
            grouped(coverage.missing),
            format!("{}%", coverage.percent()),
            grouped(catalog.size),
        ]);
    }
    table
}
