//! The flags that say how to read level files.

use super::flags::EncodingFlag;
use crate::{
    language::Language,
    levels::{Codec, Column, Options, Origin, ReadOptions},
};
use clap::{
    ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(next_help_heading = "Level files")]
pub struct LevelFlags {
    /// The language that the files are in, in place of the tag in their names
    #[arg(long, value_name = "TAG")]
    language: Option<Language>,
    #[command(flatten)]
    encoding: EncodingFlag,
    /// The corner where x and y are 0 [default: top-left]
    #[arg(long, value_name = "CORNER")]
    origin: Option<Origin>,
    /// Read a column under another header name, as in word=Answer
    #[arg(long, value_name = "COLUMN=NAME", value_parser = renamed_column)]
    column: Vec<(Column, String)>,
    /// Keep this column for each word
    #[arg(long, value_name = "NAME")]
    word_column: Vec<String>,
    /// Leave this column out
    #[arg(long, value_name = "NAME")]
    ignore_column: Vec<String>,
    /// Words that no level may hold: a file such as de.txt, or a folder of them
    #[arg(long, value_name = "PATH")]
    blocklist: Vec<PathBuf>,
}

impl LevelFlags {
    pub fn into_options(self, codec: Codec) -> Options {
        Options {
            read: ReadOptions {
                encoding: self.encoding.encoding,
                origin: self.origin,
                renamed_columns: self.column,
                word_columns: self.word_column,
                ignored_columns: self.ignore_column,
            },
            language: self.language,
            blocklists: self.blocklist,
            codec,
            progress: Some(progress_bar()),
        }
    }
}

pub fn codec_parser() -> impl TypedValueParser<Value = Codec> {
    PossibleValuesParser::new(Codec::ALL.map(Codec::name))
        .map(|name| Codec::named(&name).unwrap_or_default())
}

/// It draws only on a terminal, and clears itself when it is dropped.
fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {decimal_bytes} of {decimal_total_bytes}");
    let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    bar.with_style(style.expect("the template is valid"))
}

fn renamed_column(argument: &str) -> Result<(Column, String), String> {
    let columns: Vec<_> = Column::value_variants()
        .iter()
        .map(|column| column.name())
        .collect();
    let usage = || {
        format!(
            "write COLUMN=NAME, where COLUMN is one of {}",
            columns.join(", ")
        )
    };
    let (column, name) = argument.split_once('=').ok_or_else(usage)?;
    Ok((
        Column::from_str(column.trim(), true).map_err(|_| usage())?,
        name.into(),
    ))
}
