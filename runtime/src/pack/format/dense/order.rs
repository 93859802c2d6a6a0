//! The order of the words: sort them as the pack usually does, then ask for the exceptions.

use super::{
    Letters, MAX_RANK_WIDTH, Original, Settings, Source, Topic,
    list::{Item, WordList},
    weights::{ORDER_FIRST, ORDER_IN_TIER, ORDER_SECOND},
};
use crate::Direction;

/// What words are sorted by first. A word seldom leaves its tier, even if the rest is by chance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tier {
    /// All words are in one tier.
    #[default]
    None,
    /// Short words come first.
    Shortest,
    /// Long words come first.
    Longest,
    /// Words that use the whole wheel come first.
    WholeWheel,
    /// Across, then down.
    Direction,
}

/// What words are sorted by within a tier, before the alphabet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Within {
    /// The alphabet alone.
    #[default]
    Alphabet,
    /// One order for the whole language, such as frequency.
    Rank,
    /// The first cell, row by row.
    Rows,
    /// The first cell, column by column.
    Columns,
    /// By rows for words across, and by columns for words down.
    Tracks,
}

/// A way to sort words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order {
    /// The first criterion.
    pub tier: Tier,
    /// The second.
    pub within: Within,
}

/// What an [`Order`] may look at.
#[derive(Clone, Copy)]
pub struct WordFacts {
    /// The word's tiles.
    pub len: u8,
    /// The wheel's tiles.
    pub wheel_size: u8,
    /// The word's rank.
    pub rank: u16,
    /// How it lies.
    pub direction: Direction,
    /// Its column and row, below 32.
    pub position: (u8, u8),
}

impl Order {
    /// Every first criterion.
    pub const TIERS: [Tier; 5] = [
        Tier::None,
        Tier::Shortest,
        Tier::Longest,
        Tier::WholeWheel,
        Tier::Direction,
    ];
    /// Every second criterion.
    pub const WITHINS: [Within; 5] = [
        Within::Alphabet,
        Within::Rank,
        Within::Rows,
        Within::Columns,
        Within::Tracks,
    ];

    pub(super) fn to_byte(self) -> u8 {
        self.tier as u8 | (self.within as u8) << 4
    }

    pub(super) fn from_byte(byte: u8) -> Option<Self> {
        Some(Self {
            tier: *Self::TIERS.get(usize::from(byte & 0xf))?,
            within: *Self::WITHINS.get(usize::from(byte >> 4))?,
        })
    }

    pub(super) fn needs_grid(self) -> bool {
        self.tier == Tier::Direction || !matches!(self.within, Within::Alphabet | Within::Rank)
    }

    /// The word's tier, below 16, and its key within the tier, of 14 bits.
    #[inline(always)]
    pub fn key(self, word: WordFacts) -> (u8, u16) {
        let tier = match self.tier {
            Tier::None => 0,
            Tier::Shortest => word.len.wrapping_sub(1),
            Tier::Longest => word.len.wrapping_neg(),
            Tier::WholeWheel => u8::from(word.len < word.wheel_size),
            Tier::Direction => word.direction as u8,
        };
        let (x, y) = (
            u16::from(word.position.0 % 32),
            u16::from(word.position.1 % 32),
        );
        let by_cell = |major: u16, minor: u16| match word.direction {
            Direction::None => 1 << 11,
            direction => major << 6 | minor << 1 | direction as u16,
        };
        let within = match (self.within, word.direction) {
            (Within::Alphabet, _) => 0,
            (Within::Rank, _) => word.rank,
            (Within::Rows, _) | (Within::Tracks, Direction::Horizontal) => by_cell(y, x),
            (Within::Columns | Within::Tracks, _) => by_cell(x, y),
        };
        (tier % 16, within)
    }
}

/// An item's group and tier.
fn tier_of(item: Item) -> u32 {
    item.key() >> MAX_RANK_WIDTH
}

fn sort(settings: &Settings, letters: &Letters, list: &mut WordList) -> Option<()> {
    for index in 0..list.items().len() {
        let item = *list.items().get(index)?;
        let (detail, group) = (
            list.detail(item),
            usize::from(!item.is_main() && !settings.mixes_groups),
        );
        let (tier, within) = settings.orders.get(group)?.key(WordFacts {
            len: item.len() as u8,
            wheel_size: letters.wheel.len() as u8,
            rank: (item.key() % (1 << MAX_RANK_WIDTH)) as u16,
            direction: detail.direction,
            position: (detail.x, detail.y),
        });
        let key = ((group as u32) << 4 | u32::from(tier)) << MAX_RANK_WIDTH | u32::from(within);
        *list.items_mut().get_mut(index)? = item.with_key(key);
    }
    list.sort();
    Some(())
}

/// For each place: is it the first of the words left, the second, another of their tier, or any?
pub(super) fn ask(
    settings: &Settings,
    source: &mut impl Source,
    letters: &Letters,
    list: &mut WordList,
) -> Option<()> {
    source.turn_to(Topic::Order);
    sort(settings, letters, list)?;
    // 0 after the first word left, 1 after the second, and 2 after any other.
    let (mut last_pick, mut rivals) = (0, 0);
    for place in 0..list.items().len().saturating_sub(1) {
        let left = list.items().get(place..)?;
        let first = *left.first()?;
        let truth = |original: &Original<'_>| {
            let wanted = original.words.get(place)?.spelling;
            left.iter()
                .position(|&item| letters.on_wheel(list.word(item)) == wanted)
        };
        if rivals == 0 {
            rivals = left
                .iter()
                .take_while(|&&item| tier_of(item) == tier_of(first))
                .count();
        }
        // From here on, the other words of the first one's tier.
        rivals -= 1;
        let group = usize::from(!first.is_main());
        let pick = if source.flag(&[ORDER_FIRST.at(3 * group + last_pick, rivals)], |o| {
            truth(o) == Some(0)
        }) {
            last_pick = 0;
            continue;
        } else if left.len() == 2
            || source.flag(&[ORDER_SECOND.at(last_pick, rivals)], |o| {
                truth(o) == Some(1)
            })
        {
            1
        } else {
            let tier_end = rivals.max(1) + 1;
            let is_in_tier = tier_end == left.len()
                || tier_end > 2
                    && source.flag(&[ORDER_IN_TIER.at(0, group)], |o| truth(o) < Some(tier_end));
            let range = if is_in_tier {
                2..tier_end
            } else {
                tier_end..left.len()
            };
            range.start + source.any(range.len(), |o| truth(o)?.checked_sub(range.start))
        };
        last_pick = pick.min(2);
        rivals += usize::from(pick > rivals);
        let (picked, passed) = list
            .items_mut()
            .get_mut(place..=place + pick)?
            .split_last_mut()?;
        passed
            .iter_mut()
            .for_each(|item| core::mem::swap(item, picked));
    }
    Some(())
}
