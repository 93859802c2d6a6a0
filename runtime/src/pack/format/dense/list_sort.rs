//! Two ways to sort the list. The library's sorts can panic.
//!
//! Both give the same order, so the constants here only affect speed.

use super::{limits::MAX_CANDIDATES, list::Item};

/// The values of [`Item::tier`].
const TIERS: usize = 32;
/// On average for each item. More would take longer than [`merge_exchange`].
const MOST_MOVES: usize = 8;

/// Sorts items that are nearly in order within each tier, as words of one length come from the
/// dictionary. `None` if they are not, and are left unsorted.
pub(super) fn by_tier_and_insertion(items: &mut [Item]) -> Option<()> {
    let (mut starts, mut places) = ([0u16; TIERS], [0u16; MAX_CANDIDATES]);
    for (place, item) in places.iter_mut().zip(&*items) {
        let count = starts.get_mut(item.tier())?;
        (*place, *count) = (*count, *count + 1);
    }
    starts.iter_mut().fold(0, |before, count| before + core::mem::replace(count, before));
    for (place, item) in places.iter_mut().zip(&*items) {
        *place += starts.get(item.tier())?;
    }
    // Each item displaces the one in its place, until the cycle closes.
    for first in 0..items.len() {
        let (mut item, mut place) = (*items.get(first)?, usize::from(*places.get(first)?));
        while place != first {
            core::mem::swap(items.get_mut(place)?, &mut item);
            place = core::mem::replace(places.get_mut(place)?, place as u16).into();
        }
        *items.get_mut(first)? = item;
    }
    let mut moves_left = MOST_MOVES * items.len();
    for mut end in 1..items.len() {
        while let Some([.., before, item]) = items.get_mut(..=end) {
            if before <= item {
                break;
            }
            core::mem::swap(before, item);
            (end, moves_left) = (end - 1, moves_left.checked_sub(1)?);
        }
    }
    Some(())
}

/// Batcher's merge exchange, which has no branch on the data.
pub(super) fn merge_exchange(items: &mut [Item]) {
    let top = items.len().next_power_of_two() / 2;
    let halvings =
        |from: usize| core::iter::successors(Some(from), |n| Some(n / 2)).take_while(|&n| n > 0);
    for run in halvings(top) {
        exchange(items, 0, run, run);
        halvings(top)
            .take_while(|&far| far > run)
            .for_each(|far| exchange(items, run, run, far - run));
    }
}

/// From `first` on, orders every other run of items against those `distance` further on.
#[inline(always)]
fn exchange(items: &mut [Item], first: usize, run: usize, distance: usize) {
    let mut at = first;
    while let Some([low, .., high]) = items.get_mut(at..=at + distance) {
        (*low, *high) = (Item::min(*low, *high), Item::max(*low, *high));
        at += 1;
        at += (at ^ first) & run;
    }
}
