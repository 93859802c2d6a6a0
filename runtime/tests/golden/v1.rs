//! The files of format version 1, and the packs of version 2 that have the same levels.

use crate::listing::{assert_read_gives, listing};
use levelpack_runtime::{
    Argument, Direction, Error, Game, Level, Pack, StringId, TextBuffer, pack_format::Section,
};
use std::fmt::Write;
use xxhash_rust::xxh3::xxh3_64;

macro_rules! v1 {
    ($name:literal) => {
        include_bytes!(concat!("v1/", $name)).as_slice()
    };
}

/// All were packed from `v1/levels.csv`.
const PACKS: [&[u8]; 4] = [
    v1!("nibble.lpak"),
    v1!("dense.lpak"),
    include_bytes!("v2/nibble.lpak"),
    include_bytes!("v2/dense.lpak"),
];

/// One for each kind of model, with the hash of its [`rows`].
const MODELS: [(&[u8], u64); 5] = [
    (v1!("dense-ranked.lpak"), 0x7cad_221f_9ef6_3ffb),
    (v1!("dense-reused.lpak"), 0xc50b_80c9_8c7a_0250),
    (v1!("dense-shared-letter.lpak"), 0x8f79_d1a5_45da_ae8e),
    (v1!("dense-sorted.lpak"), 0x8a2f_43f2_1491_2118),
    (v1!("dense-spelled.lpak"), 0x2d80_77fc_1b0a_7d34),
];

/// A build whose catalogs come from `strings.csv`.
const GAME: &[(&str, &[u8])] = &[
    ("manifest.lman", v1!("game/manifest.lman")),
    ("en.lpak", v1!("game/en.lpak")),
    ("ar.lcat", v1!("game/ar.lcat")),
    ("en.lcat", v1!("game/en.lcat")),
    ("ru.lcat", v1!("game/ru.lcat")),
];

fn rows<'a>(levels: impl Iterator<Item = Result<Level<'a>, Error>>) -> String {
    let (mut rows, mut narrow, mut wide) = (String::new(), TextBuffer::new(), TextBuffer::new());
    for level in levels.map(Result::unwrap) {
        let letters: String = level.letters().collect();
        for word in level.words() {
            let text = word.text(&mut narrow);
            assert_eq!(String::from_utf16(word.text_utf16(&mut wide)).unwrap(), text);
            let place = match word.direction() {
                Direction::None => "none,,".to_owned(),
                direction => format!("{},{},{}", direction.name(), word.x(), word.y()),
            };
            let (id, width, height, role) =
                (level.id(), level.width(), level.height(), word.role().name());
            write!(rows, "{id},{letters},{width},{height},{text},{place},{role}").unwrap();
            for (_, value) in level.attributes().chain(word.attributes()) {
                write!(rows, ",{value}").unwrap();
            }
            rows.push('\n');
        }
    }
    rows
}

#[test]
fn both_codecs_give_the_input_at_any_alignment() {
    let csv = include_str!("v1/levels.csv");
    let expected = csv.split_once('\n').unwrap().1.replace(' ', "");
    for bytes in PACKS {
        for offset in [0, 1, 3] {
            let shifted = [&[0; 3][..offset], bytes].concat();
            let pack = Pack::open(&shifted[offset..]).unwrap();
            assert!(rows(pack.levels()).replace(' ', "") == expected);
        }
    }
    let packs = PACKS.map(|bytes| Pack::open(bytes).unwrap());
    assert!(packs.iter().all(|pack| listing(pack) == listing(&packs[0])));
    let kinds = packs.map(|pack| (pack.format_version(), pack.section_size(Section::Model) > 0));
    assert_eq!(kinds, [(1, false), (1, true), (2, false), (2, true)]);
}

#[test]
fn every_kind_of_model_gives_its_levels() {
    let hashes = MODELS.map(|(bytes, _)| {
        let pack = Pack::open(bytes).unwrap();
        assert!(pack.section_size(Section::Model) > 0);
        pack.levels().for_each(|level| assert_read_gives(&pack, &level.unwrap()));
        xxh3_64(rows(pack.levels()).as_bytes())
    });
    assert_eq!(hashes, MODELS.map(|(_, hash)| hash));
}

#[test]
fn a_level_on_its_own_is_the_one_it_was_taken_from() {
    let pack = Pack::open(PACKS[1]).unwrap();
    let alone = [Level::from_bytes(v1!("level.lpak"))];
    assert_eq!(rows(alone.into_iter()), rows(pack.levels().skip(4).take(1)));
}

#[test]
fn the_build_has_its_languages() {
    let game = Game::open(GAME, "ru_RU.UTF-8").unwrap();
    let languages = game.languages().map(|each| (each.tag, each.name, each.is_right_to_left));
    assert_eq!(
        Vec::from_iter(languages),
        [("ar", "العربية", true), ("en", "English", false), ("ru", "русский", false)]
    );
    assert_eq!(game.strings().unwrap().language(), "ru");
    assert!(game.levels().unwrap().level_by_id("1").unwrap().find("GOLD").is_some());
}

#[test]
fn the_catalogs_give_every_text() {
    let half = Argument::Decimal { units: -12_345, places: 1 };
    let long_key = "welcome.screen.a.key.that.is.longer.than.six.words.of.eight.bytes";
    let cases = [
        ("coins", 0.into(), ["No coins", "Нет монет", "No coins"]),
        ("coins", 21.into(), ["21 coins", "21 монета", "21 coins"]),
        ("coins", 100_500.into(), ["100,500 coins", "100\u{a0}500 монет", "100,500 coins"]),
        ("friends", 2.into(), ["f and 1 other"; 3]),
        ("rank", 22.into(), ["22nd", "22-й", "22nd"]),
        ("score", half, ["-1,234.5", "-1\u{a0}234,5", "\u{200e}-1,234.5 نقطة"]),
        ("title", half, ["Wheel", "Колесо", "عجلة"]),
        ("turn", half, ["Her turn in {Wheel}", "Her turn in {Колесо}", "Her turn in {عجلة}"]),
        ("welcome.screen.heading", half, ["Hello", "Привет", "مرحبا"]),
        (long_key, half, ["Go", "Вперёд", "Go"]),
    ];
    for (column, language) in ["en", "ru", "ar"].into_iter().enumerate() {
        let game = Game::open(GAME, language).unwrap();
        let catalog = game.strings().unwrap();
        for (key, number, texts) in cases {
            let (arguments, mut buffer) = ([("n", number), ("who", "f".into())], [0; 64]);
            assert_eq!(catalog.format(key, &arguments, &mut buffer), Ok(texts[column]));
        }
        assert_eq!(catalog.len(), 8);
        assert_eq!(catalog.get(StringId(0x6d4c_a01c_7397_748b)), catalog.get("title"));
        assert_eq!(catalog.message("friends").unwrap().is_fallback(), language != "en");
    }
}
