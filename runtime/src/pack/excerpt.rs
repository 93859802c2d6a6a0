//! Room for a level that the file does not hold as a nibble record of this version.
//!
//! A dense level, or one of version 1, is written anew as such a record, so that all code from there
//! on is shared. A level at the limits would take 45 KB, which a `Level` cannot carry, since it is
//! moved by value. An excerpt therefore has as many words as fit, usually all of them, and `Words`
//! asks for the next excerpt when it runs out.

use super::format::{
    Entry, MAX_TILES, Outline, SliceSink,
    nibble::{Layout, MAX_LEAD_NIBBLES, MAX_OVERHEAD, Record},
};

/// Enough for about 430 words of the usual lengths.
const SIZE: usize = 1280;
/// What is left for words. The last field needs 8 bytes after it.
const NIBBLES: usize = 2 * (SIZE - MAX_OVERHEAD - 8);

/// The bytes of a nibble record with a level's wheel, its size, and some of its words.
#[derive(Clone)]
// A `Level` is quicker to move if this is aligned.
#[repr(align(16))]
pub(super) struct Excerpt {
    pub(super) bytes: [u8; SIZE],
    /// Where the part with a dense level's next word starts, unless that is the first part.
    #[cfg(feature = "dense")]
    pub(super) next_part: Option<super::format::dense::Bookmark>,
}

impl Excerpt {
    pub(super) const EMPTY: Self = Self {
        bytes: [0; SIZE],
        #[cfg(feature = "dense")]
        next_part: None,
    };

    /// Writes as many of `words` as fit, from the first on.
    #[inline(never)]
    pub(super) fn fill(
        &mut self,
        layout: &Layout,
        outline: &Outline,
        words: impl ExactSizeIterator<Item = Entry> + Clone,
    ) -> Option<Record> {
        let count = match words.len() * (1 + MAX_TILES + MAX_LEAD_NIBBLES) <= NIBBLES {
            true => words.len(),
            false => words_in_excerpt(words.clone()),
        };
        layout.write_record(&mut SliceSink::new(&mut self.bytes), outline, || {
            words.clone().take(count)
        });
        layout.read_record(&self.bytes)
    }
}

/// How many of `words`, from the first on, an excerpt has room for.
#[inline]
pub fn words_in_excerpt(words: impl Iterator<Item = Entry>) -> usize {
    let (mut lengths_and_tiles, mut lead_count) = (0, 0);
    let fitting = words.zip(1..).take_while(|&(word, count)| {
        lengths_and_tiles += 1 + word.tiles.len();
        lead_count = if word.is_unplaced_bonus() { lead_count } else { count };
        lengths_and_tiles + lead_count * MAX_LEAD_NIBBLES <= NIBBLES
    });
    fitting.count()
}
