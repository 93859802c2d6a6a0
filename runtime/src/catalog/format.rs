//! The definitions that a catalog's writer and reader share. `docs/catalog-format.md` has the layout.

pub use crate::envelope::Envelope;

/// The root map's first key, with its terminator and its blob's length, doubles as the magic.
pub const ENVELOPE: Envelope = Envelope {
    magic: [b'L', b'C', b'A', b'T', 0, HEADER_SIZE as u8],
    version: 1,
};

/// The header blob: the envelope's version, length and checksum.
pub const HEADER_SIZE: usize = 14;

/// The entries of the root map, in the order of their keys, by which the runtime finds them.
#[derive(Clone, Copy, Debug)]
pub enum Entry {
    /// A blob of [`HEADER_SIZE`] bytes.
    Header,
    /// A blob of eight bytes: the id of the first string.
    FirstId,
    /// A table: the hash index, each slot a string's position plus one, or 0.
    Index,
    /// A blob: a field for each language that has text here, the catalog's own first.
    Languages,
    /// A string: the language's name for itself.
    Name,
    /// A blob: the programs that format messages.
    Programs,
    /// A boolean: whether the language runs from right to left.
    RightToLeft,
    /// A table: where each string's program starts.
    Starts,
    /// A map from each key to its message.
    Strings,
}

impl Entry {
    /// Its key in the root map.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Header => "LCAT",
            Self::FirstId => "id",
            Self::Index => "index",
            Self::Languages => "languages",
            Self::Name => "name",
            Self::Programs => "programs",
            Self::RightToLeft => "rtl",
            Self::Starts => "starts",
            Self::Strings => "strings",
        }
    }
}

/// The fields of a language's record, in order.
#[derive(Clone, Copy, Debug)]
pub enum LanguageField {
    /// Its BCP 47 tag.
    Tag,
    /// Its rules for counts.
    Cardinals,
    /// Its rules for ranks.
    Ordinals,
    /// How it writes numbers.
    Numbers,
}

/// The slot at which the search for `key` starts. It goes on to the next, and wraps around.
#[inline]
pub fn home_slot(key: &[u8], slots: usize) -> usize {
    let hash = xxhash_rust::xxh3::xxh3_64(key) >> 32;
    (hash.wrapping_mul(slots as u64) >> 32) as usize
}

/// The instructions of a program. A *span* is a start and a length in the message's text.
pub mod op {
    /// Ends the program.
    pub const END: u8 = 0;
    /// Writes the whole text, and ends the program.
    pub const PLAIN: u8 = 1;
    /// Span: writes it.
    pub const TEXT: u8 = 2;
    /// Span of a name: makes that argument the current one.
    pub const LOAD: u8 = 3;
    /// Span of a name: writes that argument as it is.
    pub const ARGUMENT: u8 = 4;
    /// Language, offset: writes the current argument less the offset, as the language does.
    pub const NUMBER: u8 = 5;
    /// Language, offset: finds the cardinal category of the current argument less the offset.
    pub const CARDINAL: u8 = 6;
    /// The same for the ordinal category.
    pub const ORDINAL: u8 = 7;
    /// Number, field: skips the field unless the current argument is that number.
    pub const IF_NUMBER: u8 = 8;
    /// Category, field: skips the field unless that category was found.
    pub const IF_CATEGORY: u8 = 9;
    /// Span, field: skips the field unless the current argument is that text.
    pub const IF_TEXT: u8 = 10;
    /// Field: skips it.
    pub const SKIP: u8 = 11;
}

/// CLDR's plural categories. A category's code is its position here.
pub const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// The code of the category that takes every number that no rule does.
pub const OTHER: u8 = 5;

/// CLDR's plural operands, as a relation's first byte names them.
pub mod operand {
    /// The absolute value.
    pub const N: u8 = 0;
    /// The integer digits.
    pub const I: u8 = 1;
    /// The count of fraction digits.
    pub const V: u8 = 2;
    /// The count of fraction digits, less trailing zeros.
    pub const W: u8 = 3;
    /// The fraction digits.
    pub const F: u8 = 4;
    /// The fraction digits, less trailing zeros.
    pub const T: u8 = 5;
    /// The exponent of compact notation, which is always 0 here.
    pub const E: u8 = 6;
    /// Added to an operand for a relation that holds outside its ranges.
    pub const NEGATED: u8 = 8;
}
