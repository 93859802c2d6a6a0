//! Any game comes back whole: through its CSV, through both codecs, and through every runtime call.

use crate::{
    invented::{self, Grid, Habits, SCRIPTS, Sorting},
    support::{csv_of, plain_levels, read_leniently, read_with},
};
use levelpack::internals::{
    levels::{self, Codec, LevelData, LevelOptions, LevelSet, SameTiles, Text, wheel},
    tools::show,
};
use levelpack_runtime::{
    Error, Level, Pack, TextBuffer,
    pack_format::{MAX_WORDS, Section},
};
use proptest::{
    collection::{btree_set, vec},
    prelude::*,
    sample::{select, subsequence},
    test_runner::RngSeed,
};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

prop_compose! {
    fn habits(levels: std::ops::Range<usize>)(
        scripts in subsequence(SCRIPTS.to_vec(), 1..3),
        levels in levels,
        largest_wheel in prop_oneof![1..=16usize, Just(16), 6..9usize],
        most_words in prop_oneof![1..30usize, 10..70usize],
        grid in select(&[Grid::None, Grid::Crossword, Grid::Loose, Grid::Lawless][..]),
        sorting in select(&[Sorting::Shuffled, Sorting::ByLength, Sorting::Backwards, Sorting::ByCell, Sorting::ByFrequency][..]),
        [sorts_wheel, reuses_tiles, has_extras] in any::<[bool; 3]>(),
    ) -> Habits {
        Habits { scripts, levels, largest_wheel, most_words, most_placed: 8, grid, sorting, sorts_wheel, reuses_tiles, has_extras }
    }
}

fn assert_level_is(level: &Level<'_>, expected: &LevelData) {
    assert_eq!(&LevelData::decode(level).unwrap(), expected);
    let (mut narrow, mut wide) = (TextBuffer::new(), TextBuffer::new());
    assert_eq!(level.letters_text(&mut narrow), expected.wheel.concat());
    assert!(
        level.letters_utf16(&mut wide).iter().copied().eq(expected.wheel.concat().encode_utf16())
    );
    for (word, entry) in level.words().zip(&expected.words) {
        let written = expected.written(word.index());
        let units: Vec<u16> = written.encode_utf16().collect();
        assert_eq!(
            (word.spelling(&mut narrow), word.spelling_utf16(&mut wide)),
            (&*written, &*units)
        );
        for found in [level.find(&written), level.find_utf16(&units)].map(Option::unwrap) {
            assert!(found.to_string() == written || found.spelling(&mut narrow) == written);
        }
        let text = expected.text(entry.tiles);
        let units: Vec<u16> = text.encode_utf16().collect();
        assert_eq!((word.text(&mut narrow), word.text_utf16(&mut wide)), (&*text, &*units));
        assert!(word.tiles().eq(expected.tiles(entry.tiles)));
        assert_eq!(level.find(&text).unwrap().to_string(), text);
        assert_eq!(level.find_utf16(&units).unwrap().to_string(), text);
        let last_of_kind =
            |tile| expected.wheel.iter().rposition(|other| other == tile).unwrap() as u8;
        assert_eq!(
            level.find_swipe(&word.tiles().map(last_of_kind).collect::<Vec<_>>()).unwrap().index(),
            word.index()
        );
    }
    for (y, row) in (0..20).zip(show::grid(expected)) {
        for (x, tile) in (0..20).zip(row) {
            assert_eq!(level.cell(x, y), tile);
        }
    }
}

/// Returns the size in each codec.
fn assert_comes_back(set: &LevelSet) -> [usize; 2] {
    assert_eq!(&read_leniently(&csv_of(set), set), set);
    assert_packs_whole(set)
}

fn assert_packs_whole(set: &LevelSet) -> [usize; 2] {
    Codec::ALL.map(|codec| {
        let bytes = levels::encode(set, codec).unwrap();
        let pack = Pack::open(&bytes).unwrap();
        assert_eq!((pack.codec(), pack.len()), (codec, set.levels.len()));
        assert_eq!(pack.level(pack.len()).err(), Some(Error::NoSuchLevel));
        for expected in set.levels.iter().step_by(set.levels.len().div_ceil(12)) {
            assert_eq!(pack.index_of(&format!("{}\0", expected.id)), Err(Error::NoSuchLevel));
            let level = pack.level_by_id(&expected.id).unwrap();
            assert_level_is(&level, expected);
            let Err(Error::BufferTooSmall { needed }) = level.to_bytes(&mut []) else { panic!() };
            let mut alone = vec![0xaa; needed];
            assert_eq!(level.to_bytes(&mut alone), Ok(needed));
            let level = Level::from_bytes(&alone).unwrap();
            assert_eq!(level.language(), "en");
            assert_level_is(&level, expected);
        }
        bytes.len()
    })
}

/// Gives about a third of the words the spelling that `respell` makes of their text. A word may
/// have another in each level.
fn add_spellings(
    set: &mut LevelSet,
    seed: u64,
    respell: impl Fn(&str, &mut fastrand::Rng) -> String,
) {
    let random = &mut fastrand::Rng::with_seed(seed);
    for level in &mut set.levels {
        let spellings = level.words.iter().map(|word| {
            let text = level.text(word.tiles);
            let written = respell(&text, random);
            (written != text && random.u8(..3) == 0).then(|| written.into())
        });
        level.spellings = spellings.collect();
    }
}

/// Any text that a cell can hold once it is trimmed and composed.
fn cell() -> impl Strategy<Value = Text> {
    let text = prop_oneof!["[0-9]{1,24}", "[-a=@'/.0-9]{1,8}", "[!-~]\\PC{0,6}[\n\t,;\"]?[!-~]"];
    text.prop_map(|text| wheel::composed(&text).into())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn small_games(habits in habits(1..8), seed: u64) {
        let [nibble, dense] = assert_comes_back(&invented::game(&habits, seed));
        prop_assert!(dense <= nibble + 16);
    }

    #[test]
    fn any_ids_and_attributes(ids in btree_set(cell(), 1..40), values in vec(cell(), 1..5), seed: u64) {
        let habits = Habits { levels: ids.len(), most_words: 2, has_extras: true, ..Habits::default() };
        let mut set = invented::game(&habits, seed);
        for (index, (level, id)) in set.levels.iter_mut().zip(ids).enumerate() {
            level.id = id;
            level.attributes[0] = values[index / 3 % values.len()].clone();
            level.word_attributes[0] = values[index % values.len()].clone();
        }
        fastrand::Rng::with_seed(seed).shuffle(&mut set.levels);
        assert_comes_back(&set);
    }

    #[test]
    fn any_letters(tiles in vec("[\\p{L}\\p{N}\\p{S}][\\p{L}\\p{M}]{0,2}", 2..24), seed: u64) {
        let script = wheel::composed(&tiles.join(" ")).into_owned().leak();
        let habits = Habits { scripts: vec![script], levels: 4, largest_wheel: 16, ..Habits::default() };
        assert_comes_back(&invented::game(&habits, seed));
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_spellings(habits in habits(1..8), texts in vec("\\PC{1,20}", 1..9), seed: u64) {
        let mut set = invented::game(&habits, seed);
        add_spellings(&mut set, seed, |_, random| random.choice(&texts).unwrap().clone());
        assert_packs_whole(&set);
    }

    #[test]
    fn any_accents(habits in habits(1..8), seed: u64) {
        let scripts = vec!["A C E I O U", "A E L LL N NY Y", "ו ח כ ל מ"];
        let mut set = invented::game(&Habits { scripts, ..habits }, seed);
        add_spellings(&mut set, seed, |text, random| {
            let pairs = [("E", "É"), ("E", "Ê"), ("A", "À"), ("OE", "Œ"), ("C", "Ç"), ("מ", "ם"), ("ל", "לֶ")];
            let chosen = random.choose_multiple(pairs, 3);
            chosen.iter().fold(text.into(), |text: String, (plain, other)| text.replacen(plain, other, 1))
        });
        let options = LevelOptions { same_tiles: SameTiles::usual(), ..LevelOptions::default() };
        prop_assert_eq!(&read_with(options, &csv_of(&set), &set), &set);
        assert_packs_whole(&set);
    }

    #[test]
    fn games_large_enough_for_a_model(habits in habits(150..250), seed: u64) {
        let [nibble, dense] = assert_comes_back(&invented::game(&habits, seed));
        prop_assert!(dense <= nibble + nibble / 100);
        prop_assert!(dense < nibble || habits.largest_wheel < 6 || habits.most_words < 10);
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn large_levels_are_all_compressed(
        habits in habits(2..3),
        largest_wheel in 14..=16usize,
        most_words in prop_oneof![400..900usize, 900..=MAX_WORDS],
        most_placed in select(&[8usize, 8, 70][..]),
        seed: u64,
    ) {
        let grid = if habits.grid == Grid::Lawless { Grid::Loose } else { habits.grid };
        let mut set = invented::game(&Habits { largest_wheel, most_words, most_placed, grid, ..habits }, seed);
        invented::repeat_in_wider_grids(&mut set, 2);
        let pack = Pack::open(levels::encode(&set, Codec::Dense).unwrap()).unwrap();
        prop_assert!(pack.section_size(Section::Model) > 0 && plain_levels(&pack).is_empty());
        let largest = set.levels.iter().max_by_key(|level| level.words.len()).unwrap();
        let level = pack.level_by_id(&largest.id).unwrap();
        let last = largest.text(largest.words.last().unwrap().tiles);
        prop_assert_eq!(level.find(&last).unwrap().to_string(), last);
        let mut alone = vec![0; 1 << 16];
        let length = level.to_bytes(&mut alone).unwrap();
        prop_assert_eq!(&LevelData::decode(&Level::from_bytes(&alone[..length]).unwrap()).unwrap(), largest);
    }
}
