//! The dense codec finds each habit in the input, and stores plainly what it cannot help.

use crate::{
    invented::{self, Grid, Habits, Sorting},
    support::plain_levels,
};
use levelpack::internals::levels::{self, Codec, LevelData, LevelSet, Text};
use levelpack::internals::tools::inspect::dense_parts::parts_of_levels;
use levelpack_runtime::{
    Direction, Pack, Role,
    pack_format::{Entry, MAX_WORDS, Section, TileIndices, dense::MAX_PART_WORDS},
};
use std::collections::BTreeMap;

/// A pack with a model. `encode` has compared every level with its input.
fn dense_pack(set: &LevelSet) -> Pack<Vec<u8>> {
    let pack = Pack::open(levels::encode(set, Codec::Dense).unwrap()).unwrap();
    assert!(pack.section_size(Section::Model) > 0);
    pack
}

/// The bits for each level that each part of the records takes.
fn bits(set: &LevelSet) -> BTreeMap<&'static str, f64> {
    let pack = dense_pack(set);
    let parts = parts_of_levels(&pack, pack.section_size(Section::Levels)).expect("a model");
    parts.into_iter().map(|(name, bytes)| (name, 8.0 * bytes as f64 / pack.len() as f64)).collect()
}

fn bits_with(habits: Habits) -> BTreeMap<&'static str, f64> {
    let bits = bits(&invented::game(&habits, 3));
    assert_eq!(bits["plain_levels"], 0.0, "{habits:?}");
    bits
}

#[test]
fn an_order_that_holds_is_nearly_free() {
    let order_bits = |sorting, grid| {
        bits_with(Habits { sorting, grid, levels: 600, ..Habits::default() })["word_order"]
    };
    assert!(order_bits(Sorting::Shuffled, Grid::None) > 15.0);
    for (sorting, grid) in [
        (Sorting::Backwards, Grid::Crossword),
        (Sorting::ByCell, Grid::Loose),
        (Sorting::ByFrequency, Grid::None),
    ] {
        let bits = order_bits(sorting, grid);
        assert!(bits < 2.0, "{sorting:?}: {bits}");
    }
}

#[test]
fn a_sorted_wheel_is_cheaper() {
    let [shuffled, sorted] = [false, true]
        .map(|sorts_wheel| bits_with(Habits { sorts_wheel, ..Habits::default() })["wheels"]);
    assert!(sorted < shuffled - 4.0, "{sorted} against {shuffled}");
}

#[test]
fn reused_tiles_and_full_wheels_stay_in_the_model() {
    bits_with(Habits { reuses_tiles: true, ..Habits::default() });
    bits_with(Habits { largest_wheel: 16, grid: Grid::None, ..Habits::default() });
}

#[test]
fn only_levels_that_break_the_rules_are_stored_plainly() {
    let mut set = invented::game(&Habits::default(), 4);
    set.levels[0].height = 0;
    set.levels[1].words.extend_from_within(..1);
    (set.levels[2].width, set.levels[2].height) = (255, 255);
    assert_eq!(plain_levels(&dense_pack(&set)), [0, 1]);
}

/// Levels of several parts, which differ only in their width, so that all words are in the dictionary.
fn large_levels(sorting: Sorting) -> LevelSet {
    let habits =
        Habits { levels: 1, largest_wheel: 16, most_words: 900, sorting, ..Habits::default() };
    let mut set = invented::game(&habits, 5);
    assert!(set.levels[0].words.len() > 2 * MAX_PART_WORDS);
    invented::repeat_in_wider_grids(&mut set, 5);
    set
}

#[test]
fn a_sorted_list_in_parts_takes_under_a_bit_for_each_word() {
    for sorting in [Sorting::ByLength, Sorting::Backwards, Sorting::ByFrequency] {
        let set = large_levels(sorting);
        let bits = bits(&set);
        let per_word =
            (bits["word_choices"] + bits["word_order"]) / set.levels[1].words.len() as f64;
        assert!(bits["plain_levels"] == 0.0 && per_word < 1.0, "{sorting:?}: {bits:?}");
    }
}

#[test]
fn a_few_words_are_picked_from_thousands_that_the_dictionary_offers() {
    let mut set = large_levels(Sorting::ByLength);
    let mut position = 0..;
    set.levels[0].words.retain(|_| position.next().unwrap() % 100 == 0);
    let pack = dense_pack(&set);
    assert!(pack.section_size(Section::Dictionary) > set.levels[1].words.len());
    assert_eq!(plain_levels(&pack), [0; 0]);
}

#[test]
fn a_level_at_every_limit_is_compressed() {
    let wheel: Vec<Text> = ('A'..='P').map(|tile| tile.to_string().into()).collect();
    let mut random = fastrand::Rng::with_seed(6);
    let words = (0..MAX_WORDS).map(|number| {
        let tiles = number as u64 | 0xfed_cba9_8765_4321 >> 8 << 12;
        let (along, track) = (random.u8(..=255 - 16), random.u8(..255));
        let (direction, cell) = match random.bool() {
            true => (Direction::Horizontal, (along, track)),
            false => (Direction::Vertical, (track, along)),
        };
        Entry::new(TileIndices::new(tiles, 16), direction, cell, Role::Answer)
    });
    let mut set = invented::game(&Habits { levels: 1, ..Habits::default() }, 1);
    set.levels[0] = LevelData {
        id: "1".into(),
        wheel,
        width: 255,
        height: 255,
        words: words.collect(),
        ..LevelData::default()
    };
    let pack = dense_pack(&set);
    assert_eq!(plain_levels(&pack), [0; 0]);
    assert!(pack.as_bytes().len() < levels::encode(&set, Codec::Nibble).unwrap().len() * 2 / 3);
}

#[test]
fn words_of_a_wide_grid_are_told_by_their_crossings() {
    const WORDS: u8 = 30;
    let mut set = invented::game(&Habits { levels: 60, most_words: 1, ..Habits::default() }, 3);
    let mut random = fastrand::Rng::with_seed(3);
    for level in &mut set.levels {
        level.wheel = ('A'..='P').map(|tile| tile.to_string().into()).collect();
        // A staircase, in which each word starts with the last tile of the one before.
        let mut word = TileIndices::new(0, 4);
        let steps = (0..WORDS).map(|step| {
            let middle = u64::from(step) << 4;
            word = TileIndices::new(word.nibbles() >> 12 | middle | random.u64(..16) << 12, 4);
            let direction = [Direction::Horizontal, Direction::Vertical][usize::from(step % 2)];
            Entry::new(word, direction, (3 * step.div_ceil(2), 3 * (step / 2)), Role::Answer)
        });
        level.words = steps.collect();
        (level.width, level.height) = (46, 46);
    }
    let bits = bits(&set);
    // A free place would take 12.
    assert!(bits["plain_levels"] == 0.0 && bits["grids"] < 6.0 * f64::from(WORDS), "{bits:?}");
}

#[test]
fn a_repeated_level_takes_three_bytes_and_keeps_its_own_id() {
    let mut set = invented::game(&Habits::default(), 4);
    set.levels[1].width = 200;
    let size = |set: &LevelSet| {
        let pack = dense_pack(set);
        pack.section_size(Section::Levels) + pack.section_size(Section::Dictionary)
    };
    let (once, count) = (size(&set), set.levels.len());
    set.levels.extend_from_within(..);
    for level in &mut set.levels[count..] {
        level.id = format!("again-{}", level.id).into();
    }
    assert!(size(&set) < once + once / 20 + 3 * count, "{} from {once}", size(&set));
}

#[test]
fn a_letter_that_every_word_must_have_spares_the_questions_about_the_rest() {
    let habits = Habits {
        grid: Grid::None,
        most_words: 300,
        sorting: Sorting::Backwards,
        ..Habits::default()
    };
    let (mut bee, mut by_chance) = (invented::game(&habits, 3), invented::game(&habits, 3));
    let mut random = fastrand::Rng::with_seed(3);
    for (level, other) in bee.levels.iter_mut().zip(&mut by_chance.levels) {
        let centre = level.words[0].tiles.at(0);
        level.words.retain(|word| word.tiles.has(centre));
        other.words = random.choose_multiple(other.words.iter().copied(), level.words.len());
    }
    let [bee, by_chance] = [bee, by_chance].map(|set| bits(&set)["word_choices"]);
    assert!(bee < by_chance / 2.0, "{bee} against {by_chance}");
}
