//! The wheel: its size, then each tile.

use super::{
    Original, Source, Topic, WheelOrder,
    weights::{self, MAX_CLASSES, WHEEL_CLASS, WHEEL_SIZE, WHEEL_STEP},
};
use crate::cursor::Cursor;
use crate::pack::format::{
    BitSink, MAX_TILES, Outline, Packed, TileIndices, numbers::partition_point,
};

/// The pack's tiles, which are numbered in alphabetical order, divided into classes of neighbours.
///
/// A small alphabet has a class for each tile. A large one shares them, to keep the tables small.
#[derive(Clone, Copy)]
pub struct Alphabet<'a> {
    class_starts: Packed<'a>,
    running_counts: Packed<'a>,
}

impl<'a> Alphabet<'a> {
    /// Writes each class's first tile, and how many tiles on all wheels come before each tile. Both
    /// lists end with the total.
    pub fn write(sink: &mut dyn BitSink, class_starts: &[u64], running_counts: &[u64]) {
        Packed::write(sink, class_starts.iter().copied());
        Packed::write(sink, running_counts.iter().copied());
    }

    pub(super) fn read(cursor: &mut Cursor<'a>) -> Option<Self> {
        let alphabet =
            Self { class_starts: Packed::read(cursor)?, running_counts: Packed::read(cursor)? };
        (2..=MAX_CLASSES as u64 + 1).contains(&alphabet.class_starts.len()).then_some(alphabet)
    }

    pub(super) fn class_count(&self) -> usize {
        (self.class_starts.len() as usize).wrapping_sub(1).min(MAX_CLASSES)
    }

    fn first_tile(&self, class: usize) -> u16 {
        self.class_starts.get(class as u64) as u16
    }

    fn class_of(&self, tile: u16) -> usize {
        match self.class_starts.len() == self.running_counts.len() {
            true => usize::from(tile).min(MAX_CLASSES - 1),
            false => partition_point(self.class_count() as u64 - 1, |class| {
                self.first_tile(class as usize + 1) <= tile
            }) as usize,
        }
    }

    /// The letters of a wheel that is known already.
    pub(super) fn letters(&self, wheel: &[u16]) -> WheelLetters {
        let mut classes = [0; MAX_TILES];
        for (class, &tile) in classes.iter_mut().zip(wheel) {
            *class = self.class_of(tile) as u8;
        }
        WheelLetters::with_classes(wheel, &classes)
    }

    /// One of the tiles of `classes`, each as likely as it is common.
    fn ask_tile(
        &self,
        source: &mut impl Source,
        classes: core::ops::Range<usize>,
        place: usize,
    ) -> u16 {
        let first = self.first_tile(classes.start);
        let count = self.first_tile(classes.end).wrapping_sub(first);
        if count <= 1 {
            return first;
        }
        let running =
            |option: usize| self.running_counts.get(u64::from(first) + option as u64) as u32;
        let before = running(0);
        let option = source.share(
            count.into(),
            |option| running(option).wrapping_sub(before),
            |original| Some(original.outline.tiles.get(place)?.checked_sub(first)?.into()),
        );
        first.wrapping_add(option as u16)
    }
}

/// One of a wheel's different tiles.
#[derive(Clone, Copy, Default)]
pub(super) struct Letter {
    pub(super) tile: u16,
    pub(super) class: u8,
    /// How many the wheel has.
    pub(super) copies: u8,
    /// Where the first one is on the wheel.
    pub(super) place: u8,
}

/// A wheel's different tiles in alphabetical order. The model spells with indices into this list.
#[derive(Clone, Copy, Default)]
pub struct WheelLetters {
    letters: [Letter; MAX_TILES],
    count: usize,
    /// The wheel itself, spelled with letters.
    pub(super) wheel: TileIndices,
}

impl WheelLetters {
    /// The letters of a wheel, for [`Dictionary::search`](super::Dictionary::search).
    pub fn of(wheel: &[u16]) -> Self {
        Self::with_classes(wheel, &[0; MAX_TILES])
    }

    fn with_classes(wheel: &[u16], classes: &[u8; MAX_TILES]) -> Self {
        let is_first =
            |&(place, tile): &(usize, &u16)| !wheel.iter().take(place).any(|other| other == tile);
        let firsts = wheel
            .iter()
            .enumerate()
            .filter(is_first)
            .fold(0u32, |set, (place, _)| set | 1 << (place % MAX_TILES));
        let mut letters = Self { count: firsts.count_ones() as usize, ..Self::default() };
        for ((place, &tile), &class) in (0u8..).zip(wheel).zip(classes) {
            let earlier = (0..)
                .zip(wheel)
                .map(|(at, &other)| firsts.wrapping_shr(at) & u32::from(other < tile));
            let index = earlier.sum::<u32>() as u8;
            if let Some(letter) = letters.letters.get_mut(usize::from(index)) {
                let place = if letter.copies == 0 { place } else { letter.place };
                *letter = Letter { tile, class, copies: letter.copies + 1, place };
            }
            letters.wheel = letters.wheel.pushed(index).unwrap_or(letters.wheel);
        }
        letters
    }

    #[inline(always)]
    pub(super) fn all(&self) -> &[Letter] {
        self.letters.get(..self.count).unwrap_or_default()
    }

    #[inline(always)]
    pub(super) fn get(&self, index: u8) -> Letter {
        self.letters.get(usize::from(index) % MAX_TILES).copied().unwrap_or_default()
    }

    /// The reverse of [`on_wheel`](Self::on_wheel).
    pub(super) fn of_places(&self, word: TileIndices) -> TileIndices {
        let letters = word.indices().rev().map(|place| u64::from(self.wheel.at(place.into())));
        TileIndices::new(letters.fold(0, |later, letter| later << 4 | letter), word.len() as u32)
    }

    /// Respells a word from indices into this list to places on the wheel.
    #[inline]
    pub fn on_wheel(&self, word: TileIndices) -> TileIndices {
        let nibbles = word.nibbles();
        let later = if word.len() > 8 { self.eight_on_wheel((nibbles >> 32) as u32) } else { 0 };
        let places = u64::from(later) << 32 | u64::from(self.eight_on_wheel(nibbles as u32));
        TileIndices::new(places, word.len() as u32)
    }

    /// Eight at a time, since a loop to the exact length would end in a mispredicted branch.
    #[inline(always)]
    pub(super) fn eight_on_wheel(&self, letters: u32) -> u32 {
        let place = |step: u32| u32::from(self.get((letters >> (4 * step)) as u8).place);
        (0..8).fold(0, |places, step| places | place(step) << (4 * step))
    }
}

#[inline(never)]
pub(super) fn ask(
    alphabet: &Alphabet<'_>,
    wheel_order: WheelOrder,
    source: &mut impl Source,
    stage: usize,
    outline: &mut Outline,
) -> Option<WheelLetters> {
    source.set_topic(Topic::Wheel);
    let mut size = 1;
    while size < MAX_TILES
        && source.flag(&[WHEEL_SIZE.at(stage, size.saturating_sub(3))], |original| {
            original.outline.wheel().len() > size
        })
    {
        size += 1;
    }
    outline.tile_count = size as u8;

    let class_count = alphabet.class_count();
    let (mut classes, mut is_used) = ([0; MAX_TILES], [false; MAX_CLASSES]);
    let mut previous = None;
    for place in 0..size {
        let own = |class| WHEEL_CLASS.at((is_used.get(class) == Some(&true)).into(), class);
        let true_answer =
            |original: &Original<'_>| Some(alphabet.class_of(*original.outline.tiles.get(place)?));
        let context = |class: usize| match wheel_order {
            WheelOrder::Spelled => {
                weights::pair(class_count, previous.unwrap_or(class_count), class)
            }
            _ => WHEEL_STEP.at(size - 1 - place, (class + 1).saturating_sub(previous.unwrap_or(0))),
        };
        let among = if wheel_order == WheelOrder::Shuffled {
            0..class_count
        } else {
            let class =
                source.choice(class_count, |class| [own(class), context(class)], true_answer);
            class..class + 1
        };
        let tile = alphabet.ask_tile(source, among, place);
        let class = alphabet.class_of(tile);
        *outline.tiles.get_mut(place)? = tile;
        *classes.get_mut(place)? = class as u8;
        *is_used.get_mut(class)? = true;
        previous = Some(class);
    }
    Some(WheelLetters::with_classes(outline.wheel(), &classes))
}
