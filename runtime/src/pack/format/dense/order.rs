//! The order of the words: sort them as the pack usually does, then ask for the exceptions.

use super::{
    MAX_RANK_WIDTH, Order, Original, Settings, Source, Tier, Topic, WheelLetters, Within,
    WordFacts,
    list::WordList,
    list_sort,
    weights::{ORDER_FIRST, ORDER_IN_TIER, ORDER_SECOND},
};

/// So few words are sorted sooner than they are counted into tiers. It only affects speed.
const FEW_WORDS: usize = 16;

fn sort(settings: &Settings, letters: &WheelLetters, list: &mut WordList) -> Option<()> {
    for index in 0..list.items().len() {
        let item = *list.items().get(index)?;
        let (detail, group) = (list.detail(item), !item.is_main() && !settings.mixes_groups);
        let (tier, within) = settings.order_of(group).key(WordFacts {
            len: item.len() as u8,
            wheel_size: letters.wheel.len() as u8,
            rank: item.rank(),
            direction: detail.direction,
            position: (detail.x, detail.y),
        });
        let key = (u32::from(group) << 4 | u32::from(tier)) << MAX_RANK_WIDTH | u32::from(within);
        *list.items_mut().get_mut(index)? = item.with_key(key);
    }
    let Order { tier, within } = settings.order_of(true);
    let items = list.items_mut();
    let is_nearly_sorted =
        within == Within::Alphabet && matches!(tier, Tier::Shortest | Tier::Longest);
    if items.len() < FEW_WORDS
        || !is_nearly_sorted
        || list_sort::by_tier_and_insertion(items).is_none()
    {
        list_sort::merge_exchange(items);
    }
    Some(())
}

/// For each place: is it the first of the words left, the second, another of their tier, or any?
#[inline(never)]
pub(super) fn ask(
    settings: &Settings,
    source: &mut impl Source,
    letters: &WheelLetters,
    list: &mut WordList,
) -> Option<()> {
    source.set_topic(Topic::Order);
    sort(settings, letters, list)?;
    // 0 after the first word left, 1 after the second, and 2 after any other.
    let (mut last_pick, mut others_in_tier) = (0, 0);
    for place in 0..list.items().len().saturating_sub(1) {
        let left = list.items().get(place..)?;
        let first = *left.first()?;
        let true_answer = |original: &Original<'_>| {
            let wanted = letters.of_places(original.words.get(place)?.tiles);
            left.iter().position(|&item| list.word(item) == wanted)
        };
        if others_in_tier == 0 {
            others_in_tier = left.iter().take_while(|&&item| item.tier() == first.tier()).count();
        }
        // The first word is no longer counted.
        others_in_tier -= 1;
        let group = usize::from(!first.is_main());
        let pick = if source
            .flag(&[ORDER_FIRST.at(3 * group + last_pick, others_in_tier)], |original| {
                true_answer(original) == Some(0)
            }) {
            last_pick = 0;
            continue;
        } else if left.len() == 2
            || source.flag(&[ORDER_SECOND.at(last_pick, others_in_tier)], |original| {
                true_answer(original) == Some(1)
            })
        {
            1
        } else {
            let tier_end = others_in_tier.max(1) + 1;
            let is_in_tier = tier_end == left.len()
                || tier_end > 2
                    && source.flag(&[ORDER_IN_TIER.at(0, group)], |original| {
                        true_answer(original) < Some(tier_end)
                    });
            let range = if is_in_tier { 2..tier_end } else { tier_end..left.len() };
            range.start
                + source
                    .any(range.len(), |original| true_answer(original)?.checked_sub(range.start))
        };
        last_pick = pick.min(2);
        others_in_tier += usize::from(pick > others_in_tier);
        let (picked, passed) = list.items_mut().get_mut(place..=place + pick)?.split_last_mut()?;
        passed.iter_mut().for_each(|item| core::mem::swap(item, picked));
    }
    Some(())
}
