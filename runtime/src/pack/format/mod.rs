//! The `.lpak` format, for the packer. Games do not need this module, and its API may change.
//!
//! Each part has its writer beside its reader. `docs/reference/format.md` describes the bytes.
//!
//! Readers take a slice that runs from their part to the end of the file. Since the file ends with
//! an 8-byte checksum, any field can then be fetched with one 64-bit load.
#![allow(missing_debug_implementations, reason = "games do not use these types")]

mod bits;
mod column;
#[cfg(feature = "dense")]
pub mod dense;
mod entry;
mod frame;
mod index;
pub mod nibble;
pub(crate) mod nibble_v1;
mod numbers;
mod spellings;
mod template;
mod tiles;
mod value;
mod word_kind;

pub use super::excerpt::words_in_excerpt;
pub use bits::{BitSink, varint};
pub use column::{Column, ColumnList, Ids, TextTable};
pub use entry::{Entry, Outline, TileIndices};
pub use frame::{Codec, HEADER_SIZE, Preamble, Section, VERSION, seal};
pub use index::Index;
pub use numbers::{Packed, Sequence};
pub use spellings::{Question, Ribbon, Spellings};
pub use template::Template;
pub use tiles::Tiles;
pub use value::Value;
pub use word_kind::{Direction, Role};

pub(crate) use bits::{SliceSink, cold_path};
pub(crate) use frame::{
    check_frame, codec, has_explicit_roles, language, level_count, verify_checksum, version,
};

/// The most tiles on a wheel or in a word: an index into the wheel is 4 bits.
pub const MAX_TILES: usize = 16;
/// The most words in a level. Part of the format: the dense codec picks a count among this many and 0.
pub const MAX_WORDS: usize = 4095;
/// The most different tiles in a pack.
pub const MAX_DIFFERENT_TILES: usize = 65_535;
/// The most UTF-8 bytes in one tile.
pub const MAX_TILE_BYTES: usize = 64;
/// The most UTF-8 bytes in a word's spelling.
pub const MAX_SPELLING_BYTES: usize = MAX_TILES * MAX_TILE_BYTES;
