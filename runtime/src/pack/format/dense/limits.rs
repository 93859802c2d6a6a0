//! The sizes of the decoder's scratch space, which keep its stack small.
//!
//! They are part of the format: the decoder's questions depend on them.

/// The most words in one part of a level.
pub const MAX_PART_WORDS: usize = 432;
/// The most words in one part that are in the grid or longer than 8 tiles. Every part but a
/// level's last has at least this many words, which bounds the work for damaged bytes.
pub const MAX_DETAILED_WORDS: usize = 63;
/// The most edges in the dictionary.
pub const MAX_EDGES: usize = (1 << 20) - 1;
/// The most bits in a word's rank.
pub const MAX_RANK_WIDTH: u8 = 14;
/// The most candidates that any version holds at a time.
pub(super) const MAX_CANDIDATES: usize = MAX_PART_WORDS + 16;

/// All in which the model differs between the format's versions.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// The list of candidates is full with this many words, or with this many long or placed ones.
    pub(super) candidates: usize,
    pub(super) detailed_candidates: usize,
    /// Whether a full list gets its roles, which makes room for more. Otherwise the search ends.
    pub(super) has_batches: bool,
    /// The cells laid after this many are not offered as crossings.
    pub(super) anchors: u8,
    /// Whether wheels that may spell thousands of words are searched with a longer queue.
    pub(super) has_long_queue: bool,
}

impl Limits {
    const VERSION_1: Self = Self {
        candidates: 432,
        detailed_candidates: 63,
        has_batches: false,
        anchors: 160,
        has_long_queue: false,
    };
    /// A list that holds a whole part still has room for a candidate.
    const VERSION_2: Self = Self {
        candidates: MAX_CANDIDATES,
        detailed_candidates: MAX_DETAILED_WORDS + 1,
        has_batches: true,
        anchors: u8::MAX,
        has_long_queue: true,
    };

    pub(super) fn of_version(version: u16) -> Self {
        if version == 1 { Self::VERSION_1 } else { Self::VERSION_2 }
    }
}
