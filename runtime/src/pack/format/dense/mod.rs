//! The dense codec: a level as the answers to a series of questions, arithmetic-coded.
//!
//! [`Model::level`] is the one description of a level. It asks a [`Source`] for the `wheel`, for
//! the `words` among those that the [`Dictionary`] says the wheel can spell, for their
//! `order`, and for their places in the `grid`. The [`Decoder`] answers from a record. The
//! [`Encoder`], and the packer when it learns the [`Weights`], answer from the [`Original`].

mod board;
mod coder;
mod dictionary;
mod grid;
mod list;
mod order;
mod record;
mod search;
mod source;
mod weights;
mod wheel;
mod words;

pub use coder::{Decoder, Encoder};
pub use dictionary::{Dictionary, Edge};
pub use order::{Order, Tier, Within, WordFacts};
pub use record::Record;
pub use search::longest_in_dictionary;
pub use source::{Original, Source, Topic};
pub use weights::{Feature, Weights};
pub use wheel::{Alphabet, Letters, WheelOrder};
pub use words::shared_place;

use super::{BitSink, Outline, Section, SliceSink, nibble::Layout};
use crate::Error;
use crate::cursor::Cursor;
use list::WordList;

/// The most words that a wheel may offer, and that a level may have. Like the next limits, it keeps
/// the stack small. A level beyond any of them is stored as a plain nibble record.
pub const MAX_CANDIDATES: usize = 432;
/// The most rows or columns.
pub const MAX_GRID: u8 = 30;
/// The most edges in the dictionary.
pub const MAX_EDGES: usize = (1 << 20) - 1;
/// The most bits in a word's rank.
pub const MAX_RANK_WIDTH: u8 = 14;

/// A decoded level, as a nibble record.
pub type UnpackedRecord = [u8; 1280];

/// Whether `unpacked` is exactly this level.
pub fn is_level(
    layout: &Layout,
    unpacked: &UnpackedRecord,
    outline: &Outline,
    words: &[super::Entry],
) -> bool {
    layout.read_record(unpacked).is_some_and(|mut record| {
        let entries = core::iter::from_fn(|| record.words.next()).map(|word| word.entry());
        entries.eq(words.iter().copied()) && record.outline() == *outline
    })
}

/// What the packer found to hold for a pack's levels.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// The fewest tiles in a word.
    pub shortest: u8,
    /// The most tiles in a word.
    pub longest: u8,
    /// The most columns in a grid.
    pub max_width: u8,
    /// The most rows in a grid.
    pub max_height: u8,
    /// Whether words may use a tile again and again.
    pub reuses_tiles: bool,
    /// Whether a level's words usually all have one letter, like the centre of a Spelling Bee.
    pub shares_letter: bool,
    /// How wheels are ordered.
    pub wheel_order: WheelOrder,
    /// Whether all words sort together, by the first order.
    pub mixes_groups: bool,
    /// The usual order of the main words, and of the bonus words outside the grid.
    pub orders: [Order; 2],
}

impl Settings {
    fn write(&self, sink: &mut dyn BitSink) {
        sink.put_bytes(&[self.shortest, self.longest, self.max_width, self.max_height]);
        for flag in [self.reuses_tiles, self.mixes_groups] {
            sink.put(flag.into(), 1);
        }
        sink.put(self.wheel_order as u64, 2);
        sink.put(self.shares_letter.into(), 4);
        self.orders
            .iter()
            .for_each(|order| sink.put(order.to_byte().into(), 8));
    }

    fn read(cursor: &mut Cursor<'_>) -> Option<Self> {
        let &[
            shortest,
            longest,
            max_width,
            max_height,
            flags,
            first,
            second,
        ] = cursor.take(7)?
        else {
            return None;
        };
        let settings = Self {
            shortest,
            longest,
            max_width,
            max_height,
            reuses_tiles: flags & 1 != 0,
            shares_letter: flags & 16 != 0,
            wheel_order: *WheelOrder::ALL.get(usize::from(flags >> 2 & 3))?,
            mixes_groups: flags & 2 != 0,
            orders: [Order::from_byte(first)?, Order::from_byte(second)?],
        };
        let is_in_range = shortest >= 1 && longest <= 16 && max_width.max(max_height) <= MAX_GRID;
        is_in_range.then_some(settings)
    }

    fn used_orders(&self) -> impl Iterator<Item = &Order> {
        self.orders
            .iter()
            .take(if self.mixes_groups { 1 } else { 2 })
    }

    /// Whether a word's rank decides its place in the order.
    pub fn sorts_by_rank(&self) -> bool {
        self.used_orders().any(|order| order.within == Within::Rank)
    }
}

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
}

impl<'a> Model<'a> {
    /// Writes the model's section. The arguments after `settings` are those of [`Alphabet::write`],
    /// and a value for each [`Feature`].
    pub fn write(
        sink: &mut dyn BitSink,
        settings: &Settings,
        class_starts: &[u64],
        running_counts: &[u64],
        weights: &[i8],
    ) {
        settings.write(sink);
        Alphabet::write(sink, class_starts, running_counts);
        weights
            .iter()
            .for_each(|&weight| sink.put(weight as u64, 8));
    }

    /// Reads the two sections. Like every reader, it needs 8 more bytes after each.
    pub fn read(model: &'a [u8], dictionary: &'a [u8]) -> Option<Self> {
        let mut cursor = Cursor(model);
        let (settings, alphabet) = (Settings::read(&mut cursor)?, Alphabet::read(&mut cursor)?);
        Some(Self {
            settings,
            alphabet,
            weights: Weights::new(cursor.take(Weights::count(alphabet.class_count()) as u64)?)?,
            dictionary: Dictionary::read(&mut Cursor(dictionary))?,
        })
    }

    /// The model of a whole pack.
    pub fn of_file(file: &'a [u8]) -> Option<Self> {
        Self::read(
            Section::Model.cursor(file).0,
            Section::Dictionary.cursor(file).0,
        )
    }

    /// Asks `source` for a level, and hands it to `take`. `place` is its index, and the number of levels.
    ///
    /// `Corrupt` means that the answers make no level within the limits.
    #[inline(always)]
    pub fn level<T>(
        &self,
        source: &mut impl Source,
        place: (u32, u32),
        layout: &Layout,
        take: impl FnOnce(&UnpackedRecord) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (mut outline, mut list) = (Outline::default(), WordList::new());
        let letters = self
            .ask(source, place, &mut outline, &mut list)
            .ok_or(Error::Corrupt)?;
        unpack(layout, &outline, &letters, &list, take)
    }

    #[inline(always)]
    fn ask(
        &self,
        source: &mut impl Source,
        (index, count): (u32, u32),
        outline: &mut Outline,
        list: &mut WordList,
    ) -> Option<Letters> {
        // Levels grow harder through a game, so how far in a level is tells much about it.
        let stage = (u64::from(index) * weights::STAGES as u64).checked_div(count.into())? as usize;
        let letters = wheel::ask(self, source, stage, outline)?;
        words::ask(self, source, &letters, list)?;
        // Words usually cross an earlier word, so it helps to know their order, if that can be had.
        let order_needs_grid = self.settings.used_orders().any(|order| order.needs_grid());
        for is_grid_turn in [order_needs_grid, !order_needs_grid] {
            match is_grid_turn {
                true => grid::ask(&self.settings, source, &letters, list, outline)?,
                false => order::ask(&self.settings, source, &letters, list)?,
            }
        }
        Some(letters)
    }
}

/// Not inlined, so that its buffer is not on the stack while the others' are.
#[inline(never)]
fn unpack<T>(
    layout: &Layout,
    outline: &Outline,
    letters: &Letters,
    list: &WordList,
    take: impl FnOnce(&UnpackedRecord) -> Result<T, Error>,
) -> Result<T, Error> {
    let mut unpacked = [0; size_of::<UnpackedRecord>()];
    let mut sink = SliceSink::new(&mut unpacked);
    let words = || list.items().iter().map(|&item| list.entry(item, letters));
    layout.write_record(&mut sink, outline, words);
    // Reading a field takes 8 bytes.
    let fits = sink.bit_len() / 8 + 8 <= size_of::<UnpackedRecord>() as u64;
    if fits {
        take(&unpacked)
    } else {
        Err(Error::Corrupt)
    }
}
