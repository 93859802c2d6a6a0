//! Flags of the commands that check strings.

use levelpack::{
    fonts::{self, FontOptions},
    strings::{Options, Pseudo},
};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(next_help_heading = "Localization")]
pub struct StringFlags {
    /// Add the pseudo-locales en-xa (longer, in brackets) and ar-xb (right to left)
    #[arg(long, value_name = "FORM", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "accented")]
    pseudo: Option<Pseudo>,
    /// Check against this TTF, OTF or BMFont file; further ones are its fallbacks
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
    /// That font's size in pixels, for strings without a font_size
    #[arg(long, value_name = "PX", requires = "font", value_parser = fonts::parse_size)]
    font_size: Option<f32>,
    /// Let a translation that overflows or lacks a glyph fall back, and its scene with it
    #[arg(long)]
    fall_back: bool,
    /// Check that each line with a speaker has a recording, such as DIR/de/KEY.wav
    #[arg(long, value_name = "DIR")]
    voice: Option<PathBuf>,
}

impl StringFlags {
    pub fn into_options(self) -> Options {
        let font = (!self.font.is_empty()).then(|| FontOptions {
            paths: self.font,
            size: self.font_size,
            ..FontOptions::default()
        });
        Options {
            pseudo: self.pseudo,
            fonts: font.into_iter().collect(),
            fall_back: self.fall_back,
            voice: self.voice,
            ..Options::default()
        }
    }
}
