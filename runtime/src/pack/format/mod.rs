//! The `.lpak` format, for the packer. Games do not need this module, and its API may change.
//!
//! Each part has its writer beside its reader. `docs/format.md` describes the bytes.
//!
//! Readers take a slice that runs from their part to the end of the file. Since the file ends with
//! an 8-byte checksum, any field can then be fetched with one 64-bit load.

mod bits;
mod column;
pub mod dense;
mod entry;
mod header;
mod index;
pub mod nibble;
mod numbers;
mod tiles;

pub use bits::{BitSink, varint};
pub use column::{Column, ColumnList, Ids, Template, TextTable};
pub use entry::{Entry, Outline, Spelling};
pub use header::{Codec, HEADER_SIZE, Preamble, Section, VERSION, seal};
pub use index::Index;
pub use numbers::{Packed, Sequence};
pub use tiles::Tiles;

pub(crate) use bits::SliceSink;
pub(crate) use entry::Unpacked;
pub(crate) use header::{Header, has_explicit_roles, language};

/// The most tiles on a wheel or in a word: an index into the wheel is 4 bits.
pub const MAX_TILES: usize = 16;
/// The most words in a level.
pub const MAX_WORDS: usize = 4095;
/// The most different tiles in a pack.
pub const MAX_DIFFERENT_TILES: usize = 65_535;
/// The most UTF-8 bytes in one tile.
pub const MAX_TILE_BYTES: usize = 64;
