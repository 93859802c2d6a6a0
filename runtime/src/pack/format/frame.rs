//! The frame of the file: its header, its sections and its checksum.

use super::{BitSink, SliceSink};
use crate::{Error, cursor::Cursor};
use xxhash_rust::xxh3::xxh3_64;

/// The format version that this crate writes, and the newest that it reads.
pub const VERSION: u16 = 2;
/// The bytes before the first section.
pub const HEADER_SIZE: usize = STARTS_AT + 4 * (Section::ALL.len() - 1);

const MAGIC: &[u8; 4] = b"LPAK";
const VERSION_AT: usize = 4;
const CODEC_AT: usize = 6;
const FLAGS_AT: usize = 7;
const LEVEL_COUNT_AT: usize = 8;
const STARTS_AT: usize = 12;
const CHECKSUM_SIZE: usize = 8;
const EXPLICIT_ROLES: u8 = 1;

/// How a pack stores its levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Codec {
    /// Words as 4-bit indices into the wheel: the fastest.
    #[default]
    Nibble = 0,
    /// A model learned from the levels, and arithmetic coding: the smallest.
    Dense = 1,
}

impl Codec {
    /// Every codec.
    pub const ALL: [Self; 2] = [Self::Nibble, Self::Dense];

    /// The codec with a [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|codec| codec.name() == name)
    }

    /// The name that `--codec` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Nibble => "nibble",
            Self::Dense => "dense",
        }
    }
}

/// A part of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// How words are written where that is not as their tiles. It starts where the header ends, so
    /// it needs no offset there, and a pack without such words pays nothing for it.
    Spellings,
    /// The language's tag.
    Language,
    /// The language's [`Tiles`](super::Tiles).
    Tiles,
    /// The [`Ids`](super::Ids).
    Ids,
    /// A [`ColumnList`](super::ColumnList) with a row for each level.
    Attributes,
    /// A [`Sequence`](super::Sequence) of each level's first row, then a
    /// [`ColumnList`](super::ColumnList) with a row for each word.
    WordAttributes,
    /// In version 1, the range of each field of a nibble record. Later versions leave it empty, and
    /// their readers skip it.
    Layout,
    /// The dense codec's model. Without one, all records are nibble records.
    Model,
    /// The dense codec's dictionary.
    Dictionary,
    /// The [`Index`](super::Index).
    Index,
    /// One record for each level.
    Levels,
    /// The XXH3 hash of all bytes before it.
    Checksum,
}

impl Section {
    /// Every section, in file order.
    pub const ALL: [Self; 12] = [
        Self::Spellings,
        Self::Language,
        Self::Tiles,
        Self::Ids,
        Self::Attributes,
        Self::WordAttributes,
        Self::Layout,
        Self::Model,
        Self::Dictionary,
        Self::Index,
        Self::Levels,
        Self::Checksum,
    ];

    /// The name that `levelpack info` shows.
    pub fn name(self) -> &'static str {
        match self {
            Self::Spellings => "spellings",
            Self::Language => "language",
            Self::Tiles => "tiles",
            Self::Ids => "ids",
            Self::Attributes => "attributes",
            Self::WordAttributes => "word_attributes",
            Self::Layout => "layout",
            Self::Model => "model",
            Self::Dictionary => "dictionary",
            Self::Index => "index",
            Self::Levels => "levels",
            Self::Checksum => "checksum",
        }
    }

    pub(crate) fn start(self, file: &[u8]) -> usize {
        let Some(place) = (self as usize).checked_sub(1) else {
            return HEADER_SIZE;
        };
        field(file, STARTS_AT + 4 * place).map_or(0, u32::from_le_bytes) as usize
    }

    pub(crate) fn size(self, file: &[u8]) -> usize {
        let next = Self::ALL.get(self as usize + 1);
        let end = next.map_or(file.len(), |next| next.start(file));
        end.saturating_sub(self.start(file))
    }

    pub(crate) fn cursor(self, file: &[u8]) -> Cursor<'_> {
        Cursor(file.get(self.start(file)..).unwrap_or_default())
    }
}

fn field<const N: usize>(file: &[u8], at: usize) -> Option<[u8; N]> {
    file.get(at..)?.first_chunk().copied()
}

/// The header's fields, for writing a file.
pub struct Preamble {
    codec: Codec,
    explicit_roles: bool,
    level_count: u32,
    starts: [u32; Section::ALL.len()],
}

impl Preamble {
    /// `explicit_roles` says whether the input gave roles.
    pub fn new(codec: Codec, explicit_roles: bool, level_count: u32) -> Self {
        let starts = [0; Section::ALL.len()];
        Self { codec, explicit_roles, level_count, starts }
    }

    /// Writes a whole file, with the header and checksum left blank for [`seal`]. `write_section`
    /// gives each section in between. Returns `false` if the file outgrew the format's 4 GiB.
    pub fn write_sections(
        &mut self,
        sink: &mut dyn BitSink,
        mut write_section: impl FnMut(&mut dyn BitSink, Section),
    ) -> bool {
        sink.put_bytes(&[0; HEADER_SIZE]);
        for (section, start) in Section::ALL.into_iter().zip(&mut self.starts) {
            *start = (sink.bit_len() / 8) as u32;
            match section {
                Section::Checksum => sink.put_bytes(&[0; CHECKSUM_SIZE]),
                _ => write_section(sink, section),
            }
            sink.align();
        }
        sink.bit_len() / 8 <= u32::MAX.into()
    }
}

/// Fills in the header and the checksum of a file from [`Preamble::write_sections`].
pub fn seal(file: &mut [u8], preamble: &Preamble) {
    let Some((content, checksum)) = file.split_last_chunk_mut::<CHECKSUM_SIZE>() else {
        return;
    };
    let mut header = SliceSink::new(content);
    header.put_bytes(MAGIC);
    header.put(VERSION.into(), 16);
    header.put_bytes(&[preamble.codec as u8, u8::from(preamble.explicit_roles) * EXPLICIT_ROLES]);
    header.put(preamble.level_count.into(), 32);
    preamble.starts.iter().skip(1).for_each(|&start| header.put(start.into(), 32));
    header.align();
    *checksum = xxh3_64(content).to_le_bytes();
}

/// Checks the magic, the version and the length.
pub(crate) fn check_frame(file: &[u8]) -> Result<(), Error> {
    if file.iter().zip(MAGIC).any(|(found, expected)| found != expected) {
        return Err(Error::WrongFileType);
    }
    let found = version(file).ok_or(Error::Truncated)?;
    if !(1..=VERSION).contains(&found) {
        return Err(Error::UnsupportedVersion { found, supported: VERSION });
    }
    let length = Section::Checksum.start(file).saturating_add(CHECKSUM_SIZE);
    match file.len() {
        actual if actual < length.max(HEADER_SIZE) => Err(Error::Truncated),
        actual if actual > length => Err(Error::Corrupt),
        _ => Ok(()),
    }
}

pub(crate) fn verify_checksum(file: &[u8]) -> Result<(), Error> {
    let (content, checksum) = file.split_last_chunk().ok_or(Error::Truncated)?;
    if xxh3_64(content) != u64::from_le_bytes(*checksum) {
        return Err(Error::ChecksumMismatch);
    }
    Ok(())
}

pub(crate) fn version(file: &[u8]) -> Option<u16> {
    field(file, VERSION_AT).map(u16::from_le_bytes)
}

pub(crate) fn codec(file: &[u8]) -> Option<Codec> {
    Codec::ALL.get(usize::from(*file.get(CODEC_AT)?)).copied()
}

pub(crate) fn level_count(file: &[u8]) -> Option<u32> {
    field(file, LEVEL_COUNT_AT).map(u32::from_le_bytes)
}

pub(crate) fn language(file: &[u8]) -> &str {
    let tag = Section::Language.cursor(file).take(Section::Language.size(file) as u64);
    tag.and_then(|tag| core::str::from_utf8(tag).ok()).unwrap_or("")
}

pub(crate) fn has_explicit_roles(file: &[u8]) -> bool {
    file.get(FLAGS_AT).is_some_and(|flags| flags & EXPLICIT_ROLES != 0)
}
