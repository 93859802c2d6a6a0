//! Reads Levelpack's level packs and string catalogs.
//!
//! Whatever the bytes, nothing here allocates, panics or runs unbounded. The bytes may sit at any
//! alignment, and every type is `Send + Sync`.

#![no_std]
#![deny(unsafe_code, missing_docs, clippy::undocumented_unsafe_blocks)]
#![cfg_attr(
    not(test),
    deny(
        clippy::indexing_slicing,
        clippy::string_slice,
        clippy::unwrap_used,
        clippy::expect_used,
        clippy::panic,
        clippy::unreachable
    )
)]

#[cfg(any(test, feature = "mmap"))]
extern crate std;

pub mod catalog;
mod cursor;
mod envelope;
mod error;
pub mod game;
#[cfg(feature = "mmap")]
mod mapping;
mod pack;
mod utf8;

pub use catalog::{Argument, Catalog, Key, Message, StringId};
pub use error::Error;
pub use game::{Game, GameError};
#[cfg(feature = "mmap")]
pub use mapping::Mapping;
#[doc(hidden)]
pub use pack::format as pack_format;
pub use pack::{
    Attributes, Direction, Letters, Level, Pack, Role, TextBuffer, Value, Word, Words,
    format::Codec,
};
