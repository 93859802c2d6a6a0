//! Finds the order in which a pack's levels list their words.

use super::{Ranks, corpus::Corpus, layering::PairCounts};
use levelpack_runtime::pack_format::dense::{
    MAX_RANK_WIDTH, Order, Settings, Tier, Within, WordFacts,
};

const SAMPLED_LEVELS: usize = 300;

/// The words that are sorted together.
#[derive(Clone, Copy)]
enum Group {
    Main,
    UnplacedBonus,
    All,
}

/// A group's words in one level, each with its number, which is its place in the alphabet.
fn members(
    corpus: &Corpus<'_>,
    index: usize,
    group: Group,
    ranks: Option<&Ranks>,
) -> Vec<(WordFacts, u32)> {
    let (outline, words) = corpus.level(index);
    let numbered = words.iter().zip(corpus.numbers_in_level(index));
    let in_group = numbered.filter(|(word, _)| {
        matches!(
            (group, word.is_unplaced_bonus()),
            (Group::All, _) | (Group::Main, false) | (Group::UnplacedBonus, true)
        )
    });
    let facts = in_group.map(|(word, &number)| {
        let facts = WordFacts {
            len: word.tiles.len() as u8,
            wheel_size: outline.tile_count,
            rank: ranks.map_or(0, |ranks| ranks.of_word[number as usize]),
            direction: word.direction(),
            position: (word.x, word.y),
        };
        (facts, number)
    });
    facts.collect()
}

/// Roughly the bits that `order` leaves to be told of a list: each word out of place must be
/// pointed at, unless it is cheaper to treat its tier, or the whole list, as shuffled.
fn cost(words: &[(WordFacts, u32)], order: Order) -> f32 {
    let keys: Vec<_> = words.iter().map(|&(facts, number)| (order.key(facts), number)).collect();
    let shuffled = |count: usize| libm::lgammaf(count as f32 + 1.0) / std::f32::consts::LN_2;
    let pointer = |count: usize| libm::log2f(count as f32) + 4.0;
    let mut bits = 0.0;
    for tier in keys.chunk_by(|a, b| a.0.0 == b.0.0) {
        let descents = tier.array_windows().filter(|[a, b]| a > b).count();
        bits += (descents as f32 * pointer(tier.len())).min(shuffled(tier.len()));
    }
    let tier_descents = keys.array_windows().filter(|[a, b]| a.0.0 > b.0.0).count();
    if tier_descents == 0 { bits } else { shuffled(keys.len()) + 2.0 * tier_descents as f32 }
}

/// The best order of a group, and its cost on a sample.
fn best_order(corpus: &Corpus<'_>, group: Group, ranks: Option<&Ranks>) -> (Order, f32) {
    let lists: Vec<_> =
        corpus.sample(SAMPLED_LEVELS).map(|index| members(corpus, index, group, ranks)).collect();
    let withins =
        Order::WITHINS.into_iter().filter(|&within| within != Within::Rank || ranks.is_some());
    let orders = withins.flat_map(|within| Order::TIERS.map(|tier| Order { tier, within }));
    let mut best = (Order::default(), f32::MAX);
    for order in orders {
        let bits = lists.iter().map(|words| cost(words, order)).sum();
        // The simpler orders come first, and chance alone should not displace them.
        if bits < 0.97 * best.1 {
            best = (order, bits);
        }
    }
    best
}

/// Whether the groups are mixed, their orders, and the cost on a sample.
fn best_orders(corpus: &Corpus<'_>, ranks: Option<&Ranks>) -> (bool, [Order; 2], f32) {
    let [main, bonus, all] = [Group::Main, Group::UnplacedBonus, Group::All]
        .map(|group| best_order(corpus, group, ranks));
    let interleaving = corpus.sample(SAMPLED_LEVELS).map(|index| {
        let words = corpus.level(index).1;
        words
            .array_windows()
            .filter(|[before, after]| before.is_unplaced_bonus() && !after.is_unplaced_bonus())
            .count()
    });
    let apart = main.1 + bonus.1 + 8.0 * interleaving.sum::<usize>() as f32;
    if all.1 < apart { (true, [all.0; 2], all.1) } else { (false, [main.0, bonus.0], apart) }
}

/// Each word and the next of its tier, in all levels.
fn neighbours(corpus: &Corpus<'_>, group: Group, tier: Tier) -> Vec<(u32, u32)> {
    let tier_of = |facts| Order { tier, within: Within::Alphabet }.key(facts).0;
    let mut pairs = Vec::new();
    for index in corpus.sample(usize::MAX) {
        let words = members(corpus, index, group, None);
        let in_one_tier = words.array_windows().filter(|[a, b]| tier_of(a.0) == tier_of(b.0));
        pairs.extend(in_one_tier.map(|[a, b]| (a.1, b.1)));
    }
    pairs
}

/// Sets the orders. Returns the words' ranks if one language-wide order is worth storing.
pub(super) fn learn(corpus: &Corpus<'_>, settings: &mut Settings) -> Option<Ranks> {
    let (mixes, orders, bits) = best_orders(corpus, None);
    (settings.mixes_groups, settings.orders) = (mixes, orders);
    let ranks = language_wide_ranks(corpus, settings)?;
    let (mixes, orders, ranked_bits) = best_orders(corpus, Some(&ranks));
    let saved = (bits - ranked_bits) * corpus.distinct_count() as f32
        / corpus.sample(SAMPLED_LEVELS).len() as f32;
    (saved > (corpus.words.len() * usize::from(ranks.width)) as f32).then(|| {
        (settings.mixes_groups, settings.orders) = (mixes, orders);
        ranks
    })
}

/// Ranks from the groups whose words always meet in the same order, and not by a cheaper rule.
fn language_wide_ranks(corpus: &Corpus<'_>, settings: &Settings) -> Option<Ranks> {
    let groups: &[Group] =
        if settings.mixes_groups { &[Group::All] } else { &[Group::Main, Group::UnplacedBonus] };
    let mut pairs = Vec::new();
    for (&group, order) in groups.iter().zip(settings.orders) {
        let of_group = neighbours(corpus, group, order.tier);
        let is_alphabetical = 20 * of_group.iter().filter(|(a, b)| a > b).count() < of_group.len();
        if !is_alphabetical && PairCounts::count(of_group.clone()).agree() {
            pairs.extend(of_group);
        }
    }
    let layers = PairCounts::count(pairs).layers(corpus.words.len());
    let top = layers.iter().copied().max().filter(|&top| top > 0)?;
    let width = (top.ilog2() as u8 + 1).min(MAX_RANK_WIDTH);
    // Stretching them over the whole width makes their top bits tell common words from rare ones.
    let stretch = |layer: &u32| ((u64::from(*layer) << width) / (u64::from(top) + 1)) as u16;
    Some(Ranks { of_word: layers.iter().map(stretch).collect(), width })
}
