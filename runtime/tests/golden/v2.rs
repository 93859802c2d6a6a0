//! The files of format version 2.

use crate::{
    golden,
    listing::{level_listing, listing},
    paths_in,
};
use levelpack_runtime::{
    Game, Level, Pack, TextBuffer,
    game::Manifest,
    pack_format::{
        Section,
        dense::{Model, Order, Settings, StoredLevel, WheelOrder},
    },
};
use std::fmt::Write;
use xxhash_rust::xxh3::xxh3_64;

/// Each pack's name, the pack, and the hash of a listing that was made from its input.
fn packs() -> impl Iterator<Item = (&'static str, Pack<Vec<u8>>, &'static str)> {
    include_str!("v2/inputs.txt").lines().map(|line| {
        let (name, hash) = line.split_once(' ').unwrap();
        (name, Pack::open(golden(&format!("v2/{name}"))).unwrap(), hash)
    })
}

#[test]
fn every_pack_gives_its_input() {
    for (name, pack, hash) in packs() {
        assert_eq!(pack.format_version(), 2);
        assert_eq!(format!("{:016x}", xxh3_64(listing(&pack).as_bytes())), hash, "{name}");
    }
}

#[test]
fn the_packs_have_every_kind_of_model_and_record() {
    let (mut all, mut has_record) = (Vec::<Settings>::new(), [false; 3]);
    for (_, pack, _) in packs() {
        let Some(model) = Model::of_file(pack.as_bytes()) else { continue };
        all.push(model.settings);
        for index in 0..pack.len() {
            has_record[match StoredLevel::read(pack.record(index).unwrap()) {
                StoredLevel::Coded(_) => 0,
                StoredLevel::Repeat(_) => 1,
                StoredLevel::Plain(_) => 2,
            }] = true;
        }
    }
    assert_eq!(has_record, [true; 3]);
    let orders = Vec::from_iter(all.iter().flat_map(|settings| settings.orders));
    for (tier, within) in Order::TIERS.into_iter().zip(Order::WITHINS) {
        assert!(orders.iter().any(|order| order.tier == tier), "{tier:?}");
        assert!(orders.iter().any(|order| order.within == within), "{within:?}");
    }
    let flags = all.iter().map(|model| {
        let wheel = |order| model.wheel_order == order;
        [
            model.reuses_tiles,
            model.shares_letter,
            model.mixes_groups,
            model.levels_in_parts > 0,
            wheel(WheelOrder::Shuffled),
            wheel(WheelOrder::Spelled),
            wheel(WheelOrder::Sorted),
        ]
    });
    for flag in 0..7 {
        assert!(flags.clone().any(|flags| flags[flag]), "flag {flag}");
    }
}

#[test]
fn words_keep_their_spellings() {
    let pack = Pack::open(golden("v2/spellings.lpak")).unwrap();
    let mut rows = String::from("level,letters,word\n");
    for level in pack.levels().map(Result::unwrap) {
        let letters: String = level.letters().collect();
        for word in level.words() {
            assert!(word.to_string().is_ascii());
            writeln!(rows, "{},{letters},{}", level.id(), word.spelling(&mut TextBuffer::new()))
                .unwrap();
        }
    }
    assert_eq!(rows, include_str!("v2/spellings.csv"));
}

#[test]
fn a_level_on_its_own_is_the_one_it_was_taken_from() {
    let (alone, pack) = (golden("v2/level.lpak"), golden("v2/dense-spellings.lpak"));
    assert!(Pack::open(&alone).unwrap().has_spellings());
    assert_eq!(
        level_listing(&Level::from_bytes(&alone).unwrap()),
        level_listing(&Pack::open(pack).unwrap().level(1).unwrap())
    );
}

#[test]
fn every_level_comes_back_from_its_own_bytes() {
    let mut alone = vec![0; 1 << 16];
    for (name, pack, _) in packs() {
        for level in pack.levels().map(Result::unwrap).take(20) {
            let length = level.to_bytes(&mut alone).unwrap();
            let copy = Level::from_bytes(&alone[..length]).unwrap();
            assert!(level_listing(&copy) == level_listing(&level), "{name}: {level:?}");
        }
    }
}

#[test]
fn later_flags_and_bytes_in_the_layout_section_are_skipped() {
    let (bytes, later) = (golden("v2/dense-spellings.lpak"), b"later");
    let field = |section: Section| 8 + 4 * section as usize;
    let start = |section| u32::from_le_bytes(*bytes[field(section)..].first_chunk().unwrap());
    let (before, after) = bytes.split_at(start(Section::Layout) as usize);
    let mut grown = [before, later, after].concat();
    grown[7] |= 0xfe;
    for &section in &Section::ALL[Section::Model as usize..] {
        let moved = start(section) + later.len() as u32;
        grown[field(section)..][..4].copy_from_slice(&moved.to_le_bytes());
    }
    assert!(listing(&Pack::open_trusted(grown).unwrap()) == listing(&Pack::open(bytes).unwrap()));
}

/// The path and the bytes of each file of the build.
fn build() -> Vec<(String, Vec<u8>)> {
    let paths = paths_in("v2/game").into_iter();
    paths.map(|path| (path.replace("v2/game/", ""), golden(&path))).collect()
}

#[test]
fn the_manifest_has_the_version_and_every_file() {
    let manifest = Manifest::open(golden("v2/game/manifest.lman")).unwrap();
    assert_eq!(manifest.version(), 300);
    let languages = manifest.languages().map(|each| (each.tag, each.name, each.is_right_to_left));
    assert_eq!(
        Vec::from_iter(languages),
        [
            ("ar", "العربية", true),
            ("de", "Deutsch", false),
            ("de-AT", "Deutsch (Österreich)", false),
            ("en", "English", false),
        ]
    );
    let build = build();
    let others = build.iter().filter(|(path, _)| path != "manifest.lman");
    assert_eq!(
        Vec::from_iter(manifest.files().map(|file| (file.path, file.size, file.checksum))),
        Vec::from_iter(others.map(|(path, bytes)| (&**path, bytes.len() as u32, xxh3_64(bytes))))
    );
}

#[test]
fn each_locale_gets_its_levels_strings_and_assets() {
    let gold =
        "en false\n1 G|L|O|D 0 0\n0213 GOLD GOLD none 0 0 answer\n213 OLD OLD none 0 0 answer\n";
    let reis = "de false\n1 S|E|R|I 0 0\n2130 REIS REIS none 0 0 answer\n";
    let daily = "en false\n2027-01-01 T|A|C 0 0\n210 CAT CAT none 0 0 answer\n";
    let build = build();
    let files = Vec::from_iter(build.iter().map(|(path, bytes)| (&**path, &**bytes)));
    for (locale, tag, levels, texts) in [
        ("en_GB.UTF-8", "en", gold, ["Play", "The end", "en title", "en exit"]),
        ("ja", "en", gold, ["Play", "The end", "en title", "en exit"]),
        ("ar-EG", "ar", gold, ["العب", "The end", "en title", "en exit"]),
        ("de-CH", "de", reis, ["Los", "Ende", "de title", "en exit"]),
        ("de-Latn-AT", "de-AT", reis, ["Auf", "Ende", "de title", "at exit"]),
    ] {
        let game = Game::open(&files[..], locale).unwrap();
        assert_eq!((game.language().tag, &*listing(game.levels().unwrap())), (tag, levels));
        let own_daily = game.open_levels("daily").unwrap().map(|pack| listing(&pack));
        assert_eq!(own_daily.as_deref(), (tag == "en").then_some(daily));
        let story = game.open_strings("story").unwrap().unwrap();
        let asset = |name| std::str::from_utf8(game.load(game.asset(name)?).unwrap()).ok();
        let (play, end) = (game.strings().unwrap().get("play"), story.get("end"));
        assert_eq!([play, end, asset("Title.txt"), asset("signs/exit.txt")], texts.map(Some));
    }
}
