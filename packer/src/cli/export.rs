use super::{
    Context, Stop, examples,
    flags::{ForceFlag, one_of},
    string_flags::SourceFlags,
};
use crate::{
    diagnostics::{Diagnostic, checks::ENCODING, wording::grouped},
    files::{language::Language, text_file::encoding_named},
    levels::LevelOptions,
    project::{self, Project, given_files},
    tools::{
        Columns,
        export::{self, CodePage, Format, Options},
    },
};
use std::{io::Write, path::PathBuf};

/// Write files for translators, actors and font tools
#[derive(clap::Args)]
#[command(after_help = examples(&[
    "export -o outbox --language it,pl",
    "export -o atlas --format charset",
    "export -o tables --format table --encoding windows-1252 --language en",
]))]
pub struct Export {
    /// A project; or string files and level files, or folders of them
    #[arg(default_value = ".", value_name = "PROJECT|INPUT")]
    inputs: Vec<PathBuf>,
    /// The folder for the files
    #[arg(short, long, value_name = "DIR", default_value = "export")]
    output: PathBuf,
    /// What to write
    #[arg(long, default_value = "xlsx")]
    #[arg(value_parser = one_of(&[
        ("xlsx", Format::Xlsx, "What each language lacks, as a workbook"),
        ("csv", Format::Csv, "The same as CSV"),
        ("po", Format::Po, "The same for gettext's tools"),
        ("xliff", Format::Xliff, "The same as XLIFF 1.2"),
        ("xlf", Format::Xliff, ""),
        ("script", Format::Script, "A workbook of lines for each speaker"),
        ("srt", Format::Srt, "The subtitles in each language"),
        ("charset", Format::Charset, "Each language's characters, for a font atlas"),
        ("table", Format::Table, "ID<TAB>text in each language, for a bitmap font"),
        ("keys", Format::Keys, "Every key with its source text, as JSON"),
    ]))]
    format: Format,
    /// Only these languages, which may be new [default: all]
    #[arg(long, value_name = "TAG", value_delimiter = ',')]
    language: Vec<Language>,
    /// Give translators what is translated already too, for a review
    #[arg(long)]
    all: bool,
    /// Add the joined forms of Arabic letters to a character set
    #[arg(long)]
    joined_forms: bool,
    #[command(flatten)]
    force: ForceFlag,
    /// The code page of `--format table`, such as cp437; with any other format, the encoding of
    /// input files without a byte order mark [default: utf-8]
    #[arg(long, value_name = "NAME", value_parser = known_encoding)]
    encoding: Option<String>,
    #[command(flatten)]
    flags: SourceFlags,
}

impl Export {
    pub(super) fn run(self, context: &mut Context) -> Result<(), Stop> {
        let unfit = |fault| Diagnostic::new(ENCODING, fault);
        let (mut encoding, mut code_page) = (None, None);
        match self.encoding.as_deref() {
            None => {}
            Some(name) if self.format != Format::Table => {
                encoding = Some(encoding_named(name).map_err(unfit)?);
            }
            Some(name) if encoding_named(name) == Ok(encoding_rs::UTF_8) => {}
            Some(name) => code_page = Some(name.parse().map_err(unfit)?),
        }
        let mut project = match self.inputs.as_slice() {
            [path] if project::is_project(path) => Project::load(path)?,
            paths => {
                let levels = LevelOptions { encoding, ..LevelOptions::default() };
                given_files::sort(paths, &levels, Default::default(), &mut context.diagnostics)
            }
        };
        self.flags.apply(encoding, &mut project.string_options);
        let options = Options {
            format: self.format,
            languages: self.language,
            all: self.all,
            code_page,
            joined_forms: self.joined_forms,
            force: self.force.force,
        };
        let files = export::export(&project, &options, &self.output, &mut context.diagnostics);
        let unit = match self.format {
            Format::Xlsx | Format::Csv | Format::Po | Format::Xliff | Format::Table => "texts",
            Format::Script => "lines",
            Format::Srt => "cues",
            Format::Keys => "keys",
            Format::Charset => "characters",
        };
        let mut table = Columns::new(1);
        table.row(["file", unit]);
        for file in &files {
            let path = self.output.join(&file.name);
            table.row([path.display().to_string(), grouped(file.entries)]);
        }
        if !files.is_empty() {
            write!(context.out, "{table}")?;
        }
        Ok(())
    }
}

/// The name of an encoding to read, or of a code page to write.
fn known_encoding(name: &str) -> Result<String, String> {
    name.parse::<CodePage>().map(drop).or_else(|_| encoding_named(name).map(drop))?;
    Ok(name.into())
}
