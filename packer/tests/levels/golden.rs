//! Where the runtime's golden files of format version 2 came from.
//!
//! `WRITE_GOLDEN=1` writes the files that are missing, and never replaces one.

use crate::{
    golden_inputs as inputs,
    sandbox::Sandbox,
    support::{csv_of, pack},
};
use levelpack::internals::levels::{self, Codec, LevelSet, Text};
use levelpack_runtime::Pack;
use rayon::prelude::*;
use std::{fmt::Write, fs, path::Path};
use xxhash_rust::xxh3::xxh3_64;

const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../runtime/tests/golden");

/// All that a pack of these levels must hold, as the runtime's `tests/golden/listing.rs` lists it.
fn listing(set: &LevelSet) -> String {
    let attributes = |names: &[String], values: &[Text]| -> String {
        names.iter().zip(values).map(|(name, value)| format!(" {name}={value}")).collect()
    };
    let mut text = format!("{} {}\n", set.language, set.schema.explicit_roles);
    for level in &set.levels {
        let (id, wheel, width, height) = (&level.id, &level.wheel, level.width, level.height);
        let extras = attributes(&set.schema.attributes, &level.attributes);
        writeln!(text, "{id} {} {width} {height}{extras}", wheel.join("|")).unwrap();
        for (index, word) in level.words.iter().enumerate() {
            let places: String = word.tiles.indices().map(|place| format!("{place:x}")).collect();
            let (tiles, spelling) = (level.text(word.tiles), level.written(index));
            let (direction, x, y, role) =
                (word.direction().name(), word.x, word.y, word.role().name());
            let extras = attributes(&set.schema.word_attributes, level.attributes_of_word(index));
            writeln!(text, "{places} {tiles} {spelling} {direction} {x} {y} {role}{extras}")
                .unwrap();
        }
    }
    text
}

/// Each file's name and bytes. `inputs.txt` has the hash of the [`listing`] of each pack's input.
fn files() -> Vec<(String, Vec<u8>)> {
    let packs = [
        ("nibble", inputs::first(), Codec::Nibble),
        ("nibble-limits", inputs::limits(), Codec::Nibble),
        ("nibble-scripts", inputs::spelled(), Codec::Nibble),
        ("dense", inputs::first(), Codec::Dense),
        ("dense-crowded", inputs::crowded(), Codec::Dense),
        ("dense-limits", inputs::limits(), Codec::Dense),
        ("dense-parts", inputs::in_parts(), Codec::Dense),
        ("dense-ranked", inputs::ranked(), Codec::Dense),
        ("dense-reused", inputs::reused(), Codec::Dense),
        ("dense-shared-letter", inputs::shared_letter(), Codec::Dense),
        ("dense-sorted", inputs::sorted(), Codec::Dense),
        ("dense-spelled", inputs::spelled(), Codec::Dense),
        ("dense-spellings", inputs::spellings(), Codec::Dense),
        ("dense-wide", inputs::wide(), Codec::Dense),
        ("dense-without-model", only(inputs::sorted(), 0..3), Codec::Dense),
    ];
    let encode = |(name, set, codec)| (name, levels::encode(&set, codec).unwrap(), set);
    let packs: Vec<_> = packs.into_par_iter().map(encode).collect();

    let (set, mut alone) = (only(inputs::spellings(), 1..2), vec![0; 4096]);
    let source = Pack::open(levels::encode(&inputs::spellings(), Codec::Nibble).unwrap()).unwrap();
    let length = source.level(1).unwrap().to_bytes(&mut alone).unwrap();
    alone.truncate(length);

    let (mut files, mut hashes) = (Vec::new(), String::new());
    for (name, bytes, set) in packs.into_iter().chain([("level", alone, set)]) {
        writeln!(hashes, "{name}.lpak {:016x}", xxh3_64(listing(&set).as_bytes())).unwrap();
        files.push((format!("{name}.lpak"), bytes));
    }
    files.push(("inputs.txt".into(), hashes.into()));

    let french = fs::read(format!("{GOLDEN}/v2/spellings.csv")).unwrap();
    files.push(("spellings.lpak".into(), pack("fr.csv", french, "--same-tiles usual", 0).bytes()));

    let game = Sandbox::with(inputs::GAME);
    game.build();
    let built = game.files("build").into_iter().filter(|(name, _)| !name.starts_with('.'));
    files.extend(built.map(|(name, bytes)| (format!("game/{name}"), bytes)));
    files
}

fn only(set: LevelSet, levels: std::ops::Range<usize>) -> LevelSet {
    LevelSet { levels: set.levels[levels].into(), ..set }
}

/// Also shows that every machine writes the same bytes. When a better packer writes others, compare
/// those with a hash here: the files stay as they are.
#[test]
fn the_packer_writes_the_golden_files() {
    assert!(fs::read(format!("{GOLDEN}/v1/levels.csv")).unwrap() == csv_of(&inputs::first()));
    for (name, bytes) in files() {
        let path = Path::new(GOLDEN).join("v2").join(&name);
        if std::env::var_os("WRITE_GOLDEN").is_some() && !path.exists() {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, &bytes).unwrap();
        }
        assert!(fs::read(&path).is_ok_and(|golden| golden == bytes), "{name} differs");
    }
}
