use crate::support::{SAMPLES, Sandbox};
use levelpack::internals::{
    diagnostics::{Diagnostics, Policy, Severity},
    levels::{self, Blocklist, LevelData, LevelOptions, LevelSet, Text, wheel::split_tiles},
    tools::{
        generate::{self, Plan},
        unpack::CsvWriter,
    },
};
use proptest::prelude::*;
use std::{collections::BTreeSet, fs};

pub fn sample_words(tag: &str) -> String {
    fs::read_to_string(format!("{SAMPLES}/words/{tag}.txt")).unwrap()
}

pub fn make(words: &str, tag: &str, plan: &Plan) -> (Option<LevelSet>, Diagnostics) {
    let mut found = Diagnostics::default();
    let language = tag.parse().unwrap();
    (generate::from_text(words, &language, &Blocklist::default(), plan, &mut found), found)
}

pub fn plan(levels: usize) -> Plan {
    Plan { levels, ..Plan::default() }
}

fn texts(level: &LevelData) -> BTreeSet<String> {
    level.words.iter().map(|word| level.text(word.tiles)).collect()
}

/// The most levels that the list gives, as its error tells.
fn most_levels(words: &str, tag: &str, plan: &Plan) -> usize {
    let (_, found) = make(words, tag, &Plan { levels: 1_000_000, ..plan.clone() });
    let message = &found.all().last().unwrap().message;
    message.split(' ').nth(3).unwrap().replace(',', "").parse().unwrap()
}

/// Writes the levels, and reads them again with every check denied.
fn assert_passes_every_check(set: &LevelSet) {
    let mut csv = Vec::new();
    let mut writer = CsvWriter::new(&mut csv, &set.language, &set.schema).unwrap();
    set.levels.iter().for_each(|level| writer.write(level).unwrap());
    writer.finish().unwrap();
    let sandbox = Sandbox::with(&[]);
    sandbox.write("levels.csv", csv);
    let mut policy = Policy::default();
    levelpack::checks::ALL
        .iter()
        .for_each(|check| policy.set(check.name(), Severity::Error).unwrap());
    let mut found = Diagnostics::new(policy);
    let (options, vocabulary) = (LevelOptions::default(), Default::default());
    let read = levels::read(
        &[sandbox.path("levels.csv").into()],
        &set.language,
        &options,
        &vocabulary,
        &mut found,
    );
    assert_eq!(read.as_ref().map(|(set, _)| set), Some(set), "{found}");
}

fn spells(wheel: &[Text], word: &str) -> bool {
    let mut left = wheel.to_vec();
    split_tiles(word).iter().all(|tile| {
        let place = left.iter().position(|other| other == tile);
        place.map(|place| left.remove(place)).is_some()
    })
}

fn word_lists() -> impl Strategy<Value = (&'static str, Vec<String>)> {
    let list = |tag, pattern: &'static str| (Just(tag), prop::collection::vec(pattern, 20..200));
    prop_oneof![
        list("en", "[A-E]{3,12}"),
        list("en", "[A-H]{3,6}"),
        list("ja", "[カキクガーッ]{2,5}"),
        // A closing virama joins the next tile on the wheel, unless spaces separate them.
        list("hi", "(क|का|र|क्र|न){2,4}(क्|न्)?"),
    ]
}

proptest! {
    #![proptest_config(crate::seeded(12))]

    #[test]
    fn any_list_gives_sound_and_complete_levels(
        (tag, words) in word_lists(),
        seed: u64,
        (from, to) in (3..=6usize, 6..=12usize),
    ) {
        let text = words.join("\n");
        let mut plan = Plan { seed, tiles: from..=to, ..plan(1) };
        plan.levels = most_levels(&text, tag, &plan);
        prop_assume!(plan.levels > 0);
        let set = make(&text, tag, &plan).0.unwrap();
        prop_assert_eq!(set.levels.len(), plan.levels);
        assert_passes_every_check(&set);
        prop_assert!(set.levels.is_sorted_by_key(|level| level.wheel.len()));
        for level in set.levels.iter().step_by(7) {
            prop_assert!(plan.tiles.contains(&level.wheel.len()));
            prop_assert!(level.placed_words().count() >= 3);
            prop_assert!(usize::from(level.width.max(level.height)) <= level.wheel.len().max(10));
            let spelled = words.iter().filter(|word| spells(&level.wheel, word));
            prop_assert_eq!(texts(level), spelled.cloned().collect());
        }
        plan.levels += 1;
        prop_assert!(make(&text, tag, &plan).0.is_none());
    }
}

#[test]
fn the_sample_levels_can_grow_in_every_language() {
    let sandbox = Sandbox::with(&[]);
    for tag in ["ar", "de", "el", "en", "hi", "ja", "ru", "tr"] {
        let (list, csv) = (format!("{SAMPLES}/words/{tag}.txt"), format!("{tag}.csv"));
        let committed = fs::read_to_string(format!("{SAMPLES}/levels/{csv}")).unwrap();
        sandbox.write(&csv, &committed);
        let printed = sandbox.run(&["generate", &list, "-o", &csv, "--append", "--levels=2"], 0);
        assert!(printed.starts_with(&format!("{csv}: made 2 levels of 32")), "{printed}");
        assert!(fs::read_to_string(sandbox.path(&csv)).unwrap().starts_with(&committed));
        sandbox.run(&["check", &csv, "--deny", "repeated-wheel"], 0);
    }
}

/// This pins the generator's stream, on every machine that runs the tests.
#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    let sandbox = Sandbox::with(&[("en.txt", &sample_words("en"))]);
    sandbox.run(&["generate", "en.txt", "-o", "en.csv", "--levels=50"], 0);
    let bytes = fs::read(sandbox.path("en.csv")).unwrap();
    assert_eq!(xxhash_rust::xxh3::xxh3_64(&bytes), 6_851_563_078_812_009_214);
}

#[test]
fn no_wheel_mixes_letters_that_look_alike() {
    let words = sample_words("en");
    let mistyped =
        |word: &str| format!("{word}\n{}\n", word.to_uppercase().replace('E', "\u{415}"));
    let sandbox = Sandbox::with(&[("en.txt", &String::from_iter(words.lines().map(mistyped)))]);
    sandbox.run(&["generate", "en.txt", "-o", "en.csv", "--levels=50"], 0);
    sandbox.run(&["check", "en.csv"], 0);
}

#[test]
fn the_curve_goes_by_level_number() {
    for count in [45, 90] {
        let set = make(&sample_words("en"), "en", &plan(count)).0.unwrap();
        let sizes = [1, 10, 11, 40, 41, count].map(|number| set.levels[number - 1].wheel.len());
        assert_eq!(sizes, [4, 4, 5, 5, 6, 6]);
    }
}

#[test]
fn no_grid_has_a_word_beside_its_plural() {
    let words = sample_words("en");
    let plurals = String::from_iter(words.lines().map(|word| format!("{word}\n{word}s\n")));
    for level in make(&plurals, "en", &plan(60)).0.unwrap().levels {
        let grid = Vec::from_iter(level.placed_words().map(|word| level.text(word.tiles)));
        assert!(!grid.iter().any(|word| grid.contains(&format!("{word}S"))), "{grid:?}");
    }
}

#[test]
fn a_second_list_gives_only_bonus_words() {
    let sandbox = Sandbox::with(&[
        ("en.txt", "star\nart\nrat\n"),
        ("all.txt", "art\narts\nsat\ntar\ntsar\nzoo\n"),
        ("block/en.txt", "tsar\n"),
    ]);
    let command = "generate en.txt -o en.csv --levels 1 --bonus all.txt --blocklist block";
    let printed = sandbox.run(&Vec::from_iter(command.split(' ')), 0);
    let csv = fs::read_to_string(sandbox.path("en.csv")).unwrap();
    let bonus = csv.lines().filter(|row| row.contains("none"));
    assert_eq!(
        Vec::from_iter(bonus.filter_map(|row| row.split(',').nth(4))),
        ["SAT", "TAR", "ARTS"]
    );
    // Each of the three answers is one of 24 ways to draw its tiles.
    let row = printed.lines().nth(2).unwrap().split_whitespace();
    assert_eq!(Vec::from_iter(row), ["1", "4", "3.0", "3.0", "13.8"]);
    assert!(
        printed.contains("3 different answers. The most used is ART, in 1 level."),
        "{printed}"
    );
}

#[test]
fn wheels_grow_from_four_to_nine_tiles_with_about_nine_words() {
    let plan = Plan { curve: vec![16, 28, 40, 44, 40], ..plan(200) };
    let set = make(&sample_words("en"), "en", &plan).0.unwrap();
    let sizes: BTreeSet<_> = set.levels.iter().map(|level| level.wheel.len()).collect();
    assert_eq!(sizes, (4..=9).collect());
    let answers: usize = set.levels.iter().map(|level| level.placed_words().count()).sum();
    assert!((1600..1900).contains(&answers), "{answers}");
    assert!(set.levels.iter().all(|level| !texts(level).contains(&level.wheel.concat())));
    assert_passes_every_check(&set);
}

#[test]
fn the_seed_decides_and_the_thread_count_does_not() {
    let with = |threads, seed| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| make(&sample_words("en"), "en", &Plan { seed, ..plan(600) }).0.unwrap())
    };
    let first = with(1, 7);
    assert!(first == with(5, 7));
    assert!(first != with(1, 8));
}

#[test]
fn rare_words_are_only_bonus_words() {
    let rare = ["AET", "ETA", "TAE", "TEAR", "ARET"];
    // The filler is short enough to take up ranks, and spells no level.
    let filler = (0..40_000).map(|n: u32| {
        let letters = [n % 15, n / 15 % 15, n / 225 % 15, n / 3375].map(|d| 'Б' as u32 + d);
        letters.iter().cycle().take(6).map(|&c| char::from_u32(c).unwrap()).collect::<String>()
    });
    let filler: Vec<_> = filler.collect();
    let text = format!("rate\nart\ntea\near\n{}\n{}", filler.join("\n"), rare.join("\n"));
    let set = make(&text, "en", &Plan { tiles: 4..=6, ..plan(1) }).0.unwrap();
    let level = &set.levels[0];
    assert!(rare.iter().all(|&word| texts(level).contains(word)));
    assert!(level.placed_words().all(|word| !rare.contains(&&*level.text(word.tiles))));
}

#[test]
fn a_short_list_says_how_many_levels_it_gives_and_writes_nothing() {
    let sandbox = Sandbox::with(&[("en.txt", "star\nart\nrat\ntar\n"), ("en.csv", "earlier")]);
    let printed = sandbox.run(&["generate", "en.txt", "-o", "en.csv"], 1);
    assert!(
        printed.contains("gives 1 level, not 100") && printed.contains("--levels 1"),
        "{printed}"
    );
    assert_eq!(fs::read(sandbox.path("en.csv")).unwrap(), b"earlier");
    sandbox.run(&["generate", "en.txt", "-o", "en.csv", "--levels", "1", "--force"], 0);
    sandbox.run(&["check", "en.csv"], 0);
    sandbox.write("en.txt", "");
    assert!(sandbox.run(&["generate", "en.txt", "-o", "en.csv"], 1).contains("0 words"));
}

#[test]
fn a_blocked_word_is_in_no_level_and_on_no_wheel() {
    let sandbox = Sandbox::with(&[
        ("en.txt", "star\nart\nrat\ntar\nsat\n"),
        ("block/en.txt", "Rat\nrats\nTSRA\n"),
    ]);
    for seed in 0..12 {
        let seed = seed.to_string();
        sandbox.run(
            &[
                "generate",
                "--force",
                "en.txt",
                "-o",
                "en.csv",
                "--levels",
                "1",
                "--blocklist",
                "block",
                "--seed",
                &seed,
            ],
            0,
        );
        let csv = fs::read_to_string(sandbox.path("en.csv")).unwrap();
        let wheel = csv.lines().nth(1).unwrap().split(',').nth(1).unwrap().repeat(2);
        assert!(
            !csv.contains(",RAT,") && !wheel.contains("RATS") && !wheel.contains("TSRA"),
            "{csv}"
        );
    }
}

#[test]
fn the_language_comes_from_either_name_or_the_flag() {
    let words = "isim\nsim\nmis\niki\nilim\nmil\nsil\nilk\niklim\n";
    let sandbox = Sandbox::with(&[("words.txt", words), ("tr.txt", words)]);
    let has_dotted_capital = |arguments: &[&str]| {
        sandbox.run(&[&["generate", "--levels", "1"], arguments].concat(), 0);
        fs::read_to_string(sandbox.path(arguments[2])).unwrap().contains('İ')
    };
    assert!(has_dotted_capital(&["tr.txt", "-o", "new.csv"]));
    assert!(has_dotted_capital(&["words.txt", "-o", "tr.csv"]));
    assert!(!has_dotted_capital(&["tr.txt", "-o", "levels.csv", "--language", "en"]));
    assert!(sandbox.run(&["generate", "words.txt", "-o", "levels.csv"], 1).contains("--language"));
}

#[test]
fn wheels_have_plain_letters_and_words_keep_their_spellings() {
    let french = "côté\ncôte\nôte\ntoc\nécot\néco\n";
    let hebrew = "שלום\nמשל\nשום\nמול\nשלו\n";
    for (tag, words, flags, wheel, expected) in [
        ("fr", french, &["--same-tiles=usual"][..], "CEOT", "CÔTÉ TOC ÉCO ÉCOT ÔTE"),
        ("he", hebrew, &[], "ולמש", "מול משל שום שלו שלום"),
    ] {
        let sandbox = Sandbox::with(&[("words.txt", words)]);
        let file = format!("{tag}.csv");
        sandbox.run(&[&["generate", "words.txt", "-o", &file, "--levels=1"], flags].concat(), 0);
        sandbox.run(&[&["check", &file], flags].concat(), 0);
        let csv = fs::read_to_string(sandbox.path(&file)).unwrap();
        let column =
            |at| BTreeSet::from_iter(csv.lines().skip(1).filter_map(|row| row.split(',').nth(at)));
        assert_eq!(
            String::from_iter(BTreeSet::from_iter(column(1).first().unwrap().chars())),
            wheel
        );
        assert_eq!(Vec::from_iter(column(4)).join(" "), expected);
    }
}

#[test]
fn bad_arguments_are_refused_and_the_list_is_safe() {
    let sandbox = Sandbox::with(&[("en.csv", &sample_words("en"))]);
    for flag in ["--levels=0", "--tiles=9-4", "--tiles=4-13", "--shortest-word=1"] {
        sandbox.run(&["generate", "en.csv", "-o", "out/en.csv", flag], 2);
    }
    assert!(sandbox.run(&["generate", "en.csv", "-o", "./en.csv"], 1).contains("among the inputs"));
    assert_eq!(fs::read_to_string(sandbox.path("en.csv")).unwrap(), sample_words("en"));
}

#[test]
fn a_workbook_is_not_replaced_by_csv() {
    let sandbox = Sandbox::with(&[("en.txt", &sample_words("en")), ("en.xlsx", "mine")]);
    let printed = sandbox.run(&["generate", "en.txt", "-o", "en.xlsx", "--levels=1"], 1);
    assert!(printed.contains("written as CSV"), "{printed}");
    assert_eq!(fs::read(sandbox.path("en.xlsx")).unwrap(), b"mine");
}
