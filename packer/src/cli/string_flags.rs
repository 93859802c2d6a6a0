//! The flags that say how to read and check strings.

use crate::{
    fonts::{self, FontOptions},
    language::Language,
    strings::{Options, Pseudo},
    text_file::Encoding,
};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(next_help_heading = "Strings")]
pub struct SourceFlags {
    /// The language that the others are translated from [default: an XLIFF file's, or en]
    #[arg(long, value_name = "TAG")]
    source: Option<Language>,
    /// Add the pseudo-locales en-xa (longer, in brackets) and ar-xb (right to left)
    #[arg(long, value_name = "FORM", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "accented")]
    pseudo: Option<Pseudo>,
    /// The recordings of the lines that have a speaker, such as DIR/de/KEY.wav
    #[arg(long, value_name = "DIR")]
    voice: Option<PathBuf>,
}

impl SourceFlags {
    pub fn into_options(self, encoding: Option<&'static Encoding>) -> Options {
        Options {
            source: self.source,
            encoding,
            pseudo: self.pseudo,
            voice: self.voice,
            ..Options::default()
        }
    }
}

#[derive(clap::Args)]
pub struct StringFlags {
    #[command(flatten)]
    source: SourceFlags,
    /// Check against this TTF, OTF or BMFont file; further ones are its fallbacks
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
    /// That font's size in pixels, for strings without a font_size
    #[arg(long, value_name = "PX", requires = "font", value_parser = fonts::parse_size)]
    font_size: Option<f32>,
    /// Let a translation that overflows or lacks a glyph fall back, and its scene with it
    #[arg(long)]
    fall_back: bool,
}

impl StringFlags {
    pub fn into_options(self, encoding: Option<&'static Encoding>) -> Options {
        let font = (!self.font.is_empty()).then(|| FontOptions {
            paths: self.font,
            size: self.font_size,
            ..FontOptions::default()
        });
        Options {
            fonts: font.into_iter().collect(),
            fall_back: self.fall_back,
            ..self.source.into_options(encoding)
        }
    }
}
