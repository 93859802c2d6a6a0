//! What a pack has learned from its levels, and the sections that store it.

use super::{Alphabet, Dictionary, Settings, Weights, limits::Limits};
use crate::{
    cursor::Cursor,
    pack::format::{self, BitSink, Section},
};

/// All that a pack has learned from its levels. It only points into the file.
#[derive(Clone, Copy)]
pub struct Model<'a> {
    /// What holds for the levels.
    pub settings: Settings,
    /// How often each tile comes.
    pub alphabet: Alphabet<'a>,
    /// How likely each answer is.
    pub weights: Weights<'a>,
    /// The words that several levels share.
    pub dictionary: Dictionary<'a>,
    pub(super) limits: Limits,
}

impl<'a> Model<'a> {
    /// Writes the model's section. The arguments after `settings` are those of [`Alphabet::write`],
    /// and a value for each [`Feature`](super::Feature).
    pub fn write(
        sink: &mut dyn BitSink,
        settings: &Settings,
        class_starts: &[u64],
        running_counts: &[u64],
        weights: &[i8],
    ) {
        settings.write(sink);
        Alphabet::write(sink, class_starts, running_counts);
        weights.iter().for_each(|&weight| sink.put(weight as u64, 8));
    }

    /// Reads the two sections of a pack of this format version. Like every reader, it needs 8 more
    /// bytes after each.
    pub fn read(model: &'a [u8], dictionary: &'a [u8], version: u16) -> Option<Self> {
        let mut cursor = Cursor(model);
        let (settings, alphabet) = (Settings::read(&mut cursor)?, Alphabet::read(&mut cursor)?);
        Some(Self {
            settings,
            alphabet,
            weights: Weights::new(cursor.take(Weights::count(alphabet.class_count()) as u64)?)?,
            dictionary: Dictionary::from_bytes(dictionary)?,
            limits: Limits::of_version(version),
        })
    }

    /// The model of a whole pack. Not inlined, to keep the decoder's frame small.
    #[inline(never)]
    pub fn of_file(file: &'a [u8]) -> Option<Self> {
        Self::read(
            Section::Model.cursor(file).0,
            Section::Dictionary.cursor(file).0,
            format::version(file)?,
        )
    }
}
