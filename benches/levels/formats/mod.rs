//! Each format behind one trait.
//!
//! The peers store only what is read: no ids, roles or attributes. For the UTF-16 figures the binary
//! ones store UTF-16, so that they need not convert.

pub mod flatbuffers;
pub mod json;
pub mod levelpack;
pub mod postcard;
pub mod rkyv;
pub mod sqlite;
pub mod zstd;

use crate::checksum::Checksum;
use ::levelpack::internals::levels::{LevelData, LevelSet};

/// `WIDE` asks for text as UTF-16.
pub trait Format {
    type Reader<'a>;

    /// One language's file.
    fn write<const WIDE: bool>(set: &LevelSet) -> Vec<u8>;

    fn open<const WIDE: bool>(file: &[u8]) -> Self::Reader<'_>;

    /// Adds the wheel, the size, and every word's text and position.
    fn read<const WIDE: bool, const ALL: bool>(
        reader: &mut Self::Reader<'_>,
        level: usize,
        sum: &mut Checksum<ALL>,
    );
}

fn encoded<const WIDE: bool>(text: &str) -> Vec<u8> {
    if WIDE { text.encode_utf16().flat_map(u16::to_le_bytes).collect() } else { text.into() }
}

/// The wheel with the grid's size, then each word with its place: the arguments of `Checksum::add`.
pub fn items(level: &LevelData) -> impl Iterator<Item = (String, [u8; 3])> {
    let words = level
        .words
        .iter()
        .map(|word| (level.text(word.tiles), [word.direction() as u8, word.x, word.y]));
    std::iter::once((level.wheel.concat(), [0, level.width, level.height])).chain(words)
}

/// A level flattened by hand: all its text in one piece, and a length and three numbers for each
/// item. That is awkward to use, but smaller and quicker to check than a string for each word.
fn flattened<const WIDE: bool>(level: &LevelData) -> (Vec<u8>, Vec<[u8; 4]>) {
    let mut all_text = Vec::new();
    let heads = items(level).map(|(text, [a, b, c])| {
        let text = encoded::<WIDE>(&text);
        all_text.extend(&text);
        [text.len().try_into().expect("a word of at most 255 bytes"), a, b, c]
    });
    let heads = heads.collect();
    (all_text, heads)
}

#[inline(always)]
fn read_flattened<const WIDE: bool, const ALL: bool>(
    mut text: &[u8],
    heads: &[[u8; 4]],
    sum: &mut Checksum<ALL>,
) {
    for &[length, a, b, c] in heads {
        let (item, rest) = text.split_at(length.into());
        sum.add_bytes::<WIDE>(item, [a, b, c]);
        text = rest;
    }
}

/// Records behind a table of 32-bit offsets.
#[derive(Clone, Copy)]
pub struct Indexed<'a>(&'a [u8]);

impl<'a> Indexed<'a> {
    fn write(records: impl Iterator<Item = Vec<u8>>) -> Vec<u8> {
        let records: Vec<_> = records.collect();
        let mut end = 4 * (records.len() + 1);
        let offsets = [0].into_iter().chain(records.iter().map(Vec::len)).flat_map(|length| {
            end += length;
            (end as u32).to_le_bytes()
        });
        offsets.chain(records.concat()).collect()
    }

    #[inline(always)]
    fn get(self, index: usize) -> &'a [u8] {
        let offset = |index: usize| u32::from_le_bytes(self.0.as_chunks().0[index]) as usize;
        &self.0[offset(index)..offset(index + 1)]
    }
}
